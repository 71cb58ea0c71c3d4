"""A JPEG without what a camera or an editor noted in it: places, paths, comments and previews."""

_START_OF_SCAN = 0xDA
# Comments, and every application's segments but JFIF's, the colour profile's and Adobe's transform.
_NOTES = {0xFE, *range(0xE0, 0xF0)} - {0xE0, 0xE2, 0xEE}


def bare_jpeg(data: bytes) -> bytes:
    """Its pixels are untouched."""
    kept, at = [data[:2]], 2
    while at + 4 <= len(data) and data[at] == 0xFF and data[at + 1] != _START_OF_SCAN:
        # A marker may be padded with more of its first byte.
        end = at + (1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4], "big"))
        kept += [] if data[at + 1] in _NOTES else [data[at:end]]
        at = end
    return b"".join([*kept, data[at:]])
