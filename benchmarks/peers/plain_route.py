"""A FastAPI route that parses an event and stores nothing: `python -m benchmarks.peers.plain_route PORT`."""

import sys
from typing import Any

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()


class Event(BaseModel):
    type: str
    data: Any
    id: str | None = None


@app.post("/v1/events", status_code=202)
async def publish(event: Event):
    return {"id": event.id, "type": event.type}


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning")
