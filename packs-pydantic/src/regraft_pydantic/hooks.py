"""The rules that pack.yaml cannot hold."""

from regraft_pydantic import config, custom_types, errors, fields, inputs, methods, root, validators

RULES = (methods, inputs, config, root, fields, validators, custom_types, errors)
