"""Viper kernels are JavaScript in the browser, and do there just what their source does."""

import importlib
import subprocess
import sys

import pytest

from seatback import games
from seatback_host import own_games
from seatback_host.web.kernels import translate
from workbench import kernels
from workbench.browser import chromium
from workbench.browser.phone import NO_HANDHELD

RUN = """async (script) => {
    const python = await (await import("./board.js")).loadFirmware();
    python.runPython(script);
    return python.globals.get("answer");
}"""
CALL = """
from array import array
from {kernel.module} import {kernel.name} as kernel
args = [{before}]
said.append("{kernel.name} %d %s" % (kernel(*args), args == [{after}]))
"""
OWN_BOT = """
import browser_board
from seatback import Match
match = Match("my-game", {}, 1)
while match.turn is not None:
    match.play(match.suggest("normal"))
answer = " ".join(match.log)
"""


def run(page, address, script):
    page.goto(address + NO_HANDHELD)
    return page.evaluate(RUN, script)


@pytest.mark.parametrize("game", ["", *(game for game in games.ids() if kernels.of_game(game))])
def test_a_kernel_returns_and_writes_what_it_does_on_cpython(game, browser, server):
    found = kernels.of_game(game) if game else kernels.shared()
    scripts, wanted = [], []
    for kernel, args in kernels.catch(found, game or "sea-battle").items():
        before = ", ".join(map(kernels.spell, args))
        value = getattr(importlib.import_module(kernel.module), kernel.name)(*args)
        after = ", ".join(map(kernels.spell, args))
        scripts.append(CALL.format(kernel=kernel, before=before, after=after))
        wanted.append(f"{kernel.name} {int(value or 0)} True")
    with browser.new_page() as page:
        script = "\n".join(["said = []", *scripts, "answer = '/'.join(said)"])
        assert run(page, server.address, script).split("/") == wanted


def test_the_search_calls_the_hooks_of_a_users_own_game_as_bytecode(browser, tmp_path):
    def python(*words):
        command = [sys.executable, *words]
        return subprocess.run(
            command, cwd=folder, check=True, capture_output=True, text=True
        ).stdout

    folder = own_games.create("my-game", tmp_path, grid=True)
    site = tmp_path / "site"
    python("-m", "seatback_host", "web", "--out", site)
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*.*")}
    adopt = "from seatback_host import own_games; own_games.adopt_all()"
    wanted = python("-c", OWN_BOT.replace("import browser_board", adopt) + "print(answer)")
    with chromium.serve(files) as server, browser.new_page() as page:
        assert run(page, server.address, OWN_BOT) == wanted.strip()


def test_a_kernel_that_cannot_be_translated_is_named():
    source = b"\n@micropython.viper\ndef square(side: int) -> int:\n    return side**2\n"
    with pytest.raises(ValueError, match=r"seatback\.area\.square .* `side \*\* 2`"):
        translate({"seatback/area.py": source})
