"""`install.py` with the real apt, venv and pip, in a chroot of the guest's files.

Nothing is started there: systemd is told that it is offline, and cloud-init never runs.
"""

import hashlib
import json
import shutil
import subprocess

from beanboard.maker.install.wheels import pinned_versions, project_of
from support import guest_image
from support.guest_card import FLASHED

SETTINGS = {
    "PATH": "/usr/local/bin:/usr/sbin:/usr/bin",
    "SYSTEMD_OFFLINE": "1",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": "/srv/wheels",
}


def offer_through_apt(root, *packages):
    """Empty ones. The tree has lgpio's files already."""
    repository, listing = root / "srv/apt", ""
    for name in packages:
        control = f"Package: {name}\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: -\n"
        (repository / name / "DEBIAN").mkdir(parents=True)
        (repository / name / "DEBIAN/control").write_text(control)
        subprocess.check_output(["dpkg-deb", "--build", repository / name])
        data = (repository / f"{name}.deb").read_bytes()
        listing += f"{control}Filename: {name}.deb\nSize: {len(data)}\n"
        listing += f"SHA256: {hashlib.sha256(data).hexdigest()}\n\n"
    (repository / "Packages").write_text(listing)
    (root / "etc/apt/sources.list").write_text("deb [trusted=yes] file:/srv/apt ./\n")


def test_a_clone_installs_the_pinned_versions_though_later_ones_are_offered(tmp_path):
    def run(*command):
        return subprocess.check_output(["chroot", root, *command], env=SETTINGS, text=True)

    root = guest_image.make_tree(tmp_path / "root")
    shutil.copy(FLASHED / "config.txt", root / "boot/firmware")
    shutil.copy(root / "srv/pretend/cpuinfo", root / "proc")
    shutil.copytree(guest_image.wheels(), root / "srv/wheels")
    (root / "srv/wheels/gpiozero-99-py3-none-any.whl").write_text("pip must not even open this")
    left_out = shutil.ignore_patterns(".*", "hardware", "node_modules", "site", "tests")
    shutil.copytree(guest_image.PROJECT, root / "srv/clone", ignore=left_out)
    offer_through_apt(root, "python3-lgpio", "alsa-utils")

    assert "sudo reboot" in run("python3", "/srv/clone/install.py")
    assert "volume = 60" in run("beanboard", "config")
    assert "installed" in run("dpkg-query", "--status", "python3-lgpio")
    found = json.loads(run("/opt/beanboard/bin/pip", "list", "--format=json"))
    versions = {project_of(root / it["name"].replace("-", "_")): it["version"] for it in found}
    assert versions.items() > pinned_versions().items()
    shutil.rmtree(root)
