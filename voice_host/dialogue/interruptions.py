"""Being talked over: what may stop the host, and making up for what it had no time to say."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from voice_host.dialogue.announcing import kind
from voice_host.dialogue.events import Heard, Hush, Play, Wait
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.parts.speech import Announcement
from voice_host.dialogue.prompts import prompt
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.narration import cards
from voice_host.narration.tones import Tone
from voice_host.rules.dice import Challenge

SECONDS_TO_REACT = 1.0  # what begins sooner after the host does is left over from before
SECONDS_TO_COVER_EARS = 1.0
LONGEST_YES_OR_NO = 2  # words; chatter is full of longer ones


def may_interrupt(host: Host, heard: Heard) -> bool:
    """Without the wake word, only a guess or a plain answer that can be meant for this moment."""
    meant, ahead = heard.meant, host.speech.ahead
    if meant.addressed or host.asking.awake_until:
        return True
    if meant.intent is None:
        return host.drawing and (host.match.seconds_used(host.now) > 0 or not ahead.sentences)
    if meant.doubtful or heard.doubtful:
        return False
    left_over = heard.start < host.speech.speaking_since + SECONDS_TO_REACT
    if ahead.whispering:
        return not left_over and meant.intent.name != "tell_me"  # a second artist says it too
    if meant.intent.name in ("yes", "no"):
        plain = len(heard.text.split()) <= LONGEST_YES_OR_NO
        return plain and not left_over and not _question_is_to_come(host)
    return True


@contextmanager
def cutting_short(host: Host, *, command: bool = False) -> Iterator[None]:
    """What the host does inside it takes the place of whatever it was still saying."""
    speech = host.speech
    if not speech.speaking:
        yield
        return
    ahead, stage = speech.ahead, host.stage
    if speech.announcement.under_way:
        speech.announce(Announcement(speech.announcement.text, unheard=ahead.sentences, cut=True))
    # Ears will be open again after the reply, so the artist must ask anew.
    concealed = command and ahead.whispering and stage in (Stage.CHOOSING, Stage.TOLD)
    if concealed:
        host.match.conceal()
    yield
    said = speech.said
    if ahead.whispering and stage is Stage.TOLD and host.drawing:
        return  # the artist is ready, and still gets the whole secret before the beeps
    if concealed and host.stage is Stage.ANNOUNCED and not host.question and not host.evening.over:
        host.say("" if prompt(host) in said else prompt(host))
    if ahead.beeps and host.drawing and said and Play(Tone.GO) not in speech.effects:
        host.play(Tone.GO)  # the guessers' ears are covered until they hear it
    if speech.effects:
        speech.do_first(Hush())


def follow_the_announcement(before: Host, host: Host) -> None:
    speech = host.speech
    if host.card is None or host.card.begun:
        speech.announce(Announcement())
    elif before.card is None or before.card.turn is not host.card.turn:
        speech.announce(Announcement(speech.last_said or speech.said, under_way=True))
    elif speech.announcement.under_way and not speech.speaking:
        speech.announce(replace(speech.announcement, under_way=False))


def catch_up(host: Host) -> None:
    """Before the secret or the clock: what the room has missed of the card's announcement."""
    announcement = host.speech.announcement
    if not announcement.unheard:
        return
    host.speech.announce(replace(announcement, unheard=()))
    card, unheard = host.in_play, " ".join(announcement.unheard).casefold()
    challenge = cards.challenge(card.turn.challenge, describing=card.describing)[0]
    facts = (
        kind(card),
        cards.DESCRIBE.rstrip("."),
        "" if card.turn.challenge is Challenge.NONE else challenge,
        cards.longer_minute(card.seconds or 0).rstrip("."),
    )
    warned = announcement.text.casefold().count("your ears") > unheard.count("your ears")
    warn = host.settings.secrets is Secrets.WHISPER and not warned
    host.say(
        *(cards.sentence(fact) for fact in facts if fact and fact.casefold() in unheard),
        cards.COVER_YOUR_EARS_BRIEFLY if warn else "",
    )
    if warn:
        host.do(Wait(SECONDS_TO_COVER_EARS))


def announce_whole(host: Host) -> None:
    """For "repeat", after an announcement was cut."""
    text = host.speech.announcement.text
    host.speech.announce(Announcement(text, under_way=True))
    host.say(text, "" if host.stage is Stage.ANNOUNCED else prompt(host))


def _question_is_to_come(host: Host) -> bool:
    to_come = host.speech.ahead.sentences[1:]
    asked = host.question.text if host.question and not host.asking.doubt else ""
    return any(sentence.endswith("?") and sentence in asked for sentence in to_come)
