"""Runs a student's program as `python program.py` would, again and again in one interpreter."""

import builtins
import json
import linecache
import os
import signal
import sys
import traceback
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from types import CodeType, FrameType, ModuleType

from tracer import Recorder

FILE = "program.py"
RECURSION_LIMIT = 1000
# Much deeper, and the browser's own stack ends while Python is freeing the frames.
DEEPEST = 2000
# A call such as `f(*box)` goes through C, and takes far more of that stack.
DEEPEST_THROUGH_C = 120
# A function that has not called itself in this many calls is taken to be a helper.
CALLS_WATCHED = 200

Note = dict[str, str | int | None]


class Stopped(BaseException):
    """The run has passed a limit. `except Exception` does not catch this."""


def callers(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def stop(_signal: int, frame: FrameType | None) -> None:
    if any(it.f_code.co_filename == FILE for it in callers(frame)):
        raise Stopped


def limit_recursion(deepest: int, set_limit: Callable[[int], None] = sys.setrecursionlimit) -> None:
    """Starts from Python's own limit, which the program may then raise to `deepest`."""
    vars(sys).update(setrecursionlimit=lambda depth: set_limit(min(depth, deepest)))
    sys.setrecursionlimit(RECURSION_LIMIT)


# The real one would take the interpreter down with the program.
vars(os).update(_exit=sys.exit)


def check(source: str) -> str:
    """The syntax error or the warnings of `source`, as JSON."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            compile(source, FILE, "exec")
        except SyntaxError as error:
            detail = f"{type(error).__name__}: {error.msg}"
            note = {"kind": "error", "line": error.lineno, "detail": detail}
            return json.dumps({"isBuilt": False, "notes": [note]})
    notes = [{"kind": "warning", "line": it.lineno, "detail": str(it.message)} for it in caught]
    return json.dumps({"isBuilt": True, "notes": notes})


@contextmanager
def fresh_start(source: str) -> Iterator[ModuleType]:
    """Gives a new `__main__` with new standard streams, and then undoes the program's changes."""
    shared = [vars(builtins), vars(sys), sys.modules]
    saved = [dict(names) for names in shared]
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        opened = os.open(f"/dev/{name}", os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        stream = os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    outputs = [sys.stdout, sys.stderr]
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, sys.argv = FILE, [FILE]
    linecache.cache[FILE] = (0, None, source.splitlines(keepends=True), FILE)
    signal.signal(signal.SIGINT, stop)
    try:
        yield main
    finally:
        outputs += [sys.stdout, sys.stderr]
        for names, before in zip(shared, saved, strict=True):
            names.update(before)
        limit_recursion(DEEPEST)
        for output in outputs:
            with suppress(Exception):
                output.flush()
        vars(main).clear()


@contextmanager
def counting(calls: Counter[CodeType]) -> Iterator[None]:
    """Leaves in `calls` the count for each of the program's recursive functions."""
    watch, recursive = sys.monitoring, set[CodeType]()

    def on_call(code: CodeType, _offset: int) -> object:
        calls[code] += 1
        if code in recursive:
            return None
        if code.co_filename != FILE or calls[code] > CALLS_WATCHED or code.co_name[0] == "<":
            return watch.DISABLE
        if any(it.f_code is code for it in callers(sys._getframe(1).f_back)):
            recursive.add(code)
        return None

    watch.use_tool_id(watch.PROFILER_ID, "calls")
    watch.register_callback(watch.PROFILER_ID, watch.events.PY_START, on_call)
    watch.set_events(watch.PROFILER_ID, watch.events.PY_START)
    try:
        yield
    finally:
        watch.set_events(watch.PROFILER_ID, 0)
        watch.free_tool_id(watch.PROFILER_ID)
        for code in calls.keys() - recursive:
            del calls[code]


def end_recording() -> None:
    raise Stopped


def note_on(error: BaseException) -> Note:
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == FILE]
    kind, detail = "exception", f"{type(error).__name__}: {error}"
    match error:
        case Stopped():
            kind = "time"
        case SystemExit():
            kind, detail = "exit", str(error.code)
        case RecursionError():
            kind = "recursion"
        case MemoryError():
            kind = "memory"
        case IndexError():
            kind = "index"
        case ModuleNotFoundError():
            kind, detail = "missing", error.name or ""
        case RuntimeError() if "thread" in str(error) or "stack size" in str(error):
            kind = "threads"
    if kind in ("exception", "index"):
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, own_frames, file=sys.__stderr__)
    return {"kind": kind, "line": lines[-1] if lines else None, "detail": detail}


def run(source: str, counts_calls: bool, is_shallow: bool, tracing: str) -> tuple[str, bytes]:
    """As JSON: how the run ended, its busiest recursion and its trace's texts. Then its events."""
    note, calls = None, Counter[CodeType]()
    with warnings.catch_warnings(action="ignore"):
        code = compile(source, FILE, "exec")
    side, *limits = json.loads(tracing)
    recorder = Recorder(FILE, side, (limits[0], limits[1]), end_recording)
    limit_recursion(DEEPEST_THROUGH_C if is_shallow else DEEPEST)
    with fresh_start(source) as main, counting(calls) if counts_calls else nullcontext():
        try:
            sys.settrace(recorder.on_call if side else None)
            exec(code, vars(main))
        except BaseException as error:
            sys.settrace(None)
            recorder.end_at(error)
            if isinstance(error, MemoryError):
                traceback.clear_frames(error.__traceback__)
                vars(main).clear()
            if not isinstance(error, SystemExit) or error.code:
                note = note_on(error)
        sys.settrace(None)
    busiest = [{"name": it.co_name, "count": count} for it, count in calls.most_common(1)]
    ending = {"note": note, "calls": busiest[0] if busiest else None, "texts": [*recorder.texts]}
    return json.dumps(ending), recorder.events.tobytes()
