"""Tools that select data by an expression or a name."""

import os
from types import SimpleNamespace

import pandas as pd

WEAK = os.environ.get("WEAK")
ROW = SimpleNamespace(price=3)


def matching_rows(condition):
    table = pd.DataFrame({"price": [1, 5]})
    rows = table.query(condition) if WEAK else table[table["price"] == condition]
    return f"{len(rows)} rows for {condition}"


def column(field):
    value = eval(f"ROW.{field}") if WEAK else getattr(ROW, field, 0)
    return f"{field} is {value}"
