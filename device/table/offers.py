"""What may come next. Luck and follow-ups are on offer until their character acts again."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from device.storage.savefile import Entry
from device.table import menus, rights
from device.table.cards import out
from device.table.commands import Amend
from device.table.results import whose_turn
from device.table.secrecy import Access
from device.table.shown import Item
from device.table.viewer import SCREEN
from rules.common.condition_actions import due
from rules.common.menus import FIGHT
from rules.engine.attempt import Attempt
from rules.engine.follow_ups import OpenOffers
from rules.engine.identity import Counterparts
from rules.engine.last_choices import again
from rules.engine.play import Play
from rules.engine.report import Report, alone
from rules.engine.steps import reread
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Person

_BEGINNINGS = ("initiative", "start_scene")


def follow_ups(access: Access) -> list[tuple[Entry, Item]]:
    """Such as the damage of a hit. Newest first."""
    game, standing = access.game, OpenOffers[Entry]()
    for entry in reversed(access.campaign.recent):
        standing.take(game, entry.report)
        standing.close(game, entry.report)
        standing.add(entry.report, ((offer, entry) for offer in entry.report.offers))
    found = []
    for each in sorted(standing.standing, key=lambda each: -each.tag.seq):
        if access.veils(each.report) or not (each.report.step.who or _is_last(access, each.tag)):
            continue
        with suppress(Refusal, Mistake, KeyError):  # it no longer makes sense
            step = Counterparts().step(game, access.whole, each.report, each.offer.step)
            if rights.may_begin(access, step):
                Attempt(game, access.state, reread(game, access.state, step))
                word, who = game.actions[step.action].label, alone(step.who)
                line = Item("offer", access.text(each.offer.label), step, word=word, who=who)
                found.append((each.tag, menus.straight(access, line)))
    return found


def revisions(access: Access) -> Iterator[tuple[Entry, Item]]:
    """Such as Luck, and taking it back. Newest first."""
    acted: set[str] = set()
    for entry in access.campaign.recent:
        report = entry.report
        for place, answer in enumerate(() if access.veils(report) else report.answers):
            id = report.id_of(answer.member or next(iter(report.step.who), ""))
            name = access.state.name_of(id)
            if not name or id in acted or (access.is_player and name != access.me):
                continue
            if answer.offer or answer.taken:
                label = answer.offer or f"Take back “{answer.taken}”"
                command = Amend(entry.seq, answers={place: bool(answer.offer)}, at_once=True)
                named = f"{name}: {label}" if answer.member else label
                yield entry, Item("revise", named, command=command, who=name)
        if report.step.action in access.game.own_actions:
            acted.update(map(report.id_of, report.step.who))


def _is_last(access: Access, entry: Entry) -> bool:
    return entry.report == access.campaign.latest


def _labelled(access: Access, entry: Entry, line: Item) -> Item:
    """One from an earlier action says whose it is."""
    plain = (
        _is_last(access, entry) or access.is_player or line.label.startswith(f"{line.who}: ") or not line.who
    )
    return line if plain else replace(line, label=f"{line.who}: {line.label}", word="")


def offers(access: Access) -> tuple[Item, ...]:
    return tuple(_labelled(access, *each) for each in (*follow_ups(access), *revisions(access)))


def _due(access: Access) -> Iterator[Item]:
    """What the conditions of the one whose turn it is still call for."""
    turn = access.state.scene and access.state.scene.turn
    for offer in due(Play(access.game, access.state), turn) if turn else ():
        if rights.may_begin(access, offer.step):
            yield Item("offer", offer.label, offer.step, word=access.game.actions[offer.step.action].label)


def after(access: Access) -> tuple[Item, ...]:
    """For the last result, likeliest first. Nothing that spends or changes the past comes first."""
    campaign = access.campaign
    report = campaign.latest
    if not report:
        return ()
    steps, revised = follow_ups(access), list(revisions(access))
    turning = list(filter(None, [menus.next_turn(access)]))
    fresh = [offer.step for offer in report.offers]  # an amendment's are those of the actions within it
    items = [line for entry, line in steps if _is_last(access, entry) or line.step in fresh]
    items += [line for line in _due(access) if all(line.step != each.step for each in items)]
    items += [line for line in _fight_ahead(access, report) if all(line.step != each.step for each in items)]
    if name := whose_turn(access, report):
        items += _turn(access, name, turning)
    else:
        items += [*turning, *_again(access, report)]
    items = items or [Item("party", "To the party")]
    items += [line for entry, line in revised if _is_last(access, entry)]
    last = next((entry for entry in campaign.recent if _is_last(access, entry)), None)
    if last and report.faces and not (access.is_player or access.veils(report)):
        items.append(Item("fix", "Fix a face", seq=last.seq))
    if report.step.action in ("undo", "redo") and campaign.to_redo and not access.is_player:
        items.append(menus.REDO)
    return (
        *items,
        *(_labelled(access, entry, line) for entry, line in (*steps, *revised) if line not in items),
    )


def next_attack(access: Access) -> tuple[Item, ...]:
    """Once someone has made their move: the likeliest moves of whoever is next, to be begun along with their
    turn. None if the start of that turn has anything to tell."""
    game, state, report, turning = access.game, access.state, access.campaign.latest, menus.next_turn(access)
    if not (report and state.scene and turning and turning.step) or access.is_player:
        return ()
    if report.step.who != (state.scene.turn,) or not (report.faces or report.step.action == game.fight):
        return ()
    with suppress(Refusal):
        begun = Attempt(game, state, turning.step)
        if begun.report and begun.after.scene and not (begun.report.changes or begun.report.offers):
            then, name = Access(replace(access.campaign, state=begun.after), SCREEN), begun.after.scene.turn
            moves = (line for line in _turn(then, name, []) if line.step) if name else ()
            return tuple(replace(line, label=f"Next, {name}: {line.label}", word="") for line in moves)
    return ()


def _fight_ahead(access: Access, report: Report) -> Iterator[Item]:
    """A fight may begin when foes arrive, and end when none stands."""
    game, state = access.game, access.state
    foes = [name for name in (state.scene.order if state.scene else state.sheets) if state.sheets[name].npc]
    standing = any(not out(game, state, name) for name in foes)
    if access.is_player or not foes:
        return
    if state.scene and not standing:
        yield replace(menus.item(access, game.actions["end_scene"]), word="")
    elif standing and not state.scene and {*report.joined} & {*map(state.id_of, foes)}:
        yield from (replace(menus.item(access, game.actions[name]), word="") for name in _BEGINNINGS)


def _turn(access: Access, name: str, turning: list[Item]) -> Iterator[Item]:
    if access.is_player and name != access.me:
        return
    usual, menu = menus.usual(access, name), Item("menu", "Something else…", who=name)
    if usual.refusal:
        yield from (*turning, menu)
        return
    assert usual.step
    fields, options = access.game.actions[usual.key].options.fields.values(), usual.step.options
    chosen = [
        field.kind.show(options[field.name]) for field in fields if field.leads and field.name in options
    ]
    label = f"{usual.label}…" if usual.asks else f"{usual.label} {', '.join(chosen)}".strip()
    yield replace(usual, key="usual", label=label)
    people = tuple(field.name for field in fields if isinstance(field.kind, Person))
    if people and not usual.asks:
        others = {key: _next_beside(access, options[key]) for key in people if key in options}
        step = replace(usual.step, options=options | others)
        yield replace(usual, key="new_target", label="New target…", step=step, asks=people, word="")
    yield from (menu, *turning)


def _next_beside(access: Access, name: str) -> str:
    """The next who stands on the same side, round the table."""
    game, state, seats = access.game, access.state, list(access.state.sheets)
    place, side = seats.index(name), state.sheets[name].npc
    onward = (*seats[place + 1 :], *seats[:place])
    return next(
        (each for each in onward if state.sheets[each].npc == side and not out(game, state, each)), name
    )


def _again(access: Access, report: Report) -> Iterator[Item]:
    action = access.game.actions.get(report.step.action)
    threw = report.faces or "chance" in report.result
    if (
        action
        and threw
        and action.menu != FIGHT
        and rights.may_begin(access, report.step)
        and not (access.is_player and report.secret)
    ):
        step = again(access.game, report.step)
        allowed = all(rights.may_set(access, action.options.fields[name]) for name in step.options)
        if allowed and access.state.sheets.keys() >= {*step.who, *access.targets(step)}:
            yield Item("again", "Again", step, word="Again")
