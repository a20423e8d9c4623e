"""The page and Swagger UI, in headless Chromium."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

import warpopt
from tests.page.user import MARKUP, compile_, drop, stack
from tests.service.server import COMMAND, FUNCTOR
from tests.support import need_program
from warpopt.explanations import explain
from warpopt_service.api import problems


def test_an_example_runs_by_keyboard(page, tmp_path):
    for key in ("Tab", "Tab", "ArrowDown", "Control+Enter"):
        page.keyboard.press(key)
    expect(stack(page)).to_have_text(["136", "0"])
    expect(page.locator("#example")).to_be_focused()
    expect(page.locator("#remarks")).to_contain_text("CopyForwarded")

    step = page.locator("#passes details", has_text="forward-param-copies").first
    expect(step.locator("summary")).to_contain_text("equal")
    expect(step.locator("pre")).to_be_hidden()
    step.locator("summary").press("Enter")
    expect(step.locator("del", has_text="alloca")).to_be_visible()

    ptx = warpopt.compile(FUNCTOR).ptx
    assert page.locator("#assembly pre").text_content() == ptx
    need_program("curl")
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
    with page.expect_download() as download:
        page.click("#optimized a[download]")
    assert download.value.path().read_text() == page.locator("#optimized pre").text_content()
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


def press(page, name):
    with page.expect_response("**/report"):
        page.get_by_role("button", name=name, exact=True).first.click()
    expect(page.locator("#status")).not_to_have_text("Compiling…")


def choose(page, example):
    page.select_option("#example", example)
    page.uncheck("#verify")
    compile_(page)


def test_a_pass_is_skipped_or_made_the_last_from_the_list(page):
    choose(page, "functor")
    names = page.locator("#passes .name")
    whole = names.all_text_contents()
    press(page, "Skip forward-param-copies")
    assert names.all_text_contents() == [name for name in whole if name != "forward-param-copies"]
    expect(page.locator("#passes")).to_be_focused()
    press(page, "Stop after default<O3>")
    expect(names.last).to_have_text("default<O3>")
    press(page, "Restore forward-param-copies")
    press(page, "Run to the end")
    assert names.all_text_contents() == whole


def test_neither_an_example_nor_a_reload_erases_a_draft(page):
    page.fill("#ir", "; mine")
    page.select_option("#arch", "gfx942")
    page.fill("#token", "s3cret")
    page.select_option("#example", "functor")
    page.fill("#ir", "; edited")
    page.reload()
    expect(page.locator("#ir")).to_have_value("; edited")
    page.click("text=Undo my edits")
    expect(page.locator("#ir")).to_have_value(FUNCTOR)
    page.select_option("#example", "")
    expect(page.locator("#ir")).to_have_value("; mine")
    expect(page.locator("#arch")).to_have_value("gfx942")
    assert "s3cret" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_typing_goes_on_while_a_compile_ends(page):
    waiting = []
    page.route("**/report", lambda route: waiting.append(route))
    page.fill("#ir", FUNCTOR)
    with page.expect_request("**/report"):
        page.keyboard.press("Control+Enter")
    page.keyboard.type("; be")
    waiting[0].continue_()
    expect(stack(page)).to_have_text(["136", "0"])
    page.keyboard.type("fore")
    expect(page.locator("#ir")).to_have_value(f"{FUNCTOR}; before")
    expect(page.locator("#stale")).to_be_visible()


def test_a_file_takes_nothing_over_from_the_stock_example(page):
    choose(page, "stock")
    labels = page.locator(".kernel dd").first.locator(".bar > :first-child")
    expect(labels).to_have_text(["stock", "this run"])
    drop(page, "k.ll", FUNCTOR.encode())
    compile_(page)
    expect(labels).to_have_text(["stock", "warpopt"])
    expect(stack(page)).to_have_text(["136", "0"])


def test_the_same_request_gives_the_same_result(page, tmp_path):
    need_program("curl")

    def rerun():
        """What the command prints after the assembly, in an empty folder."""
        command, assembly = (page.text_content(f"#{id_} pre") for id_ in ("curl", "assembly"))
        printed = subprocess.check_output(command, shell=True, cwd=tmp_path, text=True)
        assert printed.startswith(assembly)
        return printed.removeprefix(assembly)

    page.uncheck("#verify")
    page.select_option("#example", "histogram")
    edited = page.input_value("#ir").replace("%i, 256", "%i, 128") + "; it's $HOME `id` \\"
    page.fill("#ir", edited)
    page.click("#more summary")
    page.fill("#ptx-version", " 8.5")
    page.fill("#options", "llvm.unroll-threshold=9 scalarize-small-arrays.max-elements = 2")
    page.fill("#assume", '{"count_4": {"block": [64]}}')
    page.fill("#skip", "nvptx-mark-invariant-loads")
    page.select_option("#flush-denormals", "true")
    compile_(page)
    expect(page.locator("#assembly")).to_contain_text(".version 8.5")
    expect(page.locator("#assembly")).to_contain_text("ntid 64")
    expect(page.locator("#curl")).to_contain_text("fp=flush-denormals")
    assert stack(page).all_text_contents().count("16") == 2  # The small array stays.
    assert rerun() == ""

    page.select_option("#example", "clear")
    ir = page.input_value("#ir")
    drop(
        page,
        "k.bc",
        warpopt.compile(ir, arch="gfx942", pipeline="verify", emit=["bitcode"]).bitcode,
    )
    page.select_option("#arch", "gfx942")
    page.check("#resources")
    page.check("#tune")
    compile_(page)
    expect(page.locator("#curl")).to_contain_text("tune=true")
    registers = page.locator(".kernel dl > div", has_text="Registers").locator(
        ".ours > :last-child"
    )
    expect(registers).to_have_text(str(json.loads(rerun())[0]["registers"]))


def test_the_assembly_and_the_ir_are_saved(page):
    choose(page, "functor")
    result = warpopt.compile(FUNCTOR)
    files = {"assembly": ("functor.ptx", result.ptx), "optimized": ("functor.opt.ll", result.ir)}
    for section, expected in files.items():
        with page.expect_download() as download:
            page.locator(f"#{section} button", has_text="Save").press("Enter")
        assert (download.value.suggested_filename, download.value.path().read_text()) == expected


def test_an_outcome_for_other_input_is_marked(page):
    stale = page.locator("#stale")
    choose(page, "functor")
    expect(stale).to_be_hidden()
    page.select_option("#arch", "sm_80")
    expect(stale).to_be_visible()
    page.select_option("#arch", "sm_90")
    expect(stale).to_be_hidden()
    drop(page, "k.ll", b"wrong")
    expect(stale).to_be_visible()
    compile_(page)
    expect(stale).to_be_hidden()
    page.fill("#ir", FUNCTOR)
    expect(stale).to_be_visible()
    expect(page.locator("#go")).to_be_disabled()

    page.click("#more summary")
    page.fill("#assume", "{")
    compile_(page)
    expect(page.locator("#problem")).to_contain_text("`assume` is not JSON")
    expect(page.locator("#excerpt")).to_be_hidden()


def test_the_examples_of_width_show_their_gain(page):
    widest = page.locator(".kernel dl > div", has_text="Widest access")
    for example in ("wide_copy", "clear"):
        choose(page, example)
        expect(widest.locator(".bar > :last-child")).to_have_text(["1", "16"])
        expect(widest.locator(".better")).to_have_text("+15")


def test_terms_ids_and_missing_verdicts_are_explained(page):
    page.select_option("#example", "functor")
    compile_(page)
    page.click("#remarks a:text-is('CopyForwarded')")
    summary = explain("CopyForwarded").summary.replace("`", "")
    expect(page.locator(":target + dd")).to_contain_text(summary)
    page.click("#kernels a:text-is('Stack bytes')")
    expect(page.locator(":target + dd")).to_contain_text("registers cannot hold")
    dead = "links => links.filter((link) => !document.getElementById(link.hash.slice(1))).length"
    assert page.locator("#report a").evaluate_all(dead) == 0
    step = page.locator("#passes details", has_text="default<O3>").first
    step.locator("summary").click()
    expect(step.get_by_text("never verified")).to_be_visible()


def test_a_wrong_token_reads_unlike_a_missing_one(page):
    def answer(route):
        reply = problems.unauthorized(has_token="authorization" in route.request.headers)
        route.fulfill(status=reply.status_code, headers=dict(reply.headers), body=reply.body)

    page.route("**/report", answer)
    compile_(page)
    expect(page.locator("#problem h2")).to_have_text("A token is needed (401)")
    page.keyboard.type("wrong")
    page.keyboard.press("Enter")
    expect(page.locator("#problem h2")).to_have_text("The token is wrong (401)")


def test_advice_is_tried_only_on_demand(page):
    choose(page, "row_sums")
    expect(page.locator("#advice li")).to_have_count(0)
    press(page, "Get advice")
    expect(page.locator("#advice")).to_be_focused()
    advice = page.locator("#advice li", has_text="__restrict__").first
    before, after = advice.locator("tr", has_text="Stores").locator("td").all_text_contents()
    assert float(after) < float(before)
    expect(page.locator("#curl")).to_contain_text("for output in asm advice")
