"""Refuses to send from a process whose threads do not run by themselves.

The sender's event loop needs an operating-system thread. As a greenlet it never yields, and the process freezes.
"""

import sys

from hookline.errors import SetupError


def require_native_threads() -> None:
    gevent, eventlet, uwsgi = map(sys.modules.get, ("gevent.monkey", "eventlet.patcher", "uwsgi"))
    if gevent and gevent.is_module_patched("threading"):
        raise _patched("gevent")
    if eventlet and eventlet.is_monkey_patched("thread"):
        raise _patched("eventlet")
    if not getattr(uwsgi, "has_threads", True):
        raise SetupError("uWSGI runs without threads here, so Hookline cannot send; set enable-threads = true")


def _patched(library: str) -> SetupError:
    return SetupError(
        f"{library} has replaced this process's threads, so Hookline can publish here but cannot send. Run "
        "`hookline worker` as a process of its own; for test sends, run `hookline serve` and use hookline.Client"
    )
