"""What a project needs around it before anything can run: fakes, variables and models."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from regraft.source.expressions import text_of
from regraft.verify.auto.finding.outline import Outline, code_of, imports_of, last_name, parts_of
from regraft.verify.auto.runtime.answers import TEXT, text_for
from regraft.verify.copies import content, dummy_key

# They wait for a person, a device or a connection, so they are faked from the start.
OUTSIDE_WORLD = """
    aiogram discord nextcord disnake pyrogram slack_bolt slack_sdk telebot telegram telethon twilio
    chainlit customtkinter flet gradio kivy PyQt5 PyQt6 PySide2 PySide6 pygame tkinter wx
    gtts keyboard mss playsound pyaudio pyautogui pynput pyperclip pyttsx3 sounddevice
    speech_recognition selenium playwright webbrowser smtplib imaplib
    boto3 firebase_admin motor mysql pinecone psycopg2 pymongo pymysql flask_pymongo redis supabase
    easyocr pytesseract sentence_transformers tensorflow tiktoken torch transformers whisper
    celery flask_login pyngrok uvicorn waitress
""".split()  # noqa: SIM905
CREDENTIALS = ("azure.identity",)  # It asks the machine and its cloud who the user is.
_MODEL = re.compile(r"(?:models/)?[a-z][a-z\d.]*(?:-[a-z\d.]+)+")


@cache
def first_setup(outline: Outline, path: str) -> Mapping[str, Any]:
    """The keywords of `start` for a driver that begins in this file."""
    trees = [outline.trees[loaded] for loaded in outline.loaded_by(path)]
    imported = {name.partition(".")[0] for tree in trees for _, name in imports_of(tree)}
    widgets = {name for name in imported if re.search("streamlit_|_streamlit|^st_", name)}
    fake = sorted(
        n
        for n in imported.intersection([*OUTSIDE_WORLD, "requests"]) | widgets
        if not outline.is_own(n)
    )
    fake += [n for n in CREDENTIALS if any(outline.imports(p, n) for p in outline.loaded_by(path))]
    models = named_models(trees)
    settled = b"\n".join(content(file) for p, file in outline.files.items() if p.endswith(".env"))
    variables = {
        name: _variable(name, models)
        for name in sorted({name for tree in trees for name in _required_variables(outline, tree)})
        if "PROXY" not in name.upper()
        and name not in outline.keys
        and not re.search(rf"(?m)^{name} *= *\S".encode(), settled)
    }
    code = " ".join(map(code_of, trees))
    asks = re.search(r"(?i)list_?models|\.get_?model\(|models?\.(list|retrieve)\(", code)
    # A program with an address of its own may mean its key to be empty.
    own_server = re.search("(?i)api_base|base_url", code)
    blank = [] if own_server else sorted(set(re.findall(r"(?i)\b(\w*api_?key) ?= ?''", code)))
    return {"fake": fake, "variables": variables, "keys": blank, "models": models if asks else []}


def named_models(trees: Iterable[ast.AST]) -> list[str]:
    """Strings such as `big-2.5-mini` in the statements that speak of a model."""
    return list(dict.fromkeys(name for tree in trees for name in _models_in(tree)))


@cache
def _models_in(tree: ast.AST) -> list[str]:
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.Call | ast.Compare | ast.arguments):
            parts = list(ast.walk(node))
            if any("model" in (last_name(p) or getattr(p, "arg", "") or "").lower() for p in parts):
                found += [text for part in parts if _MODEL.fullmatch(text := text_of(part) or "")]
    return found


def _required_variables(outline: Outline, tree: ast.AST) -> Iterator[str]:
    for node in parts_of(tree):
        name = None
        if isinstance(node, ast.Subscript) and last_name(node.value) == "environ":
            name = outline.spelled(node.slice)
        elif isinstance(node, ast.Call) and node.args:
            reads = re.search(r"(getenv|environ\.get|^config|^env)$", ast.unparse(node.func))
            default = [*node.args[1:], *(word.value for word in node.keywords)]
            if reads and (not default or getattr(default[0], "value", True) in (None, "")):
                name = outline.spelled(node.args[0])
        if name and re.fullmatch(r"\w+", name):
            yield name


def _variable(name: str, models: Sequence[str]) -> str:
    if re.search("(?i)key|token|secret", name):
        return dummy_key(name)
    if re.search("(?i)model|engine", name):
        return models[0] if models else "a-model"
    if re.search("(?i)database_ur|db_ur", name):
        return "sqlite:///driven.db"
    return dummy_key(name) if text_for(name) == TEXT else text_for(name)
