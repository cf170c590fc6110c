"""Each page in headless Chromium, served by a real `hw web`."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    command = [Path(sys.executable).with_name("hw"), "web", "--port", "0", "--no-browser"]
    empty = tmp_path_factory.mktemp("empty")
    with subprocess.Popen(command, cwd=empty, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip()
        server.terminate()


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, url):
    page, faults = browser.new_page(base_url=url), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith(url) or faults.append(request))
    yield page
    page.close()
    assert not faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_sim(page):
    page.goto("#sim?points=6")
    expect(page.locator("#status")).to_have_text("Your move, as RED.")
    press(page, "A")
    expect(page.locator(".point[aria-pressed=true]")).to_have_text("A")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".edge.BLUE")).to_have_count(1)
    expect(page.locator("#moves")).to_contain_text("Moves: AB ")
    moves = page.locator("#moves").inner_text()
    page.reload()
    expect(page.locator("#moves")).to_have_text(moves)
    press(page, "Hint")
    expect(page.locator(".edge.glow")).to_have_count(1)
    press(page, "Which moves win?")
    expect(page.locator("#advice")).to_have_text("No move wins against best play.")
    press(page, "Undo")
    expect(page.locator(".edge.free")).to_have_count(15)

    page.goto("#sim?points=6&moves=AB+DE+AC+DF&unsafe=1")
    expect(page.locator(".edge.unsafe")).to_have_attribute("data-value", "BC")
    page.locator(".edge.unsafe text").click()
    expect(page.locator("#status")).to_have_text("RED closed the triangle ABC. BLUE wins.")
    expect(page.locator(".triangle")).to_be_visible()
    expect(page.locator("#advice")).to_contain_text("The game was lost")
    page.get_by_label("You play").select_option("BLUE")
    expect(page.locator("#status")).to_contain_text("Your move, as BLUE.")


def test_euclid(page):
    page.goto("#euclid")
    for number in ("4", "6", "5"):
        press(page, number)
    expect(page.locator("#status")).to_contain_text("You win")
    expect(page.locator("#replies details")).to_have_count(2)
    expect(page.locator("#replies")).to_contain_text("cut-off at alpha=1 beta=1")
    page.get_by_label("The other").fill("3")
    expect(page.locator("#error")).to_have_text("the starting numbers must differ, but both are 3")


def test_tree(page):
    page.goto("#tree")
    expect(page.locator(".leaf.read")).to_have_count(40)
    page.get_by_label("Order").select_option("rtl")
    expect(page.locator(".leaf.read")).to_have_count(34)
    press(page, "Random tree")
    expect(page.locator(".leaf")).to_have_count(27)

    page.goto("#tree?practice=1")
    page.get_by_label("Paste a tree").fill("((3 12 8) (2 4 6) (14 5 2))")
    expect(page.locator(".leaf")).to_have_count(9)
    for leaf, verdict in ((5, "leaf 6"), (6, "Correct")):
        page.locator(f"[data-leaf='{leaf}'] text").first.click()
        press(page, "Check my answer")
        expect(page.locator("#sentence")).to_contain_text(verdict, ignore_case=True)

    page.get_by_label("Let me mark").uncheck()
    page.locator(".leaf.read[data-leaf='1'] text").first.click()
    page.keyboard.type("7\n")
    expect(page.locator("#summary")).to_contain_text("Value: 7")
    for name in ("Next step", "Next step", "Back"):
        press(page, name)
    expect(page.locator("#picture")).to_contain_text("Step 1 of")
    expect(page.locator(".window")).to_have_text("α = -∞, β = ∞")


def test_hitori(page):
    page.goto("#hitori")
    page.locator("[data-value='1,1']").click()
    expect(page.locator(".cell.shaded")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.locator("#advice")).to_contain_text("adjacency: (1,1) and (1,2)")
    page.reload()
    press(page, "Undo")
    expect(page.locator(".cell.fault")).to_have_count(0)
    press(page, "Find my mistake")
    expect(page.locator("#advice")).to_have_text("Wrong marks: (1,1).")
    press(page, "Undo")
    press(page, "Hint")
    expect(page.locator("#advice")).to_contain_text("three-in-a-row")
    for cell in ("2,2", "2,4", "3,3", "4,1", "4,4", "5,3"):
        page.locator(f"[data-value='{cell}']").click()
    expect(page.locator("#status")).to_contain_text("Solved")
    press(page, "Explain")
    press(page, "Next step")
    expect(page.locator("#status")).to_contain_text("Step 2 of")
    press(page, "Generate")
    expect(page.locator(".cell")).to_have_count(64)
    page.get_by_label("Or paste").fill("https://puzz.link/p?hitori/4/4/1114142333214213")
    expect(page.locator(".cell")).to_have_count(16)
    page.get_by_label("Or paste").fill("1 2 3\n1 <b>x</b> 3")
    expect(page.locator("#error")).to_have_text("puzzle:2: '<b>x</b>' is not a whole number")


def test_logic(page):
    page.goto("#logic")
    expect(page.get_by_label("Theory")).not_to_have_value("")
    right = page.get_by_label("Theory").input_value()
    press(page, "Compare with the rules")
    expect(page.locator("#status")).to_have_text("No counterexample was found.")
    press(page, "The naive “if and only if”")
    expect(page.get_by_label("Theory")).not_to_have_value(right)
    press(page, "Compare with the rules")
    page.reload()
    expect(page.locator("#reason")).to_contain_text("connectivity is broken")
    expect(page.locator(".cell.fault").first).to_be_visible()


@pytest.mark.parametrize("name", ["sim", "euclid", "tree", "hitori", "logic"])
def test_a_page_fits_a_phone(page, name):
    page.set_viewport_size({"width": 360, "height": 720})
    page.goto(f"#{name}", wait_until="networkidle")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
