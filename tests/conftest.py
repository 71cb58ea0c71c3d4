import gc
import shutil
import signal
import sys
import tempfile

import pytest

from make_print.cli import start as program
from make_print.run.parallel import workers
from support import Desk

BATCH = workers._Pool.batch


def pytest_addoption(parser):
    about = "store the pages of test_reference_pictures.py as their new references"
    parser.addoption("--update-pictures", action="store_true", help=about)
    about = "delay the browser's tests at random, to bring out races"
    parser.addoption("--jitter", metavar="SEED", help=about)


def pytest_collection_finish():
    """Or Python would sweep the thousands of tests again and again, in search of garbage."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def no_ignored_signals():
    """Under nohup or `&`, the commands that tests start and stop would inherit these as ignored."""
    for name in ("SIGINT", "SIGHUP"):
        if (number := getattr(signal, name, 0)) and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda number, frame: None)


@pytest.fixture(autouse=True, scope="session")
def own_exit_status():
    """A command that ran in this process would end it with that command's status, not pytest's."""
    assert program._leave_memory_to_the_system
    program._leave_memory_to_the_system = lambda status: None


@pytest.fixture(autouse=True)
def no_installed_fonts(monkeypatch):
    monkeypatch.setattr("make_print.resources.fonts.installed_fonts.FOLDERS", ())


@pytest.fixture(autouse=True)
def no_saved_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("MAKE_PRINT_SETTINGS", str(tmp_path / "settings" / "settings.json"))


@pytest.fixture(autouse=True, scope="session")
def no_cache_between_tests():
    """For fixtures that outlast a test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAKE_PRINT_CACHE", "off")
        yield


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch):
    """Apart from `tmp_path`, where tests look for stray files."""
    folder = tempfile.mkdtemp()
    monkeypatch.setenv("MAKE_PRINT_CACHE", f"{folder}/cache")
    yield
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def start_workers(monkeypatch):
    """Has two workers, started by "fork" or "spawn", do all but the first few cards of any deck.

    Gives a list that their replies are added to.
    """

    def start(way):
        replies = []

        def wait_for_a_worker(pool, index):
            if index and pool._processes:
                with pool._changed:
                    assert pool._changed.wait_for(lambda: index in pool._done, 60)
                replies.append(index)
            return BATCH(pool, index)

        monkeypatch.setattr(workers._Pool, "batch", wait_for_a_worker)
        monkeypatch.setattr(workers, "can_fork", lambda: way == "fork" and sys.platform == "linux")
        monkeypatch.setattr(workers, "cores", lambda: 3)
        for name in ("_FEWEST_TO_FORK", "_FEWEST_TO_SPAWN"):
            monkeypatch.setattr(workers, name, 1)
        monkeypatch.setattr(workers, "_SMALLEST_BATCH", 3)
        return replies

    return start


@pytest.fixture(scope="session")
def chromium():
    if not shutil.which("chromedriver"):
        pytest.skip("Chromium's driver is not on the path; .ci/run installs it")
    from browsing import start_chromium

    with start_chromium() as driver:
        yield driver


@pytest.fixture
def blank_tab(chromium, request, monkeypatch):
    from browsing import Tab
    from jitter import add_jitter

    first = chromium.current_window_handle
    chromium.switch_to.new_window("tab")
    tab = Tab(chromium)
    tab.resize(1300, 800)
    tab.errors()
    if seed := request.config.getoption("jitter"):
        add_jitter(monkeypatch, tab, f"{seed} {request.node.name}")
    yield tab
    chromium.close()
    chromium.switch_to.window(first)
