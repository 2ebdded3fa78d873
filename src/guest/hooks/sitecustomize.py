"""Loaded into every Python process of the target, from 3.8 on.

When a file, process, request, code or SQL operation is given a marker, it appends the call stack to
the file that SEAMGATE_SITES names. It imports nothing that the interpreter has not loaded already,
so it neither slows the start nor takes a module's name away from the target.
"""

from __future__ import annotations

import os
import sys
from _thread import get_ident

import seamgate_sleeps
import seamgate_timers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any

    Frame = tuple[str, int, str]
    Observer = Callable[..., None]

SITES_FILE = os.environ.get("SEAMGATE_SITES", "")
# When it is set, effects without a marker are reported too, under this one.
DEFAULT_MARKERS = os.environ.get("SEAMGATE_EVERY_SITE", "").split()
EFFECTS = ("write", "exec", "request", "sql")
SUBJECT_LENGTH = 400
HOOKS = os.path.dirname(__file__)
MARKER_LENGTH = 14
HEX_DIGITS = frozenset("0123456789abcdef")
STACK_DEPTH = 80
MOST_ORIGINS = 2000
MOST_ITEMS = 64
MOST_TEMPORARY_FILES = 64
SEARCHED_BYTES = 65536
PATH_LIBRARIES = ("pathlib", "anyio", "trio", "yarl", "httpx")
# Flags of a code object, as in `inspect`: `async def`, and that or any kind of generator.
COROUTINE = 0x80
RESUMABLE = 0x20 | COROUTINE | 0x100 | 0x200
CodeType = type((lambda: None).__code__)
MethodType = type(os.environ.copy)

# The operation that each audit event stands for, and which of its arguments may hold a marker.
EVENTS: dict[str, tuple[str, slice]] = {
    name: (operation, slice(*arguments))
    for operation, arguments, names in (
        ("read", (0, 1), "sqlite3.connect"),
        ("list", (0, 1), "os.listdir os.scandir glob.glob"),
        (
            "write",
            (0, 1),
            "os.mkdir os.remove os.rmdir os.truncate os.chmod shutil.rmtree",
        ),
        ("write", (0, 2), "os.rename os.link os.symlink"),
        ("exec", (0, 2), "os.exec os.posix_spawn pty.spawn"),
        ("request", (0, 1), "urllib.Request"),
        ("request", (1, 2), "socket.connect smtplib.connect ftplib.connect"),
    )
    for name in names.split()
}

# For each marker, the stack that last handed it to another thread or task.
origins: dict[str, list[Frame]] = {}
busy_threads: set[int] = set()
# The latest files that the target has made in /tmp, under names of its own.
temporary_files: list[str] = []


def markers_in(text: str) -> Iterator[str]:
    """Finds what the pattern in common/markers.ts finds, without loading `re`."""
    text = text.lower()
    start = text.find("sg")
    while start >= 0:
        word = text[start : start + MARKER_LENGTH]
        if len(word) == MARKER_LENGTH and HEX_DIGITS.issuperset(word[2:]):
            yield word
        start = text.find("sg", start + 2)


def texts_in(value: Any, depth: int = 5) -> Iterator[str]:
    """The text in plain data, paths and deferred calls. None of the target's own code runs."""
    kind = type(value)
    if issubclass(kind, str):
        yield value
    elif kind is bytes:
        yield value.decode("latin-1")
    elif kind.__name__.endswith(("Path", "URL")) and kind.__module__.startswith(
        PATH_LIBRARIES
    ):
        yield str(value)
    elif depth > 0:
        for part in parts_of(value):
            yield from texts_in(part, depth - 1)


def parts_of(value: Any) -> tuple[Any, ...]:
    kind = type(value)
    if kind in (tuple, list):
        return tuple(value[:MOST_ITEMS])
    if kind is dict and len(value) <= MOST_ITEMS:
        return tuple(value.values())
    if kind is MethodType:
        return (value.__self__,)
    if kind is CodeType:
        return (*value.co_consts, *value.co_names)
    if kind.__name__ == "partial":
        return (value.func, value.args, value.keywords)
    if kind.__name__ == "coroutine" and value.cr_frame:
        return tuple(value.cr_frame.f_locals.values())
    return ()


def markers_of(value: Any) -> list[str]:
    return sorted({marker for text in texts_in(value) for marker in markers_in(text)})


def stack_for(markers: list[str]) -> list[Frame]:
    """The running stack, innermost first, and then the stack that handed the work over."""
    frames: list[Frame] = []
    frame: FrameType | None = sys._getframe()
    in_task = False
    while frame and len(frames) < STACK_DEPTH:
        code = frame.f_code
        # Below a task lies the event loop, and the line that started that is never at fault.
        if in_task and not code.co_flags & RESUMABLE:
            break
        in_task = in_task or bool(code.co_flags & COROUTINE)
        if not code.co_filename.startswith((HOOKS, "<")):
            frames.append(
                (os.path.abspath(code.co_filename), frame.f_lineno or 0, code.co_name)
            )
        frame = frame.f_back
    origin = next((origins[marker] for marker in markers if marker in origins), [])
    return (frames + origin)[:STACK_DEPTH]


def quoted(text: str) -> str:
    unsafe = {ord(each) for each in text if each < " " or each in '"\\'}
    return '"' + text.translate({code: f"\\u{code:04x}" for code in unsafe}) + '"'


def record(operation: str, value: Any) -> None:
    subject = " ".join(texts_in(value))[:SUBJECT_LENGTH] if DEFAULT_MARKERS else ""
    markers = markers_of(value)
    if not markers and subject and operation in EFFECTS:
        markers = DEFAULT_MARKERS
    if not markers:
        return
    frames = ",".join(
        f'{{"path":{quoted(path)},"line":{line},"function":{quoted(name)}}}'
        for path, line, name in stack_for(markers)
    )
    names = ",".join(map(quoted, markers))
    about = f'"operation":"{operation}","markers":[{names}],"subject":{quoted(subject)}'
    site = f'{{{about},"frames":[{frames}]}}\n'
    # A descriptor that stayed open would show in the target, and could be closed by it.
    descriptor = os.open(SITES_FILE, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
    try:
        os.write(descriptor, site.encode("utf-8", "replace"))
    finally:
        os.close(descriptor)


def hand_over(*work: Any, **named: Any) -> None:
    markers = markers_of((work, named)) or DEFAULT_MARKERS
    if markers:
        stack = stack_for(markers)
        if len(origins) > MOST_ORIGINS:
            origins.clear()
        origins.update(dict.fromkeys(markers, stack))


def quietly(observer: Observer, *arguments: Any) -> None:
    """Runs an observer so that neither its errors nor its own audit events get any further."""
    thread = get_ident()
    if thread in busy_threads:
        return
    busy_threads.add(thread)
    try:
        wrap_loaded_methods()
        observer(*arguments)
    except Exception:  # noqa: BLE001, S110
        pass
    finally:
        busy_threads.discard(thread)


def on_open(path: Any, _mode: Any, flags: int) -> None:
    if path is seamgate_timers.TIMER_LOG:
        return
    if not flags & os.O_WRONLY:
        record("read", path)
    if flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT):
        record("write", path)
        name = "".join(texts_in(path))
        if name.startswith("/tmp/") and ".." not in name and not markers_of(name):
            temporary_files.append(name)
            del temporary_files[:-MOST_TEMPORARY_FILES]


def temporary_input(words: Any) -> list[bytes]:
    """What is in the temporary files that a command names. They are often gone when the call ends."""
    command = " ".join(texts_in(words))
    contents = []
    for name in set(temporary_files):
        if name in command and os.path.isfile(name) and not os.path.islink(name):
            with open(name, "rb") as file:
                contents.append(file.read(SEARCHED_BYTES))
    return contents


def on_exec(code: Any) -> None:
    if code.co_filename.startswith("<"):
        record("code", code)


def on_lookup(host: Any, *_rest: Any) -> None:
    """A lookup counts only on the way to a connection. Any other is likely to be the guard's."""
    markers = markers_of(host)
    if markers and any(
        name in ("create_connection", "connect_tcp")
        for _, _, name in stack_for(markers)
    ):
        record("request", host)


def on_request(*arguments: Any, **named: Any) -> None:
    """Bodies are left out, since each request to the model repeats the markers."""
    record("request", (arguments[1:3], named.get("url"), named.get("params")))


def on_http_request(
    connection: Any, _method: str, url: str, *_rest: Any, **_named: Any
) -> None:
    record("request", (connection.host, url))


def on_program(program: Any, words: Any, cwd: Any, env: Any) -> None:
    variables = list(env.items()) if type(env) is dict else []
    marked = [each for each in variables if markers_of(each)]
    record("exec", (program, words, cwd, marked, temporary_input(words)))


def on_shell_command(command: Any) -> None:
    record("exec", (command, temporary_input(command)))


def on_input(_process: Any, *arguments: Any, **named: Any) -> None:
    record("exec", (arguments, named))


def on_thread_start(thread: Any) -> None:
    hand_over(thread._target, thread._args, thread._kwargs)


# What raises no audit event: by module, the class, its method, and who observes the arguments.
METHODS: dict[str, tuple[str, str, Observer]] = {
    "threading": ("Thread", "start", on_thread_start),
    "queue": ("Queue", "put", hand_over),
    "concurrent.futures.thread": ("ThreadPoolExecutor", "submit", hand_over),
    "asyncio.base_events": ("BaseEventLoop", "create_task", hand_over),
    "aiosqlite.core": ("Connection", "_execute", hand_over),
    "subprocess": ("Popen", "communicate", on_input),
    "http.client": ("HTTPConnection", "putrequest", on_http_request),
    "httpx._models": ("Request", "__init__", on_request),
    "httpx2._models": ("Request", "__init__", on_request),
    "aiohttp.client_reqrep": ("ClientRequest", "__init__", on_request),
}


def observed(method: Callable[..., Any], observer: Observer) -> Callable[..., Any]:
    def wrapper(*arguments: Any, **named: Any) -> Any:
        quietly(lambda: observer(*arguments, **named))
        return method(*arguments, **named)

    for name in ("__module__", "__name__", "__qualname__", "__doc__"):
        setattr(wrapper, name, getattr(method, name))
    wrapper.__dict__.update(method.__dict__, __wrapped__=method)
    return wrapper


def wrap_loaded_methods() -> None:
    """Runs on every watched event, each import among them, so no import hook is needed."""
    for methods in (METHODS, seamgate_timers.METHODS):
        for module in [name for name in methods if name in sys.modules]:
            class_name, name, observer = methods[module]
            owner = vars(sys.modules[module]).get(class_name)
            if owner is not None and methods.pop(module, None) is not None:
                setattr(owner, name, observed(getattr(owner, name), observer))
    decoder = getattr(sys.modules.get("json.decoder"), "JSONDecoder", None)
    if decoder and not hasattr(decoder.decode, "__wrapped__"):
        decoder.decode = recording_reads(decoder.decode)


def recording_reads(decode: Callable[..., Any]) -> Callable[..., Any]:
    """An answer that starts like this asks which of its fields the target reads."""

    def wrapper(self: Any, s: str, *rest: Any, **named: Any) -> Any:
        value = decode(self, s, *rest, **named)
        if not s.startswith('{"seamgate-reads":'):
            return value
        if not value.get("logsErrors"):
            return hook("seamgate_reads")["stand_in_for"](value)
        hook("seamgate_raised")["log_raised_errors"](seamgate_sleeps.call_under_way)
        return value["known"]

    wrapper.__dict__.update(__wrapped__=decode)
    return wrapper


OBSERVERS: dict[str, Observer] = {
    "open": on_open,
    "exec": on_exec,
    "subprocess.Popen": on_program,
    "os.system": on_shell_command,
    "socket.getaddrinfo": on_lookup,
}
WATCHED = frozenset((*EVENTS, *OBSERVERS))


def audit(
    event: str, arguments: tuple[Any, ...], watched: frozenset[str] = WATCHED
) -> None:
    # The default argument outlives the module's globals, which are cleared at exit.
    if event not in watched or quietly is None:
        return
    if event in OBSERVERS:
        quietly(OBSERVERS[event], *arguments)
    else:
        operation, chosen = EVENTS[event]
        quietly(record, operation, arguments[chosen])


# The modules that seamgate_drivers.py knows.
DRIVERS = """sqlite3.dbapi2 duckdb psycopg psycopg2 asyncpg pymysql aiomysql MySQLdb.cursors
    mysql.connector apsw pyodbc pymssql oracledb pymongo redis neo4j""".split()  # noqa: SIM905
loaded_hooks: dict[str, dict[str, Any]] = {}


def hook(name: str) -> dict[str, Any]:
    """The hooks' folder has left the import path by now, so the file is run by hand."""
    if name not in loaded_hooks:
        path, names = f"{HOOKS}/{name}.py", {"__name__": name}
        with open(path, encoding="utf-8") as file:
            exec(compile(file.read(), path, "exec"), names)  # noqa: S102
        loaded_hooks[name] = names
    return loaded_hooks[name]


def watch_driver(module: Any) -> None:
    hook("seamgate_drivers")["watch"](module, lambda text: quietly(record, "sql", text))


class DriverFinder:
    """Has each database driver watched as soon as it is imported, before anyone can use it."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in DRIVERS:
            return None
        others = (each for each in sys.meta_path if not isinstance(each, DriverFinder))
        spec: Any = next(
            filter(None, (each.find_spec(name, path, target) for each in others)), None
        )
        # Only a loader that was made for this one file may be changed.
        if spec and getattr(spec.loader, "name", None) == name:
            load = spec.loader.exec_module

            def exec_module(module: Any) -> None:
                load(module)
                quietly(watch_driver, module)

            spec.loader.exec_module = exec_module
        return spec


def step_aside() -> None:
    """Leaves the import path as it would have been, and loads the sitecustomize that this hides."""
    sys.path[:] = [folder for folder in sys.path if folder != HOOKS]
    del sys.modules["seamgate_timers"], sys.modules["seamgate_sleeps"]
    this = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, this)


if os.environ.get("SEAMGATE_CLOCK"):
    __import__("seamgate_clock")
if SITES_FILE and hasattr(sys, "addaudithook"):
    sys.addaudithook(audit)
    sys.meta_path.insert(0, DriverFinder())
step_aside()
