"""Pages whose text shrinks to fit: covers and the backs of cards."""

from collections.abc import Callable, Sequence

from printgen.base.diagnostics import Place, fault
from printgen.pdf.engine.layout import Layout
from printgen.pdf.packing.fit import Search


def fitted_page(
    layout: Layout,
    template: str,
    width: float,
    sizes: Sequence[float],
    html: Callable[[float], str],
    what: str,
    place: Place,
) -> str:
    """Return the page at the largest size at which its `fit` element stays within its `room`."""
    search = Search(sizes)
    while not search.done:
        room, used = layout.boxes(html(search.size), width, template, "room", "fit")
        search.record(used.height <= room.height + 0.01, used.height / max(room.height, 1))
    if search.best is None:
        raise fault("overflow", f"{what} does not fit, even at {sizes[0]:g} pt", place, "shorten it")
    return html(search.best)
