"""The files that the page takes from npm, at the versions in its lock file."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from seatback_host.device import debian

_MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
# Each file's name in the site's folder `vendor`, and its place among the packages.
_TAKEN = {
    "micropython.js": f"{_MICROPYTHON}/micropython.mjs",
    "micropython.wasm": f"{_MICROPYTHON}/micropython.wasm",
    "fflate.js": "fflate/esm/browser.js",
    "qr/index.js": "qr/index.js",
    "qr/decode.js": "qr/decode.js",
    **{f"pyodide/{name}": f"pyodide/{name}" for name in (*_PYODIDE, "pyodide-lock.json")},
}
# Two changes to MicroPython's loader. The kernels need its memory, and a check that is meant for
# debugging would run at nearly every bytecode.
_MENDS = {
    b"_module:Module,": b"_module:Module,memory:Module.memory,",
    b"function updateMemoryViews(){": b"function updateMemoryViews(){Module.memory=wasmMemory;",
    b"assert(wasmTable.get(funcPtr)==func,": b"assert(!0,",
}


def vendor_files(web: Path) -> dict[str, bytes]:
    """`web` is the folder with package.json. npm is needed only the first time."""
    modules = _install(web)
    files = {f"vendor/{name}": (modules / place).read_bytes() for name, place in _TAKEN.items()}
    for old, new in _MENDS.items():
        before, after = files["vendor/micropython.js"].split(old)
        files["vendor/micropython.js"] = before + new + after
    used = json.loads((web / "package.json").read_bytes())["dependencies"]
    notices = [
        "The files in this folder come from these npm packages. All are unchanged but"
        " micropython.js, which here shows its memory and leaves out one assertion."
    ]
    notices += [_notice(modules / name) for name in used]
    return files | {"vendor/LICENCES.txt": "\n\n".join(notices).encode()}


def _install(web: Path) -> Path:
    folder = (
        debian.CACHE / "web" / sha256((web / "package-lock.json").read_bytes()).hexdigest()[:16]
    )
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "ready").exists():
            npm = shutil.which("npm")
            if not npm:
                raise ValueError("the page's runtime comes from npm; install Node.js, which has it")
            print("Fetching the page's runtime with npm (once)...", flush=True)
            for name in ("package.json", "package-lock.json"):
                shutil.copyfile(web / name, folder / name)
            debian.run(npm, "ci", "--omit=dev", "--ignore-scripts", cwd=folder)
            (folder / "ready").touch()
    return folder / "node_modules"


def _notice(package: Path) -> str:
    about = json.loads((package / "package.json").read_bytes())
    lines = ["== {name} {version}, under the licence {license}".format(**about)]
    source = about["repository"]
    lines.append("Source: " + (source if isinstance(source, str) else source["url"]))
    return "\n".join(lines + [path.read_text("utf-8") for path in sorted(package.glob("LICEN*"))])
