import pytest

from tests.conversation import game
from voice_host.dialogue.events import Device, Found, Interrupted, Lost, Noticed, Say, WokeUp
from voice_host.dialogue.settings import Secrets


@pytest.mark.parametrize("device", [Device.MICROPHONE, Device.SPEAKER])
def test_a_lost_device_stops_the_clock_until_it_is_back(device):
    table = game(7, 3).start_drawing().talk("/wait 10")
    table.happen(Lost(device)).talk(f"I have lost the {device.value}.\n/wait 200\n(silence)")
    table.happen(Found(device)).talk("is back.\n(three beeps\n> game master time left\n50 seconds")


def test_what_was_being_asked_is_repeated():
    table = game(20, 3).start_drawing().talk("> {word}").happen(Lost(Device.MICROPHONE))
    table.happen(Found(Device.MICROPHONE)).talk("Which team?")


def test_what_a_lost_speaker_cut_off_is_repeated():
    table = game(7, 3).start_drawing()
    table.hear("game master we got it", finish_speaking=False)
    table.happen(Lost(Device.SPEAKER)).talk("> tell me\n(silence)")
    table.happen(Found(Device.SPEAKER)).talk("You roll 6.\nAction.")


def test_a_secret_that_was_cut_off_waits_to_be_asked_for_again():
    table = game(7, 3).hear("tell me", finish_speaking=False)
    table.happen(Lost(Device.SPEAKER)).happen(Found(Device.SPEAKER))
    table.talk('! (softly)\nsay "tell me"\n> ready\n(silence)\n> tell me\n(softly) {Word}.')


def test_a_lost_earpiece_never_falls_back_to_the_room():
    game(7, 3, secrets=Secrets.EARPIECE).happen(Lost(Device.EARPIECE)).talk("""
        I have lost the earpiece.
        > tell me
        I will not tell the room.
        ! (softly)
        > game master, whisper the secrets
        > tell me
        (softly)
    """)


def test_an_earpiece_that_is_not_in_use_is_not_missed():
    game(7, 3).start_drawing().happen(Lost(Device.EARPIECE)).talk("(silence)\n/wait 62\nIt was")


def test_a_machine_that_slept_wakes_up_paused():
    game(7, 3).start_drawing().talk("/wait 5").happen(WokeUp()).talk("Paused. 55 seconds left.")


def test_a_notice_is_printed_at_once_and_said_after_the_minute():
    table = game(7, 3, box={"typed": False}).start_drawing().happen(Noticed("The disk is full."))
    table.talk("The disk is full.")
    assert not any(isinstance(effect, Say) for effect in table.effects)
    table.talk("/wait 62\nThe disk is full.\nIt was")


def test_a_guess_that_was_chimed_survives_ctrl_c():
    table = game(7, 3).start_drawing().talk("> {word}").happen(Interrupted())
    assert table.squares["Penguins"] == 13
