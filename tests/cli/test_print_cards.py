import os
import subprocess

import pytest
from pypdf import PdfReader

from testbed.typed_host import VOICE_HOST, play, stored
from tests.cli.test_deck import own, run
from voice_host.deck.builtin import builtin_deck
from voice_host.deck.piles import Printouts, printed_pile, whole_pile
from voice_host.deck.themes import themed
from voice_host.dialogue.settings import Memory
from voice_host.errors import HostError
from voice_host.importing.choice import chosen_deck
from voice_host.storage.home import Home
from voice_host.storage.printed import known_printouts
from voice_host.storage.stored import StoredFile

__all__ = ["own"]


def test_print_writes_the_cards_and_remembers_the_deck(own, tmp_path):
    out = tmp_path / "cards.pdf"
    result = run("print", "--out", out, "--deck", own, "--mix", "--easy", "--paper", "Letter")
    deck = chosen_deck(own, True, True, print)
    assert f"Wrote {len(deck.printed_cards)} cards of deck {deck.code}" in result.stdout
    assert "Left out 1 row" in result.stderr
    assert any("R2-D2" in page.extract_text() for page in PdfReader(out).pages)
    assert known_printouts(print).dated == (whole_pile(deck).printout,)


def test_print_names_the_words_that_the_font_lacks(own, tmp_path):
    own.write_text("寿司", encoding="utf-8")
    result = run("print", "--out", tmp_path / "cards.pdf", "--deck", own)
    assert result.stderr == 'The font cannot show "寿司", so it is printed as "ShouSi".\n'


@pytest.mark.parametrize(
    ("out", "cause"), [("own.csv", "ends in .pdf"), ("nowhere/cards.pdf", "cannot be written")]
)
def test_a_failed_print_changes_nothing(own, tmp_path, out, cause):
    before = own.read_bytes()
    with pytest.raises(HostError, match=cause):
        run("print", "--out", tmp_path / out, "--deck", own)
    assert own.read_bytes() == before
    assert known_printouts(print) == Printouts()


def test_a_selection_leaves_out_what_was_played_while_the_host_still_runs(home, tmp_path):
    out = tmp_path / "cards.pdf"
    run("print", "--out", out)
    play("--players", "4", "--no-challenge-die", "--secrets", "cards", lines=["tell me"])
    played = set(stored(home, "memory")["shown"])
    with Home(home):
        said = run("print", "--out", out, "--cards", 12).stdout
    pile = printed_pile(builtin_deck(), False, known_printouts(print))
    assert f"Wrote 12 cards of deck {pile.code} on 2 pages" in said
    assert pile.cards == builtin_deck().printed_cards[1:13]
    assert played == {word.key for word in builtin_deck().printed_cards[0].values()}
    on_paper = "".join(page.extract_text() for page in PdfReader(out).pages).split("Card ")[1:]
    for text, card in zip(on_paper, pile.cards, strict=True):
        assert f"Deck {pile.code}" in text
        assert all(word.text in " ".join(text.split()) for word in card.values())


def test_print_says_when_the_words_fill_fewer_cards(own, tmp_path):
    result = run("print", "--out", tmp_path / "cards.pdf", "--deck", own, "--cards", 40)
    assert "The words fill only 1 card." in result.stderr


def test_print_mentions_a_remembered_wish_for_easy_words(tmp_path):
    command = ("print", "--out", tmp_path / "cards.pdf", "--cards", 1)
    assert run(*command).stderr == ""
    play("--easy")
    assert "add --easy" in run(*command).stderr
    assert "add --easy" not in run(*command, "--easy").stderr


@pytest.mark.parametrize("count", [(), ("--cards", 9)])
def test_easy_cards_of_a_mixed_deck_are_found_among_all_its_words(own, tmp_path, count):
    own.write_text("word,category\nabacus,O\nquokka,P\n")  # the first is a hard built-in word
    said = run("print", "--out", tmp_path / "c.pdf", "--deck", own, "--mix", "--easy", *count)
    pile = printed_pile(chosen_deck(own, True, False, print), False, known_printouts(print))
    assert f"deck {pile.code}" in said.stdout


def test_a_theme_is_printed_alone_or_mixed_and_no_line_claims_a_false_category(own, tmp_path):
    out, body = tmp_path / "cards.pdf", themed(builtin_deck(), ["the body"])
    assert f"deck {body.code}" in run("print", "--out", out, "--theme", "Body").stdout
    assert printed_pile(body, False, known_printouts(print)) == whole_pile(body)
    text = PdfReader(out).pages[0].extract_text()
    assert [text.count(label) for label in ("Line 1", "Animal", "Action")] == [10, 0, 10]
    for flags, deck in (
        (["--mix"], builtin_deck()),
        (["--deck", own], chosen_deck(own, False, False, print)),
    ):
        said = run("print", "--out", out, "--theme", "xmas", "--cards", 2, "--easy", *flags).stdout
        pile = printed_pile(themed(deck, ["Christmas"], mix=True), False, known_printouts(print))
        assert f"deck {pile.code}" in said


@pytest.fixture
def begun(home, tmp_path):
    """A pile that is being played with."""
    run("print", "--out", tmp_path / "first.pdf", "--cards", 5)
    (printout,) = known_printouts(print).dated
    StoredFile(home / "memory.json", Memory).write(Memory(cards_used={printout.code: 2}))
    return printout


@pytest.mark.parametrize("flags", [("--cards", 5), ("--cards", 9, "--easy"), ()])
def test_a_pile_in_use_is_replaced_only_on_request(begun, tmp_path, flags):
    again = ("print", "--out", tmp_path / "second.pdf", *flags)
    with pytest.raises(HostError, match="add --replace"):
        run(*again)
    assert known_printouts(print).dated == (begun,)
    assert not (tmp_path / "second.pdf").exists()
    assert (
        f"replace deck {begun.code} (5 cards, 2 of them played)" in run(*again, "--replace").stderr
    )
    assert known_printouts(print).dated[-1] != begun


@pytest.mark.parametrize(("answer", "replaced"), [("y", True), ("", False)])
def test_at_a_terminal_the_command_asks(begun, tmp_path, answer, replaced):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "w") as keys, os.fdopen(terminal) as stdin:
        print(answer, file=keys, flush=True)
        again = [VOICE_HOST, "deck", "print", "--out", tmp_path / "second.pdf", "--cards", "5"]
        result = subprocess.run(again, stdin=stdin, capture_output=True, text=True)
    assert "Replace that pile?" in result.stderr
    assert (known_printouts(print).dated != (begun,)) == replaced == (result.returncode == 0)


def test_a_script_is_told_when_it_replaces_a_pile_that_it_can_get_back(tmp_path):
    five = ("print", "--out", tmp_path / "cards.pdf", "--cards", 5)
    run(*five)
    first = known_printouts(print)
    assert run(*five, "--large").stderr == ""
    assert f"replace deck {first.dated[0].code} (5 cards)" in run(*five[:-1], 6).stderr
    run(*five)
    assert known_printouts(print) == first
