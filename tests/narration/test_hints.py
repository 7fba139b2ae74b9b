import re

import pytest

from voice_host.deck.builtin import builtin_labels, builtin_words
from voice_host.deck.word import Word
from voice_host.judge.precision import PRESETS
from voice_host.judge.verdict import judge
from voice_host.narration.hints import hints
from voice_host.rules.category import Category

WORDS = builtin_words()


def gives_away(hint, word):
    is_inside = len(word.key) > 2 and word.key in hint.casefold()
    return is_inside or any(judge(word, hint, precision).counts for precision in PRESETS.values())


def test_every_built_in_word_has_three_hints_and_none_gives_it_away():
    for key, word in WORDS.items():
        kind, length, start = hints(word)
        assert re.fullmatch(r"It is (an?|some\w+|work|bad) [\w' ]+\.", kind), kind
        assert builtin_labels()[key].kind in kind
        assert "syllable" in length
        assert start.startswith(("It starts", "It begins"))
        openings = {part[:4] for part in word.key.split() if len(part) > 3}
        assert not openings & {part[:4] for part in re.findall(r"\w+", f"{kind} {start}")}, key
        assert not gives_away(f"{kind} {length} {start}", word), word.text
        assert not any(gives_away(hint, word) for hint in (kind, length, start)), word.text


def test_the_hints_for_a_word():
    assert hints(WORDS["polar bear"]) == (
        "It is an animal of cold places.",
        "It is 2 words, with 3 syllables.",
        'It starts with the same sound as "perhaps" and "polite".',
    )
    assert hints(WORDS["family"])[1] == "It is 1 word, with 2 or 3 syllables."


@pytest.mark.parametrize(
    ("text", "like"),
    [
        ("knife", '"never"'),
        ("phone", '"far"'),
        ("giraffe", '"just"'),
        ("chef", '"shall"'),
        ("choir", '"keep"'),
        ("unicorn", '"yellow"'),
        ("hourglass", '"out"'),
        ("underwater", '"upper" and "ugly"'),  # "under" is half of it
        ("The Lion King", '"later"'),
        ("herb", "letter H"),  # speakers differ
        ("Xqzzy", "letter X"),
    ],
)
def test_the_first_sound_is_the_spoken_one(text, like):
    assert like in hints(Word(text))[-1]


def test_own_words_get_only_what_is_known():
    assert hints(Word("Mouse")) == ("It is probably a small animal.", *hints(WORDS["mouse"])[1:])
    assert hints(Word("mouse", Category.OBJECT)) == hints(WORDS["mouse"])[1:]
    assert hints(Word("Turkey", hint="the country")) == hints(WORDS["turkey"])[1:]
    assert hints(Word("Snorlax")) == ("It is 1 word.", "It starts with the letter S.")
    assert hints(Word("007")) == hints(Word("寿司")) == ("It is 1 word.",)
    assert hints(Word("?!")) == ()


def test_no_hint_gives_away_an_own_word_that_hints_are_made_of():
    said = {
        part for key in list(WORDS)[::40] for hint in hints(WORDS[key]) for part in hint.split()
    }
    for text in sorted({part.strip('".,') for part in said} | {"one", "bee", "X", "same sound"}):
        for word in (Word(text), Word("knife", also_accept=(text,))):
            assert not any(gives_away(hint, word) for hint in hints(word)), text


def test_no_hint_gives_away_the_other_picture():
    assert "kitchen" in hints(WORDS["kettle"])[0]
    assert hints(WORDS["kettle"], [WORDS["kitchen"]]) == hints(WORDS["kettle"])[1:]
