import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.server import serving
from tests.support import need_program

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def server():
    with serving("--workers", "2", "--max-body-mib", "1") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    chromium = need_program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def tab(browser, server):
    """One for all tests, since a new one costs more than most of them. With it, its faults."""
    home, faults = str(server.client.base_url.join("/")), []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context(base_url=home) as context:
        context.route(lambda url: not url.startswith((home, "file:")), refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        yield page, faults


@pytest.fixture
def page(tab):
    """The page, as new. It must ask no other host, and break neither its policy nor its script."""
    page, faults = tab
    page.unroute_all()
    page.set_viewport_size({"width": 1280, "height": 720})
    page.emulate_media(color_scheme="light")
    page.goto("/healthz")  # The page stores its drafts as it is left.
    page.evaluate("sessionStorage.clear()")
    faults.clear()
    page.goto("/")
    yield page
    assert faults == []
