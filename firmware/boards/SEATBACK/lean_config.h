// The port's settings, less what the handheld has no use for. This leaves over 40 KB more for games.
// They cannot go in mpconfigboard.h, since the port sets them after it has read that file.

#include <mpconfigport.h>

#undef MICROPY_VFS_FAT
#undef MICROPY_EMIT_INLINE_THUMB
#undef MICROPY_PY_CRYPTOLIB
#undef MICROPY_PY_HASHLIB_SHA1
#undef MICROPY_PY_MACHINE_BITSTREAM
#undef MICROPY_PY_ONEWIRE

#define MICROPY_VFS_FAT (0)
#define MICROPY_PY_BUILTINS_COMPLEX (0)
#define MICROPY_PY_CMATH (0)
#define MICROPY_PY_MATH_SPECIAL_FUNCTIONS (0)
#define MICROPY_PY_ASYNCIO (0)
#define MICROPY_PY_BUILTINS_HELP (0)
#define MICROPY_PY_BUILTINS_HELP_MODULES (0)
#define MICROPY_PY_RE (0)
