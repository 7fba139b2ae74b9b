"""How well the host can be interrupted, and whether it ever obeys itself.

python -m benchmarks.echo PART PARTY [--rooms SEED...] [--count N] [--noise KIND] [--model MODEL]

PARTY is a folder with `clips/`, as for benchmarks.sentences, and `echo/`, which holds a real
device's `played.flac` and `heard.flac`. A seed of 0 stands for that recording.
The noise goes on throughout, 10 dB under the echo. The laughter in it is synthetic.
"""

import argparse
import time
from collections import Counter
from copy import copy
from functools import cache
from itertools import cycle, product
from pathlib import Path
from random import Random

import numpy as np
import soxr

from testbed import echo_rooms as rooms
from testbed.echo_table import Moment, Table, moments
from testbed.recordings import SPEECH_LEVEL, Party, Speaker, recording, silence, trimmed
from voice_host.audio_format import HEARING_RATE, SPEAKING_RATE
from voice_host.deck.word import Word
from voice_host.dialogue.context import context
from voice_host.dialogue.events import Play, Say, Wait
from voice_host.echo.canceller import EchoCanceller
from voice_host.hearing.listener import open_listener
from voice_host.language.understanding import understand
from voice_host.models.store import installed_piper_voices, installed_vosk
from voice_host.narration.tones import Tone
from voice_host.runtime.speech_output import BETWEEN_SENTENCES, sentences
from voice_host.speaking.loudness import trim_and_level
from voice_host.speaking.voice import Voice

HOST_VOICE, PLAYER_VOICES = "en_US-ljspeech-medium", ("en_US-john-medium", "en_GB-cori-high")
COMMANDS = ("status", "repeat", "pause", "help", "undo", "whose turn is it", "louder", "slower")
ANSWERS = ("tell me", "ready", "again", "the usual", "short", "penguins", "dragons")
NUMBERS = ("four", "five", "six", "seven", "eight", "nine")  # of which there are real recordings
OVER_THE_ECHO = (10, 0, -10)  # decibels
TONES_IN_THE_MINUTE = (Tone.THIRTY_SECONDS, Tone.TEN_SECONDS, Tone.TICK, Tone.TIME_UP)
LAUGHS = ("Ha ha ha ha ha!", "Ah ha ha ha!", "Hee hee hee hee!", "Oh, ho ho ho!", "Heh heh heh.")
NOISES = ("talk", "party", "laughter")
CARDS = 8
EARLIEST = 1.2  # seconds into the host's speech


class HostVoice:
    """Piper's, with each sentence kept in a folder."""

    name = HOST_VOICE

    def __init__(self, speaker):
        self._speaker = speaker
        self.render = cache(self._render)

    def use(self, name):
        pass

    def prepare(self, sentences, speed):
        pass

    def _render(self, text, speed=1.0):
        return trim_and_level(soxr.resample(self._speaker.say(text), HEARING_RATE, SPEAKING_RATE))


class Bench:
    def __init__(self, options, espeak):
        self.options, self.party = options, Party(options.party / "clips")
        speakers = {n: Speaker(m, options.cache) for n, m in installed_piper_voices().items()}
        self.players = [speakers[name] for name in PLAYER_VOICES]
        self.voices = HostVoice(speakers[HOST_VOICE]), espeak
        self.moments = list(moments(seed=1, cards=CARDS))

    def voice(self, seed):
        return self.voices[seed % 2]

    def table(self, seed, *, barge_in=True):
        if seed:
            room = rooms.Room(rooms.EchoPath(rooms.Acoustics.drawn(seed)))
        else:
            room = rooms.RecordedRoom(self.options.party / "echo")
        if self.options.noise:
            chance = Random(seed)
            noise = self.noise(self.options.noise, 60, chance)
            room.background = self.in_the_room(noise, -10, chance).astype(np.float32)
        listener = open_listener(installed_vosk(self.options.model))
        return Table(room, self.voice(seed), listener, barge_in=barge_in)

    def speeches(self, seed):
        """The moments in which nothing is whispered, each with its seconds."""
        for host, effects in self.moments:
            said = tuple(effect for effect in effects if isinstance(effect, Say))
            if said and not host.drawing:
                yield Moment(host, said), _seconds(self.voice(seed), said)

    def noise(self, kind, seconds, chance):
        """One real person's talk, a recorded party, or three Piper voices laughing."""
        count = round(seconds * HEARING_RATE)
        if kind == "talk":
            return self.party.run_of("chatter", count, chance)
        if kind == "party":
            return self.party.mixed(np.zeros(count), 0, chance)
        return sum(self._laughing(count, chance) for _ in range(3))

    def _laughing(self, count, chance):
        sound = silence(chance.uniform(0, 0.5))
        while len(sound) < count:
            laugh = chance.choice(self.players).say(chance.choice(LAUGHS), chance.uniform(1, 1.4))
            sound = np.concatenate([sound, laugh, silence(chance.uniform(0.1, 1.5))])
        return sound[:count]

    def in_the_room(self, sound, decibels, chance):
        """From a seat at the table, at so many decibels over the host's echo."""
        rng = np.random.default_rng(chance.randrange(1 << 30))
        response = rooms.response(rng, rng.uniform(0.3, 0.6), direct=rng.uniform(0, 8))
        sound = rooms.convolved(sound, response)
        return sound * rooms.ECHO_LEVEL * 10 ** (decibels / 20) / rooms.level(sound)

    def interruption(self, kind, chance):
        """Its words, its sound, and the seconds until the call or the answer has ended."""
        player, pitch = chance.choice(self.players), chance.choice([0.9, 1, 1.1])
        if kind == "command":
            call, text = player.say("Game master,", pitch), chance.choice(COMMANDS)
            sound = np.concatenate([call, silence(0.1), player.say(f"{text}.", pitch)])
            return f"game master {text}", sound, len(call) / HEARING_RATE
        if kind == "answer":
            sound = player.say(f"{(text := chance.choice(ANSWERS))}.", pitch)
        else:
            text, path = chance.choice([c for c in self.party.clips("word") if c[0] in NUMBERS])
            sound = trimmed(recording(path))
        return text, sound, len(sound) / HEARING_RATE


def _seconds(voice, said):
    lengths = [len(voice.render(one)) for say in said for one in sentences(say.text)]
    return sum(lengths) / SPEAKING_RATE + BETWEEN_SENTENCES * len(lengths)


def taken(bench):
    """Each interruption lies wholly within the host's speech."""
    results, drops = Counter(), {}
    for seed in bench.options.rooms:
        table, speeches = bench.table(seed), list(bench.speeches(seed))
        table.go_through(bench.moments[0], then=0)
        where = "simulated" if seed else "real"
        link = table.room.path.acoustics.delay if seed else 0
        kinds = cycle(("command", "answer", "command", "answer", "real number"))
        for trial in range(bench.options.count * (1 if seed else 4)):
            kind = next(kinds)
            for decibels in OVER_THE_ECHO:
                outcome, drop = _trial(bench, table, speeches, kind, decibels, f"{seed} {trial}")
                for group in (where, kind):
                    results[group, decibels, outcome] += 1
                if outcome == "taken":
                    drops.setdefault(kind == "command", []).append((drop, drop + link))
    for group, decibels in sorted({key[:2] for key in results}):
        n = {key[2]: n for key, n in results.items() if key[:2] == (group, decibels)}
        print(f"{group}, {decibels:+} dB: {n.get('taken', 0) / sum(n.values()):.0%} taken; {n}")
    drops["both"] = [*drops[True], *drops[False]]
    for key, name in ((True, "the call"), (False, "an answer"), ("both", "either")):
        wired, linked = np.median(drops[key], axis=0)
        print(f"The voice drops {wired:.2f} s after {name}; {linked:.2f} s with the rooms' delays.")


def _trial(bench, table, speeches, kind, decibels, seed):
    chance, fitting = Random(seed), []
    while not fitting:
        text, sound, cue = bench.interruption(kind, chance)
        fitting = [
            (moment, spare, meant)
            for moment, seconds in speeches
            if (spare := seconds - EARLIEST - len(sound) / HEARING_RATE) > 0
            and (meant := understand(text, now := context(moment.host)).intent)
            and (meant.name != "number" or meant.number in now.numbers)
        ]
    moment, spare, meant = chance.choice(fitting)
    room, wait = table.room, EARLIEST + chance.uniform(0, min(spare, 3))
    start = room.now + wait + (room.path.acoustics.delay if room.path else 0)
    room.say(np.append(silence(start - room.now), bench.in_the_room(sound, decibels, chance)))
    reaction = table.go_through(moment, then=2 * bool(room.path), until=start + cue + 4)
    if reaction and reaction.intent == meant:
        drops = [at + rooms.BUFFER - start - cue for at in room.dropped_voice_at if at > start]
        return ("taken", min(drops)) if drops else ("taken once it had finished", None)
    print(f"    {seed}, {decibels:+} dB: {text}, as {reaction and reaction.heard.text}")
    return "missed" if not reaction else "wrong" if reaction.intent else "asked again", None


def itself(bench, upsets=()):
    """So many minutes of the host's speech in each room, with nobody there."""
    for seed in bench.options.rooms:
        table, reactions, spoken, chance = bench.table(seed), [], 0.0, Random(seed)
        room, pause = table.room, 1.5 * bool(seed)
        for moment in cycle(bench.moments):
            if upsets:
                room.later(chance.uniform(0.5, 4), chance.choice(upsets))
            began = room.now
            reactions += filter(None, [table.go_through(moment, then=pause)])
            if (spoken := spoken + room.now - began - pause) >= 60 * bench.options.count:
                break
        ducks = len(room.dropped_voice_at) - len(reactions)
        heard = [reaction.heard.text for reaction in reactions]
        print(f"Room {seed}: {spoken / 60:.0f} min, obeyed {heard}, {ducks} drops, {table.notices}")


def upset(bench):
    """The same, while the laptop is moved, the buffer runs dry or the volume is turned."""
    turns = cycle((8, -8))
    upsets = (
        lambda path: path.move(),
        lambda path: path.stall(0.02),
        lambda path: path.turn_up(next(turns)),
    )
    itself(bench, upsets)


def chatter(bench):
    """So many speeches in each room under each kind of noise, at the echo's level."""
    for kind in NOISES:
        stops, drops, seconds = [], 0, 0.0
        for seed in bench.options.rooms:
            table, chance = bench.table(seed), Random(seed)
            table.go_through(bench.moments[0], then=0)
            for moment, length in chance.choices(list(bench.speeches(seed)), k=bench.options.count):
                table.room.say(bench.in_the_room(bench.noise(kind, length, chance), 0, chance))
                began = table.room.now
                stops += filter(None, [table.go_through(moment, then=0)])
                seconds += table.room.now - began
            drops += len(table.room.dropped_voice_at)
        heard = [stop.heard.text for stop in stops]
        print(f"{kind}, {seconds / 60:.0f} min: {drops - len(stops)} drops, stopped by {heard}")


def minute(bench):
    """So many real people's guesses in each room, at a party, each shouted over a tone."""
    caught, words = Counter(), [clip for clip in bench.party.clips("word") if len(clip[0]) > 4]
    drawing = next(host for host, _ in bench.moments if host.drawing)
    for seed, barge_in in product(filter(None, bench.options.rooms), (True, False)):
        table, chance = bench.table(seed, barge_in=barge_in), Random(seed)
        table.go_through(bench.moments[0], then=0)
        for text, path in chance.sample(words, bench.options.count):
            host, tone = copy(drawing), chance.choice(TONES_IN_THE_MINUTE)
            host.swap_words(dict.fromkeys(host.card.words, Word(text)), None)
            guess = np.concatenate([silence(2), trimmed(recording(path)), silence(2)])
            sound = bench.party.mixed(guess, 10, chance)
            table.room.say(sound * rooms.ECHO_LEVEL / SPEECH_LEVEL)
            wait = Wait(2 - table.room.path.acoustics.delay)
            caught[barge_in] += bool(table.go_through(Moment(host, (wait, Play(tone))), then=2))
    print(f"Caught with the canceller: {caught[True]}; without: {caught[False]}.")


def cost(bench):
    """The canceller alone, over so many minutes of unbroken speech and then one of silence."""
    for seed in bench.options.rooms:
        room, canceller = bench.table(seed).room, EchoCanceller()
        speech = (bench.voice(seed).render(e.text) for m, _ in bench.speeches(seed) for e in m[1])
        speech, settled_at, shares = cycle(sound * np.float32(0.63) for sound in speech), None, []
        for speaking, minutes in ((True, bench.options.count), (False, 1))[: 1 + bool(seed)]:
            began, spent = room.now, 0.0
            while room.now < began + 60 * minutes:
                if speaking and not room.busy:
                    room.play(next(speech))
                heard, played, before = room.read(1), room.played(), time.process_time()
                canceller.cancel(heard, played)
                spent += time.process_time() - before
                settled_at = settled_at or (canceller.settled and room.now)
            shares.append(f"{spent / (room.now - began):.3f}")
        print(
            f"Room {seed}: settled in {settled_at:.1f} s, removes {canceller.removed:.0f} dB; "
            f"of a core, speaking and silent: {', '.join(shares)}"
        )


PARTS = {part.__name__: part for part in (taken, itself, upset, chatter, minute, cost)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("party", type=Path)
    parser.add_argument("--rooms", type=int, nargs="+", default=range(7), metavar="SEED")
    parser.add_argument("--count", type=int, default=10, help="of trials or minutes in each room")
    parser.add_argument("--noise", choices=NOISES)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--cache", type=Path, default=Path("rounds-speech"))
    options = parser.parse_args()
    with Voice("American") as espeak:
        PARTS[options.part](Bench(options, espeak))


if __name__ == "__main__":
    main()
