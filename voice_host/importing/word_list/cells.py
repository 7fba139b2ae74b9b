"""Makes a word from its cells and the headings above it."""

import re
from functools import lru_cache

from voice_host.deck.word import Word
from voice_host.importing import labels
from voice_host.importing.labels import Label, heading_label, is_a, label_of
from voice_host.importing.own_word import MAX_CHARACTERS, usable_text, with_builtin_details
from voice_host.importing.text import bare, harmless, letters, quoted
from voice_host.importing.word_list.rows import Cells, is_title_case

MAX_HINT_CHARACTERS = 200  # it is spoken while the table waits
MAX_ALSO_ACCEPTED = 20

# What is left in a word when a layout was not understood.
CODE = re.compile(r"[<{}|\\]|\w{3}[#=*&@$%+^~:;]\w")
_LEFT_OVER = re.compile(rf"{CODE.pattern}|[\[\]]|[-(=/*]$|\([^)]*$|^[^(]*\)|^\(|, | - | #")

_NO_CELLS = Cells("")[1:]
_HAS_LETTERS = re.compile(r"[^\W_]")
_BETWEEN_ANSWERS = re.compile(r"[,;|\n]| / ")  # a slash must stand apart, for the sake of AC/DC


class Outline:
    """The headings in force. A new one ends the last, but those with no words between nest."""

    def __init__(self, title: str) -> None:
        self._outer, self._label = Label(), label_of(title) or Label()
        self._has_words = self._is_advice = False

    def add(self, heading: str) -> None:
        label = heading_label(heading)
        if not self._has_words:
            self._outer = self._label
        elif not label.level:  # only a level may stand within the category before it
            self._outer = Label(level=self._outer.level)
        self._label, self._has_words = label.within(self._outer), False
        self._is_advice = is_a("no words", heading.strip("#*: "))

    def labelled(self, cells: Cells) -> Cells:
        self._has_words = True
        is_labelled = self._label.category or self._label.level
        return cells._replace(label=cells.label.within(self._label)) if is_labelled else cells

    def is_advice(self, text: str) -> bool:
        """Whether it is a phrase under a heading such as "Rules"."""
        return self._is_advice and " " in text and not (is_title_case(text) or '"' in text)


def word_from(cells: Cells) -> tuple[Word, str | None, list[str]]:
    """The word, its level, and what was wrong with its other cells, which never costs the word."""
    text, doubts = usable_text(cells.word), []
    if not text.isalpha() and _LEFT_OVER.search(text) and '"' not in cells.word:
        doubts.append(f"{quoted(text)} is taken whole; mend it if it is not one word to draw.")
    if cells[1:] == _NO_CELLS:
        return with_builtin_details(Word(text)), None, doubts
    label, is_all_play, about_labels = _labels(cells.category, cells.level, cells.all_play)
    label = label.within(cells.label)
    doubts += about_labels
    told = harmless(cells.hint[:1000]), cells.meaning and harmless(cells.meaning[:1000])
    if max(map(len, told)) > MAX_HINT_CHARACTERS:
        doubts.append(f"the meaning or hint is ignored; keep to {MAX_HINT_CHARACTERS} characters.")
    hint, meaning = [it if len(it) <= MAX_HINT_CHARACTERS else "" for it in told]
    parts = [bare(part.strip()) for part in _BETWEEN_ANSWERS.split(cells.also_accept[:5000])]
    answers = dict.fromkeys(filter(_HAS_LETTERS.search, parts))
    kept = [answer for answer in answers if len(answer) <= MAX_CHARACTERS][:MAX_ALSO_ACCEPTED]
    if len(kept) < len(answers):
        limit = f"{MAX_ALSO_ACCEPTED}, of {MAX_CHARACTERS} characters each"
        doubts.append(f"some answers are ignored; accept at most {limit}.")
    word = Word(
        text, label.category, is_all_play, hint=hint, meaning=meaning, also_accept=tuple(kept)
    )
    return with_builtin_details(word), label.level, doubts


@lru_cache(maxsize=256)
def _labels(category: str, level: str, all_play: str) -> tuple[Label, bool, tuple[str, ...]]:
    label, doubts = label_of(category) or Label(labels.named_category(category)), []
    if not (label.category or label.level) and letters(category) not in ("", "any", "none"):
        doubts.append(f"{quoted(category)} is not a category; write {labels.CHOICES}.")
    named = "easy" if is_a("yes", level.strip()) else labels.named_level(level)
    mark = harmless(all_play[:1000])
    if not (is_a("yes", mark) or is_a("no", mark)):
        doubts.append(f"{quoted(mark)} is taken as no for all play; write yes or no.")
    return Label(label.category, named or label.level), is_a("yes", mark), tuple(doubts)
