"""Each use case, once, for the API, the portal, the CLI and the library.

An operation takes the core, the caller, the ids of what it acts on, and at most one `Input`. It checks the
caller's scope itself, and returns a `Record`.
"""
