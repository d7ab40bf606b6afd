"""Turns cues into sound. The loop only notes what is wanted; a worker does the rest."""

import logging
import math
from collections.abc import Callable

from beanboard.drivers import Hardware, SoundCard
from beanboard.drivers.audio import RATE, Samples, silence
from beanboard.engine.platform import Clock
from beanboard.engine.scripts.cues import Awake, Cue, Effect, Hush, Say, Volume
from beanboard.errors import HardwareError

from .clips import Clips
from .effects import effect_samples
from .mixer import Mixer, Track, gain

TOO_LATE = 1.0  # seconds after its cue; enough for a slow card to open

CHECK_EVERY = 3.0
REST_AFTER = 0.4  # of silence, by when the card has played all that it holds
WARM_UP = 0.1  # an I2S amplifier swallows the start of a new stream

_log = logging.getLogger(__name__)


class Player:
    """Plays cues, once it has been told a volume and that the board is awake."""

    def __init__(self, clips: Clips, hardware: Hardware) -> None:
        self._clips, self._clock = clips, hardware.clock
        self._level, self._is_awake = 0, False
        self._mixer = Mixer()
        self._stream = Stream(hardware.card, self._mixer, hardware.clock)
        self._worker = hardware.start_worker(self._work)

    def hear(self, cue: Cue) -> None:
        """Takes a cue, and never blocks."""
        match cue:
            case Say(name, _, language):
                self._mixer.voice = Track(name, self._clock.now(), language)
            case Hush():
                self._mixer.voice = None
            case Effect():
                self._mixer.effect = Track(cue, self._clock.now())
            case Volume(level):
                self._level = level
            case Awake(is_awake):
                self._is_awake = is_awake
        if not self._is_audible:
            self._mixer.voice = self._mixer.effect = None
        self._worker.wake()

    def close(self) -> None:
        self.hear(Awake(False))
        self._worker.close()

    @property
    def is_on_a_card(self) -> bool:
        return self._stream.ready_at < math.inf

    @property
    def is_missing(self) -> bool:
        return self._stream.has_failed

    @property
    def _is_audible(self) -> bool:
        return self._is_awake and self._level > 0

    def _work(self) -> float:
        # Taken before the volume, so that no track plays at a volume older than itself.
        voice, effect = self._mixer.voice, self._mixer.effect
        stream = self._stream
        if not self._is_audible:
            stream.close()
            return math.inf
        stream.keep_open(gain(self._level))
        if (now := self._clock.now()) < stream.ready_at:
            return min(stream.ready_at, stream.check_at) - now
        self._load(effect, lambda track: effect_samples(track.name))
        self._load(voice, lambda track: self._clips.samples(track.name, track.language))
        return stream.rest_while_silent()

    def _load(self, track: Track | None, source: Callable[[Track], Samples]) -> None:
        if track and track.samples is None:
            samples = source(track)
            is_late = self._clock.now() - track.asked_at > TOO_LATE
            track.samples = silence() if is_late else samples


class Stream:
    """Keeps one stream open for as long as it is wanted, whatever becomes of the card."""

    def __init__(self, card: SoundCard, mixer: Mixer, clock: Clock) -> None:
        self.ready_at = math.inf
        self.check_at = -math.inf
        self.has_failed = False  # at the latest try to open
        self._card, self._mixer, self._clock = card, mixer, clock
        self._card_name: str | None = None
        self._pulls = 0
        self._is_resting = False
        self._last_report = ""

    def keep_open(self, gain: float) -> None:
        """Looks after the stream. At rest only a cue calls this, before its sentence plays."""
        if self._clock.now() >= self.check_at:
            if self._card_name:
                self._check()
            if not self._card_name:
                self._open(gain)
            self._pulls = self._mixer.pulls
            self.check_at = self._clock.now() + CHECK_EVERY
        if self._card_name:
            self._card.set_gain(gain)

    def rest_while_silent(self) -> float:
        """Rests the stream in silence, to save work, and gives the seconds to the next call."""
        mixer = self._mixer
        if self._is_resting and mixer.has_sound:
            self._resume()
        elif not self._is_resting and mixer.silent_frames >= REST_AFTER * RATE:
            mixer.silent_frames = 0
            self._is_resting = not mixer.has_sound and self._card.rest()
            if self._is_resting:
                self._report(logging.INFO, f"Sound is on {self._card_name}")
        return math.inf if self._is_resting else min(REST_AFTER, self.check_at - self._clock.now())

    def close(self) -> None:
        self._card.close()
        self._is_resting = False
        self._card_name, self.ready_at, self.check_at = None, math.inf, -math.inf

    def _resume(self) -> None:
        self._is_resting = False
        self._pulls, self.check_at = self._mixer.pulls, self._clock.now() + CHECK_EVERY
        try:
            self._card.resume()
        except HardwareError:
            self.check_at = -math.inf

    def _check(self) -> None:
        """Notices a lost card. An unplugged one may only stop asking for samples."""
        has_stalled = self._mixer.pulls == self._pulls and not self._is_resting
        if has_stalled or self._card.should_reopen():
            self._report(logging.WARNING, f"Sound has stopped on {self._card_name}")
            self.close()
        else:
            self._report(logging.INFO, f"Sound is on {self._card_name}")

    def _open(self, gain: float) -> None:
        self._mixer.drop_loaded()
        try:
            self._card_name = self._card.open(self._mixer.pull, gain)
        except HardwareError as error:
            self.has_failed = True
            self._report(logging.WARNING, f"No sound: {error}. Playing on, and trying again.")
        else:
            self.has_failed, self.ready_at = False, self._clock.now() + WARM_UP

    def _report(self, level: int, news: str) -> None:
        if news != self._last_report:
            _log.log(level, "%s", news)
        self._last_report = news
