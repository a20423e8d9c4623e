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


@pytest.fixture
def page(browser, server):
    """The page, open. It must ask no other host, and break neither its policy nor its script."""
    home, faults = str(server.client.base_url.join("/")), []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context(base_url=home) as context:
        context.route(lambda url: not url.startswith((home, "file:")), refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        page.goto("/")
        yield page
    assert faults == []
