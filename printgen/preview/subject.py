"""What is previewed."""

from dataclasses import dataclass
from pathlib import Path

from printgen.base import bundled
from printgen.base.print_options import Style
from printgen.documents.labels import in_language
from printgen.formats import source
from printgen.formats.reading_options import ReadingOptions
from printgen.model.named import named_files
from printgen.model.ruleset import RuleSet


@dataclass(frozen=True)
class Subject:
    """The name of the rule set to preview, and the options to read and print it with."""

    name: str
    choices: ReadingOptions
    style: Style
    paper: str
    card: str

    def load(self) -> RuleSet:
        """Load the rule set. Its errors are left among its diagnostics."""
        return in_language(source.open_document(self.name, self.choices)[1], self.style.language)

    def inputs(self, ruleset: RuleSet | None = None) -> list[Path]:
        """Return the files and folders that the documents are made from."""
        themes = bundled.themes()
        named: list[str | Path | None] = [source.locate(self.name), *map(Path, self.style.fonts), *themes.values()]
        named.append(themes.get(str(self.style.theme), Path(self.style.theme)))
        if ruleset:
            named += [*named_files(ruleset), ruleset.look.theme]
        return [path for path in named if isinstance(path, Path)]
