"""What there is to listen and speak with, by names that `Microphone` and `Speaker` accept."""

from voice_host.devices.choosing import Kind, Survey, labels
from voice_host.devices.connection import SECONDS_TO_OPEN, STREAM_MODULE
from voice_host.errors import HostError
from voice_host.worker_process import Worker, WorkerLost

_KINDS: tuple[Kind, ...] = ("microphone", "speaker")


def microphones() -> list[str]:
    """The default comes first."""
    return labels(survey().listed("microphone"))


def speakers() -> list[str]:
    """The default comes first."""
    return labels(survey().listed("speaker"))


def missing_devices() -> list[str]:
    return _missing(survey())


def require_devices() -> None:
    """Raises HostError with the whole cause, where a live game could not have both."""
    found = survey()
    if missing := _missing(found):
        connect = f"connect {'them' if missing[1:] else 'one'}, or try"
        cause = f"There is no {' and no '.join(missing)}; {connect}"
        if found.fault:
            cause = f"{found.fault} Or try"
        raise HostError(f'{cause} "voice-host demo" or "voice-host play --text", which need none.')


def _missing(found: Survey) -> list[str]:
    return [kind for kind in _KINDS if found.fault or not found.listed(kind)]


def survey() -> Survey:
    worker = Worker(STREAM_MODULE)
    try:
        found: Survey = worker.receive(SECONDS_TO_OPEN)
    except WorkerLost:
        return Survey({})
    finally:
        worker.kill()
    return found
