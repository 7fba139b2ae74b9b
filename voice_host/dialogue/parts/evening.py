"""What holds only until the host is switched off: the time, the pace and the earlier games."""

from collections.abc import Iterable
from dataclasses import dataclass

from voice_host.rules.game import Game

CARDS_TO_LEARN_FROM = 30


@dataclass
class Evening:
    now: float = 0
    ends_at: float | None = None  # when the table wants the game to be over
    card_times: tuple[float, ...] = ()  # how long tonight's cards took, talk and all
    last_ruling_at: float = 0
    earlier_games: tuple[Game, ...] = ()
    remarks_made: tuple[str, ...] = ()  # a kind for each card that was won
    mentioned: frozenset[object] = frozenset()  # what is said once an evening
    settled: frozenset[str] = frozenset()  # what set-up need not ask
    chosen: frozenset[str] = frozenset()  # settings that were chosen tonight, not only remembered
    unsaved: str = ""  # why the game could not be saved
    over: bool = False

    def pass_time(self, now: float) -> None:
        self.now = now

    def end_at(self, time: float | None) -> None:
        self.ends_at = time

    def start_timing(self) -> None:
        self.last_ruling_at = self.now

    def time_card(self, longest: float) -> float:
        took = min(self.now - self.last_ruling_at, longest)
        self.card_times = (*self.card_times, took)[-CARDS_TO_LEARN_FROM:]
        self.start_timing()
        return took

    def keep_games(self, games: Iterable[Game]) -> None:
        self.earlier_games = tuple(games)

    def remarked(self, kind: str) -> None:
        self.remarks_made += (kind,)

    def is_news(self, thing: object) -> bool:
        """True once for each thing."""
        known, self.mentioned = thing in self.mentioned, self.mentioned | {thing}
        return not known

    def settle(self, *matters: str) -> None:
        self.settled = self.settled.union(matters)

    def settle_only(self, matters: Iterable[str]) -> None:
        self.settled = frozenset(matters)

    def chose(self, settings: Iterable[str]) -> None:
        self.chosen = self.chosen.union(settings)

    def note_saving(self, failure: str) -> None:
        self.unsaved = failure

    def end(self) -> None:
        self.over = True
