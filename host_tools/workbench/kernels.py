"""Finds the viper kernels, catches real calls of them, and repeats those on the emulated chip.

A kernel's twin is its own source without the decorator, which MicroPython runs as bytecode.
"""

import ast
import copy
import functools
import importlib
import inspect
import json
import sys
import tempfile
from array import array
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from seatback import games
from seatback_host import Handheld
from seatback_host.testing.player import Player, preset, write_saves
from workbench import ROOT
from workbench.emulator.rig import Pico

PACKAGE = ROOT / "firmware/seatback"
_SCRIPT = """
import gc, json, time
from array import array
from {module} import *
from {module} import {name} as kernel
{constants}
{twin}
def timed(function, {slots}):
    clock = time.ticks_us
    start = clock()
    middle = clock()
    value = function({slots})
    return clock() - middle - (middle - start), value or 0  # less what reading the clock takes
results = []
for function in (kernel, {name}):
    args = {args}
    gc.collect()
    results.append(timed(function, *args) + (args,))
print(json.dumps([results[0][0], results[1][0], results[0][1:] == results[1][1:], results[0][1]]))
"""


class Kernel(NamedTuple):
    module: str
    name: str
    twin: str  # its source, and that of the kernels beside it, which it may call


class Run(NamedTuple):
    viper_us: int
    bytecode_us: int
    agree: bool  # in what they return and what they write
    value: int


def find(folder: Path) -> list[Kernel]:
    kernels = []
    for path in sorted(folder.rglob("*.py")):
        functions = [
            node
            for node in ast.parse(path.read_text("utf-8")).body
            if isinstance(node, ast.FunctionDef)
            and [ast.unparse(mark) for mark in node.decorator_list] == ["micropython.viper"]
        ]
        for node in functions:
            node.decorator_list = []
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        twins = "\n".join(map(ast.unparse, functions))
        kernels += [Kernel(module, node.name, twins) for node in functions]
    return kernels


def _folder(game_id: str) -> Path:
    return PACKAGE / "games" / game_id.replace("-", "_")


@functools.cache
def _kit_modules(game_id: str) -> set[str]:
    """Those that a game imports, itself or through one another."""
    found: set[str] = set()
    paths = list(_folder(game_id).glob("*.py"))
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and str(node.module).startswith("seatback.kits."):
                for name in [str(node.module), *(f"{node.module}.{a.name}" for a in node.names)]:
                    source = PACKAGE.parent / (name.replace(".", "/") + ".py")
                    if name not in found and source.exists():
                        found.add(name)
                        paths.append(source)
    return found


def of_game(game_id: str) -> list[Kernel]:
    """Its own, and those of the kits that it is the first in the launcher to use."""
    earlier = games.by_order()[: games.by_order().index(game_id)]
    modules = _kit_modules(game_id).difference(*map(_kit_modules, earlier))
    return find(_folder(game_id)) + [k for k in find(PACKAGE / "kits") if k.module in modules]


def shared() -> list[Kernel]:
    """Those of every screen. The search's call a game's hooks, and are tested with those."""
    apart = ("seatback.games.", "seatback.kits.", "seatback.engine.search.")
    return [kernel for kernel in find(PACKAGE) if not kernel.module.startswith(apart)]


def catch(kernels: list[Kernel], game_id: str) -> dict[Kernel, list[Any]]:
    """Play a game on CPython, and keep the arguments of the call in which each kernel did most."""
    codes = {
        inspect.unwrap(
            getattr(importlib.import_module(kernel.module), kernel.name)
        ).__code__: kernel
        for kernel in kernels
    }
    most: dict[Kernel, tuple[int, list[Any]]] = {}
    calls = dict.fromkeys(kernels, 0)

    def trace(frame: FrameType, event: str, arg: Any) -> Any:
        kernel = codes.get(frame.f_code)
        if not kernel or calls[kernel] > 150:
            return None
        calls[kernel] += 1
        names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        given = [frame.f_locals[name] for name in names]
        args = copy.deepcopy([bytes(arg) if type(arg) is memoryview else arg for arg in given])
        lines = 0

        def count(frame: FrameType, event: str, arg: Any) -> Any:
            nonlocal lines
            lines += 1
            if event == "return" and lines > most.get(kernel, (0,))[0]:
                most[kernel] = (lines, args)
            return count

        return count

    about = games.about(game_id)
    for number, options in enumerate([{}, about.heaviest, {"players": str(about.players[-1])}]):
        if number == 2 and len(most) == len(kernels):  # else some are only for a crowd
            break
        with tempfile.TemporaryDirectory() as scratch:
            folder = write_saves(Path(scratch), preset(game_id, options, "hard"))
            sys.settrace(trace)
            try:
                player = Player(Handheld(folder, seed=1))
                player.start()
                for nudge in range(600):
                    if (nudge > 8 and len(most) == len(kernels)) or player.nudge():
                        break
            finally:
                sys.settrace(None)
    if missing := [kernel.name for kernel in kernels if kernel not in most]:
        raise AssertionError(f"a match of {game_id} never called {missing}")
    return {kernel: args for kernel, (_, args) in most.items()}


def spell(value: Any) -> str:
    """A long list of numbers would overflow the chip's stack, so an array goes as its bytes."""
    if isinstance(value, array):
        return f"array({value.typecode!r}, {value.tobytes()!r})"
    return repr(value)


def run(pico: Pico, kernel: Kernel, args: list[Any]) -> Run:
    names = vars(importlib.import_module(kernel.module)).items()
    constants = "\n".join(f"{name} = {value}" for name, value in names if type(value) is int)
    slots = ", ".join(f"a{index}" for index in range(len(args)))
    spelled = "[" + ", ".join(map(spell, args)) + "]"
    script = _SCRIPT.format(**kernel._asdict(), constants=constants, args=spelled, slots=slots)
    return Run(*json.loads(pico.execute(script, 300_000, fresh=True)))
