import sys
from dataclasses import replace

import pytest
from gpiozero import Device, InputDevice, OutputDevice

from beanboard.board import load_board
from beanboard.engine.settings import Settings
from beanboard.errors import HardwareError
from beanboard.keys.scanner import Scanner
from beanboard.platforms.clock import VirtualClock
from beanboard.platforms.mock import Chain, Diode, Rig, Switch, Wiring, switches_of
from beanboard.platforms.mock.pixels import SpiBus, decode_pulses

BOARD = load_board("full")
GAP = bytes(240)


def rig_of(board=BOARD, pixels="neopixel_spi", **parts):
    return Rig(board, Settings(pixels=pixels), VirtualClock(), **parts)


@pytest.mark.parametrize(
    ("diode", "forward", "backward"),
    [(Diode.ROW_TO_COLUMN, 1, 0), (Diode.COLUMN_TO_ROW, 0, 1), (Diode.NONE, 1, 1)],
)
@pytest.mark.parametrize("active_low", [False, True])
def test_a_diode_conducts_one_way(diode, forward, backward, active_low):
    wiring = Wiring([Switch("a1", 4, 5, diode)])
    wiring.close("a1")
    with (
        OutputDevice(4, initial_value=not active_low, pin_factory=wiring.factory),
        InputDevice(5, pull_up=active_low, pin_factory=wiring.factory) as column,
    ):
        assert column.value == (backward if active_low else forward)


def test_a_diode_planted_backwards_makes_its_key_dead():
    switches = [
        switch._replace(diode=Diode.COLUMN_TO_ROW) if switch.key == "a1" else switch
        for switch in switches_of(BOARD)
    ]
    rig = rig_of(switches=switches)
    for key in BOARD.keys:
        rig.wiring.close(key)
    scanner = Scanner(BOARD, rig.hardware.pins, rig.hardware.clock)
    assert scanner.closed_keys() == set(BOARD.keys) - {"a1"}


def test_levels_follow_the_contacts_even_while_reads_fail():
    rig = rig_of()
    scanner = Scanner(BOARD, rig.hardware.pins, rig.hardware.clock)
    rig.wiring.close("a2")
    rig.wiring.close("dice")
    rig.wiring.failing = True
    high = {gpio for gpio, level in rig.wiring.levels().items() if level}
    assert high == {*BOARD.rows, BOARD.columns[BOARD.keys["a2"].column - 1]}
    with pytest.raises(OSError, match="Input/output"):
        scanner.any_closed()


def test_an_unknown_key_is_refused():
    with pytest.raises(ValueError, match="a13"):
        rig_of().wiring.close("a13")


def test_pins_keep_no_history():
    rig = rig_of()
    Scanner(BOARD, rig.hardware.pins, rig.hardware.clock).crossings()
    assert len(rig.hardware.pins.pin(BOARD.rows[0]).states) == 1


@pytest.mark.parametrize("pixels", ["neopixel_spi", "neopixel"])
def test_two_rigs_share_nothing_and_leave_no_trace(pixels):
    one, other = rig_of(pixels=pixels), rig_of(pixels=pixels)
    scanners = [Scanner(BOARD, rig.hardware.pins, rig.hardware.clock) for rig in (one, other)]
    one.wiring.close("a1")
    one.hardware.strip.write(b"\1" * 360)
    assert [scanner.closed_keys() for scanner in scanners] == [{"a1"}, set()]
    assert [any(rig.chain.rgb()) for rig in (one, other)] == [True, False]
    assert Device.pin_factory is None
    assert not {"neopixel", "neopixel_write"} & set(sys.modules)


@pytest.mark.parametrize("pixels", ["neopixel_spi", "neopixel"])
def test_a_frame_is_seen_and_then_holds_the_bus(pixels):
    rig, seen = rig_of(pixels=pixels), []
    rig.chain.on_frame = lambda: seen.append((rig.hardware.clock.now(), rig.chain.pixels()[0]))
    rig.hardware.strip.write(b"\1\2\3" * 120)
    assert seen == [(0, (1, 2, 3))]
    assert rig.hardware.clock.now() == pytest.approx(0.0043)


def test_pixels_of_another_batch_swap_red_and_green():
    rig = rig_of(colour_order="RGB")
    rig.hardware.strip.write(b"\xff\0\0" * 120)
    assert rig.chain.pixels()[0] == (0, 255, 0)


def test_a_long_chain_needs_a_bigger_buffer():
    rig_of(replace(BOARD, pixel_count=150)).hardware.strip.write(bytes(450))
    longer = replace(BOARD, pixel_count=151)
    with pytest.raises(HardwareError, match="bufsiz is 4096"):
        rig_of(longer, bufsiz=4096).hardware.strip.write(bytes(453))
    rig = rig_of(longer, bufsiz=8192)
    rig.hardware.strip.write(b"\7" * 453)
    assert rig.chain.pixels() == [(7, 7, 7)] * 151


@pytest.mark.parametrize(
    ("hertz", "data", "cause"),
    [
        (6_400_000, GAP + b"\xc0" * 24 + bytes(64), "reset gap"),
        (6_400_000, b"\xc0" * 24 + GAP, "reset gap"),
        (1_000_000, GAP + b"\xc0" * 24 + GAP, "1000000 Hz"),
        (6_400_000, GAP + b"\xff" * 24 + GAP, "not pulses"),
        (6_400_000, GAP + b"\xc0" * 16 + GAP, "takes 3 bytes"),
    ],
    ids=["short latch", "no lead", "slow clock", "no pulses", "short frame"],
)
def test_a_signal_that_a_pixel_could_not_read_is_refused(hertz, data, cause):
    chain = Chain(1, "GRB", decode_pulses)
    bus = SpiBus(chain, VirtualClock(), 4096)
    bus.configure(hertz, 0, 0)
    with pytest.raises(ValueError, match=cause):
        bus.write(data)
        chain.rgb()
