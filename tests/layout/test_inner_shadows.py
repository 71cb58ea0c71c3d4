import pytest

from support import page

SIZE = 'x="20mm" y="20mm" width="40mm" height="40mm" fill="white"'


@pytest.mark.parametrize(
    "tag", ["box", 'box shape="round"', 'path d="M0 0H40V40H0Z" stroke="none"']
)
def test_a_see_through_inner_shadow_darkens_only_the_edge(desk, tag):
    shadow = 'box-shadow="inset 0 0 1mm 3mm rgba(0, 0, 0, 0.5)"'
    pdf = desk.pdf("sheet", page(f"<{tag} {SIZE} {shadow}/>"), paper="110x140mm")
    assert pdf.colour_at(40, 40) == (255, 255, 255)
    assert pdf.colour_at(21, 40) == pytest.approx((128, 128, 128), abs=4)
