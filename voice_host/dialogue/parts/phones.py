"""Whose each phone is, which are connected, and which have seen the secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field

SHARED = -1  # the seat of a phone that is passed around
MOST_REMEMBERED = 200

# By the id that each phone's page made up: a player's id, SHARED, or None if another phone has
# taken its player.
Seats = Mapping[str, int | None]


@dataclass(frozen=True)
class Phone:
    id: str
    seat: int | None  # None while it belongs to nobody at the table


@dataclass
class PhoneState:
    seats: Seats = field(default_factory=dict)
    online: bool = True
    connected: bool = False  # any phone at all
    ever_connected: bool = False  # since the page was last served anew
    read_out: str = ""  # the address and the code, as they were last said
    moment: int = 0  # counts the changes of `table`
    table: object = field(default=None, repr=False)  # the position and the card's words
    # Those that have been shown these words, and what the room heard them called.
    seen: Mapping[Phone, str] = field(default_factory=dict)
    waited: bool = False  # for an artist who had not seen them
    tapping: Phone | None = None  # whose tap the present step answers

    def is_taken(self, seat: int) -> bool:
        return seat != SHARED and seat in self.seats.values()

    def sit(self, phone: str, seat: int) -> None:
        """A player has one phone."""
        others = [
            (other, None if theirs == seat != SHARED else theirs)
            for other, theirs in self.seats.items()
            if other != phone
        ]
        self.seats = dict([*others, (phone, seat)][-MOST_REMEMBERED:])

    def resume(self, seats: Seats, players: set[int]) -> None:
        """The saved game vouches only for the ids of its own players."""
        self.seats = {phone: seat for phone, seat in seats.items() if seat in {SHARED, *players}}

    def follow(self, table: object) -> None:
        if table != self.table:
            self.table, self.moment, self.seen, self.waited = table, self.moment + 1, {}, False

    def shown_on(self, phone: Phone, called: str) -> None:
        self.seen = {**self.seen, phone: called}

    def wait(self) -> None:
        self.waited = True

    def connect(self, *, connected: bool, served: bool) -> None:
        self.connected = connected
        self.ever_connected = served and (self.ever_connected or connected)

    def note_network(self, *, online: bool) -> None:
        self.online = online

    def note_address(self, read_out: str) -> None:
        self.read_out = read_out

    def tap(self, phone: Phone | None) -> None:
        self.tapping = phone
