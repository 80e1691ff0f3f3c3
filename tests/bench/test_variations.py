"""A variation must be the same program, or a difference would say nothing about a migration."""

import ast
import subprocess
import sys

import pytest

from tests.bench.variations.shapes import SHAPES

PROGRAM = """\
import textwrap
from string import capwords

lines = textwrap.wrap("oak elm ash", width=4)
title = capwords("tall trees", sep=" ")
print(textwrap.shorten(title, 9, placeholder="~").upper(), lines[0])
"""


@pytest.mark.parametrize("way", SHAPES)
def test_a_shape_keeps_what_the_program_prints(way, tmp_path):
    tree = ast.parse(PROGRAM)
    tree.old_members = {"wrap", "capwords", "shorten"}
    tree.new_names = set()
    for name, text in SHAPES[way](tree).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    printed = subprocess.check_output([sys.executable, "app.py"], cwd=tmp_path, text=True)
    assert printed == "TALL~ oak\n"
