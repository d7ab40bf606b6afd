"""What follows what: the menu, a game, another game, the grown-up's page. And what is saved."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from beanboard.engine import children
from beanboard.engine.catalogue import Catalogue
from beanboard.engine.cues import Line
from beanboard.engine.game import Game, Table
from beanboard.engine.grownups import GrownUpsPage
from beanboard.engine.languages import Languages
from beanboard.engine.layout import GLOW
from beanboard.engine.memory import Memory
from beanboard.engine.menu import Menu
from beanboard.engine.options import Options
from beanboard.engine.paint import COLOURS, WHITE, Breathe, Paint, Scene, dim
from beanboard.engine.platform import Storage, Wording
from beanboard.engine.register import Register
from beanboard.engine.script import Runner, Script, Talk, Tell, Wait
from beanboard.engine.settings import Settings
from beanboard.engine.volume import VolumeKnob

_log = logging.getLogger(__name__)


class Day:
    """Each of its public scripts goes on for ever, until the runner is given another."""

    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        wording: Wording,
        runner: Runner,
        table: Table,
        register: Register,
        storage: Storage | None,
    ) -> None:
        self._catalogue, self._settings = catalogue, settings
        self._runner, self._table, self._register = runner, table, register
        self.playing: Game[Any] | None = None  # None in the menu
        recalled = storage.recall(self._open) if storage else None
        self.saved = recalled[0] if recalled else None
        self._game = recalled[1] if recalled else None
        self._memory = self.saved.under(settings) if self.saved else Memory.fresh(settings)
        self.volume = VolumeKnob(runner.cue, settings, self._memory.volume)
        self.menu = self._menu_from(self._memory)
        self._languages = Languages(wording.languages, self._memory.languages)
        self._grown_ups = GrownUpsPage(
            settings, self._memory.adjusted, self.volume, self._languages, register, runner.cue
        )
        self._page: Menu | GrownUpsPage = self.menu  # what shows while no game does

    @property
    def unfinished(self) -> Game[Any] | None:
        return self._game if self._game and not self._game.is_over else None

    @property
    def is_mid_game(self) -> bool:
        return self.playing is not None and not self.playing.is_over

    @property
    def other_way_out(self) -> str:
        """The key that leaves a game when it is held and let go: `menu` may be dead or absent."""
        if len(self._catalogue.menu_keys()) < 2:
            return ""
        return "help" if "help" in self._catalogue.keys else "dice"

    def from_power_on(self, *, has_trouble: bool) -> Script[None]:
        game = self.playing = self.unfinished
        self.menu.lay_out_again()
        yield Tell(*([Line("trouble")] if has_trouble else []))
        yield from self.from_the_last_game() if game else self.from_the_menu()

    def from_the_menu(self) -> Script[None]:
        while True:
            self.playing, self._page, self._languages.listener = None, self.menu, None
            options = yield from self.menu.play(has_a_game=self.unfinished is not None)
            yield from self._begin(self.new_game(options)) if options else self._resume()

    def from_the_last_game(self) -> Script[None]:
        yield from self._resume()
        yield from self.from_the_menu()

    def from_a_new_game(self, game: Game[Any]) -> Script[None]:
        yield from self._begin(game, is_chosen=False)
        yield from self.from_the_menu()

    def from_the_grown_ups_page(self) -> Script[None]:
        was_playing = self.is_mid_game
        self.playing, self._page = None, self._grown_ups
        yield from self._grown_ups.play()
        yield from self.from_the_last_game() if was_playing else self.from_the_menu()

    def new_game(self, options: Options) -> Game[Any]:
        return self._catalogue.specs[options.game].game(self._table, options)

    def adjust(self, name: str, value: int, child: int | None) -> None:
        if name == "lucky_roll":
            self.menu.choices = {**self.menu.choices, name: bool(value)}
            self.menu.lay_out_again()
        elif talk := self._grown_ups.adjust(name, value, child):
            self._languages.listener = None
            self._runner.interject(*talk)

    def drop_the_failed_game(self) -> str | None:
        """Gives its name, or None if no game is to blame."""
        culprit = self.playing or self._game
        name = self.game_in_hand()
        if name not in self._catalogue.specs and culprit:
            name = culprit.options.game
        if self._catalogue.specs.pop(name, None) is None:
            return None
        self.playing = None
        if self._game and self._game.options.game == name:
            self._game, self._memory = None, replace(self._memory, options=None, progress={})
        return name

    def game_in_hand(self) -> str:
        return self.playing.options.game if self.playing else self.menu.game

    def language_for(self, line: Line, is_waiting: bool) -> str:
        if self.playing is None and self._page is self._grown_ups:
            self._languages.listener = self._grown_ups.child
        else:
            self._languages.follow(line, self.playing, is_waiting=is_waiting)
        return self._languages.spoken

    def scene(self) -> Scene:
        game, judge = self.playing, self._table.judge
        if game is None:
            return self._page.scene()
        scene: dict[str, Paint] = {**game.scene(), **(judge.lights() if judge else {})}
        if game.is_over:
            scene.setdefault("dice", Breathe(WHITE))
            scene["menu"] = dim(WHITE, GLOW)
            if self._offer(game):
                scene["plus"] = Breathe(COLOURS["green"])
        return scene

    def for_a_screen(self) -> dict[str, Any]:
        """What a screen can show beside the lights."""
        game, judge = self.playing, self._table.judge
        sheet, pictures = game and game.score_sheet(), {} if game else self._page.pictures()
        needs = self._catalogue.specs[game.options.game].needs(game.options) if game else ()
        offer = ["plus"] if game and game.is_over and self._offer(game) else []
        prompt = judge.question.prompt if judge else self._runner.reminder
        lucky = {"lucky_roll": bool(self.menu.choices.get("lucky_roll"))}
        return {
            "names": list(game.player_names()) if game else [],
            "sheet": sheet._asdict() if sheet else None,
            "legend": {key: picture._asdict() for key, picture in pictures.items()},
            "parts": sorted({*needs, *offer} if game else self._page.scene()),
            "prompt": self._runner.words(prompt) if game else "",
            "chosen": list(self._page.children),
            "settings": self._grown_ups.settings() | lucky,
        }

    def memory(self) -> Memory:
        """The saved game of a game that is not here stays in it, until another is begun."""
        menu, game, before = self.menu, self._game, self._memory
        return replace(
            before,
            menu={"game": menu.game},
            choices=menu.choices,
            adjusted=self._grown_ups.adjusted,
            languages=self._languages.of_children,
            volume=self.volume.level,
            options=vars(game.options) if game else before.options,
            progress=game.progress() if game else before.progress,
        )

    def _begin(self, game: Game[Any] | None, *, is_chosen: bool = True) -> Script[None]:
        while game:
            is_again = self.playing is not None and self.playing.options == game.options
            self._game, name = game, game.options.game
            self.menu.remember(game.options)
            talk: Talk = () if is_again and is_chosen else [Line(f"how-{name}")]
            if is_chosen and name not in self._memory.introduced:
                self._memory = replace(self._memory, introduced=(*self._memory.introduced, name))
                talk = [*game.example(), *talk]
            named = {n: it for n in range(game.options.players) if (it := game.options.child(n))}
            self._register.begin_a_game(named.values())
            for player, colour in enumerate(game.player_colours()):
                if player in named and not is_again:
                    talk = [*talk, children.call(named[player]), Line("you-are", colour)]
            if "menu" not in self._catalogue.keys and self.other_way_out == "help":
                talk = [*talk, Line("hold-help")]
            game, is_chosen = (yield from self._play(game, talk)), True

    def _resume(self) -> Script[None]:
        assert self._game
        yield from self._begin((yield from self._play(self._game, [Line("welcome-back")])))

    def _play(self, game: Game[Any], opening: Talk) -> Script[Game[Any] | None]:
        """Gives the game that follows this one, or None for the menu."""
        self.playing, self._languages.listener = game, game.options.child(0)
        yield Tell(*opening)
        yield from game.play()
        offer = self._offer(game)
        following = {"dice": game.options, "menu": None} | ({"plus": offer[0]} if offer else {})
        again = [Line("play-again")]
        key = yield Wait(*([offer[1]] if offer else game.parting()), reminder=again)
        while key not in following:
            key = yield Wait(*(again if key == "help" else ()), reminder=again)
        self._table.guard_dice()
        return self.new_game(options) if (options := following[key]) else None

    def _offer(self, game: Game[Any]) -> tuple[Options, Line] | None:
        offer = game.next_game()
        can_play = offer and "plus" in self._catalogue.keys and self._catalogue.can_play(offer[0])
        return offer if can_play else None

    def _open(self, saved: Memory) -> tuple[Memory, Game[Any] | None]:
        """Raises if the saved game is no legal one."""
        memory = saved.under(self._settings)
        self._options_in(memory.menu)
        options = self._options_in(memory.options or {})
        if options and not self._catalogue.missing_keys(options):
            game = self.new_game(options)
            game.restore(memory.progress)
            return saved, game
        if memory.options:
            _log.warning("The saved %s is kept until it can be played.", memory.options["game"])
        return saved, None

    def _options_in(self, saved: Mapping[str, Any]) -> Options | None:
        spec = self._catalogue.specs.get(saved.get("game", ""))
        return spec.options.among(spec.name, saved) if spec else None

    def _menu_from(self, memory: Memory) -> Menu:
        menu = Menu(
            self._catalogue,
            self.volume,
            self._register,
            memory.menu.get("game", ""),
            memory.choices,
        )
        # The first release kept one whole set of options, and no choices.
        if "players" in memory.menu and (options := self._options_in(memory.menu)):
            menu.remember(options)
        return menu
