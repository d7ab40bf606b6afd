"""A board as a maker would build it, from the published lists and what is inside each part.

Nothing here comes from the code that wrote those lists.
"""

import csv
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

from gpiozero.pins.mock import MockFactory

from beanboard.board import load_board
from beanboard.platforms.mock.wiring import GROUND, Diode, Switch

HARDWARE = Path(__file__).parents[2] / "hardware"
HEADER = {pin: it.name for pin, it in MockFactory("a02082").board_info.headers["J8"].pins.items()}
NEOKEY_DIODE = Diode.ROW_TO_COLUMN


def published(kit, name):
    with (HARDWARE / kit / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Netlist:
    """`moved` plants mistakes: it maps a wire's end, as printed, to where it went instead."""

    def __init__(self, kit, moved=None, diode=NEOKEY_DIODE):
        self.board, self._diode, self._parent = load_board(kit), diode, {}
        self.wires, self.placed = (
            [{k: (moved or {}).get(v, v) for k, v in row.items()} for row in published(kit, name)]
            for name in ("wires", "placements")
        )
        self.pieces = {
            tuple(row["lights, from the data's way in"].split()): row["kind"]
            for row in published(kit, "pieces")
        }
        for wire in self.wires:
            self._join(wire["from"], wire["to"])
        for lights, kind in self.pieces.items():
            self._join_inside(lights, kind)
        for pin, name in HEADER.items():
            self._join(f"Pi: pin {pin}", name)
        self._join("fuse holder: lead 1", "fuse holder: lead 2")
        self.pixel_supply = self.net("jack: centre" if kit == "full" else "5V")

    def net(self, end):
        end = re.sub(r": way \d+$|(?<=[+-]) \d+$", "", end)
        end = re.sub(r": [F-J](\d+)$", r": F\1", re.sub(r": [A-E](\d+)$", r": E\1", end))
        while end in self._parent:
            end = self._parent[end]
        return end

    def gpios(self, end):
        """Those that reach this end, directly or through a resistor of 470 Ω at most."""
        nets = self._through_resistors(self.net(end))
        return [gpio for gpio in range(28) if self.net(f"GPIO{gpio}") in nets]

    def switches(self):
        found = []
        for key in (key for keys, kind in self.pieces.items() if kind == "NeoKey" for key in keys):
            rows, columns = self.gpios(f"{key}: Row left"), self.gpios(f"{key}: Col top")
            found += [Switch(key, row, column, self._diode) for row in rows for column in columns]
        buttons = [(it["note"], it["from"], it["to"]) for it in self._parts("button")]
        for key, one, other in buttons or [("dice", "dice: NO", "dice: COM")]:
            if self.net(other) == self.net("GND"):
                found += [Switch(key, gpio, GROUND, Diode.NONE) for gpio in self.gpios(one)]
        return found

    def chain(self):
        """The lights that data reaches, in turn, for as long as they have power."""
        chip, ground = self._shifter_pins(), self.net("GND")
        needs = {1: ground, 2: self.net("GPIO10"), 7: ground, 14: self.pixel_supply}
        if any(chip[pin] != net for pin, net in needs.items()):
            return []
        lit, signal, left = [], self._through_resistors(chip[3]), dict(self.pieces)
        while found := [it for it in left if self.net(_pads(it, left[it])["in"]) in signal]:
            pads = _pads(found[0], left.pop(found[0]))
            if (self.net(pads["5V"]), self.net(pads["GND"])) != (self.pixel_supply, ground):
                break
            lit, signal = [*lit, *found[0]], {self.net(pads["out"])}
        return lit

    def used_twice(self):
        ends = Counter(row[end] for row in self.wires + self.placed for end in ("from", "to"))
        return sorted(end for end, count in ends.items() if count > 1)

    def gpios_at_five_volts(self):
        live = {self.pixel_supply, self.net("5V"), self._shifter_pins()[3]}
        return sorted({gpio for net in live for gpio in self.gpios(net)})

    def _shifter_pins(self):
        (chip,) = self._parts("level shifter")
        board, first = chip["from"].split(": E")
        pins = {1 + at: f"E{int(first) + at}" for at in range(7)}
        pins |= {14 - at: f"F{int(first) + at}" for at in range(7)}
        return {pin: self.net(f"{board}: {hole}") for pin, hole in pins.items()}

    def _through_resistors(self, net):
        resistors = self._parts("220 Ω resistor") + self._parts("470 Ω resistor")
        legs = [{self.net(it["from"]), self.net(it["to"])} for it in resistors]
        return {net}.union(*(pair for pair in legs if net in pair))

    def _parts(self, name):
        return [row for row in self.placed if row["part"] == name]

    def _join(self, *ends):
        for one, other in pairwise(ends):
            if self.net(one) != self.net(other):
                self._parent[self.net(one)] = self.net(other)

    def _join_inside(self, lights, kind):
        if kind == "strip":
            for pad in ("5V", "GND"):
                self._join(f"{lights[0]}: {pad} in", f"{lights[-1]}: {pad} out")
        elif kind == "NeoKey":
            places = [self.board.keys[name] for name in lights]
            upright, level = ("top", "bottom"), ("left", "right")
            joined = [("VIN", upright, places), ("GND", level, places)]
            joined += [("Row", level, [it for it in places if it.y == key.y]) for key in places]
            joined += [("Col", upright, [it for it in places if it.x == key.x]) for key in places]
            for pad, sides, keys in joined:
                self._join(*(f"{key.name}: {pad} {side}" for key in keys for side in sides))


def _pads(lights, kind):
    first, last = ("dice pixel",) * 2 if kind == "round pixel" else (lights[0], lights[-1])
    five, ground, data_in, data_out = {
        "strip": ("5V in", "GND in", "DIN", "DOUT"),
        "NeoKey": ("VIN top", "GND left", "IN", "OUT"),
        "round pixel": ("5V", "GND", "DIN", "DOUT"),
    }[kind]
    pads = {"5V": five, "GND": ground, "in": data_in}
    return {name: f"{first}: {pad}" for name, pad in pads.items()} | {"out": f"{last}: {data_out}"}
