"""Whatever starts with `zz` is secret, and whatever starts with `open` is not."""

import re

import PIL.Image
import pytest

import make_print
from make_print.run.check import check_showing
from support import book, deck, game
from websites import site_of

GAME = {
    "game.yaml": """
        title: Mill
        keywords:
          openword: What it means
          zzkeyword: {text: zzmeaning, web: false}
        art:
          zzslot: zzbrief
        components:
          rules: {kind: book, chapters: rules/*.md, contents: true, booklet: true}
          zzguide: {kind: book, chapters: zzguide.md, web: false}
          cards: {kind: deck, data: cards, front: front, note: opennote}
          more: {kind: deck, data: cards, front: front}
          zzdeck: {kind: deck, data: zztable, web: no, note: zznote}
          aids: {kind: sheet, data: aids, chapters: aid.md}
          zzbox: {kind: box, deck: zzdeck}
        shared-sheets:
          pieces: [cards, zzdeck, more]
    """,
    "data/cards.csv": "id,name,aside\nzzid,opencard <!-- zzincell -->,zzcolumn\n",
    "data/zztable.csv": "name,text\nzzcard,zzcardtext\n",
    "templates/front.xml": "<card padding='6mm'><!-- zztemplate --><text>{{ card.name|markdown }}</text></card>",
    "data/aids.csv": "aside,text\nzzfirst,openfirst\nzzsecond,opensecond\n",
    "aid.md": "{{ row.text }}",
    "zzguide.md": "# zzguidetitle\n\nzzguidetext",
    "zzmap.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>',
    "rules/1.md": """
        ---
        author: zzfrontmatter
        ---
        # Start

        opentext[^a] <!-- zzhtml --> {% if false %}zzjinja{% endif %} openword [openlink](#zzid) [openfile](2-zzfile.md)
        [openshared][ref]. See [](#zzsection), on page {{ page("zzid") }}.

        <embed component="zzdeck" card="zzcard"/>

        ::: sidebar zzboxtitle {web=false}
        zzboxtext

        ## zzinbox
        :::

        ::: room 3 zzvault {web=false}
        ::: stat-block zzogre
        **AC** 3
        :::

        zzafterinner
        :::

        ::: sidebar
        ::: {web=false}
        zzbare
        :::
        openinbox: [](#room-3), [](#zzvault), [](#zzogre)
        :::

        ![zzalt](../zzmap.svg "zzcaption"){web=false}

        - openitem
        - zzitem {web=false}

        {% for name, shown in [("zzloop", "false"), ("openloop", "true")] %}
        ### {{ name }} {web={{ shown }}}

        {{ name }}body

        {% endfor %}
        ## zzsection {web=false}

        zztext[^b] <span index="zzterm">x</span>

        <art slot="zzslot" height="9mm"/>

        ```
        ## zzcode
        ```

        ::: example
        ## zzexample
        :::

        ### zzlower {#zzid}

        [^a]: openfootnote

        [ref]: https://example.org/

        ## openafter

        [^b]: zzfootnote
    """,
    "rules/2-zzfile.md": "---\nweb: false\n---\n# zzchapter\n\nzzchaptertext\n",
    "rules/3.md": "## zzcontinued\n\n# End\n\n<glossary/>\n\n<index/>\n\n# zzlast {.unnumbered web=false}\n\nzzlasttext\n",
}


def words(start, text):
    return set(re.findall(rf"{start}[a-z]{{3,}}", text.lower()))


def assert_public(site, files):
    found, typed = site.everything(), " ".join([*files, *files.values()])
    assert not {word for word in words("zz", typed) if word in found}
    assert words("open", typed) <= words("open", found)
    assert "web=" not in found
    assert not site.broken_links()


def test_nothing_withheld_is_anywhere_in_the_folder(desk):
    site = site_of(desk, GAME)
    assert_public(site, GAME)
    assert str(desk.game.parent).lower() not in site.everything()
    text = site.page("rules/start.html").text
    assert "See the full game, on page (not included here)." in text
    assert "a4-low-ink/pieces.pdf" in site.files
    (warning,) = (each for each in site.result.diagnostics if each.severity == "warning")
    assert "`zzdeck` is kept off" in warning.message and warning.place.line == 9
    (note,) = (each for each in site.result.diagnostics if "plain words" in each.message)
    assert note.severity == "note" and note.place.line == 6
    summary = " ".join(site.result.remarks)
    for name in ("zzguide", "zzbox, which is for zzdeck", "2-zzfile.md", "“zzsection”", "1.md:11"):
        assert name in summary


def test_an_ordinary_build_has_everything_but_the_marks(desk):
    assert desk.build(GAME, only=["rules"]).ok
    text = desk.read("rules").text().lower()
    assert {"zzboxtitle", "zzitem", "zzloopbody", "zzchaptertext", "zzcaption"} <= words("zz", text)
    assert "zzbare" in text and not re.search("web|[{]|:::", text)


@pytest.mark.parametrize(
    ("name", "dialect", "files"),
    [
        ("a.md", None, {"a.md": "# zztitle {web=false}\n\nzztext\n\n# openone\n\nx\n\nzzsetext {web=false}\n---\n\nzzunder\n\n# opentwo\n"}),
        ("a.md", "pandoc", {"a.md": "# openone\n\n::: {web=false}\nzzdiv\n\n::: note\nzzinner\n:::\n\nzzrest\n:::\n\nopentext^[openinline]\n\n## zzpart {#x web=false}\n\nzztext^[zzinline]\n"}),
        ("a.md", "homebrewery", {"a.md": "# openone\n\n{{note\n##### openhead\nopennote\n##### zzhead {web=false}\nzznote\n}}\n\nopenafter\n\n## zzpart {web=false}\n\n\\page\n\nzztext\n"}),
        ("", "obsidian", {
            "1 One.md": "# openone\n\n%% zzcomment %%\n\n> [!note] zzcallout {web=false}\n> zzaside\n\nopentext ![[Two#^b]] [[Two|openlink]]\n\n![[Two]]\n\n![[Three]]\n\n![[Three#zzdeep]]\n\nopenend\n",
            "Two.md": "---\nweb: false\n---\nzzblock ^b\n",
            "Three.md": "openthree\n\n## zzpart {web=false}\n\n### zzdeep\n\nzztext\n",
        }),
        ("", None, {
            "SUMMARY.md": "- [openone](a.md)\n- [zzlisted](b.md)\n  - [zzchild](c.md)\n- [opentwo](d.md)\n",
            "a.md": "x", "b.md": "---\nweb: false\n---\nzztext", "c.md": "zzchildtext", "d.md": "y",
        }),
        ("", None, {
            "a.md": "# openone\n\nx", "b/a.md": "# opentwo\n\nx", "b/b.md": "# openthree\n\nx",
            "zzfolder/a.md": "# zzone {web=false}\n\nx", "zzfolder/b.md": "---\nweb: false\ntitle: zztwo\n---\nx",
        }),
    ],
)  # fmt: skip
def test_plain_books_withhold_too(desk, name, dialect, files):
    assert_public(site_of(desk, files, name, dialect=dialect), files)


@pytest.mark.parametrize(
    "text",
    [
        "---\nweb: flase\n---\n# A",
        "---\nweb:\n---\n# A",
        "---\npublish: false\n---\n# A",
        "---\nSecret: yes\n---\n# A",
        "---\ngm-only: true\n---\n# A",
        "---\ntitle: a: b: [\nweb: false\n---\n# A",
        "# A {web=flase}",
        "# A {web: false}",
        "# A {web = false}",
        "# A {web=false} B",
        "# A {.secret}",
        "# A {publish=false}",
        "<text>\n## A {web=false}\n\nB\n</text>",
        "| A |\n| - |\n| B {web=false} |",
        "| A |\n| - |\n| B |\n{web=false}",
        "- A\n- B\n{web=false}",
        "{web=false}",
    ],
)
def test_what_may_be_meant_as_secret_is_refused_for_the_web_alone(desk, text):
    desk.write(book(f"{text}\n\nText.\n"))
    options = make_print.Options(only=["book"], paper="a4")
    result = check_showing(desk.game, options, lambda *_: None, "web")
    errors = [each for each in result.diagnostics if each.severity == "error"]
    assert errors and all(each.hint and each.place.line for each in errors)
    assert make_print.check(desk.game, options).ok


def test_web_true_settles_a_doubt_and_code_is_only_code(desk):
    text = "---\nsecret: true\nweb: true\n---\n# A {.secret web=true}\n\n`{web=false}`\n\n```\n# B {web=false}\n```\n"
    site = site_of(desk, book(text), strict=True)
    assert site.page("book/index.html").text.count("{web=false}") == 2


@pytest.mark.parametrize("setting", ["web: flase", "web: ", "publish: false"])
def test_a_components_doubtful_setting_is_refused(desk, setting):
    assert not site_of(desk, book("# A", setting)).result.ok


def test_a_page_that_is_withheld_later_goes_and_a_strangers_file_stays(desk):
    first = site_of(desk, book("# One\n\nx\n\n# Two\n\nx\n\n# zzthree\n\nzztext"))
    assert "book/zzthree.html" in first.files
    (first.folder / "mine.html").write_text("Mine")
    second = site_of(desk, book("# One\n\nx\n\n# Two\n\nx\n\n# zzthree {web=false}\n\nzztext"))
    assert not {"zzthree", "zztext"} & words("zz", second.everything())
    assert second.files["mine.html"] == b"Mine" and "mine.html" in second.messages[0]


def test_what_is_for_sale_can_be_read_but_not_downloaded(desk):
    parts = (
        "sold: {kind: book, chapters: a.md, web: read-only}, free: {kind: sheet, chapters: b.md}"
    )
    site = site_of(desk, game(parts) | {"a.md": "# Lore\n\nParsnip", "b.md": "Turnip"})
    assert "Parsnip" in site.page("sold/index.html").text
    assert "Not in the downloads: Sold." in site.page("download.html").text
    for name in [name for name in site.files if not name.endswith(".pdf")]:
        (site.folder / name).unlink()
    assert "turnip" in site.everything()
    assert "parsnip" not in site.everything() and "sold.pdf" not in site.everything()


def test_a_row_is_kept_off_only_by_where(desk):
    rows = "- {name: Ogre}\n- {name: zzdragon, web: false}"
    assert "does not keep a row" in site_of(desk, deck(rows)).messages[0]
    assert (
        "zzdragon" not in site_of(desk, deck(rows, settings="where: web != 'false'")).everything()
    )


@pytest.mark.parametrize(
    ("row", "said"),
    [("{name: Ogre, web: false}", "prints this row"), ('{name: "Ogre {web=false}"}', "a cell")],
)
def test_a_chapter_may_not_print_data_that_asks_to_be_kept_off(desk, row, said):
    files = book("# A\n\n{{ data.b[0].name }}") | {"data/b.yaml": f"- {row}"}
    (error,) = (d for d in site_of(desk, files).result.diagnostics if d.severity == "error")
    assert said in error.message and error.place.file.endswith("b.yaml")


@pytest.mark.parametrize(
    ("words", "file"),
    [
        ('{% include "gm.md" %}', "gm.md"),
        ("A {web=false}", "front.xml"),
        ("{{ card.name }}", ".yaml"),
    ],
)
def test_a_card_may_not_print_what_is_marked(desk, words, file):
    files = deck('- name: "A {web=false}"') | {"gm.md": "---\nweb: false\n---\nA"}
    site = site_of(desk, files | {"templates/front.xml": f"<card><text>\n{words}</text></card>"})
    (error,) = (each for each in site.result.diagnostics if each.severity == "error")
    assert "only chapters" in error.hint and error.place.file.endswith(file)


def test_a_photographs_notes_are_not_in_the_downloads(desk):
    desk.write(book("![Red](p.jpg)"))
    exif = PIL.Image.Exif()
    exif[270] = "zzexif"
    photograph = PIL.Image.new("RGB", (90, 60), "red")
    photograph.save(desk.game / "p.jpg", exif=exif, comment=b"zzcomment", xmp=b"<x>zzxmp</x>")
    files = site_of(desk, {}, ink="full").files
    assert b"/DCTDecode" in files["a4/book.pdf"]
    assert not re.search(b"zz(exif|comment|xmp)", b"".join(files.values()))


def test_an_opener_still_reads_a_headings_web(desk):
    opener = {"templates/op.xml": "<text>{{ chapter.title }} is {{ chapter.web }}</text>"}
    assert desk.build(book("# Silk {web=yes}\n\nx", "opener: op") | opener).ok
    assert "Silk is yes" in desk.read("book").text()


def test_a_game_with_nothing_public_has_no_site(desk):
    site = site_of(desk, book("# A {web=false}\n\nB"))
    assert not site.result.ok and "everything is kept off" in " ".join(site.messages)


def test_a_withheld_table_that_a_chapter_prints_is_noted(desk):
    parts = "a: {kind: book, chapters: a.md}, b: {kind: deck, data: b, web: false}"
    files = {"a.md": "# A\n\n{{ data.b[0].name }}", "data/b.csv": "name\nOgre\n"}
    (message,) = site_of(desk, game(parts) | files).messages
    assert "a.md:3" in message and "table of `b`" in message
