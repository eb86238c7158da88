"""Chromium, for the tests of the pages."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 15_000
expect.set_options(timeout=PATIENCE_MS)

# A page ignores late taps for as long as an animation runs. Tests with touch keep its real time.
SHORTEN_IGNORING = """{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    return Object.assign(animate.apply(this, given), { playbackRate: 20 });
  };
}"""


# Playwright keeps an event loop running on this thread, so it must not outlive a module:
# `asyncio.run` in another test would fail.
@pytest.fixture(scope="module")
def browser():
    # The shell has no window around its pages, and opens one in half the time.
    programs = map(shutil.which, ["chromium-headless-shell", "chromium", "chromium-browser"])
    path = next(filter(None, programs), None)
    if path is None:
        pytest.skip("the browser tests need `chromium-headless-shell` or `chromium` on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, server):
    """Opens a page as another person would: with storage of its own. Options go to the context.

    An uncaught error in any of the pages fails the test.
    """
    contexts = []
    errors = []

    def open_page(**options):
        context = browser.new_context(
            **{"base_url": server.url, "reduced_motion": "reduce", "service_workers": "block"}
            | options
        )
        if not options.get("has_touch"):
            context.add_init_script(SHORTEN_IGNORING)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
