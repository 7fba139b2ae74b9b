"""A table that has read nothing, and uses its own words, over real audio streams."""

from testbed.live_host import LiveHost, player_says
from testbed.virtual_room import VirtualRoom
from voice_host.language.templates import ENTRIES
from voice_host.language.words import words_of

# What is said, and part of the reply. Table talk gets none.
EVENING = [
    ("there are six of us", "How long"),
    ("let's keep it short", "cover your ears"),
    ("don't tell me yet", None),
    ("okay, give me the word", "the secret is told"),
    ("is everybody ready", None),
    ("let's go", "three beeps"),
    ("is it a lighthouse", "Which team"),
    ("that was the Dragons", "cover your ears"),
    ("hey game master, who is in the lead", "Dragons lead"),
    ("what's my word", "the secret is told"),
    ("we are good to go", "three beeps"),
    ("game master, hang on a second", "Paused"),
    ("game master, okay, we're back", "three beeps"),
    ("game master, that's close enough", "cover your ears"),
    ("what am I drawing", "the secret is told"),
    ("start the timer", "three beeps"),
    ("lighthouse", "3 in a row"),
]


def test_from_the_greeting_through_three_cards_without_a_listed_phrase(tmp_path):
    listed = {words_of(phrase) for entry in ENTRIES for phrase in entry.say}
    assert not listed & {words_of(said.split("master, ")[-1]) for said, _ in EVENING}
    for said, _ in EVENING:
        player_says(said)  # now, so that the table answers promptly
    (tmp_path / "words.txt").write_text("lighthouse\n", encoding="utf-8")
    flags = ("--seed", 1, "--seconds", 200, "--deck", tmp_path / "words.txt")
    with VirtualRoom(echo=True) as room, LiveHost(room, *flags) as host:
        host.expect("How many people")
        for said, reply in EVENING:
            if reply:
                host.answer(said, reply)
            else:
                host.overhear(said)
        assert not any("Sorry" in line or "Did you say" in line for line in host.lines)
