import threading

import pytest
from selenium.webdriver import Keys

from support import book, deck, game

pytestmark = pytest.mark.slow

FRONT = '<card fill="{{ card.ink }}"><text>{{ card.name }}</text></card>'
NAME = "<img src=x onerror=alert(1)>"
# The colour in the middle of the picture in each element that matches.
COLOURS = """return [...document.querySelectorAll(arguments[0])].map((picture) => {
  const pen = new OffscreenCanvas(9, 9).getContext("2d");
  pen.drawImage(picture, 0, 0, 9, 9);
  return [...pen.getImageData(4, 4, 1, 1).data].slice(0, 3).join();
})"""


def rows(ink):
    return {
        "data/cards.yaml": f"- {{name: '{NAME}', ink: red}}\n"
        + "".join(f"- {{name: c{n}, ink: {ink}}}\n" for n in range(99))
    }


def test_edit_break_mend_search_flip_and_enlarge(serve, desk, tab):
    until, find, browser = tab.until, tab.find, tab.driver

    def colours(selector="#items img"):
        return browser.execute_script(COLOURS, selector)

    files = (
        deck("", FRONT, "back: back")
        | rows("blue")
        | {"templates/back.xml": '<card fill="black"/>'}
    )
    browser.get(serve(files).url)
    until(lambda: "0,0,255" in colours())
    assert find("figcaption span").get_attribute("textContent") == NAME
    assert len(colours()) < 40

    browser.execute_script("scroller.scrollTop = 1500")
    desk.save(rows("lime"))
    until(lambda: "0,255,0" in colours())
    assert browser.execute_script("return scroller.scrollTop") == 1500

    desk.save({"templates/front.xml": "<card>\n<colum/></card>"})
    until(find("#faults").is_displayed)
    assert (
        "front.xml:2:1" in find("#faults").text and "did you mean column?" in find("#faults").text
    )
    assert "0,255,0" in colours()
    desk.save({"templates/front.xml": FRONT})
    until(lambda: not find("#faults").is_displayed())
    assert browser.execute_script("return scroller.scrollTop") == 1500

    find("#search").send_keys("c77")
    shown = "figure:not([hidden])"
    until(lambda: colours(f"{shown} img") == ["0,255,0"])
    tab.click(f"{shown} figcaption button")
    until(lambda: colours(f"{shown} img") == ["0,0,0"])
    tab.click(f"{shown} .face")
    until(lambda: colours("#large img") == ["0,255,0", "0,0,0"])


CAPTIONS = "figcaption span"
LONG = "He talks without end. " * 150
TABLE = f"name,text\nAxe,Chop.\nWindbag,{LONG}\nShield,Block.\nBore,{LONG}So.\n"
CHAPTERS = "\n\n".join(f"# Part {name}\n\nOne\n\n<break/>\n\nTwo" for name in "ABCD")


def test_a_message_leads_to_its_card_and_stays_over_it(serve, desk, tab):
    tab.open(serve({"cards.csv": TABLE}, "cards.csv"))
    assert tab.texts("figure.error span") == ["Windbag", "Bore"]
    tab.type("#search", "axe")
    tab.click("button.message")
    assert tab.texts("#large-name") == ["Windbag"]
    assert '"Windbag" is' in tab.texts("dialog .message")[0]
    tab.press(Keys.END)
    assert '"Bore" is' in tab.texts("dialog .message")[0]
    desk.save({"cards.csv": TABLE.replace(LONG, "Hm. ")})
    tab.until(lambda: not tab.texts(".message"))
    tab.press(Keys.ESCAPE)
    assert tab.focused == "Enlarge Bore" and not tab.texts("figure.error")


def test_warnings_are_folded_and_a_start_with_a_fault_comes_to_life(serve, desk, tab):
    files = deck("[a]") | {"data/x.yaml": "a: &lost b"}
    tab.open(serve(files | {"game.yaml": "title: ["}))
    assert "not valid YAML" in tab.texts(".message")[0] and "Mend" in tab.texts("#empty")[0]
    desk.save(files)
    tab.until(lambda: tab.texts(CAPTIONS) == ["a"])
    assert tab.texts("summary") == ["1 warning"] and not tab.texts(".message")
    tab.settle()
    tab.find("#warnings summary").send_keys(Keys.ENTER)
    assert len(tab.texts(".message")) == 1


def test_search_reads_what_is_printed(serve, tab):
    printed = {
        "a": "Café d'Été",
        "b": "First Light, 10",
        "c": "Light comes first: 100 or 2010",
        "d": "שָׁלוֹם",
        "e": "كِتَاب",
        "f": "Straße <b>+1</b> well-known",
    }
    cards = "\n".join(
        f'- {{name: {k}, says: "{v}", secret: 10 hidden}}' for k, v in printed.items()
    )
    tab.open(serve(deck(cards, "<card><text>{{ card.says }}</text></card>")))
    for words, found in {
        "CAFE D’ETE": "a",
        "“first light”": "b",
        "comes light": "c",
        "10": "b",
        "שלום": "d",
        "كتاب": "e",
        "strasse <b>+1": "f",
        "well known": "f",
        "hidden": "",
        "<i>(": "",
    }.items():
        tab.type("#search", words)
        assert "".join(tab.texts(CAPTIONS)) == found, words
    assert tab.texts("#empty") == ["No card prints “<i>(”."]


def test_stepping_zooming_and_a_reload(serve, tab):
    def width():
        return tab.find("#large .face").size["width"]

    tab.open(serve(deck(str([f"{suit} {n}" for n in range(11) for suit in ("Cups", "Épées")]))))
    tab.click("label:has([name=trim])")
    tab.find("[name=ink]").send_keys("Grey")
    tab.type("#search", "epee" + Keys.ENTER)
    tab.settle()
    fitted = width()
    assert tab.find("#large .face").size["height"] > 700
    tab.press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT, "+", "+")
    tab.click("#after")
    assert (
        tab.texts("#large-name, #large-count") == ["Épées 2", "3 of 11"] and width() == 2 * fitted
    )
    tab.driver.refresh()
    tab.until(lambda: tab.texts("#large-name, #large-count") == ["Épées 2", "3 of 11"])
    tab.until(lambda: tab.find("#large.trim img[src*='ink=grey']", every=True))
    assert width() == 2 * fitted
    tab.press(Keys.ESCAPE, Keys.RIGHT)
    assert tab.focused == "Enlarge Épées 3"


def test_a_save_leaves_the_focus_and_a_reload_the_scroll(serve, desk, tab):
    tab.open(serve(deck("") | rows("blue")))
    tab.run("scroller.scrollTop = 2000; document.querySelectorAll('nav a')[1].focus()")
    desk.save({"templates/front.xml": "<card><colum/></card>"})
    tab.until(lambda: tab.texts("#components b"))
    assert tab.run("return document.activeElement.hash") == "#how-to-print"
    desk.save(deck("") | rows("red"))
    tab.until(lambda: not tab.texts("#components b"))
    tab.driver.refresh()
    tab.until(lambda: tab.run("return scroller.scrollTop") == 2000)


def test_what_is_on_screen_is_drawn_first_after_a_fast_scroll(serve, tab):
    server = serve(deck("") | rows("blue"))
    drawn, draw, gate = [], server.proofs.picture, threading.Event()

    def held(token, *more):
        gate.wait(60)
        drawn.append(int(token))
        return draw(token, *more)

    server.proofs.picture = held
    tab.open(server)
    scroll = """const [to, done] = arguments; scroller.scrollTop = to;
      requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))"""
    for to in (0, 1000, 2000, 3000, 4000, 99999):
        tab.driver.execute_async_script(scroll, to)
    gate.set()
    tab.until(lambda: tab.find("figure:last-child img", every=True))
    tab.settle()
    # Two were under way already.
    assert len([token for token in drawn if token < 75]) == 2


@pytest.mark.parametrize(("language", "onward"), [("en", Keys.RIGHT), ("he", Keys.LEFT)])
def test_a_book_has_chapters_and_a_page_box(serve, tab, language, onward):
    def page():
        return tab.find("#page").get_property("value")

    def corners():
        return [each.location for each in tab.find("figure", every=True)[1:3]]

    files = book(CHAPTERS, "start: page")
    tab.open(serve(files | {"game.yaml": f"language: {language}\n{files['game.yaml']}"}))
    assert tab.texts("#chapters span") == [f"Part {name}" for name in "ABCD"]
    even, odd = corners()
    assert even["y"] == odd["y"] and (even["x"] < odd["x"]) == (language == "en")
    tab.click("#chapters button:nth-child(2)")
    assert page() == "3"
    tab.press(onward)
    assert page() == "4"
    tab.type("#page", "7" + Keys.ENTER)
    assert tab.texts("#chapters [aria-current] span") == ["Part D"]
    tab.click("figure:nth-child(7) .face")
    tab.press(onward)
    assert tab.texts("#large-name") == ["Page 8"]
    tab.press(Keys.ESCAPE)
    tab.resize(390, 800)
    even, odd = corners()
    assert even["x"] == odd["x"] and even["y"] < odd["y"]
    tab.find("#chapter").send_keys("Part C")
    tab.click("#page-after")
    assert page() == "6"


def test_both_files_of_separate_backs_download_and_a_failure_keeps_the_page(serve, desk, tab):
    saved = desk.out.parent / "saved"
    behaviour = {"behavior": "allow", "downloadPath": str(saved)}
    tab.driver.execute_cdp_cmd("Browser.setDownloadBehavior", behaviour)
    files = deck("[a]", settings="back: front")
    server = serve(files, backs="separate")
    tab.open(server)
    tab.click("#download")
    tab.until(lambda: len(tab.texts("#files button")) == 2)
    tab.settle()
    built = desk.build(only=["cards"], backs="separate").files
    assert tab.texts("#files button") == [file.path.name for file in built]
    tab.click("#files button:last-child")
    tab.until((saved / built[1].path.name).exists)
    assert (saved / built[1].path.name).read_bytes() == built[1].path.read_bytes()

    desk.save({"templates/front.xml": "<card"})
    tab.until(lambda: tab.texts("#stale"))
    tab.click("#files button")
    tab.until(lambda: tab.texts("#trouble"))
    assert "front.xml" in tab.texts("#trouble")[0] and tab.texts(CAPTIONS) == ["a"]


def test_a_refresh_that_is_overtaken_still_ends_with_a_new_view(serve, tab):
    tab.open(serve(deck("[a]")))
    tab.settle()
    script = """const { refresh } = await import("/preview.js"), { state } = await import("/state.js");
      const before = state.view, first = refresh(), prompt = fetch;
      fetch = (...asked) => prompt("view").then(() => prompt(...asked));
      refresh();
      await first;
      return state.view !== before"""
    assert tab.run(script)


def test_loading_and_a_stopped_server_are_shown(serve, tab):
    server, gate = serve(deck("[a]")), threading.Event()
    view = server.proofs.view
    server.proofs.view = lambda choice: gate.wait(60) and view(choice)
    tab.driver.get(server.url)
    tab.until(tab.find("#busy").is_displayed)
    gate.set()
    tab.until(lambda: tab.texts(CAPTIONS) == ["a"] and not tab.find("#busy").is_displayed())
    server.stop()
    tab.until(tab.find("#stopped").is_displayed)
    serve(deck("[c]"), port=server.server_port)
    tab.until(lambda: tab.texts(CAPTIONS) == ["c"] and not tab.texts("#stopped"))


def test_a_message_leads_from_a_book_to_the_mat_that_it_shows(serve, tab):
    files = game("book: {kind: book, chapters: book.md}, mat: {kind: mat, template: m, size: 80mm}")
    mat = f'<mat><text height="9mm">{LONG}</text></mat>'
    tab.open(serve(files | {"book.md": '<embed component="mat"/>', "templates/m.xml": mat}))
    tab.click("button.message")
    tab.until(lambda: tab.texts("#large-name") == ["Mat"])
    assert tab.driver.current_url.endswith("#mat")
