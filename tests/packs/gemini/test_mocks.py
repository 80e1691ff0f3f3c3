"""A test whose mock would stop working holds the code that it mocks."""

from textwrap import dedent

import pytest

from regraft.plan.build import plan_files
from regraft.settings import Settings
from tests.packs.gemini.test_holds import PACK

GUIDE = """\
import google.generativeai as genai


def describe(key, river):
    genai.configure(api_key=key)
    model = genai.GenerativeModel("m", safety_settings={"hate": "low"})
    return model.generate_content(river).text.strip()


def load():
    return genai.GenerativeModel("m")
"""
HEAD = "import importlib, os, sys, types\nfrom unittest.mock import MagicMock, patch\n"
HELD = {
    "the mock stands in for `types`": """
        with patch("guide.genai") as sdk:
            sdk.types.GenerationConfig.assert_not_called()
        """,
    "a test checks `safety_settings`": """
        with patch("guide.genai.GenerativeModel") as cls:
            cls.assert_called_with("m", safety_settings={"hate": "low"})
        """,
    "imports a module afresh": """
        import guide
        with patch("google.generativeai.GenerativeModel"):
            importlib.reload(guide)
        """,
    "prepares an import": """
        def test():
            with patch("google.generativeai.GenerativeModel"):
                os.environ["MODE"] = "test"
                import guide
        """,
    "cannot be followed": """
        def test(start):
            sdk = start(patch("guide.genai"))
            sdk.configure.assert_called()
        """,
    "only a `with` can": """
        sdk = patch("guide.genai", MagicMock(configure=print))
        """,
    "assigns a mock": """
        import guide
        guide.genai = MagicMock()
        guide.genai.GenerativeModel.return_value = 1
        """,
    "lacks what the program now imports": """
        sys.modules["google.generativeai"] = types.ModuleType("sdk")
        import guide
        """,
    "take the models from this fake module": """
        sys.modules["google.generativeai"] = MagicMock()
        import guide
        guide.load().generate_content.return_value.text = "Long."
        """,
    "names the SDK in a way": """
        MODULE = "guide"
        patch(f"{MODULE}.genai.configure")
        """,
    "undoes its patch": """
        def fresh():
            sys.modules.pop("guide")
        @patch("guide.genai.GenerativeModel")
        def test(cls):
            fresh()
        """,
    "nothing would undo": """
        sdk = MagicMock()
        sdk.configure.side_effect = KeyError
        sys.modules["google.generativeai"] = sdk
        import guide
        """,
}


def plan(test, guide=GUIDE, **more):
    files = {"guide.py": guide, "test_guide.py": HEAD + dedent(test), **more}
    return plan_files({path: text.encode() for path, text in files.items()}, [PACK], Settings())


def outputs(result):
    return {change.path: change.after.decode() for change in result.changes}


@pytest.mark.parametrize("reason", HELD)
def test_a_mock_that_cannot_be_carried_over(reason):
    result = plan(HELD[reason])
    held = [finding.message for finding in result.findings if finding.reason == "mock_unsupported"]
    assert any(reason in (message or "") for message in held), held
    assert "genai.GenerativeModel" in outputs(result).get("guide.py", GUIDE)


def test_a_name_that_the_project_has_is_not_taken():
    result = outputs(plan('patch("guide.genai.GenerativeModel")\n', GUIDE + "GeminiModel = 1\n"))
    assert 'patch("guide.GenaiModel")' in result["test_guide.py"]
    assert "class GenaiModel" in result["guide.py"]


def test_a_copy_of_the_project_has_its_own_client():
    test = HEAD + 'import guide\npatch("google.generativeai.GenerativeModel")\n'
    result = outputs(plan(test, **{"copy/guide.py": GUIDE, "copy/test_guide.py": test}))
    assert result["guide.py"] == result["copy/guide.py"]
    assert 'patch("guide.GeminiModel")' in result["copy/test_guide.py"]


def test_added_decorators_keep_the_line_ends():
    test = '@patch("guide.genai")\ndef test(sdk):\n    sdk.configure.assert_called()\n'
    files = {"guide.py": GUIDE, "test_guide.py": (HEAD + test).replace("\n", "\r\n")}
    result = plan_files({path: text.encode() for path, text in files.items()}, [PACK], Settings())
    assert '@patch("guide.configure_gemini")\r\n@patch(' in outputs(result)["test_guide.py"]


def test_an_assignment_to_the_old_class_holds_its_calls():
    result = plan("import guide\nguide.genai.GenerativeModel = MagicMock()\n")
    assert "GeminiModel" not in outputs(result).get("guide.py", "")
    assert {finding.path for finding in result.findings if finding.held} == {
        "guide.py",
        "test_guide.py",
    }


def test_a_test_that_checks_the_text_of_an_error():
    test = """
        from google.api_core.exceptions import ResourceExhausted
        with patch("guide.genai.GenerativeModel", side_effect=ResourceExhausted("quota")):
            assert "429 quota" in input()
        """
    assert "handler_reads_message" in {finding.reason for finding in plan(test).findings}


def test_a_result_that_a_test_supplies_keeps_its_form():
    guide = (
        GUIDE
        + """
def embed():
    return genai.embed_content("m", "oak")
def vector():
    return embed()["embedding"]
"""
    )
    assert 'embed()["embedding"]' in outputs(plan('patch("guide.embed")\n', guide))["guide.py"]
    assert 'embed()["embedding"]' not in outputs(plan("", guide))["guide.py"]
