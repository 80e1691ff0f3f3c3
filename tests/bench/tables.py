"""The results of a corpus run as Markdown."""

import statistics
from collections import defaultdict

from . import corpus


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    cells = [[str(cell).replace("|", "\\|") for cell in line] for line in lines]
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def share(count, total):
    return f"{count}/{total} ({count / total:.0%})" if total else "0/0"


def _groups(results):
    """The results under their pack, tier and tool, in the order of the tables."""

    def order(result):
        return result.entry.pack, corpus.TIERS.index(result.entry.tier), result.tool != "regraft"

    groups = defaultdict(list)
    for result in sorted(results, key=order):
        groups[result.entry.pack, result.entry.tier, result.tool].append(result)
    return groups


def rates(results):
    groups = _groups(results)
    # regraft names the hold, the judge confirms the pin, and both tools lose the same entries.
    wrapped = {result.entry for result in results if result.held_only_by_wrapper}
    rows = []
    for key in groups:
        rows.append(_row(*key, groups[key]))
        rest = [result for result in groups[key] if result.entry not in wrapped]
        if len(rest) < len(groups[key]):
            rows.append(_row(key[0], f"{key[1]}, without wrapper holds", key[2], rest))
    header = ["Pack", "Tier", "Tool", "Complete", "Native", "Wrong edit", "Crash", "Unavailable"]
    return table([*header, "Median CPU", "Total CPU"], rows)


def _row(pack, tier, tool, results):
    times = [result.cpu for result in results if result.cpu is not None]
    kinds = [{kind for kind, _ in result.faults} for result in results]
    return [
        pack,
        tier,
        tool,
        share(sum(result.complete for result in results), len(results)),
        share(sum(result.native for result in results), len(results)),
        sum(bool(found - {"crash"}) for found in kinds),
        sum("crash" in found for found in kinds),
        sum(result.unavailable is not None for result in results),
        f"{statistics.median(times):.2f} s" if times else "",
        f"{sum(times):.0f} s" if times else "",
    ]


def growth(results):
    """Lines of Python added for each line removed, over the complete projects."""
    rows = []
    for key, group in _groups(results).items():
        sizes = [result.lines for result in group if result.complete]
        added, removed = sum(size[0] for size in sizes), sum(size[1] for size in sizes)
        rows.append([*key, len(sizes), added, removed, f"{added / removed:.2f}" if removed else ""])
    return table(["Pack", "Tier", "Tool", "Complete", "Added", "Removed", "Growth"], rows)


def beside_maintainers(results, mirror):
    rows = []
    for result in results:
        entry = result.entry
        if entry.migration and result.tool == "regraft" and not result.unavailable:
            try:
                theirs = "+{} -{}".format(*corpus.maintainers_lines(entry, mirror))
            except corpus.Unavailable:
                theirs = "unavailable"
            ours = "+{} -{}".format(*result.lines)
            rows.append([entry.pack, entry.name, "yes" if result.complete else "no", ours, theirs])
    found = table(["Pack", "Entry", "Complete", "regraft", "The maintainers"], rows)
    note = "Lines of Python added and removed. Some of the maintainers' commits hold other work."
    return f"{found}\n\n{note}" if rows else ""


def budget(results):
    rows = []
    for tier in corpus.TIERS:
        if ours := [r for r in results if r.tool == "regraft" and r.entry.tier == tier]:
            rows.append([tier, len(ours), sum(result.held_by_budget for result in ours)])
    return table(["Tier", "Entries", "With a `budget_exhausted` hold"], rows)


def holds(results):
    blocked = defaultdict(list)
    for result in results:
        for code in [] if result.complete else result.holds:
            blocked[result.entry.pack, code].append(len(result.holds) == 1)
    ranked = sorted(blocked.items(), key=lambda item: (item[0][0], -len(item[1]), item[0][1]))
    rows = [[pack, f"`{code}`", len(alone), sum(alone)] for (pack, code), alone in ranked]
    return table(["Pack", "Hold code", "Entries blocked", "By this code alone"], rows)


def remarks(results):
    """One line for everything that the rates would hide."""
    lines = []
    for result in results:
        found = [f"{kind}: {place}" for kind, place in result.faults]
        found = found[:3] + [f"and {len(found) - 3} more faults"] * (len(found) > 3)
        if result.unavailable:
            found.append(f"unavailable: {result.unavailable}")
        elif not result.found:
            found.append("the judge sees no old use in the original; counted as not complete")
        elif result.tool == "regraft":
            codes = ", ".join(result.holds) or "nothing"
            if result.left:
                found.append(f"holds {codes}; {len(result.left)} left, first {result.left[0]}")
            elif result.holds and result.complete:
                found.append(f"complete for the judge, but holds {codes}")
            unread = [path for path in result.absent if path.endswith((".py", ".ipynb"))]
            if unread:
                found.append(f"the mirror lacks {', '.join(unread)}")
        lines += [f"- {result.tool}, {result.entry.pack} {result.entry.name}: {x}" for x in found]
    return "\n".join(lines) or "None."
