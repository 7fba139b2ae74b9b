"""Ending a card, and the ways in which people overrule the host or tell it what it cannot see."""

from dataclasses import replace
from functools import partial

from voice_host.dialogue import ending, finding, large_model, time_limit
from voice_host.dialogue.announcing import announce
from voice_host.dialogue.parts.asking import Question, Topic
from voice_host.dialogue.parts.game import CardInPlay, Stage
from voice_host.dialogue.prompts import carry_on, confirm
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.narration import cards, rulings, undoing
from voice_host.narration.names import on_which_team
from voice_host.narration.remarks import Remark, remark
from voice_host.narration.tones import Tone
from voice_host.rules import turns
from voice_host.rules.dice import Challenge
from voice_host.rules.game import Win, undone
from voice_host.rules.player import Player
from voice_host.rules.roster import LONGEST_NAME


def let_stand(host: Host) -> None:
    """The team whose card it is has guessed it."""
    _award(host, host.in_play.turn.teams)


def nobody(host: Host, *, time_up: bool) -> None:
    card = _put_away(host, guessed=False)
    host.say(rulings.not_guessed(card.secrets, host.playing.position.cards_played, time_up=time_up))
    if card.practice:
        end_practice(host)
        return
    if time_up:
        host.say(host.explain("missed guess", rulings.IF_I_MISSED_IT))
    was_deciding = host.playing.deciding
    host.match.update(turns.missed(host.playing, card.turn, _texts(card)))
    if was_deciding:
        time_limit.settle_if_late(host)
    _next_card(host)


def end_practice(host: Host) -> None:
    host.say(cards.practice_over(host.settings.call))
    announce(host)


def ran_out_of_time(host: Host) -> CardInPlay | None:
    """The last card, if nobody was heard to guess it and it can still be claimed."""
    card = host.match.last_card
    return card if card and card.teams_in and not card.found else None


# Who had the word.


def ask_which_team(host: Host) -> None:
    """One microphone cannot tell who shouted, so after an ALL PLAY the host asks."""
    card = _disputed(host)
    named = any(player.spelt for player in card.turn.guessers)
    in_full = rulings.which_team_in_full(card.teams_in, by_name=named)
    text = host.explain("which team", in_full) or rulings.WHICH_TEAM
    answers = ("team", "nobody", "tie") if card.teams_in[1:] else ("team", "nobody")
    host.ask(Question(Topic.WHICH_TEAM, text, _take_team, answers, in_full, teams=card.turn.teams))


def we_got_it(host: Host, claim: Intent) -> None:
    card, last = host.card, host.match.last_card
    if card and card.begun:
        if card.unguessed and not (host.settings.people_judge and host.seconds_left):
            host.match.disregard_time()  # the guess that it missed may have come much earlier
    elif not ran_out_of_time(host):
        if last and last.found and claim.players and host.playing.position.win:
            finding.among_the_named(host, claim.players[:1], _credit)
        else:
            host.say_aside(rulings.too_late_to_correct(host.settings.call))
        return
    if host.question and host.question.topic in (Topic.WHICH_TEAM, Topic.WHO_TIED):
        host.asking.close()
    host.play(Tone.GOT_IT)
    if card and card.begun and card.turn.all_play:
        host.match.mark_found(frozenset(card.secrets))
    if claim.teams or claim.players:
        _take_team(host, claim)
    elif _disputed(host).turn.all_play:
        ask_which_team(host)
    else:
        _award(host, _disputed(host).turn.teams)


def _disputed(host: Host) -> CardInPlay:
    """The card in the minute, or else the last one."""
    card = host.card if host.card and host.card.begun else host.match.last_card
    assert card
    return card


def _take_team(host: Host, answer: Intent, so_far: tuple[str, ...] | None = None) -> None:
    """`so_far` is given once the table has said that there was a tie."""
    card = _disputed(host)
    if answer.name == "nobody":
        (_play_on if card is host.card else carry_on)(host)
    elif answer.name == "everyone" or (answer.name == "tie" and len(card.teams_in) == 2):
        _award(host, card.teams_in)
    elif answer.name == "tie" and not answer.teams:
        _ask_who_tied(host, ())
    elif answer.teams or any(map(host.table.called, answer.players)):
        finding.among_the_named(host, answer.players, partial(_take_winners, answer, so_far))
    else:
        _place_guesser(host, finding.tidied(" ".join(answer.players[:1])))


def _place_guesser(host: Host, name: str) -> None:
    """A name that is new to the host goes to a guesser who has none."""
    card = _disputed(host)

    def take(host: Host, answer: Intent) -> None:
        mates = [player for team in answer.teams[:1] for player in host.roster.teams[team]]
        unnamed = [player for player in mates if player in card.turn.guessers and not player.name]
        if unnamed and 0 < len(name) <= LONGEST_NAME:
            host.set_table(host.table.with_name(unnamed[0], name))
            answer = replace(answer, players=(name,))
        _take_team(host, answer)

    if card.turn.all_play:
        asked, answers = on_which_team(name[:LONGEST_NAME]), ("team", "nobody")
        host.ask(Question(Topic.WHICH_TEAM, asked, take, answers, teams=card.turn.teams))
    else:
        take(host, Intent("team", teams=card.turn.teams))


def _take_winners(
    answer: Intent, so_far: tuple[str, ...] | None, host: Host, players: tuple[Player, ...]
) -> None:
    card, roster = _disputed(host), host.playing.roster
    named = {*answer.teams, *filter(None, (roster.team_of(player.id) for player in players))}
    guesser = next((p.id for p in players if p.id in {g.id for g in card.turn.guessers}), None)
    if not named and not card.turn.all_play:  # the artist who draws for both teams was named
        named = set(card.teams_in)
    if out := [team for team in roster.teams if team in named and team not in card.teams_in]:
        host.say_aside(rulings.team_is_out(out[0]))
        (ask_which_team if card.turn.all_play else carry_on)(host)
    elif not named:
        ask_which_team(host)
    elif so_far is not None and len(named | set(so_far)) < 2:
        _ask_who_tied(host, tuple(named))
    else:
        named.update(so_far or () if len(named) == 1 else ())
        _award(host, tuple(team for team in card.teams_in if team in named), guesser)


def _ask_who_tied(host: Host, so_far: tuple[str, ...]) -> None:
    text = rulings.AND_WHO_ELSE if so_far else rulings.WHICH_TEAMS_TIED
    answers = ("team", "nobody") if so_far else ("team", "nobody", "everyone")
    take = partial(_take_team, so_far=so_far)
    host.ask(Question(Topic.WHO_TIED, text, take, answers, teams=_disputed(host).turn.teams))


def _credit(host: Host, players: tuple[Player, ...]) -> None:
    """For the card that has just been won."""
    game, win = host.playing, host.playing.position.win
    assert win
    if players and game.roster.team_of(players[0].id) == win.team and players[0].id != win.artist:
        position = replace(game.position, win=replace(win, guesser=players[0].id))
        host.match.update(replace(game, position=position))
        host.say(rulings.credited(players[0]))
    else:
        host.say_aside(rulings.went_to(win.team, host.settings.call))


# Objections.


def wrong(host: Host) -> None:
    card, last = host.card, host.match.last_card
    if card and card.found:
        host.asking.drop_questions()
        _play_on(host)
    elif card and card.begun:
        host.say_aside(rulings.NOTHING_HEARD_YET)
    elif last and last.found:
        before = host.playing
        _take_back_the_ruling(host)
        host.match.close_disputes()
        host.say(undoing.TAKEN_BACK, undoing.game(before, host.playing))
        announce(host)
    else:
        host.say_aside(rulings.too_late_to_correct(host.settings.call))


def slip(host: Host) -> None:
    """The artist has said the word. Everybody heard it, so nobody wins the card."""
    last = host.match.last_card
    if not (host.card and host.card.begun):
        if not (last and last.found):
            host.say_aside(rulings.too_late_to_correct(host.settings.call))
            return
        _take_back_the_ruling(host)
        host.match.put_down(last)
    host.say(rulings.SLIP)
    forfeit(host)


def ask_to_forfeit(host: Host, intent: Intent) -> None:
    card, foul = host.card, intent.name == "foul"
    if card is None or card.stage is Stage.ANNOUNCED:
        host.say_aside(cards.NO_CARD_YET)
    elif not card.turn.all_play or (foul and host.roster.shared_picturist):
        confirm(host, rulings.CONFIRM_FOUL if foul else rulings.CONFIRM_GIVING_UP, forfeit)
    else:  # naming the team is the confirmation
        asked, answers = rulings.WHICH_TEAM_IS_OUT, ("team", "everyone", "nobody", "no")
        host.ask(Question(Topic.WHO_IS_OUT, asked, _take_who_is_out, answers, teams=card.teams_in))


def forfeit(host: Host, teams: tuple[str, ...] = ()) -> None:
    """For these teams, or else for all."""
    card = host.in_play
    host.match.call(replace(card.calls, out=card.calls.out.union(teams or card.teams_in)))
    host.asking.drop_questions()
    if not host.in_play.teams_in:
        nobody(host, time_up=False)
        return
    host.say(*map(rulings.team_is_out, teams))
    (carry_on if card.unguessed else ask_which_team)(host)


def _take_who_is_out(host: Host, answer: Intent) -> None:
    def take(host: Host, players: tuple[Player, ...]) -> None:
        named = {*answer.teams, *(host.roster.team_of(player.id) for player in players)}
        if teams := tuple(team for team in host.in_play.teams_in if team in named):
            forfeit(host, teams)
        else:
            ask_to_forfeit(host, Intent("give_up"))

    if answer.name == "team":
        finding.among_the_named(host, answer.players, take)
    else:
        (forfeit if answer.name == "everyone" else carry_on)(host)


def _play_on(host: Host) -> None:
    host.match.mark_found(frozenset())
    host.say(rulings.BOTH_AGAIN if host.in_play.second_picture else rulings.PLAY_ON)
    host.start_drawing()


# The ruling.


def _take_back_the_ruling(host: Host) -> None:
    finished = not host.unfinished
    host.match.update(undone(host.playing))
    if finished:
        ending.take_back_records(host)


def _award(host: Host, teams: tuple[str, ...], guesser: int | None = None) -> None:
    """To the team that guessed the disputed card, or to several that tied."""
    if (card := _disputed(host)) is not host.card:
        host.say("" if card.turn.all_play else rulings.back_to(card.turn.owner))
        _take_back_the_ruling(host)
        host.match.put_down(card)
        host.match.disregard_time()
    card = _put_away(host, guessed=True)
    host.say(rulings.guessed(card.secrets))
    if teams[1:] and (winner := time_limit.settle_tie(host, teams)):
        teams = (winner,)
    if card.practice:
        end_practice(host)
    elif len(teams) > 1:
        host.say(rulings.ITS_A_TIE)
        host.match.update(turns.tied(host.playing, card.turn, _texts(card), teams))
        announce(host)
    else:
        seconds = round(card.seconds_used) if card.timed else None
        mates = [p.id for p in card.turn.guessers if p in host.playing.roster.teams[teams[0]]]
        guesser = mates[0] if len(mates) == 1 else guesser
        artist, words = card.turn.artist(teams[0]).id, rulings.named(card.secrets)
        _move(host, card, Win(teams[0], artist, words, seconds, card.seconds, guesser))


def _put_away(host: Host, *, guessed: bool) -> CardInPlay:
    host.asking.drop_questions()
    host.match.run_clock(host.now, running=False)
    return host.match.put_away(guessed=guessed)


def _texts(card: CardInPlay) -> tuple[str, ...]:
    return tuple(word.text for word in card.secrets)


def _move(host: Host, card: CardInPlay, win: Win) -> None:
    before, team, settings = host.playing, win.team, host.settings
    after = turns.guessed(
        before, card.turn, _texts(card), win, own_turn_only=settings.own_turn_only
    )
    host.match.update(after)
    noticed = Remark()
    if settings.remarks:
        long_card = card.turn.challenge is Challenge.TWO_IMAGES
        noticed = remark(before, after, host.evening.remarks_made, long_card=long_card)
    host.evening.remarked(noticed.kind)
    host.say(noticed.about_the_guess)
    moved = after.square(team) > before.square(team)
    if moved:
        waits = settings.wait_for_pieces
        host.say(rulings.move(before, after, card.turn, noticed.about_the_move, to_square=waits))
    elif not after.position.winner and after.position.last_round is None:
        host.say(rulings.takes_the_turn(team))
    _next_card(host, mover=team if moved else None)


def _next_card(host: Host, mover: str | None = None) -> None:
    if host.playing.position.winner:
        ending.end_the_game(host)
        return
    time_limit.after_ruling(host)
    game = host.playing
    host.say(rulings.news_of_the_last_round(game))
    if mover and host.settings.wait_for_pieces:
        asked, answers = rulings.MOVE_YOUR_PIECE, ("ready", "go_on")
        host.ask(Question(Topic.PIECE, asked, lambda host, _: announce(host), answers))
    elif not (mover and large_model.offer(host)):
        announce(host, just_rolled=mover == game.position.turn and not game.last_round_called)
