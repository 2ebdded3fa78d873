"""Stands in for a JSON answer or argument, with every field that the target asks for.

It reports what is asked. Only the baseline's learning calls get such an answer: see
baseline/mocks/reads.ts.
"""

from __future__ import annotations

import json
import os
import re
import sys
from contextlib import suppress
from itertools import islice
from typing import Any, get_args, get_origin

ITEM = "*"
JSON_TEXT = "<json>"
SAMPLE = "example"
MOST_DEPTH = 10
MOST_NESTED_LISTS = 3
MOST_MODEL_FIELDS = 120
KINDS = {str: "text", int: "number", float: "number", dict: "object"}
FAILURE = re.compile("err|fail|cancel|denied|pending|running", re.IGNORECASE)

answers_by_call: dict[str, int] = {}


class Reads:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.folder = request["seamgate-reads"]
        self.absent = re.compile(request["absent"], re.IGNORECASE)
        self.reported: set[str] = set()

    def report(self, path: list[str], **fact: Any) -> None:
        name = json.dumps({"path": path, **fact}).encode().hex()
        if name not in self.reported:
            self.reported.add(name)
            # It never exists. The attempt is the report.
            with suppress(OSError):
                os.open(f"{self.folder}/{name}", os.O_RDONLY)

    def report_model(self, model: type, path: list[str]) -> None:
        """Reports the fields of a pydantic model, the outer ones first."""
        fields: list[tuple[list[str], Any]] = [(path, model)]
        for place, annotation in islice(fields, MOST_MODEL_FIELDS):
            origin, arguments = get_origin(annotation), get_args(annotation)
            if is_model(annotation):
                fields.extend(
                    ([*place, field.alias or name], field.annotation)
                    for name, field in annotation.model_fields.items()
                    if not self.absent.match(name)
                )
            elif origin is list and arguments:
                fields.append(([*place, ITEM], arguments[0]))
            elif (origin or annotation) in KINDS:
                self.report(place, kind=KINDS[origin or annotation])
            elif arguments:
                # The first member stands for a union.
                fields.append((place, arguments[0]))

    def stand_in(self, known: Any, path: list[str]) -> Any:
        if isinstance(known, list):
            return [self.stand_in(item, [*path, ITEM]) for item in known]
        if not isinstance(known, dict):
            return known
        if JSON_TEXT in known:
            inner = {"known": known[JSON_TEXT], "path": [*path, JSON_TEXT]}
            return json.dumps({**self.request, **inner})
        return StandIn(self, path, known)


def is_model(value: Any) -> bool:
    return isinstance(value, type) and hasattr(value, "model_fields")


class StandIn(dict):  # type: ignore[type-arg]
    """A dictionary that also acts as a list, a text or a number, and reports which."""

    def __init__(self, reads: Reads, path: list[str], known: dict[str, Any]) -> None:
        super().__init__(
            {key: reads.stand_in(each, [*path, key]) for key, each in known.items()}
        )
        self._reads, self._path, self._is_open = reads, path, not known

    def _as(self, kind: str, value: Any) -> Any:
        self._reads.report(self._path, kind=kind)
        return value

    def _child(self, name: str) -> StandIn | None:
        path = [*self._path, name]
        self._reads.report(path)
        if len(path) > MOST_DEPTH or self._reads.absent.match(name):
            return None
        return StandIn(self._reads, path, {})

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            return self._as("sized", self)
        if isinstance(key, int):
            return self._child(ITEM)
        return super().__getitem__(key)

    def __missing__(self, key: Any) -> Any:
        return self._child(str(key))

    def get(self, key: Any, default: Any = None) -> Any:
        if self._reads.absent.match(str(key)):
            return default
        return self[key]

    def __contains__(self, key: object) -> bool:
        # A model that copies each field that is there may hold lists of its own kind.
        if self._path.count(ITEM) >= MOST_NESTED_LISTS:
            return super().__contains__(key)
        return self.get(key) is not None

    def __iter__(self) -> Any:
        return iter([self._child(ITEM)]) if self._is_open else super().__iter__()

    def keys(self) -> Any:
        # A generated client unpacks the answer into a model, and checks no field.
        for model in filter(is_model, list(sys._getframe(1).f_locals.values())):
            self._reads.report_model(model, self._path)
        return self._as("object", super().keys())

    def items(self) -> Any:
        # The JSON encoder asks this of every field that is passed on, whatever it holds.
        if sys._getframe(1).f_globals.get("__name__") == "json.encoder":
            return super().items()
        return self._as("keyed", super().items())

    def values(self) -> Any:
        return self._as("keyed", super().values())

    def __len__(self) -> int:
        return self._as("sized", 1) if self._is_open else super().__len__()

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (str, int, float)):
            return self is other
        # The first value that it is compared with may be a failure, which then is not taken.
        if FAILURE.search(str(other)):
            return False
        self._reads.report(self._path, value=other)
        return True

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        # An enum looks it up by its hash, and then compares it with the value that it found.
        caller = sys._getframe(1)
        is_enum = caller.f_globals.get("__name__") == "enum"
        members = caller.f_locals.get("cls", ()) if is_enum else ()
        values = [each.value for each in members if not FAILURE.search(str(each.value))]
        return hash(values[0]) if values else id(self)

    def __index__(self) -> int:
        return int(self._as("number", 1))

    def __str__(self) -> str:
        return SAMPLE

    def __format__(self, spec: str) -> str:
        is_numeric = spec[-1:] in tuple("dfeg%,")
        return format(self._as("number", 1) if is_numeric else SAMPLE, spec)

    def __add__(self, other: Any) -> Any:
        if isinstance(other, list):
            return [*self, *other]
        return self._as("text" if isinstance(other, str) else "number", other)

    __radd__ = __add__

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(str, name):
            raise AttributeError(name)
        return getattr(self._as("text", SAMPLE), name)


def as_number(operation: str) -> Any:
    def operate(self: StandIn, *others: Any) -> Any:
        numbers = [
            float(each) if isinstance(each, StandIn) else each for each in others
        ]
        return getattr(self._as("number", 1.0), operation)(*numbers)

    return operate


for each in (
    *("int", "float", "round", "abs", "neg", "lt", "le", "gt", "ge"),
    *("sub", "rsub", "mul", "rmul", "truediv", "rtruediv", "floordiv", "mod"),
):
    setattr(StandIn, f"__{each}__", as_number(f"__{each}__"))


def stand_in_for(request: dict[str, Any]) -> Any:
    reads = Reads(request)
    answers_by_call[reads.folder] = answers_by_call.get(reads.folder, 0) + 1
    if answers_by_call[reads.folder] >= request["most"]:
        raise ValueError("Too many pages")
    path = request.get("path", [])
    reads.report(path)
    return reads.stand_in(request["known"], path)
