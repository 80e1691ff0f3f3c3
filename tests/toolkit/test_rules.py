from types import SimpleNamespace

import pytest

from regraft.api import Hold, Rewrite, edit, remembered, rule
from tests.engine.toy import ask, holds, migrated, plan, toy

BOOK = """
    import oldlib

    book = oldlib.OldBook()
    print(book.getLeaf(1).getText())
"""


def pack(*rules):
    return toy(SimpleNamespace(RULES=rules), warnings={"slower": {"meaning": "It is slower."}})


def last_line(*rules):
    return migrated(BOOK, pack(*rules))["app.py"].splitlines()[-1]


def renaming(name, **options):
    @rule("all", **options)
    def rename(site):
        site.add(edit.rename_member(site.node, name))

    return rename


@pytest.mark.parametrize(
    "uses",
    [
        {"call": "leaf.getText"},
        {"call": "leaf"},
        {"use": "leaf.getText"},
        {"call": ["book.burn", "leaf.get*"]},
        {"call": "{leaf,error}.{getText,oldCode}"},
    ],
)
def test_a_rule_answers_in_place_of_the_table(uses):
    assert last_line(renaming("words", **uses)) == "print(book.leaf(1).words())"


@pytest.mark.parametrize(
    "uses", [{"read": "leaf.getText"}, {"call": "leaf.get"}, {"call": "leaf", "when": lambda _: 0}]
)
def test_a_rule_for_another_use_is_not_asked(uses):
    assert last_line(renaming("words", **uses)) == "print(book.leaf(1).text())"


def test_the_first_rule_that_fits_answers():
    rules = renaming("first", call="leaf"), renaming("second", call="leaf.getText")
    assert last_line(*rules) == "print(book.leaf(1).first())"


def test_a_rule_that_declines_leaves_nothing_behind():
    @rule("all", call="leaf")
    def unsure(site):
        site.wrap(site.node, "str($x)")
        site.decline()

    assert last_line(unsure) == "print(book.leaf(1).text())"


def test_a_further_rule_adds_to_the_tables_answer_and_keeps_its_name():
    @rule(also=True, call="leaf.getText")
    def strip(site):
        assert len(site.edits) == 1
        site.wrap(site.node, "$x.strip()")
        return Rewrite(warnings=["slower"])

    assert last_line(strip) == "print(book.leaf(1).text().strip())"
    (found,) = [f for f in plan(BOOK, pack(strip)).findings if f.warnings]
    assert (found.rule, found.warnings) == ("all", ("slower",))


def test_a_hold_from_a_decision_holds_the_group_and_what_was_joined():
    asked = []

    def choose(project):
        asked.append(project)
        raise Hold("gone", "No leaves.")

    @rule("all", call="leaf.getText")
    def refuse(site):
        site.join(*site.project.sites_for(call="oldlib.OldBook"))
        site.project.decide(choose)

    result = plan(
        BOOK + "    oldlib.OldBook().getLeaf(2).getText()\n    oldlib.OldBook()\n", pack(refuse)
    )
    assert {("app.py", 4, "gone"), ("app.py", 6, "group_held")} <= set(holds(result))
    assert [f.rule for f in result.findings if f.message == "No leaves."] == ["all", "all"]
    assert len(asked) == 1


def test_an_unknown_op_is_refused_when_the_rule_is_defined():
    with pytest.raises(TypeError, match="`calls` is not one of"):
        rule("all", calls="leaf")


def test_sites_are_looked_up_by_use_file_and_handler():
    source = """
        import oldlib

        def read(book):
            return book.getLeaf(1)

        book = oldlib.OldBook()
        book.getLeaf(0)
        try:
            read(book)
        except ValueError:
            oldlib.mark()
    """

    def lines(project):
        handler = project.module("app.py").body[-1].handlers[0]
        found = (
            project.sites_for(call="book.getLeaf"),
            project.sites_under(handler, call="book.getLeaf"),
            project.sites_in("other.py"),
        )
        return [[site.node.lineno for site in sites] for sites in found]

    assert ask({"app.py": source, "other.py": "\n\nimport os\nimport oldlib"}, lines) == [
        [[4, 7], [4], [2]]
    ]


def test_a_remembered_answer_is_worked_out_once_for_its_arguments():
    asked = []

    @remembered
    def double(project, number):
        asked.append(number)
        return number * 2

    answers = ask("import oldlib\noldlib.mark()", lambda p: [double(p, n) for n in (1, 2, 1)])
    assert (answers, asked) == ([[2, 4, 2]], [1, 2])
