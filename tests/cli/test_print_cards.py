import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from testbed.typed_host import play, stored
from voice_host.cli.deck import command
from voice_host.deck.builtin import builtin_deck
from voice_host.deck.piles import Printouts, printed_pile, whole_pile
from voice_host.errors import HostError
from voice_host.importing.choice import chosen_deck
from voice_host.storage.home import Home
from voice_host.storage.printed import known_printouts


@pytest.fixture
def own(tmp_path):
    path = tmp_path / "own.csv"
    rows = "word,category,all play\nR2-D2,P,yes\npiñata,O\n???\nXqzzyqk\n"
    path.write_text(rows, encoding="utf-8")
    return path


def run(*arguments):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0
    return result


def test_print_writes_the_cards_and_remembers_the_deck(own, tmp_path):
    out = tmp_path / "cards.pdf"
    result = run("print", "--out", out, "--deck", own, "--mix", "--easy", "--paper", "Letter")
    deck = chosen_deck(own, True, True, print)
    assert f"Wrote {len(deck.printed_cards)} cards of deck {deck.code}" in result.stdout
    assert "line 4" in result.stderr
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
    assert run(*command, "--easy").stderr == ""


@pytest.mark.parametrize("count", [(), ("--cards", 9)])
def test_easy_cards_of_a_mixed_deck_are_found_among_all_its_words(own, tmp_path, count):
    own.write_text("word,category\nabacus,O\nquokka,P\n")  # the first is a hard built-in word
    said = run("print", "--out", tmp_path / "c.pdf", "--deck", own, "--mix", "--easy", *count)
    pile = printed_pile(chosen_deck(own, True, False, print), False, known_printouts(print))
    assert f"deck {pile.code}" in said.stdout
