"""A pack with only the key `mocks` keeps a project's tests passing, or holds what they replace."""

import subprocess
import sys
from textwrap import dedent, indent

import pytest
import yaml

from regraft.packs.pack import Pack
from tests.engine.toy import holds, outputs, plan

SPEC = """
api: 1
id: post
title: oldpost to newpost
old: {distribution: oldpost, modules: [oldpost]}
new: {distribution: newpost}
mocks: {hold: mock_differs}
holds:
  mock_differs: {meaning: A mock would no longer fit.}
kinds:
  client: {classes: [oldpost.Client, oldpost.Courier], open: true}
  receipt: {}
results: {read_by: key, to_dict: to_dict}
shapes:
  parcel: {fields: [city], type: newpost.Parcel}
rules:
  - name: sender
    summary: New names.
    source: The changelog
    modules: {oldpost: newpost}
    symbols:
      oldpost.Client: newpost.Sender
      oldpost.Courier: newpost.Sender
      oldpost.track: {to: newpost.find, keywords: {id: number}, returns: parcel}
      oldpost.wait: {to: newpost.wait, keywords: {seconds: {to: ms, value: $value * 1000}}}
    members:
      client:
        sendText: {to: send, keywords: {isUrgent: urgent}, returns: receipt}
        getName: {call: $self.name}
      receipt:
        getNumber: number
"""
APP = """
import oldpost

def notify():
    return oldpost.Client().sendText("hello", isUrgent=True).getNumber()

def name():
    return oldpost.Client().getName()

def city():
    return oldpost.track(id=7)["city"]

def pause():
    oldpost.wait(seconds=2)

def express():
    return oldpost.Courier()
"""
# Whatever a mock fails to replace raises.
LIBRARIES = {
    "oldpost.py": """
class Client:
    sendText = None
Courier = track = wait = None
""",
    "newpost.py": """
from types import SimpleNamespace as Parcel
class Sender:
    send = None
find = wait = None
""",
}
MIGRATED = {
    "a member of what a class makes": """
        with patch("app.oldpost.Client") as client:
            client.return_value.sendText.return_value.getNumber.return_value = 5
            assert app.notify() == 5
        """,
    "a member of a mock in a variable": """
        client, receipt = Mock(), Mock(getNumber=lambda: 5)
        client.sendText.return_value = receipt
        with patch("oldpost.Client", return_value=client):
            assert app.notify() == 5
        """,
    "an asserted keyword": """
        with patch.object(app.oldpost, "Client") as client:
            app.notify()
        client().sendText.assert_called_with("hello", isUrgent=True)
        """,
    "a recorded keyword": """
        track = patch("oldpost.track", return_value={"city": "Graz"}).start()
        app.city()
        assert track.call_args.kwargs["id"] == 7
        """,
    "a list of results": """
        with patch("oldpost.Client") as client:
            client.return_value.sendText.side_effect = [Mock(getNumber=lambda: 5)]
            assert app.notify() == 5
        """,
    "a method of the class": """
        with patch("oldpost.Client.sendText") as send:
            app.notify()
        send.assert_called_with("hello", isUrgent=True)
        """,
    "an assignment": """
        app.oldpost.track = Mock(return_value={"city": "Graz"})
        assert app.city() == "Graz"
        """,
    "a mock of the module": """
        with patch("app.oldpost") as post:
            post.track.return_value = {"city": "Graz"}
            assert app.city() == "Graz"
            post.track.assert_called_once_with(id=7)
        """,
    "a function that answers": """
        def track(**keywords):
            return {"city": str(keywords["id"])}
        with patch("oldpost.track", track):
            assert app.city() == "7"
        """,
    "a changed value that nothing checks": """
        with patch("oldpost.wait") as wait:
            app.pause()
        wait.assert_called_once()
        """,
}
HELD = {
    "a member that a template replaces": """
        with patch("oldpost.Client") as client:
            client.return_value.getName.return_value = "Ann"
            assert app.name() == "Ann"
        """,
    "a class of the test's own": """
        class Client:
            def sendText(self, text, isUrgent):
                return Mock()
        with patch("oldpost.Client", Client):
            app.notify()
        """,
    "a changed value that is checked": """
        with patch("oldpost.wait") as wait:
            app.pause()
        wait.assert_called_with(seconds=2)
        """,
    "a function that needs the old keyword": """
        with patch("oldpost.track", lambda id: {"city": "Graz"}):
            app.city()
        """,
    "a reply that is no dict": """
        with patch("oldpost.track", new_callable=MagicMock) as track:
            track.return_value.__getitem__.return_value = "Graz"
            assert app.city() == "Graz"
        """,
    "two classes that become one": """
        with patch("oldpost.Client") as client, patch("oldpost.Courier"):
            app.express()
        client.assert_not_called()
        """,
    "a target that is built": """
        with patch(f"{app.__name__}.oldpost.Client"):
            app.notify()
        """,
}


def project(test):
    head = "from unittest.mock import MagicMock, Mock, patch\nimport app\n\ndef test():\n"
    return {"app.py": APP, "test_app.py": head + indent(dedent(test), "    ") + "\ntest()\n"}


def run(folder, files):
    for path, text in (LIBRARIES | files).items():
        (folder / path).write_text(text)
    command = [sys.executable, "-SB", "test_app.py"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("case", MIGRATED)
def test_a_test_passes_before_and_after(case, tmp_path):
    files = project(MIGRATED[case])
    result = plan(files, Pack(yaml.safe_load(SPEC)))
    assert not holds(result)
    after = files | outputs(result)
    assert "oldpost" not in "".join(after.values())
    run(tmp_path, files)
    run(tmp_path, after)


@pytest.mark.parametrize("case", HELD)
def test_a_mock_that_would_not_fit_is_held(case):
    result = plan(project(HELD[case]), Pack(yaml.safe_load(SPEC)))
    assert "mock_differs" in {code for _, _, code in holds(result)}
