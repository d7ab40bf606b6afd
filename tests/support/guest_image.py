"""Builds the guest: Debian 13 with a gpio-sim chip, made to look like a fresh Raspberry Pi 3.

It needs a Debian 12 host and root. The slow parts are kept in `.guest/`.
"""

import hashlib
import shutil
import sys
import zipfile
from pathlib import Path
from subprocess import check_call, check_output
from tempfile import TemporaryDirectory

from beanboard.maker.install.wheels import VERSIONS

PROJECT = Path(__file__).parents[2]
OVERLAY = PROJECT / "tests/system/guest"
CACHE = PROJECT / ".guest"
# Raspberry Pi OS Lite has all of these.
PACKAGES = "systemd,systemd-sysv,udev,dbus,kmod,dosfstools,python3,python3-venv,libasound2t64"
PACKAGES += ",cloud-init,python3-cffi-backend"  # debootstrap cannot find the second by itself
MODULES = ("virtio_pci", "virtio_blk", "crc32c_generic", "ext4", "configfs")
MODULES += ("xhci_pci", "usb_storage", "sd_mod")
MODULES += ("vfat", "exfat", "nls_cp437", "nls_ascii", "nls_utf8")
SIM_SOURCES = ("drivers/gpio/gpio-sim.c", "drivers/gpio/gpiolib.h", "kernel/irq/irq_sim.c")

FIRST_PROCESS = """#!/busybox sh
/busybox mount -t devtmpfs none /dev
for module in /modules/*; do /busybox insmod $module; done
until /busybox mount -t ext4 /dev/vda /disk; do /busybox sleep 0.2; done
exec /busybox switch_root /disk /sbin/init
"""


def kernel():
    """A folder with `vmlinuz` and `initrd`."""
    return _cached("kernel", _build_kernel, MODULES, FIRST_PROCESS)


def wheels():
    """A folder with the pinned wheels for the guest, and what builds the project's own."""
    return _cached("wheels", _download_wheels, VERSIONS.read_text())


def make_tree(root):
    """The files of a system that has never been started, with an empty boot drive."""
    check_call(["cp", "-a", _cached("trixie", _build_debian, PACKAGES), root])
    shutil.copytree(OVERLAY, root, dirs_exist_ok=True, ignore=shutil.ignore_patterns("boot"))
    (root / "boot/firmware").mkdir()
    wanted = root / "etc/systemd/system/multi-user.target.wants/pretend-pi.service"
    wanted.symlink_to("../pretend-pi.service")
    return root


def make_disk(scratch):
    root, disk = make_tree(scratch / "root"), scratch / "disk.img"
    check_call(["mkfs.ext4", "-q", "-d", root, disk, "2G"])
    shutil.rmtree(root)
    return disk


def _download(folder, python, *requirements):
    platforms = [f"--platform=manylinux{glibc}_x86_64" for glibc in ("2014", "_2_28", "_2_34")]
    target = [f"--python-version={python}", *platforms, "--only-binary=:all:", "--no-deps"]
    pip = [sys.executable, "-m", "pip", "--quiet"]
    check_call([*pip, "download", "--dest", folder, *target, *requirements])


def _download_wheels(folder, _scratch):
    _download(folder, "3.13", "--requirement", VERSIONS)


def _cached(name, build, *ingredients):
    recipe = repr(ingredients).encode()
    folder = CACHE / f"{name}-{hashlib.sha256(recipe).hexdigest()[:8]}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            build(Path(scratch, name), Path(scratch))
            Path(scratch, name).rename(folder)
    return folder


def _build_debian(root, scratch):
    check_output(["debootstrap", "--variant=minbase", f"--include={PACKAGES}", "trixie", root])
    for download in (*root.glob("var/cache/apt/archives/*.deb"), *root.glob("var/lib/apt/*/*_*")):
        download.unlink()
    _add_lgpio(root / "usr/lib/python3/dist-packages", scratch)


def _add_lgpio(packages, scratch):
    """Raspberry Pi OS has python3-lgpio and Debian has not. The wheel for 3.12 loads in 3.13."""
    _download(scratch, "3.12", "lgpio==0.2.2.0")
    with zipfile.ZipFile(next(scratch.glob("lgpio-*.whl"))) as archive:
        archive.extractall(packages)
    next(packages.glob("_lgpio.*.so")).rename(packages / "_lgpio.so")


def _build_kernel(folder, scratch):
    depends = check_output(["apt-cache", "depends", "linux-image-amd64"], text=True)
    release = depends.split("Depends: linux-image-")[1].split()[0]
    common = f"linux-headers-{release.removesuffix('amd64')}common"
    names = (f"linux-image-{release}", f"linux-headers-{release}", common, "linux-kbuild-6.1")
    check_call(
        ["apt-get", "-qq", "download", *names, "linux-source-6.1", "busybox-static"], cwd=scratch
    )
    tree = scratch / "tree"
    for package in scratch.glob("*.deb"):
        check_call(["dpkg-deb", "--extract", package, tree])
    headers = tree / f"usr/src/linux-headers-{release}"
    (headers / "Makefile").write_text(f"include {headers.with_name(common)}/Makefile\n")
    modules = [*_modules_to_boot(tree, release), _build_gpio_sim(tree, headers, scratch / "sim")]
    folder.mkdir()
    shutil.copy(tree / f"boot/vmlinuz-{release}", folder / "vmlinuz")
    (folder / "initrd").write_bytes(_initrd(tree / "bin/busybox", modules, scratch / "initrd"))


def _build_gpio_sim(tree, headers, folder):
    """Debian leaves it out, and the interrupt simulator that it stands on."""
    folder.mkdir()
    members = [f"linux-source-6.1/{name}" for name in SIM_SOURCES]
    archive = tree / "usr/src/linux-source-6.1.tar.xz"
    check_call(["tar", "-I", "xz -T0", "-xf", archive, "--transform=s,.*/,,", *members], cwd=folder)
    interrupts = folder / "irq_sim.c"
    for_modules = "irq_data_to_desc(irq_get_irq_data(irqnum))"
    interrupts.write_text(interrupts.read_text().replace("irq_to_desc(irqnum)", for_modules))
    (folder / "Kbuild").write_text("obj-m := pins.o\npins-y := gpio-sim.o irq_sim.o\n")
    check_call(["make", "--silent", "-C", headers, f"M={folder}", "modules"])
    return folder / "pins.ko"


def _modules_to_boot(tree, release):
    check_call(["depmod", "--basedir", tree, release])
    query = ["modprobe", "--dirname", tree, "-S", release, "--show-depends", "--all", *MODULES]
    words = check_output(query, text=True).split()
    return [Path(word) for word in dict.fromkeys(words) if word.endswith(".ko")]


def _initrd(busybox, modules, folder):
    for name in ("dev", "disk", "modules"):
        (folder / name).mkdir(parents=True)
    shutil.copy(busybox, folder)
    for place, module in enumerate(modules):
        shutil.copy(module, folder / f"modules/{place:02}-{module.name}")
    (folder / "init").write_text(FIRST_PROCESS)
    (folder / "init").chmod(0o755)
    names = "".join(f"{path.relative_to(folder)}\n" for path in sorted(folder.rglob("*")))
    return check_output(["cpio", "--quiet", "-o", "-H", "newc"], cwd=folder, input=names.encode())
