"""The rules of docs/games/fate.md, as plain Python."""

from collections import Counter
from fractions import Fraction
from itertools import product

from tests.rules.games.modelling import Model, refuse_if

FACES = (-1, 0, 1)
SUMS = Counter(map(sum, product(FACES, repeat=4)))
WORTH = {"mild_physical": 2, "mild_mental": 2, "mild": 2, "moderate": 4, "severe": 6}
SKILL_FOR = {"physical": "physique", "mental": "will"}
HEALING = {"treated": "mending", "mending": "free"}


def boxes(sheet, kind):
    if sheet["minor_boxes"] is not None:
        return sheet["minor_boxes"]
    rating = sheet["skills"].get(SKILL_FOR[kind], 0)
    return 3 if rating <= 0 else 4 if rating <= 2 else 6


def free_slots(sheet, kind):
    tough = sheet["skills"].get(SKILL_FOR[kind], 0) >= 5
    slots = [f"mild_{kind}"] * tough + ["mild", "moderate", "severe"] if sheet["minor_boxes"] is None else []
    return [slot for slot in slots if sheet["consequences"][slot] == "free"]


def gain_invokes(sheet, aspect, count):
    sheet["free_invokes"] = dict(
        +Counter(sheet["free_invokes"] | {aspect: sheet["free_invokes"].get(aspect, 0) + count})
    )


def spendable(sheet, other):
    points = ["fate_point", *["hostile"] * bool(other)] * bool(sheet["fate_points"])
    return [*points, *["boost"] * bool(sheet["boosts"]), *sheet["free_invokes"]]


def spend(sheet, what, other):
    if what in ("fate_point", "hostile"):
        sheet["fate_points"] -= 1
    elif what == "boost":
        sheet["boosts"] -= 1
    else:
        gain_invokes(sheet, what, -1)
    if what == "hostile":
        other["owed"] += 1


def heal(sheet, slot):
    sheet["consequences"][slot] = HEALING.get(sheet["consequences"][slot], sheet["consequences"][slot])


class Fate(Model):
    GAME = "fate"
    FOR_GROUPS = ("hurt", "new_session", "add_condition", "remove_condition")
    in_scene = False

    def completed(self, name, sheet):
        refresh = 0 if sheet["npc"] else 3
        fresh = {"refresh": refresh, "fate_points": refresh, "owed": 0, "boosts": 0, "free_invokes": {}}
        fresh |= {"stress": dict.fromkeys(SKILL_FOR, 0), "consequences": dict.fromkeys(WORTH, "free")}
        return fresh | {"name": name, "state": "active", "minor_boxes": None, "conditions": {}} | sheet

    def shown(self, sheet):
        keys = ("refresh", "fate_points", "owed", "boosts", "free_invokes", "stress", "consequences", "state")
        return {key: sheet[key] for key in keys} | {"boxes": {kind: boxes(sheet, kind) for kind in SKILL_FOR}}

    def target(self, sheet, name):
        other = self.sheets.get(name)
        refuse_if(sheet["state"] != "active" or other is sheet or (other and other["state"] != "active"))
        return other

    def invoke(self, sheet, other, side, prefix):
        """One go. Returns whether anything was invoked."""
        invoked = False
        while (choices := spendable(sheet, other)) and (what := self.ask(f"{prefix}invoke", None, choices)):
            invoked = True
            spend(sheet, what, other)
            if self.ask(f"{prefix}gain", "plus_two", ["throw_again"]) == "plus_two":
                side["adds"] += 2
            else:
                side["dice"] = sum(self.throw(4, FACES))
        return invoked

    def roll(self, sheet, tags, skill, target=None, bonus=0, difficulty=None, invoke_first=None, **options):
        other = self.target(sheet, target)
        if invoke_first:
            refuse_if(invoke_first not in spendable(sheet, other))
            spend(sheet, invoke_first, other)
        adds = (
            sheet["skills"].get(skill, 0)
            + bonus
            + 2 * bool(invoke_first)
            + self.modifier(sheet, skill, *tags)
        )
        mine, theirs = {"adds": adds, "dice": sum(self.throw(4, FACES))}, {"adds": difficulty or 0}
        if opposed := bool(other and difficulty is None):
            defence = options.get("defend_skill", "athletics")
            adds = other["skills"].get(defence, 0) + options.get("defend_bonus", 0)
            theirs = {
                "adds": adds + self.modifier(other, defence, "defense"),
                "dice": sum(self.throw(4, FACES)),
            }
        lead, against = mine["adds"] - theirs["adds"], SUMS if opposed else {0: 81}
        ways = sum(some * more for a, some in SUMS.items() for b, more in against.items() if a - b + lead > 0)
        self.invoke(sheet, other, mine, "")
        while (
            opposed and self.invoke(other, sheet, theirs, "defender_") and self.invoke(sheet, other, mine, "")
        ):
            pass
        total, opposition = sum(mine.values()), sum(theirs.values())
        shifts = total - opposition
        if opposed and shifts <= -3:
            other["boosts"] += 1
        outcome = ("fail", "tie", "success", "success_with_style")[
            sum(shifts >= least for least in (0, 1, 3))
        ]
        result = {"total": total, "opposition": opposition, "shifts": shifts, "outcome": outcome}
        return result | {"chance": Fraction(ways, 81 * 81)}

    def hit(self, sheet, shifts, kind, attacker=None):
        left, room = shifts, boxes(sheet, kind) - sheet["stress"][kind]
        hopeless = room + sum(map(WORTH.get, free_slots(sheet, kind))) < left
        while not hopeless and left > 0 and (slots := free_slots(sheet, kind)):
            enough = next((slot for slot in slots if WORTH[slot] + room >= left), slots[-1])
            slot = self.ask("consequence", "none" if left <= room else enough, [*slots, "none"])
            if slot == "none":
                break
            sheet["consequences"][slot], left = "fresh", left - WORTH[slot]
            if attacker:
                gain_invokes(attacker, sheet["name"], 1)
        if left > room:
            sheet["state"] = "taken_out"
        else:
            sheet["stress"][kind] += max(0, left)
        return {"hit": shifts, "taken_out": left > room}

    def overcome(self, sheet, **options):
        result = self.roll(sheet, (), **options)
        sheet["boosts"] += result["shifts"] >= 3
        return result

    def create_advantage(self, sheet, aspect, known=False, **options):
        result = self.roll(sheet, (), **options)
        shifts, other = result["shifts"], self.sheets.get(options.get("target"))
        if shifts > 0 or (shifts == 0 and known):
            gain_invokes(sheet, aspect, 1 + (shifts >= 3))
        elif shifts == 0:
            sheet["boosts"] += 1
        elif other and (known or self.ask("at_a_cost", False)):
            gain_invokes(other, aspect, 1)
        return result

    def attack(self, sheet, kind, **options):
        result = self.roll(sheet, ["attack"], **options)
        traded = result["shifts"] >= 3 and self.ask("trade", False)
        sheet["boosts"] += traded or result["shifts"] == 0
        return result | self.hit(
            self.sheets[options["target"]], max(0, result["shifts"] - traded), kind, sheet
        )

    def defend(self, sheet, kind, skill="athletics", **options):
        result = self.roll(sheet, ["defense"], skill, **options)
        sheet["boosts"] += result["shifts"] >= 3
        return result | self.hit(sheet, max(0, -result["shifts"]), kind)

    def hurt(self, sheet, shifts, kind):
        refuse_if(sheet["state"] != "active")
        return self.hit(sheet, shifts, kind)

    def treat(self, sheet, slot, patient=None, **options):
        hurt = self.sheets.get(patient, sheet)
        refuse_if(hurt["consequences"][slot] not in ("fresh", "lasting"))
        result = self.overcome(sheet, **options | {"difficulty": WORTH[slot] + 2 * (hurt is sheet)})
        if result["shifts"] > 0:
            hurt["consequences"][slot] = "treated"
        return result

    def share(self, sheet, target, aspect=None):
        other = self.target(sheet, target)
        refuse_if((aspect or "boost") not in spendable(sheet, other))
        spend(sheet, aspect or "boost", other)
        if aspect:
            gain_invokes(other, aspect, 1)
        else:
            other["boosts"] += 1

    def compel(self, sheet, accept, by=None):
        proposer = self.sheets.get(by)
        refuse_if(proposer is sheet or (proposer and not proposer["fate_points"]))
        refuse_if(not accept and not sheet["fate_points"])
        sheet["fate_points"] += 1 if accept else -1
        if proposer:
            proposer["fate_points"] -= 1

    def concede(self, sheet):
        refuse_if(sheet["state"] != "active")
        earned = 1 + list(sheet["consequences"].values()).count("fresh")
        sheet |= {"state": "conceded", "owed": sheet["owed"] + earned}
        return {"earned": earned}

    def new_session(self, sheet, major):
        sheet["fate_points"] = max(sheet["fate_points"], sheet["refresh"])
        heal(sheet, "moderate")
        if major and sheet["consequences"]["severe"] in HEALING:
            sheet["consequences"]["severe"] = "free"
        self.rest(sheet)

    def start_scene(self):
        self.in_scene = True

    def end_scene(self):
        self.in_scene = False
        for sheet in self.sheets.values():
            sheet |= {"fate_points": sheet["fate_points"] + sheet["owed"], "owed": 0, "boosts": 0}
            sheet |= {"stress": dict.fromkeys(SKILL_FOR, 0), "free_invokes": {}, "state": "active"}
            for slot, state in sheet["consequences"].items():
                if state == "fresh":
                    sheet["consequences"][slot] = "lasting"
                elif slot.startswith("mild"):
                    heal(sheet, slot)
