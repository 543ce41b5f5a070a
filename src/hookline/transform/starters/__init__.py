"""Scripts to start from. Each is complete in itself, because it is copied into the customer's editor."""

from importlib.resources import files

STARTERS = {"blank": "Blank", "slack": "Slack", "discord": "Discord", "teams": "Microsoft Teams"}


def starter(name: str) -> str:
    return (files(__name__) / f"{name}.js").read_text(encoding="utf-8")
