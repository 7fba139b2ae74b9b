"""What could be meant just now."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.deck.themes import THEME_NAMES
from voice_host.dialogue import names, phones, rulings
from voice_host.dialogue.events import Expected
from voice_host.dialogue.parts.asking import Topic
from voice_host.dialogue.parts.game import CardInPlay, Stage
from voice_host.dialogue.state import Host
from voice_host.judge.lookalikes import overlap
from voice_host.language.intent import Context
from voice_host.language.templates import ANSWERS, COMMANDS, ENTRIES
from voice_host.language.understanding import understand
from voice_host.rules.roster import PLAYERS, TEAM_NAMES

SECONDS_TO_CLAIM_THE_GAME = 45  # the closing words, and a moment; later it is only table talk
_THEMES = tuple(THEME_NAMES)


def context(host: Host) -> Context:
    question, card, asking = host.question, host.card, host.asking
    answers = question.answers if question else tuple(cues(host))
    if may_play_on(host):
        answers += tuple(name for name in cues(host) if name not in answers)
    if question and not names.is_awaited(host):
        answers += ("ask_again",)
    numbers, words = question.numbers if question else (), tuple[str, ...]()
    if card and "word" in answers:
        lines = card.other_lines
        numbers, words = range(1, len(lines) + 1), tuple(card.words[line].text for line in lines)
    teams = tuple(host.table.roster.teams) if host.table.roster else ()
    return Context(
        host.settings.call,
        COMMANDS,
        (
            *(("yes", "no") if asking.doubt else ()),
            *answers,
            *(("more",) if asking.more and not host.drawing else ()),
        ),
        awake=asking.awake_until is not None,
        numbers=numbers,
        teams=(question.teams if question else ()) or teams or TEAM_NAMES[:2],
        players=tuple(player.name for player in host.table.players if player.spelt),
        words=words,
        paused=host.stage is Stage.PAUSED,
        themes=_THEMES,
    )


def may_play_on(host: Host) -> bool:
    """Without answering a question about a player. A spoken name could sound like anything."""
    about_a_player = host.question is not None and host.question.topic is Topic.WHO_IS_MEANT
    waiting = host.stage is Stage.ANNOUNCED
    return (about_a_player and waiting) or (host.config.typed and names.is_awaited(host))


def expected(host: Host) -> Expected:
    settings = host.settings
    return Expected(
        host.in_play.unguessed if host.drawing and not settings.people_judge else (),
        settings.precision,
        settings.sensitivity,
        context(host),
        recording=names.is_awaited(host) and not host.asking.doubt,
        describing=host.drawing and host.in_play.describing,
    )


def drowned_by(wake_word: str) -> list[str]:
    """The answers that would be taken for this wake word, or lose their meaning to it."""
    answers = [phrase for e in ENTRIES if e.intent in ANSWERS for phrase in e.say]
    usual = Context(answers=ANSWERS, numbers=range(1, PLAYERS.stop), teams=TEAM_NAMES)
    return [
        phrase
        for phrase in dict.fromkeys([wake_word, *answers, *map(str.lower, TEAM_NAMES)])
        if overlap(phrase, wake_word)
        and (meant := understand(phrase, usual).intent)
        and meant.name != "roll_call"
        and understand(phrase, replace(usual, wake_word=wake_word)).intent != meant
    ]


def cues(host: Host) -> Iterator[str]:
    """What counts without the wake word when no question is open."""
    card = host.card
    if card is None:
        if host.game and not host.unfinished:
            yield "play_again"
            just_ended = host.now - host.evening.last_ruling_at < SECONDS_TO_CLAIM_THE_GAME
            yield from ("we_got_it",) if just_ended and rulings.ran_out_of_time(host) else ()
    elif card.stage is Stage.CHEERING:
        # Typing takes no time, so there the next card's first words also end the cheer.
        yield from ("go_on", "tell_me") if host.config.typed else ("go_on",)
    elif card.begun:
        missable = host.match.unhearable | host.match.doubtful
        unheard = host.settings.people_judge or missable & {*card.secrets}
        yield from ("we_got_it",) if unheard or host.seconds_left == 0 else ()
    else:
        yield from _before_the_clock(host, card)


def _before_the_clock(host: Host, card: CardInPlay) -> Iterator[str]:
    yield from ("skip",) if card.practice else ()
    yield from ("number", "word") if card.stage is Stage.CHOOSING else ()
    if card.stage is not Stage.ANNOUNCED:
        yield from ("ready", "again", "new_word", "explain_it")
        yield from () if card.number else ("spell_it",)
        yield from () if card.number or phones.in_use(host) else ("louder", "softer")
    yield "tell_me"
    yield from ("will_describe",) if any(p.cannot_see for p in card.turn.artists) else ()
    claimable = rulings.ran_out_of_time(host) and not host.asking.reminders
    yield from ("we_got_it",) if claimable else ()
