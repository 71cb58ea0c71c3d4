"""Draws the pages of a PDF on all cores: in processes, since PDFium serves one thread at a time."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from typing import Any, Generic, Protocol, TypeVar

from make_print.model.quick_dataclass import dataclass
from make_print.render.raster import Raster

Drawn_co = TypeVar("Drawn_co", covariant=True)
Work = Callable[[int], Any]
# `in_order` of run/parallel/workers.py, which this stage may not import.
Spreader = Callable[[Work, Callable[[], Work], int, int], Generator[Any, None, None]]
# Workers weigh a piece of work by how many cards could be laid out in its time.
_PAGE_WEIGHT, _PIXELS_TO_A_WEIGHT = 10, 80_000


class RasterTask(Protocol[Drawn_co]):
    """Both it and what it draws can be pickled."""

    @property
    def pixels(self) -> tuple[int, int]: ...

    def draw(self, raster: Raster) -> Drawn_co: ...


@dataclass(frozen=True)
class _RasterJob(Generic[Drawn_co]):
    pdf: bytes
    tasks: Sequence[RasterTask[Drawn_co]]

    def on(self, raster: Raster) -> Callable[[int], Drawn_co]:
        return lambda number: self.tasks[number].draw(raster)

    def __call__(self) -> Callable[[int], Drawn_co]:
        return self.on(Raster(self.pdf))


def drawn(
    pdf: bytes, tasks: Sequence[RasterTask[Drawn_co]], spread: Spreader
) -> Iterator[Drawn_co]:
    """In the order of the tasks, with only a few in memory at once."""
    job, area = _RasterJob(pdf, tasks), sum(each.pixels[0] * each.pixels[1] for each in tasks)
    weight = _PAGE_WEIGHT + area // len(tasks) // _PIXELS_TO_A_WEIGHT
    with Raster(pdf) as raster, closing(spread(job.on(raster), job, len(tasks), weight)) as results:
        yield from results
