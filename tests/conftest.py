import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import boggle

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def public_word_list(name):
    folder = os.environ.get("BOGGLE_WORDLISTS")
    if not folder:
        pytest.skip(f"set BOGGLE_WORDLISTS to a folder that holds {name}.txt")
    return boggle.Dictionary.from_file(Path(folder, f"{name}.txt"))


@pytest.fixture(scope="session")
def enable2k():
    return public_word_list("enable2k")


@pytest.fixture(scope="session")
def yawl():
    return public_word_list("yawl")


@pytest.fixture(params=boggle.kernels())
def kernel(request):
    return request.param


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    from support.server import LiveServer  # The wheels' tests run without the web extra.

    with LiveServer(tmp_path_factory.mktemp("server") / "games.db") as running:
        yield running


@pytest.fixture(scope="session")
def npm_project(tmp_path_factory):
    """A folder in which only the packed JavaScript package is installed."""
    from support.npm_package import install_package

    return install_package(tmp_path_factory.mktemp("npm"))


@pytest.fixture
def api(server):
    import httpx

    with httpx.Client(base_url=f"{server.url}/api/v1", timeout=30, trust_env=False) as client:
        yield client


def has_wordnet():
    from boggle._site.wordnet import WordNet

    return WordNet.installed() is not None


# What `@pytest.mark.needs` can ask for: whether it is there, and how to get it.
OPTIONAL_PARTS = {
    "languages": (lambda: len(boggle.languages()) > 1, "`pip install ./languages`"),
    "wordnet": (has_wordnet, "Debian's wordnet-base"),
}


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        is_there, remedy = OPTIONAL_PARTS[mark.args[0]]
        if not is_there():
            pytest.skip(f"needs {remedy}")


def pytest_addoption(parser):
    parser.addoption("--last-skipped", action="store_true", help="run what the last run skipped")
    parser.addoption("--no-skips", action="store_true", help="fail the run if any test skips")


@pytest.hookimpl(tryfirst=True)  # Before `-m` looks at the marks.
def pytest_collection_modifyitems(config, items):
    if config.getoption("--last-skipped"):
        skipped = set(config.cache.get("boggle/skipped", []))
        items[:] = [item for item in items if {item.nodeid, item.location[0]} & skipped]
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        names = {*item.fixturenames, *(each for each in parameters if isinstance(each, str))}
        if names & {"enable2k", "yawl"}:
            item.add_marker("public_word_lists")
        if item.get_closest_marker("posix") and os.name != "posix":
            item.add_marker(pytest.mark.skip("needs a POSIX system"))
        if item.get_closest_marker("linux") and sys.platform != "linux":
            item.add_marker(pytest.mark.skip("needs Linux"))


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "workerinput"):
        return
    skipped = config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", [])
    config.cache.set("boggle/skipped", [report.nodeid for report in skipped])
    if config.getoption("--no-skips") and skipped:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
