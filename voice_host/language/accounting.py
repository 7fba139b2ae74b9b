"""Every word is accounted for: by an intent, as one that may be left over, or to the speaker.

Without the wake word, words that are left over make a sentence table talk. After it, a clause that
no intent has is reported, and a word that matters casts doubt on the intent in whose clause it is.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from voice_host.language.candidates import Candidate, find, places
from voice_host.language.choosing import choose, conflict, is_cue
from voice_host.language.intent import Intent, Understanding
from voice_host.language.matching import Phrases, Span
from voice_host.language.roles import AROUND_CUES, DETERMINERS, JOINERS, Roles
from voice_host.language.templates import KINDS, LANGUAGE, IntentEntry, topic

LONGEST_ATTEMPT = 4  # words, fillers aside, of an answer that is worth a repair
MOST_STEPS = 10  # of one undo
PLAIN_ROLL_CALL = 3  # names in a row, which are an answer whatever follows them

_BEFORE_CUES = Phrases(LANGUAGE.before_cues)
_BEFORE_VERBS = frozenset(LANGUAGE.before_verbs.split())
_WISHES = Phrases(LANGUAGE.wishes)
_WEIGHTY = Phrases(LANGUAGE.weighty)
_GAME_WORDS = frozenset(LANGUAGE.game_words.split())
_JUST_ONCE = Phrases("this (one|card|word|turn|round|go)")  # which no setting can be for
_EXCEPTIONS = Phrases("but (not|only|just|for|without)")

Run = list[int]  # places that follow one another


def meaning(roles: Roles, entries: Sequence[IntentEntry]) -> Understanding:
    candidates, denied = find(roles, entries)
    if not candidates:
        # "The kids want to be together" is worth a repair, however long.
        is_a_wish = _WISHES.find(roles.words) and roles.places_of({*_GAME_WORDS, "together"})
        is_chatter = _is_long(roles) and not is_a_wish
        return Understanding(table_talk=is_chatter or roles.for_the_table or bool(denied))
    chosen, spent = choose(roles, candidates)
    intents = [one.intent for one in chosen]
    # "Louder, we can't hear" says it twice.
    used = places(chosen) | places(one for one in candidates if one.intent in intents)
    left = roles.all - used - spent
    if roles.called:
        if any(roles.words[: one.start][-1:] == ("to",) for one in chosen):
            denied = set()  # "we are not ready to quit"
        return _Request(roles, chosen, used, left - denied).understood()
    if left & (roles.question | roles.asides):
        return Understanding(table_talk=True)
    if is_cue(chosen[0]):
        is_meant = _stands_as_a_cue(roles, chosen, used, left - roles.padding)
        return _understood(roles, chosen) if is_meant else Understanding(table_talk=True)
    contested = any(
        places([other]) <= left and round(other.weight - chosen[0].weight, 1) == 0
        for other in candidates
    )
    return _answer(roles, chosen, used, left, denied, contested=contested)


def _understood(
    roles: Roles, chosen: list[Candidate], left_over: Sequence[Run] = (), *, doubtful: bool = False
) -> Understanding:
    # Said twice, a request counts once, unless it is for ten seconds more.
    intents = {(o.intent, o.start * (o.has_amount and o.intent.change)): o.intent for o in chosen}
    return Understanding(
        tuple(step for intent in intents.values() for step in _steps(intent)),
        ", ".join(map(roles.quote, left_over)),
        tuple(text for one in chosen for text in one.free),
        doubtful=doubtful or conflict(roles, chosen),
    )


def _steps(intent: Intent) -> list[Intent]:
    """For "undo twice"."""
    if intent.name in ("undo", "redo"):
        return [Intent(intent.name)] * min(intent.amount(1), MOST_STEPS)
    return [intent]


def _stands_as_a_cue(roles: Roles, chosen: list[Candidate], used: set[int], left: set[int]) -> bool:
    strangers = left - AROUND_CUES.places(roles.words)
    if len(used) > 1:
        strangers -= {place for place in _BEFORE_CUES.places(roles.words) if place < max(used)}
        strangers -= _on_topic(roles, chosen)
    return not strangers


def _answer(
    roles: Roles,
    chosen: list[Candidate],
    used: set[int],
    left: set[int],
    denied: set[int],
    *,
    contested: bool,
) -> Understanding:
    is_ruling = KINDS[chosen[0].intent.name] == "ruling"
    is_strict = is_ruling or any(one.free for one in chosen)
    unknown = left - roles.padding - roles.corrections - roles.negations - denied
    unknown -= _on_topic(roles, chosen) | (roles.joiners if is_strict else roles.small)
    sure = [one for one in chosen if one.end <= min(unknown, default=0)]
    if sure and len(sure[0].intent.players) >= PLAIN_ROLL_CALL and not is_ruling:
        return _understood(roles, sure, [list(range(sure[-1].end, len(roles.words)))])
    if is_ruling and left & roles.negations and not denied:
        return Understanding(table_talk=True)  # "the Dragons never win"
    if (
        not is_ruling
        and chosen[0].intent.name not in ("yes", "no")
        and _is_a_story(roles, left, unknown)
    ):
        return Understanding(table_talk=True)
    telling = len(used - roles.small)
    # One stray word may stand by a plain answer, but not by a setting or as in "four pens".
    is_plain = len(chosen) == 1 and not is_strict and KINDS[chosen[0].intent.name] != "setting"
    is_counted = any(p - 1 in roles.numbers and not roles.pauses(p - 1) for p in unknown)
    room = min(telling - 1, 1 + telling // 3) if is_plain and not is_counted else 0
    if unknown and len(unknown) > room:
        return Understanding(table_talk=_is_long(roles))
    counts = any(one.intent.number is not None or one.intent.players for one in chosen)
    missed = (left - denied) & (roles.numbers | roles.filling("named")) if counts else set()
    return _understood(roles, chosen, _runs(missed), doubtful=contested or bool(missed))


def _is_a_story(roles: Roles, left: set[int], unknown: set[int]) -> bool:
    """As "the film was two hours long" and "it is twenty minutes to the station" are."""
    return not left.isdisjoint(roles.places_of(LANGUAGE.in_stories)) or any(
        roles.words[p].endswith("ed")
        or roles.words[p - 1] in ("i", "we", "they")
        or {"to", "from", "at"}.intersection(roles.words[:p][-2:])
        for p in unknown
    )


class _Request:
    """A sentence after the wake word, and the places that its intents have left."""

    def __init__(self, roles: Roles, chosen: list[Candidate], used: set[int], left: set[int]):
        self._roles, self._chosen, self._used, self._left = roles, chosen, used, left
        self._room = 2 * len(used - roles.small) + 1 if used - roles.small else len(used) // 3
        self._idle = roles.small | roles.corrections | roles.framing | _on_topic(roles, chosen)

    def understood(self) -> Understanding:
        roles, chosen = self._roles, self._chosen
        troubled: list[Candidate] = []
        reported: list[Run] = []
        hopeless = False
        for clause in self._clauses():
            owners = [one for one in chosen if self._belongs(clause, one)]
            unknown = set(clause) - self._idle - self._own_words(owners or chosen)
            unknown -= roles.filling("named", "team")
            asks = roles.question.intersection(clause)
            if asks and any(KINDS[one.intent.name] != "inquiry" for one in owners):
                hopeless = True  # "is the timer off"
            elif owners:
                hopeless |= len(unknown) > self._room + 1
                if len(unknown) <= self._room and not self._changes(clause, unknown, owners):
                    continue
            elif not (unknown or self._weighty(clause, [])) or self._is_remark(clause):
                continue
            troubled += owners
            reported.append(clause)
        if troubled and (sound := [one for one in chosen if one not in troubled]):
            # What is unsure joins the words left over, and the rest is done.
            unsure = places(troubled).union(*reported)
            runs = _runs(unsure | self._left)
            return _understood(roles, sound, [run for run in runs if unsure.intersection(run)])
        if hopeless:
            return Understanding()
        return _understood(roles, chosen, reported, doubtful=bool(troubled))

    def _clauses(self) -> Iterator[Run]:
        """What is left, cut where punctuation or a joining word begins a new clause."""
        cuts = {found[0] for found in JOINERS.find(self._roles.words)}
        cuts -= self._roles.filling("several")
        cuts |= {place + 1 for place in self._left if self._roles.pauses(place)}
        for run in _runs(self._left):
            starts = sorted({run[0], run[-1] + 1} | cuts.intersection(run))
            yield from (list(range(start, end)) for start, end in pairwise(starts))

    def _belongs(self, clause: Run, one: Candidate) -> bool:
        roles, first, last = self._roles, clause[0], clause[-1]
        start, end = one.start, one.end
        spare = self._used - places(self._chosen)  # other matches of the same intents have these
        while start - 1 in spare:
            start -= 1
        while end in spare:
            end += 1
        if start < first < end:
            return True
        if last + 1 == start:
            opens = start in roles.joiners or roles.pauses(last)
            is_whole = self._is_statement(clause) and last not in roles.small
            return not opens and not is_whole and not roles.joiners.issuperset(clause)
        if first < end or self._is_statement(clause):
            return False
        if first > end or first in roles.corrections:  # a correction that could not be made
            between = set(range(end, first + 1))
            return between - {first} <= self._idle - roles.joiners and bool(
                between & roles.corrections
            )
        if first in _EXCEPTIONS.places(roles.words):
            return True
        opening = next((place for place in clause if place not in roles.fillers), first)
        return first not in roles.joiners and not (
            roles.pauses(first - 1) and roles.may_be_a_verb(opening)
        )

    def _is_statement(self, clause: Run) -> bool:
        roles = self._roles
        opening = (
            roles.fillers | roles.joiners | roles.corrections | roles.places_of({"poor", "old"})
        )
        rest = [place for place in clause if place not in opening]
        is_object = len(rest) == 2 and roles.words[rest[0]] in DETERMINERS
        return len(rest) > 1 and rest[0] in roles.subjects and not is_object

    def _is_remark(self, clause: Run) -> bool:
        """A reason, such as "the baby is crying", asks for nothing."""
        roles = self._roles
        asks = _WISHES.places(roles.words).intersection(clause) or roles.words[clause[0]] == "and"
        settings = roles.places_of(_GAME_WORDS) - self._own_words(self._chosen)
        about_the_game = (roles.numbers | settings).intersection(clause)
        start, taken = clause[0], places(self._chosen)
        while start and start - 1 not in taken and not roles.pauses(start - 1):
            start -= 1  # over words that a template had: "Tom is outside having a smoke"
        states = self._is_statement(clause) or self._is_statement([*range(start, clause[-1] + 1)])
        return states and not asks and not about_the_game

    def _own_words(self, owners: list[Candidate]) -> set[int]:
        """Those that the intents' templates have elsewhere."""
        return set[int]().union(*(self._roles.places_like(one.entry.vocabulary) for one in owners))

    def _weighty(self, clause: Run, owners: list[Candidate]) -> set[int]:
        """The numbers, names and negations, and the game's own words, that no intent has."""
        roles = self._roles
        told = {name for one in self._chosen for name in one.intent.players + one.intent.teams}
        spans = (*roles.slots.spans("player"), *roles.slots.spans("team"))
        new = (span for span in spans if not told >= {*span.says.players, *span.says.teams})
        names = {p for span in new if not self._is_the_doer(span) for p in span.places}
        amounts = roles.numbers | roles.filling("time", "change", "factor") - roles.padding
        # Beside an amount, a stray "more" or "off" may turn it into another.
        own = self._own_words([one for one in owners if not one.has_amount])
        words = (
            (_WEIGHTY.places(roles.words) - roles.joiners | roles.places_of(_GAME_WORDS))
            - own
            - _on_topic(roles, self._chosen)
        )
        kinds = {KINDS[one.intent.name] for one in owners}
        words |= _JUST_ONCE.places(roles.words) if "setting" in kinds else set()
        if kinds == {"inquiry"}:
            words.clear()  # an answer changes nothing
        return (
            (names | amounts | words - roles.fillers) - roles.framing | roles.negations
        ).intersection(clause)

    def _is_the_doer(self, name: Span) -> bool:
        """Of what is the same whoever does it: "Dad is cheating", "Gran can't hear"."""
        roles = self._roles
        verb = min(set(range(name.end, len(roles.words))) - roles.small | {len(roles.words)})
        kinds = {"setting" if one.has_amount else KINDS[one.intent.name] for one in self._chosen}
        return kinds == {"command"} and verb in self._used

    def _changes(self, clause: Run, unknown: set[int], owners: list[Candidate]) -> bool:
        """Whether the clause may make its intent mean something else."""
        roles, words = self._roles, self._roles.words
        if self._weighty(clause, owners):
            return True
        opening = min(set(clause) - roles.fillers - roles.joiners, default=0)
        leading = {p for p in unknown if p == opening or words[p - 1] in _BEFORE_VERBS}
        leading |= {p for p in unknown if DETERMINERS.intersection(words[p + 1 : p + 2])}
        if any(map(roles.may_be_a_verb, leading)):
            return True
        return any(self._redirects(place, clause, one) for place in unknown for one in owners)

    def _redirects(self, place: int, clause: Run, one: Candidate) -> bool:
        """To something else: "turn up the heating", "the oven timer", "more time for the cook"."""
        kind, words = KINDS[one.intent.name], self._roles.words
        is_object = place - 2 in one.match.places and words[place - 1] in DETERMINERS
        is_for = any(words[p] in ("for", "to") for p in (place - 2, place - 1) if p in clause)
        return kind in ("setting", "cue") or (kind != "inquiry" and (is_object or is_for))


def _is_long(roles: Roles) -> bool:
    return not roles.called and len(roles.all - roles.fillers) > LONGEST_ATTEMPT


def _on_topic(roles: Roles, chosen: list[Candidate]) -> set[int]:
    return roles.places_like({word for one in chosen for word in topic(one.intent.name)})


def _runs(places: set[int]) -> list[Run]:
    steps = groupby(enumerate(sorted(places)), key=lambda pair: pair[1] - pair[0])
    return [[place for _, place in run] for _, run in steps]
