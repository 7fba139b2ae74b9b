"""What there is to listen and speak with, by names that `Microphone` and `Speaker` accept."""

from voice_host.child import Child, ChildLost
from voice_host.devices.choosing import Kind, Survey, labels
from voice_host.devices.connection import SECONDS_TO_OPEN, STREAM_MODULE

_KINDS: tuple[Kind, ...] = ("microphone", "speaker")


def microphones() -> list[str]:
    """The default comes first."""
    return labels(survey().listed("microphone"))


def speakers() -> list[str]:
    """The default comes first."""
    return labels(survey().listed("speaker"))


def missing_devices() -> list[str]:
    found = survey()
    return [kind for kind in _KINDS if not (found.has_portaudio and found.listed(kind))]


def survey() -> Survey:
    child = Child(STREAM_MODULE)
    try:
        found: Survey = child.receive(SECONDS_TO_OPEN)
    except ChildLost:
        return Survey({})
    finally:
        child.kill()
    return found
