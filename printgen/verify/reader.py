"""Reads each distinct page of a deck once."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path

import pypdfium2

from printgen.base import workers
from printgen.verify.claim import Claim, PageClaim, Spot, damaged_pdf
from printgen.verify.sheet import SeenPage, read_page

_WORTH_A_PROCESS = 40  # pages


def read_pages(path: Path, claim: Claim, pages: Sequence[PageClaim]) -> list[SeenPage | None]:
    distinct = {page.fingerprint: (index, page.spots) for index, page in enumerate(pages) if page.spots is not None}
    prints, count = list(distinct), min(workers.cores(), ceil(len(distinct) / _WORTH_A_PROCESS))
    shares = [prints[first::count] for first in range(count)]
    jobs = [partial(_read, path, claim, [distinct[each] for each in share]) for share in shares]
    seen: dict[bytes, SeenPage] = {}
    for number, read in workers.run_all(jobs, count, first_here=True):
        seen |= zip(shares[number], read, strict=True)
    return [seen.get(page.fingerprint) for page in pages]


def _read(path: Path, claim: Claim, pages: Sequence[tuple[int, list[Spot]]]) -> list[SeenPage]:
    seen = []
    try:
        with pypdfium2.PdfDocument(path) as pdf:
            for index, spots in pages:
                page = pdf[index]
                seen.append(read_page(page, claim, spots))
                page.close()
    except (pypdfium2.PdfiumError, ValueError, ZeroDivisionError) as error:
        raise damaged_pdf(path) from error
    return seen
