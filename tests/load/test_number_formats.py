"""A workbook's values read as a spreadsheet shows them, less the gaps that align a column."""

import random
from contextlib import suppress

import pytest

from make_print.load.tables.format_codes import BUILT_IN, FormatError
from make_print.load.tables.number_formats import plain, shown

# Wednesday 4 March 2026, at five past one in the afternoon.
MOMENT = 46085 + (13 * 60 + 5) / 1440
ACCOUNTING = r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'
SHOWN = {
    "General": {0.1 + 0.2: "0.3", 1234567890123: "1234567890123", 1e-5: "0.00001", 1e20: "1E+20"},
    'General" gp"': {1.5: "1.5 gp", -3: "-3 gp"},
    "0": {2.5: "3", -0.004: "0", "Fire": "Fire"},
    "000": {7: "007"},
    "0.00": {1.1: "1.10", 1.005: "1.01"},
    "0.0#": {7: "7.0", 1234.567: "1234.57"},
    "#.##": {0.5: ".5", 7: "7", 0: ""},
    "#,##0.00": {-1234.5: "-1,234.50"},
    "0,000": {7: "0,007"},
    '0,"k"': {12000: "12k"},
    '0.0,,"M"': {1234567: "1.2M"},
    "0.0%": {0.125: "12.5%"},
    r"0\%": {7: "7%"},
    '0" %"': {7: "7 %"},
    "000-000": {123456: "123-456"},
    r"00\:00": {7: "00:07"},
    '"No. "000': {7: "No. 007"},
    '0.0" ft."': {7: "7.0 ft."},
    '"1,0: "0': {7: "1,0: 7"},
    r"0\d\6": {2: "2d6"},
    '0"/10"': {7: "7/10"},
    r"0\/\1\0": {7: "7/10"},
    "#/10": {0.5: "5/10", 7: "70/10"},
    "?/?": {7: "7/1"},
    "# ?/?": {1.5: "1 1/2", 0.5: "1/2", 2.999: "3", 0: "0", -12.25: "-12 1/4"},
    "# ??/??": {1234.567: "1234 55/97"},
    '# ?/?" in"': {1.5: "1 1/2 in", 7: "7 in"},
    r"#\ ?/8": {0.5: "4/8"},
    "0 ?/?": {0.5: "0 1/2"},
    "0.00E+00": {12345: "1.23E+04", 0.5: "5.00E-01", 9999: "1.00E+04", 0: "0.00E+00"},
    "##0.0E+0": {46085: "46.1E+3"},
    '0.0e-0" m"': {1234: "1.2e3 m"},
    '"Type: "@': {"Fire": "Type: Fire", 7: "7"},
    '0;-0;0;"t:"@': {"Fire": "t:Fire"},
    "0;@": {-3: "-3"},
    "0;(0)": {-3: "(3)", 0: "0"},
    "+0;−0;±0": {2: "+2", -3: "−3", 0: "±0"},
    '0;-0;"none"': {0: "none"},
    "0;-0;;@": {0: "", "Fire": "Fire"},
    '"a;b"0': {1: "a;b1"},
    "[Red]0;[Color 3]-0": {-3: "-3"},
    '[=1]0" card";0" cards"': {1: "1 card", 7: "7 cards"},
    '[<0]"owe "0;0': {-3: "owe 3"},
    "[<=9999999]###-####;(###) ###-####": {1234567: "123-4567", 5551234567: "(555) 123-4567"},
    '"$"0': {-3: "-$3"},
    "[$€-407] 0.00": {5: "€ 5.00"},
    ACCOUNTING: {5: "$5.00", -3: "$(3.00)", 0: "$-", "Fire": " Fire "},
    BUILT_IN["44"]: {5: "$5.00", -3: "$(3.00)", 0: "$-"},
    BUILT_IN["14"]: {MOMENT: "2026-03-04", 1: "1900-01-01"},
    "[$-407]dd.mm.yy": {MOMENT: "04.03.26"},
    r"[$-F800]dddd\, mmmm d": {MOMENT: "Wednesday, March 4"},
    "[$-409]ddd d mmm yyyy;@": {MOMENT: "Wed 4 Mar 2026"},
    'yyyy"年"m"月"d"日"': {MOMENT: "2026年3月4日"},
    "m-d h:m": {MOMENT: "3-4 13:5"},
    "h:mm AM/PM": {MOMENT: "1:05 PM", 0: "12:00 AM"},
    "h a/p": {MOMENT: "1 p"},
    "mm:ss.0": {90.25 / 86400: "01:30.3"},
    "[h]:mm": {1.0625: "25:30", -0.5: "-12:00"},
    "[mm]:ss": {0.5: "720:00"},
}


@pytest.mark.parametrize("pattern", SHOWN)
def test_a_value_is_shown_in_its_format(pattern):
    assert {value: shown(value, pattern) for value in SHOWN[pattern]} == SHOWN[pattern]


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (7, r"0\/10", "7"),
        (7, "[DBNum1]0", "7"),
        (7, "[$-2000401]0", "7"),
        (7, "0 days", "7"),
        (-7, "d mmm", "-7"),
        (1e9, "yyyy", "1000000000"),
        (46085, "[$-407]d. mmmm", "2026-03-04"),
        (MOMENT, "[$-411]ge.m.d", "2026-03-04 13:05:00"),
        (46085, BUILT_IN["31"], "2026-03-04"),
    ],
)
def test_a_format_that_cannot_be_followed_leaves_the_plain_value(value, pattern, text):
    with pytest.raises(FormatError):
        shown(value, pattern)
    assert plain(value, pattern) == text


def test_any_jumble_of_codes_is_shown_or_refused():
    dice = random.Random(1)
    codes = [*'0#?.,%/@;"\\_*[] 1dmyhs', "E+", "[h]", "[>1]", "[$-", "General", "AM/PM"]
    for _ in range(3000):
        pattern = "".join(dice.choices(codes, k=dice.randrange(9)))
        value = dice.choice([0, -1.5, 0.004, 46085.5, 1e308, 5e-324, "text"])
        assert plain(value, pattern)
        with suppress(FormatError):
            assert isinstance(shown(value, pattern), str)
