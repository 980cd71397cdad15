"""The page in a real browser, used as a person would."""

import re
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.conftest import MARKUP

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
LONG = (
    "What is the population of the largest city in the state that borders the most states "
    "which border Texas and Colorado?"
)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def context():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser.new_context()
        browser.close()


@pytest.fixture
def page(context):
    """It fails the test if a script throws, or anything is fetched from elsewhere."""
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("request", lambda r: "//127.0.0.1:" in r.url or faults.append(r.url))
    yield page
    page.close()
    assert faults == []


def visit(page, server, *questions, **view):
    fields = [*(("q", question) for question in questions), *view.items()]
    page.goto(f"{server.url}#{urlencode(fields)}")
    expect(page.get_by_role("tab").first).to_be_visible()


def ask(page, question):
    page.get_by_label("Question", exact=True).fill(question)
    page.keyboard.press("Enter")
    return page.locator(".turn").filter(has=page.get_by_role("button", name=question, exact=True))


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel")


def test_ask_follow_up_inspect_and_translate(page, world):
    visit(page, world)
    page.get_by_role("button", name="Which states border Idaho?").click()
    expect(page.locator(".answer td")).to_have_count(6)
    expect(page.locator(".proof .word")).to_have_text(["Which", "states", "border", "Idaho"])
    page.locator(".result").last.click()
    expect(page.locator(".reductions mark").first).to_contain_text("(λf. the(")
    expect(tab(page, "Form & SQL")).to_contain_text("state → state → t")
    expect(page.get_by_role("tabpanel")).to_contain_text(':p1 = "idaho:state"')
    page.get_by_role("cell", name="Utah").click()
    expect(page.locator(".reasons")).to_contain_text('state_borders{state: "Utah"')
    expect(tab(page, "Translate").locator(".translation[lang=zh]")).to_contain_text("爱达荷")
    tab(page, "Lexicon").get_by_role("searchbox").fill("largest")
    expect(page.locator(".senses")).to_contain_text("greatest(size(x))")
    turn = ask(page, "Which of them is the largest?")
    expect(turn.locator("td").first).to_have_text("Montana")
    expect(ask(page, "What are the three longest rivers?").locator(".mark")).to_have_count(3)
    with page.expect_download() as saving:
        tab(page, "Derivation").get_by_label("Download SVG").click()
    assert ">longest</text>" in saving.value.path().read_text(encoding="utf-8")


def test_the_keyboard_does_everything_and_the_address_keeps_it(page, world):
    visit(page, world)
    page.keyboard.type("capital of Geor")
    expect(page.get_by_role("option", name="Georgia")).not_to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_contain_text("Atlanta")
    page.get_by_role("button", name="The capital of Georgia (country)").press("Enter")
    expect(page.locator(".answer")).to_contain_text("Tbilisi")
    expect(page.locator(".asked")).to_be_focused()
    page.get_by_role("tab", name="Derivation").press("ArrowRight")
    for key in ("Tab", "Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".stepper")).to_contain_text("Step 3 of")
    page.keyboard.press("/")
    expect(page.get_by_label("Question", exact=True)).to_be_focused()
    page.reload()
    expect(page.locator(".answer")).to_contain_text("Tbilisi")
    expect(page.locator(".stepper")).to_contain_text("Step 3 of")
    page.go_back()
    expect(page.locator(".welcome")).to_be_visible()


def test_a_refusal_shows_its_pieces_and_can_be_taught(page, store):
    visit(page, store, "How many punters are in Boston?")
    expect(page.locator(".fault.unknown")).to_contain_text("punters")
    expect(page.get_by_role("tabpanel")).to_contain_text("in Boston")
    meaning = page.locator(".turn").get_by_label("Meaning")
    meaning.fill("zork")
    meaning.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must be in known words")
    meaning.fill("customers")
    meaning.press("Enter")
    expect(page.locator(".answer td")).to_have_text("3")
    tab(page, "Lexicon").get_by_label("Forget punters").click()
    expect(page.locator(".turn .declined")).to_be_visible()


def test_picking_a_reading_teaches_it(page, store):
    question = "Which customer has the most orders?"
    visit(page, store, question, tab="readings")
    rival = page.locator(".rival").nth(1)
    expect(rival.locator(".shares")).to_contain_text("supertagger")
    form = rival.locator("code").inner_text()
    rival.get_by_role("button", name="This is what I meant").click()
    expect(page.locator(".turn")).to_contain_text("taught")
    assert store.post("ask", question=question)["lf"] == form
    page.get_by_role("button", name="Forget that").click()
    expect(page.locator(".turn")).not_to_contain_text("taught")
    assert store.post("ask", question=question)["lf"] != form


def test_markup_stays_text(page, store):
    shown = "Show all details of the gadgets with weight 1"
    visit(
        page, store, f'gadgets named "{MARKUP}"', shown, guess1="true", guess2="true", find=MARKUP
    )
    expect(page.locator(".turn").last.locator("th").last).to_contain_text("onerror")
    expect(page.locator(".turn").last.locator("td").first).to_have_text(MARKUP)
    expect(page.locator(".asked").first).to_contain_text(MARKUP)
    page.locator(".asked").first.click()
    for name in page.get_by_role("tab").all_inner_texts():
        tab(page, re.sub(r"\s*\d+", "", name))
        expect(page.locator("[aria-busy]")).to_have_count(0)
        assert page.locator("main img").count() == 0
    assert page.evaluate("window.hit") is None


def test_a_long_proof_fits_a_narrow_dark_screen(page, world):
    page.set_viewport_size({"width": 375, "height": 700})
    page.emulate_media(color_scheme="dark")
    visit(page, world, LONG)
    expect(page.locator(".stub").first).to_be_visible()
    words = page.locator(".node:not(.stub) > .word").all_inner_texts()
    assert sorted(" ".join(words).split()) == sorted(LONG[:-1].split())
    for selector in ("html", "#turns", ".frame"):
        assert page.locator(selector).evaluate("node => node.scrollWidth <= node.clientWidth")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 24)")
    page.get_by_label("Dark mode").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(244, 245, 248)")


def test_a_passage_is_shown_as_one_with_its_source(page, world):
    passage = {"sentence": f"It is {MARKUP}.", "source": "notes.md", "score": 1}
    passage["text"] = f"Before. {passage['sentence']} After."

    def with_passage(route):
        found = route.fetch().json()
        found["answer"] |= {"status": "passage", "passages": [passage]}
        route.fulfill(json=found)

    page.route("**/api/inspect", with_passage)
    visit(page, world, "zork")
    expect(page.locator("blockquote")).to_have_text(passage["sentence"])
    expect(page.locator("figcaption")).to_have_text("notes.md")
    expect(page.locator(".turn")).to_contain_text("not a database answer")
