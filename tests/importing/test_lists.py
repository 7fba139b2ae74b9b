import csv
import io
import random
import unicodedata
from pathlib import Path

import pytest

from voice_host.deck.builtin import builtin_deck
from voice_host.deck.word import Word
from voice_host.errors import HostError
from voice_host.importing.choice import chosen_deck
from voice_host.importing.word_list.reading import MAX_WORDS, read_list
from voice_host.rules.category import Category

THREE = ["kite", "tractor", "snowman"]
SAVED = ["commas.txt", "notepad.txt", "numbered.txt", "spreadsheet.csv", "unicode-text.txt"]
AS_TYPED = [
    "AC/DC", "Mr. Bean", "color-blind", "piñata", "R2-D2", "7 dwarfs", "1984", "3.14", "T. rex",
    "J. K. Rowling", "20,000 Leagues", "rock 'n' roll", "C++", "*NSYNC*", "-40 degrees", "#hashtag",
    'the "big" apple', "10:30", "Star Wars: A New Hope", "360°", "猫", "word", "object", "[[x]]",
    "2001: A Space Odyssey",
]  # fmt: skip


def texts(found):
    return [word.text for word in found.words]


@pytest.mark.parametrize("name", SAVED)
def test_lists_as_people_save_them(name):
    found = read_list(Path(__file__).parent / "lists" / name)
    assert [word.key for word in found.words] == THREE
    assert found.problems == []


@pytest.mark.parametrize(
    "content",
    [
        "kite\rtractor\rsnowman",
        "kite; tractor; snowman;",
        "kite\ttractor\tsnowman",
        "kite, tractor,\nsnowman",
        "kite, tractor, and snowman",
        "- kite\n* tractor\n• snowman",
        "\uf0b7\tkite\n•\ttractor\n-snowman",
        "- [ ] kite\n- [x] tractor\n☐ snowman",
        "(1) kite\n2 - tractor\n3.snowman",
        "1 kite\n2 tractor\n3 snowman",
        "1,kite\n2;tractor\n3\tsnowman",
        "1.\tkite\n2.\ttractor\n3.\tsnowman",
        "1. kite, 2. tractor, 3. snowman",
        "a) kite\nb) tractor\nc) snowman",
        '"kite", "tractor","snowman"',
        '["kite", "tractor", "snowman"]',
        '[\n  "kite",\n  "tractor",\n  "snowman"\n]',
        "“kite”\n\u2018tractor\u2019\n'snowman'",
        '1. **kite**\n2. "tractor"\n3. "snowman',
        "\xa0kite\u200b \n\n \n\ufefftractor\nsnowman\x1a",
        "🪁 kite\ntractor 🚜\n⛄ snowman",
        "kite\n\ntractor\n\nsnowman",
        "Words for Saturday\n\nkite\ntractor\nsnowman",
        "Party words\n===========\nkite\ntractor\nsnowman",
        "Saturday\n1. kite\n2. tractor\n3. snowman",
        "# Saturday\nkite\nFor the children:\ntractor\nsnowman",
        "```\nkite\ntractor\nsnowman\n```",
        "WORD\nkite\ntractor\nsnowman",
        "Saturday night\nWords\nkite\ntractor\nsnowman",
        "id,word\n1,kite\n2,tractor\n3,snowman",
        "notes,word\nred,kite\n,tractor\ncold,snowman",
        "word,notes\nkite,red\ntractor\nsnowman",
    ],
)
def test_lists_without_categories_read_alike(read, content):
    found = read(content)
    assert [(word.text, word.category) for word in found.words] == [(text, None) for text in THREE]
    assert [problem.line for problem in found.problems] in ([], [1])  # a title


@pytest.mark.parametrize(
    "content",
    [
        "word,category\nkite,object\ntractor,object\nsnowman,person/place/animal",
        "Category\tWord\nO\tkite\nObjects\ttractor\nP\tsnowman",
        'sep=;\n"Word";"Category"\n"kite";"Thing"\n;\ntractor ; OBJECT ;\nsnowman;Person',
        "Saturday,,\nby,Ann,\n,,\n,Name,Category\n,kite,o\n,tractor,o\n,snowman,ppa",
        "name,word,category\nAnn,kite,o\nAnn,tractor,o\nname,word,category\nBo,snowman,p",
        "| word | category |\n|---|:--|\n| kite | O |\n| tractor | O |\n| snowman | P |",
        'word,category\nkite,\uff2f\ntractor,o\nsnowman,"Person, Place, Animal"',
        "kite, object\ntractor, object\nsnowman, animal",
        "object;kite\nobject;tractor\nanimal;snowman",
        "1,kite,O\n2,tractor,O\n3,snowman,P",
        "Saturday night,\n,\nkite,O\ntractor,O\nsnowman,P",
        "sep=,\nkite,O\ntractor,O\nsnowman,P",
        "# Exported: today\n# By: Ann\nkite,O\ntractor,O\nsnowman,P",
        "Objects:\n- kite\n- tractor\n\n## Person/Place/Animal\n- snowman",
        "Object: kite, tractor\nPeople: snowman",
        "Card,Object,Action,Person/Place/Animal\n1,kite,,\n2,tractor,,snowman",
    ],
)
def test_lists_with_categories_read_alike(read, content):
    found = read(content)
    assert [(word.text, word.category) for word in found.words] == [
        ("kite", Category.OBJECT),
        ("tractor", Category.OBJECT),
        ("snowman", Category.PERSON_PLACE_ANIMAL),
    ]
    assert [problem.line for problem in found.problems] in ([], [1])  # a title


@pytest.mark.parametrize("separator", ["\n", ", ", ";"])
def test_words_as_people_type_them_are_kept(read, separator):
    expected = [text.strip("*") for text in AS_TYPED]
    assert texts(read(separator.join(AS_TYPED))) == expected


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("ice cream\n\nkite\ndog", ["ice cream", "kite", "dog"]),
        ("deck chair\n\nkite\ndog", ["deck chair", "kite", "dog"]),
        ("magic words\n\nkite\n\ndog", ["magic words", "kite", "dog"]),
        ("kite\nword\ndog", ["kite", "word", "dog"]),
        ("secret, clue\nkite, dog", ["secret", "clue", "kite", "dog"]),
        ("kite, animal, dog", ["kite", "animal", "dog"]),
        ("kite, word, dog", ["kite", "word", "dog"]),
        ('"Paris, France", kite', ["Paris, France", "kite"]),
        ("kite,O\nfish &amp;,O\ndog,P", ["kite", "fish &amp;", "dog"]),
        ("kite", ["kite"]),
    ],
)
def test_a_word_is_not_taken_for_a_title_or_a_header(read, content, words):
    assert texts(read(content)) == words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_survive_every_encoding(read, encoding):
    assert texts(read("piñata\r\ncrème brûlée".encode(encoding))) == ["piñata", "crème brûlée"]


def test_a_list_from_an_old_mac(read):
    assert texts(read("piñata\rcrème brûlée".encode("mac-roman"))) == ["piñata", "crème brûlée"]


@pytest.mark.parametrize("odd", ["垛煌函沉垛煌函沉", "кошка", "I 🦄 you", "piñata\x1b[0m\x07"])
def test_a_short_list_in_utf_8_is_not_taken_for_cp1252(read, odd):
    assert texts(read(f"kite\n{odd}\ndog"))[1] == odd.removesuffix("\x1b[0m\x07")


def test_repeats_are_one_word(read):
    found = read("Piñata\nPIÑATA\npin\u0303ata\nit's\nit\u2019s\nice  cream\nIce Cream")
    assert texts(found) == ["Piñata", "it's", "ice cream"]
    assert found.notes == []


def test_every_column(read):
    header = "Hint,Also Accept,ALL-PLAY?,Category (optional),Word\n"
    found = read(header + '"yellow,\nand small","peek at you; AC/DC",x,P,Pikachu')
    answers = ("peek at you", "AC/DC")
    assert found.words == (
        Word(
            "Pikachu",
            Category.PERSON_PLACE_ANIMAL,
            True,
            hint="yellow, and small",
            also_accept=answers,
        ),
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("x" * 81, "longer than 80"),
        ("x" * 200_000, "longer than 80"),
        ('"' + "x" * 200_000 + '"', "longer than 80"),
        ("!!!", "no letters"),
        ("🦄", "no letters"),
        ("#NAME?", "spreadsheet's error"),
        (",action", "word is missing"),
    ],
    ids=lambda value: ascii(value[:10]),
)
def test_a_bad_word_is_named_by_its_line_and_spoils_no_other(read, row, cause):
    found = read(f"word,category\nkite\n\n{row}\ntractor\nsnowman")
    assert texts(found) == THREE
    [problem] = found.problems
    assert problem.line == 4
    assert cause in problem.cause
    assert len(problem.cause) < 200


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("tractor,Farm", '"Farm" is not a category'),
        ("tractor,O,maybe", '"maybe" is taken as no'),
        ("tractor,O,,," + "x" * 201, "hint is ignored"),
        ("tractor,O,," + "x" * 81, "answers are ignored"),
        ("tractor,O,,,big, red", '"red" is beyond the last column'),
        ("tractor,O\nKITE,action", "is a repeat"),
    ],
)
def test_a_bad_cell_gets_a_note_and_the_word_stays(read, row, cause):
    found = read(f"word,category,all play,also accept,hint\nkite\n{row}\nsnowman")
    assert texts(found) == THREE
    [note] = found.notes
    assert cause in note.cause


def test_an_open_quote_does_not_swallow_the_next_rows(read):
    assert texts(read('word,hint\n"kite,red\ntractor,"big, red"\nsnowman,')) == THREE


def test_terminal_escapes_are_removed_whole(read):
    found = read("word;hint\n\x1b[1;31mzork\x1b[0m\x07;\x1b]0;title\x07a \u202ega\x00me")
    assert found.words == (Word("zork", hint="a game"),)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
        (b"word,category\n", "no words"),
        (b"???", 'Line 1: "\\?\\?\\?" has no letters'),
        (b"PK\x03\x04 a workbook", "is damaged.* save it as"),
        (b"{\\rtf1\\ansi kite}", "not plain text"),
        (b'{"words": ["kite"]}', "is JSON"),
        (b"\xff\xfek\x00i", "not plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        ("kite\ndog".encode("utf-16-le"), "not plain text"),
        (random.Random(1).randbytes(5000), "not plain text"),
        (b"kite\n" * 2_100_000, "limit of 10 MB"),
        (b"kite\n" * 300_000, "limit of 100,000 words"),
    ],
    ids=lambda value: ascii(value[:10]),
)
def test_a_file_that_cannot_be_used(read, content, cause):
    with pytest.raises(HostError, match=cause):
        read(content)


def test_a_missing_file_or_a_folder(tmp_path):
    for path in (tmp_path, tmp_path / "no\x1b[2Jwhere"):
        with pytest.raises(HostError, match="cannot be read") as refusal:
            read_list(path)
        assert str(refusal.value).isprintable()


def test_the_limits_are_exact(read):
    most = "\n".join(f"w{number}" for number in range(MAX_WORDS - 1)) + "\n" + "x" * 80
    assert len(read(most).words) == MAX_WORDS
    with pytest.raises(HostError, match="limit of 100,000 words"):
        read(most + "\nmore")


def test_whatever_a_spreadsheet_writes_is_read_back(read):
    chance = random.Random(2)
    for _ in range(200):
        words = chance.sample([*AS_TYPED[:13], "a, b", "c; d", "e|f"], chance.randint(1, 6))
        table = [(word, chance.choice(list(Category)), chance.random() < 0.5) for word in words]
        order = chance.sample(range(3), 3)
        saved = io.StringIO()
        quoting = chance.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        writer = csv.writer(saved, delimiter=chance.choice(",;\t"), quoting=quoting)
        for row in [("Word", "Category", "All Play"), *((w, c.value, m) for w, c, m in table)]:
            writer.writerow(row[at] for at in order)
        found = read(saved.getvalue().encode(chance.choice(["utf-8", "utf-16", "cp1252"])))
        assert [(word.text, word.category, word.all_play) for word in found.words] == table


def test_any_text_gives_clean_words_or_a_clean_sentence(read):
    chance = random.Random(3)
    pieces = [
        *"\n\n\n,,;\t|\"'“”*-#:[] \x1b\x07\x00\x9b\u202eñ1",
        "word",
        "hint",
        "object",
        "\x1b[1m",
    ]
    for _ in range(1500):
        try:
            found = read("".join(chance.choices(pieces, k=chance.randint(1, 40))))
        except HostError as error:
            shown = [str(error)]
        else:
            assert len({word.key for word in found.words}) == len(found.words) > 0
            assert all(0 < len(text) <= 80 and text == text.strip() for text in texts(found))
            shown = [text for w in found.words for text in (w.text, w.hint, *w.also_accept)]
            shown += map(str, found.problems + found.notes)
        assert not {"Cc", "Cf"} & set(map(unicodedata.category, "".join(shown)))


def test_a_builtin_word_lends_its_names_and_hint(read):
    twin = next(word for word in builtin_deck().words if word.hint and word.synonyms)
    [word] = read(twin.text.upper()).words
    assert (word.text, word.category) == (twin.text.upper(), None)
    assert (word.hint, word.synonyms) == (twin.hint, twin.synonyms)
    [word] = read(f"word,hint\n{twin.text},my own").words
    assert (word.hint, word.synonyms) == ("my own", twin.synonyms)


def test_in_a_mix_the_users_entry_wins(tmp_path):
    first, *others = builtin_deck().words
    (path := tmp_path / "own.csv").write_text(f"word,hint\n{first.text.upper()},mine")
    [own] = set(chosen_deck(path, True, False, print).words) - set(others)
    assert (own.text, own.hint) == (first.text.upper(), "mine")


def test_easy_narrows_only_the_builtin_words(tmp_path):
    (path := tmp_path / "own.txt").write_text("zork")
    easy = {word for word in builtin_deck().words if word.easy}
    assert set(chosen_deck(None, False, True, print).words) == easy
    assert set(chosen_deck(path, True, True, print).words) == {*easy, Word("zork", easy=True)}
    assert chosen_deck(path, False, True, print).words == (Word("zork", easy=True),)
    with pytest.raises(HostError, match="add --deck"):
        chosen_deck(None, True, False, print)


def test_choosing_a_deck_reports_briefly_and_names_no_secret(tmp_path):
    (path := tmp_path / "own.csv").write_text("word,category\nzork,games\n" + "???\n" * 50)
    lines = []
    chosen_deck(path, False, False, lines.append)
    assert lines == [f"Left out 50 rows of {path}; for details run: voice-host deck check {path}"]
