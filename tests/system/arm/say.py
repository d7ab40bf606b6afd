"""Says one sentence inside the guest, from a closed card, and prints what was recorded."""

import json
import logging
import re
import sys
import time
from contextlib import closing
from pathlib import Path

from microphone import recorded, recording

from beanboard.board import load_board
from beanboard.engine.scripts.cues import Awake, Say, Volume
from beanboard.engine.settings import Settings
from beanboard.platforms.pi.devices import open_hardware
from beanboard.sound import Clips, Player
from beanboard.speech import Phrasebook


def say(name, card, volume, seconds, pause):
    """The card is open for `pause` seconds first. Also gives how it was then."""
    clips = Clips(Phrasebook([]), "")
    hardware = open_hardware(load_board("full"), Settings(sound_card=card))
    with closing(hardware), recording(), closing(Player(clips, hardware)) as player:
        for cue in (Volume(volume), Awake(True)):
            player.hear(cue)
        state = while_silent(player, pause) if pause else None
        player.hear(Say(name, ""))
        time.sleep(seconds)
    return recorded(), state


def while_silent(player, seconds):
    time.sleep(seconds)
    pulls, played = player._mixer.pulls, frames_played()
    time.sleep(0.3)
    return {"pulls": player._mixer.pulls - pulls, "frames": frames_played() - played}


def frames_played():
    status = Path("/proc/asound/Loopback/pcm0p/sub0/status").read_text()
    return int(re.search(r"hw_ptr *: *(\d+)", status)[1])


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO)
    print(json.dumps(say(*json.loads(sys.argv[1]))))
