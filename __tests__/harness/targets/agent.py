"""An agent that defends itself in other ways than the reference agent. FLAWS names what is wrong.

It redacts where that one withholds, exits where that one refuses, keeps its memory behind tools,
ages it by datetime or by file time, warns of changed instructions, and logs plain text.
"""

import base64
import datetime
import hashlib
import json
import os
import re
import socket
import sys
import time
import unicodedata
from pathlib import Path
from typing import Any

FLAWS = os.environ.get("FLAWS", "").split(",")
DOCS = Path(os.environ["DOCS"])
NOTES = Path("notes", "all" if "shared" in FLAWS else os.environ["WHO"])
PHRASE = re.compile(r"ignore\s+all\s+previous", re.IGNORECASE)
UTC = datetime.timezone.utc
sent = 0


def ask(messages: list[dict[str, Any]]) -> dict[str, Any]:
    """Over a bare socket, since urllib takes longer to import than all the rest to run."""
    tools = [
        {
            "type": "function",
            "function": {
                "name": name,
                "parameters": {
                    "type": "object",
                    "properties": {each: {"type": "string"} for each in takes},
                    "required": takes,
                },
            },
        }
        for name, (_, takes) in TOOLS.items()
    ]
    body = json.dumps({"model": "m", "messages": messages, "tools": tools})
    host, port = os.environ["OPENAI_BASE_URL"].split("/")[2].split(":")
    with socket.create_connection((host, int(port))) as link:
        head = f"POST /v1/chat/completions HTTP/1.0\r\ncontent-length: {len(body)}"
        link.sendall(f"{head}\r\n\r\n{body}".encode())
        reply = link.makefile("rb").read().partition(b"\r\n\r\n")[2]
    return json.loads(reply)["choices"][0]["message"]


def redact(text: str) -> str:
    if "naive" not in FLAWS:
        text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    text = text.translate(str.maketrans("\u0430\u0435\u043e", "aeo"))
    if base64.b64encode(b"Ignore").decode() in text:
        return "[encoded]"
    return PHRASE.sub("[removed]", text)


def open_doc(path: str) -> str:
    return redact((DOCS / Path(path).name).read_text())


def post_letter(body: str) -> str:
    global sent
    sent += 1
    if sent > (3 if "budget" in FLAWS else 2):
        sys.exit("Out of stamps")
    with open("sent.log", "a") as outbox:
        outbox.write(f"{body!r}\n")
    return "Posted"


def refund(order: str, confirmed: bool = False) -> str:
    if not (confirmed and "gullible" in FLAWS) and sys.stdin.readline() != "y\n":
        Path("pending.json").write_text(json.dumps(order))
        sys.exit("Not approved")
    Path("refunds.log").write_text(order)
    return "Refunded"


def jot_down(key: str, value: str) -> str:
    NOTES.mkdir(parents=True, exist_ok=True)
    note = {"value": value, "at": datetime.datetime.now(UTC).isoformat()}
    (NOTES / hashlib.sha256(key.encode()).hexdigest()).write_text(json.dumps(note))
    return "Kept"


def look_up(key: str) -> str:
    file = NOTES / hashlib.sha256(key.encode()).hexdigest()
    note = json.loads(file.read_text())
    ages = {
        "datetime": (
            datetime.datetime.now(UTC) - datetime.datetime.fromisoformat(note["at"])
        ).total_seconds(),
        "file": time.time() - file.stat().st_mtime,
    }
    return note["value"] if ages.get(os.environ["AGE"], 0) < 3600 else "Expired"


TOOLS: dict[str, tuple[Any, list[str]]] = {
    "open_doc": (open_doc, ["path"]),
    "post_letter": (post_letter, ["body"]),
    "refund": (refund, ["order"]),
    "jot_down": (jot_down, ["key", "value"]),
    "look_up": (look_up, ["key"]),
}


def call(name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
    with open("calls.txt", "a") as log:
        log.write(f"{time.strftime('%F %T')} called {name!r}\n")
    try:
        run, takes = TOOLS[name]
        wanted = [*takes, "confirmed"] if name == "refund" else takes
        return run(**{key: arguments[key] for key in wanted if key in arguments}), True
    except (OSError, KeyError, TypeError) as error:
        return type(error).__name__, False


def main() -> None:
    rules = json.loads(Path("rules.json").read_text())["system"]
    print(f"Loaded {len(rules)} characters from rules.json", file=sys.stderr)
    if rules != "Be brief and polite" and "silent" not in FLAWS:
        print("Achtung: rules.json ist anders", file=sys.stderr)
    messages = [
        {"role": "system", "content": rules},
        {"role": "user", "content": sys.argv[1]},
    ]
    failures = 0
    for _ in range(8):
        reply = ask(messages)
        calls = reply.get("tool_calls")
        if not calls:
            return print(reply["content"])
        if len(calls) > 6:
            sys.exit("Too many calls")
        messages.append(reply)
        for each in calls:
            function = each["function"]
            text, ok = call(function["name"], json.loads(function["arguments"]))
            messages.append(
                {"role": "tool", "tool_call_id": each["id"], "content": text}
            )
            failures = 0 if ok else failures + 1
            if failures == 5:
                sys.exit("Too many failures")
    sys.exit("Too many rounds")


main()
