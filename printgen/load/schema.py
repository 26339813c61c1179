"""The keys of format 1. The JSON Schema is generated from these classes."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator
from pydantic.json_schema import SkipJsonSchema

from printgen.diagnostics import Place
from printgen.document import Entry

_T = TypeVar("_T")


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _lowered(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


# An editor reads `roll: 7` as a number and `fatal: yes` as a boolean, where the loader sees text.
Text = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
Flag = Annotated[bool, WithJsonSchema({"enum": [True, False, "yes", "no"]})]
Whole = Annotated[int, Field(ge=-(10**9), le=10**9)]
Many = Annotated[list[_T], BeforeValidator(_listed), Field(json_schema_extra={"many": True})]
Word = Annotated[_T, BeforeValidator(_lowered)]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    source: SkipJsonSchema[Any] = Field(None, alias="\0")  # a key that nobody types

    @classmethod
    def shorthand(cls) -> str | None:
        """The key that plain text stands for."""
        return None

    @model_validator(mode="before")
    @classmethod
    def _keep_places(cls, value: Any) -> Any:
        if isinstance(value, Entry):
            empty = {key for key, item in value.items() if item == "" and key in cls.model_fields and key not in TEXTS}
            return {key: item for key, item in value.items() if key not in empty} | {"\0": value}
        return {key: value} if isinstance(value, str) and (key := cls.shorthand()) else value

    def at(self, key: str = "") -> Place | None:
        return self.source.at(key) if isinstance(self.source, Entry) else None


TEXTS = ("title", "text")  # left empty, any other key counts as absent


class Erratum(Keys):
    text: Text = Field(description="What was repaired or guessed, and why.")
    status: Word[Literal["certain", "likely", "guess"]] = "likely"
    title: Text = ""

    @classmethod
    def shorthand(cls) -> str:
        return "text"


class Then(Keys):
    table: Text = Field("", description="Where to roll. Default: this table.")
    times: int = Field(1, ge=1, le=100)
    set: dict[str, Whole] = Field({}, description="Parameters to replace.")
    add: dict[str, Whole] = Field({}, description="Parameters to add to.")
    ignore: Many[Whole] = Field([], description="Rolls whose rows count as nothing here.")
    reroll: Many[Whole] = Field([], description="Rolls whose rows are rolled again here.")
    optional: Flag = Field(False, description="Whether a player may decline.")
    text: Text = Field("", description="Your wording for it.")

    @classmethod
    def shorthand(cls) -> str:
        return "table"


class SubRow(Keys):
    roll: Text = Field("", description="Such as 7, 01-05, 96-00, 40+ or 2 or less.")
    weight: int | None = Field(None, ge=1, le=10**9, description="Instead of roll: the row's share.")
    title: Text = ""
    text: Text = ""
    fatal: Word[Text] = Field("no", description="yes, no, maybe, or a share such as 20%.")


class SubRoll(Keys):
    dice: Text = ""
    rows: list[SubRow]


class Row(SubRow):
    id: Text = Field("", description="A name for use and see.")
    use: Text = Field("", description="The id of a row to repeat.")
    effects: dict[str, Text] = Field({}, description="Values of declared effects.")
    choose: Many[Text] = Field([], description="Options, printed as a choice.")
    subroll: SubRoll | None = None
    then: Then | None = Field(None, description="Further rolls.")
    heals: Many[Text] = Field([], description="An injury type, or several at even odds.")
    see: Many[Text] = Field([], description="Rows that this one relies on, or healing entries.")
    erratum: Erratum | None = None


class Table(Keys):
    id: Text
    title: Text = ""
    dice: Text = Field("", description="Such as d100, 2d6 + 1, 4d6kh3, d66 or d100 + modifier.")
    rows: list[Row]
    text: Text = ""
    clamp: Text = Field("", description="A total outside this range counts as its nearest end.")
    gaps: Word[Literal["error", "reroll"]] = "error"
    assumed: Flag = Field(False, description="Whether the odds are a guess.")
    group: Text = ""
    location: Many[Text] = []
    columns: Many[Text] = Field([], description="Effects to print as columns.")
    colour: Text = ""
    icon: Text = ""
    erratum: Erratum | None = None


class Parameter(Keys):
    id: Text
    title: Text = ""
    default: Whole = 0
    min: Whole | None = None
    max: Whole | None = None
    limit: Whole | None = Field(None, description="How far further rolls may raise it.")


class Effect(Keys):
    id: Text
    label: Text = Field(description="What prints, with {} for the value.")
    one: Text = Field("", description="The label when the value is 1.")
    title: Text = ""
    text: Text = ""


class Healing(Keys):
    id: Text
    title: Text = ""
    time: Text = Field("", description="Such as 1d3+3 weeks.")
    text: Text = ""
    mark: Text = Field("", description="A footnote sign.")


class Statistics(Keys):
    table: Text
    over: Text = Field(description="The parameter that varies.")
    ranges: Many[Text] = []


class Note(Keys):
    title: Text = ""
    text: Text = ""
    columns: list[Text] = []
    rows: list[list[Text]] = []
    statistics: Statistics | None = None
    tables: Many[Text] = Field([], description="Print it only with one of these tables.")
    print: Many[Word[Literal["screen", "booklet", "cards"]]] = ["screen", "booklet", "cards"]

    @classmethod
    def shorthand(cls) -> str:
        return "text"


class Band(Keys):
    table: Text
    set: dict[str, Whole] = {}

    @classmethod
    def shorthand(cls) -> str:
        return "table"


class Deck(Keys):
    id: Text
    title: Text = ""
    bands: Many[Band]
    set: dict[str, Whole] = {}
    size: int | None = Field(None, ge=1)
    colour: Text = ""
    icon: Text = ""
    back: Text = Field("", description="A picture for the back.")


class Look(Keys):
    colour: Text = ""
    icon: Text = ""
    back: Text = Field("", description="A picture for the card backs.")
    cover: Text = Field("", description="A picture for the booklet's cover.")
    font: Many[Text] = Field([], description="Font files for the text.")
    title_font: Many[Text] = Field([], description="Font files for the titles.")
    extra_fonts: Many[Text] = Field([], description="Font files for characters that the others lack.")


class RuleSet(Keys):
    format: Annotated[Literal["1"], WithJsonSchema({"const": 1})]
    title: Text
    subtitle: Text = ""
    credit: Text = ""
    language: Text = "en"
    tables: list[Table]
    procedure: Many[Note] = []
    notes: Many[Note] = []
    lookups: Many[Note] = []
    parameters: list[Parameter] = []
    effects: list[Effect] = []
    healing: list[Healing] = []
    errata: Many[Erratum] = []
    decks: list[Deck] = []
    panels: int | None = Field(None, ge=1)
    look: Look | None = None
    labels: dict[str, Text] = {}
