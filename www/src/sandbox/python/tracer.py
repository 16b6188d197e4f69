"""Records a program's trace. `Recording` in the core describes its format."""

import json
from array import array
from collections import deque
from collections.abc import Callable, Mapping
from itertools import islice
from types import FrameType
from typing import Any

LINE, CALL, RETURN, LOCAL, GLOBAL = range(5)
NONE = -1
TIGHT = (",", ":")
MORE = {"other": "…"}
DEEPEST = 4
LONGEST_STRING = 200
# A table with no more rows than this is a few lists, and no board.
FEW_ROWS = 4
SCALARS = {int, bool, float, str, type(None)}
LISTS = (list, tuple, deque, bytearray, array)
CONTAINERS = (*LISTS, set, frozenset, dict)

# For each name, something that changes when its value does, and is cheap to compare.
Known = dict[str, object]
Tracer = Callable[[FrameType, str, Any], Any]


class Recorder:
    def __init__(self, file: str, side: int, limits: tuple[int, int], stop: Callable[[], None]):
        self.file, self.side, self.stop = file, side, stop
        self.most = side * side + 4
        self.steps_left, self.bytes_left = limits
        self.events = array("i")
        self.texts: dict[str, int] = {}
        self.calls: list[tuple[FrameType, Known]] = []
        self.globals: Known = {}
        # The last exception, and how many events there were when it was raised.
        self.raised: tuple[object, int] = (None, 0)

    def end_at(self, error: BaseException) -> None:
        """Leaves out the returns by which `error` ended the program."""
        if self.raised[0] is error:
            del self.events[self.raised[1] :]

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Tracer | None:
        code = frame.f_code
        if code.co_filename != self.file:
            return None
        if self.calls:
            self.capture()
        name = code.co_name.replace(">", f" {code.co_firstlineno}>")
        parameters = [it for it in code.co_varnames[: code.co_argcount] if it not in ("self", ".0")]
        signature = f"{name}({','.join(parameters)})" if self.calls else self.file
        self.calls.append((frame, {}))
        self.events.extend((CALL, self.number(signature), NONE))
        if frame.f_lineno:
            self.on_event(frame, "line", None)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Tracer:
        if event == "exception":
            if argument[1] is not self.raised[0]:
                self.raised = (argument[1], len(self.events))
            return self.on_event
        self.capture()
        if event == "line":
            self.events.extend((LINE, frame.f_lineno, NONE))
        else:
            self.events.extend((RETURN, self.number(self.text_of(argument)), NONE))
            self.calls.pop()
        self.steps_left -= 1
        if self.steps_left <= 0 or self.bytes_left < 4 * len(self.events):
            self.stop()
        return self.on_event

    def number(self, text: str) -> int:
        if text not in self.texts:
            self.bytes_left -= len(text)
        return self.texts.setdefault(text, len(self.texts))

    def capture(self) -> None:
        """Records what has changed among the globals, and in the running call."""
        frame, known = self.calls[-1]
        self.compare(GLOBAL, frame.f_globals, self.globals)
        if frame.f_locals is not frame.f_globals:
            self.compare(LOCAL, frame.f_locals, known)

    def compare(self, kind: int, variables: Mapping[str, Any], known: Known) -> None:
        entries, seen = list(variables.items()), set[str]()
        for name, value in entries:
            if name[0] in "_." and name[:2] in ("__", ".0"):
                continue
            if type(value) in SCALARS:
                mark: object = (value, type(value))
            elif isinstance(value, CONTAINERS):
                mark = repr(value) if self.is_short(value) else self.text_of(value)
            else:
                # One of the program's own objects is shown as its fields.
                if type(value).__module__ == "__main__" and "." not in name:
                    fields = getattr(value, "__dict__", {})
                    entries += [(f"{name}.{field}", it) for field, it in fields.items()]
                continue
            seen.add(name)
            if known.get(name) != mark:
                known[name] = mark
                self.events.extend((kind, self.number(name), self.number(self.text_of(value))))
        if len(seen) < len(known):
            for name in known.keys() - seen:
                del known[name]
                self.events.extend((kind, self.number(name), NONE))

    def is_short(self, value: Any) -> bool:
        first = next(iter(value), None)
        return len(value) <= self.most and not (type(first) is list and len(first) > self.most)

    def text_of(self, value: Any) -> str:
        return json.dumps(self.plain(value, 0, self.most), ensure_ascii=False, separators=TIGHT)

    def plain(self, value: Any, depth: int, most: int) -> object:
        """A board with room to spare is cut to the case's side, and any other list to `most`."""
        if isinstance(value, int):
            return value if abs(value) < 2**53 else MORE
        if isinstance(value, str):
            return value[:LONGEST_STRING]
        if not isinstance(value, CONTAINERS) or depth > DEEPEST:
            return {"other": str(value) if type(value) in SCALARS else type(value).__name__}
        inner = self.side + 2 if len(value) > FEW_ROWS else most
        items = []
        for item in islice(value.items() if isinstance(value, dict) else value, most):
            items.append(row := self.plain(item, depth + 1, inner))
            if len(items) >= self.side + 2 and isinstance(row, list) and row[-1:] == [MORE]:
                break
        if isinstance(value, dict):
            return {"map": items}
        if isinstance(value, LISTS):
            return [*items, MORE] if len(items) < len(value) else items
        return {"set": sorted(items, key=repr)}
