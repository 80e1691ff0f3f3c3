"""A pack with no code gets result shapes and keyword cases from its tables."""

from textwrap import dedent

import pytest
import yaml

from regraft.packs.errors import PackError
from regraft.packs.pack import Pack
from regraft.packs.validation import read_spec
from tests.engine.toy import holds, migrated, plan

SPEC = """
api: 1
id: post
title: oldpost to newpost
old: {distribution: oldpost, modules: [oldpost]}
new: {distribution: newpost}
holds:
  stamp_objects: {meaning: A stamp is now given by name.}
warnings:
  slower: {meaning: It is slower.}
  unseen: {meaning: It leaves as a dict.}
results: {read_by: key, to_dict: to_dict}
shapes:
  receipt:
    fields: [number, note, sender: address, stops: [address]]
    optional: [note]
    renamed: {number: id}
    unset: {note: '""'}
    chunks: address
  address:
    fields: [city, zip-code]
rules:
  - name: send
    summary: Sending.
    source: The changelog
    modules: {oldpost: newpost}
    symbols:
      oldpost.download: {unwrap: content}
      oldpost.send:
        signature: [text]
        returns: receipt
        streams_when: {track: [true]}
        accepts: [[text, track], route]
        others_into: extra
        keywords:
          way: route
          retries: null
          timeout:
            - {equals: [null], drop: true}
            - {may_be: [null], to: timeout_ms, value: $value and $value * 1000}
            - {to: timeout_ms, value: $value * 1000}
          stamp: [{type: str, to: stamp_name, warn: slower}, {refuse: stamp_objects}]
"""
BOTH = {
    "read_by": "both",
    "to_dict": "to_dict",
    "warn_unseen": "unseen",
    "record": {
        "name": "PostRecord",
        "library": "oldpost",
        "base": "newpost.Model",
        "stream": "newpost.Stream",
        "async_stream": "newpost.AsyncStream",
    },
}


def post(**changes):
    return Pack({**yaml.safe_load(SPEC), **changes})


def rewritten(source, **changes):
    text = migrated("import oldpost\n" + dedent(source).lstrip("\n"), post(**changes))["app.py"]
    return text.removeprefix("import newpost\n").strip()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('way="air"', 'route="air"'),
        ("retries=3, track=False", "track=False"),
        ("timeout=None, track=False", "track=False"),
        ("timeout=2", "timeout_ms=2 * 1000"),
        ("timeout=limit", "timeout_ms=limit and limit * 1000"),
        ('stamp="red"', 'stamp_name="red"'),
        ("colour=1", 'extra={"colour": 1}'),
        ('way=limit, route="sea"', 'route=limit or "sea"'),
        ('**{"way": "air", "timeout": 2}', '**{"route": "air", "timeout_ms": 2 * 1000}'),
        ('**{"text": "a", "colour": 1}', '**{"text": "a", "extra": {"colour": 1}}'),
    ],
)
def test_a_keyword_takes_the_first_case_that_fits(old, new):
    start = "limit = 5 if input() else None\n"
    assert rewritten(f"{start}oldpost.send({old})") == f"{start}newpost.send({new})"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("oldpost.send(stamp=object())", "stamp_objects"),
        ("oldpost.send(retries=next(tries))", "argument_not_movable"),
        ("oldpost.send(**eval(input()))", "arguments_not_static"),
        ('d = {"way": 1}; print(d["way"]); oldpost.send(**d)', "arguments_not_static"),
    ],
)
def test_an_argument_that_cannot_be_translated_is_held(source, code):
    assert ("app.py", 2, code) in holds(plan(f"import oldpost\n{source}\n", post()))


def test_a_key_is_renamed_in_the_caller_of_a_wrapper():
    source = """
        def mail(**options):
            oldpost.send("hello", **options)
        mail(way="air")
    """
    assert rewritten(source).endswith('mail(route="air")')


def test_branches_that_differed_only_in_the_key_become_one():
    source = """
        options = {}
        if __debug__:
            options["way"] = "air"
        else:
            options["route"] = "air"
        oldpost.send(**options)
    """
    assert rewritten(source) == 'options = {}\noptions["route"] = "air"\nnewpost.send(**options)'


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('print(r["stops"][0]["zip-code"])', "print(r.stops[0].zip_code)"),
        ('print(r["number"])', "print(r.id)"),
        ('print(r.get("note", "-"))', 'print(r.to_dict().get("note", "-"))'),
        ('print("note" in r)', 'print("note" in r.to_dict())'),
        ('print(r["sender"])', "print(r.sender.to_dict())"),
    ],
)
def test_a_result_that_was_a_dict_is_read_by_attribute(old, new):
    assert rewritten(f"r = oldpost.send()\n{old}") == f"r = newpost.send()\n{new}"


def test_a_result_that_is_changed_becomes_a_dict_at_the_call():
    source = 'r = oldpost.send()\nr["note"] = 1\nprint(r["number"])'
    assert rewritten(source) == source.replace("oldpost.send()", "newpost.send().to_dict()")


def test_a_stream_gives_chunks():
    source = 'for stop in oldpost.send(track=True):\n    print(stop["city"])'
    assert rewritten(source) == "for stop in newpost.send(track=True):\n    print(stop.city)"


def test_a_result_that_leaves_keeps_both_ways_of_reading():
    text = rewritten("import queue\nqueue.Queue().task(oldpost.send())", results=BOTH)
    assert "class PostRecord(dict):\n" in text
    assert text.endswith("queue.Queue().task(as_record(newpost.send()))")


def test_the_old_result_is_unwrapped():
    assert rewritten("data = oldpost.download()") == "data = newpost.download().content"


def test_a_result_read_by_attribute_keeps_its_unset_value():
    source = "r = oldpost.send()\nprint(r.number, len(r.note), r.stops[0].city)"
    new = 'r = newpost.send()\nprint(r.id, len(r.note or ""), r.stops[0].city)'
    assert rewritten(source, results={}) == new


def test_an_unknown_field_of_such_a_result_is_held():
    result = plan("import oldpost\nprint(oldpost.send().weight)\n", post(results={}))
    assert ("app.py", 2, "usage_unmapped") in holds(result)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("sender: address", "sender: person", "declare person under `shapes` or `kinds`"),
        ("optional: [note]", "optional: [nose]", "nose is not one of its `fields`"),
        (", to_dict: to_dict", "", "results: give `to_dict` too"),
        ("refuse: stamp_objects", "refuse: stamps", "declare stamps under `holds`"),
        ("equals: [null]", "equal: [null]", r"keywords.timeout.0.equal: unknown key$"),
    ],
)
def test_a_faulty_table_is_named(tmp_path, old, new, complaint):
    (tmp_path / "pack.yaml").write_text(SPEC.replace(old, new))
    with pytest.raises(PackError, match=complaint):
        read_spec(tmp_path / "pack.yaml")
