"""The page in Chromium, against the real command."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from testbed.phone_table import NAMES, Table
from tests.phone.browser import button, chromium, open_phone, reveal, sees, tap


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


def check_accessibility(page, *, dark=False):
    page.emulate_media(color_scheme="dark" if dark else "light")
    every_rule = {"rules": {"color-contrast-enhanced": {"enabled": True}}}
    found = Axe().run(page, options=every_rule)
    assert found.violations_count == 0, found.generate_report()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.evaluate("document.documentElement.style.fontSize = ''")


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

        code = table.say("game master, phone", r"the code (\d{4})")[1]
        ben = open_phone(browser, f"http://127.0.0.1:{table.port}")
        ben.get_by_label("four digits").fill("no idea")
        tap(ben, "Join")
        sees(ben, "That is not the code")
        check_accessibility(ben, dark=True)
        ben.get_by_label("four digits").fill(code)
        tap(ben, "Join", "Ben")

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
        button(ben, "Got it").dblclick()
        table.expect("Dragons roll")
        tap(ben, "Change player", "Shared phone")
        reveal(ben)
        tap(ben, "Ready")
        table.expect("three beeps")
        tap(anna, "Got it")
        sees(anna, "Dragons to play")
        sees(anna, "No connection")
        assert table.printed.count("(chime)") == 1
        anna.unroute("**/view")
        expect(anna.get_by_role("status")).to_be_empty()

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
            expect(button(page, reaching)).to_be_enabled()
            page.keyboard.press("Enter")

        sees(page, name)
        press("Tab", "Tab", reaching=name)
        expect(page.get_by_role("heading", name="to play")).to_be_focused()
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
