"""What every stage works with: the lights, the voice, and the maker."""

from collections.abc import Iterable, Sequence

from beanboard.board import Board, Light
from beanboard.drivers import Hardware
from beanboard.engine.drawing.paint import WHITE, Colour
from beanboard.engine.scripts.cues import Awake, Line, Say, Volume
from beanboard.engine.settings import Settings
from beanboard.games import installed_games
from beanboard.lights import Lights
from beanboard.sound import Clips, Player
from beanboard.speech import Phrasebook

from .person import Maker

_BRIGHTNESS = 30  # bare pixels dazzle
_LEAST_VOLUME = 40
_TICK = 0.01


class Tester:
    """The board under test. `fitted` are its keys and lights to test, in the chain's order."""

    def __init__(
        self,
        board: Board,
        settings: Settings,
        hardware: Hardware,
        maker: Maker,
        fitted: Sequence[Light],
    ) -> None:
        self.board, self.settings, self.hardware = board, settings, hardware
        self.maker, self.fitted = maker, fitted
        self._lights = Lights(board, hardware.strip, _BRIGHTNESS)
        self._phrasebook = Phrasebook(installed_games(), settings.language)
        self._player = Player(Clips(self._phrasebook, settings.recordings), hardware)
        self._player.hear(Volume(min(settings.max_volume, max(_LEAST_VOLUME, settings.volume))))
        self._player.hear(Awake(True))

    @property
    def is_on_a_card(self) -> bool:
        return self._player.is_on_a_card

    def show(self, lights: Iterable[Light], colour: Colour = WHITE) -> None:
        self._lights.show({light.name: colour for light in lights})
        self._lights.refresh(self.hardware.clock.now())

    def say(self, phrase: str) -> None:
        line = Line(phrase)
        self._player.hear(Say(line.name, self._phrasebook.text(line)))
        self.wait(self._phrasebook.seconds(line) + 0.5)

    def wait(self, seconds: float = _TICK) -> None:
        clock = self.hardware.clock
        end = clock.now() + seconds
        while clock.now() < end:
            self.maker.attend()
            clock.sleep(_TICK)
            if clock.now() >= self._lights.due:
                self._lights.refresh(clock.now())

    def close(self) -> None:
        self._player.close()
        self._lights.blank()
