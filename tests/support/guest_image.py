"""Builds the guest: Debian 12 with a gpio-sim chip, made to look like a fresh Raspberry Pi 3.

It needs a Debian 12 host and root. The slow parts are kept in `.guest/`.
"""

import hashlib
import shutil
import sys
import zipfile
from pathlib import Path
from subprocess import check_call, check_output
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).parents[2]
OVERLAY = PROJECT / "tests/system/guest"
CACHE = PROJECT / ".guest"
PACKAGES = "systemd,systemd-sysv,udev,dbus,kmod,python3,python3-venv,alsa-utils"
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


def make_disk(scratch):
    """A new disk that holds the project's wheel, and every package that installing it takes."""
    root = scratch / "root"
    check_call(["cp", "-a", _cached("debian", _build_debian, PACKAGES), root])
    shutil.copytree(OVERLAY, root, dirs_exist_ok=True)
    wanted = root / "etc/systemd/system/multi-user.target.wants/pretend-pi.service"
    wanted.symlink_to("../pretend-pi.service")
    wheels = root / "srv/wheels"
    _pip("wheel", "--wheel-dir", wheels, f"{_without_build_leftovers(scratch / 'source')}[pi]")
    _offer_lgpio_through_apt(next(wheels.glob("lgpio-*.whl")), root, scratch)
    disk = scratch / "disk.img"
    check_call(["mkfs.ext4", "-q", "-d", root, disk, "2G"])
    shutil.rmtree(root)
    return disk


def _without_build_leftovers(folder):
    left_out = shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__", "hardware")
    return shutil.copytree(PROJECT, folder, ignore=left_out)


def _pip(*arguments):
    check_call([sys.executable, "-m", "pip", "--quiet", *arguments])


def _cached(name, build, *ingredients):
    recipe = repr(ingredients).encode()
    folder = CACHE / f"{name}-{hashlib.sha256(recipe).hexdigest()[:8]}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            build(Path(scratch, name), Path(scratch))
            Path(scratch, name).rename(folder)
    return folder


def _build_debian(root, _scratch):
    check_output(["debootstrap", "--variant=minbase", f"--include={PACKAGES}", "bookworm", root])
    for archive in root.glob("var/cache/apt/archives/*.deb"):
        archive.unlink()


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


def _offer_lgpio_through_apt(wheel, root, scratch):
    """Raspberry Pi OS has python3-lgpio and Debian 12 has not, so the wheel is made into one."""
    package, repository = scratch / "deb", root / "srv/apt"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(package / "usr/lib/python3/dist-packages")
    wheel.unlink()
    control = (
        "Package: python3-lgpio\nVersion: 0.2.2\nArchitecture: amd64\n"
        "Maintainer: none\nDescription: lgpio for the test guest\n"
    )
    (package / "DEBIAN").mkdir()
    (package / "DEBIAN/control").write_text(control)
    repository.mkdir()
    check_output(["dpkg-deb", "--build", package, repository / "lgpio.deb"])
    data = (repository / "lgpio.deb").read_bytes()
    where = f"Filename: lgpio.deb\nSize: {len(data)}\nSHA256: {hashlib.sha256(data).hexdigest()}\n"
    (repository / "Packages").write_text(control + where)
    (root / "etc/apt/sources.list").write_text("deb [trusted=yes] file:/srv/apt ./\n")
