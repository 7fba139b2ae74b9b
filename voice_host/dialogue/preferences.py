"""The table's changes to how the game is played and how the host sounds. Each is read back."""

from dataclasses import replace
from typing import Any

from voice_host.dialogue.events import Sensitivity
from voice_host.dialogue.settings import (
    SPEEDS,
    TIMER_SECONDS,
    VOLUMES,
    WHISPER_VOLUMES,
    Hints,
    Secrets,
    Settings,
)
from voice_host.dialogue.state import Host
from voice_host.dialogue.turn import tell
from voice_host.judge.precision import PRESETS
from voice_host.language.intent import Intent
from voice_host.language.templates import cue
from voice_host.narration import changes, names, setup
from voice_host.narration.wording import quoted
from voice_host.rules import roster as rosters
from voice_host.rules.dice import Challenge
from voice_host.rules.roster import TEAM_NAMES

DECIBELS_A_STEP = 4
NO_THEME = {"themes": (), "themes_mixed_in": False}


def set_precision(host: Host, intent: Intent) -> None:
    if intent.name == "precision":
        _set(host, precision=PRESETS[intent.value])
    else:
        _set(host, precision=replace(host.settings.precision, **{intent.value: intent.on}))


def set_sensitivity(host: Host, intent: Intent) -> None:
    _set(host, sensitivity=Sensitivity(intent.value))


def set_timer(host: Host, intent: Intent) -> None:
    seconds = intent.amount(host.settings.seconds)
    if seconds in TIMER_SECONDS:
        _set(host, seconds=seconds, timer_on=intent.on)
    else:
        host.say_aside(changes.timer_range(TIMER_SECONDS))


def set_hints(host: Host, intent: Intent) -> None:
    _set(host, hints=Hints(intent.value))


def switch(host: Host, intent: Intent) -> None:
    if intent.value == "easy_words":
        themed = host.settings.themes and not intent.on  # "all the words" ends a theme too
        change_words(host, easy_words=intent.on, **(NO_THEME if themed else {}))
    elif intent.value == "challenge_die" and intent.on:
        _set(host, challenge_die=True, switched_off=frozenset())
    else:
        _set(host, **{intent.value: intent.on})


def switch_off_challenge(host: Host, intent: Intent) -> None:
    _set(host, switched_off=host.settings.switched_off | {Challenge(intent.value)})


def change_words(host: Host, **values: Any) -> None:
    """With printed cards, only to words that have been printed."""
    if host.settings.secrets is not Secrets.CARDS:
        _set(host, **values)
        return
    pile, asked = host.pile, host.copy()
    asked.choose(**{"easy_words": host.settings.easy_words, **values})
    wanted = asked.deck.easy if asked.settings.easy_words else asked.deck
    if not asked.pile or asked.pile.deck.code != wanted.code:
        host.say_aside(changes.NO_SUCH_CARDS)
        return
    _set(host, **values)
    host.say(deck_code(host) if host.pile != pile else "")


def reset(host: Host) -> None:
    """Puts back how the game is played. How the host sounds may be somebody's need, and stays."""
    usual = Settings()
    host.choose(**{name: getattr(usual, name) for name in changes.REMEMBERED})
    host.say(changes.reset(usual.call))
    if roster := host.table.roster:
        plain = rosters.with_each(roster, lambda player: player.on_usual_terms)
        host.seat(replace(plain, extra_seconds={}))
        free = (name for name in TEAM_NAMES if name not in roster.teams)
        if own := {team: next(free) for team in roster.teams if team not in TEAM_NAMES}:
            host.rename_teams(own)
            host.say(names.TEAMS_AS_USUAL)


def remembered(host: Host) -> str:
    usual, settings = vars(Settings()), vars(host.settings)
    unusual = [name for name in settings if settings[name] != usual[name]]
    return changes.remembered([n for n in unusual if n not in host.evening.chosen], settings)


def tell_secrets_by(host: Host, intent: Intent) -> None:
    way = Secrets(intent.value)
    if way is not Secrets.WHISPER and not host.between_cards:
        host.say_aside(changes.WAIT_FOR_THE_CARD)
    elif way is Secrets.EARPIECE and not host.settings.earpiece:
        host.say_aside(changes.NO_EARPIECE)
    elif way is Secrets.CARDS and not take_up_the_pile(host):
        host.say_aside(changes.CARDS_ARE_STALE)
    else:
        _set(host, secrets=way)
        host.say(deck_code(host))
        if host.first_time(f"trying {way.value}"):
            host.say(changes.try_it(quoted(host.settings.call, cue("practice"))))


def take_up_the_pile(host: Host) -> bool:
    """False if there is none. A theme from another evening gives way to cards without it."""
    if not host.pile and "themes" not in host.evening.chosen:
        plain = host.copy()
        plain.choose(**NO_THEME)
        if plain.pile:
            host.choose(**NO_THEME)
    return host.pile is not None


def deck_code(host: Host) -> str:
    pile = host.pile if host.settings.secrets is Secrets.CARDS else None
    return setup.deck_code(pile.code) if pile else ""


def change_volume(host: Host, intent: Intent) -> None:
    volume = host.settings.volume + _decibels(intent)
    if volume in VOLUMES:
        host.choose(volume=volume)
    host.say_aside(changes.LIKE_THIS if volume in VOLUMES else changes.NO_FURTHER)


def change_whisper(host: Host, intent: Intent) -> None:
    volume = host.settings.whisper_volume + _decibels(intent)
    if volume in WHISPER_VOLUMES:
        host.choose(whisper_volume=volume)
    else:
        host.say_aside(changes.NO_FURTHER)
    tell(host)


def change_speed(host: Host, intent: Intent) -> None:
    now, faster = host.settings.speed, intent.name == "faster"
    beyond = [speed for speed in SPEEDS if (speed > now if faster else speed < now)]
    if beyond:
        host.choose(speed=beyond[0 if faster else -1])
    host.say_aside(changes.LIKE_THIS if beyond else changes.NO_FURTHER)


def next_voice(host: Host) -> None:
    voices, now = host.config.voices, host.settings.voice
    if len(voices) < 2:
        host.say_aside(changes.ONLY_VOICE)
        return
    place = voices.index(now) if now in voices else 0
    host.choose(voice=voices[(place + 1) % len(voices)])
    host.say_aside(changes.NEW_VOICE)


def _decibels(intent: Intent) -> int:
    return DECIBELS_A_STEP if intent.name == "louder" else -DECIBELS_A_STEP


def _set(host: Host, **values: Any) -> None:
    host.choose(**values)
    host.say(changes.settings(values, vars(host.settings)))
