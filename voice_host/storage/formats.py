"""What the settings file and the game file hold, and how their earlier formats are upgraded."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_type_hints

import msgspec

from voice_host.dialogue.parts.past import Facts
from voice_host.dialogue.parts.phones import Seats
from voice_host.dialogue.parts.table import Table
from voice_host.dialogue.settings import Settings
from voice_host.rules.game import Game
from voice_host.rules.ways import is_possible
from voice_host.storage.stored import StoredFile

Json = dict[str, Any]

# What undo can take back after a restart. Phones are chosen anew each evening, so not the secrets.
STORED_FACTS = {"table": Table, "game": Game} | get_type_hints(Settings)
del STORED_FACTS["secrets"]


@dataclass(frozen=True)
class Household:
    settings: Settings = field(default_factory=Settings)
    table: Table = field(default_factory=Table)

    def __post_init__(self) -> None:
        if self.table.roster and self.table.roster.too_small:
            raise ValueError("those teams could not play")


@dataclass(frozen=True)
class SavedGame:
    game: Game
    deck: str | None  # names the copy of the players' own words; None is the built-in deck
    changes: tuple[Facts, ...] = ()  # since the last ruling, oldest first
    phones: Seats = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not is_possible(self.game) or not (self.deck or "0").isalnum():
            raise ValueError("no game could stand like this")


def settings_file(folder: Path) -> StoredFile[Household]:
    return StoredFile(folder / "settings.json", Household, upgrades=[_settings_from_1])


def game_file(folder: Path) -> StoredFile[SavedGame]:
    return StoredFile(folder / "game.json", SavedGame, upgrades=[_game_from_1])


def typed_changes(saved: SavedGame) -> tuple[Facts, ...]:
    """Each fact has a type of its own. If one is damaged, undo begins at the last ruling."""
    try:
        return tuple(
            {name: msgspec.convert(was, STORED_FACTS[name]) for name, was in change.items()}
            for change in saved.changes
        )
    except (msgspec.ValidationError, KeyError):
        return ()


# In format 1 a player was a number from 0, and a team drew in the order of those numbers.


def _settings_from_1(settings: Json) -> Json:
    roster = settings.pop("roster", None)
    next_id = 1 + max(_give_ids(roster)) if roster else 0
    return {"settings": settings, "table": {"roster": roster, "next_id": next_id}}


def _game_from_1(saved: Json) -> Json:
    game = saved["game"]
    _give_ids(game["roster"])
    for position in (*game.get("history", ()), game["position"]):
        position["drawn"] = [
            player["id"]
            for team, players in game["roster"]["teams"].items()
            for player in players
            if player["id"] <= position["pieces"][team].get("last_artist", -1)
        ]
        position["words"] = [win["words"]] if (win := position.get("win")) else []
    return saved


def _give_ids(roster: Json) -> list[int]:
    players = [player for team in roster["teams"].values() for player in team]
    players += filter(None, [roster.get("shared_picturist")])
    for player in players:
        player |= {"id": player["number"], "number": player["number"] + 1}
    return [player["id"] for player in players]
