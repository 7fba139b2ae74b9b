"""What the host is saying, what it has said, and whether it can be heard at all."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voice_host.dialogue.events import Device, Effect, Play, Say, StillSpeaking, Whisper
from voice_host.narration.tones import Tone


@dataclass(frozen=True)
class Announcement:
    """Of the card on the table."""

    text: str = ""
    under_way: bool = False
    cut: bool = False  # by an interruption, and not repeated since
    unheard: tuple[str, ...] = ()  # the sentences that the host has yet to make up for


@dataclass
class Speech:
    effects: tuple[Effect, ...] = ()  # of the present step
    speaking: bool = False
    over_the_clock: bool = False  # it is saying only a hint, for which the clock does not stop
    speaking_since: float = 0
    quiet_since: float = 0
    ahead: StillSpeaking = field(default_factory=StillSpeaking)
    announcement: Announcement = field(default_factory=Announcement)
    last_said: str = ""
    unsaid: str = ""  # what a lost speaker cut off
    lost: frozenset[Device] = frozenset()
    notices: tuple[str, ...] = ()  # still to be said

    @property
    def said(self) -> str:
        """To the room, in the present step."""
        return " ".join(effect.text for effect in self.effects if isinstance(effect, Say))

    def begin_step(self) -> None:
        self.effects = ()

    def do(self, effect: Effect) -> None:
        self.effects += (effect,)

    def do_first(self, effect: Effect) -> None:
        self.effects = (effect, *self.effects)

    def end_step(self, now: float, recordings: Mapping[str, bytes], *, repeatable: bool) -> None:
        says = [effect for effect in self.effects if isinstance(effect, Say)]
        whispers = any(isinstance(effect, Whisper) for effect in self.effects)
        if whispers or Play(Tone.GO) in self.effects:
            self.speaking, self.over_the_clock, self.last_said = True, False, ""
        elif says:
            self.speaking, self.over_the_clock = True, all(say.over_the_clock for say in says)
            if repeatable and (mattered := [say.text for say in says if not say.aside]):
                self.last_said = " ".join(mattered)
        if says or whispers:
            self.speaking_since = now
        if says and recordings:
            self.effects = tuple(
                replace(effect, recordings=recordings) if isinstance(effect, Say) else effect
                for effect in self.effects
            )

    def notice(self, text: str) -> None:
        self.notices += (text,)

    def say_notices(self) -> None:
        """They ride along with the next thing said, so that they cost no guess or answer."""
        first = next((n for n, effect in enumerate(self.effects) if isinstance(effect, Say)), None)
        if first is not None and self.notices:
            notices, self.notices = Say(" ".join(self.notices), aside=True), ()
            self.effects = (*self.effects[:first], notices, *self.effects[first:])

    def got_to(self, ahead: StillSpeaking) -> None:
        self.ahead = ahead

    def finished(self, now: float) -> None:
        self.speaking, self.quiet_since = False, now

    def announce(self, announcement: Announcement) -> None:
        self.announcement = announcement

    def lose(self, device: Device) -> None:
        if device is Device.SPEAKER and device not in self.lost:
            self.unsaid = self.last_said if self.speaking else ""
        self.lost |= {device}

    def find(self, device: Device) -> None:
        self.lost -= {device}

    def forget_last(self) -> None:
        self.last_said = self.unsaid = ""
