"""What follows what: the menu, a game, another game, the grown-up's page. And what is saved."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from beanboard.engine import children
from beanboard.engine.drawing.paint import COLOURS, WHITE, Breathe, Paint, Scene, dim
from beanboard.engine.gamekit.catalogue import Catalogue
from beanboard.engine.gamekit.game import Game
from beanboard.engine.gamekit.options import Options
from beanboard.engine.gamekit.tools import GameTools
from beanboard.engine.known_children import KnownChildren
from beanboard.engine.layout import GLOW, GRID
from beanboard.engine.pages.grownups import GrownUpsPage
from beanboard.engine.pages.menu import Menu
from beanboard.engine.pages.seats import Seats
from beanboard.engine.pages.volume import VolumeKnob
from beanboard.engine.platform import Storage, Wording
from beanboard.engine.saved_state import SavedState
from beanboard.engine.scripts.cues import Line
from beanboard.engine.scripts.languages import Languages
from beanboard.engine.scripts.runner import Runner
from beanboard.engine.scripts.steps import Script, Talk, Tell, Wait
from beanboard.engine.settings import Settings
from beanboard.learning.answer import Answer

_log = logging.getLogger(__name__)


class Navigator:
    """Each of its public scripts goes on for ever, until the runner is given another."""

    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        wording: Wording,
        runner: Runner,
        table: GameTools,
        known_children: KnownChildren,
        storage: Storage | None,
    ) -> None:
        self._catalogue, self._settings = catalogue, settings
        self._runner, self._table, self._known_children = runner, table, known_children
        self.playing: Game[Any] | None = None  # None in the menu
        recalled = storage.recall(self._open) if storage else None
        self.saved = recalled[0] if recalled else None
        self._game = recalled[1] if recalled else None
        self._memory = self.saved.under(settings) if self.saved else SavedState.fresh(settings)
        self._seats = Seats(self._game, self._memory.uncounted) if self._game else None
        table.interrupted = self._memory.questions
        known_children.on_forget = self._forget
        self.volume = VolumeKnob(runner.cue, settings, self._memory.volume)
        self.menu = self._menu_from(self._memory)
        self._languages = Languages(wording.languages, self._memory.languages)
        self._grown_ups = GrownUpsPage(
            settings,
            self._memory.adjusted,
            self.volume,
            self._languages,
            known_children,
            runner.cue,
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
        self.sign_everybody_out()
        yield Tell(*([Line("trouble")] if has_trouble else []))
        yield from self.from_the_last_game() if game else self.from_the_menu()

    def from_the_menu(self) -> Script[None]:
        while True:
            self.playing, self._page, self._languages.listener = None, self.menu, None
            options = yield from self.menu.play(has_a_game=self.unfinished is not None)
            if not options and self._seats and self.menu.children:
                self._seats.fill(self.menu.children)
            yield from self._begin(self.new_game(options)) if options else self._resume()

    def from_the_last_game(self) -> Script[None]:
        yield from self._resume()
        yield from self.from_the_menu()

    def from_a_new_game(self, game: Game[Any]) -> Script[None]:
        self.playing = None
        self.menu.sign_everybody_out()
        yield from self._begin(game, is_chosen=False)
        yield from self.from_the_menu()

    def from_the_grown_ups_page(self) -> Script[None]:
        was_playing = self.is_mid_game
        self.playing, self._page = None, self._grown_ups
        yield from self._grown_ups.play()
        yield from self.from_the_last_game() if was_playing else self.from_the_menu()

    def new_game(self, options: Options) -> Game[Any]:
        return self._catalogue.specs[options.game].game(self._table, options)

    def sign_everybody_out(self) -> None:
        self.menu.sign_everybody_out()
        self.menu.lay_out_again()
        if self._seats:
            self._seats.empty()

    def signs_in(self, key: str) -> bool:
        """Whether a key, pressed in mid-game, says who is playing. If so, that is seen to."""
        if not (self._seats and self.is_mid_game):
            return False
        if key not in GRID or self._is_grid_in_play:
            self._seats.confirm()
            return False
        assert self.playing
        is_a_players_number = key in self.playing.scene() and self._seats.is_turn_unclaimed
        if is_a_players_number and set(children.of_square(key)).isdisjoint(self._seats.former):
            return False
        if child := self._seats.press(key):
            self._runner.put_in(children.call(child))
        return child is not None

    def attribute(self, answer: Answer) -> Answer:
        """Names the child who gave an answer, and puts it on her record."""
        assert self.playing and self._seats
        answer = replace(answer, child=self.playing.options.child(answer.player))
        self._seats.confirm()
        if answer.child and self._seats.is_her_first_answer(answer.player):
            self._known_children.begin_a_game([answer.child])
        self._known_children.note(self.playing.options.game, answer)
        return answer

    def adjust(self, name: str, value: int, child: int | None) -> None:
        if name in ("sign-in", "sign-out"):
            if child:
                self._sign_from_a_screen(child, is_in=name == "sign-in")
        elif name == "lucky_roll":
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
            self._seats = None
        return name

    def game_in_hand(self) -> str:
        return self.playing.options.game if self.playing else self.menu.game_in_hand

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
        if self._invites:
            scene = {**self.menu.squares(), **scene}
        if game.is_over:
            scene |= self.menu.squares() if self.menu.children else {}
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
            "invites": self._invites,
            "in_turn": self._in_turn(),
            "settings": self._grown_ups.settings() | lucky,
        }

    def memory(self) -> SavedState:
        """The saved game of a game that is not here stays in it, until another is begun."""
        menu, game, seats, before = self.menu, self._game, self._seats, self._memory
        if game and seats:
            before = replace(
                before,
                options=vars(game.options) | {"children": seats.former},
                progress=game.progress(),
                questions=self._table.histories(),
                uncounted=tuple(sorted(seats.uncounted)),
            )
        return replace(
            before,
            menu={"game": menu.game},
            choices=menu.choices,
            adjusted=self._grown_ups.adjusted,
            languages=self._languages.of_children,
            volume=self.volume.level,
        )

    def _begin(self, game: Game[Any] | None, *, is_chosen: bool = True) -> Script[None]:
        while game:
            options, last = game.options, self._seats if self.playing else None
            is_again = self.playing is not None and _is_same(self.playing.options, options)
            self._game, self._table.interrupted, name = game, {}, options.game
            self._seats = seats = Seats(game, range(options.players))
            if last and set(options.children) <= {*last.former, None}:
                seats.follow(last)
            if not (last and any(last.former)):
                self.menu.remember(options)
            talk: Talk = () if is_again and is_chosen else [Line(f"how-{name}")]
            if is_chosen and name not in self._memory.introduced:
                self._memory = replace(self._memory, introduced=(*self._memory.introduced, name))
                talk = [*game.example(), *talk]
            talk = [*talk, *_who_plays(game, with_colours=not is_again)]
            if "menu" not in self._catalogue.keys and self.other_way_out == "help":
                talk = [*talk, Line("hold-help")]
            game, is_chosen = (yield from self._play(game, talk)), True

    def _resume(self) -> Script[None]:
        assert self._game
        yield from self._begin((yield from self._play(self._game, [Line("welcome-back")])))

    def _play(self, game: Game[Any], opening: Talk) -> Script[Game[Any] | None]:
        """Gives the game that follows this one, or None for the menu."""
        seats = self._seats
        assert seats
        self.menu.sign_everybody_out()
        self.playing, self._languages.listener = game, game.options.child(0)
        if seats.owes_an_invitation and self.menu.has_a_grid:
            opening = [*opening, Line("who-plays-menu" if self._is_grid_in_play else "who-plays")]
        seats.owes_an_invitation = False
        yield Tell(*opening)
        yield from game.play()
        seats.empty()
        offer = self._offer(game)
        following = {"dice": game.options, "menu": None} | ({"plus": offer[0]} if offer else {})
        again = [Line("play-again")]
        talk: Talk = [offer[1]] if offer else game.parting()
        if seats.waiting:
            talk = [Line("is-next", children.animal(seats.waiting[0])), Line("who-plays"), *again]
        while (key := (yield Wait(*talk, reminder=again))) not in following:
            talk = self.menu.press_a_square(key) if key in GRID else again if key == "help" else ()
        self._table.guard_dice()
        if not (options := following[key]):
            return None
        if not set(self.menu.children) <= set(seats.former):  # another's game may not suit her
            return self.new_game(self.menu.options())
        return self.new_game(replace(options, children=seats.seating_of(self.menu.children)))

    @property
    def _is_grid_in_play(self) -> bool:
        assert self.playing
        options = self.playing.options
        return not GRID.keys().isdisjoint(self._catalogue.specs[options.game].needs(options))

    @property
    def _invites(self) -> bool:
        """Whether a square would say who is playing this game, or the next."""
        game, seats = self.playing, self._seats
        if not (game and seats and seats.is_open):
            return False
        if not (any(seats.former) or self._known_children.known):
            return False
        return game.is_over or (seats.is_turn_unclaimed and not self._is_grid_in_play)

    def _in_turn(self) -> dict[str, int | None] | None:
        game = self.playing
        if not game or game.is_over or (player := game.player_in_turn()) >= game.options.players:
            return None
        return {"player": player, "child": game.options.child(player)}

    def _sign_from_a_screen(self, child: int, *, is_in: bool) -> None:
        """One tap is one child, however often it lands."""
        if self.is_mid_game:
            assert self._seats
            if not is_in:
                self._seats.leave(child)
            elif child not in self._seats.present and self._seats.take(child):
                self._runner.put_in(children.call(child))
        elif (self.playing or self._page is self.menu) and is_in != (child in self.menu.children):
            others = tuple(it for it in self.menu.children if it != child)
            self._runner.interject(*self.menu.sign_in((*others, child) if is_in else others))

    def _forget(self, child: int) -> None:
        self._languages.give(child, "")
        if child in self.menu.children:
            self.menu.sign_in(tuple(it for it in self.menu.children if it != child))
        if self._seats:
            self._seats.forget(child)
        if saved := self._memory.options:  # of a game that is not installed
            seating = [None if it == child else it for it in saved.get("children", ())]
            self._memory = replace(self._memory, options={**saved, "children": seating})

    def _offer(self, game: Game[Any]) -> tuple[Options, Line] | None:
        offer = game.next_game()
        can_play = offer and "plus" in self._catalogue.keys and self._catalogue.can_play(offer[0])
        return offer if can_play else None

    def _open(self, saved: SavedState) -> tuple[SavedState, Game[Any] | None]:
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

    def _menu_from(self, memory: SavedState) -> Menu:
        menu = Menu(
            self._catalogue,
            self.volume,
            self._known_children,
            memory.menu.get("game", ""),
            memory.choices,
        )
        # The first release kept one whole set of options, and no choices.
        if "players" in memory.menu and (options := self._options_in(memory.menu)):
            menu.remember(options)
        return menu


def _is_same(options: Options, other: Options) -> bool:
    return replace(options, children=()) == replace(other, children=())


def _who_plays(game: Game[Any], *, with_colours: bool) -> Talk:
    options, talk = game.options, []
    for player, colour in enumerate(game.player_colours() if with_colours else ()):
        if child := options.child(player):
            talk += [children.call(child), Line("you-are", colour)]
    if waiting := [child for child in options.children[options.players :] if child]:
        first = options.child(0)
        talk += [Line("turn", children.animal(first))] if first and not talk else []
        talk += [Line("is-next", children.animal(child)) for child in waiting[:1]]
    return talk
