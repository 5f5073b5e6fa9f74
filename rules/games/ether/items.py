"""Magical items: only so many passive ones can be on at once."""

from collections.abc import Mapping

from rules.common import durations
from rules.common.condition_actions import worn
from rules.common.standing import must_be_able
from rules.engine.requests import Result
from rules.errors import Refusal
from rules.games.ether.sheet import EtherPlay
from rules.words import same_as


def count_on(items: Mapping[str, str]) -> int:
    return sum(state != "disabled" for state in items.values())


def _switch_on(play: EtherPlay, item: str, state: str, instead_of: str | None) -> None:
    items = {**play.me.items, item: state}
    if instead_of:
        other = worn(play, instead_of)
        if other == item:
            raise Refusal(f"{item} cannot take its own place")
        if items[other] != "enabled":
            raise Refusal(f"{other} is {items[other]}, so it cannot make room")
        items[other] = "disabled"
    if count_on(items) > play.numbers.items.most_on:
        raise Refusal(f"{play.who} can have only {play.numbers.items.most_on} passive items on")
    play.change(play.who, items=items)
    play.announce(f"{item} on")


def wear_item(play: EtherPlay, *, item: str) -> None:
    if same_as(item, play.me.items) in play.me.items:
        raise Refusal(f"{play.who} is wearing {item} already")
    play.change(play.who, items={**play.me.items, item: "disabled"})


def remove_item(play: EtherPlay, *, item: str) -> None:
    item, items = worn(play, item), play.me.items
    durations.revise(
        play, [play.who], lambda _, each: None if same_as(each.get("item") or "", items) == item else each
    )
    play.change(play.who, items={name: state for name, state in items.items() if name != item})


def enable_item(play: EtherPlay, *, item: str, instead_of: str | None) -> None:
    item = worn(play, item)
    if play.me.items[item] != "disabled":
        raise Refusal(f"{item} is on already")
    _switch_on(play, item, "enabled", instead_of)


def disable_item(play: EtherPlay, *, item: str) -> None:
    item = worn(play, item)
    if play.me.items[item] != "enabled":
        raise Refusal(
            f"{item} was forced on, and stays on" if play.me.items[item] == "forced" else f"{item} is off"
        )
    play.change(play.who, items={**play.me.items, item: "disabled"})
    play.announce(f"{item} off")


def force_item(play: EtherPlay, *, item: str, by: str, instead_of: str | None) -> None:
    item, least = worn(play, item), play.numbers.items.intelligence_to_force
    must_be_able(play, by)
    if play.me.items[item] == "forced":
        raise Refusal(f"{item} is forced on already")
    if not play.sheets[by].sapient:
        raise Refusal(f"{by} is not sapient")
    if play.sheets[by].stats["intelligence"] < least:
        raise Refusal(f"{by} needs intelligence {least} or more to force an item")
    _switch_on(play, item, "forced", instead_of)
    play.note(f"{by} forces it with a touch; no thought can turn it off")


def use_item(play: EtherPlay, *, item: str) -> Result:
    item = same_as(item, play.me.active_items)
    if item not in play.me.active_items:
        raise Refusal(f"{play.who} has no active item called {item}")
    play.announce(item)
    play.note(play.me.active_items[item])
    return {"rule": play.me.active_items[item]}
