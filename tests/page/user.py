"""What a user does on the page."""

from playwright.sync_api import expect

MARKUP = "</pre></code><img src=x onerror=alert(1)><script>alert(1)</script>"


def compile_(page):
    page.click("#compile")
    expect(page.locator("#status")).not_to_have_text("Compiling…")


def drop(page, name, data):
    script = """([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(script, [name, list(data)])
    expect(page.locator("#name")).to_have_text(name)


def stack(page):
    return page.locator("dl > div", has_text="Stack bytes").locator(".bar > :last-child")
