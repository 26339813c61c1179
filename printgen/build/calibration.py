"""The sheet that measures a printer."""

from pathlib import Path

from printgen.base.print_options import Sheets
from printgen.build.writing import replacing_pdf
from printgen.pdf.geometry import size_of
from printgen.pdf.impose.calibration import calibration_sheet


def write_calibration(path: Path, sheets: Sheets) -> None:
    with replacing_pdf(path) as temporary:
        sheet = calibration_sheet(size_of("paper", sheets.paper), sheets.flip, sheets.offset)
        sheet.save(temporary, "Printer calibration", "en", sheets.flip)
