"""Says a number or a carrier at the start of a sentence, and cuts it off where the mouth shuts.

Kokoro garbles a word that stands alone, and runs through a comma without a pause. But it is silent
before it starts, and before a "p" or a "t", so a piece is said between the two.
"""

import re

import numpy as np

from tools.voice import audio, kokoro
from tools.voice.audio import Samples
from tools.voice.pace import usual_stretch
from tools.voice.pieces import Piece
from tools.voice.speaker import PAUSE, Speaker, sentences_of, sounding, whole_frames

# What follows the piece. A trace of its first sound stays, so the takes have each in turn.
_FOLLOWING = {"p": "pˈata tˈaka.", "t": "tˈata pˈaka."}  # noqa: RUF001
_CLOSURE = (-3.5, 0.5)  # frames from the start of that sound, between which the mouth is shut
_LONGEST_MARK = 4  # frames. Kokoro fills a longer pause with a syllable of its own.
_PITCH_SHIFTS = (0.9, 1.05)
_LEAD = 2  # frames by which a sound comes before its symbol
_SPARE = 3  # frames that are rendered on each side
_STRETCHES = (0.85, 1.6)
_RELEASED_FROM = 3  # the take from which a last "t" is let go, since the "p" may have swallowed it
_MARKS = ".,:;!?"
_NUMBER = re.compile(r"(\d+)(\.?)")
# For each take: more length, and a style that Kokoro keeps for so many more symbols
_TAKES = ((1.06, 10), (1.1, 200), (1.06, 35), (1.08, 120), (1.12, 260), (1.06, 70))


class Cutter:
    """Makes pieces that have about the length and pitch that they would in a whole sentence."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self._model = speaker, speaker.model

    def cut(self, piece: Piece, take: int) -> Samples:
        whole = f"{piece.before} {piece.text} {piece.after}".strip()
        is_a_number = _NUMBER.fullmatch(piece.text)  # which must suit every sentence
        stretch = usual_stretch(whole) if is_a_number else self._speaker.stretch_unhurried(whole)
        texts = sentences_of(piece.text.rstrip("¡¿ "))
        before = "" if piece.before.endswith(tuple(".!?")) else sentences_of(piece.before)[-1]
        after = "" if texts[-1].endswith(tuple(".!?")) else sentences_of(piece.after)[0]
        sounds = []
        for at, text in enumerate(texts):  # a carrier may hold the end of one sentence, and another
            setting = Piece(text, before * (at == 0), after * (at == len(texts) - 1), piece.form)
            sounds += [audio.silence(PAUSE), self._in_its_sentence(setting, stretch, take)]
        return np.concatenate(sounds[1:])

    def _in_its_sentence(self, piece: Piece, stretch: float, take: int) -> Samples:
        more, style = _TAKES[take % len(_TAKES)]
        before, own, after = self._sounds(piece)
        wanted, pitch = self._when_whole(before, own, after, stretch)
        own, following = self._ending(own, take)
        sounds = f"{own} {following}"
        reading = self._model.read(sounds, len(sounds) + style)
        pause = slice(len(own), len(own) + 2)  # its last mark and the space, among the frames

        stretch = 1.0
        for tries_left in (2, 1, 0):
            frames = whole_frames(reading.frames, stretch)
            frames[pause] = np.minimum(frames[pause], _LONGEST_MARK)
            score = self._model.score(reading, frames)
            first, closed = sounding(score)[0], int(frames[: pause.stop].sum())
            better = float(np.clip(stretch * more * wanted / (closed - _LEAD - first), *_STRETCHES))
            if abs(better - stretch) < 0.04 or not tries_left:
                break
            stretch = better

        begins = max(0, first - _SPARE)
        score = score.between(begins, closed + _SPARE)
        shift = np.clip(pitch / _pitch(score.between(0, closed - _LEAD - begins)), *_PITCH_SHIFTS)
        samples = self._speaker.sound(score._replace(pitch=score.pitch * np.float32(shift)))
        early, late = (
            int((closed - begins + it) * audio.RATE / kokoro.FRAMES_A_SECOND) for it in _CLOSURE
        )
        end = audio.quietest(samples, early, late, frames=2)
        return audio.trimmed(samples[:end], audio.PIECE_MARGIN)

    def _ending(self, own: str, take: int) -> tuple[str, str]:
        """The piece's sounds up to a mark, and what is said after that."""
        language = self._speaker.language
        stop = language.stops[take % len(language.stops)]
        if own.rstrip(_MARKS)[-1] in "td":  # which would run into a "t"
            stop = "p"
        if own[-1] == "t" and (language.sounds_a_last_t or take >= _RELEASED_FROM):
            own += "ə"
        return own if own[-1] in _MARKS else f"{own},", _FOLLOWING[stop]

    def _sounds(self, piece: Piece) -> tuple[str, str, str]:
        speaker = self._speaker
        if number := _NUMBER.fullmatch(piece.text):
            own = speaker.sounds(speaker.language.number(int(number[1]), piece.form) + number[2])
        else:
            own = speaker.sounds_before_a_number(piece.text)
        before, after = (speaker.sounds(it) if it else "" for it in (piece.before, piece.after))
        return before, own, after

    def _when_whole(self, before: str, own: str, after: str, stretch: float) -> tuple[int, float]:
        """How many frames the piece takes in its unbroken sentence, and at what pitch."""
        sounds = f"{before} {own} {after}".strip()
        reading = self._model.read(sounds, len(sounds))
        frames = whole_frames(reading.frames, stretch)
        score = self._model.score(reading, frames)
        first, last = sounding(score)
        starts = np.cumsum([0, *frames]).astype(int) - _LEAD
        first = starts[len(before) + 2] if before else first
        last = starts[len(sounds) - len(after) + 1] if after else last
        return last - first, _pitch(score.between(first, last))


def _pitch(score: kokoro.Score) -> float:
    """The middle pitch of its louder half."""
    return float(np.median(score.pitch[score.energy >= np.median(score.energy)]))
