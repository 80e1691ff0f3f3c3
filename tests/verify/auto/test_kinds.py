"""`verify --auto` on each kind of program, with the real frameworks and libraries."""

import json
import subprocess
import sys

import pytest
from uv import find_uv_bin

pytestmark = pytest.mark.slow

PACKAGES = "PyPDF2==2.12.1 pypdf flask quart fastapi python-multipart django streamlit click pytest"
READING = """
    import PyPDF2


    def first_page(file):
        return PyPDF2.PdfFileReader(file).getPage(0).extractText()
"""
CELLS = ["!pip install things\n", "from PyPDF2 import PdfFileReader\n1 / 0", "%time 1"]
CELLS += ["import PyPDF2\nprint(PyPDF2.PdfFileReader('/data/a.pdf').getPage(0).extractText())"]
NOTEBOOK = {"cells": [{"cell_type": "code", "source": cell} for cell in CELLS], "nbformat": 4}

# By the title of the driver that is expected.
KINDS = {
    "POST /read/<int:number> of app.py": {
        "app.py": """
            from flask import Flask, request, session
            from reading import first_page

            app = Flask(__name__)


            @app.post("/read/<int:number>")
            def read(number):
                if "user" not in session or request.form["mode"] != "whole":
                    return "No", 400
                return {"text": first_page(request.files["paper"])}


            app.run()
        """
    },
    "POST /read of site.py": {
        "site.py": """
            from quart import Quart, request
            from reading import first_page

            app = Quart(__name__)


            @app.post("/read")
            async def read():
                files = await request.files
                return first_page(files["paper"])
        """
    },
    "POST /v1/read of api.py": {
        "api.py": """
            from fastapi import APIRouter, FastAPI, Form, UploadFile
            from reading import first_page

            router = APIRouter(prefix="/v1")


            @router.post("/read")
            async def read(paper: UploadFile, token: str, copies: int = Form()):
                return [first_page(paper.file)] * copies


            def create_app():
                app = FastAPI()
                app.include_router(router)
                return app
        """
    },
    "POST /read/ of manage.py": {
        "manage.py": "import os\nos.environ.setdefault('DJANGO_SETTINGS_MODULE', 'settings')\n",
        "settings.py": """
            SECRET_KEY = "none"
            ROOT_URLCONF = "urls"
            INSTALLED_APPS = [f"django.contrib.{n}" for n in ("auth", "contenttypes", "sessions")]
            MIDDLEWARE = [
                "django.contrib.sessions.middleware.SessionMiddleware",
                "django.middleware.csrf.CsrfViewMiddleware",
                "django.contrib.auth.middleware.AuthenticationMiddleware",
            ]
        """,
        "urls.py": """
            from django.contrib.auth.decorators import login_required
            from django.http import HttpResponse
            from django.urls import path
            from reading import first_page


            @login_required
            def read(request):
                return HttpResponse(first_page(request.FILES["paper"]))


            urlpatterns = [path("read/", read)]
        """,
    },
    "the page page.py": {
        "page.py": """
            import streamlit as st
            from reading import first_page

            if st.sidebar.radio("View", ["About", "Read"]) == "Read":
                paper = st.file_uploader("Paper", type="pdf")
                name = st.text_input("Name")
                if st.button("Go") and name and st.secrets["site"]["owner"]:
                    st.write(first_page(paper))
        """
    },
    "the script tool.py": {
        "tool.py": """
            import argparse
            from reading import first_page

            parser = argparse.ArgumentParser()
            parser.add_argument("input_file")
            parser.add_argument("--show", action="store_true")
            options = parser.parse_args()
            if options.show and input("What now? ") == "read":
                print(first_page(options.input_file))
        """
    },
    "the command reader": {
        "pyproject.toml": "[project]\nname = 'r'\n[project.scripts]\nreader = 'tool:main'\n",
        "tool.py": """
            import click
            from reading import first_page


            @click.command()
            @click.argument("paper", type=click.Path(exists=True))
            def main(paper):
                click.echo(first_page(paper))
        """,
    },
    "the tests in test_reading.py": {
        "test_reading.py": """
            from regraft_driving import sample
            from reading import first_page


            def test_reads():
                assert "Ada" in first_page(sample("a.pdf"))


            def test_always_fails():
                assert not first_page(sample("a.pdf"))
        """
    },
    "the notebook study.ipynb": {"reading.py": "", "study.ipynb": json.dumps(NOTEBOOK)},
    "Bot.on_message() in reading.py": {
        "reading.py": """
            import io

            import discord
            import PyPDF2


            class Bot(discord.Client):
                async def on_message(self, message):
                    if message.author.bot or not message.content.startswith("!read"):
                        return
                    for attachment in message.attachments:
                        file = io.BytesIO(await attachment.read())
                        await message.reply(PyPDF2.PdfFileReader(file).getPage(0).extractText())


            Bot().run("token")
        """
    },
}


@pytest.fixture(scope="module")
def pythons(tmp_path_factory):
    """Both libraries fit in one environment, which spares building two for each framework."""
    python = tmp_path_factory.mktemp("frameworks") / "bin/python"
    for command in (
        [find_uv_bin(), "venv", "--python", sys.executable, python.parents[1]],
        [find_uv_bin(), "pip", "install", "--python", python, *PACKAGES.split()],
        # Runs write no bytecode, so each would compile these again.
        [python, "-c", "import streamlit.testing.v1, django.test, fastapi, quart, pytest, pypdf"],
    ):
        subprocess.run(command, check=True, capture_output=True)
    return ["--old-python", str(python), "--new-python", str(python), "--allow-unconfined"]


@pytest.mark.parametrize("title", KINDS)
def test_each_kind_is_driven_and_shows_a_planted_fault(new_project, pythons, title):
    project = new_project("project", {"reading.py": READING, **KINDS[title]})
    assert project.regraft("fix", "--apply").exit == 0
    result = project.regraft("verify", "--auto", "--json", *pythons)
    assert result.exit == 0, result.err
    assert [replay["title"] for replay in result.verdict["replays"]] == [title]
    assert result.verdict["evidence"]["run_by_nothing"] == 0

    edited = "study.ipynb" if "notebook" in title else "reading.py"
    project.write({edited: project.read(edited).replace("pages[0]", "pages[1]")})
    drivers = str(project.root / ".regraft/drivers/1")
    result = project.regraft("verify", "--current", "--drivers", drivers, *pythons)
    assert result.exit == 3, result.out


def test_any_server_can_be_sent_requests(new_project, pythons):
    files = {"reading.py": READING, **KINDS["POST /read/<int:number> of app.py"]}
    files["app.py"] = (
        files["app.py"].replace('"user" not in session or ', "").replace("app.run()", "")
    )
    project = new_project("project", files)
    project.regraft("fix", "--apply")
    flags = ["--serve", "python -m flask run --port {port}", *pythons[:4]]
    flags += ["--request", "/missing", "--request", "POST /read/1 mode=whole paper=@a.pdf"]
    result = project.regraft("verify", *flags)
    assert (result.exit, "0 by nothing" in result.out) == (0, True), result.out
    project.write({"reading.py": project.read("reading.py").replace("pages[0]", "pages[1]")})
    result = project.regraft("verify", "--current", *flags)
    assert (result.exit, "The moon orbits" in result.out) == (3, True), result.out
