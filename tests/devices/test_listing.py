from concurrent.futures import ThreadPoolExecutor

import pytest

from testbed.virtual_room import note, read_a_sound, seconds_of
from tests.stand_ins import put_in_workers
from voice_host.audio_format import HEARING_RATE
from voice_host.devices.choosing import DeviceInfo, Survey, choose, choose_again, labels
from voice_host.devices.listing import microphones, missing_devices, require_devices, speakers
from voice_host.devices.microphone import Microphone
from voice_host.devices.speaker import Earpiece, Speaker
from voice_host.errors import HostError

LAPTOP = DeviceInfo("alsa.pci", "Built-in Audio", default=True)
LEFT, RIGHT = DeviceInfo("alsa.usb-1", "USB Audio"), DeviceInfo("alsa.usb-2", "USB Audio")
DESK = Survey({"speaker": [LEFT, LAPTOP, RIGHT]})


@pytest.fixture
def alsa(tmp_path, monkeypatch):
    """Leaves the host no sound server to ask. Returns ALSA's configuration, with no card."""
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    (tmp_path / "alsa.conf").write_text("pcm.default { type hw card 31 }")
    return tmp_path / "alsa.conf"


def test_devices_are_listed_by_name_with_the_default_first_and_no_noise(room, capfd):
    room.pactl("set-default-sink", "earpiece")
    assert speakers() == ["Small Earpiece", "Room Speaker", "Table Microphone"]
    assert microphones()[0] == "Monitor of Table Microphone"
    assert missing_devices() == []
    assert capfd.readouterr() == ("", "")


def test_a_speakers_monitor_is_no_microphone_and_a_dummy_is_no_speaker(room):
    room.unplug("mic")
    room.unplug("earpiece")
    assert missing_devices() == ["microphone"]
    room.unplug("speaker")
    room.plug("auto_null")
    assert missing_devices() == ["microphone", "speaker"]


def test_a_machine_without_sound_says_so_quietly(alsa, capfd):
    assert missing_devices() == ["microphone", "speaker"]
    with pytest.raises(HostError, match="There is no speaker; plug one in"):
        Speaker()
    with pytest.raises(HostError, match="no microphone and no speaker; connect them, or try"):
        require_devices()
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("OSError('PortAudio library not found')", "libportaudio2"),
        ("Exception('Error initializing PortAudio')", "Error initializing.*Start a sound server"),
    ],
)
def test_a_fault_of_portaudio_is_not_blamed_on_the_devices(
    alsa, tmp_path, monkeypatch, error, advice
):
    (tmp_path / "sounddevice.py").write_text(f"raise {error}")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    assert missing_devices() == ["microphone", "speaker"]
    for start in (Microphone, require_devices):
        with pytest.raises(HostError, match=advice):
            start()


def test_without_a_sound_server_portaudio_names_and_opens_the_devices(room, alsa):
    """The path that macOS, Windows and plain ALSA take."""
    server = room.variables["PULSE_SERVER"]
    alsa.write_text(
        f'pcm.card {{ type pulse server "{server}" device mic }}\n'
        f'pcm.usb {{ type pulse server "{server}" device mic.monitor }}\n'
        f'pcm.default {{ type pulse server "{server}" }}\n'
    )
    with Speaker("car") as speaker, Microphone("US") as microphone:
        speaker.play(note(0.3))
        assert seconds_of(read_a_sound(microphone), HEARING_RATE) == pytest.approx(0.3, abs=0.03)
        with pytest.raises(HostError, match="passes its sound on"):
            Earpiece("default", speaker)


def test_the_microphone_and_the_speaker_do_not_hide_one_card_from_each_other(
    alsa, tmp_path, monkeypatch
):
    put_in_workers("busy_card", tmp_path, monkeypatch)
    (tmp_path / "started").mkdir()
    monkeypatch.setenv("STARTED_FOLDER", str(tmp_path / "started"))
    with ThreadPoolExecutor() as pool:
        opening = [pool.submit(part, "speakerphone") for part in (Microphone, Speaker)]
    with opening[0].result() as microphone, opening[1].result() as speaker:
        assert microphone.name == speaker.name == "Speakerphone (hw:1,0)"


def test_on_windows_names_are_whole_and_a_denied_microphone_gets_the_privacy_advice(
    alsa, tmp_path, monkeypatch
):
    put_in_workers("windows_audio", tmp_path, monkeypatch)
    whole = "Microphone Array (Realtek(R) Audio)"
    assert microphones() == [whole, "Microphone (Yeti)", "Microphone (Yeti) 2"]
    for name in (whole, whole[:31]):  # the second is what earlier releases remembered
        with pytest.raises(HostError, match="privacy settings"):
            Microphone(name)


@pytest.mark.parametrize(
    ("name", "device"), [(None, LAPTOP), ("default", LAPTOP), (" BUILT", LAPTOP), ("usb-2", RIGHT)]
)
def test_a_part_of_a_name_is_enough(name, device):
    assert choose(DESK, "speaker", name) == device


def test_twins_are_never_guessed_between_but_each_has_a_label_that_works():
    with pytest.raises(HostError, match=r"More than one.*alsa.usb-1; alsa.usb-2"):
        choose(DESK, "speaker", "usb audio")
    listed = DESK.listed("speaker")
    assert [choose(DESK, "speaker", label) for label in labels(listed)] == listed


def test_a_card_is_found_again_under_another_number():
    before, after = (DeviceInfo(name, name) for name in ("Yeti (hw:1,0)", "Yeti (hw:2,0)"))
    assert choose_again([LAPTOP, after], before, follow_default=False) == after
    assert choose_again([LAPTOP], before, follow_default=False) is None
