"""The API describes itself: the OpenAPI document, and the page that is made from it."""
