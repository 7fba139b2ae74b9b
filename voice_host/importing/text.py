"""Lines and cells from a file that someone typed, or saved from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from voice_host.errors import HostError

MAX_MEGABYTES = 10
MAX_LINES = 200_000  # twice the longest list, to allow for repeats
MAX_LINES_IN_CELL = 10  # past this, an opening quote is taken to be a slip
DELIMITERS = "\t;,|"

_UNSEEN = ("Cc", "Cf", "Co", "Cs")
_FILLER = ' \xa0"-=_:+*~\u2013—─' + DELIMITERS
_ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|\x1b[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)"  # window titles and links
    r"|\x1b[ -/]*[0-~]"
)
_BULLET = re.compile(
    r"""(?: [•·◦▪■□●○‣\uf0b7\u2043—>→☐☑✓✔] | \[[ xX]?\]
          | [-+\u2013](?!\d)                       # but -40 is a number
          | \*(?!.*\*)                             # but *kite* is emphasis
          | \d\ufe0f?\u20e3 | \#\d{1,6}[.:)] | [a-z]\)
          | \(?\d{1,6}\.?\) | \d{1,6}\.(?!\d) | \d{1,6}[ ][-\u2013][ ]
          | [1-9]\d{0,2}:(?!\d)                    # but "2001: A Space Odyssey" is a film
        )[ ]?""",
    re.VERBOSE,
)
_EMOJI = "[\u2600-\u2668\u2670-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff]"
_DECORATION = re.compile(f"^{_EMOJI}++ ?(?=[\\w*])|(?<=[\\w*)!?.]) ?{_EMOJI}++$")
_QUOTES = {'""', "''", "“”", "„“", "\u2018'", "«»", "**", "__", "``"}
# Up to a separator, unless that is in quotes, in brackets or in a number such as 20,000.
_ITEM = re.compile(
    r"""[ ]*+ (?:[-*•]|\d{1,6}[.)])? [ ]*+
        (?: "(?:[^"]|""){0,500}+" | “[^”]{0,500}+” ) [ ]*+ (?=[,;\t]|$)
      | (?: [^,;\t(]++ | \([^()\t]{0,200}+\) | \( | (?<=\d),(?=\d{3}\b(?![.)])) )++""",
    re.VERBOSE,
)
_PLAIN = re.compile(r"(?:(?:\d{1,6}\.|[-•]) )?([^\W\d_]++(?: [^\W\d_]++)*+)")
_RULE = re.compile(r"[ |:]*+(?:[-=]{3}|-+:?\s*\|)")
_OTHER_FORMATS = {
    "is a document, not plain text; save it as CSV or as text.": r"\A(?:PK\x03|%PDF|\{\\rtf)",
    "is JSON, not plain text; write its words one on each line.": (
        r"""\A[\s\[]*+\{\s*+["'\w][^\n:]{0,99}+:|\A\s*+\{\s*\n|\A\s*+\[\s*+\[\s*+["\d]"""
    ),
    "is a web page or XML, not plain text; copy its words into a text file.": (
        r"(?is)\A\s*+<(?:!|\?xml|html|.*</\w+>)|<(br|li)\b[ /]*>.*<\1\b"
    ),
}


class Line(NamedTuple):
    number: int
    text: str
    underlined: bool = False  # as a title is, or the header of a Markdown table
    cells: tuple[str, ...] = ()  # of a row that a workbook or a document has already divided
    is_message: bool = False  # in a chat


class Misread(Exception):
    """A file cannot be read without guessing. The cause ends with the remedy."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line, self.cause = line, cause


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise refusal(path, f"cannot be read ({error.strerror}); check the name.") from None
    if len(data) > MAX_MEGABYTES * 2**20:
        raise refusal(path, f"is larger than the limit of {MAX_MEGABYTES} MB; use a smaller file.")
    return data


def text_lines(path: Path, data: bytes, limit: str) -> list[Line]:
    """`limit`, such as "200 squares", is what the user is told if there are far too many lines."""
    from ftfy import fixes, guess_bytes  # 0.1 s, which a game without a file spares

    not_text = refusal(path, "is not plain text; save it as CSV or as text, in UTF-8.")
    try:
        text = guess_bytes(data)[0].removeprefix("\ufeff")
    except UnicodeError:
        raise not_text from None
    start = text[:10_000]
    for sentence, sign in _OTHER_FORMATS.items():
        if re.search(sign, start):
            raise refusal(path, sentence)
    if len(re.findall(r"[\0-\x06\x0e-\x19]", start)) > 2 + len(start) // 500:
        raise not_text
    text = fixes.decode_escapes(text) if re.match(r'\s*\[\s*"', start) else text  # a JSON array
    lines = list(islice(filled_lines(_ESCAPE.sub("", text).replace("\0", "")), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise too_long(path, limit)
    return lines


def filled_lines(text: str) -> Iterator[Line]:
    """The lines that are not blank, an empty row, a rule, a Markdown fence or Excel's "sep="."""
    for number, (line, below) in enumerate(pairwise([*text.splitlines(), ""]), 1):
        if line.strip(_FILLER) and not line.startswith(("```", "sep=")):
            yield Line(number, line, not below.strip(_FILLER) and bool(_RULE.match(below)))


def too_long(path: Path, limit: str) -> HostError:
    return refusal(path, f"has more than the limit of {limit}; shorten it.")


def refusal(path: Path, sentence: str) -> HostError:
    return HostError(f"{harmless(str(path))} {sentence}")


def harmless(text: str) -> str:
    """Without terminal escapes, control characters or invisible ones, and with single spaces."""
    if not text.isprintable():
        text = _ESCAPE.sub("", text)
        text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in _UNSEEN)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    text = harmless(text[:200])
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def is_plain(text: str) -> bool:
    """Just words, perhaps after a bullet. Most lines are, which spares them other tests."""
    return text.isalnum() or bool(_PLAIN.fullmatch(text))


def bare(cell: str) -> str:
    """The cell without the bullet, number, quotes or emoji around it."""
    if (plain := _PLAIN.fullmatch(cell)) and unicodedata.is_normalized("NFC", cell):
        return plain[1]
    text = harmless(cell).replace("\u2019", "'")
    for _ in range(5):  # an item may be numbered, bold and quoted
        if len(text) > 1 and text[0] + text[-1] in _QUOTES and text[:2] != "* ":
            text = text[1:-1].replace('""', '"').strip()
        elif mark := bullet(text):
            text = text[len(mark) :].lstrip()
        elif not text.isascii() and _DECORATION.search(text):
            text = _DECORATION.sub("", text)
        else:
            break
    return text.strip('" ') if text.count('"') == 1 and not text[-2:-1].isdigit() else text


def bullet(text: str) -> str:
    """The bullet or number with which a line begins, if any."""
    text = text.lstrip()
    found = _BULLET.match(text[:2] if text[:2] == "* " else text)
    return found[0] if found and not text.startswith("**") else ""


def items(text: str) -> Iterator[str]:
    """The parts of a line of a plain list."""
    return (match[0] for match in _ITEM.finditer(text) if not match[0].isspace())


def rows(lines: Sequence[Line], delimiter: str) -> Iterator[tuple[Line, list[str]]]:
    """Each row of a table with its first line. A quote left open spoils only its own line."""
    index = 0
    while index < len(lines):
        line = lines[index]
        cells, length = list(line.cells) or line.text.split(delimiter), 1
        if '"' in line.text and not line.cells:
            ahead = (below.text + "\n" for below in lines[index : index + MAX_LINES_IN_CELL])
            is_open = line.text.count('"') % 2 == 1
            reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=is_open)
            with suppress(csv.Error):
                cells, length = next(reader), reader.line_num
        yield line, cells
        index += length


@lru_cache(maxsize=256)
def letters(text: str) -> str:
    """What is left of a heading or a category when case, spaces and punctuation are ignored."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", harmless(text[:200])).casefold())
