"""The `import` and `export` commands."""

from collections.abc import Callable
from pathlib import Path

import click

from printgen.base import files
from printgen.base.diagnostics import Place, fault
from printgen.cli import console, options
from printgen.formats import saving, source
from printgen.formats.reading_options import ReadingOptions
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet


@click.command("import")
@click.argument("name", metavar="FILE")
@click.option("-o", "--output", type=options.FILE, required=True, metavar="RULESET.yaml", help="The file to write.")
@click.option("--force", is_flag=True, help="Replace that file if it exists.")
@options.reading
def import_(name: str, output: Path, force: bool, choices: ReadingOptions) -> None:
    """Turn a spreadsheet, note, page or virtual tabletop's table into a rule set that you can edit."""
    from printgen.formats.exporters.yaml_export import export_yaml

    document, opened = source.open_document(name, choices)
    ruleset = options.report_and_check(source.as_written(opened))
    _check_not_input(name, output)
    saving.check_free(output, force)
    for copy in saving.copy_files(ruleset, output.parent, force):
        console.say(f"copied {copy}")
    saving.save_ruleset(output, export_yaml(document), force)
    lines = [
        (table.id, table.dice.text, console.count(len(table.rows), "row"), plain(table.title))
        for table in ruleset.tables
    ]
    console.say(f"{output}: {console.count(len(lines), 'table')}")
    if lines:
        console.say(console.columns(lines, "<<><"))


@click.command()
@click.argument("name", metavar="RULESET")
@click.option("--to", "kind", type=click.Choice(["json", "csv", "markdown", "foundry"]), required=True)
@click.option(
    "-o",
    "--output",
    metavar="PATH",
    help="A file, or for foundry a folder with a file for each table. Default: stdout.",
)
@click.option("--foundry-version", type=click.IntRange(12, 14), default=12, help="Default: 12, which later ones load.")
@options.opener
def export(
    name: str, kind: str, output: str | None, foundry_version: int, open_ruleset: Callable[[str], RuleSet]
) -> None:
    """Write the tables for another program."""
    from printgen.formats.exporters.csv_export import export_csv
    from printgen.formats.exporters.foundry_export import export_foundry, foundry_files
    from printgen.formats.exporters.json_export import export_json
    from printgen.formats.exporters.markdown_export import export_markdown
    from printgen.formats.exporters.portable import losses

    ruleset = options.report_and_check(source.as_written(open_ruleset(name)))
    if kind != "json":
        ruleset.require_tables(f"there is nothing to write as {kind}; --to json holds the rest")
    console.report(losses(ruleset, kind))
    if output and kind == "foundry" and (Path(output).is_dir() or not Path(output).suffix):
        for file, text in foundry_files(ruleset, foundry_version).items():
            _write_export(name, Path(output, file), text)
        return
    writers = {"json": export_json, "csv": export_csv, "markdown": export_markdown}
    text = writers[kind](ruleset) if kind in writers else export_foundry(ruleset, foundry_version)
    if kind == "foundry" and len(ruleset.tables) > 1:
        console.say(
            "note: this is a list of tables. Foundry's Import Data takes one at a time: give -o FOLDER for that"
        )
    if not output:
        console.write(text)
    elif kind == "csv":
        _write_export(name, Path(output), "\ufeff" + text)  # without the byte order mark, Excel misreads UTF-8
    else:
        _write_export(name, Path(output), text)


def _write_export(name: str, path: Path, text: str) -> None:
    _check_not_input(name, path)
    files.write_bytes(path, text.encode())
    console.say(f"wrote {path}")


def _check_not_input(name: str, output: Path) -> None:
    """Raise a fault if writing `output` would replace the rule set that is being read."""
    if output.resolve() == source.locate(name).resolve():
        raise fault("exists", "this is the file that is being read", Place(str(output)), "give -o another name")


COMMANDS = (import_, export)
