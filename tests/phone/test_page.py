"""The page in Chromium, against the real command."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from testbed.phone_table import NAMES, Table
from tests.phone.browser import button, calm, chromium, open_phone, reveal, sees, spoken, tap
from voice_host.phone.access import CODE_TRIES

CODE = r"the code (\d{4})"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def close_the_phones(browser):
    yield
    for context in browser.contexts:
        context.close()


def check_accessibility(page, *, dark=False):
    page.emulate_media(color_scheme="dark" if dark else "light")
    every_rule = {"rules": {"color-contrast-enhanced": {"enabled": True}}}
    found = Axe().run(page, options=every_rule)
    assert found.violations_count == 0, found.generate_report()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.evaluate("document.documentElement.style.fontSize = ''")


def enter(page, code):
    page.get_by_label("four digits").fill(code)
    with page.expect_navigation():
        tap(page, "Join")


def test_two_phones_play_a_game_through_an_all_play_a_reload_and_a_lost_connection(
    browser, tmp_path
):
    (tmp_path / "board.txt").write_text("START\nobject\nFINISH\n")
    with Table(
        *NAMES, "--seed", 1, "--no-challenge-die", "--board", tmp_path / "board.txt"
    ) as table:
        anna = open_phone(browser, table.url)
        fetched = []
        anna.on("request", lambda request: fetched.append(request.url))
        sees(anna, "Whose phone is this?")
        check_accessibility(anna)
        tap(anna, "Anna")

        code = table.say("game master, phone", CODE)[1]
        ben = open_phone(browser, f"http://127.0.0.1:{table.port}")
        enter(ben, "no idea")
        sees(ben, "That is not the code")
        sees(ben, 'For a new code, say "game master, phone"')
        check_accessibility(ben, dark=True)
        enter(ben, code)
        tap(ben, "Ben")

        word = reveal(anna)
        table.expect("Shown on Anna's phone")
        expect(anna.locator("#secret")).to_be_focused()
        check_accessibility(anna)
        check_accessibility(anna, dark=True)
        sees(ben, "Shown on Anna's phone")
        assert word not in ben.content()
        assert word not in anna.evaluate("JSON.stringify([localStorage, sessionStorage])")
        tap(anna, "Hide the word")
        assert word not in anna.content()

        assert reveal(ben) == word
        ben.reload()
        sees(ben, "Ben (Dragons)")
        assert word not in ben.content()
        assert reveal(ben) == word
        table.expect("Shown again on Ben's phone")
        tap(anna, "New word")
        table.expect("New word shown on Anna's phone")
        expect(ben.locator("#secret")).to_be_hidden()
        new_word = reveal(ben)
        assert new_word != word
        tap(ben, "Ready")
        table.expect("three beeps")
        table.say("/wait 17")
        sees(anna, "43 seconds")
        assert new_word not in anna.content()
        check_accessibility(anna, dark=True)
        tap(anna, "Pause")
        tap(ben, "Resume")

        # Anna's page is left behind on this card, and then catches up.
        expect(button(anna, "Pause")).to_be_visible()
        anna.route("**/view", lambda route: route.abort())
        anna.evaluate("dispatchEvent(new Event('online'))")
        sees(anna, "No connection")
        check_accessibility(anna)
        assert anna.get_by_role("button").count() == 0
        calm(ben)
        button(ben, "Got it").dblclick()
        table.expect("Dragons roll")
        tap(ben, "Change player", "Shared phone")
        reveal(ben)
        tap(ben, "Ready")
        table.expect("three beeps")
        assert table.printed.count("(chime)") == 1
        anna.unroute("**/view")
        sees(anna, "Dragons to play")

        assert "Which team" not in table.printed
        tap(ben, "Got it")
        sees(anna, "Which team got it?")
        check_accessibility(anna)
        tap(ben, "Dragons")
        table.expect("Game over: Dragons win")
        sees(anna, "Dragons win!")
        check_accessibility(anna, dark=True)
        assert all(url.startswith(table.url) for url in fetched)
        assert "Traceback" not in table.finish()


def test_pages_follow_their_players_through_an_evening_of_changes(browser):
    with Table("--seed", 1, "--no-challenge-die") as table:
        first, second = (open_phone(browser, table.url) for _ in range(2))
        sees(first, "Answer the host out loud: How many")
        table.say("Anna, Ben, Cleo, Dev and Eve")
        tap(first, "Ben")
        sees(first, "How long")
        table.say("short")

        tap(second, "Ben (Dragons), has a phone")
        sees(second, "Ben has a phone already")
        check_accessibility(second)
        tap(second, "Yes")
        table.expect("Another phone is now Ben's")
        sees(first, "Another phone has taken")
        tap(first, "Anna")

        table.say("game master Ben has to leave")
        table.say("game master Zoe is joining us")
        sees(second, "Zoe")
        sees(second, "no longer in the game")
        check_accessibility(second, dark=True)
        table.say("game master undo")
        table.say("game master undo")
        sees(second, "The last change was taken back")
        table.say("game master rename Ben to Benny")
        table.say("game master call the Dragons the Sharks")
        expect(second.locator("#you")).to_have_text("Benny (Sharks)")

        table.say("game master whisper the secrets")
        sees(second, "Phones are not in use")
        check_accessibility(second)
        assert second.get_by_role("button").count() == 0
        table.say("game master use our phones")
        sees(second, "Benny (Sharks)")
    sees(second, "No connection")

    with Table("--resume") as table:
        expect(second.locator("#you")).to_have_text("Benny (Sharks)")
        table.say("game master play again")
        table.say("yes")
        sees(first, "to play")
        expect(first.locator("#you")).to_have_text("Anna (Penguins)")
        table.finish()
    sees(first, "The host has stopped")

    with Table(*NAMES) as table:
        first.goto(f"http://127.0.0.1:{table.port}/last-weeks-key")
        sees(first, "That link is not in use")
        code, site = table.say("game master phone", CODE)[1], f"http://127.0.0.1:{table.port}/"

        form = f"<form method=post action={site}><input name=code value=0><button>Send</button>"
        second.route(
            "**/elsewhere", lambda route: route.fulfill(content_type="text/html", body=form)
        )
        for _ in range(CODE_TRIES):
            second.goto(f"http://localhost:{table.port}/elsewhere")
            tap(second, "Send")
            sees(second, "Open the address that the host gave")
        second.goto(site)
        enter(second, code)
        sees(second, "Whose phone is this?")

        for _ in range(CODE_TRIES):
            enter(first, "wrong")
        sees(first, "No code is in use")
        check_accessibility(first)
        enter(first, table.say("game master repeat", CODE)[1])
        sees(first, "Whose phone is this?")


def test_a_screen_reader_hears_each_change_once_and_no_secret_unasked(browser):
    with Table(*NAMES, "--seed", 1, "--no-challenge-die") as table:
        for change in ("equal turns", "only animal words", "let's describe", "turn off the timer"):
            table.say(f"game master {change}")
        artist = table.expect(r"no timer[^$]*?\n(\w+)(, look|\.\n)")[1]
        guesser = {"Anna": "Cleo", "Ben": "Dev"}[artist]
        one, other = (open_phone(browser, table.url) for _ in range(2))
        tap(one, artist)
        tap(other, guesser)

        other.get_by_text("Your words for the hat").tap()
        for word, reply in [("?", "no letters"), ("zxqflorp", "may not hear"), ("kite", "kite")]:
            other.get_by_label("Add a word").fill(word)
            tap(other, "Put it in the hat")
            sees(other, reply)
        tap(other, "Remove kite")
        sees(other, "out of the hat")
        expect(other.locator("#own li")).to_have_count(1)
        check_accessibility(other)
        assert "zxqflorp" not in one.content() + table.printed
        for shown in ("equal turns", "0 points", "Words: animals", "no timer", "Describing"):
            sees(other, shown)

        spoken(other)
        word = reveal(one)
        assert sum(word in said for said in spoken(one)) == 1
        tap(one, "Ready", "Hint")
        sees(other, "Hint 1")
        table.say("/wait 5")
        tap(one, "Hint")
        sees(other, "Hint 2")
        check_accessibility(one, dark=True)
        heard = [said[:7] for said in spoken(other)]
        assert heard == ["Call ou", "There i", "Hint 1:", "Hint 2:"]
        tap(one, "Got it")
        sees(other, "1 point")
        assert word not in "".join(spoken(one) + spoken(other))
        other.get_by_text("The words so far").tap()
        sees(other, word)


def test_names_and_words_stay_text_and_the_keyboard_alone_will_do(browser, tmp_path):
    name, word = "<img src=x onerror=alert(1)>", "salt & <i>pepper"
    (tmp_path / "words.txt").write_text(f"{word}\n")
    flags = ("--names", f"{name},Ben,Cleo", "--no-challenge-die", "--deck", tmp_path / "words.txt")
    with Table(*flags) as table:
        page = open_phone(browser, table.url)

        def press(*keys, reaching):
            for key in keys:
                page.keyboard.press(key)
            expect(button(page, reaching)).to_be_focused()
            calm(page)
            page.keyboard.press("Enter")

        sees(page, name)
        press("Tab", reaching=name)
        expect(page.locator("#you")).to_be_focused()
        press("Tab", reaching="Show the word")
        expect(page.locator("#secret h2")).to_have_text(word)
        assert page.locator("img, i").count() == 0
        check_accessibility(page)
        press("Tab", reaching="Ready")
        table.expect("three beeps")

        reveal(page)
        page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert "pepper" not in page.content()
