"""Hands a phone's command to the table, on the table's thread."""

from time import monotonic

from msgspec.structs import replace

from device.errors import Problem
from device.phone import limits
from device.phone.box import Box
from device.phone.links import Link
from device.phone.protocol import Do
from device.table.commands import NOT_SEATED, Amend, Denied, Give, OpenCampaign, Receipt
from device.table.viewer import Maker
from rules.errors import Mistake, Refusal


def carry_out(box: Box, key: str, message: Do) -> Receipt:
    link = box.links.require(key)  # it may have been revoked or handed over while this waited
    receipt = _applied(box, link, message)
    if link.viewer.is_newcomer and link.is_for(box.host.snapshot) and (table := box.host.table):
        for name in receipt.joined:
            box.links.hand_over(link, table.state.id_of(name), name)
    return receipt


def _applied(box: Box, link: Link, message: Do) -> Receipt:
    host, command = box.host, replace(message.command, id=f"{link.first or link.who}/{message.id}")
    if receipt := host.receipt(command.id):
        return receipt
    if not command.seen:
        raise Mistake("a command must say what was seen")
    if not link.is_for(host.snapshot):
        raise Denied(NOT_SEATED)
    if abs(monotonic() - message.at) > limits.LATE_SECONDS:
        elsewhere = command.seen.campaign != host.snapshot.seen.campaign
        late = Refusal(
            "Another campaign is open now. Look at the last one's history to see whether that was done"
            if elsewhere
            else "That did not reach the box in time, so it was not done"
        )
        host.remember(command.id, late)
        raise late
    if isinstance(command, Give | Amend):
        command = replace(command, source="")
    try:
        return host.do(command, Maker("phone", link.who))
    except Problem as problem:
        if not isinstance(command, OpenCampaign):
            box.trouble(problem)
        raise Problem("The box could not save that") if link.who else problem from None
