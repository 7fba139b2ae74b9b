"""Rows that are not words, in lists that were made for something else. All are model-written."""

import pytest

from voice_host.errors import HostError
from voice_host.rules.category import Category

FIVE = {"castle", "rainbow", "hot dog", "spider", "ladder"}
LISTS = [
    "Nature - rainbow, spider\nHome - ladder\nOutside - castle, hot dog",
    "Scout camp 2026\nLeader: Priya\ncastle +1\nrainbow +1\nhot dog +2\nspider +1\nladder +3",
    "# Exported: 2016-08-22\nword\ncastle\nrainbow\nhot dog\nspider\nladder",
    "[E] castle\n[E] rainbow\n[M] hot dog\n[H] spider\n[E] ladder",
    "castle=home;rainbow=arc;hot dog=food;spider=bug;ladder=steps",
    "#separator:Pipe\n#columns:Front|Back\n<b>castle</b>|home\nrainbow|arc\nhot dog|food\n"
    "spider|bug\nladder|steps",
    "Rules:\n- No talking\nWords:\n- castle\n- rainbow\n- hot dog\n- spider\n- ladder",
    "Grade 3 Science\nMr. Okafor\nRoom 12\n\ncastle\nrainbow\nhot dog\nspider\nladder",
    "Spelling test - Friday\nMs Patel\ncastle\nrainbow\nhot dog\nspider\nladder",
    "Oakfield Primary School\nClass 5B\n\nCastle\nRainbow\nHot dog\nSpider\nLadder",
    "Name: ________   Date: ________\n\nThis week's words\n1. castle\n2. rainbow\n3. hot dog\n"
    "4. spider\n5. ladder\n\nPlease practise at home!",
    "Art Club\nMiss Green\n1. Castle\n2. Rainbow\n3. Hot dog\n4. Spider\n5. Ladder",
    "Autumn term topic\nMrs J. Smith, Year 2\n\ncastle\nrainbow\nhot dog\nspider\nladder\n\nPage 1",
    "#separator:Semicolon\n#html:true\n#tags column:3\ncastle;home of a king;nouns\n"
    "rainbow;arc of colour;nouns\nhot dog;food;nouns\nspider;eight legs;nouns\n"
    "ladder;for climbing;nouns",
    "#separator:tab\n#html:false\ncastle\tchâteau\nrainbow\tarc-en-ciel\nhot dog\thot-dog\n"
    "spider\taraignée\nladder\téchelle",
    "#separator:tab\n#html:false\n#notetype column:1\n#deck column:2\n"
    "Basic\tDrawing\tcastle\twhere a king lives\nBasic\tDrawing\trainbow\tseen after the rain\n"
    "Basic\tDrawing\thot dog\tserved in a bun\nBasic\tDrawing\tspider\tit has eight legs\n"
    "Basic\tDrawing\tladder\tused to climb",
    "Sheet 1: Table 1\ncastle,\nrainbow,\nhot dog,\nspider,\nladder,",
    "Table 1\nWord,Level\ncastle,easy\nrainbow,easy\nhot dog,hard\nspider,easy\nladder,hard",
    "Untitled spreadsheet\ncastle\nrainbow\nhot dog\nspider\nladder",
    "Column1\ncastle\nrainbow\nhot dog\nspider\nladder",
    "[3/14/26, 6:02:11 PM] Party: \u200eMessages and calls are end-to-end encrypted. No on"
    "e outside of this chat can read them.\n[3/14/26, 6:03:00 PM] Sam: castle\n"
    "\u200e[3/14/26, 6:03:10 PM] Jo: \u200eimage omitted\n[3/14/26, 6:04:00 PM] Jo: rainbow\n"
    "[3/14/26, 6:05:00 PM] Jo: You deleted this message.\n[3/14/26, 6:06:00 PM] Al: hot dog\n"
    "[3/14/26, 6:07:00 PM] Al: spider, ladder",
    '14/03/2026, 18:02 - Sam created group "Words"\n'
    "14/03/2026, 18:02 - Sam: Everyone send me a word for Saturday\n"
    "14/03/2026, 18:03 - Jo: Castle\n14/03/2026, 18:03 - Al: <Media omitted>\n"
    "14/03/2026, 18:04 - Al: Rainbow <This message was edited>\n14/03/2026, 18:04 - Jo: haha\n"
    "14/03/2026, 18:05 - Kim: Hot dog\n14/03/2026, 18:05 - Kim: Spider\nLadder",
    "castle\nrainbow\nThis message was deleted\nhot dog\nspider\nladder",
    "Castle\nRainbow\nThis message was deleted\nHot dog\nSpider\nLadder",
    "castle - where a king lives; rainbow - after rain; hot dog - in a bun; spider - "
    "eight legs; ladder - for climbing",
    "castle\twhere a king lives;rainbow\tseen after rain;hot dog\tserved in a bun;spider"
    "\thas eight legs;ladder\tused to climb;",
    "castle: where a king lives | rainbow: seen after rain | hot dog: served in a bun"
    " | spider: has eight legs | ladder: used to climb",
    "castle|e\nrainbow|e\nhot dog|m\nspider|m\nladder|h",
    "castle:1\nrainbow:1\nhot dog:2\nspider:3\nladder:2",
    "castle #easy\nrainbow #easy\nhot dog #food #hard\nspider #animal\nladder",
    "castle_e\nrainbow_e\nhot dog_m\nspider_m\nladder_h",
    "Hi all,\n\nHere is what I have so far:\n\ncastle\nrainbow\nhot dog\nspider\nladder\n\n"
    "Cheers,\nDana",
    "From: Dana <d@example.com>\nSubject: words\n\n> castle\n> rainbow\n> hot dog\n> spider\n"
    "> ladder",
    "Shopping-style list\n☐ castle\n☐ rainbow\n☑ hot dog\n☐ spider\n☐ ladder\nEdited 9:41 PM",
    "castle\nrainbow\nhot dog\nspider\nladder\n\nSource: www.example.com\n© 2024 Example Games",
]


@pytest.mark.parametrize("content", LISTS, ids=range(len(LISTS)))
def test_only_the_words_are_taken(read, content):
    assert {word.key for word in read(content).words} == FIVE


@pytest.mark.parametrize("row", ["This message was deleted", "Year 4 Art", "Animals"])
def test_a_row_that_is_left_out_is_named_and_quotes_keep_it(read, row):
    found = read(f"{row}\nkite\nowl\nlamp")
    [notice] = found.problems + found.notes
    assert (notice.line, len(found.words)) == (1, 3)
    assert row in notice.cause
    assert "put quotes around it" in notice.cause
    assert read(f'"{row}"\nkite\nowl\nlamp').words[0].text == row


def test_a_phrase_that_is_nearly_odd_is_kept_and_named(read):
    found = read("Eiffel Tower\nkite\nowl\nlamp")
    assert (len(found.words), [note.line for note in found.notes]) == (4, [1])


@pytest.mark.parametrize(
    "titles",
    [
        ["Jaws", "I, Robot", "Up", "Good Morning, Vietnam", "Planes, Trains and Automobiles"],
        ["no pain, no gain", "piece of cake", "break a leg", "spill the beans"],
    ],
)
@pytest.mark.parametrize("form", ["{}", "- {}", "{} (2004)"])
def test_a_comma_in_a_few_lines_is_part_of_the_word(read, titles, form):
    assert [word.text for word in read("\n".join(map(form.format, titles))).words] == titles


def test_a_chat_draws_a_warning(read):
    found = read("5/2/26, 8:11 PM - Noor: kite\n5/2/26, 8:12 PM - Eli: good one")
    assert [note.is_warning for note in found.notes if "is a chat" in note.cause] == [True]


def test_a_file_of_unknown_codes_is_refused(read):
    with pytest.raises(HostError, match=r"line 1: .* not understood; write just one word"):
        read("0&KITE&A toy.\n1&OWL&A bird.\n2&LAMP&A light.")


@pytest.mark.parametrize(
    "content",
    [
        "Animals:\nowl\nFarm:\ntractor",
        "# Animals\n## Easy\nowl\n# Farm\n## Easy\ntractor",
        "# Animals\n## Easy\nowl\n# Farm\ntractor",
        "Animals\nowl\n\nHard\ntractor",
        "word,category\nowl,animal\ntractor,farm",
        "Animals,Food\nowl,tractor",
        "owl (animal)\ntractor",
    ],
)
def test_a_category_reaches_no_further_than_the_file_says(read, content):
    assert [word.category for word in read(content).words] == [Category.PERSON_PLACE_ANIMAL, None]
