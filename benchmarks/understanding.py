"""How many sentences are understood and how fast, beside hassil's matcher on the same templates.

python -m benchmarks.understanding [TABLE.tsv ...]

A table has the columns of tests/language/tuning.tsv.
It prints only totals, so that a table can stay unseen by whoever writes the templates.
"""

import statistics
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import hassil

from testbed.sentence_tables import MOMENTS, rows, written
from voice_host.language import grammar
from voice_host.language.intent import DEFAULT_WAKE_WORD
from voice_host.language.matching import FREE_SLOTS, expansions
from voice_host.language.slots import PEOPLE_SLOTS
from voice_host.language.templates import COMMANDS, LANGUAGE, open_entries
from voice_host.language.understanding import understand
from voice_host.language.words import words_of

LOAD = (
    "import time; import voice_host.judge.spelling; start = time.process_time(); "
    "import voice_host.language.understanding; print(time.process_time() - start)"
)


def ours(row):
    """Whether the host would do or ask anything, whether that is right, and whether it is sure."""
    understood = understand(row["said"], MOMENTS[row["moment"]])
    return bool(understood.intent), written(understood) == row["means"], understood.doubtful


def names_in(row):
    return [intent.split()[0] for intent in row["means"].split(" + ")]


class Hassil:
    """Whole sentences, with fillers and padding as skip words. Only the name must be right."""

    def __init__(self):
        self.loaded = {}

    def __call__(self, row):
        context = MOMENTS[row["moment"]]
        text = " ".join(words_of(row["said"]))
        names = (COMMANDS if DEFAULT_WAKE_WORD in text else ()) + context.answers
        if names not in self.loaded:
            self.loaded[names] = self.load(open_entries(names, context))
        found = hassil.recognize(text.replace(DEFAULT_WAKE_WORD, ""), self.loaded[names])
        return found is not None, bool(found) and [found.intent.name] == names_in(row), False

    def load(self, entries):
        intents = {}
        for entry in entries:
            templates = [template for template, _ in entry.templates(called=True)] + [*entry.say]
            intents.setdefault(entry.intent, {"data": []})["data"].append({"sentences": templates})
        moment = MOMENTS["choosing"]
        lists = {
            **{slot: {"wildcard": True} for slot in (*FREE_SLOTS, "any")},
            **{slot: {"values": moment.players} for slot in PEOPLE_SLOTS},
            **{slot: {"values": values} for slot, values in LANGUAGE.amounts.items()},
            **{slot: {"values": moment.teams} for slot in ("team", "them")},
            "number": {"range": {"from": 0, "to": 200}},
            "word": {"values": moment.words},
            "theme": {"values": moment.themes},
        }
        return hassil.Intents.from_dict(
            {
                "language": "en",
                "intents": intents,
                "lists": lists,
                "expansion_rules": LANGUAGE.rules,
                "skip_words": [*expansions(LANGUAGE.fillers), *LANGUAGE.padding.split()],
            }
        )


def score(name, matcher, table):
    counts, seconds = Counter(), []
    for row in table:
        start = time.process_time()
        acted, right, doubtful = matcher(row)
        seconds.append(time.process_time() - start)
        if row["means"] == "nothing":
            counts.update(talk=1, acted_on=acted)
        else:
            asked = not right and (doubtful or not acted)
            counts.update(meant=1, right=right, asked=asked, wrong=not right and not asked)
    print(
        f"  {name:10} understood {counts['right']} of {counts['meant']}"
        f" ({counts['right'] / counts['meant']:.1%}), asked about {counts['asked']},"
        f" wrong {counts['wrong']};"
        f" acted on {counts['acted_on']} of {counts['talk']} table talk;"
        f" median {statistics.median(seconds) * 1000:.2f} ms,"
        f" 95% within {statistics.quantiles(seconds, n=20)[-1] * 1000:.2f} ms"
    )


def main():
    peer = Hassil()
    for path in [Path(name).resolve() for name in sys.argv[1:]] or ["colloquial.tsv", "tuning.tsv"]:
        print(Path(path).name)
        score("voice-host", ours, rows(path))
        score("hassil", peer, rows(path))
    loads = [float(subprocess.check_output([sys.executable, "-c", LOAD])) for _ in range(5)]
    print(f"Loading takes {statistics.median(loads):.2f} s of processor time.")
    for context in MOMENTS["told"], MOMENTS["players"], replace(MOMENTS["told"], awake=True):
        start = time.process_time()
        size = len(grammar.sentences(context))
        print(f"A grammar of {size} sentences takes {time.process_time() - start:.3f} s.")


if __name__ == "__main__":
    main()
