"""How words are pronounced, from the CMU dictionary that comes with PocketSphinx."""

from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files

Phones = tuple[str, ...]


@lru_cache(maxsize=8192)
def pronunciations(word: str) -> frozenset[Phones]:
    """CMU phones without stress. Empty for a word that the dictionary lacks."""
    text, wanted = _dictionary(), word.lower().encode(errors="replace")

    def line_at(offset: int) -> bytes:
        return text[text.rfind(b"\n", 0, offset) + 1 : text.find(b"\n", offset)]

    def word_at(offset: int) -> bytes:
        return line_at(offset).partition(b" ")[0].partition(b"(")[0]  # "read(2) R IY D"

    # The lines are sorted, and searching them in place spares a second and 50 MB.
    offset = bisect_left(range(len(text)), wanted, key=word_at)
    found = set()
    while offset < len(text) and word_at(offset) == wanted:
        line = line_at(offset)
        found.add(tuple(line.decode().split()[1:]))
        offset += len(line) + 1
    return frozenset(found)


@cache
def _dictionary() -> bytes:
    return files("pocketsphinx").joinpath("model/en-us/cmudict-en-us.dict").read_bytes()
