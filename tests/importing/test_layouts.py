"""Lists as people lay them out. All are model-written."""

from pathlib import Path

import pytest

from voice_host.errors import HostError
from voice_host.importing.choice import chosen_deck
from voice_host.importing.word_list.reading import read_list
from voice_host.rules.category import Category

MESSY = sorted((Path(__file__).parent / "messy-lists").glob("[a-z]*"))
FOUR = {"lamp", "ice cream", "owl", "pirate"}

HEADINGS = [
    "EASY\nlamp\nice cream\nHARD\nowl\npirate",
    "Easy\nLamp\nIce Cream\nMedium\nOwl\nHard\nPirate",
    "easy\nlamp\nice cream\n\nhard\nowl\npirate",
    "Easy\n\nlamp\n\nice cream\n\nHard\n\nowl\n\npirate",
    "Level 1\nlamp\nice cream\nLevel 2\nowl\npirate",
    "Round 1\nlamp, ice cream\nRound 2\nowl, pirate",
    "Easy (2 words)\nlamp\nice cream\n\nReally hard (2 words)\nowl\npirate",
    "Beginner\n- lamp\n- ice cream\nExpert\n- owl\n- pirate",
    "Things\nLamp\nIce Cream\nAnimals\nOwl\nPeople\nPirate",
    "Food\nIce Cream\n\nAnimals\nOwl\n\nAround the House\nLamp\n\nJobs\nPirate",
    "Animals\nowl\nFood\nice cream\nHousehold items\nlamp\nJobs\npirate",
    "Indoors\nlamp\nice cream\n\nOutdoors\nowl\npirate",
    "Indoors\n\nlamp\nice cream\n\nOutdoors\n\nowl\npirate",
    "KITCHEN\nLamp\nIce Cream\n\nAT SEA\nOwl\nPirate",
    "Kitchen\n-------\nlamp\nice cream\n\nAt sea\n------\nowl\npirate",
    "--- kitchen ---\nlamp\nice cream\n=== at sea ===\nowl\npirate",
    "[kitchen]\nlamp\nice cream\n[at sea]\nowl\npirate",
    "**Kitchen**\nlamp\nice cream\n\n**At sea**\nowl\npirate",
    "kitchen\n    lamp\n    ice cream\nat sea\n    owl\n    pirate",
    "- Kitchen\n  - lamp\n  - ice cream\n- At sea\n  - owl\n  - pirate",
    "1. Easy\n   a) lamp\n   b) ice cream\n2. Hard\n   a) owl\n   b) pirate",
    "Granny's picks\n1. lamp\n2. ice cream\nFrom Tom\n1. owl\n2. pirate",
    "Pictionary night\nlamp\nice cream\nowl\npirate",
    "Christmas words\nlamp\nice cream\nowl\npirate",
    "Our list\n\nEasy\nlamp\nice cream\n\nHard\nowl\npirate",
    "Game Night\n\nEASY\nLamp\nIce cream\n\nHARD\nOwl\nPirate",
    "Category: Kitchen\nlamp\nice cream\nCategory: Animals\nowl\npirate",
    "Title: Saturday\nDate: 3 May\n\nlamp\nice cream\nowl\npirate",
    "🟢 Easy\nlamp\nice cream\n\n🔴 Hard\nowl\npirate",
    "Easy Pictionary Words (For Kids)\nLamp\nIce cream\nHard Pictionary Words\nOwl\nPirate",
    "Easy,\nlamp,\nice cream,\n,\nHard,\nowl,\npirate,",
    "easy:\n  - lamp\n  - ice cream\nhard: [owl, pirate]",
    "Easy - lamp, ice cream\nHard - owl, pirate",
    "Easy words: lamp, ice cream, owl\nHard words: pirate",
    "- **Easy:** lamp, ice cream\n- **Hard:** owl, pirate",
    "Kitchen: lamp, ice cream\nForest: owl\nAt sea: pirate, lamp",
    "Kitchen: lamp, ice cream, owl, pirate",
    "Animals: owl\nFood: ice cream\nKitchen: lamp\nJobs: pirate",
    "easy: lamp; ice cream\nmedium: owl\nhard: pirate",
    "Ann: lamp\nBo: ice cream\nAnn: owl\nBo: pirate",
    "Level 1 - Easy\nlamp\nice cream\nRound 2: Hard\nowl\npirate",
    "1. Easy\n- lamp\n- ice cream\n2. Hard\n- owl\n- pirate",
    "Tom's birthday\n\nlamp\nice cream\nowl\npirate\n\nTotal: 4",
    "OBJECTS\nlamp\nice cream\nPEOPLE, PLACES AND ANIMALS\nowl\npirate",
    "Action\n\nObject\nlamp\nice cream\n\nAll Play\nowl\n\nDifficult\npirate",
    "Round one\nlamp\nice cream\nRound two\nowl\nFinal round\npirate\n\n(more to come)",
    "Easy: lamp / ice cream\nHard: owl / pirate",
    "EASY LEVEL\n1 lamp\n2 ice cream\nHARD LEVEL\n3 owl\n4 pirate",
    "O - Object\nlamp\nice cream\nPerson, Place or Animal (P)\nowl\npirate",
    "I\nice cream\n\nL\nlamp\n\nO\nowl\n\nP\npirate",
]
NOTES = [
    "lamp (for reading, not for oil)\nice cream\nowl [bird]\npirate (arr!)",
    "lamp (desk), ice cream (cone), owl, pirate",
    "Lamp (Living Room)\nIce Cream (Cold Food)\nOwl (Night Bird)\nPirate (At Sea)",
    "lamp\nice cream - cold, sweet and sticky\nowl\npirate",
    "Lamp — Gives light\nIce cream — Melts fast\nOwl—Hoots\nPirate -- Has a parrot",
    "lamp: gives light\nice cream: it is cold, and sweet\nowl: a bird\npirate: a robber at sea",
    "Lamp: A thing that gives light.\nIce Cream: Cold and sweet.\nOwl: A bird.\nPirate: A robber.",
    "- *Lamp* (easy)\n- *Ice cream* {easy}\n- *Owl*[hard]\n- *Pirate*\nEnjoy!",
    "lamp = light\nice cream = dessert\nowl = bird\npirate = robber",
    "lamp\nice cream\nowl: the bird\npirate # for Tom",
    "Lamp - Easy\nIce Cream - Easy\nOwl - Medium\nPirate - Hard",
    "lamp - object - easy\nice cream - object - easy\nowl - animal - hard\npirate - person - hard",
    "1. lamp (easy) - gives light\n2. ice cream (easy) - cold\n3. owl (hard)\n4. pirate",
    "lamp - light, ice cream - cold, owl - bird, pirate - robber",
    "Lamp\nIt gives light.\n\nIce cream\nA cold treat.\n\nOwl\nA bird.\n\nPirate\nRobs ships.",
    "1. Lamp\n   gives light at night\n2. Ice cream\n3. Owl\n4. Pirate",
    "1. **Lamp**\n   - Gives you light\n2. **Ice cream**\n   - A treat\n3. **Owl**\n   - Hoots\n"
    "4. **Pirate**\n   - Robs ships at sea",
]
SEVERAL = [
    "lamp | ice cream | owl | pirate",
    "lamp / ice cream / owl / pirate",
    "lamp - ice cream - owl - pirate",
    "Lamp. Ice cream. Owl. Pirate.",
    "lamp ∙ ice cream ∙ owl ∙ pirate",
    "lamp/ice cream/owl/pirate",
    "lamp · ice cream\nowl · pirate",
    "• lamp • ice cream\n• owl • pirate",
    "lamp * ice cream * owl * pirate",
    "lamp      ice cream\nowl       pirate",
    "lamp  ice cream  owl  pirate",
    "1) lamp 2) ice cream 3) owl 4) pirate",
    "1. lamp\t3. owl\n2. ice cream\t4. pirate",
    "1.  lamp  3.  owl\n2.  ice cream  4.  pirate",
    "1,lamp,3,owl\n2,ice cream,4,pirate",
    "lamp, ice cream, owl, and pirate.",
    "lamp,owl\nice cream,pirate",
    'words = ["lamp", "ice cream",\n  "owl", "pirate"]',
    'Level,Words\nEasy,"lamp, ice cream"\nHard,owl; pirate',
    'Easy,Hard\n"lamp\nice cream","owl, pirate"',
    "category,words\nObject,lamp,ice cream\nAnimal,owl,pirate",
    "Easy,lamp,ice cream,owl\nHard,pirate",
    "Objects,lamp,ice cream\nPeople,owl,pirate",
]
COLUMNS = [
    "Term,Definition\nlamp,gives light\nice cream,cold\nowl,a bird\npirate,a robber",
    "#;Thing to draw;Points\n1;lamp;1\n2;ice cream;2\n3;owl;1\n4;pirate;3",
    "Difficulty,Answer\n1,lamp\n1,ice cream\n2,owl\n3,pirate",
    "Mot,Difficulty\nlamp,easy\nice cream,easy\nowl,hard\npirate,hard",
    "Prompt,Theme\nlamp,home\nice cream,food\nowl,birds\npirate,sea",
    "Drawing Prompt\nlamp\nice cream\nowl\npirate",
    "Item\nlamp\nice cream\nowl\npirate",
    "Object,Difficulty\nlamp,easy\nice cream,easy\nowl,hard\npirate,hard",
    "Word list,Added by\nlamp,Ann\nice cream,Bo\nowl,Ann\npirate,Cy",
    "Easy words\tHard words\tComments\nlamp\towl\tfrom Ann\nice cream\tpirate\t",
    "Animals,Food,Around the house,Jobs\nowl,ice cream,lamp,pirate",
    "Kids,Adults\nlamp,owl\nice cream,pirate",
    "Round 1,Round 2\nlamp,owl\nice cream,pirate",
    "word,word\nlamp,owl\nice cream,pirate",
    "Word,Level,,Word,Level\nlamp,easy,,owl,hard\nice cream,easy,,pirate,hard",
    "Timestamp,Your name,What should we draw?\n1/2/26 9:00,Ann,lamp\n1/2/26 9:01,Bo,ice cream\n"
    "1/2/26 9:02,Cy,owl\n1/2/26 9:03,Di,pirate",
    "Timestamp,Name,Word 1,Word 2\n2026/01/02 9:00,Ann,lamp,owl\n2026/01/02,Bo,ice cream,pirate",
    "ID,Start time,Email,Name,Your word (keep it clean),How hard is it?\n1,9:00,a@b.c,Ann,lamp,Easy"
    "\n2,9:00,a@b.c,Bo,ice cream,Easy\n3,9:00,a@b.c,Cy,owl,Hard\n4,9:00,a@b.c,Di,pirate,Hard",
    'Timestamp,"Give us some words, please"\n9:00,"lamp, owl"\n9:01,"ice cream, pirate"',
    "Timestamp,Name,What is your favourite thing?\n"
    "1,Ann,lamp\n2,Bo,owl\n3,Cy,ice cream\n4,Di,pirate",
    "Word,Hint\nEasy,\nlamp,light\nice cream,cold\nHard,\nowl,bird\npirate,robber",
    "lamp,easy\nice cream,easy\nowl,medium\npirate,hard",
    "lamp,noun,easy\nice cream,noun,easy\nowl,noun,hard\npirate,noun,hard",
    "lamp,furniture\nice cream,food\nowl,animal\npirate,job",
    "lamp    gives you light\nice cream    cold and sweet\nowl    a bird\npirate    a robber",
    "Word        Level\nlamp        easy\nice cream   easy\nowl         hard\npirate      hard",
    "Guest,Idea,Approved\nAnn,lamp,yes\nBo,ice cream,yes\nCy,owl,yes\nDi,pirate,yes",
    "lamp,1\nice cream,1\nowl,2\npirate,3",
]
PASTED = [
    "Sure! Here's a list of fun words.\n\n### Easy\n- **Lamp** 💡\n- **Ice cream** 🍦\n\n"
    "### Hard\n- **Owl**\n- **Pirate**\n\n---\n\nWould you like more? Just ask!",
    "Great idea! These work well with children.\n\n* **Lamp:** gives light\n* **Ice cream:** cold,"
    " sweet\n* **Owl:** hoots\n* **Pirate:** has a hook\n\nHappy drawing!",
    "Of course, here you go:\n\nlamp, ice cream, owl, pirate\n\nLet me know if you need more.",
    "Here are four words\n1. Lamp\n2. Ice cream\n3. Owl\n4. Pirate\nEnjoy your game night!",
    "1️⃣ lamp\n2️⃣ ice cream\n3️⃣ owl\n4️⃣ pirate",
    "[02/01/2026, 18:01:02] Ann: lamp\n[02/01/2026, 18:02:40] Bo: ice cream, owl\n"
    "1/2/26, 6:03 PM - Cy: pirate",
    "lamp\nice cream\nowl\npirate\n\nSent from my phone",
    "Here you go!\n\n| # | Thing | Why it's fun |\n|---|---|---|\n| 1 | **Lamp** | quick, big |\n"
    "| 2 | Ice cream | melts |\n| 3 | Owl | eyes |\n| 4 | Pirate | hook |\n\nWant more, or fewer?",
    "| Easy | Hard |\n| :-: | :-: |\n| lamp | owl |\n| ice cream | pirate |",
    "Word | Level\n--- | ---\nlamp | easy\nice cream | easy\nowl | hard\npirate | hard",
    "1. Lamp\n2. Ice cream\n3. Owl\n4. Pirate\n\nTips:\n- Take turns to draw.\n\nHave a ball! 🎨",
    "| Word |\n|---|\n| lamp |\n| ice cream |\n| owl |\n| pirate |",
    "## Easy\n| Word | Hint |\n|--|--|\n| lamp | light |\n| ice cream | cold |\n\n"
    "## Hard\n| No | Word |\n|--|--|\n| 1 | owl |\n| 2 | pirate |",
    "| Category | Examples |\n|---|---|\n| Home | lamp, ice cream |\n| Outside | owl, pirate |",
]

# Each line is one word, and none is a heading or a note.
ORDINARY = [
    "lamp\neasy\nanimal\nword\nowl",
    "easy\nlamp\nowl",
    "animal\nlamp\nowl\nobject\nplace",
    "easy\nhard\nmedium\nlamp",
    "Easy\nLamp\nOwl",
    "Animal\nLamp\nOwl\nFood\nPirate",
    "lamp\nowl\n\nanimal\npirate",
    "lamp\nAnimal\nowl\nParis\npirate",
    "Paris\nlamp\nowl",
    "NASA\nLamp\nUFO\nOwl",
    "Christmas\nlamp\nowl",
    "lamp\nowl\n\npirate\nice cream\n\nBatman\ndog",
    "Action\nAnt\nBus\nCat\nDog\nEgg\nFig\nHat\nObject\nOwl\nPig",
    "Easy Rider\nAnimal Farm\nhard hat\nsea level\naction figure\nword search\nLevel 42",
    "Sweet Dreams (Are Made of This)\n(I Can't Get No) Satisfaction\nJaws\nfriend(s)",
    "Mission: Impossible - Fallout\nStar Wars - A New Hope\nJaws\nUp\nFrozen",
    "Star Wars: A New Hope\nMission: Impossible\nThor: Love and Thunder",
    "star wars: a new hope\nmission: impossible\njaws\nup\nfrozen",
    "Spider-Man\nAC/DC\ntorch/flashlight\nsofa / couch\n24/7\nE = mc2\njack-in-the-box",
    "Actions speak louder than words\na piece of cake\nit's raining cats and dogs\nbreak a leg",
    "Here Comes the Sun\nMamma Mia!\nWho Framed Roger Rabbit?\nLet It Be",
    "hot air balloon",
    "salt & pepper\nfish & chips\nlamp",
    "7 dwarfs\n3 little pigs\n12 angry men\nlamp",
]


@pytest.mark.parametrize("path", MESSY, ids=lambda path: path.name)
def test_untidy_files(path):
    remedies = {"keyed": "is JSON", "page": "is a web page"}
    if remedy := remedies.get(path.stem.removeprefix("unclear-")):
        with pytest.raises(HostError, match=remedy):
            read_list(path)
    else:
        assert sorted(word.key for word in read_list(path).words) == ["kite", "snowman", "tractor"]


@pytest.mark.parametrize("content", [*HEADINGS, *NOTES, *SEVERAL, *COLUMNS, *PASTED])
def test_only_the_words_are_taken(read, content):
    found = read(content)
    assert {word.key for word in found.words} == FOUR
    assert all("unlike the rest" in problem.cause for problem in found.problems)


@pytest.mark.parametrize("content", ORDINARY)
def test_an_ordinary_list_is_taken_as_it_stands(read, content):
    assert [word.text for word in read(content).words] == [*filter(None, content.splitlines())]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("easy, hard, lamp\nowl, pirate, dog", "easy|hard|lamp|owl|pirate|dog"),
        ("lamp, easy, owl, word", "lamp|easy|owl|word"),
        ("Objects:\nlamp\nActions:\nrun\nChristmas\nhop", "lamp|run|Christmas|hop"),
        ("word,hint\nlamp,<b>bright</b>\nowl,", "lamp|owl"),
        ("Mission: Impossible, Jaws, Up", "Mission: Impossible|Jaws|Up"),
        ("Jaws\nThe Good, the Bad and the Ugly\nUp\nCars",
         "Jaws|The Good, the Bad and the Ugly|Up|Cars"),
        ('lamp\n"stop - hammer time"\nowl', "lamp|stop - hammer time|owl"),
        ("animal - a living thing\neasy - not hard\nowl - a bird", "animal|easy|owl"),
        ("Jaws - a shark\nStar Wars: A New Hope - in space", "Jaws|Star Wars: A New Hope"),
        ('word,category\n"rock, paper, scissors",A\neasy,D\nanimal,P',
         "rock, paper, scissors|easy|animal"),
        ('Object,Action\nlamp,"rock, paper, scissors"\nhat,run',
         "lamp|rock, paper, scissors|hat|run"),
        ('Words,Level\n"Paris, France",easy\nowl,easy\nlamp,hard', "Paris, France|owl|lamp"),
        ("word,hint\neasy,\nlamp,light\nowl,bird", "easy|lamp|owl"),
        ('["pi\\u00f1ata", "owl"]', "piñata|owl"),
        ("lamp,it gives light\nowl,a bird of the night", "lamp|owl"),
        ("lamp,home\nowl,wood\nsofa,home\nfox,wood", "lamp|owl|sofa|fox"),
        ("id,label,tier\n1,lamp,1\n2,owl,1\n3,hat,2", "lamp|owl|hat"),
        ("- Lamp\n  - light\n- Owl\n  - bird\n- Pirate\n  - hook", "Lamp|Owl|Pirate"),
        ("Word: lamp\nHint: light\n\nWord: owl\nHint: bird", "lamp|owl"),
        ("I, Robot\nGood Morning, Vietnam\nJaws", "I, Robot|Good Morning, Vietnam|Jaws"),
    ],
)  # fmt: skip
def test_what_only_looks_like_a_heading_a_note_or_several_words(read, content, words):
    assert [word.text for word in read(content).words] == words.split("|")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ann,lamp\nBo,owl\nCy,pirate", "line 1: .* different kinds"),
        ("English,French\nlamp,lampe\nowl,hibou", "line 1: .* different kinds"),
        ("Easy,Medium,Hard", "has no words"),
        ("Timestamp,Suggest a word,Category", "has no words"),
        ("lamp<br>owl<br>hat", "is a web page"),
        ("Timestamp,First,Second\n9:00,lamp,owl", 'line 1: .* name that column "word"'),
        ("| English | French |\n|--|--|\n| lamp | lampe |", 'line 1: .* name that column "word"'),
        ("Ann: lamp\nBo: owl\nCy: pirate", 'line 1: "Ann" may be a word or a heading'),
        ("lamp owl pirate\nhat fishing pole dog\n" * 10, "line 1: .* put commas"),
        ('\ufeff \n[\n  {\n    "word": "lamp"}]', "is JSON"),
        ('[["lamp", "easy"], ["owl", "hard"]]', "is JSON"),
        ("<ul>\n<li>lamp</li>\n</ul>", "is a web page"),
    ],
)
def test_an_ambiguous_file_is_refused_with_its_remedy(read, content, cause):
    with pytest.raises(HostError, match=cause):
        read(content)


@pytest.mark.parametrize(
    "content",
    [
        "Hey Jude - The Beatles\nWaterloo - ABBA\nJolene - Dolly Parton",
        "(easy) lamp\nowl",
        "a1,b1\nc1,d1\ne1,f1",
        "Split into teams and take turns.\nlamp",
    ],
)
def test_a_likely_reading_that_may_be_wrong_is_named(read, content):
    found = read(content)
    assert [notice.line for notice in found.notes + found.problems] == [1]


@pytest.mark.parametrize(
    "content",
    [
        "Easy objects\nzorb\n\nHard animals\nquokka",
        "# Easy\n## Objects\n- zorb\n# Hard\n## Animals\n- quokka",
        "Objects\nEasy: zorb\n\nAnimals\nHard: quokka",
        "zorb (object, easy)\nquokka (P) - hard",
        "word,type,difficulty\nzorb,thing,1\nquokka,animal,3",
        "word,category,easy?\nzorb,O,yes\nquokka,P,no",
        "Category,Easy,Hard\nObject,zorb,\nAnimal,,quokka",
        "Blue (Object):\nzorb\nP - Person/Place/Animal\nquokka (hard)",
        "zorb,object,easy\nquokka,animal,medium",
    ],
)
def test_categories_and_levels_wherever_they_stand(read, content):
    assert [(word.text, word.category, word.rated_hard) for word in read(content).words] == [
        ("zorb", Category.OBJECT, False),
        ("quokka", Category.PERSON_PLACE_ANIMAL, True),
    ]


def test_a_short_note_is_the_hint_and_a_long_one_the_meaning(read):
    zorb, quokka = read("zorb (the ball)\nquokka - a small wallaby that seems to smile").words
    assert (zorb.hint, zorb.meaning) == ("the ball", "")
    assert (quokka.hint, quokka.meaning) == ("", "a small wallaby that seems to smile")
    [zorb] = read("word,notes,clue\nzorb,you roll in it,a ball").words
    assert (zorb.hint, zorb.meaning) == ("a ball", "you roll in it")


@pytest.mark.parametrize(
    ("content", "for_children"),
    [
        ("Easy: zorb\nMedium: quokka\nOthers: yurt", {"zorb"}),
        ("zorb\nquokka\nyurt (hard)", {"zorb", "quokka"}),
        ("zorb\nquokka\nyurt", {"zorb", "quokka", "yurt"}),
        ("Hard: zorb, quokka, yurt", {"zorb", "quokka", "yurt"}),
    ],
)
def test_levels_narrow_a_childs_words_but_not_the_tables(tmp_path, content, for_children):
    (path := tmp_path / "own.txt").write_text(content)
    deck = chosen_deck(path, mix=False, easy=False, report=print)
    assert {word.text for word in deck.for_children.words} == for_children
    assert deck.easy == deck == chosen_deck(path, mix=False, easy=True, report=print)
