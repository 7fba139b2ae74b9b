from dataclasses import replace

import pytest

from tests.conversation import DECK, game, next_evening, seated
from voice_host.dialogue import buttons, phones
from voice_host.dialogue.events import (
    CodeIssued,
    Device,
    Hush,
    IssueCode,
    Lost,
    NetworkChanged,
    PhonesChanged,
    Reply,
    Show,
    Tapped,
)
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.parts.phones import SHARED
from voice_host.dialogue.parts.table import Table
from voice_host.dialogue.settings import Hints, Secrets
from voice_host.dialogue.state import Unfinished
from voice_host.rules.dice import Challenge

SEATS = {"penguin": 0, "dragon": 1, "guessing penguin": 2, "passed around": SHARED}
PENGUIN, DRAGON, GUESSING_PENGUIN, PASSED_AROUND = SEATS


def with_phones(*squares, **settings):
    table = game(*squares, secrets=Secrets.PHONE, **settings).happen(PhonesChanged(connected=True))
    for phone, seat in SEATS.items():
        tap(table, phone, f"sit {seat}").talk("(silence)")
    return table


def with_names(**settings):
    return with_phones(1, 1, roster=seated("Anna Ben Cleo Dev Eve"), **settings)


def tap(table, phone, *names, text=""):
    for name in names:
        table.happen(Tapped(phone, table.host.phones.moment, name, text))
    return table


def offered(host, phone):
    return buttons.offered(host, phones.identify(host, phone))


def owner(table, phone):
    player = table.host.roster.player(phones.identify(table.host, phone).seat)
    return player and player.name


def hat(table):
    return sorted((added.word.text, added.author) for added in table.host.table.hat)


def sent(table):
    return [effect for effect in table.effects if isinstance(effect, Show)]


def test_only_the_artist_has_the_word_and_the_room_hears_of_every_look():
    table = with_phones(1, 1)
    for phone in (DRAGON, GUESSING_PENGUIN, "unseated"):
        assert tap(table, phone, "show").effects == []
    assert sent(tap(table, PENGUIN, "show"))[0].words == table.host.card.secrets
    table.talk("Shown on Player 1's phone.\n! (softly)")
    tap(table, "borrowed", "take 0", "show").talk("another phone in Player 1's name")
    tap(table, PENGUIN, "take 0")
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


def test_the_address_is_read_out_digit_by_digit_and_repeated_with_a_fresh_code():
    table = with_phones(1, 1).talk("> game master, phone")
    assert IssueCode() in table.effects
    table.happen(CodeIssued("192.168.0.17", 8100, "0420")).talk("""
        1 9 2, dot, 1 6 8, dot, 0, dot, 1 7, colon, 8 1 0 0.
        0, 4, 2, 0
        /wait 130
        > game master, repeat
        ! 0, 4, 2, 0
    """)
    assert IssueCode() in table.effects
    assert IssueCode() not in table.talk("> game master status\n> game master repeat").effects


def test_another_address_is_offered_if_there_is_one():
    table = with_phones(1, 1).talk("> game master, that address does not work")
    assert IssueCode(next_address=True) in table.effects
    table.happen(CodeIssued("10.0.0.2", 8100, "0420", no_other=True))
    table.talk("no other address\nwhisper the secrets\n1 0, dot")


def test_a_phone_stays_with_its_player_and_never_passes_to_a_newcomer():
    table = with_names().talk("> game master Ben has to leave\n> game master Zoe is joining us")
    assert owner(table, DRAGON) is None
    assert owner(table.talk("> game master undo\n> game master undo"), DRAGON) == "Ben"
    table.talk("> game master rename Ben to Benny\n> game master swap Benny and Cleo")
    assert owner(table.talk("> game master play again\n> yes"), DRAGON) == "Benny"

    table.talk("> game master Kit is joining us")
    assert owner(tap(table, "kit's", f"sit {table.host.table.called('Kit')[0].id}"), "kit's")
    assert owner(table.talk("> game master undo\n> game master Lee is joining us"), "kit's") is None


def test_a_taken_name_is_not_taken_unawares_and_the_table_is_told():
    table = with_names()
    assert tap(table, "new", "sit 0").effects == []
    tap(table, "new", "take 0").talk("Another phone is now Anna's, in place of the one")
    assert (owner(table, "new"), owner(table, PENGUIN)) == ("Anna", None)
    tap(table, DRAGON, "sit 3").talk("Ben's phone is now Dev's.")
    tap(table, DRAGON, f"sit {SHARED}").talk("Dev's phone is now shared.")


def test_a_resumed_game_has_its_phones_even_where_ids_are_given_out_again():
    first = with_names()
    tap(first, "eve's", "sit 4").talk("> game master Eve has to leave")
    saved = Unfinished(first.host.game, DECK, phones=first.host.phones.seats)
    first.host = replace(first.host, table=Table())  # as if the settings' file were lost
    table = next_evening(first, unfinished=saved, resume=True).talk("! No phone is connected")
    table.talk("> game master Zoe is joining us")
    assert table.host.roster.player(4).name == "Zoe"
    assert (owner(table, PENGUIN), owner(table, "eve's")) == ("Anna", None)


def test_guests_put_words_in_the_hat_in_silence_and_remove_only_their_own():
    table = with_names()
    for phone in (PENGUIN, DRAGON):
        tap(table, phone, "add", text="trampoline").talk("(silence)")
        assert Reply("It is in the hat.") in table.effects
    assert "may not hear" in tap(table, DRAGON, "add", text="zxqflorp").effects[-1].text
    tap(table, PENGUIN, "remove", text="zxqflorp")
    tap(table, PENGUIN, "remove", text="trampoline").talk("(silence)")
    assert hat(table) == [("trampoline", 1), ("zxqflorp", 1)]
    for phone in (PASSED_AROUND, "unseated"):
        assert tap(table, phone, "add", text="kite").effects == []


@pytest.mark.parametrize("text", ["", "  ", "!!!", "long " * 100])
def test_a_word_that_cannot_be_played_is_refused_on_the_phone_alone(text):
    table = tap(with_names(), PENGUIN, "add", text=text)
    (reply,) = table.effects
    assert reply.refused
    assert hat(table) == []


def test_undo_passes_over_what_guests_typed_meanwhile():
    table = with_names().talk("> game master Eve has to leave")
    tap(table, DRAGON, "add", text="trampoline")
    assert table.talk("> game master undo\nEve\n! hat").host.table.called("Eve")
    assert hat(table) == hat(table.talk("> game master redo\n! hat")) == [("trampoline", 1)]


def test_two_who_tap_for_a_hint_at_once_get_one_and_the_button_names_its_price():
    table = tap(with_phones(5, 1, hints=Hints.COST), PENGUIN, "show", "ready")
    assert offered(table.host, PENGUIN)["hint 0"].label == "Hint, for a square"
    tap(table, PENGUIN, "hint 0").talk("That costs a square")
    assert tap(table, GUESSING_PENGUIN, "hint 0").effects == []
    assert [*offered(tap(table, PENGUIN, "hint 1", "hint 2").host, PENGUIN)] == [
        "got it",
        "pause",
        "show",
    ]


def test_an_artist_who_cannot_see_chooses_to_describe():
    table = with_names().talk("> game master Anna is blind")
    assert tap(table, PENGUIN, "describe").talk("You describe it").host.card.describing
    assert not tap(table, PENGUIN, "draw").host.card.describing
