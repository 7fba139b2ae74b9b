"""How long a user's list takes to load, beside a library that only splits its rows.

Run: python -m benchmarks.lists [CHECKOUT]
With the folder of another checkout, its reader is timed too, on the same text files.
"""

import csv
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from testbed.workbooks import write_workbook
from voice_host.rules.category import Category

REPEATS = 3
SYLLABLES = [start + end for start in "bdfgklmnñprstvz" for end in "aeéiou"]
HERE = Path(__file__).parents[1]

# An import, and what counts the rows of `path`.
HOST = "from voice_host.importing.word_list.reading import read_list", "read_list(path).words"
CSV = "import csv", "list(csv.reader(path.open(encoding='utf-8')))"
CALAMINE = (
    "from python_calamine import load_workbook",
    "load_workbook(path).get_sheet_by_index(0).to_python()",
)
TIMED = """{}
import pathlib, sys, time
path, start = pathlib.Path(sys.argv[1]), time.process_time()
print(len({}), time.process_time() - start)
"""


def made_up_rows(size: int, shape: str) -> list[list[str]]:
    chance = random.Random(size)
    words: dict[str, None] = {}
    while len(words) < size:
        words["".join(chance.choices(SYLLABLES, k=chance.randint(2, 5)))] = None
    if shape == "one a line":
        return [[word] for word in words]
    categories = [category.value for category in Category]
    rows = ([it, chance.choice(categories), "no", f"{it}s, big {it}", "a hint"] for it in words)
    return [["word", "category", "all play", "also accept", "hint"], *rows]


def seconds(reader: tuple[str, str], checkout: Path, path: Path, size: int) -> float:
    """Processor time in a new process, as at the start of a game."""
    command = [sys.executable, "-c", TIMED.format(*reader), str(path)]
    count, time = subprocess.check_output(command, cwd=checkout, text=True).split()
    assert int(count) >= size
    return float(time)


def main() -> None:
    others = {f"voice-host in {name}": (HOST, Path(name)) for name in sys.argv[1:]}
    with tempfile.TemporaryDirectory() as folder:
        for name, size in (("words.csv", 100_000), ("words.xlsx", 20_000)):
            for shape in ("one a line", "in five columns"):
                path, rows = Path(folder) / name, made_up_rows(size, shape)
                if path.suffix == ".csv":
                    with path.open("w", encoding="utf-8", newline="") as file:
                        csv.writer(file).writerows(rows)
                    peers = {**others, "csv.reader": (CSV, HERE)}
                else:
                    write_workbook(path, {"Sheet1": rows})
                    peers = {"calamine": (CALAMINE, HERE)}
                readers = {"voice-host": (HOST, HERE), **peers}
                runs = [
                    [seconds(*it, path, size) for it in readers.values()] for _ in range(REPEATS)
                ]
                best = zip(readers, map(min, zip(*runs, strict=True)), strict=True)
                told = ", ".join(f"{reader} {time:.2f} s" for reader, time in best)
                print(f"{name}, {size:,} words {shape}: {told}.", flush=True)


if __name__ == "__main__":
    main()
