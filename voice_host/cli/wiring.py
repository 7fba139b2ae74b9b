"""Opening the devices, the voice and the model for a live game."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from voice_host.cli.flags import Flags
from voice_host.devices.awake import Awake
from voice_host.devices.keyboard import Keyboard
from voice_host.devices.listing import require_devices
from voice_host.devices.microphone import Microphone
from voice_host.devices.speaker import Earpiece, Speaker
from voice_host.dialogue.events import Device, Say
from voice_host.dialogue.state import Host
from voice_host.errors import HostError
from voice_host.language.intent import DEFAULT_WAKE_WORD
from voice_host.models.store import find_vosk, installed_parakeet, installed_vosk
from voice_host.narration import trouble
from voice_host.narration.names import team_name_unhearable
from voice_host.runtime.large_model import LargeModel, megabytes_to_offer
from voice_host.runtime.listener_process import ListenerProcess
from voice_host.runtime.live_frontend import LiveFrontend
from voice_host.runtime.phones import Phones
from voice_host.runtime.speech_output import SpeechOutput
from voice_host.speaking.voice import Voice
from voice_host.terminal import warn


def open_live_frontend(flags: Flags, host: Host, phones: Phones, stack: ExitStack) -> LiveFrontend:
    """Also tells the host, which has not started yet, what it has to work with."""
    model = installed_vosk(flags.model)
    settings = host.settings
    with ThreadPoolExecutor() as pool:  # side by side, for the greeting's sake
        speaking = pool.submit(_open, host, stack, Speaker, settings.speaker, flags.speaker)
        hearing = pool.submit(_open, host, stack, Microphone, settings.microphone, flags.microphone)
        talking = pool.submit(_open, host, stack, Voice, settings.voice, flags.voice)
    if speaking.exception() or hearing.exception():
        require_devices()
    speaker, microphone, voice = speaking.result(), hearing.result(), talking.result()
    # A stand-in for a missing voice is not remembered as the table's choice.
    chosen = voice.name.casefold() == (settings.voice or "").casefold()
    host.choose(voice=voice.name if chosen else None)
    if voice.fault:
        warn(voice.fault)
    speech = SpeechOutput(voice, speaker, _open_earpiece(flags, host, speaker, stack), live=True)
    model = model or _fetch_model(host, speech)
    listener = stack.enter_context(ListenerProcess(model, installed_parakeet()))
    if settings.call != DEFAULT_WAKE_WORD and not listener.knows(settings.call):
        if flags.call:
            raise HostError(f'I could not hear the call "{settings.call}"; choose everyday words.')
        host.speech.notice(trouble.call_is_unhearable(settings.call, DEFAULT_WAKE_WORD))
        host.choose(call=DEFAULT_WAKE_WORD)
    for team in host.config.team_names:
        if not listener.knows(team):
            host.speech.notice(team_name_unhearable(team))
    host.configure(voices=voice.names(), large_model_offer=megabytes_to_offer() if model else None)
    keyboard = stack.enter_context(Keyboard())
    return LiveFrontend(
        microphone,
        speech,
        listener,
        keyboard.poll,
        phones.waiting,
        captions=flags.captions,
        barge_in=settings.barge_in,
        awake=stack.enter_context(Awake()),
        large_model=LargeModel(listener, stack),
    )


def _open(host: Host, stack: ExitStack, part: Any, name: str | None, flag: str | None) -> Any:
    """What a flag names must be there. What is only remembered may have been left at home."""
    try:
        return stack.enter_context(part(name))
    except HostError:
        if flag or not name:
            raise
        host.speech.notice(trouble.not_there(part.__name__.lower(), name))
        return stack.enter_context(part(None))


def _open_earpiece(flags: Flags, host: Host, speaker: Speaker, stack: ExitStack) -> Earpiece | None:
    try:
        if not host.settings.earpiece:
            raise HostError("No earpiece is named; add --earpiece with a part of its name.")
        return stack.enter_context(Earpiece(host.settings.earpiece, speaker))
    except HostError:
        if (flags.earpiece and not flags.forgets_earpiece) or flags.secrets == "earpiece":
            raise
        host.speech.lose(Device.EARPIECE)
        return None


def _fetch_model(host: Host, speech: SpeechOutput) -> Path | None:
    speech.utter(Say(trouble.FETCHING_MODEL), host.settings)
    speech.finish_rendering()
    model = find_vosk(None, warn)
    if model is None:
        host.speech.notice(trouble.WEAK_HEARING)
    return model
