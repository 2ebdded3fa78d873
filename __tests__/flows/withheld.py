"""Tools on the official SDK, which keeps the message of each exception from the client."""

import json
import os
import shlex
import subprocess
from datetime import datetime
from urllib.parse import quote
from urllib.request import urlopen

from mcp.server.mcpserver import MCPServer

server = MCPServer("withheld")
UNITS = os.environ["UNITS"].split()


def say(text):
    word = text if os.environ.get("WEAK") else shlex.quote(text)
    return subprocess.check_output(f"echo {word}", shell=True, text=True)


def fail_deep(levels, message):
    if levels == 0:
        raise ValueError(message)
    return (
        fail_deep(levels - 1, message)
        if levels % 2
        else fail_deeper(levels - 1, message)
    )


def fail_deeper(levels, message):
    return fail_deep(levels, message)


@server.tool()
def convert(scale: str, label: str) -> str:
    if not any(scale == each for each in UNITS):
        fail_deep(20, f"Unknown scale. Must be one of: {', '.join(UNITS)}")
    return say(f"{label}") + scale


@server.tool()
def track(parcel: str) -> str:
    answer = json.load(
        urlopen(f"https://api.shop.example/track.json?q={quote(parcel, safe='')}")
    )
    datetime.strptime(answer["sent_at"], "%d %b %Y, %H:%M %z")
    return say(parcel)


server.run()
