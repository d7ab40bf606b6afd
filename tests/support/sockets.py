"""A twin's page with no browser: its requests, and its socket."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp


def get(twin, path, **headers):
    async def fetch():
        async with aiohttp.request("GET", twin.url + path, headers=headers) as response:
            return response

    return asyncio.run(fetch())


@asynccontextmanager
async def connect(twin, **options):
    async with (
        asyncio.timeout(30),
        aiohttp.ClientSession() as session,
        session.ws_connect(twin.url + "socket", **options) as page,
    ):
        yield page


async def next_news(page, kind, suits=lambda _: True):
    async for message in page:
        news = json.loads(message.data) if isinstance(message.data, str) else {"type": "frame"}
        if news["type"] == kind and suits(news["value"]):
            return news["value"]
    raise AssertionError("The server hung up.")


async def closed_keys(page):
    await page.send_json({"type": "probe"})
    return (await next_news(page, "probe"))["closed"]


async def click(page, key):
    for move in ("down", "up"):
        await page.send_json({"type": move, "key": key})


async def press_until_it_speaks(twin, key, sentence):
    async with connect(twin) as page:
        await click(page, key)
        await next_news(page, "captions", lambda said: sentence in [it[1] for it in said])
