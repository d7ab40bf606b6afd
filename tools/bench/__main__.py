"""`make bench`: measures Beanboard beside its peers, and beside an earlier commit of its own."""

import argparse
import platform
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from . import measuring, preparing
from .frames import seconds_a_frame
from .process import Subject
from .targets import ANY_PRESS, ON_A_FREE_BUS, SHARE_OF_MPF, Table, no_more_than, p99
from .trees import install_commit

OURS = "Beanboard"
_ASLEEP = "sleep_minutes = 0.01"


def main() -> None:
    parser = argparse.ArgumentParser("make bench")
    parser.add_argument("mpf", type=Path, help="the `mpf` command")
    parser.add_argument("--earlier", default="57c77a8", help="the commit to compare with")
    parser.add_argument("--starts", type=int, default=41)
    parser.add_argument("--seconds", type=float, default=20, help="how long waiting is watched")
    parser.add_argument("--presses", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=5, help="repeats, which show the noise")
    parser.add_argument("--no-record", action="store_true", help="leave out the long record")
    given = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}. Leave the machine idle.\n")
    with TemporaryDirectory() as folder:
        run = Comparison(Path(folder), given.mpf.absolute(), given.earlier, given.rounds)
        run.start(given.starts)
        run.waiting(given.seconds)
        run.frames()
        run.presses(given.presses)
        print("", *run.notes, sep="\n")
        if not given.no_record:
            from . import record

            record.measure(Path(folder))


class Comparison:
    """One run of the benchmark. Each public method measures one thing, and prints its rows."""

    def __init__(self, folder: Path, mpf: Path, earlier: str, rounds: int) -> None:
        self.notes: list[str] = []
        self._folder, self._earlier, self._rounds = folder, earlier, range(rounds)
        self._trees = {
            OURS: install_commit("HEAD", folder / "latest"),
            earlier: install_commit(earlier, folder / "earlier"),
        }
        self._peers = {
            "MPF": preparing.pinball(mpf, folder / "mpf"),
            "Tutorial": preparing.script("tutorial", folder),
        }
        self._table = Table(earlier, *self._peers)

    def start(self, count: int) -> None:
        seconds = measuring.starts(
            {it: self._service(it) for it in self._trees} | self._peers, count
        )
        self._table.row("Start to ready, ms", 1e3, seconds, SHARE_OF_MPF * seconds["MPF"])

    def waiting(self, seconds: float) -> None:
        copies = {f"{it} {n}": self._service(it) for n in self._rounds for it in self._trees}
        sleepers = {f"{it} asleep": self._service(it, _ASLEEP) for it in self._trees}
        rest = measuring.at_rest(copies | sleepers | self._peers, seconds)
        runs = {it: [rest[f"{it} {n}"] for n in self._rounds] for it in self._trees}
        runs |= {it: [rest[it]] for it in self._peers}

        memory = _medians({name: [it.mebibytes for it in each] for name, each in runs.items()})
        self._table.row("Memory, MiB", 1, memory, SHARE_OF_MPF * memory["MPF"])
        cpu = {name: [it.cpu_share for it in each] for name, each in runs.items()}
        self._table.row("CPU awake, % of a core", 100, _medians(cpu), cpu["Tutorial"][0])
        self._beside_the_earlier("The same", 100, cpu)
        asleep = {it: rest[f"{it} asleep"].cpu_share for it in self._trees}
        self._table.row("CPU asleep, % of a core", 100, asleep, 0.0005)
        stops = {name: [it.seconds_to_stop for it in runs[name]] for name in self._trees}
        self._table.row("SIGTERM to exit, ms", 1e3, _medians(stops), 1)

    def frames(self) -> None:
        small, large = seconds_a_frame(self._folder, 120, 1200)
        self._table.row("A frame of 1,200 pixels, in frames of 120", 1, {OURS: large / small}, 11)
        self.notes.append(f"A frame of 120 changing pixels takes {1e3 * small:.2f} ms.")

    def presses(self, count: int) -> None:
        runs: dict[str, list[dict[str, list[float]]]] = {name: [] for name in self._trees}
        for _ in self._rounds:
            for name in self._trees:
                runs[name].append(self._pressed(name, count // len(self._rounds)))
        light, game = (
            {name: [median(it[stage]) for it in each] for name, each in runs.items()}
            for stage in ("light", "game")
        )
        peers = {it: measuring.pressed(self._peers[it], count)["light"] for it in self._peers}
        medians = _medians(light | peers)
        self._table.row("Debounced press to light, median ms", 1e3, medians, 0.6 * medians["MPF"])
        self._beside_the_earlier("The same", 1e3, light)
        self._beside_the_earlier("The game's action to its frame, median ms", 1e3, game)

        self._contacts("Contact to light, p99 ms", {it: _pooled(runs[it]) for it in runs})
        with measuring.no_core_halting():
            for name, seconds in (("The same, with no core halting", 0), ("And with 1 s saves", 1)):
                self._contacts(name, {OURS: self._pressed(OURS, count, seconds)})

    def _contacts(self, name: str, runs: Mapping[str, Mapping[str, list[float]]]) -> None:
        for which, kind, target in (
            ("every press", "contact", ANY_PRESS),
            ("those that found the bus free", "contact, bus free", ON_A_FREE_BUS),
        ):
            figures = {subject: p99(times[kind]) for subject, times in runs.items()}
            self._table.row(f"{name}: {which}", 1e3, figures, target)
        times = runs[OURS]
        met_a_frame = len(times["contact"]) - len(times["contact, bus free"])
        self.notes.append(
            f"{name}: {len(times.get('syncs', ())) // 2} saves, and {met_a_frame} of "
            f"{len(times['contact'])} presses met a frame on the bus. The finger itself woke "
            f"{1e3 * p99(times['finger']):.1f} ms late at p99."
        )

    def _beside_the_earlier(
        self, name: str, scale: float, rounds: Mapping[str, list[float]]
    ) -> None:
        figures = _medians({it: rounds[it] for it in self._trees})
        target = no_more_than(rounds[self._earlier])
        self._table.row(f"{name}, against {self._earlier}", scale, figures, target)

    def _service(self, name: str, settings: str = "") -> Subject:
        return preparing.service(self._new_folder(), settings, self._trees[name])

    def _pressed(self, name: str, count: int, save_seconds: float = 0) -> dict[str, list[float]]:
        subject = preparing.playing(self._new_folder(), save_seconds, self._trees[name])
        return measuring.pressed(subject, count)

    def _new_folder(self) -> Path:
        return self._folder / f"board-{len(list(self._folder.iterdir()))}"


def _medians(values: Mapping[str, Sequence[float]]) -> dict[str, float]:
    return {name: median(each) for name, each in values.items()}


def _pooled(runs: Sequence[Mapping[str, list[float]]]) -> dict[str, list[float]]:
    return {kind: [it for run in runs for it in run.get(kind, ())] for kind in runs[0]}


main()
