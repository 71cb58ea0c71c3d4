"""A row too tall to keep whole is set line by line, and its cells must still be painted."""

import pytest

from support import book


def test_a_cell_keeps_its_ground_on_every_page_that_its_row_runs_over(desk):
    table = f"""
        <table columns="1fr 1fr">
          <tr><th>Key</th><th>Lines</th></tr>
          <tr><td fill="lime">Short</td><td fill="red">{"Line<br>" * 30}End</td></tr>
        </table>"""
    pdf = desk.pdf("book", book(table, "size: 120mm x 120mm, margin: 10mm"))
    assert len(pdf) == 2
    for page in range(2):
        left, right = pdf.area((0, 255, 0), page), pdf.area((255, 0, 0), page)
        assert (left.left, left.right, right.right) == pytest.approx((10, 60, 110), abs=0.3)
        assert (left.top, left.bottom) == pytest.approx((right.top, right.bottom), abs=0.3)
        assert pdf.find("Key", page).bottom < left.top
    assert pdf.find("End", 1).bottom < right.bottom
    assert pdf.find("Short").left == pytest.approx(pdf.find("Key").left, abs=0.5)
