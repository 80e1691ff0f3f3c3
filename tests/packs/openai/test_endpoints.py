"""The module's client keeps its first Azure endpoint, so it may serve only one that is fixed."""

from textwrap import dedent, indent

import pytest

from tests.left.cases import outputs, plan

CHOICE = """\
openai.api_type = "azure"
openai.api_base = {}
openai.api_version = "2023-05-15"
openai.ChatCompletion.create(engine="chat", messages=[])
"""
HEAD = "import os\nimport openai\n"


def migrated(above, value):
    above = dedent(above)
    depth = len(last := above.splitlines()[-1]) - len(last.lstrip()) + 4 * last.endswith(":")
    text = f"{HEAD}{above}\n{indent(CHOICE.format(value), ' ' * depth)}"
    return outputs(plan({"app.py": text}))["app.py"]


@pytest.mark.parametrize(
    ("above", "value"),
    [
        ("def ask(endpoint):", "endpoint"),
        ("class Bot:\n    def ask(self):", "self.endpoint"),
        ("def ask():", "input()"),
        ("from flask import request\ndef ask():", "request.json.get('endpoint')"),
        ("for endpoint in os.environ['ENDPOINTS'].split():", "endpoint"),
        ("import streamlit as st\nendpoint = st.text_input('Endpoint')", "endpoint"),
        ("URL = 'a'\ndef move():\n    global URL\n    URL = 'b'\ndef ask():", "URL"),
    ],
)
def test_an_endpoint_that_can_change_gets_a_client_for_each_request(above, value):
    assert "openai_client().chat" in migrated(above, value)


@pytest.mark.parametrize(
    ("above", "value"),
    [
        ("def ask():", "'https://one.example.invalid'"),
        ("def ask():", "os.getenv('ENDPOINT')"),
        ("NAME = input()\ndef ask():", "f'https://{NAME}.example.invalid'"),
        ("def ask():\n    endpoint = os.environ['ENDPOINT']", "endpoint"),
        ("import streamlit as st", "st.secrets['ENDPOINT']"),
        ("import sys", "sys.argv[1]"),
    ],
)
def test_a_fixed_endpoint_goes_to_the_modules_client(above, value):
    assert f"openai.azure_endpoint = {value}" in migrated(above, value)
