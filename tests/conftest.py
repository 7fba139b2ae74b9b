import os
import re
import signal
from pathlib import Path

import pytest

from tests import large_model as large

pytest.register_assert_rewrite("tests.conversation", "tests.random_play")

# Under nohup or in a background job these are ignored, and every child would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
if signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)  # a handler is not inherited


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own settings or saved game."""
    monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def vosk_folder():
    assert "VOICE_HOST_MODEL" in os.environ, "Run scripts/test, which finds a Vosk model."
    return Path(os.environ["VOICE_HOST_MODEL"])


@pytest.fixture
def large_model(monkeypatch):
    """Its folder, which hosts will use too. Mark the test with `large_model` as well."""
    assert large.folder(), "Mark the test with large_model, and run pytest with --large-model."
    monkeypatch.setenv("VOICE_HOST_LARGE_MODEL", str(large.folder()))
    return large.folder()


def pytest_addoption(parser):
    about = "Add the tests of the large model, which is a download of 2.4 GB the first time."
    parser.addoption("--large-model", action="store_true", help=about)


def pytest_configure(config):
    config.addinivalue_line("markers", "large_model: runs only with --large-model")
    config.addinivalue_line("markers", "stand_in_model: runs when the large model cannot be had")
    if not hasattr(config, "workerinput"):  # xdist's workers inherit the outcome
        large.prepare(wanted=config.getoption("--large-model"))
    os.environ["VOICE_HOST_LARGE_MODEL"] = "none"  # no test sees the developer's own


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("--large-model") and not large.folder():
        terminalreporter.write_line(large.NOT_TESTED, yellow=True, bold=True)


def pytest_collection_modifyitems(config, items):
    unwanted = {"large_model", "stand_in_model"}
    if config.getoption("--large-model"):
        unwanted.remove("large_model" if large.folder() else "stand_in_model")
    left_out = [item for item in items if any(map(item.get_closest_marker, unwanted))]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
    # Games that are played in real time begin first, so that the rest run beside them.
    items.sort(key=lambda item: not re.search("first_evening|live|demo|doctor", item.path.name))
