"""Which of the candidates were meant: those that cover the most words, less what was taken back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from voice_host.language.candidates import SMALL_WORD, Candidate, places
from voice_host.language.roles import Roles
from voice_host.language.templates import KINDS, LANGUAGE

COST = 0.65  # in telling words, of each intent: one whole phrase outweighs scattered bits

_WHO = ("no", "number", "roll_call", "set_teams", "the_usual")
_MANY_IN_ONE = ("switch", "accept", "leave_out", "switch_off_challenge")  # by their values


def choose(roles: Roles, candidates: list[Candidate]) -> tuple[list[Candidate], set[int]]:
    """In the order said. Also the places of the words that were taken back, or add nothing."""
    cover = _best_cover(candidates)
    if "the_usual" in roles.context.answers and not any(one.intent.name in _WHO for one in cover):
        # "Yes, but only half an hour" accepts what was offered, however little "yes" weighs.
        cover = [o for o in candidates if o.intent.name == "yes" and o.end <= cover[0].start][
            :1
        ] + cover
    meant = [one for one in cover if not _is_hesitation(roles, one, cover)] or cover
    chosen, spent = _after_corrections(roles, meant)
    chosen = [
        one for one in chosen if not any(_adds_nothing(roles, one, o) for o in chosen)
    ] or chosen[:1]
    chosen = [_about_whom(roles, one, chosen) for one in _with_one_head_count(chosen)]
    harmless = (one for one in cover if not (one.standing == "weak" and one.has_amount))
    spent |= {place for one in harmless for place in range(one.start, one.end)}
    spent -= {place for one in chosen for place in range(one.start, one.end)}
    if roles.called or all(map(_is_set_up, chosen)):
        return chosen, spent
    if all(map(is_cue, chosen)):
        # In "spell it, I missed that", a clause about "I" is the reason. Else the later counts.
        wish = max(chosen, key=lambda one: (roles.words[one.start] != "i", one.start))
        return [wish], spent | places(chosen)

    def support(one: Candidate) -> float:
        alike = places(other for other in candidates if other.intent == one.intent)
        return one.weight + sum(SMALL_WORD if place in roles.small else 1 for place in alike)

    return [max(chosen, key=support)], spent


def is_cue(one: Candidate) -> bool:
    """Without the wake word, a command such as "louder" is one too."""
    return KINDS[one.intent.name] in ("cue", "command") and not _is_set_up(one)


def conflict(roles: Roles, chosen: list[Candidate]) -> bool:
    """Whether they set one thing in two ways, or are one phrase that was taken for two."""
    settings = [_setting(one) for one in {one.intent: one for one in chosen}.values()]
    joints = (roles.words[one.end : other.start] for one, other in pairwise(chosen))
    is_one_phrase = any(joint[:1] in (("to",), ("of",), ("from",)) for joint in joints)
    return is_one_phrase or len(set(settings)) < len(settings)


def _best_cover(candidates: Sequence[Candidate]) -> list[Candidate]:
    """They do not overlap. Of two that weigh alike, the earlier is taken."""
    length = max(one.end for one in candidates)
    starting: dict[int, list[Candidate]] = {}
    for one in candidates:
        starting.setdefault(one.start, []).append(one)
    best: dict[int, tuple[float, list[Candidate]]] = {length: (0, [])}
    for place in reversed(range(length)):
        ways = [
            (round(best[one.end][0] + one.weight - COST, 3), [one, *best[one.end][1]])
            for one in starting.get(place, ())
        ]
        best[place] = max([*ways, best[place + 1]], key=lambda way: way[0])
    return best[0][1] or [max(candidates, key=lambda one: one.weight)]


def _is_hesitation(roles: Roles, one: Candidate, cover: list[Candidate]) -> bool:
    """The "okay" and the "wait" before a request are no requests of their own."""
    if one is cover[-1] and one.intent.name == "no":
        return False
    if one.intent.name == "yes" and "the_usual" in roles.context.answers:
        return any(other.intent.name in _WHO for other in cover)
    return (
        places([one]) <= roles.fillers | roles.corrections | roles.framing and not one.match.slots
    )


def _after_corrections(roles: Roles, meant: list[Candidate]) -> tuple[list[Candidate], set[int]]:
    chosen: list[Candidate] = []
    spent: set[int] = set()
    for one in meant:
        between = range(chosen[-1].end if chosen else one.start, one.start)
        markers = roles.corrections.intersection(between)
        if markers and roles.places_of({"and", "also"}).isdisjoint(between):
            taken_back = ([old for old in chosen if _setting(old) == _setting(one)] or chosen)[-1]
            chosen.remove(taken_back)
            first = max((old.end for old in chosen if old.end <= taken_back.start), default=0)
            spent |= {*range(first, taken_back.end), *range(between.start, max(markers) + 1)}
        chosen.append(one)
    return chosen, spent


def _setting(one: Candidate) -> tuple[object, ...]:
    intent = one.intent
    which = intent.value if intent.name in _MANY_IN_ONE or intent.name == "number" else ""
    return intent.name, which, intent.players, intent.teams, intent.words


def _adds_nothing(roles: Roles, one: Candidate, other: Candidate) -> bool:
    """As "the timer is too short" adds nothing to "make it ninety seconds"."""
    mine, theirs = one.intent, other.intent
    if mine.name in other.entry.includes and mine.players in ((), theirs.players):
        return True
    between = roles.words[min(one.end, other.end) : max(one.start, other.start)]
    if _is_weak(roles, one) and not _is_weak(roles, other) and "and" not in between:
        return True
    if mine == theirs or (mine.name, mine.value, mine.on) != (theirs.name, theirs.value, theirs.on):
        return False
    about_as_much = all(
        getattr(mine, field) in ((), getattr(theirs, field))
        for field in ("players", "teams", "words")
    )
    return (
        about_as_much
        and not one.has_amount
        and (other.has_amount or _setting(one) != _setting(other))
    )


def _is_weak(roles: Roles, one: Candidate) -> bool:
    """By its template, or as the end of a reason: "Tom draws slowly, give him longer"."""
    start = max(
        (p + 1 for p in range(one.start) if roles.pauses(p) or p in roles.joiners), default=0
    )
    is_told = start < one.start and start in roles.subjects - roles.fillers - roles.framing
    is_a_reason = (
        is_told and roles.pauses(one.end - 1) and KINDS[one.intent.name] in ("command", "inquiry")
    )
    return one.standing == "weak" or is_a_reason


def _with_one_head_count(chosen: list[Candidate]) -> list[Candidate]:
    """For "five of us: Anna, Ben and the kids", and "three couples, so six"."""
    rolls = [one for one in chosen if one.intent.name == "roll_call"]
    people = [one for one in chosen if (one.intent.name, one.intent.value) == ("number", "people")]
    if not rolls and not people:
        return chosen
    names = tuple(name for one in rolls for name in one.intent.players)
    counted = len(names) + sum(one.intent.number or 0 for one in rolls)
    total = max(people[-1].intent.number or 0, len(names)) if people else counted
    kept = (rolls or people[-1:])[0]
    whole = kept._replace(
        intent=replace(kept.intent, players=names, number=total - len(names) or None)
    )
    same = rolls + [
        one for one in chosen if one.intent.name == "number" and one.intent.number == total
    ]
    return [whole if one is kept else one for one in chosen if one is kept or one not in same]


def _about_whom(roles: Roles, one: Candidate, chosen: list[Candidate]) -> Candidate:
    """In "Ben is not ready, let someone else draw", the request is about Ben."""
    names = [s for s in roles.slots.spans("known") if places(chosen).isdisjoint(s.places)]
    intent = one.intent
    if (
        intent.name not in LANGUAGE.about_a_player
        or intent.players
        or intent.teams
        or len(names) != 1
    ):
        return one
    return one._replace(intent=replace(intent, players=names[0].says.players))


def _is_set_up(one: Candidate) -> bool:
    name = one.intent.name
    return name in LANGUAGE.set_up or KINDS[name] in ("setting", "inquiry")
