"""A card from its announcement to its clock: getting the secret to the Picturist."""

from voice_host.deck.dealing import after_showing
from voice_host.dialogue import dealing, phones
from voice_host.dialogue.events import Device, Wait
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.language.templates import cue
from voice_host.narration import cards, secrets, trouble
from voice_host.narration.phones import SAY_READY
from voice_host.narration.wording import quoted
from voice_host.rules.dice import Challenge

SECONDS_TO_COVER_EARS = 2.5


def tell(host: Host) -> None:
    if _cannot_tell(host):
        return
    first_time = host.stage is Stage.ANNOUNCED
    host.match.reveal()
    card, choosing = host.in_play, host.stage is Stage.CHOOSING
    learnt = tuple(card.words.values()) if choosing or card.number else card.secrets
    host.remember(shown=after_showing(host.memory.shown, learnt))
    if not card.number:
        host.match.close_disputes()
    elif pile := host.pile:
        host.remember(cards_used=pile.after_using(host.memory.cards_used, card.number))
    if choosing:
        _offer_second_pictures(host)
        return
    _give_the_words(host)
    if phones.in_use(host):
        host.say(host.explain("ready on a phone", SAY_READY))
        return
    if card.practice and first_time and not card.number:
        host.say(cards.PRACTICE_WHISPER)
    how = cards.HOW_TO_START_PRINTED if card.number else cards.HOW_TO_START
    host.say(host.explain("ready", how))


def word_again(host: Host) -> None:
    """In the minute, when the guessers' ears are open."""
    if _cannot_tell(host):
        return
    if host.settings.secrets is Secrets.WHISPER:
        _wait_for_ears(host)
    _give_the_words(host)
    if host.drawing and not phones.in_use(host):
        host.start_drawing()


def choose(host: Host, intent: Intent) -> None:
    card = host.in_play
    lines = card.other_lines
    named = {card.words[line].text: line for line in lines}
    line = lines[intent.number - 1] if intent.number else named[intent.value]
    host.match.choose_second_picture(line)
    tell(host)


def spell(host: Host) -> None:
    if phones.in_use(host):
        tell(host)
    elif not _cannot_tell(host):
        host.whisper(secrets.spelt(host.in_play.secrets))


def explain(host: Host) -> None:
    if phones.in_use(host):
        tell(host)
        return
    if _cannot_tell(host):
        return
    if host.in_play.number:  # nobody's ears are covered
        _wait_for_ears(host)
    host.whisper(secrets.explained(host.in_play.secrets))


def new_word(host: Host) -> None:
    card = host.in_play
    if card.swapped and not host.settings.free_skips:
        host.say_aside(cards.ONE_NEW_WORD)
    elif not _cannot_tell(host):
        other = dealing.card_for(host, card.turn, practice=card.practice)
        too_few = card.turn.challenge is Challenge.TWO_IMAGES and not other.other_lines
        host.match.swap_words(card if too_few else other)
        host.match.note_circumstances(dealing.circumstances(host))
        tell(host)


def draw_or_describe(host: Host, intent: Intent) -> None:
    """The choice of an artist who cannot see. It binds every artist of the card."""
    card = host.in_play
    if not intent.on and any(player.cannot_see for player in card.turn.guessers):
        host.say_aside(cards.MUST_DESCRIBE)
        return
    host.match.describe(intent.on)
    host.say(cards.way_chosen(card.turn, describing=intent.on))
    if card.turn.challenge is not Challenge.NONE and card.describing != intent.on:
        host.say(challenge(host))


def challenge(host: Host) -> str:
    """The card's, explained the first time."""
    name, meaning = cards.challenge(host.in_play.turn.challenge, describing=host.in_play.describing)
    return cards.challenge_in_full(name, meaning) if host.first_time(name) else cards.sentence(name)


def start(host: Host) -> None:
    card, match = host.in_play, host.match
    if card.stage is Stage.CHOOSING:  # said out of habit
        host.say_aside(cards.SAY_A_NUMBER)
        return
    if phones.wait_for_the_others(host):
        return
    match.close_disputes()
    host.say(_new_kind(host))
    if card.describing:
        host.say(host.explain("describing", cards.describing_rules(host.settings.call)))
    else:
        host.say(host.explain("drawing", cards.DRAWING_RULES))
    if card.practice:
        host.say(cards.PRACTICE_CLOCK)
    if not host.settings.people_judge and match.unhearable.intersection(card.secrets):
        host.say(cards.CANNOT_HEAR)
    elif not host.settings.people_judge and match.doubtful.intersection(card.secrets):
        host.say(cards.MAY_NOT_HEAR)
    host.start_drawing()


def _new_kind(host: Host) -> str:
    """A new word may be of another kind than the one that was announced."""
    card = host.in_play
    kind = cards.kind_of_word(card.turn, card.secrets[0].category)
    announced = kind in host.speech.announcement.text
    return cards.category(kind) if card.swapped and not announced and not card.practice else ""


def _give_the_words(host: Host) -> None:
    card = host.in_play
    if phones.in_use(host):
        phones.show(host)
    elif not card.number:
        for_a_child = any(artist.age for artist in card.turn.artists)
        host.whisper(secrets.told(card.secrets, with_meaning=for_a_child))
    elif card.second_picture:
        host.say(cards.printed_pair(card.number, card.words, card.line, card.second_picture))
    else:
        host.say(cards.printed_card(card.number, card.words, card.line))


def _offer_second_pictures(host: Host) -> None:
    card = host.in_play
    others = tuple(card.words[line] for line in card.other_lines)
    if card.number:
        host.say(cards.printed_card(card.number, card.words, card.line))
        host.say(cards.printed_choices(card.words, card.other_lines))
    elif phones.in_use(host):
        phones.show(host, others)
    else:
        in_full = host.first_time("second picture")
        host.whisper(secrets.choices(card.secrets[0], others, in_full=in_full))


def _wait_for_ears(host: Host) -> None:
    host.say(cards.COVER_YOUR_EARS)
    host.do(Wait(SECONDS_TO_COVER_EARS))


def _cannot_tell(host: Host) -> bool:
    if phones.missing(host):
        phones.refuse(host)
        return True
    missing = host.settings.secrets is Secrets.EARPIECE and Device.EARPIECE in host.speech.lost
    if missing:
        host.say_aside(trouble.no_earpiece(quoted(host.settings.call, cue("secrets", "whisper"))))
    return missing
