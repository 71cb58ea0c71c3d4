"""A component's faces apart from the page's proofs, and a face as a picture in a reply."""

import base64
from itertools import count

from make_print.components.maker import ComponentMaker
from make_print.model.frame import Frame
from make_print.preview.kit import ProofKit
from make_print.preview.proofs import proof_of
from make_print.preview.views import ComponentView


def view_of(maker: ComponentMaker, name: str) -> ComponentView:
    return ComponentView(ProofKit(maker, name), False, None, count())


def as_picture(frame: Frame, width: int, ink: str = "full") -> str:
    png = proof_of(frame, width, ink, {}).png()
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"
