"""Raw readings of the diode matrix and of directly wired buttons."""

import sys
from typing import Any

from gpiozero.exc import GPIOZeroError
from gpiozero.input_devices import InputDevice
from gpiozero.output_devices import OutputDevice
from gpiozero.pins import Factory

from beanboard.board import Board
from beanboard.engine.platform import Clock
from beanboard.errors import HardwareError

SETTLE = 50e-6


def pin_errors() -> tuple[type[Exception], ...]:
    """What a pin raises when it fails. lgpio has a class of its own, and is only on a Pi."""
    lgpio = sys.modules.get("lgpio")
    return (OSError, RuntimeError, GPIOZeroError, *([lgpio.error] if lgpio else []))


class Scanner:
    """Reads the matrix and the buttons through their pins.

    Between scans every row is high, so that any closed key shows on its column.
    """

    def __init__(self, board: Board, pins: Factory, clock: Clock) -> None:
        self._factory = pins
        self._clock = clock
        self._devices: list[Any] = []
        keys = board.keys.values()
        self._names = {(key.row, key.column): key.name for key in keys if key.pin is None}
        self._rows = [self._claim(OutputDevice, gpio, initial_value=True) for gpio in board.rows]
        self._columns = [self._claim(InputDevice, gpio, pull_up=False) for gpio in board.columns]
        self._buttons = {
            key.name: self._claim(InputDevice, key.pin, pull_up=True)
            for key in keys
            if key.pin is not None
        }
        self._inputs = [(pin, True) for pin in self._columns]  # and what each reads when closed
        self._inputs += [(pin, False) for pin in self._buttons.values()]
        self._rows_high = True
        clock.sleep(SETTLE)

    def closed_keys(self) -> set[str]:
        """The keys that are closed. With none, that takes one read of each input."""
        names = self._names
        return {names[place] for place in self.crossings() if place in names} | self.buttons()

    def crossings(self) -> list[tuple[int, int]]:
        """Each (row, column) that conducts, from 1, whether or not the board has a key there.

        Every row is tried every time, so that the delay tells nothing of a secret press.
        """
        if not self._rows_high:  # a scan failed half way
            self._set_rows(True)
        live = [(number, pin) for number, pin in enumerate(self._columns, 1) if pin.state]
        if not live:
            return []
        found = []
        self._set_rows(False)
        for number, row in enumerate(self._rows, 1):
            row.state = True
            self._clock.sleep(SETTLE)
            found += [(number, column) for column, pin in live if pin.state]
            row.state = False
        self._set_rows(True)
        return found

    def any_closed(self) -> bool:
        for pin, closed in self._inputs:  # noqa: SIM110 (a generator is slower)
            if pin.state == closed:
                return True
        return False

    def backward_crossings(self) -> list[tuple[int, int]]:
        """Each crossing that conducts from column to row, as a sound diode never does.

        The rows stay outputs, since GPIO 2's fixed pull-up would spoil it as an input.
        """
        found = []
        self._pull_columns("up")
        for number, row in enumerate(self._rows, 1):
            row.state = False
            self._clock.sleep(SETTLE)
            found += [(number, at) for at, pin in enumerate(self._columns, 1) if not pin.state]
            row.state = True
        self._pull_columns("down")
        return found

    def buttons(self) -> set[str]:
        """The directly wired keys that are closed."""
        return {name for name, pin in self._buttons.items() if not pin.state}

    def close(self) -> None:
        while self._devices:
            self._devices.pop().close()

    def _pull_columns(self, direction: str) -> None:
        for column in self._columns:
            column.pull = direction

    def _set_rows(self, high: bool) -> None:
        self._rows_high = False
        for row in self._rows:
            row.state = high
        self._rows_high = high

    def _claim(self, kind: Any, gpio: int, **options: bool) -> Any:
        try:
            device = kind(gpio, pin_factory=self._factory, **options)
        except pin_errors() as error:
            self.close()
            raise HardwareError(
                f"Cannot use GPIO {gpio}: {error}. Another program may hold it, or SPI, I2C "
                "or 1-Wire in /boot/firmware/config.txt."
            ) from error
        self._devices.append(device)
        return device.pin
