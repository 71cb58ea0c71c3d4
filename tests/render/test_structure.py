import shutil
import subprocess

import pytest

import make_print
from support import REPOSITORY, book, page

ART = {"art/a.svg": '<svg viewBox="0 0 90 30"><rect width="90" height="30"/></svg>'}
EVERYTHING = """
    # Title

    ### Skips a level

    Text with [a link](https://example.com), [another](#title), :coin: and a note.[^1]

    [^1]: The note.

    - one
      1. two

    | Head | Other |
    | --- | --- |
    | cell | |

    <table><tr><th>Side</th><td colspan="2">wide</td></tr><tr><td>short</td></tr></table>

    ![A bar](a.svg "Caption")
"""


def outline(node):
    node = node.get_object()
    children = (kid.get_object() for kid in node["/K"])
    inner = " ".join(outline(kid) for kid in children if hasattr(kid, "keys") and "/S" in kid)
    return node["/S"][1:] + (f"({inner})" if inner else "")


def claims_ua(pdf):
    return b"<pdfuaid:part>1" in pdf.reader.root_object["/Metadata"].get_data()


def test_the_tags_follow_the_text(desk):
    pdf = desk.pdf("book", book(EVERYTHING) | ART)
    assert outline(pdf.reader.root_object["/StructTreeRoot"]["/K"]) == (
        "Document(H1 H2 P(Link Link Figure Link) L(LI(Lbl LBody(P L(LI(Lbl LBody(P)))))) "
        "Table(TR(TH(P) TH(P)) TR(TD(P) TD)) Table(TR(TH(P) TD(P)) TR(TD(P) TD TD)) "
        "Div(Figure Caption) Note(Lbl P))"
    )
    assert claims_ua(pdf) and pdf.reader.root_object["/Lang"] == "en"


def test_a_paragraph_over_two_pages_is_one_tag_and_running_heads_are_none(desk):
    pdf = desk.pdf("book", book("word " * 1500))
    assert (
        len(pdf) > 1 and outline(pdf.reader.root_object["/StructTreeRoot"]["/K"]) == "Document(P)"
    )


@pytest.mark.parametrize(
    ("text", "words"), [("![](a.svg)", "no description"), ("\u0378", "no font has")]
)
def test_pdf_ua_is_not_claimed_when_something_is_missing(desk, text, words):
    (warning,) = desk.check(book(text) | ART).diagnostics
    assert words in warning.message and desk.build().ok and not claims_ua(desk.read("book"))


@pytest.mark.skipif(
    not shutil.which("verapdf"), reason="veraPDF is not on the path; .ci/run installs it"
)
@pytest.mark.slow
def test_verapdf_passes_every_bundled_book_and_sheet(desk, tmp_path):
    options = make_print.Options(out=tmp_path / "kits")
    kits = [
        make_print.build(game, options) for game in sorted(REPOSITORY.glob("content/*/game.yaml"))
    ]
    paths = [
        file.path
        for kit in kits
        for file in kit.files
        if b"/StructTreeRoot" in file.path.read_bytes()
    ]
    assert {"rulebook", "guide", "readings", "character-sheet", "character-sheets"} <= {
        p.stem for p in paths
    }
    paths.append(shutil.copy(desk.pdf("book", book(EVERYTHING) | ART).path, tmp_path / "all.pdf"))
    control = shutil.copy(desk.pdf("book", book("![](a.svg)")).path, tmp_path / "control.pdf")
    (tmp_path / "game" / "book.md").unlink()
    form = desk.pdf("sheet", page('<row><field name="a" grow="1"/><tick name="b"/></row>'))
    paths.append(form.path)
    command = ["verapdf", "--flavour", "ua1", "--format", "text", *paths, control]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert [line.split()[0] for line in report.splitlines()] == ["PASS"] * len(paths) + ["FAIL"], (
        report
    )
