import pytest

from tests.conversation import game, heard, launch, next_evening, seated
from voice_host.dialogue.context import expected
from voice_host.dialogue.events import Say, Whisper

LEARN = "> game master, learn our names"


def named():
    return game(7, 3, roster=seated("Anna Ben Carla David"))


def says(table, sound):
    assert expected(table.host).recording
    return table.happen(heard(table.host, "", sound=sound))


def recorded():
    table = game(7, 3).talk(LEARN)
    for sound in (b"aa", b"bb", b"cc", b"dd"):
        says(table, sound)
    return table


def test_a_table_that_gave_no_names_hears_once_that_it_can():
    second = next_evening(launch().talk("> four\n> the usual\n! names"))
    assert not expected(second.talk("> yes\nlearn our names\ntell me").host).recording
    next_evening(second).talk("> yes\n! names")


def test_typed_names_are_spoken():
    game(7, 3).talk(f"""
        {LEARN}
        Who draws first for the Penguins?
        > I'm Zoë
        Hello, Zoë.
        > Siobhan
        > again
        Siobhan, your name again?
        > my name is Siobhán.
        > skip
        > 李明
        ! keep
        Zoë, come close
        > game master, who is drawing
        Zoë draws for the Penguins.
    """)


def test_a_recording_goes_with_each_line_that_means_its_player():
    table = recorded().talk("Shall I keep these\n> no\nPlayer 1, come close")
    assert [e for e in table.effects if isinstance(e, Say)][-1].recordings["Player 1"] == b"aa"
    assert not expected(table.host).recording


@pytest.mark.parametrize(("answer", "kept"), [("yes", True), ("no", False), ("[enter]", True)])
def test_recordings_are_kept_only_by_leave(answer, kept):
    table = recorded()
    assert not any(recording.kept for recording in table.host.recordings.values())
    table.talk(answer if answer.startswith("[") else f"> {answer}")
    assert [recording.kept for recording in table.host.recordings.values()] == [kept] * 4


def test_a_name_can_be_given_again_and_its_answer_binds_nobody_else():
    table = recorded().talk("> yes\n> game master, change my name\nWhat is your name?")
    says(table, b"ee").talk("keep the recording\n> no")
    recordings = table.host.recordings
    assert (recordings["Player 1"].sound, recordings["Player 1"].kept) == (b"ee", False)
    assert recordings["Player 2"].kept


def test_names_can_be_forgotten():
    table = recorded().talk("> yes\n> game master, forget our names\nforgotten")
    assert table.host.recordings == {}
    table.talk("> game master, who is drawing\nArtist 1 of the Penguins draws.")


def test_a_recording_leaves_with_its_player():
    table = recorded().talk("> yes\n> game master, remove this player")
    assert set(table.host.recordings) == {"Player 2", "Player 3", "Player 4"}


def test_a_newcomer_is_asked_where_the_others_have_names():
    named().talk("> game master, add a player\nwhat is your name?\n> Eve\nHello, Eve.\ntell me")
    game(7, 3).talk("> game master, add a player\n! name")


def test_a_typed_game_may_play_on_without_the_newcomers_name():
    table = named().talk("> game master, add a player\n> tell me")
    assert any(isinstance(effect, Whisper) for effect in table.effects)
    table.talk("> ready\n> {word}\n(chime)")


def test_a_name_that_is_too_long_is_refused():
    game(7, 3).talk(f"{LEARN}\n> {'na' * 30}\n40 letters at most\n> Nana\nHello, Nana.")


def test_a_team_takes_its_name_with_its_square_its_luck_and_its_history():
    usual = game(20, 3).win_card("penguins").win_card()
    table = (
        game(20, 3)
        .win_card("penguins")
        .talk("""
        > game master, call us the sharks
        The Penguins are now the Sharks.
        > game master, call us the night owls
        The Dragons are now the Night Owls.
    """)
    )
    assert list(table.win_card().squares.values()) == list(usual.squares.values())
    table.talk("> game master undo\nSharks go back to square 26.")
    table.talk("> game master undo\nThe Night Owls are now the Dragons.")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("wagons", 'too like "Dragons"'),
        ("red dragons", 'too like "Dragons"'),
        ("paws", 'too like "pause"'),
        ("ties", "too like"),
        ("game changers", "are now"),
        ("masters", 'too like "game master"'),
        ("xqzzrts", "may not hear"),
    ],
)
def test_a_teams_name_must_be_heard_and_told_apart(name, reason):
    game(7, 3).talk(f"> game master, call us the {name}\n{reason}")


def test_a_dictated_name_is_read_back_first():
    table = game(7, 3).hear("game master call us the sharks", doubtful=True)
    table.talk("Did you say that the team is the sharks?\n> yes\nare now the Sharks")


def test_one_sentence_puts_the_teams_names_back():
    table = game(7, 3).talk("> game master, call us the Sharks\n> game master, reset the settings")
    assert table.squares == {"Penguins": 7, "Dragons": 3}


def test_a_command_can_name_its_player():
    named().talk("""
        > game master, David needs easy words
        David draws easy words.
        > game master, give Ben more time
        Ben gets 30 extra seconds.
        > game master, skip Carla
        I will pass over Carla once
        > game master, remove Zoe
        I know no player called Zoe.
        > game master, Carla has to leave
        Carla leaves the game.
    """)


def test_a_name_that_the_host_cannot_know_is_asked_about():
    table = game(7, 3).talk("> game master, easy words for Lily\nIs Lily drawing this card?")
    table.talk("> yes\nLily draws easy words.")
    assert not table.host.settings.easy_words
