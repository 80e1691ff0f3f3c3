"""What builtins and the standard library make from the items of an iterable."""

from __future__ import annotations

import ast

from regraft.flow.reading.containers import items_of, new_box, new_list, write_item
from regraft.flow.solver.graph import Cell, Value
from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import ANY_KEY, Argument, Box, Call, Model, Relay, by_name


def collect(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    calls_it = name == "builtins.iter" and call.argument(1)
    if calls_it or any(given.star == 1 for given in call.arguments):
        return False
    form = "set" if name.endswith("set") else "list"
    slot = new_box(flow, form, call.node, call.out).slot(flow, ANY_KEY)
    if first := call.argument(0, "iterable"):
        flow.link(items_of(flow, name, first), slot)
        sort_key(flow, call, name, first, relay)
    return True


def _pick(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if first := call.argument(0):
        flow.link(items_of(flow, name, first), call.out)
        if default := call.argument(1):
            flow.link(default.cell, call.out)
    return first is not None


def _extreme(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if (first := call.argument(0)) is None or call.argument(1):
        return False
    flow.link(items_of(flow, name, first), call.out)
    sort_key(flow, call, name, first, relay)
    return True


def sort_key(flow: Flow, call: Call, name: str, items: Argument, relay: Relay) -> None:
    if key := call.argument(None, "key"):
        relay(name, key.cell, [Argument(None, 0, call.node, items_of(flow, name, items))], Cell())


def _rows(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if (first := call.argument(0)) is None:
        return name.endswith("zip") and _transpose(flow, call, name)
    row = new_box(flow, "tuple", call.node, new_list(flow, call))
    columns = [None, first] if name.endswith("enumerate") else call.positional
    is_repeated = call.argument(None, "repeat") is not None
    for position, column in enumerate(columns):
        slot = row.slot(flow, ANY_KEY if is_repeated or (column and column.star) else position)
        flow.link(_column(flow, name, column) if column else flow.cell_with(call.node), slot)
    if name.endswith("longest"):
        filler = call.argument(None, "fillvalue")
        flow.link(filler.cell if filler else Cell(ast.Constant(None)), row.slot(flow, ANY_KEY))
    return True


def _groups(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """Tuples of an iterable's own items."""
    if first := call.argument(0, "iterable"):
        row = new_box(flow, "tuple", call.node, new_list(flow, call))
        flow.link(items_of(flow, name, first), row.slot(flow, ANY_KEY))
    return first is not None


def _groupby(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if (first := call.argument(0, "iterable")) is None:
        return False
    pair = new_box(flow, "tuple", call.node, new_list(flow, call))
    items = items_of(flow, name, first)
    flow.link(items, new_box(flow, "list", call.node, pair.slot(flow, 1)).slot(flow, ANY_KEY))
    if key := call.argument(1, "key"):
        relay(name, key.cell, [Argument(None, 0, call.node, items)], pair.slot(flow, 0))
    return key is not None  # With no key the items themselves are compared.


def _best(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if given := call.argument(1, "iterable"):
        flow.link(items_of(flow, name, given), new_list(flow, call))
        sort_key(flow, call, name, given, relay)
    return given is not None


def _sum(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """`sum(lists, [])` joins the lists."""
    first, start = call.argument(0), call.argument(1, "start")
    if first is None or start is None or not isinstance(start.node, ast.List):
        return False
    for lists in (first._replace(star=1), start):
        flow.link(_column(flow, name, lists), new_list(flow, call))
    return True


def _on_heap(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    """A function that adds to a list, or takes from it, as the list's own methods do."""
    if (heap := call.argument(0)) is None:
        return False
    if added := call.argument(1):
        write_item(flow, call.node, heap.cell, ANY_KEY, added.cell)
    else:
        flow.link(items_of(flow, name, heap), call.out)
    return True


def _column(flow: Flow, name: str, iterable: Argument) -> Cell:
    """Its items. After a star, it is several iterables."""
    items = items_of(flow, name, iterable)
    return items_of(flow, name, iterable._replace(cell=items)) if iterable.star else items


def _transpose(flow: Flow, call: Call, name: str) -> bool:
    """`zip(*rows)` gives a column for each position of the rows."""
    if len(call.positional) != 1:
        return False
    columns, given = new_box(flow, "tuple", call.node, call.out), call.positional[0]
    rows, others = items_of(flow, name, given), Cell(given.node)

    def column(position: object) -> Cell:
        return new_box(flow, "list", call.node, columns.slot(flow, position)).slot(flow, ANY_KEY)

    def on_row(row: Value) -> None:
        if isinstance(row, Box) and row.form == "tuple":
            row.watch_slots(lambda position, slot: flow.link(slot, column(position)))
        else:
            flow.add(others, row)

    flow.depend(columns.root, rows)
    flow.filter(rows, others, on_row)
    flow.link(items_of(flow, name, given._replace(cell=others)), column(ANY_KEY))
    return True


def _chain(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    slot = new_list(flow, call)
    for given in call.positional:
        iterable = given._replace(star=1) if name.endswith("from_iterable") else given
        flow.link(_column(flow, name, iterable), slot)
    return True


def _map(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if (first := call.argument(0)) is None or any(given.star for given in call.arguments):
        return False
    slot, columns = new_list(flow, call), call.positional[1:]
    items = [Argument(None, 0, call.node, items_of(flow, name, column)) for column in columns]
    items = [item._replace(star=1) for item in items] if name.endswith("starmap") else items
    relay(name, first.cell, items, slot if name.endswith("map") else Cell())
    for item in items if not name.endswith("map") else ():
        flow.link(item.cell, slot)
    return True


_NAMES: dict[Model, str] = {
    collect: """list tuple set frozenset sorted reversed iter aiter collections.deque tqdm.tqdm
        tqdm.auto.tqdm tqdm.notebook.tqdm rich.progress.track itertools.islice itertools.cycle
        itertools.compress random.sample random.choices queue.Queue queue.SimpleQueue
        queue.LifoQueue queue.PriorityQueue""",
    _pick: "next anext random.choice",
    _extreme: "max min",
    _best: "heapq.nlargest heapq.nsmallest",
    _rows: "enumerate zip itertools.zip_longest itertools.product",
    _groups: """itertools.batched itertools.pairwise itertools.combinations itertools.permutations
        more_itertools.chunked""",
    _groupby: "itertools.groupby",
    _map: """map filter itertools.starmap itertools.filterfalse itertools.takewhile
        itertools.dropwhile""",
    _chain: "itertools.chain itertools.chain.from_iterable",
    _sum: "sum",
    _on_heap: "heapq.heappush heapq.heappop",
}
CALLS = by_name(_NAMES)
