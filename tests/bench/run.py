"""`make bench`: each job as a fresh process, in turn, with its median time and its peak memory."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import jobs
import psutil
from preview import edit_to_picture

from printgen.formats.source import bundled

HERE = Path(__file__).resolve().parent
PRINTGEN = str(Path(sys.executable).with_name("printgen"))


def memory(process):
    """Of a process and its workers, counting what they share once (where the system can tell)."""
    total = 0
    try:
        for each in [process, *process.children(recursive=True)]:
            info = each.memory_full_info()
            total += getattr(info, "pss", info.rss)
    except psutil.Error:
        pass  # it has just ended
    return total


def run(command, folder, watch):
    """Seconds, or with `watch` the peak in bytes. Watching takes time, so it has a run of its own."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while watch and process.poll() is None:
        peak = max(peak, memory(process))
        time.sleep(0.02)
    if process.wait():
        raise SystemExit(f"failed: {' '.join(command)}")
    return peak if watch else time.perf_counter() - start


def compare(folder, rounds, commands):
    """The jobs take turns, so that a busy moment does not fall on one alone."""
    times = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            times[name].append(run(command, folder, watch=False))
    for name, command in commands.items():
        peak, output = run(command, folder, watch=True), Path(folder, command[-1])
        size = f"{output.stat().st_size / 1e3:,.0f} KB" if output.is_file() else ""
        say(f"| {name} | {statistics.median(times[name]):.2f} s | {peak / 1e6:.0f} MB | {size} |")
    return [statistics.median(each) for each in times.values()]


def say(line):
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


def cards(folder):
    jobs.write_deck(Path(folder, "cards.yaml"))
    ours, plain, typst = compare(
        folder,
        5,
        {
            "1,000 cards: printgen": [PRINTGEN, "deck", "cards.yaml", "--size", str(jobs.CARDS), "-o", "ours.pdf"],
            "1,000 cards: plain Jinja and WeasyPrint": [sys.executable, str(HERE / "peer_plain.py"), "plain.pdf"],
            "1,000 cards: Typst": [sys.executable, str(HERE / "peer_typst.py"), "typst.pdf"],
        },
    )
    say(f"| printgen's time | {ours / plain:.2f} of the plain script's, {ours / typst:.1f} times Typst's | | |")


def resolver(folder):
    commands = {"check": [], "odds": [], "roll": ["--table", "crushing"]}
    compare(
        folder,
        15,
        {f"`{name} dragon-warriors`": [PRINTGEN, name, "dragon-warriors", *rest] for name, rest in commands.items()},
    )


def build(folder):
    compare(
        folder,
        3,
        {"`build dragon-warriors`": [PRINTGEN, "build", "dragon-warriors"], "`build` of all five": [PRINTGEN, "build"]},
    )


def booklet(folder):
    jobs.write_repeated(bundled()["percentile-plus"], 10, Path(folder, "ten.yaml"))
    once, tenfold = compare(
        folder,
        1,
        {
            "`booklet percentile-plus`": [PRINTGEN, "booklet", "percentile-plus", "-o", "one.pdf"],
            "The same with ten times the rows": [PRINTGEN, "booklet", "ten.yaml", "-o", "ten.pdf"],
        },
    )
    say(f"| Ten times the rows | {tenfold / once:.1f} times the time | | |")


def notes(folder):
    jobs.write_notes(10, Path(folder, "notes.md"))
    jobs.write_notes(100, Path(folder, "tenfold.md"))
    for document in ("booklet", "screen"):
        once, tenfold = compare(
            folder,
            1,
            {
                f"`{document}` of 20 pages of Markdown": [PRINTGEN, document, "notes.md", "-o", "one.pdf"],
                "The same with ten times as much": [PRINTGEN, document, "tenfold.md", "-o", "ten.pdf"],
            },
        )
        say(f"| Ten times as much | {tenfold / once:.1f} times the time | | |")


def preview(folder):
    say(f"| `preview`: from saving a row to its card | {edit_to_picture():.2f} s | | |")


if __name__ == "__main__":
    say(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}\n")
    say("| Job | Time | Peak memory | File |\n|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        for part in (cards, resolver, build, booklet, notes, preview):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(scratch)
