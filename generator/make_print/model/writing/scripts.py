"""What kind of writing a character belongs to, and where Chinese and Japanese lines may break."""

import unicodedata

_UNSPACED = (
    ("\u2e80", "\u312f"),
    ("\u3190", "\u9fff"),
    ("\uf900", "\ufaff"),
    ("\ufe30", "\ufe4f"),
    ("\uff00", "\uff9f"),
    ("\uffe0", "\uffe6"),
    ("\U0001b000", "\U0001b16f"),
    ("\U00020000", "\U0003ffff"),
)
FIRST_EAST_ASIAN = _UNSPACED[0][0]
# These are used in Europe too, but are a whole character wide in China.
SHARED_MARKS = frozenset("“”‘’…‥—―·")
OPENING_MARKS = frozenset("（〔［｛〈《「『【〖〘〚〝｟｢“‘«([{")
CLOSING_MARKS = frozenset("）〕］｝〉》」』】〗〙〛〞〟｠｣”’»)]}、。，．：；｡､")
_NEVER_FIRST = CLOSING_MARKS | frozenset(
    "！？‼⁇⁈⁉・･·‧,.:;!?%％‰°℃′″/／‐–゠〜～…‥\u3000"
    "々〻ゝゞヽヾ゛゜ﾞﾟーｰぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ"
    "ㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ"
)
_NEVER_LAST = OPENING_MARKS | frozenset("$¥£€＄￥￡＃#№+−±＋－")
_GLUE = frozenset("\xa0\u202f\u2060\u200d\"'")
_IN_PAIRS = frozenset("—―…‥〳〴〵")
_WIDE_FIGURES = frozenset("０１２３４５６７８９")
_LEADERS = frozenset("…‥―")


def is_unspaced(character: str) -> bool:
    """Whether it is of Chinese or Japanese, which put no spaces between words."""
    return character >= FIRST_EAST_ASIAN and any(a <= character <= b for a, b in _UNSPACED)


def is_hangul(character: str) -> bool:
    return "\uac00" <= character <= "\ud7ff" or "\u3130" <= character <= "\u318f"


def is_kana(character: str) -> bool:
    return "\u3041" <= character <= "\u30fa"


def is_east_asian(character: str) -> bool:
    return is_unspaced(character) or is_hangul(character)


def breadth_in_letters(text: str) -> int:
    """An East Asian character takes about the room of two and a half Latin letters."""
    return len(text) + (0 if text.isascii() else sum(map(is_east_asian, text)) * 3 // 2)


def may_spread(before: str, after: str) -> bool:
    """Whether a justified line may put room between these two characters."""
    if not (is_unspaced(before) or is_unspaced(after)) or {before, after} <= _WIDE_FIGURES:
        return False
    is_bound = before in OPENING_MARKS or after in CLOSING_MARKS or {before, after} <= _IN_PAIRS
    return not is_bound and unicodedata.category(after)[0] != "M"


def may_break(before: str, after: str) -> bool:
    """Whether a line may end between these two characters, which have no space between them."""
    if before in _NEVER_LAST or after in _NEVER_FIRST or before in _GLUE or after in _GLUE:
        return False
    if before in _LEADERS or (before in "”’" and after in "“‘"):
        return after not in _IN_PAIRS
    return may_spread(before, after)
