"""The browser's platform with no browser: it is given the time and messages as by the worker."""

import json

from beanboard.board import load_board
from beanboard.platforms.browser import BrowserBoard

KEYS = load_board().keys


class Tablet:
    def __init__(self, folder, language="english"):
        self.board, self.now, self.latest, self.frames = BrowserBoard(folder, language), 0.0, {}, []
        self.can_store, self.sentences = True, []
        self.board.start()
        self.wait(0)

    @property
    def status(self):
        return self.latest["status"]

    @property
    def caption(self):
        return self.latest["captions"][-1][1]

    def send(self, **message):
        if self.board.obey(json.dumps(message)):
            self.now = 0.0

    def tap(self, *keys, then_wait=4):
        """As briefly as a trackpad."""
        for key in keys:
            self.send(type="down", key=key)
            self.send(type="up", key=key)
            self.wait(then_wait)

    def wait(self, seconds):
        end, self.frames = self.now + seconds, []
        while self.now <= end:
            self.now = max(self.now + 0.001, min(self.board.step(self.now), end))
            self.board.write()
            if self.can_store:
                self.board.note_stored()
            for message in self.board.take_news():
                if isinstance(message, bytes):
                    self.frames.append(message)
                else:
                    topic, value = json.loads(message).values()
                    self.latest[topic] = value
                    if topic == "voice" and value:
                        self.sentences.append(value)

    def blinking(self):
        self.wait(1)

        def is_blinking(pixel):
            return len({any(frame[3 * pixel : 3 * pixel + 3]) for frame in self.frames}) > 1

        return [name for name, key in KEYS.items() if is_blinking(key.pixel)][:1]
