"""Putting the next card on the table, and telling the room about it."""

from voice_host.dialogue import dealing, phones, turn
from voice_host.dialogue.parts.game import CardInPlay
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.language.templates import cue
from voice_host.narration import cards, words
from voice_host.narration.wording import quoted
from voice_host.rules.dice import Challenge

WORDS_TO_LEARN_BY = 4  # until so many have been told, the artist is invited in full


def is_due(host: Host) -> bool:
    """No card is waiting, or the one that is no longer suits the table."""
    if not host.unfinished or host.question or not host.between_cards:
        return False
    return host.card is None or host.card.dealt_for != dealing.circumstances(host)


def keep_up(host: Host) -> None:
    if is_due(host):
        (announce_practice if host.card and host.card.practice else announce)(host)


def announce(host: Host, *, just_rolled: bool = False) -> None:
    game, card = host.playing, _put_down(host, dealing.next_card(host))
    away = [player for team in card.turn.teams for player in game.passed_over(team)]
    host.say(
        _supply(host, card),
        cards.whose_card(game, card.turn, kind(card), just_rolled=just_rolled),
        _meaning(host, card),
        cards.DESCRIBE if card.describing and not host.settings.describing else "",
        _challenge(host, card),
        _longer_minute(host, card),
        cards.passed_over(away) if away else "",
    )
    _invite(host)


def announce_practice(host: Host) -> None:
    _put_down(host, dealing.practice_card(host))
    host.remember(explained=host.memory.explained - {"ready", "drawing", "describing"})
    host.say(cards.PRACTICE)
    _invite(host)


def kind(card: CardInPlay) -> str:
    return cards.kind_of_word(card.turn, card.secrets[0].category)


def invitation(host: Host) -> str:
    artists = _artists(host)
    if phones.in_use(host):
        return phones.invitation(host, artists)
    if host.settings.secrets is Secrets.EARPIECE:
        return cards.take_the_earpiece(artists)
    return cards.come_close(artists)


def _put_down(host: Host, card: CardInPlay) -> CardInPlay:
    host.asking.drop_questions()
    host.match.put_down(card)
    host.match.note_circumstances(dealing.circumstances(host))
    return card


def _supply(host: Host, card: CardInPlay) -> str:
    settings = host.settings
    if card.number and (pile := host.pile) and pile.is_used_up(host.memory.cards_used):
        return cards.used_up(quoted(settings.call, cue("secrets", "whisper")))
    only_themes = settings.themes and not settings.themes_mixed_in and not card.number
    if only_themes and dealing.has_run_out(host, card.turn):
        news = host.evening.is_news(("run out", settings.themes))
        return words.run_out(settings.themes, settings.call) if news else ""
    return ""


def _invite(host: Host) -> None:
    card, game = host.in_play, host.playing
    if not card.describing and any(artist.cannot_see for artist in card.turn.artists):
        choosing = [artist for artist in dict.fromkeys(card.turn.artists) if artist.cannot_see]
        host.say(cards.draw_or_describe(choosing, in_full=host.evening.is_news("draw or describe")))
    if card.number:
        host.say(cards.take_a_card(_artists(host)))
        turn.tell(host)
    elif phones.in_use(host):
        phones.invite(host, _artists(host))
    elif host.settings.secrets is Secrets.EARPIECE or len(host.memory.shown) < WORDS_TO_LEARN_BY:
        host.say(invitation(host))
    else:
        named = all(artist.name for artist in card.turn.artists)
        host.say(cards.come_close_briefly(_artists(host), game.position.cards_played, named=named))


def _artists(host: Host) -> str:
    card = host.in_play
    return "Artist" if card.practice else cards.artists(host.roster, card.turn)


def _meaning(host: Host, card: CardInPlay) -> str:
    """One lesson a card, so that no announcement is long."""
    lessons, shared = {}, host.roster.shared_picturist is not None
    if card.turn.all_play:
        meaning = cards.all_play_meaning(shared=shared)
        lessons["shared sketch" if shared else "several sketches"] = meaning
    challenge, _ = cards.challenge(card.turn.challenge, describing=card.describing)
    new_challenge = challenge and challenge not in host.memory.explained
    if not new_challenge and (
        category := cards.named_category(card.turn, card.secrets[0].category)
    ):
        lessons[category.value] = cards.CATEGORY_MEANINGS[category]
    return next((text for lesson, text in lessons.items() if host.first_time(lesson)), "")


def _challenge(host: Host, card: CardInPlay) -> str:
    if card.turn.challenge is Challenge.NONE:
        return ""
    said = turn.challenge(host)
    if card.turn.challenge is Challenge.TWO_IMAGES and len(set(card.turn.artists)) > 1:
        return f"{said} {host.explain('who chooses', cards.owner_chooses(card.turn.owner))}".strip()
    return said


def _longer_minute(host: Host, card: CardInPlay) -> str:
    """Only once, since it comes of somebody's own terms."""
    longer = card.seconds and card.turn.extra_seconds and host.evening.is_news(card.seconds)
    return cards.longer_minute(card.seconds) if card.seconds and longer else ""
