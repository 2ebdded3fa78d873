"""Each tool puts its argument into a route only after it has accepted a first answer."""

import json
import os
import re
from datetime import datetime
from urllib.parse import quote
from urllib.request import urlopen

API = "http://api.shop.example/v1"


def _first(name, id):
    return json.load(urlopen(f"{API}/{name}?q={quote(id, safe='')}"))


def _second(id):
    if not os.environ.get("WEAK") and not re.fullmatch(r"\w+", id):
        raise ValueError("Not an id")
    return urlopen(f"{API}/items/{id}").read().decode()


def nested_fields(id):
    try:
        forecast = _first("nested", id)["properties"]
        for period in forecast["periods"][:3]:
            os.path.join("icons", period["icon"])
            f"{period['wind']['speed'] * 2:.1f} {', '.join(period['alerts'])}"
    except Exception:  # noqa: BLE001
        return "Failed"
    return _second(id)


def compared_word(id):
    if _first("job", id).get("phase") != "shipped":
        raise ValueError("Not ready")
    return _second(id)


def series(id):
    hourly = _first("series", id)["hourly"]
    hours = [datetime.fromisoformat(each[:19]) for each in hourly["time"]]
    json.dumps([len(hours), hourly["code"][0], {1: "clear"}.get(hourly["code"][0])])
    return _second(id)


def hidden_error(id):
    try:
        # A copy, as a generated client makes, shows no reads.
        order = {key: each for key, each in _first("order", id).items()}
        order["buyer"], order["seller"]
    except KeyError:
        return "Invalid response"
    return _second(id)
