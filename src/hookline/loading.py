"""Imports a large part of Hookline when a program first uses it."""

import gc
import sys
from importlib import import_module
from types import ModuleType


def load(module: str) -> ModuleType:
    """An import makes many lasting objects and little garbage, so collecting meanwhile only slows it down."""
    if module in sys.modules:  # counting a host's frozen objects, as below, can take a tenth of a second
        return import_module(module)
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return import_module(module)
    finally:
        if not gc.get_freeze_count():  # the pair moves the new objects to the oldest generation, with no search
            gc.freeze()
            gc.unfreeze()
        if was_collecting:
            gc.enable()
