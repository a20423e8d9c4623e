"""The page and Swagger UI, in headless Chromium."""

import subprocess

import pytest
from playwright.sync_api import expect

import warpopt
from tests.service.server import COMMAND, FUNCTOR
from tests.support import need_program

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


def test_an_example_runs_by_keyboard(page, tmp_path):
    for key in ("Tab", "Tab", "ArrowDown", "Control+Enter"):
        page.keyboard.press(key)
    expect(stack(page)).to_have_text(["136", "0"])
    expect(page.locator("#report")).to_be_focused()
    expect(page.locator("#remarks")).to_contain_text("CopyForwarded")

    step = page.locator("#passes details", has_text="forward-param-copies").first
    expect(step.locator("summary")).to_contain_text("equal")
    expect(step.locator("pre")).to_be_hidden()
    step.locator("summary").press("Enter")
    expect(step.locator("del", has_text="alloca")).to_be_visible()

    ptx = warpopt.compile(FUNCTOR).ptx
    assert page.locator("#assembly pre").text_content() == ptx
    need_program("curl")
    (tmp_path / "functor.ll").write_text(FUNCTOR)
    command = page.locator("#curl pre").text_content()
    assert subprocess.check_output(command, shell=True, cwd=tmp_path, text=True) == ptx

    page.context.grant_permissions(["clipboard-read"])
    page.locator("#curl button").press("Enter")
    assert page.evaluate("navigator.clipboard.readText()") == command


def test_an_example_runs_in_swagger_ui(page):
    page.click("text=API")
    page.click('[data-path="/v1/compile"]')
    page.click("button.execute")
    reply = page.locator(".live-responses-table tbody")
    expect(reply.locator(".response-col_status")).to_have_text("200")
    expect(reply).to_contain_text('"local_bytes": 0')


def test_a_dropped_file_may_be_bitcode_or_too_large_to_edit(page):
    drop(page, "k.bc", warpopt.compile(FUNCTOR, pipeline="verify", emit=["bitcode"]).bitcode)
    compile_(page)
    expect(stack(page)).to_have_text(["136", "0"])

    large = (";\n" * 200_000 + "wrong").encode()
    page.set_input_files("#file", {"name": "big.ll", "mimeType": "text/plain", "buffer": large})
    expect(page.locator("#name")).to_have_text("big.ll")
    expect(page.locator("#ir")).to_be_empty()
    compile_(page)
    expect(page.locator("#excerpt")).to_have_text("200001 | wrong")

    page.fill("#ir", FUNCTOR)
    compile_(page)
    expect(page.locator(".subject")).to_contain_text("kernel.ll")


def test_an_error_points_at_its_line(page):
    line = '  %"é" = wrong i32 %i, 31'
    broken = FUNCTOR.replace("  %bin = and i32 %i, 31", line)
    drop(page, "k.ll", broken.replace("\n", "\r\n").encode("utf-8-sig"))
    compile_(page)
    expect(page.locator("#problem mark")).to_have_text("wrong")
    page.click("text=Go to line 7")
    selected = "(area) => area.value.slice(area.selectionStart, area.selectionEnd)"
    assert page.locator("#ir").evaluate(selected) == line


def test_text_from_the_module_stays_text(page, tmp_path):
    page.select_option("#arch", "gfx942")
    amd = f'define amdgpu_kernel void @"{MARKUP}"(ptr %p) {{\n store i32 1, ptr %p\n ret void\n}}'
    for module, place in ((f"@x = global i32 {MARKUP}", "#problem"), (amd, "#assembly")):
        drop(page, f"{place}{MARKUP}", module.encode())
        compile_(page)
        expect(page.locator(place)).to_contain_text(MARKUP)
        expect(page.locator("main img, main script")).to_have_count(0)

    report = tmp_path / "report.html"
    command = [COMMAND, "compile", "--arch=gfx942", "--html", report]
    subprocess.run(command, input=amd, text=True, check=True)
    page.goto(report.as_uri())
    expect(page.locator("h3")).to_have_text(MARKUP)
    expect(page.locator("img, script")).to_have_count(0)
    expect(page.locator(".card").first).to_have_css("border-radius", "10px")


def test_the_token_goes_in_a_header_and_nowhere_else(page):
    page.select_option("#example", "functor")
    page.fill("#token", "s3cret")
    with page.expect_request("**/report") as sent:
        compile_(page)
    assert sent.value.headers["authorization"] == "Bearer s3cret"
    assert "s3cret" not in page.url + sent.value.url + sent.value.post_data + page.content()


@pytest.mark.parametrize(
    ("status", "headers", "advice"),
    [(401, {}, "Enter a valid token"), (429, {"Retry-After": "7"}, "Try again in 7 s")],
)
def test_a_problem_is_shown_with_what_to_do(page, status, headers, advice):
    reply = {"json": {"title": "No", "detail": MARKUP}, "content_type": "application/problem+json"}
    page.route("**/report", lambda route: route.fulfill(status=status, headers=headers, **reply))
    compile_(page)
    expect(page.locator("#problem h2")).to_have_text(f"No ({status})")
    expect(page.locator("#problem")).to_contain_text(f"{MARKUP} {advice}")


def test_it_fits_a_phone_and_follows_dark_mode(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme="dark")
    page.select_option("#example", "histogram")
    compile_(page)
    page.locator("#passes summary").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 24)")
