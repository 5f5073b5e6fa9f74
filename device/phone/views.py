"""What every phone follows, in sections. Each is encoded once, and sent only if it changed."""

from collections.abc import Callable
from functools import cached_property

from msgspec import json

from device.games import AnyGame
from device.phone.links import Link
from device.phone.protocol import Plain
from device.phone.sight import Sight, seated
from device.phone.snapshot import Campaign, Snapshot, Waiting
from device.storage.savefile import Entry
from rules.dice.faces import Face
from rules.engine import odds
from rules.engine.changes import badges
from rules.engine.report import Report
from rules.engine.state import LastChoices, State

Sections = dict[str, bytes]
_NOTHING = dict.fromkeys(("head", "party", "latest", "waiting"), b"null")


def card(game: AnyGame, state: State, name: str) -> Plain:
    sheet = state.sheets[name]
    return {
        "name": name,
        "foe": sheet.npc,
        "out": not sheet.present or game.is_dead(sheet),
        "tracks": list(game.tracks(sheet)),
        "badges": badges(game, state, name),
    }


def _dice(faces: tuple[Face, ...]) -> list[Plain]:
    return [{"sides": face.sides, "value": face.value, "count": face.count} for face in faces]


def told(report: Report) -> Plain:
    """Its step, results and answers stay behind."""
    return {
        "title": report.title,
        "headline": report.headline,
        "tone": report.tone,
        "dice": _dice(report.faces),
        "reasons": report.reasons,
        "changes": report.changes,
        "secret": report.secret,
    }


def _waiting(waiting: Waiting, replies: bool, cancels: bool) -> Plain:
    throw, question = waiting.throw, waiting.question
    shown = {"title": waiting.title, "whose": waiting.whose, "secret": waiting.secret}
    shown |= {"replies": replies, "cancels": cancels}
    if question:
        return shown | {"kind": "question", "text": question.text, "warning": question.warning}
    if not throw:
        return shown | {"kind": "gm"}
    return shown | {
        "kind": "throw",
        "how": throw.how,
        "why": throw.why,
        "warning": throw.warning,
        "odds": odds.shown(waiting.odds),
        "dice": _dice(waiting.faces),
        "due": waiting.due,
    }


class Standing:
    """The sections that hold until the next revision. `who` is a player's character, or empty for the GM."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self._game, self._state = campaign, campaign.game, campaign.state
        self._sections: dict[str, Sections] = {}
        self.history: dict[bool, tuple[int, Plain]] = {}  # the page last read by players, and by the GM

    @cached_property
    def sight(self) -> Sight:
        return Sight(self.campaign)

    def sections(self, who: str) -> Sections:
        if who not in self._sections:
            self._sections[who] = {
                "head": json.encode(self._head(who)),
                "party": self._players_cards if who else self._all_cards,
                "latest": json.encode(self._latest(who)),
            }
        return self._sections[who]

    @cached_property
    def _all_cards(self) -> bytes:
        return json.encode([card(self._game, self._state, name) for name in self._state.sheets])

    @cached_property
    def _players_cards(self) -> bytes:
        masked = self.sight.masked
        return json.encode(
            [card(self._game, masked, name) for name in masked.sheets if name in self.sight.party]
        )

    def _head(self, who: str) -> Plain:
        game, state, scene = self._game, self._state, self._state.scene
        first = next(iter(game.own_actions.values()))
        return {
            "name": self.campaign.name,
            "shelf": self.campaign.file,
            "game": game.title,
            "day": state.day if game.counts_days else None,
            "secret": state.secret,
            "scene": scene and {"order": scene.order, "turn": scene.turn, "round": scene.round},
            "first": {"label": first.label, "action": first.name, "group": first.who == "group"},
            "rest": {"action": game.rest.action, "options": game.rest.options},
            "templates": None
            if who
            else {"friend": self._template(npc=False), "foe": self._template(npc=True)},
            "turn": self._turn(scene.turn) if scene and scene.turn and who in ("", scene.turn) else None,
        }

    def _template(self, npc: bool) -> str | None:
        return next(
            (name for name, sheet in self._game.templates.items() if bool(sheet and sheet.get("npc")) == npc),
            None,
        )

    def _turn(self, name: str) -> Plain:
        actions = self._game.actions
        action = (
            actions.get(self._state.last_choices.get(name, LastChoices()).last) or actions[self._game.fight]
        )
        return {"label": action.label, "action": action.name, "who": [name]}

    def _latest(self, who: str) -> Plain:
        last, undone = self.campaign.to_undo, self.campaign.to_redo
        seen: Callable[[Report], Report] = self.sight.report if who else lambda report: report
        return {
            "seq": last and last.seq,
            "report": last and told(seen(last.report)),
            "offers": self._offers(who, last) if last and not (who and last.report.secret) else [],
            "undone": undone and seen(undone.report).title,
        }

    def _offers(self, who: str, last: Entry) -> list[Plain]:
        """Each holds the command that takes it up."""
        report = last.report
        return [
            *(
                {"label": ", ".join(filter(None, (said.member, said.offer))), "do": "accept", "place": place}
                for place, said in enumerate(report.answers)
                if said.offer and (not who or offered_to(report, place) == who)
            ),
            *(
                {"label": offer.label, "do": "begin", "step": offer.step}
                for offer in report.offers
                if not who or self.sight.allows(who, offer.step)
            ),
        ]


def offered_to(report: Report, place: int) -> str:
    return report.answers[place].member or next(iter(report.step.who), "")


class Views:
    def __init__(self, snapshot: Snapshot, earlier: "Views | None" = None) -> None:
        self.snapshot, campaign = snapshot, snapshot.campaign
        self.standing: Standing | None = Standing(campaign) if campaign else None
        if earlier and earlier.snapshot.campaign is campaign:
            self.standing = earlier.standing
        self._sections: dict[Link, Sections] = {}

    def of(self, link: Link) -> Sections:
        if link not in self._sections:
            self._sections[link] = {"who": json.encode(link.who)} | self._for(link)
        return self._sections[link]

    def _for(self, link: Link) -> Sections:
        if link.who and not seated(link, self.snapshot.campaign):
            return _NOTHING | {"seen": b"null"}
        seen = {"seen": json.encode(self.snapshot.seen)}
        if not self.standing:
            return _NOTHING | seen
        waiting = self._waiting(link.who, self.standing)
        return self.standing.sections(link.who) | seen | {"waiting": json.encode(waiting)}

    def _waiting(self, who: str, standing: Standing) -> Plain | None:
        waiting, proposal = self.snapshot.waiting, self.snapshot.proposal
        if proposal:
            return {"kind": "gm", "title": "An amendment"} if who else {"kind": "proposal", **told(proposal)}
        if not waiting:
            return None
        if not who:
            return _waiting(waiting, replies=True, cancels=True)
        sight = standing.sight
        return _waiting(sight.waiting(who, waiting), sight.replies(who, waiting), waiting.begun_by == who)
