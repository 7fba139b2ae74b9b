"""The two dice. A roll depends only on its arguments, so taking a move back buys no new one."""

from enum import Enum
from random import Random


class Challenge(Enum):
    NONE = "no challenge"
    OFF_HAND = "off hand"
    EYES_CLOSED = "eyes closed"
    ONE_LINE = "one line"
    TWO_IMAGES = "two images"


CHALLENGE_DIE = (Challenge.NONE, *Challenge)  # five outcomes on six faces


def roll_die(seed: int, team: str, nth: int) -> int:
    return Random(f"{seed} {team} {nth}").randint(1, 6)


def roll_off(seed: int, teams: tuple[str, ...]) -> dict[str, int]:
    """One roll is the highest, as if a tie for it had been rolled again."""
    chance = Random(f"{seed} roll-off")
    while True:
        rolls = [chance.randint(1, 6) for _ in teams]
        if rolls.count(max(rolls)) == 1:
            return dict(zip(teams, rolls, strict=True))


def roll_challenge_die(seed: int, cards_played: int) -> Challenge:
    return Random(f"{seed} challenge {cards_played}").choice(CHALLENGE_DIE)
