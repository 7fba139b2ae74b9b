import numpy as np

from testbed.live_host import LiveHost, player_says
from testbed.virtual_room import VirtualRoom


def likeness(sound, part):
    """The highest correlation of the part with any stretch of the sound."""
    size = len(sound) + len(part)
    products = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(part, size).conj(), size)
    energy = np.cumsum(np.square(sound, dtype=float))
    stretches = energy[len(part) :] - energy[: -len(part)] + 1e-3
    return np.max(np.abs(products[: len(stretches)]) / np.sqrt(stretches)) / np.linalg.norm(part)


def test_a_recorded_name_is_in_the_next_announcement_and_is_stored_only_by_leave(home):
    name = player_says("Wolfgang")
    with VirtualRoom() as room, LiveHost(room, "--players", 3, "--no-challenge-die") as host:
        host.expect("tell me").answer("game master, change my name", "What is your name?")
        assert likeness(host.hear_out().recording.samples(), name) < 0.6
        host.answer("Wolfgang", "Hello, Player 1.").expect("Shall I keep").hear_out().record()
        assert not list(home.glob("names*"))
        host.answer("yes", "Player 1, come close").hear_out()
        assert likeness(host.recording.samples(), name) > 0.7
        assert [file.name for file in home.glob("names*")] == ["names.json"]
        host.answer("game master, forget our names", "forgotten")
        assert not list(home.glob("names*"))
