"""The menu of who plays TAGS: sides, their members and their handicaps."""

from functools import partial
from itertools import compress

from tagbox.engine.menus import Option, action, submenu, switch
from tagbox.engine.menus.names import PlayersMenu, ask_name
from tagbox.games.tags.rules import setup as limits
from tagbox.games.tags.rules.setup import Side
from tagbox.i18n import N_, _, ngettext


class SidesMenu(PlayersMenu):
    field, kind, sizes = "sides", Side, range(limits.FEWEST_SIDES, limits.MOST_SIDES + 1)
    title, first_label = N_("Player or team {number}"), N_("Who starts")
    list_hint = N_("List the players clockwise. The oldest starts.")
    add_label, add_hint = N_("Add a player or team"), N_("More than four people play in teams.")

    def traits(self, seat: int) -> str:
        side = self.players[seat]
        team = ngettext("team of {count}", "team of {count}", len(side.members))
        traits = (team, _("more time"), _("less points"))
        return ", ".join(compress(traits, (side.members, side.more_time, side.less_points)))

    def more_options(self, seat: int) -> list[Option]:
        side, team = self.players[seat], partial(self._team, seat)

        def handicap(field: str, label: str, icon: str, hint: str) -> Option:
            on = getattr(side, field)
            return switch(label, on, lambda on: self.change(seat, **{field: on}), hint, icon)

        beginners = _("For children and beginners: the sand runs twice.")
        experts = _("For experts: 1 point a marble and 2 a topic tag.")
        return [
            submenu(self.house, _("Team members"), team, "team", value=", ".join(side.members)),
            handicap("more_time", _("More time"), "time", beginners),
            handicap("less_points", _("Less points"), "score", experts),
        ]

    def _team(self, seat: int) -> list[Option]:
        members, options = self.players[seat].members, []

        def add(name: str) -> None:
            self.change(seat, members=(*members, name))

        def drop(name: str) -> None:
            self.change(seat, members=tuple(other for other in members if other != name))

        if len(members) < limits.MOST_MEMBERS:
            hint = _("Everyone in a team answers, and one takes the marbles.")
            ask = partial(ask_name, self.house, [*members, *self.names_beside(seat)], add)
            options.append(action(_("Add a member"), ask, "add", hint))
        for name in members:
            hint = _("GO takes {name} out of the team.", name=name)
            options.append(action(name, partial(drop, name), "remove", hint, verb=_("Remove")))
        return options
