"""The static site: the page, its runtime, and the firmware with the user's own games."""

import base64
import gzip
import html
import io
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

from PIL import Image, ImageDraw

import seatback
from seatback import games
from seatback_host.device import image
from seatback_host.device.backup_file import pack
from seatback_host.device.mpy import compile_module
from seatback_host.web import kernels, packages

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self';"
    " connect-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
_HOST = Path(__file__).parent.parent
# The page and the guide are kept apart from this package in a checkout, and in it in a wheel.
_IN_WHEEL = Path(__file__).with_name("sources")
_WEB = _IN_WHEEL if _IN_WHEEL.exists() else _HOST.parent / "web"
_GUIDE = _IN_WHEEL / "build-guide.md" if _IN_WHEEL.exists() else _WEB / "../../hardware/README.md"
FIRMWARE = "firmware.bin"
_SERVICE_WORKER = "service-worker.js"
_FOR_WORD_LISTS = ("vendor/pyodide/", "word-lists.zip")  # fetched only when a list is pasted


def build(guide: str | None = None) -> dict[str, bytes]:
    """Every file of the site, by its path. `guide` is the address of the build guide."""
    if guide and not guide.startswith(("https://", "http://")):
        raise ValueError(f"the guide's address must begin with https://, unlike {guide!r}")
    files = {path.name: path.read_bytes() for path in _WEB.glob("page/*.*") if path.suffix != ".ts"}
    files |= packages.vendor_files(_WEB)
    files |= {f"icon-{size}.png": _icon(size) for size in (192, 512)}
    package, files["kernels.js"] = kernels.translate(_package())
    files |= {FIRMWARE: _bundle(_firmware(package)), "word-lists.zip": pack(_word_lists())}
    files["build-guide.txt"] = _GUIDE.read_bytes()
    files["words-licences.txt"] = _words_licences()
    blanks = {"policy": POLICY, "guide": guide or "build-guide.txt"}
    for name, text in blanks.items():
        files["index.html"] = files["index.html"].replace(
            b"{{%s}}" % name.encode(), html.escape(text).encode()
        )
    return sealed(files)


def sealed(files: dict[str, bytes]) -> dict[str, bytes]:
    """With a service worker that knows the checksum of each other file."""
    others = {name: data for name, data in files.items() if name != _SERVICE_WORKER}
    code = (_WEB / "page" / _SERVICE_WORKER).read_bytes()
    return others | {_SERVICE_WORKER: b"const SITE = %s;\n%s" % (_contents(others), code)}


def write(files: dict[str, bytes], folder: Path) -> None:
    if any(folder.glob("*")) and not (folder / FIRMWARE).exists():
        raise ValueError(f"{folder} holds other files; name a new or empty folder")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _contents(files: dict[str, bytes]) -> bytes:
    """What the service worker keeps. Any change to a file changes this, and so makes an update."""
    sums = {
        name: "sha256-" + base64.b64encode(sha256(data).digest()).decode()
        for name, data in sorted(files.items())
    }
    return json.dumps(
        {
            "version": sha256(repr(sums).encode()).hexdigest()[:16],
            "policy": POLICY,
            "sums": sums,
            "atOnce": [name for name in sums if not name.startswith(_FOR_WORD_LISTS)],
        }
    ).encode()


def _package() -> dict[str, bytes]:
    return {name: data for name, data in image.sources().items() if name.startswith("seatback/")}


def _firmware(package: dict[str, bytes]) -> dict[str, bytes]:
    """What MicroPython finds on its disk in the browser."""
    files = {f"lib/{name}": data for name, data in package.items()}
    files["lib/seatback_host/sim/chip.py"] = (_HOST / "sim/chip.py").read_bytes()
    files |= {f"lib/{path.name}": path.read_bytes() for path in _WEB.glob("python/browser_*.py")}
    for folder in map(Path, games.ELSEWHERE.values()):
        for path in folder.glob("*"):
            if path.suffix in (".py", ".txt", ".bin") and not path.name.startswith(("test_", ".")):
                files[f"games/{folder.name}/{path.name}"] = path.read_bytes()
    with ThreadPoolExecutor() as pool:
        return dict(pool.map(_compiled, files, files.values()))


def _bundle(files: dict[str, bytes]) -> bytes:
    """A line of JSON with the names and sizes, and then the files, all in one gzip stream.

    A browser inflates that by itself, far sooner than a script can unpack a zip.
    """
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)


def _compiled(name: str, data: bytes) -> tuple[str, bytes]:
    """WebAssembly has no viper, so the kernels of a user's own game run as bytecode."""
    if not name.endswith(".py"):
        return name, data
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "module.py"
        source.write_bytes(kernels.DECORATOR.sub(b"", data))
        return name.removesuffix("py") + "mpy", compile_module(source, name.removeprefix("lib/"))


def _word_lists() -> dict[str, bytes]:
    """The code of `seatback words`, for Pyodide, which is CPython in a browser."""
    files = _package()
    for path in (*_HOST.glob("family/*.py"), _HOST / "dawg.py"):
        files[path.relative_to(_HOST.parent).as_posix()] = path.read_bytes()
    return files | {"pasted_list.py": (_WEB / "python/pasted_list.py").read_bytes()}


def _words_licences() -> bytes:
    folder = Path(seatback.__file__).with_name("kits") / "words"
    return b"\n\n".join(
        path.read_bytes() for path in (folder / "LICENCES.txt", *sorted(folder.glob("*.copyright")))
    )


def _icon(size: int) -> bytes:
    """The handheld's face, kept to the middle since a phone may cut the icon to a circle."""
    picture = Image.new("RGB", (1000, 1000), "#f2a541")
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((250, 230, 750, 500), 40, "#08090b")
    for column, row in ((0, 0), (1, 0), (2, 0), (4, 0), (0, 1), (3, 1), (4, 1)):
        x, y = 305 + 80 * column, 290 + 80 * row
        draw.rectangle((x, y, x + 70, y + 70), "#e5f4ff")
    draw.rounded_rectangle((250, 625, 460, 695), 12, "#2d323b")
    draw.rounded_rectangle((320, 555, 390, 765), 12, "#2d323b")
    draw.ellipse((650, 570, 750, 670), "#2d323b")
    draw.ellipse((540, 650, 640, 750), "#2d323b")
    buffer = io.BytesIO()
    picture.resize((size, size), Image.Resampling.BOX).save(buffer, "PNG", optimize=True)
    return buffer.getvalue()
