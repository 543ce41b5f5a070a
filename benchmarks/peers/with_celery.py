"""Celery, Redis and requests. CELERY_BROKER_URL names the broker; running this module with URL and COUNT fills it."""

import sys

import celery
import requests

from benchmarks.payloads import data, signed_headers
from benchmarks.peers import IN_FLIGHT

WORKER = f"-A {__spec__.name} worker -P gevent -c {IN_FLIGHT} -l ERROR --without-gossip --without-mingle".split()

app = celery.Celery()
app.conf.update(task_acks_late=True, task_ignore_result=True, worker_prefetch_multiplier=8)
app.conf.broker_transport_options = {"max_connections": 10_000}  # each acknowledgement takes one
web = requests.Session()
web.trust_env = False
web.mount("http://", requests.adapters.HTTPAdapter(pool_maxsize=IN_FLIGHT))


@app.task(name="send", autoretry_for=[requests.RequestException], retry_backoff=True)
def send(url, number, text):
    body = text.encode()
    web.post(url, body, headers=signed_headers(number, body), timeout=15, allow_redirects=False).raise_for_status()


if __name__ == "__main__":
    for number in range(int(sys.argv[2])):
        send.delay(sys.argv[1], number, data().decode())
