"""gpiozero's pins on libgpiod, for which gpiozero has no factory. Plain inputs and outputs only."""

from contextlib import suppress
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero.pins.local import LocalPiFactory, LocalPiPin

from beanboard.drivers.edges import Edges

# Only the edge that leaves the resting level: while a key is down, the keypad polls.
_INPUTS = {
    "down": (Bias.PULL_DOWN, Edge.RISING),
    "up": (Bias.PULL_UP, Edge.FALLING),
    "floating": (Bias.DISABLED, Edge.NONE),
}


class GpiodFactory(LocalPiFactory):  # type: ignore[misc]
    """A gpiozero pin factory on libgpiod. Every input that has a pull wakes `edges`."""

    def __init__(self, chip: str, edges: Edges) -> None:
        super().__init__()
        self.pin_class, self.chip, self.edges = _Line, chip, edges


class _Line(LocalPiPin):  # type: ignore[misc]
    """One GPIO line, which is held from its first use until it is closed."""

    def __init__(self, factory: GpiodFactory, info: Any) -> None:
        super().__init__(factory, info)
        self._request: Any = None
        self._function, self._pull = "input", "floating"

    def close(self) -> None:
        if self._request:
            with suppress(OSError):  # a released row would otherwise stay driven
                self._make_input("floating")
            self.factory.edges.ignore(self._request.fd)
            self._request.release()
            self._request = None

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, function: str) -> None:
        if function == "output":
            self._configure(direction=Direction.OUTPUT)
            self._function = function
        else:
            self._make_input(self._pull)

    def _get_state(self) -> bool:
        return self._request.get_value(self._number) is Value.ACTIVE

    def _set_state(self, is_high: bool) -> None:
        self._request.set_value(self._number, Value.ACTIVE if is_high else Value.INACTIVE)

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, pull: str) -> None:
        self._make_input(pull)

    def _make_input(self, pull: str) -> None:
        bias, edge = _INPUTS[pull]
        self._configure(direction=Direction.INPUT, bias=bias, edge_detection=edge)
        self._function, self._pull = "input", pull
        if edge is not Edge.NONE:
            self.factory.edges.watch(self._request.fd, self._request.read_edge_events)

    def _configure(self, **settings: Any) -> None:
        config: Any = {self._number: gpiod.LineSettings(**settings)}
        if self._request:
            self._request.reconfigure_lines(config)
        else:
            self._request = gpiod.request_lines(self.factory.chip, config, consumer="beanboard")
