"""What the benchmark tells a measured process, and how that process reports back."""

import json
import os
import socket

PRESSES = int(os.environ.get("BENCH_PRESSES", "0"))
BUS = 0.0043  # seconds for which a frame holds it
HOLD, GAP = 0.07, 0.06  # seconds down, and up


def say_ready() -> None:
    """Says that the start is over, as a service tells systemd."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])


def hand_in(results: dict[str, list[float]]) -> None:
    print("\n" + json.dumps(results), flush=True)
    os._exit(0)
