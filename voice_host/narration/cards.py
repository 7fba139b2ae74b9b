"""What the room hears before and during a card. None of it holds the secret."""

import math
from collections.abc import Sequence

from voice_host.deck.cards import Card, line_number
from voice_host.language.templates import cue
from voice_host.narration.wording import (
    CATEGORY_NAMES,
    capitalized,
    counted,
    listed,
    quoted,
    who,
)
from voice_host.rules.category import Category
from voice_host.rules.dice import Challenge
from voice_host.rules.game import Game
from voice_host.rules.player import Player
from voice_host.rules.roster import Roster
from voice_host.rules.turns import Turn
from voice_host.rules.ways import RULES

CATEGORY_MEANINGS = {
    Category.ALL_PLAY: "It can be any kind of word.",
    Category.DIFFICULT: "This will be a hard one.",
    Category.ACTION: "That is something you can do.",
    Category.PERSON_PLACE_ANIMAL: "It may be a name.",
    Category.OBJECT: "That is something you can see or touch.",
}
_CHALLENGES = {
    Challenge.OFF_HAND: "Draw with the hand that you don't write with.",
    Challenge.EYES_CLOSED: "Keep your eyes shut while you draw.",
    Challenge.ONE_LINE: "Don't lift the pencil.",
    Challenge.TWO_IMAGES: "Draw two words from the card. One team must guess both.",
}
_SPOKEN_CHALLENGES = {
    Challenge.OFF_HAND: ("sing it", "Sing your clues."),
    Challenge.EYES_CLOSED: ("questions only", "Give each clue as a question."),
    Challenge.ONE_LINE: ("single words", "Each clue is just one word."),
    Challenge.TWO_IMAGES: ("two words", "Describe two from the card. One team must guess both."),
}
OWN_WORD = "One of your words"
ANY_WORD = "Any kind of word"
DESCRIBE = "Describe it."
MUST_DESCRIBE = "Somebody who guesses this card needs it described."
HINTS_NEED_THE_CLOCK = "I give hints while the clock runs."
DRAWING_RULES = (
    "Draw anything, but use no letters, numbers or gestures. "
    'Don\'t speak, except to say "yes" to the right guess.'
)
HOW_TO_START = 'When you have the word, say "ready". At the beeps, you can all listen again.'
HOW_TO_START_PRINTED = 'When you have read the word, say "ready" and wait for the beeps.'
SAY_READY = 'Say "ready" to start the clock, or "again" to hear the word.'
SAY_A_NUMBER = "Artist, say the number of your second picture."
ONE_NEW_WORD = "You have had your one new word for this card."
COVER_YOUR_EARS = "Artist, come close. Everyone else, cover your ears."
COVER_YOUR_EARS_BRIEFLY = "Cover your ears."
PEOPLE_CALL_IT = 'When someone guesses it, the artist must call "we got it".'
CANNOT_HEAR = f"I can't listen for this word. {PEOPLE_CALL_IT}"
MAY_NOT_HEAR = 'I may miss this word. If I do, the artist calls "we got it".'
NO_CARD_YET = "Nobody is drawing just now."
CLOCK_IS_RUNNING = "The clock is already running."
CLOCK_IS_NOT_RUNNING = "The clock is not running."
NO_WORD_YET = "No card has been finished yet."
TAKE_YOUR_TIME = "Take your time."
PRACTICE = (
    "This card is for practice. One of you will draw, and the others guess. "
    'To leave it out, say "skip" at any point before the clock starts.'
)
PRACTICE_WHISPER = 'Artist, say "louder" or "softer" until only you can hear the word.'
PRACTICE_CLOCK = (
    'Shout your guesses. A chime means that I heard the word, and the artist\'s "yes" helps me. '
    "If I miss it, shout it again. "
    "Short tones mark 30 and 10 seconds left."
)
CARDS_FOR_NEWCOMERS = 3  # of every game, since the host may know the routine and the guests not
CARDS_TO_A_WARNING = 10

# Rendered ahead, since they are the first words of most of the host's answers.
FREQUENT_SENTENCES = (
    "Which team?", "Play on.", "Paused.", "Taken back.", "Time's up.", "Bad luck.",
    *(f"You roll {roll}." for roll in range(1, 7)),
    *(f"{rolled.value.capitalize()}." for rolled in Challenge if rolled is not Challenge.NONE),
)  # fmt: skip


def whose_card(game: Game, turn: Turn, kind: str, *, just_rolled: bool) -> str:
    if game.position.tied:
        return f"Tie-break for {listed(turn.teams)}: {kind.removesuffix(', All Play')}."
    if not RULES[game.way].on_board:
        return f"{turn.owner}: {kind}." if game.teams[1:] else f"{kind}."
    square = game.square(turn.owner)
    if just_rolled:  # a team's square is named when it takes over, and not on each card of its run
        plays_on = game.history[-1].turn == turn.owner or square == game.finish
        return f"{kind}." if plays_on else f"Square {square}: {kind}."
    where = {0: "on Start", game.finish: "on Finish"}.get(square, f"square {square}")
    return f"{turn.owner}, {where}: {kind}." if game.teams[1:] else f"{capitalized(where)}: {kind}."


def named_category(turn: Turn, of_word: Category | None) -> Category | None:
    """The word's own, which is not the square's if the deck has run short of those."""
    if turn.all_play and turn.category is Category.ALL_PLAY:
        return Category.ALL_PLAY
    return None if of_word is Category.ALL_PLAY else of_word


def kind_of_word(turn: Turn, of_word: Category | None) -> str:
    category = named_category(turn, of_word)
    name = CATEGORY_NAMES[category] if category else ANY_WORD if of_word else OWN_WORD
    return f"{name}, All Play" if turn.all_play and category is not Category.ALL_PLAY else name


def all_play_meaning(*, shared: bool) -> str:
    if shared:
        return "Both teams guess at once, and the first to get it wins."
    return "Each team gets the same word. First to guess wins."


def challenge(rolled: Challenge, *, describing: bool) -> tuple[str, str]:
    """Its name and its meaning."""
    if rolled is Challenge.NONE:
        return "", ""
    return _SPOKEN_CHALLENGES[rolled] if describing else (rolled.value, _CHALLENGES[rolled])


def challenge_in_full(name: str, meaning: str) -> str:
    return f"Challenge Die: {name}. {meaning}"


def sentence(words: str) -> str:
    return f"{capitalized(words)}."


def describing_rules(call: str) -> str:
    return (
        "Describe it aloud, without the word or any part of it. "
        f"If the artist lets it slip, call {quoted(call, cue('slip'))}."
    )


def draw_or_describe(artists: Sequence[Player], *, in_full: bool) -> str:
    names = listed([artist.name or "Artist" for artist in artists])
    return f'{names}, to describe it instead, say "describe".' if in_full else "Draw or describe."


def way_chosen(turn: Turn, *, describing: bool) -> str:
    way = "describe" if describing else "draw"
    return f"Then all the artists {way} it." if len(set(turn.artists)) > 1 else f"You {way} it."


def passed_over(players: Sequence[Player]) -> str:
    return f"We pass over {listed([player.name or 'one player' for player in players])}."


def longer_minute(seconds: int) -> str:
    return f"You have {seconds} seconds for this one."


def artists(roster: Roster, turn: Turn) -> str:
    """Those who draw this card, as the host addresses them."""
    players = list(dict.fromkeys(turn.artists))
    named = [player.name for player in players if player.name]
    if len(named) == len(players):
        return listed(named)
    others = "next artists" if len(players) - len(named) > 1 else "next artist"
    if named:
        return listed([*named, f"the {others}"])
    return "Artist" if roster.shared_picturist else capitalized(others)


def come_close(artists: str) -> str:
    return f'{artists}, come close and say "tell me". Everyone else, cover your ears.'


def come_close_briefly(artists: str, cards_played: int, *, named: bool) -> str:
    """Once the table knows the routine, only a name is news."""
    if cards_played < CARDS_FOR_NEWCOMERS:
        return f'{artists}, say "tell me". Cover your ears.'
    if cards_played % CARDS_TO_A_WARNING == 0:
        return f"{artists}. Cover your ears."
    return f"{artists}." if named else ""


def take_the_earpiece(artists: str) -> str:
    return f'{artists}, take the earpiece and say "tell me", please.'


def take_a_card(artists: str) -> str:
    return f"{artists}, take a card."


def used_up(whisper: str) -> str:
    return (
        "The printed cards are used up, so turn the pile over and start again. "
        f"For new words, print more and start me again, or say {whisper}."
    )


def printed_card(number: int, card: Card, line: Category) -> str:
    return f"Card {number}, {_line(card, line)}."


def printed_choices(card: Card, lines: Sequence[Category]) -> str:
    choices = [f"{n} for {_line(card, line)}" for n, line in enumerate(lines, 1)]
    return f"For your second picture, say {listed(choices, 'or')}."


def printed_pair(number: int, card: Card, first: Category, second: Category) -> str:
    return f"Card {number}: {_line(card, first)}, and {_line(card, second)}."


def owner_chooses(team: str) -> str:
    return f"{team} choose the second one."


def time_left(seconds: float) -> str:
    return "No timer." if math.isinf(seconds) else f"{counted(round(seconds), 'second')} left."


def clock_restarted(seconds: int | None) -> str:
    return f"Back to {counted(seconds, 'second')}." if seconds else "We start again."


def last_words(words: Sequence[str]) -> str:
    return f"The last card was {listed(words)}."


def category(kind: str) -> str:
    return f"It is {kind.lower()}." if kind.startswith(OWN_WORD) else f"The category is {kind}."


def who_draws(game: Game, teams: Sequence[str]) -> str:
    if artist := game.roster.shared_picturist:
        return f"{artist.name or 'The same artist'} draws for {listed(teams)}."
    return " ".join(
        f"{game.artist(team).name} draws for the {team}."
        if game.artist(team).name
        else f"{capitalized(who(game.roster, game.artist(team)))} draws."
        for team in teams
    )


def now_guessing(turn: Turn, kind: str) -> str:
    return f"The {listed(turn.teams)} are guessing: {kind}."


def hint_for(hint: str, place: int, words: int) -> str:
    return f"{('First', 'Second')[place]} word. {hint}" if words > 1 else hint


def hint_costs(game: Game) -> str:
    return f"That costs a {'square' if RULES[game.way].on_board else 'point'}."


def no_hint(*, some_given: bool) -> str:
    return "That was my last hint." if some_given else "I have no hint for this one."


def hints_are_off(call: str) -> str:
    return f"Hints are off. After this card, you can say {quoted(call, cue('hints', 'free'))}."


def paused(call: str, seconds: float) -> str:
    return f"Paused. {time_left(seconds)} Say {quoted(call, 'resume')} to go on."


def practice_over(call: str) -> str:
    return (
        f"That is all there is to it. If I miss a guess, say {quoted(call, 'we got it')}. "
        f"If I chime by mistake, say {quoted(call, 'wrong')}. Now for the real game."
    )


def _line(card: Card, line: Category) -> str:
    number = line_number(card, line)
    return f"line {number}" if number else CATEGORY_NAMES[line]
