"""Makes up values, as code, from their names and annotations and from what is done with them."""

from __future__ import annotations

import ast
import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from regraft.verify.auto.driver import Slots, quoted
from regraft.verify.auto.finding.outline import code_of
from regraft.verify.auto.finding.shapes import DECODED, Shape
from regraft.verify.auto.runtime.answers import FILE_WORDS, KINDS, TEXT, has_word, kind_of, text_for

DEEPEST = 5
OF_FILES = {"read", "seek", "getvalue", "getbuffer", "save", "filename", "chunks", "write"}
OF_PATHS = {"suffix", "stem", "exists", "read_text", "read_bytes", "parent", "is_file", "glob"}
TAKE_PATHS = "open|path|exists|isfile|basename|splitext|remove|imread"
ABOUT_IMAGES = "url|prompt|base 64|size|model|quality|style|format|mode|price|prices|enable"
FOLDERS = "dir|directory|folder|listdir|walk|makedirs"
OUTPUTS = "out|output|dest|destination|target|save|merged|dst"
AMOUNTS = "max|min|top p|top k|penalty|seconds|minutes|seed|threshold"
CHATS = "messages|history|conversation|msgs|dialog|chat log"
FLAGS = "is|use|has|enable|verbose|debug|stream|flag|force"
LISTS = "list|files|paths|docs|texts|items|chunks|documents|questions|prompts|inputs|pdfs|images"


class Values:
    """`kind` is the suffix of the files that the code nearby seems to handle."""

    def __init__(self, slots: Slots, kind: str, models: Sequence[str], plain: bool = False) -> None:
        self.slots = slots
        self._kind = kind
        self._models = models
        self._plain = plain  # Only what JSON can hold.

    def make(self, name: str, shape: Shape, wanted: str = "", depth: int = 0) -> str:
        """`wanted` is the name of the annotated type, if there is one."""
        wanted = wanted.lower()
        keys = {key: part for key, part in shape.keys.items() if depth < DEEPEST}
        if has_word("proxy|proxies", name):
            return "None"  # It would lead away from the stand-in.
        if wanted == "str" or ("text" in shape.kinds and not shape.attributes):
            return self._path(name, shape) or self.text(name, shape)
        if wanted in ("int", "float") or (has_word(AMOUNTS, name) and not shape.members()):
            return self._number(name, shape)
        if wanted == "bool" or shape.default in ("True", "False"):
            return self.slots.add(name, "True", "False")
        if keys and not all(part.kinds == {"sought"} for part in keys.values()):
            return self.fields(keys, depth + 1)
        if wanted in ("dict", "mapping") or "dict" in shape.kinds or shape.default == "{}":
            return self.fields(keys or {"text": Shape()}, depth + 1)
        if shape.size:
            return f"[{', '.join([quoted(TEXT)] * shape.size)}]"
        listed = wanted in ("list", "sequence", "iterable", "tuple") or shape.default == "[]"
        chat = has_word(CHATS, name) and not shape.attributes
        if (listed or shape.item or "list" in shape.kinds or chat) and not shape.attributes:
            return self._list(name, shape.item or Shape(), chat, depth)
        if not self._plain and (made := self._object(name, shape, wanted)):
            return made
        if "number" in shape.kinds or (text_for(name) == "1" and not has_word("id", name)):
            return self._number(name, shape)
        if has_word(LISTS, name.rpartition("_")[2]):
            return self.slots.add(name, self._list(name, Shape(), False, depth), quoted(TEXT))
        if has_word(FLAGS, name.partition("_")[0]):
            return self.slots.add(name, "False", "True")
        return self._path(name, shape) or self.text(name, shape)

    def fields(self, keys: dict[str, Shape], depth: int = 0) -> str:
        items = [(key, self.make(key, shape, depth=depth)) for key, shape in keys.items()]
        return "{" + "".join(self.entry(key, value) for key, value in items) + "}"

    def entry(self, key: str, value: str, usual: bool = True) -> str:
        """An item of a dict that can also be left out."""
        options = [f"{quoted(key)}: {value}, ", ""]
        return self.slots.add(key, *(options if usual and key != "error" else options[::-1]))

    def text(self, name: str, shape: Shape) -> str:
        options = [quoted("1" if "number" in shape.kinds else text_for(name))]
        if has_word("model|engine", name):
            options[:0] = map(quoted, self._models[:1] or ["a-model"])
        if shape.default and shape.default[:1] in "'\"" and shape.default[2:]:
            options.insert(0, shape.default)
        if DECODED in shape.attributes:
            options.insert(0, quoted(json_for(shape.attributes[DECODED])))
        if any("b64decode" in callee for callee in shape.passed_to) or has_word("base 64", name):
            options.insert(0, f"sample_base64({self.sample(name, shape)})")
        return self.slots.add(name, *options, quoted(TEXT), '"1"', form="text")

    def sample(self, name: str, shape: Shape) -> str:
        """The name of a sample file."""
        clues = [name, *shape.names, *shape.passed_to]
        kind = next(filter(None, map(kind_of, clues)), self._kind)
        kinds = dict.fromkeys([kind, "pdf", "png", "txt"])
        names = [f"sample.{each}" for each in kinds] + [f"broken.{kind}"]
        names += ["locked.pdf"] if kind == "pdf" else []
        return self.slots.add(f"{name} filename", *map(quoted, names), form="file")

    def _number(self, name: str, shape: Shape) -> str:
        usual = [shape.default] if shape.default and shape.default[0].isdigit() else []
        return self.slots.add(name, *usual, "1", "2", "0")

    def _list(self, name: str, item: Shape, chat: bool, depth: int) -> str:
        if chat and not (item.keys or item.attributes or item.size):
            turns = [{"role": "user", "content": TEXT}, {"role": "user", "parts": [TEXT]}, TEXT]
            return self.slots.add(name, *(repr([turn]) for turn in turns), quoted(TEXT), "[]")
        single = item.names[0] if item.names else name.replace("_list", "").removesuffix("s")
        single += f" {kind}" if (kind := kind_of(name)) else ""
        one = self.make(single, item, depth=depth + 1) if depth < DEEPEST else quoted(TEXT)
        return self.slots.add(name, f"[{one}]", f"[{one}, {one}]", "[]")

    def _path(self, name: str, shape: Shape) -> str | None:
        if self._plain and not has_word("path", name):
            return None
        uses = " ".join(shape.passed_to)
        if has_word(FOLDERS, name) or has_word("listdir|walk|makedirs", uses):
            return f'sample_folder("samples", {self.sample(name, shape)})'
        if not (has_word(TAKE_PATHS, uses) or has_word(FILE_WORDS, name) or has_word("pdf", uses)):
            return None
        if has_word("text|content|url", name):
            return None
        if has_word(OUTPUTS, name):
            return quoted(f"output.{kind_of(name) or self._kind}")
        return f"sample({self.sample(name, shape)})"

    def _object(self, name: str, shape: Shape, wanted: str) -> str | None:
        members, uses = set(shape.attributes), " ".join(shape.passed_to)
        if wanted == "path" or members & OF_PATHS:
            return f"Path({self._path(f'{name} path', shape)})"
        if wanted == "bytes" or has_word("bytes", f"{name} {uses}"):
            return f"sample_bytes({self.sample(name, shape)})"
        fake = f"Fake({quoted(name.split()[0])})"
        is_open = wanted.endswith(("io", "bufferedreader")) or has_word("stream|buffer|fp", name)
        if members & OF_FILES or "upload" in f"{wanted} {name}" or (is_open and name != "stream"):
            return self.slots.add(name, f"upload({self.sample(name, shape)})", fake)
        if kind_of(name) == "png" and not has_word(f"{FILE_WORDS}|{ABOUT_IMAGES}", name):
            blob = '{"mime_type": "image/png", "data": sample_bytes("sample.png")}'
            options = ["sample_image()", 'sample("sample.png")', f"[{blob}]", blob]
            options = options[1:] + options[:1] if has_word(TAKE_PATHS, uses) else options
            return self.slots.add(name, *options, 'upload("sample.png")', "None")
        if members or shape.result or wanted not in ("", "any", "object"):
            uploads = [f"upload({self.sample(name, shape)})"] if has_word(FILE_WORDS, name) else []
            return self.slots.add(name, *uploads * (not members), fake, "None")
        if path := self._path(name, shape):
            return self.slots.add(name, path, f"upload({self.sample(name, shape)})")
        return None


def json_for(shape: Shape) -> str:
    return json.dumps(_data("", shape, 0))


def _data(name: str, shape: Shape, depth: int) -> Any:
    """A JSON value with everything that is read from it."""
    if depth < DEEPEST and "text" not in shape.kinds:
        if shape.keys or "dict" in shape.kinds or (not depth and not shape.item):
            wanted = {key: part for key, part in shape.keys.items() if key != "error"}
            return {key: _data(key, part, depth + 1) for key, part in wanted.items()}
        if shape.item or "list" in shape.kinds or shape.default == "[]":
            return [_data(name, shape.item or Shape(), depth + 1)]
    if "number" in shape.kinds or (shape.default or "x")[0].isdigit():
        return 1
    return True if shape.default in ("True", "False") else text_for(name)


def kind_near(*nodes: ast.AST) -> str:
    """The kind of file that this code speaks of."""
    kinds = set(map(_kind_in, nodes))
    return next((kind for kind in KINDS if kind in kinds), "txt")


@cache
def _kind_in(node: ast.AST) -> str | None:
    return kind_of(code_of(node).replace("json", ""))
