"""What kind of writing a character belongs to."""

# Chinese and Japanese, with their punctuation: for use within a pattern's brackets.
UNSPACED = (
    "\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\uffe0-\uffe6"
    "\U0001b000-\U0001b16f\U00020000-\U0003ffff"
)
_RANGES = [(UNSPACED[at], UNSPACED[at + 2]) for at in range(0, len(UNSPACED), 3)]


def is_unspaced(character: str) -> bool:
    """Whether it is of Chinese or Japanese, which put no spaces between words."""
    return character >= UNSPACED[0] and any(low <= character <= high for low, high in _RANGES)
