"""The set-up scripts, in a copy of the checkout. Nothing is downloaded."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "José's games"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    for file in ("requirements.lock", "pyproject.toml"):
        shutil.copy(ROOT / file, folder)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PATH", f"{sysconfig.get_path('scripts')}:{os.environ['PATH']}")  # for uv
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "cache"))
    return folder


@pytest.fixture
def set_up(checkout, monkeypatch):
    return load(checkout, "set_up", monkeypatch)


def load(checkout, script, monkeypatch):
    spec = importlib.util.spec_from_file_location(script, checkout / "scripts" / f"{script}.py")
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, script, module)
    spec.loader.exec_module(module)
    return module


def bare_environment(checkout):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", checkout / ".venv"], check=True)
    (site_packages,) = checkout.glob(".venv/lib/*/site-packages")
    return site_packages


def test_the_lock_pins_every_dependency_at_a_version_that_the_project_admits():
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    assert all(re.fullmatch(r"[\w-]+==[\w.]+( ; [^/]+)?", line) for line in lines)
    pins = [re.split("==| ", line)[:2] for line in lines]
    extras = [line for extra in PROJECT["optional-dependencies"].values() for line in extra]
    for wanted in map(Requirement, PROJECT["dependencies"] + extras):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert any(version in wanted.specifier for version in versions), f"scripts/lock: {wanted}"


def test_pip_admits_the_same_pythons_as_the_scripts(set_up):
    versions = (f"3.{minor}" for minor in range(8, 20))
    assert tuple(SpecifierSet(PROJECT["requires-python"]).filter(versions)) == set_up.SUPPORTED


@pytest.mark.parametrize(
    ("version", "platform", "another_is_had", "outcome"),
    [
        ("3.11", "linux-x86_64", False, "this"),
        ("3.12", "win-amd64", True, "this"),
        ("3.14", "linux-x86_64", True, "another"),
        ("3.14", "linux-x86_64", False, "this, compiling"),
        ("3.12", "linux-aarch64", False, "this, compiling"),
        ("3.9", "macosx-10.9-universal2", True, "another"),
        ("3.9", "macosx-10.9-universal2", False, "refused"),
        ("3.13", "win-arm64", True, "another"),
        ("3.13", "win32", False, "refused"),
    ],
)
def test_the_choice_of_a_python(set_up, monkeypatch, version, platform, another_is_had, outcome):
    steps = []

    def uv(*arguments):
        this = sys.executable in arguments
        if this or another_is_had:
            steps.insert(0, "this" if this else "another")
        return this or another_is_had

    monkeypatch.setattr(set_up, "VERSION", version)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
    monkeypatch.setattr(set_up, "uv", uv)
    monkeypatch.setattr(set_up, "system_packages", lambda _: steps.append("compiling"))
    try:
        set_up._make_venv()
    except SystemExit:
        steps.append("refused")
    assert ", ".join(steps) == outcome


@pytest.mark.parametrize(("status", "shown"), [(0, ""), (1, "a warning\n")])
def test_a_quiet_step_is_heard_from_only_if_it_fails(set_up, capfd, status, shown):
    step = ("sh", "-c", f"echo a warning >&2; exit {status}")
    assert set_up.succeeds(*step, quietly=True) == (status == 0)
    assert capfd.readouterr() == ("", shown)


def test_on_windows_the_programs_are_in_scripts(checkout, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        set_up = load(checkout, "set_up", monkeypatch)
    assert checkout / ".venv/Scripts/python.exe" == set_up.PYTHON
    assert checkout / ".venv/Scripts/voice-host.exe" == set_up.VOICE_HOST


def test_a_broken_environment_is_made_anew_and_a_failure_shows_uvs_own_reason(checkout):
    (checkout / ".venv/bin").mkdir(parents=True)
    (checkout / ".venv/bin/python").symlink_to("/an/uninstalled/python")
    done = subprocess.run(["scripts/run"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "made anew" in done.stderr
    assert "not found in the cache" in " ".join(done.stderr.split())
    assert not (checkout / ".venv").exists()


def test_packages_are_installed_once_and_the_checkouts_path_is_not_in_the_pth_file(
    checkout, set_up, monkeypatch
):
    site_packages, calls = bare_environment(checkout), []
    (site_packages / "_editable_impl_voice_host.pth").write_text(str(checkout))
    monkeypatch.setattr(set_up, "uv", lambda *arguments: not calls.append(arguments))
    for _ in range(2):
        set_up.Environment().require()
    assert len(calls) == 1
    path = (site_packages / "_editable_impl_voice_host.pth").read_text("ascii").strip()
    assert (site_packages / path).resolve() == checkout
    (checkout / "requirements.lock").write_text("click==9\n")
    set_up.Environment().require()
    assert len(calls) == 2


@pytest.mark.parametrize("failing", ["uv", "succeeds"], ids=["the package", "the voice"])
def test_after_a_failure_piper_is_tried_in_the_background_until_it_is_there(
    checkout, set_up, monkeypatch, capsys, failing
):
    bare_environment(checkout)
    environment, piper = set_up.Environment(), load(checkout, "set_up_piper", monkeypatch)
    waited_for, in_background = [], []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: in_background.append(command))
    monkeypatch.setattr(set_up, "uv", lambda *_: True)
    monkeypatch.setattr(set_up, failing, lambda *command: waited_for.append(command))
    for _ in range(3):
        piper.bring(environment)
    assert (len(waited_for), len(in_background)) == (1, 2)
    assert re.search("GPL.*\n.*eSpeak", capsys.readouterr().err)

    for step in ("uv", "succeeds"):
        monkeypatch.setattr(set_up, step, lambda *_: True)
    assert piper._try(environment)
    piper.bring(environment)
    assert (len(in_background), capsys.readouterr().err) == (2, "")
