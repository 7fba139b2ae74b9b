"""Choosing the next card for those who are to play it."""

from dataclasses import replace

from voice_host.deck.cards import Deck
from voice_host.deck.children import for_age
from voice_host.deck.dealing import Fit, deal, has_fresh
from voice_host.dialogue.parts.game import CardInPlay
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.judge.lookalikes import overlap
from voice_host.rules.category import Category
from voice_host.rules.dice import Challenge
from voice_host.rules.turns import Turn, next_turn


def next_card(host: Host) -> CardInPlay:
    game = host.playing

    def turn(all_play_word: bool, challenges: frozenset[Challenge] = frozenset()) -> Turn:
        return next_turn(game, all_play_word=all_play_word, challenges=challenges)

    card = card_for(host, turn(False))
    marked = card.secrets[0].all_play
    if turn(marked) != card.turn and not card.number:  # now it must suit the other teams too
        card = card_for(host, turn(marked))
    challenges = host.settings.challenges
    if not card.other_lines:
        challenges -= {Challenge.TWO_IMAGES}
    return _with_turn(host, card, turn(marked, challenges))


def practice_card(host: Host) -> CardInPlay:
    owner = host.playing.position.turn
    card = card_for(host, Turn(owner, Category.OBJECT, (owner,)), practice=True)
    unseen = any(player.cannot_see for player in host.roster.players)
    return replace(card, describing=card.describing or unseen)


def card_for(host: Host, turn: Turn, *, practice: bool = False) -> CardInPlay:
    memory, fit = host.memory, _fit(host, turn)
    if host.settings.secrets is Secrets.CARDS and (pile := host.pile):
        number, line = pile.next_word(turn.category, memory.shown, memory.cards_used, fit)
        card = CardInPlay(turn, pile.cards[number - 1], line, number, None, practice=practice)
    else:
        deck = _deck(host, turn, easy=practice)
        words = deal(deck, turn.category, host.playing.seed, memory.shown, fit)
        card = CardInPlay(turn, words, turn.category, None, None, practice=practice)
    return _with_turn(host, card, turn)


def has_run_out(host: Host, turn: Turn) -> bool:
    return not has_fresh(_deck(host, turn), host.memory.shown, _fit(host, turn))


def circumstances(host: Host) -> object:
    """All that a card's announcement depends on. When it changes, the card is dealt anew."""
    game, settings = host.playing, host.settings
    turn = next_turn(game, all_play_word=True, challenges=settings.challenges)
    if host.card and not host.card.turn.all_play:
        turn = next_turn(game, all_play_word=False, challenges=settings.challenges)
    printed = settings.secrets is Secrets.CARDS and (pile := host.pile) and pile.code
    return (
        (game.seed, game.way, len(game.history), game.square(turn.owner), game.teams),
        (turn.teams, turn.category, turn.challenge, turn.artists, turn.age),
        (_seconds(host, turn), _describing(host, turn), settings.secrets),
        printed or (settings.easy_words, settings.themes, settings.themes_mixed_in),
        host.card and not host.card.number and _is_playable(host, host.card),
    )


def _is_playable(host: Host, card: CardInPlay) -> bool:
    """False once its word has been taken out of the hat, or its author has to guess it."""
    word = card.secrets[0]
    return word in _deck(host, card.turn).words and _fit(host, card.turn)(word)


def _with_turn(host: Host, card: CardInPlay, turn: Turn) -> CardInPlay:
    return replace(
        card, turn=turn, seconds=_seconds(host, turn), describing=_describing(host, turn)
    )


def _seconds(host: Host, turn: Turn) -> int | None:
    return host.settings.seconds + turn.extra_seconds if host.settings.timer_on else None


def _describing(host: Host, turn: Turn) -> bool:
    return host.settings.describing or any(player.cannot_see for player in turn.guessers)


def _deck(host: Host, turn: Turn, *, easy: bool = False) -> Deck:
    deck = host.deck.easy if host.settings.easy_words else host.deck
    if turn.age:
        deck = for_age(deck, turn.age)
    elif easy or any(artist.easy_words for artist in turn.artists):
        deck = deck.for_children
    if not (hat := {added.word.key: added.word for added in host.table.hat}):
        return deck
    # Favoured, or a few words would hardly ever come up among so many.
    words = {word.key: word for word in deck.words} | hat
    return Deck(tuple(words.values()), deck.favoured.union(hat))


def _fit(host: Host, turn: Turn) -> Fit:
    names = (host.settings.call, *host.playing.teams)
    guessers = {player.id for player in turn.guessers}
    known = {added.word.key for added in host.table.hat if added.author in guessers}
    return lambda word: word.key not in known and not any(overlap(word.text, n) for n in names)
