"""The command line with all its commands, for the help and for completion."""

from hookline.cli.commands import build

app = build()
