"""From what somebody meant to what the host does: all of a sentence in order, or a question."""

from collections.abc import Sequence

from voice_host.dialogue import announcing, commands, guessing, interruptions, names, repair, setup
from voice_host.dialogue.commands import COMMANDS, CUES
from voice_host.dialogue.context import context, cues, may_play_on
from voice_host.dialogue.events import Heard, Play
from voice_host.dialogue.parts.asking import Question, Request, Topic
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.prompts import prompt
from voice_host.dialogue.state import Host
from voice_host.judge.lookalikes import overlap
from voice_host.language.intent import Context, Intent
from voice_host.narration import repairs
from voice_host.narration.rulings import PLAY_ON
from voice_host.narration.tones import Tone

_SET_UP = (Topic.SAVED_GAME, Topic.SET_UP)


def hear(host: Host, heard: Heard) -> None:
    now, meant = context(host), heard.meant
    if meant.wake_word_only:
        host.asking.wake(host.now)
        if not host.speaking:  # or else its voice drops, which says as much
            host.play(Tone.LISTENING)
        return
    if host.speaking and not interruptions.may_interrupt(host, heard):
        return
    called = meant.addressed or now.awake
    command = called and (meant.intent is None or meant.intent.name in COMMANDS)
    with interruptions.cutting_short(host, command=command):
        host.asking.sleep()
        _take_words(host, heard, now, called=called)


def take(host: Host, intent: Intent) -> None:
    if intent.name in context(host).answers:
        act(host, [Request(intent, is_command=False)])


def act(host: Host, requests: Sequence[Request], left_over: str = "") -> None:
    asking, first = host.asking, requests[0].intent.name
    doubt, asked, before = asking.doubt, host.question, host.facts
    asking.answered()
    if first != "more":
        asking.keep_more(())
    if left_over:  # first, as what follows may end in a question, a secret or the beeps
        host.say_aside(repairs.left_over(_quotable(host, left_over)))
    if first == "ask_again":
        repair.ask_again(host, doubt)
        requests = requests[1:]
    elif doubt and first in ("yes", "no"):
        requests = (*(doubt if first == "yes" else ()), *requests[1:])
        if not requests:
            host.say_aside(PLAY_ON if host.drawing else prompt(host))
    asking.plan(requests)
    _work(host, asked)
    _move_on(host, asked, changed={n for n, fact in host.facts.items() if fact is not before[n]})
    if not host.speech.effects or not isinstance(host.speech.effects[0], Play):
        host.speech.do_first(Play(Tone.UNDERSTOOD))


def _take_words(host: Host, heard: Heard, now: Context, *, called: bool) -> None:
    meant = heard.meant
    requests = [_request(intent, called=called) for intent in meant.intents]
    if host.drawing and not meant.addressed and not requests:
        guessing.guess(host, heard)
    elif names.is_awaited(host) and not called and (not requests or meant.doubtful):
        host.asking.answered()
        names.take(host, heard)
        _work(host, None)
        _move_on(host, None, changed=set())
    elif requests and all(_is_open(host, r, now, called=called) for r in requests):
        # Words that may change the meaning are never risked, however cheap the step.
        unsure = (meant.doubtful or heard.doubtful) and any(_costs(host, r) for r in requests)
        if unsure or (meant.doubtful and meant.left_over and commands.can_do(host, requests)):
            repair.check(host, requests, _quotable(host, meant.left_over))
        else:
            act(host, requests, meant.left_over)
    elif called or (not meant.table_talk and repair.answers_a_question(host, heard)):
        repair.not_followed(host)


def _request(intent: Intent, *, called: bool) -> Request:
    return Request(intent, intent.name in COMMANDS and (called or intent.name not in CUES))


def _is_open(host: Host, request: Request, now: Context, *, called: bool) -> bool:
    """The listener may have read the sentence a moment before the host moved on."""
    intent = request.intent
    if not set(intent.teams) <= set(now.teams):
        return False
    if called and request.is_command:
        return True
    match intent.name:
        case "number":
            in_set_up = host.question is not None and host.question.topic is Topic.SET_UP
            fits = in_set_up or intent.number in now.numbers
        case "word":
            fits = intent.value in now.words
        case "team":  # people go on shouting the word, and "Batman" is nobody's name
            strangers = [name for name in intent.players if not host.table.called(name)]
            words = host.card.secrets if host.card else ()
            fits = not any(overlap(name, word.text) for name in strangers for word in words)
        case "roll_call":  # any one word could be taken for a name
            fits = len(intent.players) > 1 or bool(intent.number) or "player" in now.answers
        case _:
            fits = True
    return fits and intent.name in now.answers


def _costs(host: Host, request: Request) -> bool:
    """Whether a mistake would cost more than a question."""
    name = request.intent.name
    if name == "yes":
        return bool(host.asking.doubt or (host.question and host.question.topic is Topic.CONFIRM))
    if request.is_command:
        return COMMANDS[name].costly and commands.can_do(host, [request])
    return name not in ("no", "ask_again") and (name not in CUES or CUES[name].costly)


def _quotable(host: Host, words: str) -> str:
    """Once the secret is out, what people say may hold it."""
    return words if host.stage in (None, Stage.ANNOUNCED) else ""


def _work(host: Host, asked: Question | None) -> None:
    """A request that raises a question leaves the rest of the agenda with it."""
    while request := host.asking.next_request():
        intent = request.intent
        if asked and intent.name == "resume" and "go_on" in asked.answers:
            request = Request(intent := Intent("go_on"), is_command=False)
        if request.is_command:
            commands.command(host, request)
        elif asked and intent.name in asked.answers and asked is host.question:
            host.asking.close()
            asked.take(host, intent)
        elif asked and intent.name in asked.answers and asked.topic is Topic.SET_UP:
            asked.take(host, intent)
        else:
            _give_cue(host, intent)


def _give_cue(host: Host, intent: Intent) -> None:
    if may_play_on(host):
        host.asking.drop_questions()
    announcing.keep_up(host)
    if host.question or intent.name not in cues(host):
        host.say_aside(repairs.not_now(intent))
        return
    if intent.name in ("tell_me", "ready"):
        interruptions.catch_up(host)
    CUES[intent.name].do(host, intent)


def _move_on(host: Host, asked: Question | None, changed: set[str]) -> None:
    """To the next question of the set-up, or to a card that suits the table as it now is."""
    if host.evening.over:
        return
    if asked and asked is host.question and changed and host.between_cards:
        if asked.topic in _SET_UP or changed & {"table", "game"}:
            host.asking.drop_questions()  # it may speak of what is no longer so
        else:
            host.say_aside(prompt(host))
    for advance in (setup.go_on, announcing.keep_up):
        if not host.question:
            host.asking.take_up_later()
            _work(host, None)
        if not host.question:
            advance(host)
