from tests.cli.harness import regraft, toy_packs  # noqa: F401
