"""Where deliveries go. `base.Destination` is all that dispatch knows of a destination."""

from typing import Any

from hookline.destinations.base import Destination, DestinationSetup
from hookline.destinations.http.destination import HttpDestination
from hookline.destinations.http.oauth2 import OAuth2Destination


def destination_for(setup: DestinationSetup) -> Destination[Any]:
    if setup.secrets.auth:
        return OAuth2Destination(setup, setup.secrets.auth)
    return HttpDestination(setup)
