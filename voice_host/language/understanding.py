"""From a sentence to its intent, the same for typed and for recognized text."""

from dataclasses import replace
from functools import lru_cache, partial

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA, JaroWinkler

from voice_host.judge.sounds import pronunciations
from voice_host.judge.spelling import letters
from voice_host.language.accounting import meaning
from voice_host.language.amounts import number_words
from voice_host.language.candidates import is_listed_table_talk
from voice_host.language.intent import Context, Intent, Understanding
from voice_host.language.matching import FILLERS, PADDING, Phrases
from voice_host.language.rewording import (
    completed,
    corrected,
    in_the_active,
    with_asides_last,
    with_teams_counted,
    with_things_named,
)
from voice_host.language.roles import Roles
from voice_host.language.templates import (
    COMMANDS,
    KINDS,
    LANGUAGE,
    IntentEntry,
    open_entries,
    topic,
    vocabulary,
)
from voice_host.language.words import Tokens, Words, tokens_of, words_in, words_of

LONGEST_SENTENCE = 30  # words; anything longer is chatter
LONGEST_LIST = 100  # words, where they may be a class's names
LONG_WORD = 8  # letters, from which a word may have two slips and the wake word one
NEAR_MISS = 82  # RapidFuzz's ratio to a short phrase

_QUOTING = Phrases(LANGUAGE.quoting)


@lru_cache(maxsize=4096)
def understand(text: str, context: Context) -> Understanding:
    tokens = tokens_of(text)
    if around := _around_wake_word(tokens, context, slips=0):
        return _addressed(*around, context)
    if around := _around_wake_word(tokens, context, slips=1):
        understood = _addressed(*around, context)
        if understood.intent:
            return understood
    understood = _read(tokens, context, called=context.awake)
    if not context.awake and _asks_the_table(text, understood.intent):
        return Understanding(table_talk=True)
    return understood


def _asks_the_table(text: str, intent: Intent | None) -> bool:
    """A typed question mark does what the voice would: "ready?" does not say that anybody is."""
    return (
        intent is not None
        and intent.name in LANGUAGE.statements
        and text.rstrip(" !.").endswith("?")
        and set(words_of(text)).isdisjoint(LANGUAGE.asking_for)
    )


def _around_wake_word(tokens: Tokens, context: Context, slips: int) -> tuple[Tokens, Tokens] | None:
    """What comes before it and after it. It may be typed as more words or as fewer."""
    words, wake_word = words_in(tokens), words_in(tokens_of(context.wake_word))
    name = letters(wake_word)
    for start in range(len(words)):
        for end in range(start + 1, start + len(wake_word) + 2):
            if OSA.distance(letters(words[start:end]), name) <= slips * (len(name) >= LONG_WORD):
                return tokens[:start], tokens[end:]
    return None


def _addressed(before: Tokens, after: Tokens, context: Context) -> Understanding:
    short = _short_phrase(words_in(after), _entries(context, called=True))
    if not short and (again := _around_wake_word(after, context, slips=0)):
        after = again[0] + tuple(t for t in again[1] if t.word not in words_of(context.wake_word))
    nothing_after = len(FILLERS.places(words_in(after))) == len(after)
    quoted = len(before) - 1 in _QUOTING.places(words_in(before))
    mentioned = before and before[-1].word in LANGUAGE.mentions and not short
    if (quoted or mentioned) and not nothing_after:
        return Understanding(table_talk=True)
    understood = _read(after, context, called=True)
    if before:
        whole = _read(before + after, context, called=True)
        if whole.intent and not whole.doubtful:
            adds = not whole.left_over and len(whole.intents) >= len(understood.intents)
            understood = whole if adds or nothing_after or not understood.intent else understood
    if nothing_after and not understood.intent:
        understood = Understanding(wake_word_only=True)
    return replace(understood, addressed=True)


@lru_cache(maxsize=64)
def _entries(context: Context, *, called: bool) -> tuple[IntentEntry, ...]:
    commands = tuple(name for name in COMMANDS if called and name in context.commands)
    return open_entries(tuple(dict.fromkeys(commands + context.answers)), context)


def _read(tokens: Tokens, context: Context, *, called: bool) -> Understanding:
    """With its corrections made, and what its second half leaves unsaid filled in."""
    entries = _entries(context, called=called)
    longest = LONGEST_LIST if called or "roll_call" in context.answers else LONGEST_SENTENCE
    if not entries or len(tokens) > longest:
        return Understanding(table_talk=not called)

    def read(tokens: Tokens) -> Understanding:
        return _as_it_stands(tokens, entries, context, called)

    tokens = with_things_named(with_asides_last(corrected(tokens, context, read), context))
    if "roll_call" in context.answers:
        tokens = with_teams_counted(tokens)
    return completed(in_the_active(tokens, read), context, read) if called else read(tokens)


def _as_it_stands(
    tokens: Tokens, entries: tuple[IntentEntry, ...], context: Context, called: bool
) -> Understanding:
    if tokens and tokens[-1].word in LANGUAGE.cut_off:
        entries = tuple(entry for entry in entries if KINDS[entry.intent] != "setting")
    roles = Roles(tokens, _respelt(words_in(tokens), entries, context), context, called=called)
    if is_listed_table_talk(roles):
        return Understanding(table_talk=True)
    understood = meaning(roles, entries)
    if understood.intent and not understood.doubtful and not understood.left_over:
        return understood
    if (intent := _short_phrase(roles.words, entries)) and not roles.for_the_table:
        return Understanding((intent,))
    if called and understood == Understanding() and not roles.negations:
        return _near_miss(roles.words, entries)
    return understood


def _gist(words: Words) -> str:
    without_it_is = f" {' '.join(words)} ".replace(" it is ", " ").split()
    return letters(tuple(word for word in without_it_is if word not in PADDING))


@lru_cache(maxsize=64)
def _short_phrases(entries: tuple[IntentEntry, ...]) -> dict[str, Intent]:
    fragments = {_gist(words_of(fragment)) for fragment in LANGUAGE.fragments}
    return {
        gist: entry.plain
        for entry in reversed(entries)
        for phrase in entry.say
        if (gist := _gist(words_of(phrase))) not in fragments
    }


def _short_phrase(words: Words, entries: tuple[IntentEntry, ...]) -> Intent | None:
    return _short_phrases(entries).get(_gist(words))


def _near_miss(words: Words, entries: tuple[IntentEntry, ...]) -> Understanding:
    """A short phrase that was misheard. No setting is changed on so little."""
    phrases = _short_phrases(entries)
    nearest = process.extractOne(
        _gist(words), list(phrases), scorer=fuzz.ratio, score_cutoff=NEAR_MISS
    )
    if nearest is None or KINDS[phrases[nearest[0]].name] == "setting":
        return Understanding()
    return Understanding((phrases[nearest[0]],), doubtful=True)


def _respelt(words: Words, entries: tuple[IntentEntry, ...], context: Context) -> Words:
    """With each typing slip as the word that was meant. No real word is taken for a slip."""
    known = _known_words(entries, context.teams + context.players + context.words + context.themes)

    def respelt(word: str) -> str:
        if word in known:
            return word
        if len(word) < 3 or pronunciations(word.removesuffix("'s")):
            other = word[:-1].rstrip("'") if word.endswith("s") else f"{word}s"
            if len(word) > 3 and other in known and not FILLERS.find((other,)):
                return other
            return LANGUAGE.spellings.get(word, word)
        slips = 1 if len(word) < LONG_WORD else 2
        near = process.extract(
            word, sorted(known), scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        return max((n[0] for n in near), key=partial(JaroWinkler.similarity, word), default=word)

    return tuple(map(respelt, words))


@lru_cache(maxsize=64)
def _known_words(entries: tuple[IntentEntry, ...], names: tuple[str, ...]) -> frozenset[str]:
    lists = LANGUAGE.fillers, LANGUAGE.negations, LANGUAGE.small_words, LANGUAGE.padding
    in_entries = (entry.vocabulary | topic(entry.intent) for entry in entries)
    return frozenset(number_words()).union(
        *map(words_of, names), *map(vocabulary, lists), *in_entries
    )
