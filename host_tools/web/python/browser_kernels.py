"""What a module calls in place of its viper kernels, which are JavaScript here: see page/viper.js."""

import json

from uctypes import addressof as _at
from viper import borrow
from viper import run as _run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    Kernel: TypeAlias = Callable[..., int]

__all__ = ["_at", "_run", "_translated", "_with_tools"]

_NUMBERS: "dict[Kernel, int]" = {}


def _translated(number: int) -> "Callable[[Kernel], Kernel]":
    def note(stand_in: "Kernel") -> "Kernel":
        _NUMBERS[stand_in] = number
        return stand_in

    return note


def _described(tool: "Any") -> object:
    if isinstance(tool, (tuple, list)):
        return [_described(part) for part in tool]
    if callable(tool):
        return {"kernel": _NUMBERS[tool]}
    return tool if isinstance(tool, str) else _at(tool)


def _with_tools(number: int) -> "Callable[[Kernel], Kernel]":
    """For a search, which is given two buffers and then its `tools`: a game's hooks, and more.

    Hooks that are plain functions can be called only by the search's own bytecode.
    """

    def choose(bytecode: "Kernel") -> "Kernel":
        last: list[Any] = [None, None]  # the tools, and what JavaScript has made of them

        def search(one: "Any", other: "Any", tools: "tuple[Any, ...]", *more: int) -> int:
            if tools is not last[0]:
                fast = all(tool in _NUMBERS for tool in tools if callable(tool))
                last[:] = [tools, borrow(json.dumps(_described(tools))) if fast else None]
            if last[1] is None:
                return bytecode(one, other, tools, *more)
            return int(_run(number, _at(one), _at(other), last[1], *more))

        return search

    return choose
