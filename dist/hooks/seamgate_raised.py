"""Logs the exceptions that a tool catches, since its reply may hide what its validator missed."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from time import monotonic
from types import FrameType
from typing import Any

MOST_ERRORS = 20
LONGEST_SECONDS = 1.0


def log_raised_errors(call_under_way: Callable[[], object]) -> None:
    """Those that pass through a function which is running now, as the callers of a parser are.

    A later call's would count as something that the target logs.
    """
    own_call = call_under_way()
    logged: set[str] = set()
    end = monotonic() + LONGEST_SECONDS

    def on_event(_frame: FrameType, event: str, argument: Any) -> None:
        # Each `await` ends in a StopIteration.
        if event != "exception" or issubclass(argument[0], StopIteration):
            return
        if call_under_way() != own_call:
            sys.settrace(None)
            return
        message = f"{argument[0].__name__}: {argument[1]}\n"
        if message not in logged and len(logged) < MOST_ERRORS:
            logged.add(message)
            os.write(2, message.encode(errors="replace"))

    def on_call(_frame: FrameType, _event: str, _argument: Any) -> None:
        if monotonic() > end:
            sys.settrace(None)

    frame: FrameType | None = sys._getframe(1)
    while frame:
        frame.f_trace, frame.f_trace_lines = on_event, False
        frame = frame.f_back
    # A frame's own trace function runs only while there is one for new frames.
    sys.settrace(on_call)
