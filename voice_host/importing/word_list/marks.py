"""Rewrites a file's own marks: a tab now separates words, and an arrow comes before a note."""

import re

from voice_host.importing.labels import is_a, label_of
from voice_host.importing.text import Line, is_plain
from voice_host.importing.word_list.rows import MARKED_HEADING, SAMPLE

# A mark that could be part of a word counts only if it is on such a share of the lines.
ANY, SOME, MOST = 0.0, 0.2, 0.51
Mark = tuple[str, str, float]  # a pattern, what it becomes, and the share that it needs

_STAMP = r"\W?\[?[\d/., -]{0,20}\d:\d\d[\d/.,: apmAPM\u202f]{0,20}(?:\]|-) "
_MESSAGE = re.compile(rf"(?:{_STAMP}[^:]{{1,40}}: |<\w{{1,30}}> )(.*?)(?: \W?<[\w ]+>)?$")
_SENDER = r"\w[\w .'-]{0,40}(?:, | [-\u2013—] | \[|  )[\w/, ]{0,20}\d:\d\d\W?[AP]?M?\]?$"
_COUNT = r"(?:^|(?<=\t)) ?(\d{1,6}) +(?=\w)"
_IN_ANY_FILE: tuple[Mark, ...] = (
    (rf"^(?={_STAMP}|{_SENDER})", "# ", ANY),  # what a chat adds by itself
    (r"^(\s*)(?:[A-Za-z]\.|o)[ \t]+", r"\1- ", MOST),  # a. kite, but T. rex
    (r"^(\s*)[IVX]{1,4}\.[ \t]+(?![^.]*\.)", r"\g<1>1. ", SOME),  # IV. kite
    (r"   (?:(?<=\w...)|(?<=\D[.)!?]...)) *+(?=\w)", "\t", ANY),  # columns that spaces line up
    (
        r"(?<=\w)(?:(?:[#=~^*\\]|::| [#+]|@(?=\w+$))(?=\w)|(?<=\D)[:_/](?=\w$))",
        " → ",
        MOST,
    ),  # kite#easy
    (r"^\[?([A-Za-z])[\]:] ?([^,]+)$", r"\2 → \1", MOST),  # [E] kite
    (r"<(?:/|(?=.{0,200}</))(?:[biu]|em|strong|div|span)>|&nbsp;", "", ANY),  # a card's formatting
)
WITHOUT_COLUMNS: tuple[Mark, ...] = (
    (r"^[,;]+|(?<![ \t,;])[ \t,;]++$", "", ANY),  # empty cells
    (r'^"?\d+"?(?:\t|[,;](?=[^,;\d][^,;]*$))', "", ANY),  # 1,kite
    (r"""^(?:[\w ]+= *)?\[(?=\s*["']|$)|(?<![^"'])\]$""", "", ANY),  # words = ["kite"]
    (r"(?<=[^\s,;\d*•-]) ++(?=\d{1,3}[.)] *[^\W\d])", "\t", ANY),  # 1. kite 2. tractor
    (r"\*\*([^*]+?):?\*\*[ :\u2013—-]++(?=[\w*_\"“])", r"\1 → ", ANY),  # **kite** a toy
    (r"^(\w+): (?=(?:an?|the|it) [a-z]+$)", r"\1 → ", ANY),  # kite: a toy
    (r"^([^(→\"]{1,99}?)(?: [-\u2013]+ | ?— ?)", r"\1 → ", MOST),  # Kite - Toy
    (r"^([^:(→]{1,99}?)(?:: *| = )(?=[^\W\d]\S* [a-z]|[a-z])(?!.*→)", r"\1 → ", MOST),  # kite: toy
    (r"^([^()→]+) \(([^()]+)\)$", r"\1 → \2", MOST),  # Box Kite (Flying Toy)
)


def unpasted(lines: list[Line]) -> list[Line]:
    """Without what a chat, a page or a program put around the words."""
    cards = re.split(r"; *| \| ", lines[0].text.rstrip("; "))  # flashcards in one line
    if len(lines) == 1 < len(cards) and all(re.search(r"\w[,\t:=#]", card) for card in cards):
        lines = [Line(lines[0].number, re.sub(",(?! )", "\t", it, count=1)) for it in cards]
    lines = rewritten([_without_sender(line) for line in lines], _IN_ANY_FILE)
    # Only a count that runs through the whole list is numbering: "7 dwarfs" is a word.
    counts = {int(n) for line in lines if line.text < "A" for n in re.findall(_COUNT, line.text)}
    return rewritten(lines, ((_COUNT, "", SOME),)) if 2 < len(counts) == max(counts) else lines


def _without_sender(line: Line) -> Line:
    message = _MESSAGE.match(line.text)
    return Line(line.number, message[1] or " ", is_message=True) if message else line


def has_a_say(line: Line) -> bool:
    """Headings and talk have no say in what is usual."""
    text = line.text[:200]
    return not (MARKED_HEADING.match(text) or label_of(text) or is_a("talk", text))


def rewritten(lines: list[Line], marks: tuple[Mark, ...]) -> list[Line]:
    lines = lines.copy()
    marked = [at for at, line in enumerate(lines) if not (is_plain(line.text) or line.cells[1:])]
    voters = [at for at, line in enumerate(lines[:SAMPLE]) if has_a_say(line)]
    for pattern, new, share in marks:
        mark = re.compile(pattern)
        votes = sum(bool(mark.search(lines[at].text[:2000])) for at in voters)
        if share and votes < max(2, share * len(voters)):
            continue
        for at in marked:
            text = mark.sub(new, old := lines[at].text)
            if text != old and not (share == MOST and label_of(old)):
                lines[at] = lines[at]._replace(text=text or " ", cells=())
    return lines
