"""From the greeting to a game on the table. Only two things matter: who is here, and how long."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from voice_host.dialogue import announcing, finding, time_limit
from voice_host.dialogue.parts.asking import STUCK, Question, Request, Topic
from voice_host.dialogue.preferences import deck_code, remembered
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host, Unfinished
from voice_host.dialogue.time_limit import LENGTH
from voice_host.language.intent import Intent
from voice_host.language.templates import cue
from voice_host.narration import board, changes, ending, names, repairs, seating, setup
from voice_host.rules import roster as rosters
from voice_host.rules.game import Way, new_game
from voice_host.rules.roster import LONGEST_NAME, PLAYERS, TEAM_NAMES, Roster

SAVED_GAME, LAST_TIME, WHO, WAY = "saved game", "last time", "who", "way"  # matters, as LENGTH is
USUAL_PLAYERS = 4
MOST_IN_TWO_TEAMS = 11
CLASS_TEAM = 4  # players
MANY_TEAMS = 4  # from here on, a race keeps some of them waiting long
SHORT_GAME_MINUTES = 35  # or fewer
FEWEST_MINUTES = 5  # a smaller number is meant for something else

# Any of these may come with any answer, and needs no wake word.
_ANY_TIME = (
    "number", "the_usual", "short", "full", "team_count", "time_limit", "way_to_play", "name_team",
    "set_teams", "age", "cannot_see", "theme", "who_is_on",
)  # fmt: skip
_ABOUT_THE_TEAMS = (
    "swap_players", "move_player", "team_up", "shuffle_teams", "add_player", "remove_player",
)  # fmt: skip
_COUNTS = range(1, PLAYERS.stop)
_TEAMS_OR_MINUTES = (*range(1, 9), 10, 15, 20, 25, 30, 40, 45, 50, 60, 90)


def greet(host: Host) -> None:
    config = host.config
    host.say(setup.WELCOME_BACK if host.memory.shown else setup.WELCOME, remembered(host))
    if "board" in config.new_game_flags or config.short_board == config.full_board:
        host.evening.settle(LENGTH)
    if config.unfinished and config.resume:
        host.say(board.standings(config.unfinished.game))
        _resume(host, config.unfinished)
    else:
        if config.players:
            _seat(host, config.players, config.teams or min(2, len(config.players) - 1))
            host.evening.settle(SAVED_GAME, LENGTH)
            deal_in(host)
        else:
            go_on(host)
        host.past.begin(host.facts)
    announcing.keep_up(host)


def go_on(host: Host) -> None:
    """Asks the next question, or begins the game."""
    if host.game:
        return
    settled, last_time = host.evening.settled, host.table.roster
    if host.config.unfinished and SAVED_GAME not in settled:
        asked = setup.go_on(host.config.unfinished.game)
        host.ask(Question(Topic.SAVED_GAME, asked, _take_saved_game, ("yes", "go_on", "no")))
    elif has_players(host):
        _go_on_with_players(host)
    elif last_time and LAST_TIME not in settled:
        asked = setup.as_last_time(last_time)
        in_full = f"{seating.teams(last_time)} {asked}"
        answers = ("yes", "no", *_ANY_TIME, *_ABOUT_THE_TEAMS, "roll_call")
        host.ask(Question(Topic.SET_UP, asked, _take_last_time, answers, in_full, _COUNTS))
    else:
        host.say(
            setup.NOTED if host.asking.later and host.evening.is_news(host.asking.later) else ""
        )
        host.ask(
            Question(
                Topic.SET_UP,
                setup.WHO_IS_PLAYING,
                _take,
                (*_ANY_TIME, "roll_call"),
                numbers=_COUNTS,
                wanted=repairs.A_NUMBER_OR_NAMES,
                way_out=repairs.the_usual(_usual_players(host)),
            )
        )


def has_players(host: Host) -> bool:
    return WHO in host.evening.settled


def amend_last_time(host: Host, request: Request) -> None:
    """To "shall we play as last time?", "Tom isn't here" means yes, but without Tom."""
    offered = host.question and host.question.take is _take_last_time
    if offered and not has_players(host) and request.intent.name in _ABOUT_THE_TEAMS:
        host.asking.close()
        _take_last_time(host, Intent("yes"))


def regrouped(before: Roster, after: Roster) -> bool:
    return rosters.groups(before) != rosters.groups(after)


def usual_teams(players: int) -> int:
    wanted = 2 if players <= MOST_IN_TWO_TEAMS else players // CLASS_TEAM
    return min(wanted, rosters.most_teams(players))


def take_roll_call(host: Host, said: Intent) -> None:
    given = [*map(finding.tidied, said.players), *[""] * (said.number or 0)]
    if any(len(name) > LONGEST_NAME for name in given):
        host.say_aside(names.TOO_LONG)
    elif len(given) < PLAYERS[0]:
        host.say_aside(setup.TOO_FEW_PLAYERS)
    elif len(given) > PLAYERS[-1]:
        host.say_aside(seating.too_many_players(PLAYERS[-1]))
    else:
        _seat(host, given, host.config.teams or usual_teams(len(given)))
        host.say("" if all(given) else setup.players_counted(len(given)))  # or the names follow
        if 1 < len(said.groups) <= len(TEAM_NAMES):
            _keep_groups(host, said)


def set_up_again(host: Host) -> None:
    put_game_away(host)
    host.evening.settle_only([SAVED_GAME])


def play_again(host: Host) -> None:
    if host.game:
        put_game_away(host)
        deal_in(host)
    else:
        set_up_again(host)


def put_game_away(host: Host) -> None:
    host.asking.drop_questions()
    host.evening.keep_games(host.games)
    host.match.replace_game(None)


def deal_in(host: Host) -> None:
    config, earlier = host.config, host.evening.earlier_games
    layout = config.short_board if host.settings.short_game else config.full_board
    game = new_game(host.match.seed, layout, host.roster, host.table.way)
    if earlier:  # the turns to draw go on from game to game
        game = replace(game, position=replace(game.position, drawn=earlier[-1].position.drawn))
    if host.evening.ends_at is None or (earlier and earlier[-1].way is game.way):
        game = replace(game, minutes=host.table.minutes)  # so that the scores compare
    host.match.begin(game, config.deck)
    host.configure(teams=None, team_names=())  # flags answer for the first game only
    _say_teams(host)
    _say_terms(host)
    _check_printed_cards(host)
    limit, goal = time_limit.begin_game(host), ""
    if game.way is not (earlier[-1].way if earlier else Way.RACE) or host.rules.together:
        goal = setup.goal(host.playing, time_limit.minutes_left(host))
    host.say("" if "minute" in goal else limit, goal)
    if (score := host.rules.score(host.playing)) and (best := host.table.best(score)):
        host.say(ending.to_beat(best))
    host.say(host.explain("the call", setup.how_to_call(host.settings.call)) or _tip(host))


def _go_on_with_players(host: Host) -> None:
    settled, minutes = host.evening.settled, time_limit.minutes_left(host)
    answers = (*_ANY_TIME, *_ABOUT_THE_TEAMS)
    _say_teams(host)
    if LENGTH not in settled and minutes is None:
        asked, in_full = (
            setup.HOW_LONG,
            setup.how_long_in_full(
                host.config.short_board, host.config.full_board, len(host.roster.teams)
            ),
        )
        host.ask(Question(Topic.SET_UP, asked, _take, answers, in_full, _TEAMS_OR_MINUTES))
    elif WAY not in settled and _is_a_crowd(host):
        host.ask(Question(Topic.SET_UP, setup.EQUAL_TURNS, _take_way, ("yes", "no", *answers)))
    else:
        if minutes and "short_game" not in host.evening.chosen:
            host.choose(short_game=minutes <= SHORT_GAME_MINUTES)
        deal_in(host)


def _take_saved_game(host: Host, answer: Intent) -> None:
    assert host.config.unfinished
    host.evening.settle(SAVED_GAME)
    if answer.name != "no":
        _resume(host, host.config.unfinished)


def _take_last_time(host: Host, answer: Intent) -> None:
    if answer.name in ("yes", "the_usual", "go_on") and not has_players(host):
        host.evening.is_news(_line_up(host.roster))  # the question has said it
        roster = host.roster
        if host.config.teams not in (None, len(roster.teams)):
            roster = rosters.redealt(
                roster, _possible_teams(host.config.teams, len(roster.players))
            )
        host.seat(_with_chosen_names(host, roster))
        host.evening.settle(LAST_TIME, WHO, LENGTH, WAY)
    elif answer.name == "no":
        host.evening.settle(LAST_TIME)
    else:
        _take(host, answer)


def _take_way(host: Host, answer: Intent) -> None:
    if answer.name == "yes":
        host.seat(host.roster, Way.EQUAL_TURNS)
    if answer.name in ("yes", "no"):
        host.evening.settle(WAY)
    else:
        _take(host, answer)


def _take(host: Host, answer: Intent) -> None:
    """Whichever question was asked."""
    if answer.name in ("the_usual", "go_on"):
        host.evening.settle(LENGTH, WAY)
        # It cannot count the players, unless nothing else has been understood.
        if not has_players(host) and STUCK in host.evening.mentioned:
            take_roll_call(host, Intent("number", _usual_players(host)))
    elif answer.name in ("short", "full"):
        host.choose(short_game=answer.name == "short")
        host.evening.settle(LENGTH)
    elif answer.name == "roll_call" or not has_players(host):
        take_roll_call(host, answer)
    elif answer.value == "people":
        _recount(host, answer.number or 0)
    else:
        number = answer.number or 0
        teams = number <= rosters.most_teams(len(host.roster.players)) or number < FEWEST_MINUTES
        host.asking.plan([Request(Intent("team_count" if teams else "time_limit", number), True)])


def _recount(host: Host, players: int) -> None:
    """Those who have given their names keep them, if there is room for them all."""
    given = tuple(player.name for player in host.roster.players if player.spelt)
    kept = given if len(given) <= players else ()
    if players != len(host.roster.players):
        take_roll_call(host, Intent("roll_call", players - len(kept), players=kept))


def _seat(host: Host, given: Sequence[str], teams: int) -> None:
    """A table that never gave its names is taken to be the same one, if it is as large."""
    table, last_time = host.table, host.table.roster
    teams = _possible_teams(teams, len(given))
    anonymous = not any(given) and not any(player.spelt for player in table.players)
    if last_time and anonymous and len(last_time.players) == len(given):
        roster = last_time if teams == len(last_time.teams) else rosters.redealt(last_time, teams)
        if LAST_TIME in host.evening.settled:  # they have said that it is not
            roster = rosters.with_each(roster, lambda p: p if p.recorded else p.on_usual_terms)
    else:
        roster = rosters.dealt(table.arrivals(given), TEAM_NAMES[:teams])
    same = last_time and not regrouped(last_time, roster)
    host.seat(_with_chosen_names(host, roster), table.way if same else Way.RACE)
    host.evening.settle(WHO)


def _possible_teams(wanted: int, players: int) -> int:
    return min(wanted, rosters.most_teams(players))


def _keep_groups(host: Host, said: Intent) -> None:
    """The players were seated in the order in which they were named."""
    grouped = [name for group in said.groups for name in group]
    supply = (
        p for p, name in zip(host.roster.players, said.players, strict=False) if name in grouped
    )
    roster = rosters.grouped(host.roster, [list(islice(supply, len(g))) for g in said.groups])
    if small := roster.too_small:
        host.say(seating.too_small(small, len(roster.teams[small])))
    else:
        host.seat(_with_chosen_names(host, roster))


def _with_chosen_names(host: Host, roster: Roster) -> Roster:
    if not (chosen := host.config.team_names):
        return roster
    names = rosters.team_names(len(roster.teams), chosen)
    return rosters.renamed(roster, dict(zip(roster.teams, names, strict=True)))


def _usual_players(host: Host) -> int:
    return len(host.table.players) or USUAL_PLAYERS


def _is_a_crowd(host: Host) -> bool:
    return len(host.roster.teams) >= MANY_TEAMS and host.table.way is Way.RACE


def _line_up(roster: Roster) -> object:
    return frozenset(rosters.groups(roster))


def _say_teams(host: Host) -> None:
    if host.evening.is_news(_line_up(host.roster)):
        host.say(seating.teams(host.roster))
    if namesakes := seating.namesakes(host.roster):
        host.say(namesakes if host.evening.is_news(namesakes) else "")


def _say_terms(host: Host) -> None:
    """Those that were given tonight have been said already."""
    host.say(seating.kept_terms(host.roster, lambda terms: host.evening.is_news(terms)))


def _tip(host: Host) -> str:
    """One thing that the table has not taken up, and would not think of asking for."""
    if host.evening.earlier_games or not host.settings.remarks:
        return ""
    if _is_a_crowd(host) and WAY not in host.evening.settled:
        return names.on_offer(host.settings.call, cue("way_to_play", Way.EQUAL_TURNS.value))
    unnamed = not any(player.name for player in host.roster.players)
    wanted = unnamed and host.first_time("names")
    return names.on_offer(host.settings.call, cue("learn_names")) if wanted else ""


def _resume(host: Host, saved: Unfinished) -> None:
    host.seat(saved.game.roster, saved.game.way)
    host.match.begin(replace(saved.game, roster=host.roster), saved.deck, resumed=True)
    host.phones.resume(saved.phones, {player.id for player in host.roster.players})
    host.evening.settle(SAVED_GAME, WHO)
    host.evening.is_news(_line_up(host.roster))
    if flags := host.config.new_game_flags:
        host.say_and_print(setup.flags_do_not_apply(flags))
    _keep_for_the_next_game(host, saved)
    _say_terms(host)
    _check_printed_cards(host)
    host.say(time_limit.begin_game(host))
    host.past.begin(host.facts, saved.changes)


def _keep_for_the_next_game(host: Host, saved: Unfinished) -> None:
    """A resumed game's words and board, unless a flag names others."""
    config, layout = host.config, saved.game.board
    if "deck" not in config.new_game_flags:
        host.configure(deck=saved.deck)
    if "board" in config.new_game_flags:
        return
    if layout in (config.short_board, config.full_board):
        host.choose(short_game=layout == config.short_board)
    else:
        host.configure(short_board=layout, full_board=layout)


def _check_printed_cards(host: Host) -> None:
    if host.settings.secrets is Secrets.CARDS and not host.pile:
        host.choose(secrets=Secrets.WHISPER)
        host.say(changes.CARDS_ARE_STALE, changes.settings(["secrets"], vars(host.settings)))
    host.say(deck_code(host))
