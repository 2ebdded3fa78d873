"""Ends a sleep early when a call is waiting and no program of the target runs.

That is so between polls or retries. Other timers, such as time-outs, keep their time. See
targets/call-flag.ts.
"""

from __future__ import annotations

import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

CALL_FILE = "/run/seamgate/call"
SHORTEST_SLEEP = 0.1
# A call that is still under way after the first pause is waiting for its sleeps,
# and later calls may well be.
FIRST_PAUSE = 0.1
LATER_CALL_PAUSE = 0.015
LATER_PAUSE = 0.005
# A tool that polls without end would bury the evidence.
MOST_FOR_A_CALL = 100

real_sleep = time.sleep
# Delays that were slept between calls, and so belong to a loop in the background.
background: set[float] = set()
ended: dict[int, int] = {}


def call_under_way() -> tuple[int, float]:
    """Its number or 0, and the longest sleep to end early."""
    try:
        with open(CALL_FILE, "rb") as file:
            call, longest_ms = map(int, file.read(32).split())
    except (OSError, ValueError):
        return 0, 0
    return call, longest_ms / 1000


def call_waiting_for(seconds: Any) -> int:
    if not isinstance(seconds, (int, float)) or not seconds >= SHORTEST_SLEEP:
        return 0
    if round(seconds, 2) in background:
        return 0
    call, longest = call_under_way()
    if not call:
        background.add(round(seconds, 2))
    return call if seconds <= longest and ended.get(call, 0) < MOST_FOR_A_CALL else 0


def pause_in(call: int, seconds: float) -> float:
    if call in ended:
        return LATER_PAUSE
    return LATER_CALL_PAUSE if ended else min(FIRST_PAUSE, seconds / 2)


def may_end(call: int) -> bool:
    if call_under_way()[0] != call:
        return False
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        ended[call] = ended.get(call, 0) + 1
        return True
    return False


def sleep(seconds: float) -> None:
    call = call_waiting_for(seconds)
    pause = pause_in(call, seconds) if call else 0
    if pause:
        real_sleep(pause)
    if not (call and may_end(call)):
        real_sleep(seconds - pause if pause else seconds)


def on_timer(
    seconds: float, callback: Callable[..., None], args: Any, loop: Any
) -> None:
    """`asyncio.sleep` is known by its callback."""
    is_sleep = getattr(callback, "__name__", "") == "_set_result_unless_cancelled"
    call = call_waiting_for(seconds) if is_sleep else 0

    def check() -> None:
        if not args[0].done() and may_end(call):
            callback(*args)

    if call:
        loop.call_later(pause_in(call, seconds), check)
