"""The board's day: the menu, a game, another game, and sleep. It is told the time and the keys."""

import logging
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from beanboard.engine import children
from beanboard.engine.catalogue import Catalogue
from beanboard.engine.children import Record, Register
from beanboard.engine.cues import Awake, Cue, Line
from beanboard.engine.game import Game, Status, Table
from beanboard.engine.grownups import GrownUpsPage
from beanboard.engine.holds import Holds
from beanboard.engine.idle import Idle
from beanboard.engine.languages import Languages
from beanboard.engine.layout import GLOW
from beanboard.engine.memory import Memory
from beanboard.engine.menu import Menu
from beanboard.engine.options import Options
from beanboard.engine.paint import COLOURS, WHITE, Breathe, Paint, Scene, dim
from beanboard.engine.platform import KeyEvent, Storage, Stroke, Wording
from beanboard.engine.script import Beat, Runner, Script, Talk, Tell, Wait
from beanboard.engine.settings import Settings
from beanboard.engine.skills import Answer
from beanboard.engine.standins import StandIns
from beanboard.engine.volume import VolumeKnob
from beanboard.errors import BeanboardError

_DRUMMING = 3  # presses of the big button that do nothing, before the board says why

_log = logging.getLogger(__name__)


class Session:
    """Its time starts at 0. The same seed, memory and timed events always give the same play."""

    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        wording: Wording,
        *,
        storage: Storage | None = None,
        record: Record | None = None,
        seed: int = 0,
        dice: Iterable[int] = (),
        on_answer: Callable[[Answer], None] = lambda _: None,
        has_trouble: bool = False,
    ) -> None:
        self.is_asleep = False
        self._catalogue, self._settings = catalogue, settings
        self._runner = Runner(wording, self._takes, self._game_in_hand, self._language_for)
        self._stand_ins = StandIns(catalogue.keys)
        catalogue.broken = broken = self._stand_ins.broken
        self.register, self._on_answer = Register(record), on_answer
        self._table = Table(self._runner, settings, seed, dice, self._note, broken, self.register)
        self._holds = Holds()
        self._left_by = ""  # the key whose hold opened the menu, until any is pressed
        self._idle = Idle(settings.sleep_minutes)
        self._playing: Game[Any] | None = None  # None in the menu
        recalled = storage.recall(self._open) if storage else None
        self.saved = recalled[0] if recalled else None
        self._game = recalled[1] if recalled else None
        self._memory = self.saved.under(settings) if self.saved else Memory.fresh(settings)
        self.volume = VolumeKnob(self._runner.cue, settings, self._memory.volume)
        self._menu = self._menu_from(self._memory)
        self._languages = Languages(wording.languages, self._memory.languages)
        adjusted, cue = self._memory.adjusted, self._runner.cue
        self._grown_ups = GrownUpsPage(
            settings, adjusted, self.volume, self._languages, self.register, cue
        )
        self._page: Menu | GrownUpsPage = self._menu  # what shows while no game does
        self._runner.cue(Awake(True))
        with self._surviving_the_game():
            self._runner.run(self._first_day(has_trouble=has_trouble))

    @property
    def due(self) -> float:
        """When `tick` has something to do."""
        return min(self._runner.due, self._idle.due, self._holds.grown_ups_at)

    @property
    def has_news(self) -> bool:
        """Whether cues are waiting. A release seldom brings any, and then needs no new scene."""
        return self._runner.has_cues

    def is_settled(self, now: float) -> bool:
        """Whether the board is waiting for a key, and will take it."""
        return self._runner.is_settled and not self._table.guard.blocks(now)

    def tick(self, now: float) -> None:
        """Each thing happens at the time that it was due, however late the loop comes round."""
        while (due := self.due) <= now:
            self._runner.now = due
            with self._surviving_the_game():
                self._do_what_is_due(due)
        self._runner.now = now

    def handle(self, event: KeyEvent, now: float) -> None:
        self.tick(now)
        with self._surviving_the_game():
            match event:
                case (Stroke.TOUCH, "dice"):
                    self._table.guard.touched(now)
                case (Stroke.RELEASE, "dice"):
                    self._table.guard.released(now)
                case (Stroke.PRESS, key):
                    self._press(key)
                case (Stroke.BROKEN, key):
                    self._set_aside(key)
                case (Stroke.MENDED, key):
                    self._stand_ins.broken.discard(key)
            if (key := self._holds.take(event, now)) and key in ("menu", self._other_way_out):
                self._leave_the_game(key)

    def announce(self, phrase: str) -> None:
        """News from outside the board, for whoever is standing by it."""
        self._set_awake(True)
        self._runner.interject(Beat(Line(phrase), {"menu": Breathe(WHITE)}), always=True)

    def adjust(self, name: str, value: int, child: int | None) -> None:
        """A grown-up has changed one of `for_a_screen`'s settings there."""
        self._set_awake(True)
        with self._surviving_the_game():
            if name == "lucky_roll":
                self._menu.choices = {**self._menu.choices, name: bool(value)}
                self._menu.lay_out_again()
            elif talk := self._grown_ups.adjust(name, value, child):
                self._languages.listener = None
                self._runner.interject(*talk)

    def question(self) -> dict[str, Any] | None:
        return self._playing.question() if self._playing else None

    def start(self, game: str, given: Mapping[str, Any]) -> None:
        """Skips the menu. Raises ValueError, and changes nothing, if that cannot be played."""
        options = self._catalogue.options(game, given, {"lucky_roll": self._settings.lucky_roll})
        new = self._new_game(options)
        if missing := self._catalogue.missing_keys(options):
            raise ValueError(f"this board lacks the keys {', '.join(sorted(missing))}")
        self._set_awake(True)
        with self._surviving_the_game():
            self._runner.run(self._day(self._begin(new, is_chosen=False)))

    def take_cues(self) -> list[Cue]:
        return self._runner.take_cues()

    def scene(self) -> Scene:
        with self._surviving_the_game():
            if self.is_asleep:
                return {}
            scene = self._own_scene()
            scene = self._stand_ins.over(scene, wants_dice=self._wants_dice(scene))
            return {**scene, **self._runner.lights}
        return self.scene()

    def status(self) -> Status:
        with self._surviving_the_game():
            game = self._playing
            status = replace(game.status(), game=game.options.game) if game else Status("menu")
            return replace(status, phase="asleep") if self.is_asleep else status
        return self.status()

    def for_a_screen(self) -> dict[str, Any]:
        """What a screen can show beside the lights."""
        with self._surviving_the_game():
            game, judge = self._playing, self._table.judge
            sheet, pictures = game and game.score_sheet(), {} if game else self._page.pictures()
            needs = self._catalogue.specs[game.options.game].needs(game.options) if game else ()
            offer = ["plus"] if game and game.is_over and self._offer(game) else []
            prompt = judge.question.prompt if judge else self._runner.reminder
            lucky = {"lucky_roll": bool(self._menu.choices.get("lucky_roll"))}
            return {
                "names": list(game.player_names()) if game else [],
                "sheet": sheet._asdict() if sheet else None,
                "legend": {key: picture._asdict() for key, picture in pictures.items()},
                "parts": sorted({*needs, *offer} if game else self._page.scene()),
                "prompt": self._runner.words(prompt) if game else "",
                "chosen": list(self._page.children),
                "settings": self._grown_ups.settings() | lucky,
            }
        return self.for_a_screen()

    def memory(self) -> Memory:
        """The saved game of a game that is not here stays in it, until another is begun."""
        with self._surviving_the_game():
            menu, game, before = self._menu, self._game, self._memory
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
        return self.memory()

    def _first_day(self, *, has_trouble: bool) -> Script[None]:
        game = self._playing = self._unfinished
        self._menu.lay_out_again()
        yield Tell(*([Line("trouble")] if has_trouble else []))
        yield from self._day(self._resume() if game else None)

    def _day(self, game: Script[None] | None = None) -> Script[None]:
        while True:
            if game:
                yield from game
            self._playing, self._page, self._languages.listener = None, self._menu, None
            options = yield from self._menu.play(has_a_game=self._unfinished is not None)
            game = self._begin(self._new_game(options)) if options else self._resume()

    def _visit_the_grown_ups_page(self) -> Script[None]:
        was_playing = self._playing is not None and self._unfinished is not None
        self._playing, self._page = None, self._grown_ups
        yield from self._grown_ups.play()
        yield from self._day(self._resume() if was_playing else None)

    def _begin(self, game: Game[Any] | None, *, is_chosen: bool = True) -> Script[None]:
        while game:
            is_again = self._playing is not None and self._playing.options == game.options
            self._game, name = game, game.options.game
            self._menu.remember(game.options)
            talk: Talk = () if is_again and is_chosen else [Line(f"how-{name}")]
            if is_chosen and name not in self._memory.introduced:
                self._memory = replace(self._memory, introduced=(*self._memory.introduced, name))
                talk = [*game.example(), *talk]
            named = {n: it for n in range(game.options.players) if (it := game.options.child(n))}
            self.register.begin_a_game(named.values())
            for player, colour in enumerate(game.player_colours()):
                if player in named and not is_again:
                    talk = [*talk, children.call(named[player]), Line("you-are", colour)]
            if "menu" not in self._catalogue.keys and self._other_way_out == "help":
                talk = [*talk, Line("hold-help")]
            game, is_chosen = (yield from self._play(game, talk)), True

    def _resume(self) -> Script[None]:
        assert self._game
        yield from self._begin((yield from self._play(self._game, [Line("welcome-back")])))

    def _play(self, game: Game[Any], opening: Talk) -> Script[Game[Any] | None]:
        """Gives the game that follows this one, or None for the menu."""
        self._playing, self._languages.listener = game, game.options.child(0)
        yield Tell(*opening)
        yield from game.play()
        offer = self._offer(game)
        following = {"dice": game.options, "menu": None} | ({"plus": offer[0]} if offer else {})
        again = [Line("play-again")]
        key = yield Wait(*([offer[1]] if offer else game.parting()), reminder=again)
        while key not in following:
            key = yield Wait(*(again if key == "help" else ()), reminder=again)
        self._table.guard_dice()
        return self._new_game(options) if (options := following[key]) else None

    def _note(self, answer: Answer) -> None:
        assert self._playing
        options = self._playing.options
        answer = replace(answer, child=options.child(answer.player))
        self.register.note(options.game, answer)
        self._on_answer(answer)

    def _offer(self, game: Game[Any]) -> tuple[Options, Line] | None:
        offer = game.next_game()
        can_play = offer and "plus" in self._catalogue.keys and self._catalogue.can_play(offer[0])
        return offer if can_play else None

    def _own_scene(self) -> Scene:
        game, judge = self._playing, self._table.judge
        if game is None:
            return self._page.scene()
        scene: dict[str, Paint] = {**game.scene(), **(judge.lights() if judge else {})}
        if game.is_over:
            scene.setdefault("dice", Breathe(WHITE))
            scene["menu"] = dim(WHITE, GLOW)
            if self._offer(game):
                scene["plus"] = Breathe(COLOURS["green"])
        return scene

    def _new_game(self, options: Options) -> Game[Any]:
        return self._catalogue.specs[options.game].game(self._table, options)

    def _open(self, saved: Memory) -> tuple[Memory, Game[Any] | None]:
        """Raises if the saved game is no legal one."""
        memory = saved.under(self._settings)
        self._options_in(memory.menu)
        options = self._options_in(memory.options or {})
        if options and not self._catalogue.missing_keys(options):
            game = self._new_game(options)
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
            self._catalogue, self.volume, self.register, memory.menu.get("game", ""), memory.choices
        )
        # The first release kept one whole set of options, and no choices.
        if "players" in memory.menu and (options := self._options_in(memory.menu)):
            menu.remember(options)
        return menu

    @property
    def _unfinished(self) -> Game[Any] | None:
        return self._game if self._game and not self._game.is_over else None

    def _game_in_hand(self) -> str:
        return self._playing.options.game if self._playing else self._menu.game

    def _language_for(self, line: Line, is_waiting: bool) -> str:
        if self._playing is None and self._page is self._grown_ups:
            self._languages.listener = self._grown_ups.child
        else:
            self._languages.follow(line, self._playing, is_waiting=is_waiting)
        return self._languages.spoken

    def _takes(self, key: str) -> bool:
        if self._playing is None:
            return True
        is_guarded = key == "dice" and self._table.guard.blocks(self._runner.now)
        return not is_guarded and not self._playing.ignores(key)

    @property
    def _other_way_out(self) -> str:
        """The key that leaves a game when it is held and let go: `menu` may be dead or absent."""
        if len(self._catalogue.menu_keys()) < 2:
            return ""
        return "help" if "help" in self._catalogue.keys else "dice"

    def _leave_the_game(self, key: str) -> None:
        if self._playing:
            self._left_by = key
            self._runner.run(self._day())

    def _set_aside(self, key: str) -> None:
        news = self._stand_ins.set_aside(key)
        if key == self._left_by and self._unfinished and not self._playing:
            self._runner.run(self._day(self._resume()))  # nobody had meant to leave
        if not self._playing:
            self._menu.lay_out_again()
        if not self.is_asleep:
            is_the_way_out = key == "menu" and self._other_way_out == "help"
            self._runner.interject(news, *([Line("hold-help")] if is_the_way_out else []))

    def _wants_dice(self, scene: Scene) -> bool:
        judge = self._table.judge
        return "dice" in scene and (judge is None or judge.wants_dice)

    def _press(self, key: str) -> None:
        self._left_by = ""
        if key in self._stand_ins.broken:  # it was only suspected
            self._stand_ins.broken.remove(key)
            self._menu.lay_out_again()
        if not self.is_asleep:
            meaning = self._stand_ins.meaning(key, lambda: self._wants_dice(self._own_scene()))
            if not isinstance(meaning, str):
                self._set_awake(True)
                self._runner.interject(meaning)
                return
            key = meaning
        if was_asleep := self.is_asleep:
            self._holds.spend(key)
        self._set_awake(True)
        if was_asleep and self._playing and not self._playing.is_over:
            self._runner.run(self._day(self._resume()))  # everybody is looking, as at power-on
        elif was_asleep and not self._playing:
            self._runner.run(self._day())  # whoever was here has gone
        elif was_asleep:
            self._runner.interject(*self._runner.reminder)
        elif key == "dice" and self._playing and self._table.guard.drummed == _DRUMMING:
            self._runner.interject(Line("hands-off"))
        elif key == "menu" and self._playing and not self._playing.is_over:
            self._runner.interject(Line("hold-menu"))
        else:
            self._runner.press(key)

    def _do_what_is_due(self, now: float) -> None:
        if now >= self._holds.grown_ups_at:
            self._holds.grown_ups_at = math.inf
            self._set_awake(True)
            self._runner.run(self._visit_the_grown_ups_page())
        elif self._runner.due < math.inf:
            self._idle.postpone(self._runner.due)
            self._runner.tick()
        elif now >= self._idle.sleep_at:
            self._set_awake(False)
        else:
            self._idle.reminded(now)
            is_in_doubt = "dice" in self._stand_ins.broken or self._idle.remind_at == math.inf
            if is_in_doubt and self._wants_dice(self._own_scene()):
                self._runner.interject(self._stand_ins.about_dice())
            else:
                self._runner.interject(*self._runner.reminder)

    def _set_awake(self, awake: bool) -> None:
        if awake == self.is_asleep:
            self._runner.cue(Awake(awake))
        self.is_asleep = not awake
        if awake:
            self._idle.restart(self._runner.now)
        else:
            self._idle.stop()

    @contextmanager
    def _surviving_the_game(self) -> Iterator[None]:
        """A game whose code fails is left out until the next start, and the menu opens."""
        try:
            yield
        except BeanboardError:
            raise
        except Exception:
            culprit = self._playing or self._game
            name = self._game_in_hand()
            if name not in self._catalogue.specs and culprit:
                name = culprit.options.game
            if self._catalogue.specs.pop(name, None) is None:
                raise
            _log.exception("The game %s has failed, and is left out.", name)
            self._playing = None
            if self._game and self._game.options.game == name:
                self._game, self._memory = None, replace(self._memory, options=None, progress={})
            self._runner.run(self._day())
