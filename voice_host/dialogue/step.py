"""The dialogue's one entrance: a host and an event in, the next host and its effects out."""

from voice_host.dialogue import (
    acting,
    buttons,
    faults,
    guessing,
    interruptions,
    keys,
    large_model,
    leaving,
    phones,
    repair,
    setup,
    undo,
)
from voice_host.dialogue import events as on
from voice_host.dialogue.events import Effect, Heard, Print
from voice_host.dialogue.state import Host


def step(before: Host, event: on.Event) -> tuple[Host, tuple[Effect, ...]]:
    host = before.copy()
    speech = host.speech
    speech.begin_step()
    _react(host, event)
    if speech.effects:
        undo.note_change(host)
    if host.between_cards:
        speech.say_notices()
    sounds = {label: recording.sound for label, recording in host.recordings.items()}
    speech.end_step(host.now, sounds, repeatable=not isinstance(event, on.Lost))
    interruptions.follow_the_announcement(before, host)
    host.start_or_stop_clock()
    phones.follow_the_table(host)
    return host, speech.effects


def _react(host: Host, event: on.Event) -> None:  # noqa: C901 - one line for each event
    match event:
        case on.Started():
            setup.greet(host)
        case Heard() if on.Device.SPEAKER not in host.speech.lost:  # or the game would go unheard
            acting.hear(host, event)
            if host.speech.effects:
                host.speech.find(on.Device.MICROPHONE)
        case on.Meant(intent):
            acting.take(host, intent)
        case on.Pressed(key):
            keys.press(host, key)
        case on.Tapped():
            buttons.tap(host, event)
        case on.PhonesChanged(connected):
            host.phones.connect(connected=connected, served=phones.in_use(host))
        case on.NetworkChanged(online):
            phones.note_network(host, online=online)
        case on.CodeIssued():
            phones.read_out(host, event)
        case on.TimePassed():
            _pass_time(host, event)
        case on.StillSpeaking():
            host.speech.got_to(event)
        case on.FinishedSpeaking():
            host.speech.finished(host.now)
        case on.Lost(device):
            faults.lose(host, device)
        case on.Found(device):
            faults.find(host, device)
        case on.CheckedWords(unhearable, doubtful):
            host.match.note_hearing(unhearable, doubtful)
        case on.WokeUp():
            faults.wake_up(host)
        case on.Noticed(text):
            host.do(Print(text))
            if not host.config.typed:
                host.speech.notice(text)
        case on.Saved():
            leaving.note_saving(host, event)
        case on.Interrupted():
            leaving.break_off(host)


def _pass_time(host: Host, event: on.TimePassed) -> None:
    since = host.now
    host.evening.pass_time(event.now)
    if host.asking.awake_until and host.asking.awake_until < host.now:
        host.asking.sleep()
    repair.let_doubt_lapse(host)
    large_model.let_offer_lapse(host)
    guessing.time_passed(host, event, since)
    repair.remind(host)
