"""A listener that reads in a worker process, and so never holds up speech, the clock or a key."""

from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.deck.word import Hearable, Word
from voice_host.dialogue.events import Expected, Heard
from voice_host.errors import HostError
from voice_host.hearing.sound import Stillness
from voice_host.language.understanding import understand
from voice_host.narration import trouble
from voice_host.runtime.hearing_worker import Answer, Block, Report, Work
from voice_host.terminal import warn
from voice_host.worker_process import Worker, WorkerLost

# Seconds.
QUICK = 0.01  # most sound is read within this, so it is worth waiting for
HURRIED_FROM, MOST_BEHIND = 1.5, 8.0  # further behind, the oldest sound is dropped
HUNG_AFTER = 60.0  # and so much is kept while it loads, which makes no machine a slow one
MOST_FAILURES = 3  # in a row
# Waking the worker costs more than its work, so in a still room the sound is sent in batches.
STILL_STEPS, BATCH = 30, 1.2  # the steps outlast any pause that the listener waits for


class ListenerProcess:
    """The sound waits here, and the worker is given all that waits whenever it is free."""

    def __init__(self, model: Path | None, large: Path | None = None) -> None:
        self.notices: list[str] = []
        self._model, self._large = model, large
        self._expected, self._report = Expected(), Report()
        self._to_load: Path | None = None
        self._blocks: deque[Block] = deque()
        self._heard: list[Heard] = []
        self._prompted, self._stillness, self._still = False, Stillness(), False
        self._given = self._read = self._failures = self._losses = 0
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._worker.kill()

    def use_large_model(self, folder: Path) -> None:
        self._large = self._to_load = folder

    def expect(self, expected: Expected) -> None:
        self._expected = expected

    def hear(self, samples: Samples) -> list[Heard]:
        """What it reports may be from sound that it was given earlier, so call it while behind."""
        if len(samples):
            self._stillness.add(samples)
            self._still = self._stillness.lasted(STILL_STEPS)
            self._add(Block(len(samples), samples, self._prompted))
        self._exchange()
        heard, self._heard = self._heard, []
        return heard

    def skip(self, count: int) -> None:
        if count:
            self._add(Block(count))

    def prompted(self) -> None:
        self._prompted = True

    @property
    def called(self) -> bool:
        return self._report.called

    @property
    def likely_answer(self) -> Heard | None:
        return self._report.likely_answer

    @property
    def heard_up_to(self) -> float:
        if self._resting:
            return self._report.heard_up_to + self._unread
        return min([self._report.heard_up_to, *(heard.end - 0.01 for heard in self._heard)])

    @property
    def behind(self) -> float:
        return 0.0 if self._resting else self._unread

    def hearable(self, word: Word) -> Hearable:
        return Hearable(self._ask("hearable", word, large=self._large is not None))

    def knows(self, phrase: str) -> bool:
        return bool(self._ask("knows", phrase))

    def _start(self) -> None:
        # More threads would only spin on matrices this small.
        self._worker = Worker("voice_host.runtime.hearing_worker", {"OMP_NUM_THREADS": "1"})
        self._worker.send(self._model)
        self._working: Work | None = None
        self._loading = True
        self._told, self._to_load = Expected(), self._large
        self._blocks.appendleft(Block(self._read))  # sets its clock
        self._read = 0

    def _restart(self) -> None:
        """What it was reading gets one more try, and no more in case that is what killed it."""
        self._worker.kill()
        self._failures, self._losses = self._failures + 1, self._losses + 1
        if self._failures >= MOST_FAILURES:
            raise HostError(trouble.HEARING_KEEPS_FAILING)
        warn(trouble.HEARING_STARTED_AGAIN)
        if self._large and self._losses > 1:
            self._large = None
            self.notices.append(trouble.LARGE_MODEL_KEEPS_FAILING)
        unread = self._working.blocks if self._working else []
        self._blocks.extendleft(
            block if self._failures == 1 else Block(block.length) for block in reversed(unread)
        )
        self._start()

    @property
    def _unread(self) -> float:
        return (self._given - self._read) / HEARING_RATE

    @property
    def _resting(self) -> bool:
        """What waits holds no words, and the worker has nothing else to do or to be told."""
        busy = self._loading or self._working or self._heard or self._to_load
        return self._still and self._unread < BATCH and not busy and self._expected == self._told

    @property
    def _waiting(self) -> float:
        return sum(one.length for one in self._blocks if one.samples is not None) / HEARING_RATE

    def _add(self, block: Block) -> None:
        self._given, self._prompted = self._given + block.length, False
        self._blocks.append(block)
        dropped, most = 0, HUNG_AFTER if self._loading else MOST_BEHIND
        while self._waiting > most:
            dropped += self._blocks.popleft().length
        if dropped:
            self._blocks.appendleft(Block(dropped))

    def _exchange(self) -> None:
        try:
            if self._working:
                self._take(self._worker.poll(0))
            if self._blocks and not (self._working or self._heard or self._resting):
                changed = self._expected if self._expected != self._told else None
                hurried = self._waiting > HURRIED_FROM
                self._working = Work([*self._blocks], changed, self._to_load, hurried)
                self._told, self._to_load, self._sent_at = self._expected, None, self._given
                self._blocks.clear()
                self._worker.send(self._working)
                self._take(self._worker.poll(QUICK))
            if self._working and self._given - self._sent_at > HUNG_AFTER * HEARING_RATE:
                self._restart()
        except WorkerLost:
            self._restart()

    def _ask(self, question: str, about: object, **options: object) -> Any:
        while True:
            try:
                self._worker.send((question, about, options))
                while not isinstance(message := self._worker.receive(HUNG_AFTER), Answer):
                    self._take(message)
                return message.value
            except WorkerLost:
                self._restart()

    def _take(self, report: Report | HostError | None) -> None:
        if isinstance(report, HostError):
            raise report
        if report is None or self._working is None:
            return
        blocks, self._working = self._working.blocks, None
        self._report, self._failures, self._loading = report, 0, False
        self._read += sum(block.length for block in blocks[: report.done])
        self._blocks.extendleft(reversed(blocks[report.done :]))
        self._heard += map(self._as_things_stand, report.heard)
        if report.notice:
            self._large = None
            self.notices.append(report.notice)

    def _as_things_stand(self, heard: Heard) -> Heard:
        """A key may have moved the game on while the sentence was being read."""
        now = self._expected.context
        if now == self._told.context or not (heard.meant.intents or heard.meant.addressed):
            return heard
        return replace(heard, meant=understand(heard.text, now))
