"""Carrying on when a device goes and comes back, or the machine sleeps."""

from voice_host.dialogue.events import Device, Hush, Print
from voice_host.dialogue.guessing import pause
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.prompts import carry_on, prompt
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.narration import board, trouble
from voice_host.narration.tones import Tone


def lose(host: Host, device: Device) -> None:
    known = device in host.speech.lost
    host.speech.lose(device)
    if known or not _in_use(host, device):
        return
    if device is not Device.MICROPHONE:
        _drop_the_whisper(host)
    if device is Device.SPEAKER:
        host.do(Hush())
        host.do(Print(trouble.lost(device.value)))
        return
    if device is Device.MICROPHONE:
        host.play(Tone.MICROPHONE_LOST)
    host.say_and_print(trouble.lost(device.value))
    if host.drawing and device is Device.EARPIECE:
        pause(host)
    elif host.drawing:
        host.say(trouble.CLOCK_STOPPED)


def find(host: Host, device: Device) -> None:
    if device not in host.speech.lost:
        return
    host.speech.find(device)
    if not _in_use(host, device):
        return
    host.say_and_print(trouble.found(device.value))
    host.asking.reminded(0)
    unsaid = host.speech.unsaid if device is Device.SPEAKER else ""
    host.say(unsaid)
    if host.drawing or prompt(host) not in unsaid:
        carry_on(host)


def wake_up(host: Host) -> None:
    """Time is the count of the microphone's samples, so the sleep has cost the card nothing."""
    _drop_the_whisper(host)
    host.asking.reminded(0)
    host.say(trouble.WOKE_UP, board.status(host.playing) if host.unfinished else "")
    (pause if host.drawing else carry_on)(host)


def _drop_the_whisper(host: Host) -> None:
    """Ears will be open again by the time that it could go on, so the artist must ask anew."""
    if host.speaking and host.stage in (Stage.CHOOSING, Stage.TOLD):
        host.match.conceal()
        host.speech.forget_last()
        host.do(Hush())


def _in_use(host: Host, device: Device) -> bool:
    return device is not Device.EARPIECE or host.settings.secrets is Secrets.EARPIECE
