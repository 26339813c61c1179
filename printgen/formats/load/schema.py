"""The keys of format 1. The JSON Schema is generated from these classes."""

from printgen.formats.load.kinds import UNKNOWN, Keys, ListOf, MapOf, OneOf, Text, Whole, key

TEXT, WHOLE, FLAG = Text(), Whole(), OneOf(yes=True, no=False, true=True, false=False)
TEXTS, SETTINGS = ListOf(TEXT, or_one=True), MapOf(WHOLE)


class Erratum(Keys):
    shorthand = "text"

    text: str = key(TEXT, UNKNOWN, "What was repaired or guessed, and why.", required=True)
    status: str = key(OneOf("certain", "likely", "guess"), "likely")
    title: str = key(TEXT, "")


class Then(Keys):
    shorthand = "table"

    table: str = key(TEXT, "", "Where to roll. Default: this table.")
    times: int = key(Whole(1, 100), 1)
    set: dict[str, int] = key(SETTINGS, {}, "Parameters to replace.")
    add: dict[str, int] = key(SETTINGS, {}, "Parameters to add to.")
    ignore: list[str] = key(TEXTS, [], "Rolls or ranges whose rows count as nothing here.")
    reroll: list[str] = key(TEXTS, [], "Rolls or ranges whose rows are rolled again here.")
    optional: bool = key(FLAG, False, "Whether a player may decline.")
    text: str = key(TEXT, "", "Your wording for it.")


class SubRow(Keys):
    roll: str = key(TEXT, "", "Such as 7, 01-05, 96-00, 40+ or 2 or less.")
    weight: int | None = key(Whole(1), None, "Instead of roll: the row's share.")
    title: str = key(TEXT, "")
    text: str = key(TEXT, "")
    fatal: str = key(TEXT, "no", "yes, no, maybe, or a share such as 20%.")


class SubRoll(Keys):
    dice: str = key(TEXT, "")
    rows: list[SubRow] = key(ListOf(SubRow), [], required=True)


class Row(SubRow):
    id: str = key(TEXT, "", "A name for use and see.")
    use: str = key(TEXT, "", "The id of a row to repeat.")
    effects: dict[str, str] = key(MapOf(TEXT), {}, "Values of declared effects.")
    choose: list[str] = key(TEXTS, [], "Options, printed as a choice.")
    subroll: SubRoll | None = key(SubRoll)
    then: Then | None = key(Then, None, "Further rolls.")
    heals: list[str] = key(TEXTS, [], "An injury type, or several at even odds.")
    see: list[str] = key(TEXTS, [], "Rows that this one relies on, or healing entries.")
    erratum: Erratum | None = key(Erratum)


class Named(Keys):
    id: str = key(TEXT, UNKNOWN, required=True)
    title: str = key(TEXT, "")


class Table(Named):
    dice: str = key(TEXT, "", "Such as d100, 2d6 + 1, 4d6kh3, d66 or d100 + modifier.")
    rows: list[Row] = key(ListOf(Row), [], required=True)
    text: str = key(TEXT, "")
    clamp: str = key(TEXT, "", "A total outside this range counts as its nearest end.")
    gaps: str = key(OneOf("error", "reroll"), "error")
    assumed: bool = key(FLAG, False, "Whether the odds are a guess.")
    group: str = key(TEXT, "")
    location: list[str] = key(TEXTS, [])
    columns: list[str] = key(TEXTS, [], "Effects to print as columns.")
    colour: str = key(TEXT, "")
    icon: str = key(TEXT, "")
    erratum: Erratum | None = key(Erratum)


class Parameter(Named):
    default: int = key(WHOLE, 0)
    min: int | None = key(WHOLE)
    max: int | None = key(WHOLE)
    limit: int | None = key(WHOLE, None, "How far further rolls may raise it.")


class Effect(Named):
    label: str = key(TEXT, UNKNOWN, "What prints, with {} for the value.", required=True)
    one: str = key(TEXT, "", "The label when the value is 1.")
    text: str = key(TEXT, "")


class Healing(Named):
    time: str = key(TEXT, "", "Such as 1d3+3 weeks.")
    text: str = key(TEXT, "")
    mark: str = key(TEXT, "", "A footnote sign.")


class Statistics(Keys):
    table: str = key(TEXT, UNKNOWN, required=True)
    over: str = key(TEXT, UNKNOWN, "The parameter that varies.", required=True)
    ranges: list[str] = key(TEXTS, [])


class Note(Keys):
    shorthand = "text"

    title: str = key(TEXT, "")
    text: str = key(TEXT, "")
    columns: list[str] = key(ListOf(TEXT), [])
    rows: list[list[str]] = key(ListOf(ListOf(TEXT)), [])
    statistics: Statistics | None = key(Statistics)
    tables: list[str] = key(TEXTS, [], "Print it only with one of these tables.")
    print: list[str] = key(ListOf(OneOf("screen", "booklet", "cards"), or_one=True), ["screen", "booklet", "cards"])


class Band(Keys):
    shorthand = "table"

    table: str = key(TEXT, UNKNOWN, required=True)
    set: dict[str, int] = key(SETTINGS, {})


class Deck(Named):
    bands: list[Band] = key(ListOf(Band, or_one=True), [], required=True)
    set: dict[str, int] = key(SETTINGS, {})
    size: int | None = key(Whole(1))
    colour: str = key(TEXT, "")
    icon: str = key(TEXT, "")
    back: str = key(TEXT, "", "A picture for the back.")


class Look(Keys):
    colour: str = key(TEXT, "")
    icon: str = key(TEXT, "")
    back: str = key(TEXT, "", "A picture for the card backs.")
    cover: str = key(TEXT, "", "A picture for the booklet's cover.")
    font: list[str] = key(TEXTS, [], "Font files for the text.")
    title_font: list[str] = key(TEXTS, [], "Font files for the titles.")
    extra_fonts: list[str] = key(TEXTS, [], "Font files for characters that the others lack.")


class RuleSet(Keys):
    format: int = key(Whole(1, 1), 1, required=True)
    title: str = key(TEXT, UNKNOWN, required=True)
    subtitle: str = key(TEXT, "")
    credit: str = key(TEXT, "")
    language: str = key(TEXT, "en")
    tables: list[Table] = key(ListOf(Table), [], required=True)
    procedure: list[Note] = key(ListOf(Note, or_one=True), [])
    notes: list[Note] = key(ListOf(Note, or_one=True), [])
    lookups: list[Note] = key(ListOf(Note, or_one=True), [])
    parameters: list[Parameter] = key(ListOf(Parameter), [])
    effects: list[Effect] = key(ListOf(Effect), [])
    healing: list[Healing] = key(ListOf(Healing), [])
    errata: list[Erratum] = key(ListOf(Erratum, or_one=True), [])
    decks: list[Deck] = key(ListOf(Deck), [])
    panels: int | None = key(Whole(1, 10_000))
    look: Look | None = key(Look)
    labels: dict[str, str] = key(MapOf(TEXT), {})
