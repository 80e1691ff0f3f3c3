"""The manual's two small classes are all that a pack needs to get a client."""

from types import SimpleNamespace

import pytest

from regraft.api import Clients, GlobalSettings, Keys, Programs, edit, rule
from tests.engine.toy import ask, holds, migrated, plan, toy


class PostKeys(Keys):
    setup = "oldlib.log_in"
    requests = "oldlib.send"
    variables = ("POST_KEY",)


class Senders(Clients):
    keys = PostKeys
    name = "post"
    new_class = "${newlib}.Sender"


@rule(call="oldlib.log_in")
def log_in(site):
    site.project.decide(Senders).rewrite_setup(site)


@rule(call="oldlib.send")
def send(site):
    site.add(edit.replace(site.receiver, site.project.decide(Senders).for_request(site), ".send"))


PACK = toy(SimpleNamespace(RULES=[log_in, send]))
HEAD = "import os\nimport oldlib\n\n"
PROGRAMS = {
    "a key that is required makes a module's client": (
        """
oldlib.log_in(os.environ["KEY"])

def post(text):
    return oldlib.send(text)
""",
        ['\nclient = newlib.Sender(api_key=os.environ["KEY"])\n', "return client.send(text)"],
    ),
    "a key that may be missing waits for the first request": (
        """
oldlib.log_in(api_key=os.getenv("KEY"))

def post(text):
    return oldlib.send(text)

def greet():
    return oldlib.send("hello")
""",
        [
            "@functools.cache\ndef get_client() -> newlib.Sender:",
            'api_key=os.getenv("KEY") or os.getenv("POST_KEY")',
            "return get_client().send(text)",
        ],
    ),
    "each caller's key stays local": (
        """
def post(key, text):
    oldlib.log_in(key)
    return oldlib.send(text)
""",
        ['    client = newlib.Sender(api_key=key or os.getenv("POST_KEY"))\n'],
    ),
    "a constructor's key stays on its object": (
        """
class Office:
    def __init__(self):
        oldlib.log_in(os.environ["KEY"])

    def post(self, text):
        return oldlib.send(text)
""",
        ["self.client = newlib.Sender(", "self.client.send(text)"],
    ),
    "a key that changes goes through a dict": (
        """
def switch(key):
    oldlib.log_in(key)

def post(text):
    return oldlib.send(text)
""",
        ["post_settings.update(api_key=key)", "get_client(**post_settings).send(text)"],
    ),
}


@pytest.mark.parametrize(("source", "wanted"), PROGRAMS.values(), ids=PROGRAMS)
def test_where_the_client_lives(source, wanted):
    text = migrated(HEAD + source, PACK)["app.py"]
    assert [part for part in wanted if part not in text] == [], text


def test_an_unknown_argument_of_the_set_up_call_is_held():
    source = HEAD + 'oldlib.log_in("k", region="eu")\noldlib.send("hello")\n'
    assert ("app.py", 4, "unsupported_argument") in holds(plan(source, PACK))


def test_a_module_that_nothing_imports_gets_the_key_of_the_project():
    files = {
        "app.py": HEAD + 'oldlib.log_in(os.environ["KEY"])\n',
        "plugin.py": HEAD + 'print("loaded")\n\ndef run():\n    return oldlib.send("hello")\n',
    }
    assert 'os.getenv("KEY")' in migrated(files, PACK)["plugin.py"]


@pytest.mark.parametrize(
    ("body", "is_final"),
    [
        ('oldlib.key = "k"\noldlib.send()\n', True),
        ('oldlib.send()\noldlib.key = "k"\n', False),
        ('for key in "ab":\n    oldlib.key = key\noldlib.send()\n', False),
    ],
)
def test_whether_a_setting_is_final(body, is_final):
    def question(project):
        order = GlobalSettings(project, project.sites_for(call="oldlib.send"))
        return order.are_final(project.sites_for(write="oldlib.key"))

    assert ask(f"{HEAD}{body}oldlib.mark()\n", question) == [is_final]


def test_the_home_is_the_module_that_the_others_import():
    files = {
        "main.py": "import oldlib\nfrom tools import (  # (all)\n    base,\n)\noldlib.mark()\n",
        "tools/base.py": "import oldlib\noldlib.send()\n",
        "other.py": "import oldlib\noldlib.send()\n",
    }

    def question(project):
        home = project.decide(Programs).home
        return home(["main.py", "tools/base.py"]), home(["main.py", "other.py"])

    assert ask(files, question) == [("tools/base.py", None)]


@pytest.mark.parametrize(
    ("body", "is_settled"),
    [
        ('for key in "ab":\n    oldlib.log_in(key)\noldlib.send()\n', True),
        ('for key in "ab":\n    oldlib.log_in(key)\n    oldlib.send()\n', False),
        ('oldlib.log_in("a")\noldlib.send()\noldlib.log_in("b")\n', False),
        ('def unused():\n    oldlib.send()\n\noldlib.log_in("a")\noldlib.send()\n', True),
        ('import web\n\n@web.route\ndef page():\n    oldlib.send()\n\noldlib.log_in("a")\n', False),
    ],
)
def test_whether_every_key_is_set_before_the_first_request(body, is_settled):
    def question(project):
        return project.decide(PostKeys).is_settled("app.py")

    assert ask(f"{HEAD}{body}oldlib.mark()\n", question) == [is_settled]


@pytest.mark.parametrize(
    ("proxy", "cache"),
    [
        ('os.environ["HTTPS_PROXY"] = "http://proxy"', "@functools.cache"),
        ('def use(proxy):\n    os.environ["HTTPS_PROXY"] = proxy', "@cache_for_each_proxy"),
    ],
)
def test_a_proxy_that_is_set_after_the_key_reaches_the_client(proxy, cache):
    posts = 'def post():\n    oldlib.send("a")\n\ndef greet():\n    oldlib.send("b")\n'
    text = migrated(f'{HEAD}oldlib.log_in("k")\n{proxy}\n\n{posts}', PACK)["app.py"]
    assert f"{cache}\ndef get_client()" in text
