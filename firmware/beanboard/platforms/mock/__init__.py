"""A board with no Pi: mock pins and pixels, under the real libraries."""

from .pixels import Chain
from .rig import Rig
from .speaker import Speaker
from .wiring import Diode, Switch, Wiring, switches_of

__all__ = ["Chain", "Diode", "Rig", "Speaker", "Switch", "Wiring", "switches_of"]
