"""Viper kernels as JavaScript, since MicroPython on WebAssembly has no viper.

A kernel uses only 32-bit ints and pointers, so it translates line for line, and works in place on
MicroPython's own memory. In its module, its body becomes one call to `web/page/viper.js`.
"""

import ast
import importlib
import inspect
import re
from collections.abc import Iterator
from typing import NamedTuple

DECORATOR = re.compile(rb"^[ \t]*@micropython\.(viper|native)\b.*", re.MULTILINE)
_IMPORT = "from browser_kernels import _at, _run, _translated, _with_tools"
_PRELUDE = 'import { U8, U16, I32, floorDivide, item, modulo, packInto } from "./viper.js";'

_POINTERS = {"ptr8": "U8[{} + {}]", "ptr16": "U16[({} >> 1) + {}]", "ptr32": "I32[({} >> 2) + {}]"}
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "({} + {} | 0)",
    ast.Sub: "({} - {} | 0)",
    ast.Mult: "Math.imul({}, {})",
    ast.FloorDiv: "floorDivide({}, {})",
    ast.Mod: "modulo({}, {})",
    ast.BitAnd: "({} & {})",
    ast.BitOr: "({} | {})",
    ast.BitXor: "({} ^ {})",
    ast.LShift: "({} << {})",
    ast.RShift: "({} >> {})",
    ast.Eq: "({} == {})",
    ast.NotEq: "({} != {})",
    ast.Lt: "({} < {})",
    ast.LtE: "({} <= {})",
    ast.Gt: "({} > {})",
    ast.GtE: "({} >= {})",
    ast.USub: "(-{} | 0)",
    ast.Not: "!{}",
}


class Kernel(NamedTuple):
    module: str
    tree: ast.FunctionDef

    def kinds(self) -> dict[str, str]:
        """Each argument's annotation. Only a search's `tools` has none."""
        return {
            argument.arg: ast.unparse(argument.annotation) if argument.annotation else ""
            for argument in self.tree.args.args
        }


class _Writer:
    """Writes one kernel. Its variables get a `$`, since some are JavaScript's own words."""

    def __init__(self, kernel: Kernel, numbers: dict[tuple[str, str], int]) -> None:
        self._kernel = kernel
        self._numbers = numbers
        self._kinds = kernel.kinds()
        stored = {
            node.id
            for node in ast.walk(kernel.tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        self._variables = sorted(stored - set(self._kinds))
        self._loops: list[str] = []  # the labels of those that are open

    def function(self) -> Iterator[str]:
        name = self._kernel.tree.name
        arguments = ", ".join("$" + argument for argument in self._kinds)
        yield f"function k{self._numbers[self._kernel.module, name]}({arguments}) {{ // {name}"
        if self._variables:
            yield "let " + ", ".join(f"${variable} = 0" for variable in self._variables) + ";"
        yield from self._block(self._kernel.tree.body)
        yield "}"

    def _block(self, statements: list[ast.stmt]) -> Iterator[str]:
        for statement in statements:
            yield from self._statement(statement)

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        say = self._expression
        match node:
            case ast.Expr(ast.Constant()):
                pass
            case ast.Expr(value):
                yield f"{say(value)};"
            case ast.Assign([target], value):
                yield f"{say(target)} = {say(value)};"
            case ast.Assign(targets, value):
                stores = "".join(f"{say(target)} = value; " for target in targets)
                yield f"{{ const value = {say(value)}; {stores}}}"
            case ast.AugAssign(target, operator, value):
                yield f"{say(target)} = {say(ast.BinOp(target, operator, value))};"
            case ast.Return(value):
                yield f"return {say(value)} | 0;" if value else "return;"
            case ast.Break():
                yield f"break {self._loops[-1]};"
            case ast.Continue():
                yield "continue;"
            case ast.If(test, body, otherwise):
                yield from (f"if ({say(test)}) {{", *self._block(body))
                yield from ("} else {", *self._block(otherwise), "}") if otherwise else "}"
            case ast.While(test):
                yield from self._loop(node, f"while ({say(test)}) {{")
            case ast.For(target, ast.Call(ast.Name("range"), limits)):
                start, stop = ("0", say(limits[0])) if len(limits) == 1 else map(say, limits[:2])
                step = self._constant(limits[2]) if len(limits) == 3 else 1
                going = f"at {'<' if step > 0 else '>'} stop"
                head = f"for (let at = {start}, stop = {stop}; {going}; at += {step})"
                yield from self._loop(node, f"{head} {{ {say(target)} = at;")
            case _:
                raise self._refusal(node)

    def _loop(self, node: ast.For | ast.While, head: str) -> Iterator[str]:
        """A `break` leaves a block that holds the loop and its `else`."""
        self._loops.append(f"line{node.lineno}")
        yield from (f"{self._loops[-1]}: {{ {head}", *self._block(node.body), "}")
        self._loops.pop()
        yield from (*self._block(node.orelse), "}")

    def _expression(self, node: ast.expr) -> str:
        say = self._expression
        match node:
            case ast.Name(name) if name in self._kinds or name in self._variables:
                return "$" + name
            case ast.Name("pack_into"):
                return "packInto"
            case ast.Name(name) if inspect.isfunction(called := self._global(name)):
                if (called.__module__, called.__name__) in self._numbers:
                    return f"k{self._numbers[called.__module__, called.__name__]}"
            case ast.Name() | ast.Constant():
                value = self._constant(node)
                return str(value) if value >= 0 else f"({value})"
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                if type(op) in _OPERATORS:
                    return _OPERATORS[type(op)].format(say(left), say(right))
            case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)].format(say(operand))
            case ast.BoolOp(joint, values):
                word = " && " if isinstance(joint, ast.And) else " || "
                return f"({word.join(map(say, values))})"
            case ast.IfExp(test, then, otherwise):
                return f"({say(test)} ? {say(then)} : {say(otherwise)})"
            case ast.Subscript(ast.Name(name) as whole, index):
                form = _POINTERS.get(self._kinds.get(name, ""), "item({}, {})")
                return form.format(say(whole), say(index))
            case ast.Call(ast.Name("int"), [operand]):
                return say(operand) if isinstance(operand, ast.Subscript) else f"+{say(operand)}"
            case ast.Call(function, arguments, []):
                return f"{say(function)}({', '.join(map(say, arguments))})"
            case ast.Tuple(parts):
                return f"[{', '.join(map(say, parts))}]"
        raise self._refusal(node)

    def _global(self, name: str) -> object:
        return vars(importlib.import_module(self._kernel.module)).get(name)

    def _constant(self, node: ast.expr) -> int:
        match node:
            case ast.Constant(int(value)):
                return int(value)
            case ast.UnaryOp(ast.USub(), operand):
                return -self._constant(operand)
            case ast.Name(name) if name.isupper() and isinstance(found := self._global(name), int):
                return found
        raise self._refusal(node)

    def _refusal(self, node: ast.stmt | ast.expr) -> ValueError:
        return ValueError(
            f"the kernel {self._kernel.module}.{self._kernel.tree.name} cannot run in a browser,"
            f" which has no translation of `{ast.unparse(node).splitlines()[0]}`"
        )


def _stand_in(kernel: Kernel, number: int, lines: list[str]) -> None:
    """Put a call in the kernel's place. Every other line keeps its number, for tracebacks."""
    tree, kinds = kernel.tree, kernel.kinds()
    decorator = tree.decorator_list[0].lineno - 1
    lines[decorator - 1] = _IMPORT
    if "" in kinds.values():
        lines[decorator] = f"@_with_tools({number})"
        return
    given = ", ".join(f"_at({name})" if kinds[name] in _POINTERS else name for name in kinds)
    call = f"def {tree.name}({', '.join(kinds)}): return _run({number}, {given})"
    blanks = [""] * len(lines[decorator + 2 : tree.end_lineno])
    lines[decorator : tree.end_lineno] = [f"@_translated({number})", call, *blanks]


def translate(sources: dict[str, bytes]) -> tuple[dict[str, bytes], bytes]:
    """Given the firmware's files by path, return them with stand-ins, and the JavaScript."""
    found = [
        (path, Kernel(path.removesuffix(".py").replace("/", "."), node))
        for path, source in sources.items()
        if path.endswith(".py") and DECORATOR.search(source)
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef)
        and "micropython.viper" in map(ast.unparse, node.decorator_list)
    ]
    numbers = {(kernel.module, kernel.tree.name): at for at, (_, kernel) in enumerate(found)}
    lines = {path: sources[path].decode().splitlines() for path, _ in found}
    script = [_PRELUDE]
    for number, (path, kernel) in enumerate(found):
        script += _Writer(kernel, numbers).function()
        _stand_in(kernel, number, lines[path])
    script.append(f"export default [{', '.join(f'k{number}' for number in numbers.values())}];")
    changed = {path: "\n".join([*text, ""]).encode() for path, text in lines.items()}
    return sources | changed, "\n".join(script).encode()
