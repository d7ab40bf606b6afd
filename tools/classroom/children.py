"""The kinds of child: each is a mind and a pair of hands."""

from dataclasses import dataclass

from tools.classroom import hands
from tools.classroom.hands import PACES, SLOW_PACE, Hands, SteppingHands
from tools.classroom.minds import Guesses, Knows, Mind, Slips


@dataclass(frozen=True)
class Child:
    name: str
    mind: Mind
    hands: Hands


KNOWER = Child("knows", Knows(), Hands())
COUNTERS = tuple(
    Child(f"counts {path.__name__.replace('_', ' ')}", Knows(), Hands(path, PACES, think=1.0))
    for path in (
        hands.from_one,
        hands.from_the_die,
        hands.from_the_subtotal,
        hands.after_the_die,
        hands.after_the_subtotal,
    )
)
SLOW_COUNTERS = (
    Child("counts slowly", Knows(), Hands(hands.from_one, (SLOW_PACE,), think=1.0)),
    Child("pauses", Knows(), Hands(hands.from_the_die, (1.0,), (2.6, 6.0, 13.0), think=1.0)),
)
SLIPPER = Child("slips", Slips(), Hands())
HESITATER = Child("hesitates", Knows(), Hands(reach=10.0, think=12.0, asks_for_help=0.2))
DOUBLE_TAPPER = Child("taps twice", Knows(), Hands(doubles=0.5))
GUESSER = Child("guesses", Guesses(), Hands(think=1.0))
JABBER = Child("jabs", Guesses(), Hands(paces=(1.0,), think=0.5, waits_for_the_verdict=False))
STEPPER = Child("steps and waits", Guesses(), SteppingHands(think=1.0))
GUESSERS = (GUESSER, JABBER, STEPPER)
EVERYONE = (KNOWER, *COUNTERS, SLIPPER, HESITATER, DOUBLE_TAPPER, *GUESSERS, *SLOW_COUNTERS)
