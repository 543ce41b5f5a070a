"""Where deliveries go. `base.Destination` is all that dispatch knows of a destination."""

from typing import Any

from hookline.destinations.base import Destination, DestinationSetup
from hookline.destinations.http.destination import HttpDestination


def destination_for(setup: DestinationSetup) -> Destination[Any]:
    return HttpDestination(setup)
