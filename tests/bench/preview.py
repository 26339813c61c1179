"""The time from saving an edit to one Dragon Warriors row until its card's new picture has been fetched."""

import runpy
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from printgen.formats.source import bundled

_previews = runpy.run_path(str(Path(__file__).parent.parent / "support" / "previews.py"))
_WORDS = "title: Shoulder jarred"


def edit_to_picture(edits=3, pause=None):
    """The median, in seconds. Each edit waits for the whole page to be redrawn, or else for `pause` seconds."""
    text, times = bundled()["dragon-warriors"].read_text(encoding="utf-8"), []
    assert _WORDS in text
    with TemporaryDirectory() as folder:
        path = Path(folder, "rules.yaml")
        path.write_text(text, encoding="utf-8")
        with _previews["previewing"](path) as preview:
            state = preview.settled()
            for number in range(edits):
                before, start = _first_card(state), time.perf_counter()
                path.write_text(text.replace(_WORDS, f"{_WORDS} {number}", 1), encoding="utf-8")
                state = preview.until(lambda state, before=before: _first_card(state) != before)
                assert preview.get("/" + _first_card(state))[0] == 200
                times.append(time.perf_counter() - start)
                if pause is None:
                    state = preview.settled()
                else:
                    time.sleep(pause)
    return statistics.median(times)


def _first_card(state):
    return next(iter(_previews["pictures"](state, "deck").values()))


if __name__ == "__main__":
    print(f"{edit_to_picture():.2f} s")  # noqa: T201
