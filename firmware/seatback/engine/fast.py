"""MicroPython's `const` and viper, with stand-ins so that the same source runs on CPython.

Spell a kernel `@micropython.viper`, annotate it with the bare names `int`, `ptr8` and `ptr32`, and
leave out `-> None`. Pass it bytearrays and `array("i")`s. Viper's ints wrap at 32 bits and its
stores truncate, while CPython's do neither: keep sums small, and mask what you store.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any, TypeAlias

    import micropython
    from micropython import const

    ptr8: TypeAlias = Any
    ptr32: TypeAlias = array[int]
else:
    ptr8 = ptr32 = None  # the viper compiler knows these by name, and CPython only looks them up
    try:
        import micropython
        from micropython import const
    except ImportError:
        micropython = None
    if not hasattr(micropython, "mem_info"):  # CPython, perhaps with a package of the same name

        def const(value):
            return value

        class micropython:
            viper = staticmethod(const)


__all__ = ["const", "micropython", "ptr8", "ptr32"]
