"""The program of a script process. It imports nothing of Hookline, so its memory never holds a setting or a secret.

Its standard input and output are one socket, which carries *frames*: four bytes of length, then that many bytes.
It sends `READY` once. A request is a frame with the script, one frame for each event, and an empty frame. The answer is
a frame for each event that was run, which starts with `RETURNED` or `THREW`, and then an empty frame.

The kernel ends the process when a script's time is up. QuickJS's own limit would not interrupt a built-in function.
"""

import os
import signal
import struct
import sys
import time
from importlib import import_module
from typing import Any

READY, RETURNED, THREW = b"ready", b"=", b"!"
LENGTH = struct.Struct(">I")
MEMORY_LIMIT = 64 * 1024 * 1024

# A request ends early at either of these, so that other workspaces get their turn. The parent asks again for the rest.
_TURN_SECONDS = 0.1
_TURN_BYTES = 4 * 1024 * 1024

_ADDRESS_SPACE = 512 * 1024 * 1024  # for Python, the engine's memory, and the copies of the events and a result
_IDLE_SECONDS = 60
_NICENESS = 5  # on a busy machine, sending goes first

# For each machine: its AUDIT_ARCH, and the numbers of read, write, mmap, munmap, mremap, brk, madvise, futex,
# clock_gettime, gettimeofday, setitimer, rt_sigreturn and exit_group.
_SYSTEM_CALLS = {
    "x86_64": (0xC000003E, (0, 1, 9, 11, 25, 12, 28, 202, 228, 96, 38, 15, 231)),
    "aarch64": (0xC00000B7, (63, 64, 222, 215, 216, 214, 233, 98, 113, 169, 103, 139, 94)),
}


def main(engine_folder: str, time_limit: float) -> None:
    sys.path.append(engine_folder)
    engine = import_module("_quickjs")
    with open(__file__.removesuffix("child.py") + "harness.js") as file:  # noqa: PTH123 (pathlib is slow to import)
        harness = file.read()
    confine()
    _write(READY)
    while True:
        signal.setitimer(signal.ITIMER_REAL, _IDLE_SECONDS)
        script, events = _read().decode(), list(iter(_read, b""))
        signal.setitimer(signal.ITIMER_REAL, 0)
        turn_ends, written = time.monotonic() + _TURN_SECONDS, 0
        for event in events:
            signal.setitimer(signal.ITIMER_PROF, time_limit)
            answer = _run(engine, harness, script, event.decode())
            signal.setitimer(signal.ITIMER_PROF, 0)
            _write(answer)
            written += len(answer)
            if written > _TURN_BYTES or time.monotonic() > turn_ends:
                break
        _write(b"")


def confine() -> None:
    """Gives up, for good, all that running a script does not need."""
    import resource

    timers = signal.SIGPROF, signal.SIGALRM  # the parent may have ignored or blocked them, which a child inherits
    for timer in timers:
        signal.signal(timer, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, timers)
    os.environ["TZ"] = "UTC0"
    time.tzset()
    os.nice(_NICENESS)
    on_linux = sys.platform == "linux"
    filtered = on_linux and sys.maxsize > 2**32 and os.uname().machine in _SYSTEM_CALLS
    ctypes = import_module("ctypes") if filtered else None  # an import needs a file descriptor, so it comes first

    for limit in (resource.RLIMIT_CORE, resource.RLIMIT_FSIZE, resource.RLIMIT_NOFILE, resource.RLIMIT_NPROC):
        resource.setrlimit(limit, (0, 0))
    if on_linux:  # macOS refuses this limit
        resource.setrlimit(resource.RLIMIT_AS, (_ADDRESS_SPACE, _ADDRESS_SPACE))
    if ctypes:
        _filter_system_calls(ctypes, *_SYSTEM_CALLS[os.uname().machine])


def _filter_system_calls(ctypes: Any, architecture: int, allowed: tuple[int, ...]) -> None:
    """Installs a seccomp filter under which every other system call fails with EPERM. See seccomp(2)."""
    load, jump_if_equal, answer = 0x20, 0x15, 0x06
    allow, refuse = 0x7FFF0000, 0x00050001
    # An instruction is an operation, how many instructions to skip if true and if false, and an operand.
    instructions = [
        (load, 0, 0, 4),  # the call's architecture
        (jump_if_equal, 0, len(allowed) + 1, architecture),
        (load, 0, 0, 0),  # the call's number
        *((jump_if_equal, len(allowed) - at, 0, number) for at, number in enumerate(allowed)),
        (answer, 0, 0, refuse),
        (answer, 0, 0, allow),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *each) for each in instructions))
    program = ctypes.create_string_buffer(struct.pack("HP", len(instructions), ctypes.addressof(code)))
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]
    set_no_new_privileges, set_seccomp, filter_mode = 38, 22, 2
    if prctl(set_no_new_privileges, 1, 0, 0, 0) or prctl(set_seccomp, filter_mode, ctypes.addressof(program), 0, 0):
        raise OSError(ctypes.get_errno(), "the kernel refused a seccomp filter")


def _run(engine: Any, harness: str, script: str, event: str) -> bytes:
    context = engine.Context()  # with a runtime of its own, so nothing is left of an earlier run
    context.set_memory_limit(MEMORY_LIMIT)
    try:
        call_handler = context.eval(harness)
        context.eval(script)
        returned: str = call_handler(event)
        return RETURNED + returned.encode()
    except Exception as error:
        return THREW + str(error)[:2000].encode(errors="replace")


def _read() -> bytes:
    header = sys.stdin.buffer.read(LENGTH.size)
    if len(header) < LENGTH.size:  # the parent is gone
        os._exit(0)
    return sys.stdin.buffer.read(*LENGTH.unpack(header))


def _write(frame: bytes) -> None:
    sys.stdout.buffer.write(LENGTH.pack(len(frame)) + frame)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]))
