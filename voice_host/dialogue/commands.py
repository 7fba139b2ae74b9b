"""One record for each command and each cue. Its sentences are in language/sentences.yaml.

No record says how it is undone: see parts/past.py.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from voice_host.dialogue import (
    announcing,
    guessing,
    inquiries,
    leaving,
    names,
    phones,
    players,
    preferences,
    rulings,
    setup,
    teams,
    time_limit,
    turn,
    undo,
    words,
)
from voice_host.dialogue.parts.asking import Action, Request
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.prompts import prompt
from voice_host.dialogue.state import Host
from voice_host.narration import board, changes, seating


class When(Enum):
    """From the second on, each asks for more than the one before."""

    IN_THE_CHEER = auto()  # too; anything else that is said there lets the guess stand
    ALWAYS = auto()
    OFF_THE_CLOCK = auto()
    BETWEEN_CARDS = auto()
    WITH_PLAYERS = auto()
    IN_A_GAME = auto()


@dataclass(frozen=True)
class Command:
    do: Action
    when: When = When.ALWAYS
    costly: bool = True  # false if a mistake costs less than a question, or it asks its own


def command(host: Host, request: Request) -> None:
    name = request.intent.name
    record = COMMANDS[name]
    if host.stage is Stage.CHEERING and record.when is not When.IN_THE_CHEER:
        rulings.let_stand(host)
        undo.note_change(host)
        if name == "resume":
            return
    setup.amend_last_time(host, request)
    if refusal := _refusal(host, record.when):
        host.say_aside(refusal)
    elif _must_wait(host, record.when):
        host.asking.put_off(request)
    elif host.table.roster and set(request.intent.teams) - set(host.roster.teams):
        host.say_aside(seating.no_such_team(host.roster))  # it has gone since the words were said
    else:
        record.do(host, request.intent)


def can_do(host: Host, requests: Iterable[Request]) -> bool:
    whens = (COMMANDS[r.intent.name].when if r.is_command else When.ALWAYS for r in requests)
    return host.stage is Stage.CHEERING or not all(_refusal(host, when) for when in whens)


def _refusal(host: Host, when: When) -> str:
    if when is When.OFF_THE_CLOCK and host.drawing:
        return changes.PAUSE_FIRST
    if when.value >= When.BETWEEN_CARDS.value and not host.between_cards:
        return changes.WAIT_FOR_THE_CARD
    if when is When.IN_A_GAME and host.game and not host.unfinished:
        return board.GAME_IS_OVER
    return ""


def _must_wait(host: Host, when: When) -> bool:
    """Set-up takes its answers in any order."""
    if when is When.WITH_PLAYERS:
        return not setup.has_players(host)
    return when is When.IN_A_GAME and host.game is None


def _plain(action: Callable[[Host], None]) -> Action:
    """For an intent that has no slots."""
    return lambda host, _: action(host)


def _inquiry(action: Action, when: When = When.ALWAYS) -> Command:
    return Command(action, when, costly=False)


def _word_again(host: Host) -> None:
    if host.card and host.card.begun:
        turn.word_again(host)
    elif host.stage in (Stage.CHOOSING, Stage.TOLD):
        turn.tell(host)
    else:
        host.say_aside(prompt(host))


def _tell_me(host: Host) -> None:
    if host.stage is Stage.CHEERING:
        rulings.let_stand(host)
        if not host.card or host.card.stage is not Stage.ANNOUNCED:
            return
    turn.tell(host)


COMMANDS = {
    # Rulings, and the minute.
    "we_got_it": Command(rulings.we_got_it, When.IN_THE_CHEER),
    "wrong": Command(_plain(rulings.wrong), When.IN_THE_CHEER),
    "slip": Command(_plain(rulings.slip), When.IN_THE_CHEER),
    "foul": Command(rulings.ask_to_forfeit, When.IN_THE_CHEER, costly=False),
    "give_up": Command(rulings.ask_to_forfeit, costly=False),
    "last_round": Command(_plain(time_limit.call_last_round), When.IN_THE_CHEER),
    "undo": Command(_plain(undo.undo)),
    "redo": Command(_plain(undo.redo)),
    "pause": Command(_plain(guessing.pause), costly=False),
    "resume": Command(_plain(guessing.resume), costly=False),
    "restart_clock": Command(_plain(guessing.restart_clock)),
    "hint": Command(_plain(guessing.give_hint)),
    "practice": Command(_plain(announcing.announce_practice), When.IN_A_GAME),
    "new_game": Command(leaving.ask_to_leave, costly=False),
    "play_again": Command(leaving.ask_to_leave),
    "quit": Command(leaving.ask_to_leave, costly=False),
    # Questions for the host.
    "time_left": _inquiry(_plain(inquiries.time_left)),
    "word_again": _inquiry(_plain(_word_again)),
    "who_is_drawing": _inquiry(_plain(inquiries.who_is_drawing)),
    "who_is_on": _inquiry(teams.who_is_on),
    "category": _inquiry(_plain(inquiries.category)),
    "last_word": _inquiry(_plain(inquiries.last_word)),
    "words_so_far": _inquiry(_plain(inquiries.words_so_far)),
    "best_guesser": _inquiry(_plain(inquiries.best_guesser)),
    "who_is_winning": _inquiry(inquiries.describe_board),
    "status": _inquiry(inquiries.describe_board),
    "whose_turn": _inquiry(inquiries.describe_board),
    "ahead": _inquiry(inquiries.describe_board),
    "repeat": _inquiry(_plain(inquiries.repeat)),
    "more": _inquiry(_plain(inquiries.say_more)),
    "help": _inquiry(_plain(inquiries.give_help)),
    "rules": _inquiry(_plain(inquiries.rules)),
    "settings": _inquiry(inquiries.list_commands, When.BETWEEN_CARDS),
    "help_with_players": _inquiry(inquiries.list_commands, When.BETWEEN_CARDS),
    "list_themes": _inquiry(_plain(words.list_themes), When.BETWEEN_CARDS),
    "added_words": _inquiry(_plain(words.list_added), When.BETWEEN_CARDS),
    "tones": _inquiry(_plain(inquiries.play_the_tones), When.OFF_THE_CLOCK),
    "where": _inquiry(_plain(inquiries.beacon), When.OFF_THE_CLOCK),
    # The host's voice, and the secret's way.
    "louder": Command(preferences.change_volume, When.OFF_THE_CLOCK, costly=False),
    "softer": Command(preferences.change_volume, When.OFF_THE_CLOCK, costly=False),
    "faster": Command(preferences.change_speed, When.OFF_THE_CLOCK),
    "slower": Command(preferences.change_speed, When.OFF_THE_CLOCK),
    "next_voice": Command(_plain(preferences.next_voice), When.OFF_THE_CLOCK),
    "secrets": Command(preferences.tell_secrets_by, When.OFF_THE_CLOCK),
    "phone_address": Command(_plain(phones.ask_for_address), When.OFF_THE_CLOCK),
    "next_address": Command(_plain(phones.ask_for_another_address), When.OFF_THE_CLOCK),
    # How the game is played.
    "time_limit": Command(time_limit.set_limit, When.OFF_THE_CLOCK),
    "usual_settings": Command(_plain(preferences.reset), When.BETWEEN_CARDS),
    "precision": Command(preferences.set_precision, When.BETWEEN_CARDS),
    "accept": Command(preferences.set_precision, When.BETWEEN_CARDS),
    "sensitivity": Command(preferences.set_sensitivity, When.BETWEEN_CARDS),
    "timer": Command(preferences.set_timer, When.BETWEEN_CARDS),
    "switch": Command(preferences.switch, When.BETWEEN_CARDS),
    "switch_off_challenge": Command(preferences.switch_off_challenge, When.BETWEEN_CARDS),
    "hints": Command(preferences.set_hints, When.OFF_THE_CLOCK),
    "theme": Command(words.choose_themes, When.BETWEEN_CARDS),
    "add_word": Command(words.add, When.BETWEEN_CARDS),
    "remove_word": Command(words.remove, When.BETWEEN_CARDS),
    "way_to_play": Command(teams.choose_way, When.WITH_PLAYERS),
    "head_start": Command(teams.give_head_start, When.IN_A_GAME),
    # Teams.
    "team_count": Command(teams.count, When.WITH_PLAYERS),
    "set_teams": Command(teams.group, When.BETWEEN_CARDS),
    "shuffle_teams": Command(_plain(teams.shuffle), When.WITH_PLAYERS),
    "move_player": Command(teams.move, When.WITH_PLAYERS),
    "swap_players": Command(teams.swap, When.WITH_PLAYERS),
    "team_up": Command(teams.team_up, When.WITH_PLAYERS),
    "name_team": Command(teams.name_team, When.WITH_PLAYERS),
    # Players.
    "add_player": Command(players.add, When.WITH_PLAYERS),
    "remove_player": Command(players.remove, When.WITH_PLAYERS),
    "skip_player": Command(players.skip, When.IN_A_GAME),
    "rename_player": Command(names.rename, When.WITH_PLAYERS),
    "learn_names": Command(_plain(names.learn), When.WITH_PLAYERS),
    "forget_names": Command(_plain(names.forget), When.BETWEEN_CARDS),
    "everyone_draws": Command(_plain(players.everyone_draws), When.WITH_PLAYERS),
    **dict.fromkeys(players.TERMS, Command(players.change_terms, When.WITH_PLAYERS)),
}
CUES = {
    "tell_me": Command(_plain(_tell_me)),
    "again": Command(_plain(turn.tell), costly=False),
    "number": Command(turn.choose),
    "word": Command(turn.choose, costly=False),
    "explain_it": Command(_plain(turn.explain), costly=False),
    "spell_it": Command(_plain(turn.spell), costly=False),
    "new_word": Command(_plain(turn.new_word)),
    "will_describe": Command(turn.draw_or_describe, costly=False),
    "louder": Command(preferences.change_whisper, costly=False),
    "softer": Command(preferences.change_whisper, costly=False),
    "ready": Command(_plain(turn.start)),
    "skip": Command(_plain(rulings.end_practice)),
    "we_got_it": Command(rulings.we_got_it),
    "go_on": Command(_plain(rulings.let_stand)),
    "play_again": Command(_plain(setup.play_again)),
}
