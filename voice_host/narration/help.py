"""Help and the rules, for the present moment."""

from collections.abc import Sequence

from voice_host.language.templates import cue
from voice_host.narration import cards
from voice_host.narration.wording import listed, quoted
from voice_host.rules.category import Category
from voice_host.rules.dice import Challenge
from voice_host.rules.game import Way
from voice_host.rules.turns import Turn

_A_CARD = "One player draws a word, and the team has a minute to guess it."
THE_GAME = {
    Way.RACE: f"Teams race from Start to Finish. {_A_CARD} If they do, they roll and play again. "
    "If not, the next team plays. To win, reach Finish and guess one more sketch.",
    Way.TOGETHER: f"You are one team. {_A_CARD} If you do, you roll and move. "
    "Reach Finish and guess one more sketch, in as few cards as you can.",
    Way.CLOCK: f"You are one team. {_A_CARD} Guess as many cards as you can before time is up.",
    Way.EQUAL_TURNS: f"The teams take a card each in turn. {_A_CARD} That is worth a point, "
    "and the team with the most points wins.",
}
NO_MORE = "That was all."


def commands(wake_word: str, phrases: Sequence[str]) -> str:
    return f'Say "{wake_word}", and then: {listed(phrases, "or")}.'


def there_is_more(wake_word: str | None) -> str:
    more = quoted(wake_word, cue("more")) if wake_word else f'"{cue("more")}"'
    return f"For others, say {more}."


def this_card(
    turn: Turn, of_word: Category | None, call: str, *, describing: bool, shared_sketch: bool
) -> str:
    sentences = [f"This card is {cards.kind_of_word(turn, of_word)}."]
    if category := cards.named_category(turn, of_word):
        sentences.append(cards.CATEGORY_MEANINGS[category])
    if turn.all_play:
        sentences.append(cards.all_play_meaning(shared=shared_sketch))
    if turn.challenge is not Challenge.NONE:
        challenge = cards.challenge(turn.challenge, describing=describing)
        sentences.append(cards.challenge_in_full(*challenge))
    return " ".join(
        [*sentences, cards.describing_rules(call) if describing else cards.DRAWING_RULES]
    )
