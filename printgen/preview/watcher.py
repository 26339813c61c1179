"""Notices saves. Folders are watched rather than files, because many editors save by renaming a new file."""

from collections.abc import Callable, Iterable
from os import fsdecode
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer

from printgen.base.diagnostics import Place, fault

# In a folder that is an input, these count. Pictures and fonts count anywhere: a missing one may have arrived.
_TEXT = {".css", ".html", ".json", ".toml", ".yaml", ".yml"}
MEDIA = (".gif", ".jpeg", ".jpg", ".otf", ".png", ".svg", ".ttf", ".webp")
_CHANGES = ("created", "deleted", "modified", "moved")


class Watcher(events.FileSystemEventHandler):
    """Calls `changed`, from another thread, when a file that the documents may use changes."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._inputs: frozenset[Path] = frozenset()
        self._observer = Observer()
        self._observer.start()

    def follow(self, paths: Iterable[Path]) -> None:
        """Watch these files and folders too. Call it again after a change, since a folder may have been replaced."""
        # An editor may replace a link itself, or write to what it leads to.
        self._inputs |= {form for path in paths for form in (path.resolve(), path.parent.resolve() / path.name)}
        for emitter in [emitter for emitter in self._observer.emitters if not emitter.is_alive()]:
            self._observer.unschedule(emitter.watch)
        for path in self._inputs:
            for folder, recursive in ((path.parent, False), (path, True)):
                try:
                    if folder.is_dir():
                        self._observer.schedule(self, str(folder), recursive=recursive)
                except OSError as error:
                    raise fault("unwatchable", f"cannot watch it: {error.strerror}", Place(str(folder))) from error

    def close(self) -> None:
        self._observer.stop()
        self._observer.join()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = [Path(fsdecode(path)) for path in (event.src_path, event.dest_path) if path]
        changed = event.event_type in _CHANGES and not isinstance(event, events.DirModifiedEvent)
        if changed and any(map(self._affects_documents, paths)):
            self._changed()

    def _affects_documents(self, path: Path) -> bool:
        suffix = "" if path.name.startswith(".") else path.suffix.lower()
        return (
            path in self._inputs or suffix in MEDIA or (suffix in _TEXT and not self._inputs.isdisjoint(path.parents))
        )
