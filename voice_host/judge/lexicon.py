"""Which words exist, and the judge's own lists of words in `data/`."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files


@cache
def listed(name: str) -> frozenset[str]:
    """The entries of a data file, which commas or line ends separate."""
    text = files("voice_host.judge").joinpath(f"data/{name}.txt").read_text(encoding="utf-8")
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    return frozenset(entry.strip() for line in lines for entry in line.split(","))


@cache
def listed_rows(name: str) -> Mapping[str, tuple[str, ...]]:
    """For a file whose entries are a word and its relatives: the relatives of each word."""
    return {word: tuple(relatives) for word, *relatives in map(str.split, listed(name))}


def is_small(word: str) -> bool:
    """Whether it only holds a sentence together, like "is", "it" and "a"."""
    return word in listed("small_words")


def is_word(word: str) -> bool:
    """Whether it is a word or a well-known name, and so not a slip of the finger."""
    return lemma(word) is not None or lemma(word.capitalize()) is not None or is_small(word)


@lru_cache(maxsize=8192)
def lemma(word: str) -> str | None:
    """The word that simplemma files this one under, or None. A name has a capital there."""
    return _dictionary().get(word)


@cache
def _dictionary() -> Mapping[str, str]:
    from simplemma.strategies import StreamDictionaryFactory  # 0.2 s, which exact answers spare

    # Searched while packed: the unpacked dictionary takes 25 MB.
    return StreamDictionaryFactory().get_dictionary("en")
