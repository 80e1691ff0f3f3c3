"""Which names are old, and the rules that pack.yaml cannot hold."""

from __future__ import annotations

import re

from regraft.api import Reference, Site, Symbol, edit, hookimpl, rule
from regraft_pydantic import config, custom_types, errors, fields, inputs, methods, root, validators
from regraft_pydantic.models import SPEC

RULES = (methods, inputs, config, root, fields, validators, custom_types, errors)

_MODULES = "class_validators|config|decorator|env_settings|fields|main|networks|parse|tools|types"
_ACTIONS = {name: to for entry in SPEC["rules"] for name, to in entry.get("symbols", {}).items()}
_LISTED = [*_ACTIONS, *(name for entry in SPEC["rules"] for name in entry.get("covers", ()))]


@hookimpl
def match(ref: Reference) -> Symbol | None:
    """Most names can also be had from the module that defined them."""
    if ref.how == "star" or not ref.name.startswith("pydantic."):
        return None
    if errors.OLD_CLASS.fullmatch(ref.name):
        return Symbol(ref.name)
    name = re.sub(rf"^pydantic\.({_MODULES})\.", "pydantic.", ref.name)
    if name == ref.name or not any(f"{old}.".startswith(f"{name}.") for old in _LISTED):
        return None
    return Symbol(name, plain=isinstance(action := _ACTIONS.get(name), dict) and "read" in action)


@rule(import_="pydantic.{*Dsn,Any*Url,config,dataclasses,errors,fields,main,types,version}")
def still_there(site: Site) -> None:
    """Only some names below these are gone."""


@rule("validators", import_="pydantic.{validator,root_validator}")
@rule("custom-types", import_="pydantic.Constrained{Int,Float,Decimal,Str,Bytes}")
@rule("config", import_="pydantic.BaseConfig")
@rule("errors", import_="pydantic.error_wrappers.ErrorWrapper")
def no_longer_needed(site: Site) -> None:
    site.add(edit.drop_import(site.node))
