"""What the flags of `play` mean for the settings and the game."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from voice_host.deck.themes import themes_named
from voice_host.dialogue import team_names
from voice_host.dialogue.events import Sensitivity
from voice_host.dialogue.settings import Secrets, Settings
from voice_host.dialogue.state import GameConfig
from voice_host.errors import HostError
from voice_host.importing.boards import read_board
from voice_host.importing.choice import chosen_deck
from voice_host.importing.text import harmless
from voice_host.judge.precision import PRESETS
from voice_host.judge.spelling import spoken_words
from voice_host.narration.setup import TOO_FEW_PLAYERS
from voice_host.rules import roster as rosters
from voice_host.rules.roster import LONGEST_NAME, PLAYERS, TEAM_NAMES
from voice_host.terminal import warn

NEW_GAME_FLAGS = ("players", "names", "teams", "team_names", "deck", "board", "seed")


@dataclass(frozen=True)
class Flags:
    players: int | None
    names: str | None
    teams: int | None
    team_names: str | None
    precision: str | None
    sensitivity: str | None
    challenge_die: bool | None
    barge_in: bool | None
    seconds: int | None
    minutes: int | None
    deck: Path | None
    theme: tuple[str, ...]
    mix: bool
    easy: bool | None
    board: str | None
    secrets: str | None
    call: str | None
    seed: int | None
    resume: bool
    text: bool
    captions: bool
    microphone: str | None
    speaker: str | None
    earpiece: str | None
    voice: str | None
    model: Path | None

    @property
    def forgets_earpiece(self) -> bool:
        return (self.earpiece or "").casefold() == "none"


def chosen_settings(flags: Flags, remembered: Settings) -> Settings:
    settings = replace(remembered, **_given(flags))
    return settings.without_earpiece() if flags.forgets_earpiece else settings


def flagged(flags: Flags) -> frozenset[str]:
    """The names of the settings that a flag gives."""
    return frozenset(_given(flags))


def unchecked(flags: Flags) -> frozenset[str]:
    """Typed play opens no device, so it cannot know whether the names that it is given are any."""
    named = flagged(flags) & {"microphone", "speaker", "earpiece", "voice"}
    if "earpiece" in named and flags.secrets in (None, "earpiece"):
        named |= {"secrets"}
    return named if flags.text else frozenset()


def _given(flags: Flags) -> dict[str, Any]:
    earpiece = None if flags.forgets_earpiece else flags.earpiece
    if flags.forgets_earpiece and flags.secrets == "earpiece":
        raise HostError("--secrets earpiece needs an earpiece; name one in place of none.")
    secrets = flags.secrets or (earpiece and "earpiece")
    themes = themes_named(flags.theme)
    names_words = themes or flags.deck  # then no theme from last time takes their place
    chosen = {
        "short_game": {"short": True, "full": False}.get(flags.board or ""),
        "seconds": flags.seconds,
        "challenge_die": flags.challenge_die,
        "precision": PRESETS.get(flags.precision or ""),
        "sensitivity": Sensitivity(flags.sensitivity) if flags.sensitivity else None,
        "barge_in": flags.barge_in,
        "easy_words": flags.easy,
        "themes": themes if names_words else None,
        "themes_mixed_in": bool(themes and (flags.mix or flags.deck)) if names_words else None,
        "secrets": Secrets(secrets) if secrets else None,
        "call": None if flags.call is None else _call(flags.call),
        "voice": flags.voice,
        "microphone": flags.microphone,
        "speaker": flags.speaker,
        "earpiece": earpiece,
    }
    return {name: value for name, value in chosen.items() if value is not None}


def chosen_config(flags: Flags) -> GameConfig:
    own_board = read_board(flags.board) if flags.board not in (None, "short", "full") else None
    mix = flags.mix and bool(flags.deck or not flags.theme)  # a theme is mixed in as a setting
    return GameConfig(
        deck=chosen_deck(flags.deck, mix, easy=False, report=warn),
        short_board=own_board or read_board("short"),
        full_board=own_board or read_board("full"),
        players=_players(flags),
        teams=_teams(flags),
        team_names=_team_names(flags),
        resume=flags.resume,
        new_game_flags=tuple(name for name in NEW_GAME_FLAGS if getattr(flags, name) is not None),
        typed=flags.text,
    )


def _players(flags: Flags) -> tuple[str, ...]:
    names = None if flags.names is None else _names(flags.names)
    players = flags.players if names is None else len(names)
    teams = _teams(flags) or 1
    if players is None:
        return ()
    if flags.players not in (None, players):
        raise HostError(f"--names has {players} names, not {flags.players}; leave out --players.")
    if players < PLAYERS[0]:
        raise HostError(f"{TOO_FEW_PLAYERS} Find at least two players.")
    if players > PLAYERS[-1]:
        raise HostError(f"At most {PLAYERS[-1]} can play; give a smaller number.")
    if teams > rosters.most_teams(players):
        raise HostError(f"{teams} teams need at least {2 * teams} players; choose fewer teams.")
    return tuple(names or [""] * players)


def _names(typed: str) -> list[str]:
    names = [name for part in typed.split(",") if (name := harmless(part).strip())]
    if any(len(name) > LONGEST_NAME for name in names):
        raise HostError(f"A name is over {LONGEST_NAME} characters; put commas between the names.")
    return names


def _team_names(flags: Flags) -> tuple[str, ...]:
    return tuple(map(team_names.tidied, _names(flags.team_names or "")))


def _teams(flags: Flags) -> int | None:
    named, most = len(_team_names(flags)), flags.teams or len(TEAM_NAMES)
    if named > most:
        raise HostError(f"--team-names has {named} names for {most} teams at most; give fewer.")
    return flags.teams or (named if named > 1 else None)


def check_team_names(config: GameConfig, call: str) -> None:
    chosen = config.team_names
    usual = rosters.team_names(config.teams or 2, chosen)[len(chosen) :]
    for place, name in enumerate(chosen):
        if reason := team_names.objection(name, (*chosen[:place], *usual), call):
            raise HostError(reason)


def _call(typed: str) -> str:
    words = spoken_words(typed)
    if not 1 <= len(words) <= 4:
        raise HostError('The call must be one to four words, such as --call "game master".')
    return " ".join(words)
