"""A Flask application that receives invoice webhooks and misses none."""

import os
import sqlite3
from contextlib import closing, nullcontext

from flask import Flask

from hookline.receiver import Inbox, Reconciler

app = Flask(__name__)
inbox = Inbox("sqlite:///inbox.db", os.environ["WEBHOOK_SECRET"])


def sql(statement, *values):
    with closing(sqlite3.connect("books.db")) as books, books:
        books.execute("CREATE TABLE IF NOT EXISTS payments (event_id TEXT PRIMARY KEY, invoice INTEGER)")
        return books.execute(statement, values).fetchall()


@app.post("/webhooks")
def webhooks():
    return inbox.wsgi  # a Flask view may hand the request on to a WSGI application


@inbox.on("invoice.paid")
def record_payment(event):
    # A process that dies after this commit handles the event again; the primary key makes that harmless.
    sql("INSERT OR IGNORE INTO payments VALUES (?, ?)", event.id, event.data["id"])


@app.get("/paid")
def paid():
    return [invoice for (invoice,) in sql("SELECT invoice FROM payments ORDER BY invoice")]


if __name__ == "__main__":
    sender = os.environ.get("SENDER_URL")
    catching_up = Reconciler(inbox, sender, os.environ["SENDER_TOKEN"]).worker() if sender else nullcontext()
    with inbox.worker(), catching_up:
        app.run(port=int(os.environ.get("PORT", 8000)))
