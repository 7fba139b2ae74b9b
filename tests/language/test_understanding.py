import random
import re
import subprocess
import sys
from itertools import combinations

import pytest

from scripts import phrases
from testbed.sentence_tables import MOMENTS, rows, spoken, written
from voice_host.language import grammar
from voice_host.language.amounts import spelt_out
from voice_host.language.templates import COMMANDS, ENTRIES, KINDS, LANGUAGE, cue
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


@pytest.mark.parametrize("row", rows("whole_sentences.tsv"), ids=lambda row: row["said"])
def test_the_whole_sentence_counts_typed_or_spoken(row):
    assert written(at(row["moment"], row["said"])) == row["means"]
    assert written(at(row["moment"], spoken(row["said"]))) == row["means"]


def test_any_time_in_minutes_and_seconds_comes_to_its_sum():
    chance = random.Random(3)
    for _ in range(100):
        minutes, seconds = chance.randint(2, 4), chance.randint(2, 59)
        way = chance.choice(["{} minutes {}", "{} minutes and {} seconds", "{} min {} secs"])
        said = way.format(*map(chance.choice([str, spelt_out]), (minutes, seconds)))
        for frame, now in ("timer {}", 0), ("add {} to the timer", 60), ("timer {} longer", 60):
            intent = at("announced", "game master " + frame.format(said)).intent
            assert intent.amount(60) == now + 60 * minutes + seconds, frame.format(said)


def pairs_of_settings(seed):
    """Their phrases, where the two set different things."""
    chance = random.Random(seed)
    for first, second in (chance.sample(SETTINGS, 2) for _ in range(300)):
        # After "Cara is six", "extra time" is rightly hers.
        follows_a_name = first.example and second.intent in LANGUAGE.about_a_player
        if (
            first.intent != second.intent
            and first.phrases
            and second.phrases
            and not follows_a_name
        ):
            yield first.phrases[0], second.phrases[0]


def test_two_requests_in_a_breath_are_both_done_or_the_host_says_that_they_are_not():
    both = 0
    for first, second in (pairs := list(pairs_of_settings(4))):
        understood = at("announced", f"game master {first}, and {second}")
        each = tuple(at("announced", f"game master {said}").intent for said in (first, second))
        both += understood.intents == each
        assert understood.intents in (each, ()) or understood.left_over or understood.doubtful
    assert both > 0.95 * len(pairs)


def test_a_request_that_is_taken_back_is_not_done():
    for first, second in pairs_of_settings(5):
        said = f"game master {first}, no wait, {second}"
        assert at("announced", f"game master {first}").intent not in at("announced", said).intents


@pytest.mark.parametrize("rest", ["and feed the cat", "except for Tom", "seventeen", "but not yet"])
def test_a_number_a_name_a_negation_or_a_verb_is_never_dropped_in_silence(rest):
    for phrase in (entry.say[0] for entry in SETTINGS if entry.say):
        plain = at("announced", f"game master {phrase}")
        understood = at("announced", f"game master {phrase} {rest}")
        assert understood.left_over or understood.intents != plain.intents, phrase


def test_every_form_of_every_intent_has_a_phrase_to_quote():
    for entry in ENTRIES:
        assert cue(entry.intent, entry.value, entry.on)


def test_the_recognizer_expects_the_names_at_the_table_and_no_slot_is_left_in():
    words = {word for said in grammar.sentences(MOMENTS["announced"]) for word in said.split()}
    assert {"aoife", "koalas", "halloween", "quarter"} <= words
    assert [word for word in words if "{" in word] == []


def test_a_colloquial_sentence_is_followed_or_asked_about_and_never_mistaken():
    for row in rows("colloquial.tsv"):
        understood = at(row["moment"], row["said"])
        asks = row["means"] != "nothing" and understood.doubtful
        followed = written(understood) in (row["means"], f"{row['means']} ...")
        assert followed or asks or not understood.intent, row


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
                intent = at(moment, said).intent  # "don't put Anna with Ben" asks the opposite
                assert not intent or (intent.name, intent.on) == (entry.intent, not entry.on), said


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
