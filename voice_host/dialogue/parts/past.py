"""What undo and redo can bring back.

No command says how it is undone. The host's facts are compared after each event, and whatever
differs is one change, kept with the values that it replaced.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

Facts = Mapping[str, Any]  # by name; see Host.facts

MOST_CHANGES = 500


@dataclass
class Past:
    facts: Facts = field(default_factory=dict, repr=False)  # as they last stood
    done: tuple[Facts, ...] = field(default=(), repr=False)
    undone: tuple[Facts, ...] = field(default=(), repr=False)

    def begin(self, facts: Facts, done: Iterable[Facts] = ()) -> None:
        self.facts, self.done, self.undone = facts, tuple(done), ()

    def differing(self, facts: Facts) -> Facts:
        return {
            name: was
            for name, was in self.facts.items()
            if facts[name] is not was and facts[name] != was
        }

    def note(self, facts: Facts) -> None:
        if change := self.differing(facts):
            self.done, self.undone = (*self.done, change)[-MOST_CHANGES:], ()
        self.facts = facts

    def undid(self, facts: Facts) -> None:
        self.done, self.undone = self.done[:-1], (*self.undone, self.differing(facts))
        self.facts = facts

    def redid(self, facts: Facts) -> None:
        self.done, self.undone = (*self.done, self.differing(facts)), self.undone[:-1]
        self.facts = facts

    def revise(self, name: str, revised: Callable[[Any], Any]) -> None:
        """As if the fact had always been so."""

        def in_all(*every: Facts) -> tuple[Facts, ...]:
            return tuple({**f, name: revised(f[name])} if name in f else f for f in every)

        (self.facts,) = in_all(self.facts)
        self.done, self.undone = in_all(*self.done), in_all(*self.undone)

    def forget(self, name: str, now: object) -> None:
        """A fact that belonged to something that is gone, such as a card."""

        def without(changes: tuple[Facts, ...]) -> tuple[Facts, ...]:
            rest = ({key: was for key, was in change.items() if key != name} for change in changes)
            return tuple(filter(None, rest))

        if any(name in change for change in (*self.done, *self.undone)):
            self.done, self.undone = without(self.done), without(self.undone)
        self.facts = {**self.facts, name: now}
