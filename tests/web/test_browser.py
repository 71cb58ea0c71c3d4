from collections import Counter

import pytest
from selenium.webdriver import Keys

from support import write
from websites import Site


def table(title, heading, rows):
    return (
        f"## {title}\n\n| {heading} |\n|{' - |' * len(heading.split('|'))}\n"
        + "".join(f"| {row} |\n" for row in rows)
        + "\n"
    )


FILES = {
    "game.yaml": "title: Mill\ncomponents:\n  rules: {kind: book, chapters: rules.md}\n  cards: {kind: deck, data: cards, front: card-text}\n",
    "rules.md": "# Start\n\nBegin.\n\n# Tables\n\n"
    + table("Bell", "2d6 | Mood", ["2-4 | Cross", "5-9 | Wary", "10-12 | Glad"])
    + table("Digits", "d66 | Find", ["11-36 | Dust", "41-66 | Gold"])
    + table("Pairs", "d4 | First | Last", [f"{n} | Ann{x} | Bel{x}" for n, x in enumerate("aeio", 1)])
    + table("Long", "d100 | Word", [f"{n} | Word number {n} of a hundred, told at length" for n in range(1, 101)])
    + "## The inn\n\nA Café by the Мельница.\n",
    "data/cards.csv": "name,type,text\n" + "".join(f"Card {n},{'Spell' if n % 2 else 'Item'},Gain {n}0 flour.\n" for n in range(1, 7)),
}  # fmt: skip
ROLLS = """const whole = document.querySelectorAll(".site-rolling")[arguments[0]];
return Array.from({ length: arguments[1] }, () => {
  whole.querySelectorAll("button")[arguments[2] ?? 0].click();
  return whole.querySelector("[aria-live]").textContent.trim();
})"""
IS_IN_VIEW = """const { top, bottom } = document.querySelector(arguments[0]).getBoundingClientRect();
return top >= 50 && bottom <= innerHeight"""


class Reader:
    def __init__(self, tab, folder):
        self.tab, self.folder = tab, folder
        self.driver, self.run, self.until = tab.driver, tab.run, tab.until

    def open(self, name, width=1280):
        self.tab.resize(width, 700)
        self.driver.get((self.folder / name).as_uri())
        self.tab.settle()

    def shown(self, selector):
        script = (
            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
        )
        return self.run(script, selector)

    def press(self, *keys):
        self.tab.press(*keys)

    @property
    def focus(self):
        return self.driver.switch_to.active_element


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site = Site(write(folder / "mill", FILES), folder / "a folder")
    assert site.result.ok, site.messages
    return site


@pytest.fixture
def reader(site, blank_tab):
    yield Reader(blank_tab, site.folder)
    assert not blank_tab.driver.get_log("browser")


def test_no_page_scrolls_sideways_on_the_narrowest_phone(reader):
    for name in ("index.html", "rules/tables.html", "cards.html", "download.html"):
        reader.open(name, 320)
        assert reader.run(
            "const top = document.documentElement; return top.scrollWidth <= top.clientWidth"
        )


@pytest.mark.parametrize(
    ("width", "query", "target"), [(1280, "CAFE мельница", "#the-inn"), (360, "60 flour", "#cards-card-6")]
)  # fmt: skip
def test_search_by_keyboard_lands_on_the_heading_or_card(reader, width, query, target):
    reader.open("rules/start.html", width)
    reader.press("/", query)
    reader.until(lambda: reader.shown("dialog mark"))
    reader.press(Keys.ESCAPE)
    assert not reader.shown("dialog")
    reader.press("/", Keys.DOWN, Keys.ENTER)
    reader.until(lambda: reader.driver.current_url.endswith(target))
    reader.until(lambda: reader.run(IS_IN_VIEW, target))


def test_tables_roll_with_the_odds_of_their_dice(reader):
    reader.open("rules/tables.html")
    bell = Counter(reader.run(ROLLS, 0, 1800))
    assert len(bell) == 11 and bell["7 Wary"] > 2 * bell["2 Cross"]
    digits = {f"{a}{b} {'Dust' if a < 4 else 'Gold'}" for a in range(1, 7) for b in range(1, 7)}
    assert set(reader.run(ROLLS, 1, 1200)) == digits
    rows = {f"{n} First: Ann{x} · Last: Bel{x}" for n, x in enumerate("aeio", 1)}
    assert set(reader.run(ROLLS, 2, 150)) == rows
    assert len(set(reader.run(ROLLS, 2, 500, 1))) == 16


def test_a_tap_far_down_a_table_shows_its_result_there(reader):
    reader.open("rules/tables.html", 360)
    reader.shown("[data-die=d100] [data-outcomes='80']")[0].click()
    result = ".site-rolling:has([data-die=d100]) [aria-live]"
    assert reader.run(IS_IN_VIEW, result)
    assert [cell.text for cell in reader.shown(".site-picked")] == reader.shown(result)[
        0
    ].text.split(" ", 1)


def test_the_gallery_filters_and_enlarges(reader):
    reader.open("cards.html", 360)
    reader.shown("select")[0].send_keys("Spell")
    assert [each.text for each in reader.shown(".site-cards h3")] == ["Card 1", "Card 3", "Card 5"]
    reader.shown(".site-cards a")[0].send_keys(Keys.ENTER, Keys.RIGHT)
    assert "Gain 30 flour." in reader.shown("dialog")[0].text
    reader.press(Keys.ESCAPE)
    reader.until(lambda: reader.focus.text == "Card 3")
    reader.shown(".site-filters [type=search]")[0].send_keys("50")
    assert reader.shown(".site-filters [role=status]")[0].text == "1 of 6 shown"


def test_the_keyboard_skips_the_bar_and_works_the_drawer(reader):
    reader.open("rules/start.html", 360)
    assert not reader.shown(".site-menu")
    reader.press(Keys.TAB, Keys.TAB, Keys.ENTER, Keys.TAB, Keys.TAB)
    assert reader.focus.get_attribute("href").endswith("rules/index.html")
    reader.press(Keys.ESCAPE)
    assert not reader.shown(".site-menu") and "site-opener" in reader.focus.get_attribute("class")
    reader.open("rules/tables.html")
    reader.press(Keys.TAB, Keys.ENTER, Keys.TAB, Keys.SPACE)
    assert reader.focus.text == "Roll 2d6" and reader.shown(".site-picked")


def test_the_download_page_offers_only_the_chosen_build(reader):
    reader.open("download.html", 360)
    for label in reader.shown("label")[1::2]:
        label.click()
    (whole,) = reader.shown(".site-whole a")
    assert whole.get_attribute("href").endswith("a4-low-ink/print-and-play.pdf")
    assert len(reader.shown(".site-files a")) == 3
