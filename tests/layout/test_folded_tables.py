"""Narrow tables in running text: their number columns, their folds, and keeping them whole."""

import re

import pytest

from support import book, page

PROSE = "The lantern gutters as the party goes down, and nobody says what they carry. "


def table(count, heading="", entry="Name{}"):
    rows = [f"| {n} | {entry.format(n)} |" for n in range(1, count + 1)]
    return "\n".join([f"| {heading or f'd{count}'} | Who |", "|-|-|", *rows, "", ""])


def gap(height):
    return f'Above.\n\n<box height="{height}mm"/>\n\n'


def made(desk, markdown, settings=""):
    return desk.pdf("book", book(markdown, f"size: a5, {settings}"))


def names(text):
    return [int(n) for n in re.findall(r"Name(\d+)", text)]


def tags(node):
    node = node.get_object()
    if not isinstance(node, dict) or "/S" not in node:
        return []
    return [node["/S"], *(tag for child in node["/K"] for tag in tags(child))]


def test_a_d20_of_words_folds_evenly_and_is_read_in_order(desk):
    pdf = made(desk, table(20))
    tops = [pdf.find(f"Name{n}").top for n in (1, 6, 11, 16)]
    assert tops == pytest.approx([tops[0]] * 4, abs=0.5)
    assert names(pdf.text()) == [*range(1, 21)] and pdf.text().count("Who") == 4
    kinds = tags(pdf.reader.trailer["/Root"]["/StructTreeRoot"]["/K"])
    assert [kinds.count(kind) for kind in ("/Table", "/TR", "/TH")] == [1, 21, 2]


def test_a_number_column_is_narrow_and_centred(desk):
    pdf = made(desk, "::: example {fold=none}\n" + table(12, entry="Word") + ":::")
    assert pdf.text().count("Who") == 1
    assert pdf.find("Who").left - pdf.find("d12").right < 5
    assert pdf.find("7").centre[0] == pytest.approx(pdf.find("10").centre[0], abs=0.3)


def test_a_d100_of_names_fits_under_its_chapters_title(desk):
    pdf = made(desk, "# Names\n\n" + table(100, entry="Al-Name{}"), "opener: book-opener")
    assert names(pdf.text(0)) == [*range(1, 101)]


@pytest.mark.parametrize("columns", [1, 2])
def test_a_long_table_is_folded_page_by_page_and_loses_nothing(desk, columns):
    pdf = made(desk, gap(60) + table(300) + "Below.", f"columns: {columns}")
    assert len(pdf) > 1 and names(pdf.text(0))
    assert names(pdf.text()) == [*range(1, 301)]


def test_a_table_that_fits_a_page_moves_whole_with_its_heading(desk):
    pdf = made(desk, gap(95) + "## Omens\n\n" + table(10, entry="Name{} " + PROSE))
    assert "Omens" in pdf.text(1) and names(pdf.text(1)) == [*range(1, 11)]


def test_a_table_that_moves_takes_its_opening_words_and_is_not_overtaken(desk):
    omens = table(10, entry="Name{} " + PROSE)
    pdf = made(desk, f"{gap(95)}Roll here. {PROSE}\n\n{omens}Below. {PROSE * 20}")
    assert pdf.text(1).index("Roll here") < pdf.text(1).index("Name1") < pdf.text(1).index("Below")


@pytest.mark.parametrize(("above", "first"), [(gap(60), 0), ("Above.\n\n" * 2 + "## Kit\n\n", 1)])
def test_a_narrow_table_is_divided_only_to_save_a_page_from_being_near_empty(desk, above, first):
    rows = "".join(f"| Name{n} | a | b | c |\n" for n in range(1, 28 + first * 4))
    pdf = made(desk, f"{above}| Ware | A | B | C |\n|-|-|-|-|\n{rows}")
    assert bool(names(pdf.text(0))) == bool(first)


def test_tables_are_divided_rather_than_pass_a_limit_on_pages(desk):
    omens = table(4, entry="Name{}" + "<br>." * 6)
    files = book(omens * 3, "size: a5, pages: 2")
    files["game.yaml"] = files["game.yaml"].replace("kind: book", "kind: sheet")
    assert len(desk.pdf("book", files)) == 2


def test_short_entries_keep_their_line_beside_long_ones(desk):
    pdf = made(desk, f"| Room | What |\n|-|-|\n| The Old Waxworks | {PROSE * 3} |\n| Well | Dry |")
    assert pdf.find("Waxworks").top == pytest.approx(pdf.find("Old").top, abs=1)


@pytest.mark.parametrize(
    "source",
    [table(4), table(12, "Step"), table(12).replace("| 5 | Name5 |", "| **Later** | |")],
    ids=["short", "sequence", "subheading"],
)
def test_what_is_not_folded(desk, source):
    assert made(desk, source).text().count("Who") == 1


def test_a_designer_sets_the_runs_even_outside_running_text(desk):
    pdf = desk.pdf(
        "sheet", page(f'<text>\n{table(12)}</text>\n<text y="90mm" fold="3">\n{table(12)}</text>')
    )
    assert pdf.text().count("Who") == 1 + 3


def test_a_text_with_columns_spreads_its_table_over_them(desk):
    pdf = made(desk, f'<text columns="2">\n\n{table(12)}</text>')
    assert pdf.text().count("Who") == 2


def test_a_fold_that_cannot_be_made_is_reported(desk):
    files = book("::: example {fold=6}\n" + table(12, entry="Incomprehensible") + ":::", "size: a5")
    assert "too wide to fold into 6 runs" in desk.fault(files, "warning").message
    assert "not a way to fold" in desk.fault({"book.md": "::: example {fold=-2}\nA\n:::"}).message


def test_a_table_that_opens_a_list_item_keeps_the_marker_out_of_its_rows(desk):
    pdf = made(desk, "- " + table(20).replace("\n", "\n  "))
    kinds = tags(pdf.reader.trailer["/Root"]["/StructTreeRoot"]["/K"])
    assert kinds.index("/Lbl") < kinds.index("/Table") and "•" in pdf.text()


@pytest.mark.parametrize(("last", "runs"), [("Who", 2), ("Else", 4)])
def test_a_table_folded_too_far_by_hand_is_folded_afresh_if_nothing_is_lost(desk, last, runs):
    rows = ("".join(f"| {n} | Old grey Name{n} " for n in range(top, 21, 5)) for top in range(1, 6))
    head = "| d20 | Who " * 3 + f"| d20 | {last} |\n" + "|-" * 8
    pdf = made(desk, "|\n".join([head, *rows, ""]))
    assert sorted(names(pdf.text())) == [*range(1, 21)] and pdf.text().count("d20") == runs
