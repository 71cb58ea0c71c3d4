"""Word files: the Markdown that they become, and what prints."""

import random
from pathlib import Path

import pytest
from PIL import Image

from make_print.compose.markdown.parser import parser
from make_print.load.files.source_line import source_line
from make_print.load.markdown.word.document import read_word
from support import book, game, image_bytes, where
from word_files import cell, docx, drawing, field, item, numbering, p, picture, run, style, table

B, I, U = "<w:b/>", "<w:i/>", '<w:u w:val="single"/>'  # noqa: E741
RED = image_bytes(Image.new("RGB", (600, 300), "red"))
FILLER = [p("word " * 100)] * 8
NOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'
PAGE = '<w:r><w:br w:type="page"/></w:r>'


def markdown(*body, **parts):
    return read_word(docx(*body, **parts), Path("rules.docx")).chapter.text


def printed(desk, *body, **parts):
    """The PDF, and what is said besides how the file was read."""
    pdf, said = desk.lone("rules.docx", {"rules.docx": docx(*body, **parts)})
    return pdf, [each for each in said if not each.message.startswith("read as a Word")]


def size(half_points):
    return f'<w:sz w:val="{half_points}"/>'


def test_headings_come_from_styles_of_any_name_and_from_outline_levels():
    styles = style("berschrift1", "Überschrift 1") + style(
        "Mine", "Mine", '<w:basedOn w:val="H2"/>'
    )
    styles += style("Loop", "Loop", '<w:basedOn w:val="Loop"/>')
    text = markdown(
        p(run("One", B), style="berschrift1"),
        p("Two", style="Mine"),
        p("Three", own='<w:outlineLvl w:val="2"/>'),
        p("Text", style="Loop"),
        styles=styles,
    )
    assert text == "# One\n\n## Two\n\n### Three\n\nText"


def test_large_and_bold_lines_are_headings_only_where_no_style_is(desk):
    text = p(run("Some ordinary words, which outnumber the rest by far.", size(22)))
    body = [p(run("War", size(40))), text, p(run("Turns", B + size(22))), text]
    assert [line for line in markdown(*body).split("\n") if "#" in line] == ["# War", "## Turns"]
    assert "**Turns**" in markdown(p("Start", style="H1"), *body)
    assert [where(note) for note in printed(desk, *body)[1]] == ["rules.docx:1:1"]


def test_the_title_and_subtitle_print_once_whether_or_not_there_is_a_cover(desk):
    front = [p("Salt & Iron", style="Title"), p("A duel", style="Subtitle"), p("By Ann"), p(PAGE)]
    short, _ = printed(desk, *front, p("Play", style="H1"), p("Go."))
    assert short.text().endswith("Salt & Iron A duel By Ann Play Go.") and len(short) == 1
    long, said = printed(desk, *front, p("Play", style="H1"), *FILLER)
    assert long.text(0) == "Salt & Iron A duel By Ann" and "Play word" in long.text(1)
    assert long.text().count("A duel") == long.text().count("Ann") == 1 and not said


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        ([run("Bold ", B), run("on", B), run(" off", '<w:b w:val="0"/><w:u w:val="none"/>')], "**Bold on** off"),
        (["a", run(" spaced ", I), "word"], "a *spaced* word"),
        (["re", run("roll", B), "ed"], "re<b>roll</b>ed"),
        ([run("Cost:", B), "2"], "<b>Cost:</b>2"),
        ([run("a ", B), run("b", B + I), run(" c", B)], "**a *b* c**"),
        ([run("u", U), " ", run("s", "<w:strike/>"), " x", run("2", '<w:vertAlign w:val="superscript"/>')], "<u>u</u> ~~s~~ x<sup>2</sup>"),
        (["Name ", f"<w:r><w:rPr>{U}</w:rPr><w:tab/></w:r>"], "Name " + "\\_" * 8),
        (['<w:r><w:sym w:font="Symbol" w:char="F0AA"/></w:r>', run("a", '<w:rFonts w:ascii="Symbol"/>')], "♠α"),
    ],
)  # fmt: skip
def test_emphasis_and_symbols(runs, expected):
    assert markdown(p(*runs)) == expected


def test_any_mixture_of_signs_and_emphasis_is_parsed_back_as_it_was():
    chance, tags = random.Random(1), {"strong": "b", "em": "i"}
    signs = [*'ab1 *_~`[]()<>!#&\\|:.-"', "&amp;", "<b>", "1. ", "  "]
    for _ in range(400):
        runs = [
            ("".join(chance.choices(signs, k=chance.randint(1, 3))), chance.choice(["", "b", "i", "bi"]))
            for _ in range(chance.randint(1, 5))
        ]  # fmt: skip
        text = markdown(
            p(*(run(words, "".join(f"<w:{c}/>" for c in look)) for words, look in runs))
        )
        found, on = [], set()
        tokens = parser("plain").parse(text)
        assert [token.type for token in tokens[:1]] in ([], ["paragraph_open"]), text
        for token in tokens[1].children if tokens else ():
            if token.type == "text":
                found += [(sign, "".join(sorted(on))) for sign in token.content if sign != " "]
            elif (name := token.meta["tag"].name if token.meta else tags[token.tag]) != "wbr":
                on ^= {name}
        assert found == [(sign, look) for words, look in runs for sign in words if sign != " "], (
            text
        )


def test_our_markup_and_other_tools_signs_print_as_typed(desk):
    lines = ["1. Draw", "# of players", "> 5", "- 2", "2*3*4 and _x_", "::: box", "\\page", "a | b"]
    lines += ["{{ 7*7 }} {% x %}", "{{note", "[[Link]] %%aside%% ==hi==", "x^2^ H~2~O", "[a](b.md)"]
    lines += ["<b>tag</b> <contents/> &amp;", "Gain :coin: or :nothing:", "{: .x} end", ": term"]
    pdf, said = printed(desk, p("Rank #", style="H1"), p("Set {#a}", style="H2"), *map(p, lines))
    assert pdf.text().endswith(" ".join(["Rank # Set {#a}", *lines])) and not said


def test_lists_keep_their_nesting_and_their_numbers(desk):
    lists = numbering([("decimal", "%1."), ("lowerLetter", "(%2)")], [("bullet", "\uf0b7")] * 2)
    body = [item("Draw"), item("top", 1, 1), item("foot", 1, 1), item("Play"), p("Aside")]
    body += [item("End"), item("dot", 2), item("deep", 2, 1)]
    pdf, said = printed(desk, p("Turn", style="H1"), *body, numbering=lists)
    assert "1. Draw (a) top (b) foot 2. Play Aside 3. End • dot • deep" in pdf.text() and not said
    assert pdf.find("top").left > pdf.find("Draw").left < pdf.find("deep").left


def test_a_list_may_start_again_and_a_heading_may_be_numbered(desk):
    lists = numbering([("decimal", "%1.")], [("upperRoman", "%1"), ("decimal", "%1.%2")])
    lists += '<w:num w:numId="3"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    body = [item("War", 2, style="H1"), item("Raids", 2, 1, style="H2"), item("a"), item("b")]
    pdf, _ = printed(desk, *body, item("c", 3), item("d", 3), numbering=lists)
    assert pdf.text().endswith("I War I.1 Raids 1. a 2. b 1. c 2. d")


def test_a_simple_table_is_written_between_bars():
    middle = cell(p("1", own='<w:jc w:val="center"/>'))
    rows = [[cell(p(run("Roll", B))), cell(p(run("Result", B)))], [middle, cell("a|b", "More")]]
    assert markdown(table(*rows)) == "| Roll | Result |\n| :-: | --- |\n| 1 | a\\|b<br>More |"


def test_merged_cells_and_lists_in_cells_keep_their_places(desk):
    rows = [
        [cell("Arms", own='<w:gridSpan w:val="2"/>'), "Cost"],
        [cell("Axe", own='<w:vMerge w:val="restart"/>'), cell("Big", item("sharp")), "-"],
        [cell("", own="<w:vMerge/>"), cell(p("Small", NOTE)), "2"],
    ]
    notes = f'<w:footnote w:id="2">{p("Rare.")}</w:footnote>'
    lists = numbering([("bullet", "o")])
    pdf, said = printed(desk, table(*rows, header=True), footnotes=notes, numbering=lists)
    assert "Arms Cost Axe Big • sharp - Small1 2" in pdf.text() and "1 Rare." in pdf.text()
    assert pdf.find("Small").left == pytest.approx(pdf.find("Big").left, abs=0.3) and not said


def test_a_row_that_is_all_merged_upward_shifts_no_other(desk):
    start, rest = '<w:vMerge w:val="restart"/>', cell("", own="<w:vMerge/>")
    rows = [[cell("Axe", own=start), cell("Big", own=start)], [rest, rest], ["Bow", "Long"]]
    pdf, _ = printed(desk, table(*rows))
    assert pdf.find("Long").left == pytest.approx(pdf.find("Big").left, abs=0.3)


def test_a_picture_keeps_its_size_its_description_and_its_caption(desk):
    body = [p(picture("a.png", alt="A map")), p('The "old" *town*', style="Caption")]
    pdf, said = printed(desk, *body, media={"a.png": RED})
    assert pdf.area((255, 0, 0)).size == pytest.approx((40, 20), abs=0.3) and not said
    assert (
        "The “old” *town*" in pdf.text() and markdown(*body, media={"a.png": RED})[:8] == "![A map]"
    )


def test_a_small_picture_among_words_is_an_icon(desk):
    jpeg = image_bytes(Image.new("RGB", (99, 99), "red"), "JPEG")
    body = p("Pay ", picture("a.jpg", width=4, height=4), " now")
    pdf, _ = printed(desk, body, media={"a.jpg": jpeg})
    assert pdf.find("Pay").right < pdf.area((254, 0, 0)).centre[0] < pdf.find("now").left


def test_a_linked_picture_is_read_only_within_the_folder(desk):
    desk.write({"near.png": RED, "../far.png": RED})
    pdf, said = printed(desk, p(picture("x", "link")), links={"x": "near.png"})
    assert pdf.area((255, 0, 0)) and not said
    pdf, [warning] = printed(desk, p(picture("x", "link")), links={"x": "../far.png"})
    assert "leads outside" in warning.message and not pdf.area((255, 0, 0))


def test_notes_links_quotes_boxes_and_breaks():
    mark = '<w:bookmarkStart w:id="1" w:name="_h1"/>'
    box = f"<wps:wsp><wps:txbx><w:txbxContent>{p('Tip')}</w:txbxContent></wps:txbx></wps:wsp>"
    text = markdown(
        p(mark, "Big Fights", style="H1"),
        p("See ", f'<w:hyperlink w:anchor="_h1">{run("it", U)}</w:hyperlink>', NOTE, "(too)"),
        p(*field('HYPERLINK "https://a.org/(x)" \\o "tip"', "site"), drawing(box), PAGE),
        p("Said", '<w:r><w:endnoteReference w:id="2"/></w:r>', style="Quote"),
        footnotes=f'<w:footnote w:id="2">{p(" One")}{p("Two")}</w:footnote>',
        endnotes=f'<w:endnote w:id="2">{p("Last")}</w:endnote>',
    )
    assert text.split("\n\n") == [
        "# Big Fights {#big-fights}",
        "See [it](#big-fights)[^1]\\(too)",
        "[^1]: One",
        "    Two",
        "[site](https://a.org/%28x%29)",
        "\\page",
        "::: ruling\nTip\n:::",
        "> Said[^2]",
        "[^2]: Last",
    ]


def test_words_own_contents_give_way_to_ours(desk):
    start, end = field("TOC \\o")
    contents = [p("Table of Contents"), p(start, "Stale 99"), p("Staler 98", end), p(PAGE)]
    pdf, [note] = printed(desk, *contents, p("War", style="H1"), p("Peace", style="H1"), p("Go."))
    assert "Contents War 2 Peace 2" in pdf.text(0) and "Stale" not in pdf.text()
    assert "Table" not in pdf.text() and note.severity == "note"


def test_deleted_hidden_and_commented_words_never_print(desk):
    deleted = "<w:del><w:r><w:delText>secret</w:delText></w:r></w:del>"
    pdf, said = printed(
        desk,
        p("Keep ", deleted, f"<w:ins>{run('new')}</w:ins>", own="<w:rPr><w:del/></w:rPr>"),
        p(" joined", run("secret", "<w:vanish/>"), '<w:r><w:commentReference w:id="0"/></w:r>'),
        p("secret", style="Private"),
        p(f"<w:moveFrom>{run('secret')}</w:moveFrom>"),
        styles=style("Private", "Private", "<w:rPr><w:vanish/></w:rPr>"),
        comments=f'<w:comment w:id="0">{p("secret")}</w:comment>',
    )
    assert "Keep new joined" in pdf.text() and "secret" not in pdf.text()
    assert [(d.severity, d.message.split()[0]) for d in said] == [
        ("note", word) for word in ("tracked", "hidden", "comments")
    ]


HALF = "<m:oMath><m:f><m:num><m:r><m:t>a+b</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (HALF, "plain text: (a+b)/2"),
        (drawing("<c:chart/>"), "this chart does not print"),
        (drawing("<wps:wsp/>"), "this drawn shape does not print"),
        (picture("old.emf"), "`old.emf` is of a kind that cannot be read"),
        (picture("gone.png"), "missing from the document"),
        ("".join(field("PAGEREF x", run("7"))), "this page number is the document's"),
        (f'<w:hyperlink w:anchor="gone">{run("x")}</w:hyperlink>', "leads to no bookmark"),
        ('<w:r><w:sym w:font="Dice" w:char="F031"/></w:r>', "the font Dice"),
        ("<w:altChunk/>", "`altChunk` is not understood"),
    ],
)
def test_what_cannot_be_honoured_gets_one_warning_that_shows_its_paragraph(desk, content, words):
    body = [p("First"), p(), p("Here ", content), p("Again ", content)]
    _, [warning] = printed(desk, *body, media={"old.emf": b"x"})
    assert words in warning.message and warning.severity == "warning" and warning.count == 2
    assert where(warning) == "rules.docx:3:1" and source_line(warning.place).startswith("Here")


def test_a_header_is_warned_of_unless_it_only_numbers_the_pages(desk):
    assert not printed(desk, p("Go."), footer=p("Page 3 of 9"))[1]
    assert "“Draft two”" in printed(desk, p("Go."), header=p("Draft two"))[1][0].message


def nested(depth):
    return table([cell(nested(depth - 1))]) if depth else p("x")


OLD = b"\xd0\xcf\x11\xe0" + bytes(99)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: OLD, "old format"),
        (lambda: OLD + "EncryptedPackage".encode("utf-16-le"), "has a password"),
        (lambda: docx(p("x"))[:200], "damaged"),
        (lambda: b"", "damaged"),
        (lambda: docx("<w:p>"), "damaged"),
        (lambda: docx(" " * 42 * 2**20), "unpacks to more than the limit"),
        (lambda: docx("<w:p/>" * 2_000_001), "XML tags"),
        (
            lambda: docx(table([cell("", own='<w:gridSpan w:val="63"/>')] * 1600)),
            "100,000 paragraphs",
        ),
        (lambda: docx("<!ENTITY a 'b'>"), "XML entities"),
        (lambda: docx(nested(40)), "nested more than the limit"),
        (lambda: docx(p(field("TOC")[0]), p("All the rest")), "never ends"),
        (lambda: docx(p()), "holds no text"),
    ],
)
def test_a_file_that_cannot_be_read_gets_a_clear_error(desk, make, words):
    pdf, said = desk.lone("rules.docx", {"rules.docx": make()})
    [error] = [each for each in said if each.severity == "error"]
    assert not pdf and words in error.message and error.hint
    assert Path(error.place.file).name == "rules.docx"


def test_in_a_game_it_is_a_chapter_and_never_a_template(desk):
    files = game("book: {kind: book, chapters: [book.md, rules/*.docx]}")
    files |= {"book.md": "# Sum\n\n{{ 7 * 7 }}", "rules/~$a.docx": b"lock"}
    body = [p("War", style="H1"), p("{{ 7 * 7 }}"), p(picture("a.png"))]
    result = desk.build(
        files | {"rules/a b.DOCX": docx(*body, media={"a.png": RED})}, only=["book"]
    )
    assert [each.severity for each in result.diagnostics] == ["note"]
    pdf = desk.read("book")
    assert "49" in pdf.text(0) and "War {{ 7 * 7 }}" in pdf.text(1) and pdf.area((255, 0, 0), 1)


def test_a_dialect_leaves_it_alone(desk):
    files = book("# A\n\nx^2^", "dialect: pandoc") | {"b.docx": docx(p("B", style="H1"), p("y^2^"))}
    files["game.yaml"] = files["game.yaml"].replace("book.md", "[b.docx, book.md]")
    assert desk.build(files, only=["book"]).ok
    assert "y^2^" in desk.read("book").text(0) and "x 2" in desk.read("book").text(1)


def test_in_a_lone_folder_it_takes_its_turn(desk):
    files = {
        "r/1.md": "# One\n\nFirst",
        "r/2.docx": docx(p("Two", style="H1")),
        "r/3.md": "# Three",
    }
    assert desk.lone("r", files)[0].text().endswith("One First Two Three")
