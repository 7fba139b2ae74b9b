"""The people who play, and what is theirs from one evening to the next."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from voice_host.deck.word import Word
from voice_host.rules import roster as rosters
from voice_host.rules.game import Way
from voice_host.rules.player import Player
from voice_host.rules.roster import Roster
from voice_host.rules.ways import Score, suited

MOST_ABSENT = 200


@dataclass(frozen=True)
class AddedWord:
    word: Word
    author: int | None = None  # the player, if nobody else knows the word


@dataclass(frozen=True)
class Table:
    roster: Roster | None = None  # None until the first game
    way: Way = Way.RACE
    absent: tuple[Player, ...] = ()  # their terms wait for them
    next_id: int = 0
    hat: tuple[AddedWord, ...] = ()
    best_scores: dict[str, int] = field(default_factory=dict)
    minutes: int | None = None  # of the last game against the clock

    @property
    def players(self) -> tuple[Player, ...]:
        return self.roster.players if self.roster else ()

    def seated(self, roster: Roster, way: Way | None = None) -> "Table":
        here = {player.id for player in roster.players}
        names = {player.name.casefold() for player in roster.players}
        absent = [
            player
            for player in (*self.absent, *self.players)
            if player.spelt and player.id not in here and player.name.casefold() not in names
        ]
        return replace(
            self,
            roster=roster,
            way=suited(way or self.way, roster),
            absent=tuple(absent[-MOST_ABSENT:]),
            next_id=max(self.next_id, max(here) + 1),
        )

    def arrivals(self, names: Sequence[str]) -> list[Player]:
        """A name that is known gives the same player again. An empty one gives a new one."""
        known = {p.name.casefold(): p for p in (*self.absent, *self.players) if p.spelt}
        return [
            replace(
                known.get(name.casefold(), Player(self.next_id + n, 0)), number=n + 1, name=name
            )
            for n, name in enumerate(_told_apart(names))
        ]

    def with_name(self, player: Player, name: str) -> "Table":
        """A namesake and they are numbered. One who had no name gets back the terms of this one."""
        assert self.roster
        roster, others = self.roster, [p for p in self.players if p.id != player.id]
        namesakes = [other for other in others if _is_called(other, name)]
        if namesakes:
            if first := next((p for p in namesakes if p.name.casefold() == name.casefold()), None):
                roster = rosters.with_player(roster, replace(first, name=f"{first.name} 1"))
            taken = {other.name.casefold() for other in others}
            numbered = (f"{name} {n}" for n in range(2, len(others) + 3))
            name = next(free for free in numbered if free.casefold() not in taken)
        before = next((p for p in self.absent if p.name.casefold() == name.casefold()), None)
        if before and not player.spelt and player == player.on_usual_terms:
            player = replace(before, id=player.id, number=player.number)
        return self.seated(rosters.with_player(roster, replace(player, name=name, recorded=False)))

    def called(self, name: str) -> list[Player]:
        """Several, if they share the name."""
        exactly = [player for player in self.players if player.name.casefold() == name.casefold()]
        return exactly or [player for player in self.players if _is_called(player, name)]

    def without_names(self) -> "Table":
        return replace(self, roster=self.roster and nameless(self.roster), absent=())

    def best(self, score: Score) -> int | None:
        return self.best_scores.get(self._contest(score))

    def with_score(self, score: Score) -> "Table":
        best = self.best(score)
        cards = score.cards if best is None or score.beats(best) else best
        scores = self.best_scores | {self._contest(score): cards}
        return replace(self, best_scores=scores, minutes=score.minutes or self.minutes)

    def _contest(self, score: Score) -> str:
        return f"{score.contest}, players {sorted(player.id for player in self.players)}"


def nameless(roster: Roster) -> Roster:
    return rosters.with_each(roster, lambda player: replace(player, name="", recorded=False))


def _is_called(player: Player, name: str) -> bool:
    """Sam is what Sam 2, Sam Jones and Uncle Sam are called."""
    return player.spelt and f" {name} ".casefold() in f" {player.name} ".casefold()


def _told_apart(names: Sequence[str]) -> Iterator[str]:
    uses, seen = Counter(map(str.casefold, names)), Counter[str]()
    for name in names:
        key, shared = name.casefold(), name and uses[name.casefold()] > 1
        seen[key] += 1
        while shared and f"{key} {seen[key]}" in uses:
            seen[key] += 1
        yield f"{name} {seen[key]}" if shared else name
