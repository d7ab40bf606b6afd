"""A QEMU guest under software emulation, with no network, as the tests drive it."""

import json
import select
import socket
import subprocess
import time

from beanboard.platforms.mock.pixels import decode_pulses

PATIENCE = 120


class Guest:
    def __init__(self, kernel, disk, boot_drive):
        self._kernel, self._disk, self._qemu = kernel, disk, None
        self.boot_drive = boot_drive

    def boot(self):
        ours, theirs = socket.socketpair()
        options = {
            "-cpu": "Nehalem",  # the lgpio wheel needs SSE4.1, and later features are slow here
            "-smp": "2",
            "-m": "768",
            "-nic": "none",
            "-display": "none",
            "-chardev": f"socket,id=monitor,fd={theirs.fileno()}",
            "-mon": "chardev=monitor,mode=control",
            "-device": "qemu-xhci",
            "-kernel": self._kernel / "vmlinuz",
            "-initrd": self._kernel / "initrd",
            "-append": f"{self.boot_drive.read('cmdline.txt').decode().strip()} mitigations=off",
            "-drive": f"file={self._disk},format=raw,if=virtio,cache=unsafe",
        }
        lines = ("-serial", f"file:{self._disk.with_name('console.log')}", "-serial", "stdio")
        command = [
            "qemu-system-x86_64",
            *(word for pair in options.items() for word in pair),
            *("-drive", f"file={self.boot_drive.image},format=raw,if=virtio,cache=unsafe"),
            *lines,
        ]
        with ours, theirs:
            self._qemu = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, pass_fds=[theirs.fileno()]
            )
            ours.settimeout(PATIENCE)
            self._monitor = ours.makefile("rw")
        assert self._answer(PATIENCE * 2) == "ready"
        self._ask_qemu("qmp_capabilities")

    def news_of_the_install(self):
        """The text on the boot drive once an install has ended, or None if the guest restarts."""
        news = "/boot/firmware/beanboard-install.txt"
        has_ended = f"grep -qE '^(FAILED|Installed)' {news} && sleep 2"
        wait = f"until {has_ended}; do sleep 2; done; grep -q restarts {news} && sleep 600"
        answer = self.attempt(f"{wait}; cat {news}", PATIENCE * 8)
        return None if answer == "ready" else answer[1]

    def wait_for_service(self):
        self.until(lambda: self.unit("ActiveState") == "active")

    def pull_the_plug(self):
        """Whatever the guest had not synced is lost."""
        if self._qemu:
            with self._qemu:
                self._qemu.kill()
            self._monitor.close()
            self._qemu = None

    def plug_in(self, image, *options):
        """As a USB stick. The options are those of QEMU's `-drive`."""
        drive = ",".join(["if=none,id=stick,format=raw", f"file={image}", *options])
        added = self._ask_qemu("human-monitor-command", **{"command-line": f"drive_add 0 {drive}"})
        assert added.strip() == "OK", added
        self._ask_qemu("device_add", driver="usb-storage", id="usb", drive="stick", removable=True)

    def pull_the_stick(self):
        if self._stick():
            self._ask_qemu("device_del", id="usb")
        self.until(lambda: not self._stick() and self.attempt("ls /sys/block/sd*")[0])

    def writes_to_the_stick(self):
        return self._stick()["wr_operations"]

    def attempt(self, command, patience=PATIENCE):
        self._qemu.stdin.write(json.dumps(command).encode() + b"\n")
        self._qemu.stdin.flush()
        return self._answer(patience)

    def run(self, command, patience=PATIENCE):
        code, output = self.attempt(command, patience)
        assert code == 0, f"{command}\n{output}"
        return output

    def until(self, is_so, meanwhile=lambda: None, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not is_so():
            assert time.monotonic() < deadline, self.journal()
            meanwhile()
            self.run("sleep 1.5")  # longer than the rest that `dice` and an answer need

    def press(self, gpio):
        pull = f"/run/header/sim_gpio{gpio}/pull"
        self.run(f"echo pull-down > {pull}; sleep 0.2; echo pull-up > {pull}")

    def hold(self, *gpios, until):
        pulls = [f"/run/header/sim_gpio{gpio}/pull" for gpio in gpios]
        self.run("; ".join(f"echo pull-down > {pull}" for pull in pulls))
        try:
            self.until(until)
        finally:
            self.run("; ".join(f"echo pull-up > {pull}" for pull in pulls))

    def pixels(self):
        signal = bytes.fromhex(self.run("od -An -v -tx1 /dev/spidev0.0"))
        data = decode_pulses(signal)
        return list(zip(data[1::3], data[0::3], data[2::3], strict=True))

    def saved(self):
        code, text = self.attempt("cat /var/lib/beanboard/save.json")
        return {} if code else json.loads(text)["memory"]["progress"].get("state", {})

    def unit(self, name):
        return self.run(f"systemctl show -P {name} beanboard").strip()

    def journal(self):
        return self.run("journalctl --boot --unit='beanboard*' --output=cat")

    def _stick(self):
        drives = self._ask_qemu("query-blockstats")
        return next((drive["stats"] for drive in drives if drive["device"] == "stick"), None)

    def _ask_qemu(self, command, **arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor)
        self._monitor.flush()
        replies = map(json.loads, self._monitor)
        reply = next(each for each in replies if "return" in each or "error" in each)
        assert "return" in reply, reply
        return reply["return"]

    def _answer(self, patience):
        has_come = select.select([self._qemu.stdout], [], [], patience)[0]
        assert has_come, self._disk.with_name("console.log").read_text(errors="replace")
        return json.loads(self._qemu.stdout.readline())
