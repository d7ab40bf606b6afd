"""Times presses inside the Mission Pinball Framework, which loads it as custom code."""

import asyncio
import time
from typing import Any

from mpf.core.custom_code import CustomCode
from mpf.platforms.virtual import VirtualLight

from .orders import GAP, HOLD, PRESSES, hand_in, say_ready


class Probe(CustomCode):  # type: ignore[misc]
    def on_load(self) -> None:
        self.machine.events.add_handler("reset_complete", self._begin)

    def _begin(self, **kwargs: Any) -> None:  # MPF insists on this name
        say_ready()
        if PRESSES:
            self._pressing = asyncio.ensure_future(self._press())

    async def _press(self) -> None:
        lit_at: list[float] = []
        VirtualLight.set_fade = lambda *_: lit_at.append(time.perf_counter())
        move, switches = self.machine.switch_controller.process_switch, len(self.machine.switches)
        delays = []
        for count in range(PRESSES):
            switch, pressed_at = f"s{count % switches}", time.perf_counter()
            move(switch, 1, logical=True)
            await asyncio.sleep(HOLD)
            delays.append(lit_at[-1] - pressed_at)
            move(switch, 0, logical=True)
            await asyncio.sleep(GAP)
        hand_in({"light": delays})
