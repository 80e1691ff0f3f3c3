"""Plans in which one place that would have been rewritten is held, as by a user's comment."""

from unittest import mock

from regraft.api import Refusal
from regraft.plan.uses import migration
from regraft.plan.uses.choices import hold_declined
from regraft_packtools.tester.planning import plan_fixture


def place(site):
    return f"{site.path}:{getattr(site.node, 'lineno', 0)}:{getattr(site.node, 'col_offset', 0)}"


def plan_holding(pack, fixture, wanted):
    """The plan, and the places that it could have held instead."""
    first, places = [], {}

    def hold(current):
        if not first:  # Later ones are second runs, over the edited files.
            first.append(current)
            moving = (site for site in current.project.sites if site not in current.holds)
            places.update({place(site): None for site in moving if current.rewrites[site].edits})
        sites = [site for site in first[0].project.sites if place(site) == wanted]
        return first[0].hold(sites, Refusal("kept_by_comment")) | hold_declined(current)

    with mock.patch.object(migration, "hold_declined", hold):
        return plan_fixture(pack, fixture.before, fixture.directives), list(places)


def partial_plans(pack, fixture):
    """Each distinct one that still changes something, under the place that was held."""
    whole, places = plan_holding(pack, fixture, None)
    seen = [whole.changes, ()]
    for held in places:
        plan = plan_holding(pack, fixture, held)[0]
        if plan.changes not in seen:
            seen.append(plan.changes)
            yield held, plan
