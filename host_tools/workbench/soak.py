"""Random presses on two MicroPython handhelds, with power cuts and a bad cable.

`python -m workbench.soak PRESSES [GAME...]` runs it alone. The presses go in bouts, each of which opens
on the next game in turn, with or without the cable, and must end with a way back to the launcher.
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from seatback import games
from workbench.unix import runner

BOUT = 500  # presses, on each handheld


def _faults(folder: Path) -> Iterator[str]:
    for path in sorted(folder.glob("saves/*")):
        if path.name == "crash.log":
            yield path.read_text()
        elif ".bad" in path.name:
            yield f"{path.name} was set aside"
        elif path.suffix == ".txt" and b"\n# cheat: " in path.read_bytes():
            yield f"{path.name} calls an honest friend a cheat"


def _bout(folder: Path, game: str, seed: int, ends: tuple[int, int]) -> dict[str, Any]:
    """One handheld's part. `ends` are the files that it hears and speaks on."""
    settings = folder / "saves/settings.json"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(json.dumps({"game": game, "sound": True}))
    state: dict[str, Any] = {"unit": folder.name, "seed": seed * 1000, "randoms": seed << 16}
    state |= {"presses": BOUT, "match": ["", 0], "starts": 0, "cuts": 0, "way": []}
    (folder / "state").write_text(json.dumps(state))
    command, root = runner.command(f"import monkey\nmonkey.play({str(folder)!r})", runner.HEAP)
    try:
        while not (state.get("done") or state.get("fault")):
            done = subprocess.run(
                command,
                cwd=root,
                stdin=ends[0],
                stdout=ends[1],
                stderr=subprocess.PIPE,
                timeout=900,
            )
            state = json.loads((folder / "state").read_text())
            if done.returncode:
                state["fault"] = "MicroPython stopped: " + done.stderr.decode()[-1500:]
    finally:
        os.close(ends[1])
    while os.read(ends[0], 1 << 16):  # the other may still be talking
        pass
    os.close(ends[0])
    return state


def soak(presses: int, ids: list[str], seed: int = 0) -> tuple[list[str], int]:
    """Return the faults, and how many power cuts there were."""
    faults, cuts = [], 0
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        folders = [Path(scratch, "left"), Path(scratch, "right")]
        runner.command("", runner.HEAP)
        bouts = range(seed, seed + -(-presses // (2 * BOUT)))
        for bout, game in zip(bouts, itertools.cycle(ids)):
            if bout // len(ids) % 2:
                (one_in, other_out), (other_in, one_out) = os.pipe(), os.pipe()
            else:
                one_in, one_out, other_in, other_out = (
                    os.open(os.devnull, os.O_RDWR) for _ in range(4)
                )
            ends = [(one_in, one_out), (other_in, other_out)]
            states = pool.map(_bout, folders, [game] * 2, [2 * bout, 2 * bout + 1], ends)
            for folder, state in zip(folders, list(states), strict=True):
                cuts += state["cuts"]
                found = [*_faults(folder), *filter(None, [state.get("fault")])]
                faults += [f"bout {bout}, {game}: {fault}" for fault in found]
                if found:
                    (folder / "saves").rename(folder / f"saves-{bout}")
    return faults, cuts


if __name__ == "__main__":
    found, count = soak(int(sys.argv[1]), sys.argv[2:] or games.by_order())
    print(*found, f"{count} power cuts, {len(found)} faults", sep="\n")
    sys.exit(bool(found))
