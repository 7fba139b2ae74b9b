"""The phrases that a recognizer should listen for, and those that only contain the secret."""

from voice_host.deck.word import Word
from voice_host.judge.precision import Precision
from voice_host.judge.sounds import pronunciations
from voice_host.judge.spelling import spoken_words


def spoken_forms(secret: Word, precision: Precision) -> tuple[str, ...]:
    """Phrases that win, as lower-case words between spaces. The secret's own comes first."""
    names = [secret.text, *secret.also_accept]
    if precision.short_names:
        names += secret.short_names
    if precision.other_forms:
        names += secret.variants
    if precision.broader_names:
        names += secret.broader_names + secret.synonyms
    forms = [" ".join(words) for name in names if (words := spoken_words(name))]
    if forms and pronunciations(forms[0].split()[-1] + "s"):
        forms.insert(1, forms[0] + "s")
    return tuple(dict.fromkeys(forms))


def other_meanings(secret: Word) -> tuple[str, ...]:
    """Phrases that contain the secret but are another guess: "hot dog" for dog."""
    from voice_host.deck.builtin import builtin_deck

    own = " ".join(spoken_words(secret.text))
    phrases = (" ".join(spoken_words(word.text)) for word in builtin_deck().words)
    return tuple(phrase for phrase in phrases if phrase != own and f" {own} " in f" {phrase} ")
