"""The `hookline` command. Its modules import what is heavy inside their commands, so that `--help` is quick."""

from hookline.cli.start import main

__all__ = ["main"]
