import asyncio
import json

from beanboard.platforms.page.updates import Publisher
from beanboard.platforms.twin.outbox import Outbox


def take(page, count):
    async def messages():
        return [await page.take() for _ in range(count)]

    return asyncio.run(messages())


def test_a_slow_page_skips_to_the_latest_frame():
    publisher = Publisher()
    with publisher.subscribe(Outbox()) as page:
        for level in range(100):
            publisher.show(bytes([level]))
        publisher.tell("status", "last")
        frame, status = take(page, 2)
    assert (frame, json.loads(status)["value"]) == (bytes([99]), "last")


def test_a_new_page_gets_the_last_few_captions():
    publisher = Publisher()
    for text in "abcdef":
        publisher.say(text)
    with publisher.subscribe(Outbox()) as page:
        [captions] = take(page, 1)
    assert [text for _, text, _ in json.loads(captions)["value"]] == list("cdef")
