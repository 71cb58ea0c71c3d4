"""The whole of a slot's picture, drawn as it prints."""

from make_print.edit.workbench import Workbench
from make_print.model.frame import scaled
from make_print.preview.proofs import proof_of

# A PDF keeps 400 dpi of a large picture, so at this many it decodes no more than is needed.
_DPI = 300


def whole_picture(bench: Workbench, slot: str, longest: int) -> bytes:
    """A PNG, with so many pixels along its longer side."""
    with bench.proofs.lock:
        context = bench.maker.typesetter.context
        with context.report.apart():
            frame = context.pictures.slot(slot, context.cascade.root, None).frame
        scale = longest / max(frame.width, frame.height)
        page = scaled(frame, scale * 72 / _DPI)
        proof = proof_of(page, round(frame.width * scale), "full", {})
    return proof.png(is_clear=True)
