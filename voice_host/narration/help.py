"""Help and the rules, for the present moment."""

from collections.abc import Sequence

from voice_host.narration import cards
from voice_host.narration.wording import CATEGORY_NAMES, listed, quoted
from voice_host.rules.dice import Challenge
from voice_host.rules.turns import Turn

THE_GAME = (
    "Teams race from Start to Finish. One player draws a word, and the team has a minute to guess "
    "it. If they do, they roll and play again. If not, the next team plays. "
    "To win, reach Finish and guess one more sketch."
)
WITH_THE_WORD = 'The artist can also say "spell it", "new word", "louder" or "softer".'


def not_understood(call: str) -> str:
    return f"I don't know that one. Say {quoted(call, 'help')} for what I do know."


def commands(call: str, phrases: Sequence[str]) -> str:
    return f'Say "{call}", and then: {listed(phrases, "or")}.'


def this_card(turn: Turn, *, shared_sketch: bool) -> str:
    sentences = [f"This card is {CATEGORY_NAMES[turn.category]}."]
    sentences.append(cards.CATEGORY_MEANINGS[turn.category])
    if turn.all_play:
        sentences.append(cards.SHARED_ALL_PLAY_MEANING if shared_sketch else cards.ALL_PLAY_MEANING)
    if turn.challenge is not Challenge.NONE:
        sentences += [cards.challenge(turn.challenge), cards.CHALLENGE_MEANINGS[turn.challenge]]
    return " ".join([*sentences, cards.DRAWING_RULES])
