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
    return html(fitted_size(layout, template, width, sizes, html, what, place))


def fitted_size(
    layout: Layout,
    template: str,
    width: float,
    sizes: Sequence[float],
    html: Callable[[float], str],
    what: str,
    place: Place,
) -> float:
    search = Search(sizes)
    while not search.done:
        page = next(layout.pages([html(search.size)], width))
        room, used = (layout.box(page, name, template) for name in ("room", "fit"))
        # Smaller type reads better than a divided word, down to about half its size.
        cramped = page.cramped and search.size > max(sizes[0], sizes[-1] / 2)
        search.record(used.height <= room.height + 0.01 and not cramped, used.height / max(room.height, 1))
    if search.best is None:
        raise fault("overflow", f"{what} does not fit, even at {sizes[0]:g} pt", place, "shorten it")
    return search.best
