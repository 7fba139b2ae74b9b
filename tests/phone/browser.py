"""Phones in the system's own Chromium, which can reach nothing but loopback."""

import contextlib
import shutil

from playwright.sync_api import expect, sync_playwright

from testbed.phone_table import PATIENCE

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}
_LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Collects what a screen reader would be given to say: new text in live regions, and the focus.
_SCREEN_READER = """
window.spoken = [];
addEventListener("focusin", (event) => spoken.push(event.target.textContent));
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.closest("[aria-live=polite], [role=status]")) {
      spoken.push(...[...addedNodes].map((node) => node.textContent));
    }
  }
}).observe(document.body, { childList: true, subtree: true }));
"""

expect.set_options(timeout=PATIENCE * 1000)


@contextlib.contextmanager
def chromium():
    program = shutil.which("chromium")
    assert program, "Run scripts/test, which installs Chromium."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_LOOPBACK_ONLY)


def open_phone(browser, url, **options):
    page = browser.new_context(**SMALL_PHONE, **options).new_page()
    page.set_default_timeout(PATIENCE * 1000)
    page.add_init_script(_SCREEN_READER)
    page.goto(url)
    return page


def button(page, label):
    return page.get_by_role("button", name=label)


def calm(page):
    """After a tap or a new card, the page takes no other for a moment."""
    page.wait_for_function("() => !document.body.classList.contains('busy')")


def tap(page, *labels):
    for label in labels:
        calm(page)
        button(page, label).tap()


def sees(page, text):
    expect(page.locator("body")).to_contain_text(text, use_inner_text=True)


def spoken(page):
    """Since the last call."""
    return page.evaluate("spoken.splice(0)")


def reveal(page):
    tap(page, "Show the word")
    return page.locator("#secret h2").first.text_content()
