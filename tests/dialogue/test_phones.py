from tests.conversation import game
from voice_host.dialogue.buttons import offered
from voice_host.dialogue.events import (
    SHARED,
    CodeIssued,
    Device,
    Hush,
    IssueCode,
    Lost,
    NetworkChanged,
    Phone,
    PhonesChanged,
    Show,
    Tapped,
)
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.settings import Secrets
from voice_host.rules.dice import Challenge

PENGUIN, DRAGON, GUESSING_PENGUIN = (Phone(f"phone {seat}", seat) for seat in range(3))
PASSED_AROUND = Phone("shared", SHARED)


def with_phones(*squares, **settings):
    table = game(*squares, secrets=Secrets.PHONE, **settings)
    return table.happen(PhonesChanged(frozenset({PENGUIN, DRAGON})))


def tap(table, phone, *buttons):
    for button in buttons:
        table.happen(Tapped(phone, table.host.phones.moment, button))
    return table


def sent(table):
    return [effect for effect in table.effects if isinstance(effect, Show)]


def test_only_the_artist_has_the_word_and_the_room_hears_of_every_look():
    table = with_phones(1, 1)
    for phone in (DRAGON, GUESSING_PENGUIN, Phone("unseated", None), Phone("gone", 17)):
        assert tap(table, phone, "show").effects == []
    assert sent(tap(table, PENGUIN, "show"))[0].words == table.host.card.secrets
    table.talk("Shown on Player 1's phone.\n! (softly)")
    tap(table, Phone("borrowed seat", 0), "show").talk("another phone in Player 1's name")
    tap(table, PENGUIN, "ready", "show").talk("Shown again on Player 1's phone.\n! beeps")
    assert table.host.clock_runs


def test_speech_goes_on_working_and_sends_no_secret():
    table = with_phones(1, 1)
    for line in ("tell me", "again", "spell it", "explain it", "new word"):
        assert not sent(table.talk(f'> {line}\nTap "Show the word"\n! (softly)'))
    table.talk("> ready\nbeeps\n> game master word again\nTap\n! (softly)\n> {word}\n(chime)")


def test_a_teams_own_got_it_answers_which_team():
    table = tap(with_phones(20, 1), PASSED_AROUND, "show", "ready")
    tap(table, DRAGON, "got it").talk("(chime)\n! Which team")
    assert table.host.game.position.turn == "Dragons"
    table = tap(with_phones(20, 1), PASSED_AROUND, "show", "ready").talk("> {word}\nWhich team")
    assert [*offered(table.host, PASSED_AROUND)] == [
        "team Penguins",
        "team Dragons",
        "tie",
        "nobody",
    ]
    assert tap(table, GUESSING_PENGUIN, "got it").squares["Penguins"] > 20


def test_the_other_team_can_pause_but_not_rule():
    table = tap(with_phones(1, 1), PENGUIN, "show", "ready")
    assert [*offered(table.host, DRAGON)] == ["pause"]
    assert tap(table, DRAGON, "pause", "pause").host.stage is Stage.PAUSED


def test_a_tap_for_an_earlier_word_or_card_does_nothing():
    table = tap(with_phones(1, 1, free_skips=True), PASSED_AROUND, "show")
    new_word = Tapped(PASSED_AROUND, table.host.phones.moment, "new word")
    assert sent(table.happen(new_word))
    assert table.happen(new_word).effects == []
    got_it = Tapped(PASSED_AROUND, tap(table, PASSED_AROUND, "ready").host.phones.moment, "got it")
    table.happen(got_it).talk("(chime)\n> game master undo")
    assert tap(table, PASSED_AROUND, "show", "ready").happen(got_it).effects == []


def test_the_clock_waits_once_for_an_artist_who_has_not_looked():
    table = tap(with_phones(20, 1), PENGUIN, "show", "ready").talk("Player 2 has not seen\n! beeps")
    tap(table, PENGUIN, "ready").talk("beeps")
    tap(tap(with_phones(20, 1), PENGUIN, "show"), DRAGON, "show", "ready").talk("beeps")


def test_a_second_picture_is_chosen_on_the_phone():
    table = tap(with_phones(1, 1, challenge=Challenge.TWO_IMAGES), PENGUIN, "show")
    (first,) = sent(table)
    assert "ready" not in offered(table.host, PENGUIN)
    assert sent(tap(table, PENGUIN, "number 2"))[0].words == (*first.words, first.choices[1])


def test_nobody_looks_while_the_room_cannot_be_told():
    table = with_phones(1, 1)
    table.happen(Tapped(PENGUIN, table.host.phones.moment, "show"), finish_speaking=False)
    assert Hush() not in tap(table, PENGUIN, "ready").effects
    assert tap(table.happen(Lost(Device.SPEAKER)), PENGUIN, "show").effects == []


def test_with_no_phone_or_no_network_the_host_offers_the_whisper():
    table = game(1, 1, secrets=Secrets.PHONE).talk("""
        No phone is connected
        > tell me
        No phone is connected
        "game master, whisper the secrets"
    """)
    table.happen(NetworkChanged(online=False)).talk("""
        I am on no network
        "game master, whisper the secrets"
        > game master, phone
        I am on no network
        > game master, whisper the secrets
        > tell me
        (softly) {Word}
    """)


def test_the_address_and_a_code_are_read_out_digit_by_digit():
    table = with_phones(1, 1).talk("> game master, phone")
    assert IssueCode() in table.effects
    table.happen(CodeIssued("192.168.0.17", 8100, "0420")).talk("""
        1 9 2, dot, 1 6 8, dot, 0, dot, 1 7, colon, 8 1 0 0.
        > game master, repeat
        0, 4, 2, 0
    """)
