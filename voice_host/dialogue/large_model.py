"""Asking once whether to fetch the large hearing model."""

from voice_host.dialogue import announcing
from voice_host.dialogue.events import FetchLargeModel
from voice_host.dialogue.parts.asking import Question, Request, Topic
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.narration import setup

DECLINED = "large model declined"
SECONDS_TO_ANSWER = 10  # then the game goes on, and the question waits for another evening


def offer(host: Host) -> bool:
    """After a card, so that the first game starts at once."""
    megabytes = host.config.large_model_offer
    if not megabytes or DECLINED in host.memory.explained or not host.evening.is_news(DECLINED):
        return False
    asked = setup.large_model(megabytes)
    host.ask(Question(Topic.LARGE_MODEL, asked, _take, ("yes", "no", "tell_me")))
    return True


def let_offer_lapse(host: Host) -> None:
    offered = host.question and host.question.topic is Topic.LARGE_MODEL
    if offered and not host.speaking and host.now > host.speech.quiet_since + SECONDS_TO_ANSWER:
        host.asking.drop_questions()
        announcing.keep_up(host)


def _take(host: Host, answer: Intent) -> None:
    if answer.name == "yes":
        host.do(FetchLargeModel())
        host.say(setup.FETCHING_WHILE_WE_PLAY)
    elif answer.name == "no":
        host.first_time(DECLINED)
        host.say(setup.NOT_FETCHING)
    else:
        host.asking.plan([Request(answer, is_command=False)])
