"""Which of the system's devices is meant by a name, or by none."""

from dataclasses import dataclass
from typing import Literal

from voice_host.errors import HostError

Kind = Literal["microphone", "speaker"]


@dataclass(frozen=True)
class DeviceInfo:
    id: str
    name: str  # as the system's sound settings show it
    default: bool = False
    hardware: bool = True
    alias: bool = False  # hands its sound to some other device, which can change
    listed: bool = True  # false for a dummy speaker, and for a speaker's monitor
    port: str = ""  # which socket of a sound card is live


@dataclass(frozen=True)
class Survey:
    devices: dict[Kind, list[DeviceInfo]]
    fault: str = ""  # why no device can be used, and what to do

    def listed(self, kind: Kind) -> list[DeviceInfo]:
        """The default comes first."""
        listed = (device for device in self.devices.get(kind, ()) if device.listed)
        return sorted(listed, key=lambda device: not device.default)


def means_default(name: str | None) -> bool:
    return (name or "").strip().casefold() in ("", "default", "pulse")


def choose(survey: Survey, kind: Kind, name: str | None) -> DeviceInfo:
    """A whole name or identifier wins; otherwise a part must fit exactly one device."""
    if survey.fault:
        raise HostError(survey.fault)
    listed = survey.listed(kind)
    if not listed:
        raise HostError(f"There is no {kind}; plug one in, or check the system's sound settings.")
    wanted = (name or "").strip().casefold()
    whole = [d for d in listed if wanted in (d.id.casefold(), d.name.casefold())]
    parts = [d for d in listed if wanted in d.id.casefold() or wanted in d.name.casefold()]
    if not whole and means_default(name):
        return listed[0]
    fitting = whole or [d for d in parts if d.id.casefold() == f"{wanted}.monitor"] or parts
    if len(fitting) == 1:
        return fitting[0]
    problem = f"More than one {kind} matches" if fitting else f"No {kind} matches"
    raise HostError(f"{problem} {name!r}; choose from: {'; '.join(labels(fitting or listed))}.")


def choose_again(
    devices: list[DeviceInfo], lost: DeviceInfo, follow_default: bool
) -> DeviceInfo | None:
    """The lost device, or what may stand in for it, once there is one."""
    # The system's default falls on anything that is left, and only hardware is of use to a table.
    defaults = [d for d in devices if follow_default and d.default and d.hardware]
    same = [d for d in devices if d.id == lost.id]
    # Another USB socket changes the identifier, and under ALSA the card's number in the name.
    namesakes = [d for d in devices if d.listed and _model(d) == _model(lost)]
    return next(iter(defaults + same + namesakes), None)


def _model(device: DeviceInfo) -> str:
    return device.name.partition(" (hw:")[0]


def labels(devices: list[DeviceInfo]) -> list[str]:
    """Names that `choose` accepts: twins go by their identifiers."""
    names = [device.name for device in devices]
    chosen = [device.name if names.count(device.name) == 1 else device.id for device in devices]
    return ["".join(filter(str.isprintable, label)) for label in chosen]
