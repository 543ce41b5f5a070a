"""Svix's API, as a second dialect over the same operations.

`routes.py` is the table of routes and `dialect.py` has the conventions. Each other module has the models and the
mappers of one resource. A mapper translates, and leaves every rule to the operations that it calls.
"""
