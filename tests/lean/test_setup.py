import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from lakatos.errors import SetupError
from lakatos.lean.build import set_up, setup_facts
from lakatos.lean.cache import is_made, make_once
from lakatos.lean.toolchain import advised_version, find_toolchain, is_suitable, require_toolchain
from lakatos.lean.watchdog import run_watched
from lakatos.processes import kill_group


@pytest.fixture
def real():
    return set_up().toolchain


@pytest.fixture
def bare(real, tmp_path, monkeypatch):
    """A machine with no Lean in sight."""
    monkeypatch.delenv("LAKATOS_LEAN", raising=False)
    for variable in ("PATH", "ELAN_HOME", "LAKATOS_CACHE"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    return tmp_path


def old_lean(root):
    (root / "include/lean").mkdir(parents=True)
    (root / "include/lean/version.h").write_text('#define LEAN_VERSION_STRING "4.9.0"')
    (root / "bin").mkdir()
    (root / "bin/lean").touch(0o755)
    return root


def test_only_patches_of_the_wanted_release_suit():
    series = advised_version().rpartition(".")[0]
    assert is_suitable(advised_version()) and is_suitable(f"{series}.0") and is_suitable(f"{series}.99")
    assert not any(map(is_suitable, ["4.9.0", "5.0.0", f"{series}.0-rc1", "nightly"]))


def test_lean_is_found_by_setting_path_or_elan(real, bare, monkeypatch):
    assert find_toolchain() is None
    monkeypatch.setenv("PATH", str(old_lean(bare / "old") / "bin"))
    assert find_toolchain() is None
    (bare / "ELAN_HOME/toolchains").mkdir(parents=True)
    (bare / "ELAN_HOME/toolchains/stable").symlink_to(real.root)
    assert find_toolchain().origin == "elan"
    monkeypatch.setenv("PATH", str(real.root / "bin"))
    assert find_toolchain().origin == "PATH"
    for spelling in (real.root, real.root / "bin", real.program("lean")):
        monkeypatch.setenv("LAKATOS_LEAN", str(spelling))
        assert (find_toolchain().origin, find_toolchain().root) == ("LAKATOS_LEAN", real.root.resolve())


def test_a_wrong_setting_is_reported_and_not_passed_over(bare, monkeypatch):
    monkeypatch.setenv("LAKATOS_LEAN", str(bare / "nowhere"))
    with pytest.raises(SetupError, match="no Lean"):
        require_toolchain()
    monkeypatch.setenv("LAKATOS_LEAN", str(old_lean(bare / "old")))
    assert "4.9.0" in setup_facts().problem


def test_facts_install_nothing(bare):
    facts = setup_facts()
    assert (facts.toolchain, facts.modules_built, facts.checker_built) == (None, set(), False)
    assert not facts.cache.exists()


def test_a_finished_set_up_starts_no_process(real, monkeypatch):
    monkeypatch.setenv("LAKATOS_LEAN", str(real.root))
    set_up()
    monkeypatch.delattr(subprocess, "Popen")
    assert set_up().checker.exists()


def test_an_interrupted_attempt_is_made_again_from_nothing(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make_once(tmp_path / "thing", interrupted)
    assert not is_made(tmp_path / "thing")
    folder = make_once(tmp_path / "thing", lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.glob("[a-z]*")] == ["whole"]


def test_two_at_once_make_it_once(tmp_path):
    makers, together = [], threading.Barrier(2)

    def make(folder):
        makers.append(folder)
        time.sleep(0.1)

    def start(_):
        together.wait()
        return is_made(make_once(tmp_path / "thing", make))

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(start, range(2))) == [True, True]
    assert len(makers) == 1


def test_what_is_long_unused_is_pruned(tmp_path):
    for name in ("unused", "used"):
        make_once(tmp_path / name, lambda _: None)
    for mark in tmp_path.glob("*/.*"):
        os.utime(mark, (0, 0))
    for name in ("used", "new"):
        make_once(tmp_path / name, lambda _: None)
    assert sorted(path.name for path in tmp_path.iterdir() if path.is_dir()) == ["new", "used"]


def test_a_folder_of_the_users_is_neither_pruned_nor_emptied(tmp_path):
    (mine := tmp_path / "mine").mkdir()
    (mine / "thesis.lean").touch()
    (finished := tmp_path / "finished").mkdir()
    (finished / ".finished").touch()
    for path in mine, finished, finished / ".finished":
        os.utime(path, (0, 0))
    make_once(tmp_path / "new")
    with pytest.raises(SetupError, match="no record of making"):
        make_once(mine)
    assert os.listdir(mine) == ["thesis.lean"] and os.listdir(finished) == [".finished"]


def test_an_unwritable_cache_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="LAKATOS_CACHE"):
        make_once(tmp_path / "file/thing", lambda _: None)


def test_a_silent_command_is_ended(tmp_path):
    ended = run_watched([sys.executable, "-c", "import time; time.sleep(600)"], tmp_path, os.environ, 0.1)
    assert ended == (False, "\nthe time ran out")


def test_a_dead_group_is_no_fault_where_the_system_refuses_to_signal_it(monkeypatch):
    def as_on_macos(*_):
        raise PermissionError

    child = subprocess.Popen([sys.executable, "-S", "-c", ""], start_new_session=True)
    monkeypatch.setattr(os, "killpg", as_on_macos)
    kill_group(child)
    assert child.returncode == 0
