"""The phones that are connected, and which of them have seen the secret."""

from dataclasses import dataclass, field

from voice_host.dialogue.events import Phone


@dataclass
class PhoneState:
    online: bool = True
    connected: frozenset[Phone] = frozenset()
    ever_connected: bool = False
    moment: int = 0  # counts the changes of `table`
    table: object = field(default=None, repr=False)  # the position and the card's words
    seen: tuple[Phone, ...] = ()  # those that have been shown these words
    waited: bool = False  # for an artist who had not seen them
    tapping: Phone | None = None  # whose tap the present step answers

    def follow(self, table: object) -> None:
        if table != self.table:
            self.table, self.moment, self.seen, self.waited = table, self.moment + 1, (), False

    def shown_on(self, phone: Phone) -> None:
        self.seen += () if phone in self.seen else (phone,)

    def wait(self) -> None:
        self.waited = True

    def connect(self, phones: frozenset[Phone]) -> None:
        self.connected, self.ever_connected = phones, self.ever_connected or bool(phones)

    def note_network(self, *, online: bool) -> None:
        self.online = online

    def tap(self, phone: Phone | None) -> None:
        self.tapping = phone
