"""How much input is accepted. Each limit stands well above what people bring."""

from dataclasses import dataclass

from printgen.diagnostics import Place, fault


@dataclass(frozen=True)
class Limit:
    most: int
    what: str

    def hold(self, amount: int, place: Place | None) -> None:
        if amount > self.most:
            raise fault("limit", f"over the limit of {self.most:,} {self.what}", place)


FILE_BYTES = Limit(16_000_000, "bytes in a file")
UNPACKED_BYTES = Limit(64_000_000, "bytes in an unpacked spreadsheet")
VALUES = Limit(400_000, "values in a file")
CHARACTERS = Limit(16_000_000, "characters of text in a rule set")
ROWS = Limit(25_000, "rows in a rule set")
CELL = Limit(10_000, "characters in one value")
NESTING = Limit(40, "levels of nesting")
DICE = Limit(100, "dice in a roll")
FACES = Limit(100_000, "faces on the dice of a roll")
KEPT_FACES = Limit(500, "faces on the dice kept from pools")
CHAIN = Limit(200, "different rolls that one table leads to")
STEPS = Limit(10_000, "rolls in one result")
CARDS = Limit(25_000, "cards in a deck")
