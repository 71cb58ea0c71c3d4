"""Markdown that was written for other tools."""

import pytest

from support import book


def printed(desk, markdown):
    pdf, diagnostics = desk.lone("a.md", {"a.md": markdown})
    return pdf.text().removeprefix("1").strip(), diagnostics, pdf


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("one<br>two <b>three</b> <kbd>four</kbd>", "one two three four"),
        ("one <!-- hidden --> two\n\n<!-- hidden\n\nstill -->\nthree", "one two three"),
        ("<p></p>\n\n<div align='center'>\n    one <i>two</i>\n</div>", "one two"),
        ("<details>\n<summary>One</summary>\n\ntwo\n</details>", "One two"),
        ("<ul><li>one<ol><li>two</li></ol></li>\n<li>three</ul>", "• one 1. two • three"),
        ("<h2>One</h2><pre>a &lt; *b*</pre>", "One a < *b*"),
        ("## One\n{: .no_toc }\n\n- TOC\n{:toc}\n\n[two](https://example.com){: .btn }", "One two"),
        ("Write <your name> here", "Write <your name> here"),
        ("    a *b*\n\n~~gone~~", "a *b* gone"),
        ("<a name='x'></a>one <a href='#x'>two</a>", "one two"),
        ("<div id='x'>one</div>\n\n[two](#x)", "one two"),
        (
            "<ol><li>one</li>\n\n<li>two\n\nmore</li>\n\n<li>three</ol>",
            "1. one 2. two more 3. three",
        ),
        ("<li>one\n<li>two\n\nthree", "• one • two three"),
        (
            "<dl><dt>one<dd>two</dl><blockquote>three <q>four</q></blockquote>",
            "one two three “four”",
        ),
        ("<table><tr><td>-<td>+ 1<td>#<td><table><tr><td>in</table></table>", "- + 1 # in"),
        ("<table>stray<tr><td>one</td>more</tr></table>after", "one stray more after"),
        ("| a |\n|-|\n| <ul><li>one<li>two</ul> |", "a • one • two"),
        ("<div>\n- one\n- two\n</div>", "• one • two"),
        ("Use `<p>` or \\<div> here", "Use <p> or <div> here"),
        # Python's own HTML parser drops or misreads each of these, in one version or another.
        ("<div>if a <b and c <i>d</i>", "if a <b and c d"),
        ('<div>one <a href="two', "one <a href=”two"),
        ("<div>one <![two]> <!three> <!-- four", "one <![two]> <!three> <!– four"),
        ("<title>one <b>two</b></title><xmp><i>three</i></xmp>", "one two <xmp>three</xmp>"),
        ("<div>&copy &copy; &lt;b&gt;</div>", "&copy © <b>"),
        (
            "<Title>\n\nAt <Time>, pay <S> or <A> to <Link>.",
            "<Title> At <Time>, pay <S> or <A> to <Link>.",
        ),
        ("<div>" * 500 + "deep", "deep"),
        ("один\r\n\r\nдва\r\n", "один два"),
    ],
)
def test_common_html_is_understood(desk, markdown, text):
    assert printed(desk, markdown)[:2] == (text, ())


def test_an_html_table_keeps_its_shape(desk):
    table = """
        <table><thead><tr><th colspan="2">Head</th></tr></thead>

        <tbody><tr><td rowspan=2>One<td>Two</tr>
        <tr><td><b>Three</b></td></tr></tbody></table>
    """
    text, diagnostics, pdf = printed(desk, table)
    assert (text, diagnostics) == ("Head One Two Three", ())
    assert pdf.find("Two").left == pytest.approx(pdf.find("Three").left, abs=0.5)


def test_each_thing_that_cannot_be_printed_is_warned_of_once(desk):
    source = "<style>p {}</style>\n\n<div>\n<p>\n<video>one</video>\n</div>\n\n<video>two</video>"
    text, (style, video), _ = printed(desk, source)
    assert text == "one two" and "`style`" in style.message and "`video`" in video.message
    assert (style.place.line, video.place.line, video.count) == (1, 5, 2)


def test_an_address_keeps_its_ampersands(desk):
    pdf = printed(desk, '<a href="https://example.com/?a=1&copy=2&amp;b">one</a>')[2]
    (link,) = pdf.reader.pages[0]["/Annots"]
    assert link.get_object()["/A"]["/URI"] == "https://example.com/?a=1&copy=2&b"


@pytest.mark.parametrize(
    "markup",
    [
        '<font color="red">■</font>',
        "<FONT COLOR=ff0000>■</FONT>",
        '<span style="color: #f00; font-weight: bold">■</span>',
        '<p style="color: rgb(255, 0, 0)">■</p>',
        '<font color="red">\n\n■\n\n</font>',
        '<b>a <font color="red">b</b> ■</font>',
    ],
)
@pytest.mark.parametrize("name", ["a.md", "a.csv"])
def test_a_colour_takes_effect_in_a_book_and_in_a_cell(desk, name, markup):
    quoted = markup.replace('"', '""')
    pdf, diagnostics = desk.lone(name, {"a.md": markup, "a.csv": f'name,text\nAxe,"{quoted}"'})
    assert pdf.area((255, 0, 0)) and "<" not in pdf.text()
    assert [each for each in diagnostics if each.severity != "note"] == []


@pytest.mark.parametrize(
    ("markup", "name"),
    [
        ('<span style="color: red; background: black">■</span>', "background"),
        ('<table><tr bgcolor="black"><td><font color="red">■</font></table>', "bgcolor"),
    ],
)
def test_text_keeps_its_colour_if_its_ground_cannot_be_drawn(desk, markup, name):
    _, (warning,), pdf = printed(desk, markup)
    assert f"`{name}`" in warning.message and not pdf.area((255, 0, 0))


@pytest.mark.parametrize("before", ["", "See "])
def test_a_pictures_html_size_is_warned_of(desk, before):
    found = printed(desk, f'{before}<img src="gone.png" width="20">')[1]
    assert sum("`width`" in each.message for each in found) == 1


def test_a_wrong_colour_is_only_a_warning(desk):
    assert "`nope`" in desk.fault(book('<font color="nope">one</font>'), "warning").message


def test_a_missing_picture_leaves_its_description(desk):
    text, (warning,), _ = printed(
        desk, '<img src="gone.png" alt="A map">\n\n\\page\n\n![The sea](x.png)'
    )
    assert text == "A map A 2 The sea" and warning.count == 2
