"""Putting the next card on the table."""

from dataclasses import replace

from voice_host.dialogue import clock, telling
from voice_host.dialogue.card import CardInPlay, second_pictures
from voice_host.dialogue.host import Host
from voice_host.dialogue.settings import Secrets
from voice_host.narration import cards
from voice_host.rules.category import Category
from voice_host.rules.dice import Challenge
from voice_host.rules.turns import Turn, next_turn

_INVITATIONS = ("invitation", "second invitation", "third invitation")  # are worded in full


def announce(host: Host, *, just_rolled: bool = False) -> None:
    game = host.playing
    words, number = telling.next_words(host, game.category)
    challenges = host.settings.challenges
    if not second_pictures(words, game.category):
        challenges -= {Challenge.TWO_IMAGES}
    turn = next_turn(game, all_play_word=words[game.category].all_play, challenges=challenges)
    extra = max(game.artist(team).extra_seconds for team in turn.teams)
    seconds = host.settings.seconds + extra
    clock.clear_table(host)
    host.card = CardInPlay(turn, words, number, seconds)
    host.say(
        cards.whose_card(game, turn, just_rolled=just_rolled),
        _meaning(host, turn),
        _challenge(host, turn),
        cards.longer_minute(seconds) if extra else "",
    )
    _invite(host)


def announce_practice(host: Host) -> None:
    owner = host.playing.position.turn
    words, number = telling.next_words(host, Category.OBJECT, easy=True)
    turn = Turn(owner, Category.OBJECT, (owner,), Challenge.NONE)
    clock.clear_table(host)
    host.card = CardInPlay(turn, words, number, host.settings.seconds, practice=True)
    host.memory = replace(host.memory, explained=host.memory.explained - {"ready", "drawing"})
    host.say(cards.PRACTICE)
    _invite(host)


def announce_again(host: Host) -> None:
    """After a change that may alter the card that is waiting."""
    if host.card and host.card.practice:
        announce_practice(host)
    elif host.card:
        announce(host)


def invitation(host: Host) -> str:
    artists = _artists(host)
    if host.settings.secrets is Secrets.EARPIECE:
        return cards.take_the_earpiece(artists)
    return cards.come_close(artists)


def _invite(host: Host) -> None:
    if host.in_play.number:
        host.say(cards.take_a_card(_artists(host)))
        telling.tell(host)
    elif host.settings.secrets is Secrets.EARPIECE or any(map(host.first_time, _INVITATIONS)):
        host.say(invitation(host))
    else:
        host.say(cards.come_close_briefly(_artists(host), host.playing.position.cards_played))


def _artists(host: Host) -> str:
    card = host.in_play
    return "Artist" if card.practice else cards.artists(host.playing, card.turn)


def _meaning(host: Host, turn: Turn) -> str:
    meaning = host.explain(turn.category.value, cards.CATEGORY_MEANINGS[turn.category])
    if not turn.all_play:
        return meaning
    if host.playing.roster.shared_picturist:
        together = host.explain("shared sketch", cards.SHARED_ALL_PLAY_MEANING)
    else:
        together = host.explain("several sketches", cards.ALL_PLAY_MEANING)
    return f"{meaning} {together}".strip()


def _challenge(host: Host, turn: Turn) -> str:
    if not host.settings.challenge_die or host.playing.position.tied:
        return ""
    if host.first_time(turn.challenge.value):
        sentences = [cards.challenge(turn.challenge), cards.CHALLENGE_MEANINGS[turn.challenge]]
    else:
        sentences = [cards.challenge_briefly(turn.challenge)]
    if (
        turn.challenge is Challenge.TWO_IMAGES
        and turn.all_play
        and not host.playing.roster.shared_picturist
    ):
        sentences.append(cards.owner_chooses(turn.owner))
    return " ".join(sentences)
