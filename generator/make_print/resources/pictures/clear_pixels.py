"""Gives a picture's clear pixels the colours of those that show."""

import PIL.Image

_PATCH = 4
_ANY = [0] + [255] * 255


def with_colours_spread(picture: PIL.Image.Image) -> PIL.Image.Image:
    """A viewer that scales it down mixes clear pixels' colours in, which would leave a dark rim."""
    alpha, patches = picture.getchannel("A"), picture.reduce(_PATCH)
    near = patches.reduce(2).resize(patches.size, PIL.Image.Resampling.BILINEAR)
    spread = near.convert(picture.mode[:-1]).resize(picture.size, PIL.Image.Resampling.NEAREST)
    spread.paste(picture, mask=alpha.point(_ANY))
    spread.putalpha(alpha)
    return spread
