import random
import re
import subprocess
import sys
from itertools import combinations

import pytest

from scripts import phrases
from tests.language.cases import MOMENTS, rows, written
from voice_host.language.templates import COMMANDS, ENTRIES, KINDS
from voice_host.language.understanding import understand

ONLY_TELL = ("settings", "help_with_players", "phone_address")


def at(moment, said):
    return understand(said, MOMENTS[moment])


@pytest.mark.parametrize("row", rows("utterances.tsv"), ids=lambda row: row["said"])
def test_a_sentence_means_what_its_short_phrase_does(row):
    understood = at(row["moment"], row["said"])
    if row["means"] == "nothing":
        assert understood.intent is None
    else:
        assert understood.intent
        assert not understood.doubtful
        # "Three teams" and "nine people" also say what a bare number would be taken to count.
        plain = re.sub("^team_count", "number", written(understood).split(" + ")[0])
        assert plain.removesuffix(" value=people") == written(at(row["moment"], row["means"]))


def test_the_short_phrases_keep_their_meanings():
    for row in rows("short_phrases.tsv"):
        assert written(at(row["moment"], row["said"])) == row["means"], row


def test_the_sentences_that_the_templates_were_tuned_on_hold():
    understood = [(row, written(at(row["moment"], row["said"]))) for row in rows("tuning.tsv")]
    assert [(row["said"], got) for row, got in understood if got != row["means"]] == []


def as_listed(entry, phrase):
    """Said where its entry counts, and after the wake word if it is a command."""
    if entry.intent in COMMANDS:
        return at("minute", f"game master {phrase}")
    return at(next(name for name, now in MOMENTS.items() if entry.intent in now.answers), phrase)


def test_each_phrase_and_example_of_the_manual_does_what_it_says():
    for entry in ENTRIES:
        for phrase in (*entry.phrases, *entry.also):
            understood = as_listed(entry, phrase)
            assert understood.intent, phrase
            assert not understood.doubtful, phrase
            assert (understood.intent.name, understood.intent.on) == (entry.intent, entry.on), (
                phrase
            )
            assert entry.value in ("", understood.intent.value), phrase


def test_the_manual_lists_what_the_templates_do():
    page = phrases.PAGE.read_text("utf-8")
    assert page == phrases.rewritten(page), "Run python -m scripts.phrases"


SETTINGS = [e for e in ENTRIES if KINDS[e.intent] == "setting" and e.intent not in ONLY_TELL]


def changes_a_setting(said):
    intent = at("announced", said).intent
    return intent is not None and intent.name in {entry.intent for entry in SETTINGS}


def test_a_fragment_of_a_command_changes_no_other_setting_and_a_word_seldom_any():
    whole = {phrase for entry in ENTRIES for phrase in entry.phrases}
    single_words = set()
    for entry, words in ((e, phrase.split()) for e in SETTINGS for phrase in e.phrases):
        for start, end in combinations(range(len(words) + 1), 2):
            part = " ".join(words[start:end])
            if part not in whole and changes_a_setting(f"game master {part}"):
                intent = at("announced", f"game master {part}").intent
                assert (intent.name, intent.on) == (entry.intent, entry.on), part
                single_words |= {part} if end == start + 1 else set()
    assert single_words == {"animal", "practice", "race", "shuffle", "sport", "together"}


def test_no_setting_changes_without_the_wake_word_or_after_a_negation():
    for phrase in (phrase for entry in SETTINGS for phrase in entry.phrases):
        assert not changes_a_setting(phrase), phrase
        asked = at("announced", f"game master {phrase}").intent
        assert at("announced", f"game master I didn't say {phrase}").intent != asked, phrase


@pytest.mark.parametrize(
    "frame",
    [
        "don't {}",
        "please do not say {}",
        "she said {}",
        "you have to say {}",
        "did you say {}",
        "why did he shout {}",
        "if I say {} what happens",
        "I thought it was {}",
        "{} is what you say",
        "{} or not",
    ],
)
def test_an_answer_that_is_only_talked_about_does_nothing(frame):
    for moment in "announced", "told", "buzzer", "cheer", "which-team", "teams":
        for entry in (entry for entry in ENTRIES if entry.intent in MOMENTS[moment].answers):
            for said in map(frame.format, entry.phrases):
                assert at(moment, said).intent is None, (moment, said)


def test_hesitation_and_politeness_change_no_meaning():
    chance = random.Random(1)
    for row in rows("short_phrases.tsv") * 3:
        before = chance.choice(["um", "okay so", "oh,", "well, uh", "Right then!"])
        said = f"{before} {row['said']} {chance.choice(['please', 'thanks', 'now', 'then.'])}"
        assert written(at(row["moment"], said)) == row["means"], said


def test_any_jumble_of_words_gives_nothing_or_an_intent_that_is_open():
    chance = random.Random(2)
    words = [word for row in rows("tuning.tsv") for word in row["said"].split()]
    words += ["", "🎉", "{name}", "(", "9" * 40, "1:30", "naïve", "\0"]
    for _ in range(500):
        moment = chance.choice(list(MOMENTS))
        said = chance.choice(["", "game master "]) + " ".join(
            chance.choices(words, k=chance.choice([1, 2, 4, 8, 28]))
        )
        understood = at(moment, said)
        names = MOMENTS[moment].answers + COMMANDS * understood.addressed
        assert understood.intent is None or understood.intent.name in names, said


def test_the_judge_starts_without_the_templates():
    start = "from voice_host.cli.main import main; main()"
    run = [sys.executable, "-X", "importtime", "-c", start, "judge", "kite", "kites"]
    imported = subprocess.run(run, capture_output=True, text=True, check=True).stderr
    assert "voice_host.judge" in imported
    assert "hassil" not in imported
    assert "voice_host.language.templates" not in imported
