"""The menu: one page of games and children, and one of ways to play. `dice` confirms each."""

from collections.abc import Callable, Mapping
from typing import Any

from beanboard.engine import children
from beanboard.engine.catalogue import Catalogue
from beanboard.engine.cues import Line
from beanboard.engine.layout import GLOW, GRID, RAINBOW, SIGN_OF
from beanboard.engine.options import Choice, Options, Picture
from beanboard.engine.paint import COLOURS, WHITE, Breathe, Paint, Scene, blink, dim
from beanboard.engine.register import Register
from beanboard.engine.script import Beat, Script, Talk, Wait
from beanboard.engine.shows import sparkle, wiggle
from beanboard.engine.skills import Knowledge
from beanboard.engine.volume import VolumeKnob
from beanboard.errors import BadFileError

_BACK_KEYS = ("undo", "menu")
_NEXT_GAME_KEY = "die3"  # a second way to every game, should its own key be dead
_MOST_CHILDREN = 5


class Menu:
    """`choices` are all that were ever made here, so each game finds its own again."""

    def __init__(
        self,
        catalogue: Catalogue,
        volume: VolumeKnob,
        register: Register,
        game: str,
        choices: Mapping[str, Any],
    ) -> None:
        self.game, self.choices = game, choices
        self._catalogue, self._volume = catalogue, volume
        self._page: Mapping[str, Choice[Any]] = {}
        self._register = register
        self.children: tuple[int, ...] = ()  # who has said who she is, since the menu opened
        self._is_first_page, self._can_go_back, self._is_game_picked = True, False, False

    def remember(self, options: Options) -> None:
        changes = self._catalogue.changes(self._values(options.game), options)
        self.game, self.choices = options.game, {**self.choices, **changes}

    def play(self, *, has_a_game: bool) -> Script[Options | None]:
        """The game to start, or None to go back to the one that was left."""
        greeting = [Line("pick-game" if has_a_game else "hello")]
        self.children, self._is_game_picked, self._register.guest = (), False, Knowledge()
        if self._register.known and self._has_a_grid:
            greeting.append(Line("who-plays"))
        while True:
            self._is_first_page, self._can_go_back = True, has_a_game
            if not (yield from self._choose(self._games, greeting, self._about_the_game)):
                if has_a_game:
                    return None
                continue
            self._is_first_page, self._can_go_back = False, True
            if (yield from self._choose(self._ways, self._about_the_ways(), self._about_the_ways)):
                return self._options()

    def scene(self) -> Scene:
        scene: dict[str, Paint] = dict.fromkeys(
            ("help", *(SIGN_OF if self._volume.can_turn else ())), dim(WHITE, GLOW)
        )
        scene["dice"] = Breathe(COLOURS["green"])
        for key, choice in self._page.items():
            scene[key] = choice.colour if choice.chosen else dim(choice.colour, GLOW)
        if self._is_first_page and self._has_a_grid:
            scene |= dict.fromkeys(GRID, dim(WHITE, 0.2))
            for child in self.children:  # a square's second child blinks
                key, presses = children.key_and_presses(child)
                scene[key] = blink(COLOURS["blue"]) if presses > 1 else COLOURS["blue"]
        if self._can_go_back:
            scene["undo"] = WHITE if self._is_first_page else dim(WHITE, GLOW)
        return scene

    def lay_out_again(self) -> None:
        self._page = self._games() if self._is_first_page else self._ways()

    def pictures(self) -> dict[str, Picture]:
        return {key: choice.picture for key, choice in self._page.items()}

    def _choose(
        self, page: Callable[[], Mapping[str, Choice[Any]]], talk: Talk, explain: Callable[[], Talk]
    ) -> Script[bool]:
        """Whether she confirmed the page, and did not go back."""
        while True:
            self._page = page()
            key = yield Wait(*talk, reminder=[Line("ready")])
            if key == _NEXT_GAME_KEY and self._is_first_page:
                keys = [*self._page, *self._page]
                key = next(keys[n + 1] for n, it in enumerate(keys) if self._page[it].chosen)
            if choice := self._page.get(key):
                if self._is_first_page:
                    self.game, self._is_game_picked = choice.result.game, True
                    self._drop_choices(choice.result.for_one_game)
                    talk = self._about_the_game()
                else:
                    self.remember(choice.result)
                    talk = [choice.line]
            elif key in GRID and self._is_first_page:
                talk = self._greet(key)
            elif key == "dice" or key in _BACK_KEYS:
                return key == "dice"
            elif key in SIGN_OF:
                talk = [self._volume.turn(SIGN_OF[key])]
            else:
                talk = explain() if key == "help" else []

    def _greet(self, key: str) -> Talk:
        """Until a game's key is pressed, the game is the one that their records suggest."""
        before, chosen = self.children, children.after_pressing(key, self.children)
        if len(chosen) > _MOST_CHILDREN:
            chosen = tuple(it for it in before if children.key_and_presses(it)[0] != key)
            if chosen == before:
                return [Line("too-many-children")]
        self.children = chosen
        if not chosen:
            return [Line("nobody")]
        self.choices = {**self.choices, "players": len(chosen), "computers": 0}
        newcomers = [child for child in chosen if child not in before] or chosen
        talk = [children.call(child) for child in newcomers]
        if not self._is_game_picked and any(self._register.of(it).questions for it in chosen):
            self.game = self._suggestions()[0]
            self._drop_choices(self._options().for_one_game)
            talk.append(Line(self._options().game))
        return talk

    def _suggestions(self) -> list[str]:
        specs = (self._catalogue.next_game(self._register.of(it)) for it in self.children)
        return [spec.name if spec else self.game for spec in specs]

    def _values(self, game: str) -> dict[str, Any]:
        """Her own choices come before what the game suggests for these children."""
        if not self.children:
            return dict(self.choices)
        suggested = dict(self._catalogue.specs[game].for_children(self._suggestions()))
        for name in (
            self._catalogue.specs[game].options.for_one_game if self._is_game_picked else ()
        ):
            suggested.pop(name, None)
        return {**suggested, **self.choices, "children": self.children}

    def _drop_choices(self, names: tuple[str, ...]) -> None:
        self.choices = {name: it for name, it in self.choices.items() if name not in names}

    @property
    def _has_a_grid(self) -> bool:
        return self._catalogue.keys >= GRID.keys()

    def _about_the_game(self) -> Talk:
        game = self._options().game
        return [Line(game), Line(f"how-{game}"), Line("choose-it")]

    def _about_the_ways(self) -> Talk:
        """Each thing that is chosen sparkles as it is said, and then all that can be."""
        page = self._ways()
        chosen = [
            Beat(it.summary, sparkle([key], it.colour)) for key, it in page.items() if it.summary
        ]
        others = wiggle((key for key in page if not page[key].chosen), dim(WHITE, 0.7))
        return (
            [*chosen, Beat(Line("change-it"), others), Line("ready")] if others else [Line("ready")]
        )

    def _games(self) -> dict[str, Choice[Any]]:
        catalogue, chosen, page = self._catalogue, self._options().game, {}
        for number, (key, game) in enumerate(catalogue.menu_keys().items()):
            if result := catalogue.suggest(game, self._values(game)):
                picture, colour = catalogue.specs[game].picture, RAINBOW[number % len(RAINBOW)]
                page[key] = Choice(picture, game == chosen, result, Line(game), key, colour)
        return page

    def _ways(self) -> dict[str, Choice[Any]]:
        return self._catalogue.choices(self._options())

    def _options(self) -> Options:
        specs = self._catalogue.specs
        for game in (self.game, *specs):
            if game in specs and (options := self._catalogue.suggest(game, self._values(game))):
                return options
        raise BadFileError("This board has keys for no game: it needs `dice` and a1 to a6.")
