"""One person at the table, and the terms on which they play."""

from dataclasses import dataclass

from voice_host.rules.dice import Challenge

OLDEST_CHILD = 11
CHILD_SECONDS = 30


@dataclass(frozen=True)
class Player:
    id: int  # never given to anybody else, on any evening
    number: int  # from 1; it stands in for a name, so only those present need differ
    name: str = ""
    recorded: bool = False  # the name is only a label for a recording of the real one
    extra_seconds: int = 0
    only_guesses: bool = False
    left_out: frozenset[Challenge] = frozenset()
    easy_words: bool = False
    age: int | None = None  # only of a child
    cannot_see: bool = False
    fastest: int | None = None  # seconds in which a drawing of theirs was guessed, on any evening

    @property
    def spelt(self) -> bool:
        """The host has the name as text, so it can hear it and know the player again."""
        return bool(self.name) and not self.recorded

    @property
    def on_usual_terms(self) -> "Player":
        return Player(self.id, self.number, self.name, self.recorded, fastest=self.fastest)
