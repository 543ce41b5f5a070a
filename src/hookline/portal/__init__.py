"""The portal: pages for customers and the operator, rendered on the server from the same operations as the API."""

from hookline.portal.app import portal_routes

__all__ = ["portal_routes"]
