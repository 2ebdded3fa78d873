"""Reports each short timer, so that the gate need not wait for the target's periodic ones."""

from __future__ import annotations

import os
import time
from _thread import get_native_id

import seamgate_sleeps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The same as in sandbox/process/timers.ts, which reads the log.
TIMER_LOG = "/dev/timers"
MOST_TIMERS = 5000
# The gate does not wait for longer ones.
LONGEST_DELAY = 3

monotonic = time.monotonic
reported = 0


def report(seconds: Any) -> None:
    global reported
    try:
        if not 0 < seconds <= LONGEST_DELAY or reported >= MOST_TIMERS:
            return
        reported += 1
        line = f"{get_native_id()} {seconds * 1000:.0f} {monotonic() * 1000:.0f}\n"
        log = os.open(TIMER_LOG, os.O_WRONLY | os.O_APPEND)
        os.write(log, line.encode())
        os.close(log)
    except (OSError, TypeError):
        pass  # The target must not notice.


def on_wait(_self: object, timeout: Any = None) -> None:
    report(timeout)


def on_deadline(_self: object, when: float, *rest: Any, **_named: Any) -> None:
    seconds = when - monotonic()
    report(seconds)
    seamgate_sleeps.on_timer(seconds, *rest[:3])


class Sleep:
    """Not a function, which would become a method where a class keeps `time.sleep`."""

    def __init__(self) -> None:
        self.__name__ = self.__qualname__ = "sleep"

    def __call__(self, seconds: float) -> None:
        report(seconds)
        seamgate_sleeps.sleep(seconds)


# By module, the class and the method that sitecustomize wraps once the module is loaded.
METHODS: dict[str, tuple[str, str, Callable[..., None]]] = {
    "asyncio.events": ("TimerHandle", "__init__", on_deadline),
    "threading": ("Condition", "wait", on_wait),
    "selectors": ("PollSelector", "select", on_wait),
}

setattr(time, "sleep", Sleep())  # noqa: B010
