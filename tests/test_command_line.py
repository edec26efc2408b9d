"""Whatever goes wrong around a command, it says so in a line and never in a traceback."""

import builtins
import os
import subprocess
import sys

import pytest

from tagbox import __main__ as program
from tagbox import cli

GAME = "game tags\nplayer Ann\nplayer Bob\n"
DEEP = "[" * 30_000


def tagbox(*words, **streams):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "tagbox", *words]
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} | streams
    done = subprocess.run(command, env=buffered, text=True, timeout=60, check=False, **streams)
    return done.returncode, done.stderr


@pytest.fixture
def unread():
    """A pipe whose reader has gone."""
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.fixture
def full():
    with open("/dev/full", "w") as disk:  # noqa: PTH123
        yield disk


def test_scenarios_that_were_cut_off_have_not_passed(tmp_path, unread):
    (tmp_path / "pass").write_text(GAME)
    (tmp_path / "fail").write_text(GAME + "expect score Ann 1")
    assert tagbox("script", tmp_path / "pass", tmp_path / "fail", stdout=unread) == (141, "")


@pytest.mark.parametrize("words", ["config check", "--help"])
def test_a_full_disk_is_named(full, words):
    assert tagbox(*words.split(), stdout=full) == (1, "tagbox: No space left on device\n")


def test_a_refusal_keeps_its_status_when_it_cannot_be_told(full):
    assert tagbox("config", "check", "missing.toml", stderr=full) == (2, None)


def test_a_closed_output_is_no_fault():
    assert tagbox("config", "check", preexec_fn=lambda: os.close(1)) == (0, "")


def test_autoplay_stops_when_nobody_reads_it(tmp_path, unread, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    (config := tmp_path / "box.toml").write_text('[phones]\nhost = "127.0.0.1"\nport = 0')
    options = "--sim", "--autoplay", "--config", config, "--data-dir", tmp_path
    status, errors = tagbox("run", *options, stdout=unread)
    assert (status, "Traceback" in errors) == (141, False)


def test_ctrl_c_while_the_code_loads_is_quiet(monkeypatch):
    def interrupt(*_arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(cli.program, "all_commands", interrupt)
    assert cli.main(["pack", "list"]) == 130
    with monkeypatch.context() as patch:
        patch.setattr(builtins, "__import__", interrupt)
        status = program.main()
    assert status == 130


def test_a_deeply_nested_pack_file_is_skipped(tmp_path, capsys):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs/deep.json").write_text('{"more": ' + DEEP)
    assert cli.main(["pack", "list", "--data-dir", str(tmp_path)]) == 0
    assert "“deep” is damaged" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"a = {DEEP}", "far too long"),
        ("a = " + "{a = " * 10_000, "far too long"),
        ("a." * 30_000 + "a = 1", "line 1 has too many dots"),
        ("\n[" + '"#" . ' * 10_000 + "a]", "line 2 has too many dots"),
    ],
    ids=["arrays", "tables", "key", "heading"],
)
def test_a_deeply_nested_config_is_refused(tmp_path, capsys, text, cause):
    (tmp_path / "box.toml").write_text(text)
    assert cli.main(["config", "check", str(tmp_path / "box.toml")]) == 2
    assert cause in capsys.readouterr().err
