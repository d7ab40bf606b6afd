"""Doubles: roll a die, and press twice its number."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from beanboard import api
from beanboard.api import Line, Status, Tell, Wait

GOAL = 5
LINE = {f"a{number}": number for number in range(1, 13)}
CHIPS = [f"green{chip}" for chip in range(1, GOAL + 1)]
GREEN, GLOW = api.COLOURS["green"], (0, 70, 12)


class Doubles(api.Game[api.Options]):
    face = 0  # until the die is rolled
    chips = 0

    def play(self) -> api.Script[None]:
        while self.chips < GOAL:
            if not self.face:
                yield Wait(Line("roll"), keys=["dice"], reminder=[Line("roll")])
                (self.face,) = self.table.roll()
                yield Tell(*api.tumble([0]))
            face, skill = self.face, "add-6" if self.face <= 3 else "add-12"
            question = api.Question(0, skill, LINE, [2 * face], [Line("double-it", face)])
            yield from self.table.ask(question)
            self.face, self.chips = 0, self.chips + 1
            yield Tell(Line("plus", face, face, 2 * face))
        yield api.Announce(api.celebration(Line("doubled-five")))

    def scene(self) -> dict[str, Any]:
        chips = dict.fromkeys(CHIPS[: self.chips], GREEN)
        if not self.face:
            return chips | {"dice": api.Breathe(GREEN)}
        return chips | api.die_face(0, self.face) | dict.fromkeys(LINE, api.Breathe(GLOW))

    def status(self) -> Status:
        if self.chips == GOAL:
            return Status("won", chips=[GOAL], winner=0)
        dice = [self.face] if self.face else []
        return Status("move" if dice else "roll", dice=dice, chips=[self.chips])

    def progress(self) -> Mapping[str, int]:
        return {"face": self.face, "chips": self.chips}

    def restore(self, progress: Mapping[str, int]) -> None:
        if progress["face"] not in range(7) or progress["chips"] not in range(GOAL + 1):
            raise ValueError("this is no game of Doubles")
        self.face, self.chips = progress["face"], progress["chips"]


SPEC = api.GameSpec(
    name="doubles",
    picture=api.Picture("M 3 9 L 21 9 M 3 15 L 21 15 M 8 4 L 8 20 M 16 4 L 16 20", "Doubles"),
    game=Doubles,
    needs=lambda _: ["dice", *LINE, *CHIPS, *api.die_face(0, 6)],
    fit=lambda options: replace(options, players=1, computers=0),
    words=Path(__file__).parent,
    blanks=lambda: {"double-it": [(face,) for face in range(1, 7)]},
)
