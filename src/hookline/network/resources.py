"""Tells when this machine has run out of what a connection needs, so that no endpoint is blamed for it."""

import errno
import os
import socket

_EXHAUSTED = frozenset({errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM})


def shortage_in(error: BaseException) -> str | None:
    """The system's words for the error if it means a lack of file descriptors, buffers or memory, else None."""
    if isinstance(error, MemoryError):
        return "out of memory"
    # Subclasses of OSError, such as `SSLError` and `gaierror`, put numbers of their own in `errno`.
    if type(error) is OSError and error.errno is not None and error.errno in _EXHAUSTED:
        return os.strerror(error.errno).lower()
    return None


def current_shortage() -> str | None:
    """Why no socket can be opened right now, or None if one can.

    `getaddrinfo` and OpenSSL report a file that they could not open as a name or a root that does not exist. Call this
    before believing them.
    """
    try:
        socket.socket().close()
    except OSError as error:
        return shortage_in(error)
    return None


def is_out_of_ports(error: OSError, family: int, address: tuple[str, int]) -> bool:
    """Whether a TCP `connect` to the address failed for lack of a free local port.

    A machine without IPv6 gives the same EADDRNOTAVAIL for every IPv6 address. Connecting a UDP socket tells the two
    apart: it needs a source address but no TCP port, and it sends nothing.
    """
    if error.errno != errno.EADDRNOTAVAIL:
        return False
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect(address)
    except OSError:
        return False
    return True
