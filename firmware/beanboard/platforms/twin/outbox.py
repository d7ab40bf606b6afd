"""One page's unsent messages. A slow page skips to the latest, and holds nobody up."""

import asyncio

from beanboard.platforms.page.updates import Message


class Outbox:
    """The messages that are waiting for one page: the latest on each topic."""

    def __init__(self) -> None:
        self._unsent: dict[str, Message] = {}
        self._filled = asyncio.Event()

    def put(self, topic: str, message: Message) -> None:
        self._unsent[topic] = message
        self._filled.set()

    async def take(self) -> Message:
        while not self._unsent:
            self._filled.clear()
            await self._filled.wait()
        return self._unsent.pop(next(iter(self._unsent)))
