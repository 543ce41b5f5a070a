"""All the SQL, as plain functions of a transaction. One set serves SQLite and PostgreSQL.

Locks are taken in one order: workspaces (sorted), then lanes. Dispatch takes only lanes, and never waits for one.
"""
