"""The table's choice of words: themes, and its own words in the hat."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.deck.themes import THEMES, theme_named
from voice_host.deck.word import Word
from voice_host.dialogue import inquiries, preferences
from voice_host.dialogue.parts.table import AddedWord, Table
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.importing.own_word import Unusable, own_word
from voice_host.importing.text import harmless
from voice_host.judge.sounds import phrase_readings
from voice_host.judge.spelling import letters, spoken_words
from voice_host.language.intent import Intent
from voice_host.narration import words

MOST_IN_THE_HAT = 500


def choose_themes(host: Host, intent: Intent) -> None:
    settings, named = host.settings, {name: theme_named(name) for name in intent.words}
    if unknown := [harmless(name) for name, theme in named.items() if theme is None]:
        host.say_aside(words.no_such_theme(unknown))
        if len(unknown) == len(named):
            list_themes(host)
            return
    said, mix = set(filter(None, named.values())), intent.value == "mix"
    if not intent.on:
        said = set(settings.themes) - said if said else set()
    elif not said:
        list_themes(host)
        return
    themes = tuple(t for t in THEMES if t in said or (mix and t in settings.themes))
    if intent.on:  # mixed into what is played, which may be other themes alone
        mixed_in = mix and (settings.themes_mixed_in or not settings.themes)
    else:
        mixed_in = settings.themes_mixed_in and bool(themes)
    preferences.change_words(host, themes=themes, themes_mixed_in=mixed_in)


def list_themes(host: Host) -> None:
    host.say(words.themes(THEMES))


def add(host: Host, intent: Intent) -> None:
    for text in intent.words:
        try:
            added = put_in_the_hat(host, text, author=None)
        except Unusable as reason:
            host.say_aside(str(reason))
        else:
            host.say(words.added(added.word, hearable=is_hearable(added.word)))
    if not intent.words:
        host.say_aside(words.how_to_add(host.settings.call))
    elif host.settings.secrets is Secrets.CARDS:
        host.say(words.NOT_ON_PRINTED_CARDS)


def put_in_the_hat(host: Host, text: str, author: int | None) -> AddedWord:
    """It will come up soon, even if the deck has had it. Two guests may each give the same word."""
    added = AddedWord(own_word(text), author)
    others = tuple(a for a in host.table.hat if (a.word.key, a.author) != (added.word.key, author))
    if len(others) >= MOST_IN_THE_HAT:
        raise Unusable(words.hat_is_full(MOST_IN_THE_HAT))
    host.set_table(replace(host.table, hat=(*others, added)))
    host.remember(shown=tuple(key for key in host.memory.shown if key != added.word.key))
    return added


def is_hearable(word: Word) -> bool:
    return bool(phrase_readings(spoken_words(word.text)))


def add_in_private(host: Host, text: str, author: int) -> Word:
    added = put_in_the_hat(host, text, author)
    _keep_own(host, author, [own for own in host.table.hat if own.author == author])
    return added.word


def remove_in_private(host: Host, text: str, author: int) -> None:
    rest = [own for own in host.table.hat if own.author == author and own.word.text != text]
    _keep_own(host, author, rest)


def _keep_own(host: Host, author: int, own: Sequence[AddedWord]) -> None:
    """Guests type at any time, and "undo" is never meant for that, so the past changes too."""

    def revised(table: Table) -> Table:
        return replace(table, hat=(*(added for added in table.hat if added.author != author), *own))

    host.set_table(revised(host.table))
    host.past.revise("table", revised)


def remove(host: Host, intent: Intent) -> None:
    for text in intent.words:
        hat = host.table.hat
        rest = tuple(added for added in hat if _gist(added.word.text) != _gist(text))
        host.set_table(replace(host.table, hat=rest))
        host.say(words.removed(harmless(text), was_there=rest != hat))


def list_added(host: Host) -> None:
    """What a guest typed in private stays so until it has been played."""
    told = set(host.memory.shown)
    known: Sequence[str] = [
        added.word.text
        for added in host.table.hat
        if added.author is None or added.word.key in told
    ]
    host.say(words.in_the_hat(len(host.table.hat), private=len(host.table.hat) - len(known)))
    if known:
        inquiries.say_in_breaths(host, known, words.some)


def _gist(text: str) -> str:
    return letters(spoken_words(text))
