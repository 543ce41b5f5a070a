"""The shapes that go in and come out: one set for the API, its OpenAPI document, the library and the client."""
