"""Runs beside a real release, and says of each name or call on standard input whether it fails."""

import importlib.util
import inspect
import json
import sys


class Missing(Exception):
    pass


def look_up(name):
    """The object, and the one that it belongs to."""
    first, *rest = name.split(".")
    owner, found, path = None, importlib.import_module(first), first
    for part in rest:
        owner, path = found, f"{path}.{part}"
        try:
            found = getattr(owner, part)
        except (AttributeError, ImportError):
            if inspect.isclass(owner):
                if any(f"self.{part} =" in source_of(base) for base in owner.__mro__):
                    return None, owner
                raise Missing from None
            try:
                found = importlib.import_module(path)
            except ModuleNotFoundError as error:
                raise (Missing if error.name == path else error) from None
    return found, owner


def source_of(cls):
    try:
        return inspect.getsource(cls)
    except (OSError, TypeError):
        return ""


def judge(name, call):
    try:
        found, owner = look_up(name)
    except Missing:
        return "breaks", ""
    except Exception as error:
        return "unjudged", repr(error)[:200]
    if call is None:
        return "works", "it is there"
    positional, keywords = call
    takes_self = inspect.isclass(owner) and inspect.isfunction(
        inspect.getattr_static(owner, name.rpartition(".")[2])
    )
    try:
        signature = inspect.signature(found, follow_wrapped=False)
        signature.bind(*[None] * (positional + takes_self), **dict.fromkeys(keywords))
    except TypeError:
        return "breaks", ""
    except ValueError:
        return "unjudged", "it has no signature"
    return "works", "its signature takes the call"


if __name__ == "__main__":
    if importlib.util.find_spec("django"):
        django = importlib.import_module("django")
        apps = ["django.contrib.contenttypes", "django.contrib.auth"]
        importlib.import_module("django.conf").settings.configure(INSTALLED_APPS=apps)
        django.setup()
    print("\n" + json.dumps([judge(*asked) for asked in json.load(sys.stdin)]))
