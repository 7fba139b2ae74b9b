"""The minute of guessing: its clock, its hints, and the cheer after it."""

import math
from dataclasses import replace
from functools import lru_cache

from voice_host.deck.word import Word
from voice_host.dialogue import rulings
from voice_host.dialogue.events import Heard, Say, TimePassed
from voice_host.dialogue.parts.asking import REMINDERS
from voice_host.dialogue.parts.game import CardInPlay, Stage
from voice_host.dialogue.prompts import prompt
from voice_host.dialogue.settings import Hints
from voice_host.dialogue.state import Host
from voice_host.judge.verdict import judge
from voice_host.narration import cards
from voice_host.narration.hints import hints
from voice_host.narration.tones import Tone
from voice_host.rules.game import with_square

GRACE = 1.5  # seconds past the buzzer in which an answer that had begun may end
CHEER = 2.5  # seconds of room to object after the chime; hearing them out takes a little longer
SECONDS_A_TICK = 2
WARNINGS = {30: Tone.THIRTY_SECONDS, 10: Tone.TEN_SECONDS, 0: Tone.TIME_UP}


def guess(host: Host, heard: Heard) -> None:
    card = host.in_play
    in_time = heard.start < host.deadline and heard.end <= host.deadline + GRACE
    if host.settings.people_judge or not in_time:
        return
    precision = host.settings.precision
    found = {word for word in card.unguessed if judge(word, heard.text, precision).counts}
    host.match.mark_found(card.found | found)
    if not host.in_play.unguessed:
        host.play(Tone.GOT_IT)
        if card.turn.all_play:
            rulings.ask_which_team(host)
        else:
            host.match.cheer(host.now + CHEER)
    elif found:
        host.play(Tone.FIRST_OF_TWO)


def time_passed(host: Host, event: TimePassed, since: float) -> None:
    if host.stage is Stage.CHEERING:
        asking = host.asking
        objecting = asking.question or asking.doubt or asking.awake_until or host.speaking
        if not objecting and event.heard_up_to >= host.in_play.cheer_ends:
            rulings.let_stand(host)
    elif host.clock_runs:
        _sound_warnings(host, since)
        if event.heard_up_to >= host.deadline + GRACE:
            rulings.nobody(host, time_up=True)
        elif _wants_a_hint(host, since):
            give_hint(host)


def pause(host: Host) -> None:
    if host.drawing or (host.stage is Stage.PAUSED and not host.question):
        host.match.pause()
        host.say(prompt(host))
    else:
        host.asking.reminded(REMINDERS)
        host.say_aside(cards.TAKE_YOUR_TIME)


def resume(host: Host) -> None:
    if host.drawing:
        host.say_aside(cards.CLOCK_IS_RUNNING)
    elif host.stage is Stage.PAUSED and not host.question:
        host.start_drawing()
    else:
        host.say_aside(prompt(host))


def restart_clock(host: Host) -> None:
    if host.stage in (Stage.PAUSED, Stage.DRAWING) and not host.question:
        host.say(cards.clock_restarted(host.in_play.seconds))
        host.match.restart_clock()
        host.start_drawing()
    else:
        host.say_aside(cards.CLOCK_IS_NOT_RUNNING, prompt(host))


def give_hint(host: Host) -> None:
    """In an ALL PLAY every team hears it, so it costs none of them."""
    if host.settings.hints is Hints.OFF:
        _say_over_the_clock(host, cards.hints_are_off(host.settings.call))
        return
    if not host.drawing:
        host.say_aside(cards.HINTS_NEED_THE_CLOCK)
        return
    card, game = host.in_play, host.playing
    if not (left := hints_for(card)[card.calls.hints :]):
        _say_over_the_clock(host, cards.no_hint(some_given=card.calls.hints > 0))
        return
    host.match.call(replace(card.calls, hints=card.calls.hints + 1))
    team, cost = card.turn.owner, ""
    if hint_costs(host):
        host.match.update(with_square(game, team, game.square(team) - 1))
        cost = cards.hint_costs(game)
    _say_over_the_clock(host, f"{left[0]} {cost}".strip())


def hint_costs(host: Host) -> bool:
    card = host.in_play
    pays = host.settings.hints is Hints.COST and not card.turn.all_play and not card.practice
    return pays and host.playing.square(card.turn.owner) > 0


def hints_for(card: CardInPlay) -> tuple[str, ...]:
    """The weakest first. Two words take turns."""
    return _hints(card.secrets)


@lru_cache(maxsize=1)  # every phone asks, every second
def _hints(secrets: tuple[Word, ...]) -> tuple[str, ...]:
    ranked = [
        (rank, cards.hint_for(hint, place, len(secrets)))
        for place, word in enumerate(secrets)
        for rank, hint in enumerate(hints(word, [w for w in secrets if w is not word]))
    ]
    return tuple(hint for _, hint in sorted(ranked, key=lambda entry: entry[0]))


def _wants_a_hint(host: Host, since: float) -> bool:
    card, used = host.in_play, host.match.seconds_used(host.now)
    half = (card.seconds or host.settings.seconds) / 2
    due = host.settings.hints is Hints.HALF_TIME and used - (host.now - since) < half <= used
    return due and not card.calls.hints and bool(hints_for(card))


def _say_over_the_clock(host: Host, text: str) -> None:
    host.do(Say(text, over_the_clock=True))


def _sound_warnings(host: Host, since: float) -> None:
    if host.in_play.seconds is None:
        return
    had, has = host.deadline - since, host.deadline - host.now
    passed = [tone for mark, tone in WARNINGS.items() if has <= mark < had]
    ticked = math.ceil(had / SECONDS_A_TICK) > math.ceil(has / SECONDS_A_TICK) > 0
    if passed:
        host.play(passed[-1])
    elif ticked and host.settings.ticking:
        host.play(Tone.TICK)
