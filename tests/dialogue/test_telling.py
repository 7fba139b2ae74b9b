from dataclasses import replace

from tests.conversation import DECK, game
from voice_host.deck.cards import Deck
from voice_host.deck.piles import Printouts
from voice_host.deck.word import Word
from voice_host.dialogue.settings import Secrets
from voice_host.narration.secrets import told
from voice_host.rules.category import Category
from voice_host.rules.dice import Challenge


def test_ready_counts_only_after_the_secret_was_told():
    game(7, 3).talk("> ready\n(silence)\n> nice weather\n(silence)")


def test_the_whisper_has_the_hint_and_can_be_repeated_or_spelt():
    game(7, 3, deck=Deck((Word("plain flour", hint="for baking"),))).talk("""
        > tell me
        (softly) Plain flour. For baking. Plain flour.
        > again
        (softly) Plain flour.
        > spell it
        (softly) Plain flour. P, L, A, I, N. Space. F, L, O, U, R.
    """)


def test_the_secret_is_not_in_repeat_status_or_a_log():
    table = game(7, 3).talk("> tell me")
    for command in ("repeat", "status", "help", "rules", "whose turn"):
        table.talk(f"> game master, {command}\n! {{word}}\n! {{Word}}")
    assert repr(told(table.secrets, with_meaning=False)) == "Secret()"


def test_one_new_word_and_the_card_stays_as_announced():
    mostly_marked = [replace(word, all_play=word.text != "kite") for word in DECK.words]
    table = game(7, 3, deck=Deck(tuple(mostly_marked))).talk("> tell me")
    first, turn = table.secrets, table.host.card.turn
    table.talk("> new word\n(softly) {Word}.")
    assert table.secrets != first
    assert table.host.card.turn == turn
    table.talk("> new word\nyour one new word\n! (softly)")


def test_free_skips():
    table = game(7, 3, free_skips=True).talk("> tell me")
    assert len({table.talk("> new word\n(softly)").secrets for _ in range(5)}) == 5


def test_the_artist_sets_the_whisper_apart_from_the_room():
    table = game(7, 3).talk("> tell me\n> softer\n(softly) {Word}.")
    assert (table.host.settings.whisper_volume, table.host.settings.volume) == (-28, -4)


def test_the_host_prompts_twice_then_waits_and_the_answer_still_counts():
    game(7, 3).talk("""
        /wait 19
        (silence)
        /wait 1
        say "tell me"
        /wait 20
        say "tell me"
        /wait 600
        (silence)
        > tell me
        (softly)
    """)


def test_printed_cards_are_named_by_number_and_nothing_is_whispered():
    table = game(7, 3, secrets=Secrets.CARDS).talk("deck code\nCard 1, Object.\n! (softly)")
    assert table.secrets == (DECK.printed_cards[0][Category.OBJECT],)
    table.talk("> ready\n> {word}\n/wait 3\nCard 2, Action.\n> new word\nCard 3, Action.")


def test_two_images_on_a_printed_card():
    game(7, 3, secrets=Secrets.CARDS, challenge=Challenge.TWO_IMAGES).talk("""
        1 for All Play, 2 for Difficult, 3 for Action
        > three
        Card 1: Object, and Action.
    """)


def test_printed_cards_are_refused_if_the_deck_has_changed():
    table = game(7, 3, box={"printouts": Printouts(undated=frozenset({"0000"}))})
    table.talk("> game master, use printed cards\nprint them again\n> tell me\n(softly)")
    table = game(7, 3, box={"printouts": Printouts(undated=frozenset({DECK.code}))})
    table.talk("> game master, use printed cards\nCard 1, Object.")
