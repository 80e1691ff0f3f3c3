"""Tools from the real package index, installed once for each machine."""

import re
import tomllib
from pathlib import Path

from regraft.verify.environments import make_environment

_CORE = tomllib.loads((Path(__file__).parents[2] / "core/pyproject.toml").read_text("utf-8"))
LOWEST_UV = re.search(r"'uv>=([\d.]+)", str(_CORE["project"]["dependencies"]))[1]
LOCK_TOOLS = {
    "poetry": ["poetry==2.5.3", "poetry-plugin-export"],
    "pdm": ["pdm==2.29.4", "hishel==1.4.0"],
    "pipenv": ["pipenv==2026.14.2"],
    "pip-compile": ["pip-tools==7.7.0"],
}


def installed(*requirements):
    """The folder with their programs. Call it before the `index` fixture hides the real index."""
    return make_environment(requirements).scripts
