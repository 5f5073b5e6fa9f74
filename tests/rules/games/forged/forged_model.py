"""The rules of docs/games/forged.md, as plain Python."""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

from tests.rules.games.modelling import Model, refuse_if

ATTRIBUTES = {
    "insight": ("hunt", "study", "survey", "tinker"),
    "prowess": ("finesse", "prowl", "skirmish", "wreck"),
    "resolve": ("attune", "command", "consort", "sway"),
}
ATTRIBUTE_OF = {rating: name for name, ratings in ATTRIBUTES.items() for rating in ratings}
OUTCOMES = ("failure", "partial", "success", "critical")
TICKS = {"zero": 0, "limited": 1, "standard": 2, "great": 3, "extreme": 5}
SLOTS = {"lesser": 2, "moderate": 2, "severe": 1}
UNHARMED = dict.fromkeys(SLOTS, 0)
FRESH = {
    "stress": 0,
    "trauma": 0,
    "harm": UNHARMED,
    "armor": 0,
    "healing": 0,
    "state": "active",
    "away": False,
}
SIX = range(1, 7)


def attribute_of(sheet, name):
    return sum(sheet["ratings"][rating] > 0 for rating in ATTRIBUTES[name])


def read(size, faces):
    highest = max(faces) if size else min(faces)
    return "critical" if size and faces.count(6) > 1 else OUTCOMES[(highest > 3) + (highest > 5)], highest


def chance(size, wanted):
    count, ways = size or 2, 0
    for faces in combinations_with_replacement(SIX, count):
        ways += (
            wanted(*read(size, faces))
            * factorial(count)
            // prod(factorial(faces.count(face)) for face in SIX)
        )
    return Fraction(ways, 6**count)


def pay(sheet, stress):
    sheet["stress"] = max(0, sheet["stress"] + stress)
    if sheet["stress"] > 8:
        trauma = min(4, sheet["trauma"] + 1)
        sheet |= {"stress": 0, "trauma": trauma, "state": "retired" if trauma == 4 else "out"}


def cost(outcome, highest):
    return -1 if outcome == "critical" else 6 - highest


class Forged(Model):
    GAME = "forged"
    FOR_GROUPS = (
        *("hurt", "take_stress", "recover", "indulge", "loadout", "downtime", "gain_xp"),
        *("add_condition", "remove_condition"),
    )

    def completed(self, name, sheet):
        return (
            FRESH
            | {"name": name, "xp": dict.fromkeys((*ATTRIBUTES, "playbook"), 0), "conditions": {}}
            | sheet
        )

    def shown(self, sheet):
        attributes = {name: attribute_of(sheet, name) for name in ATTRIBUTES}
        return {key: sheet[key] for key in (*FRESH, "xp", "ratings")} | {"attributes": attributes}

    def play(self, action, who, options, say):
        if action == "group_action":
            self.faces = []
            return self.group_action([self.sheets[name] for name in who], **options)
        return super().play(action, who, options, say)

    def pool(self, size, wanted=lambda outcome, _: outcome != "failure"):
        size = max(0, size)
        outcome, highest = read(size, self.throw(size or 2, SIX))
        return {"outcome": outcome, "highest": highest, "pool": size, "chance": chance(size, wanted)}

    def check_helper(self, helper, rollers):
        refuse_if(helper in rollers or helper["state"] != "active" or helper["harm"]["severe"])

    def can_roll(self, sheet, helped, push=False, bargain=False, push_through=False, hindered=True, **_):
        stuck = hindered and sheet["harm"]["severe"] and not (helped or push_through)
        return sheet["state"] == "active" and not (push and bargain) and not stuck

    def roll(self, sheet, helped, rating, position="risky", effect="standard", **options):
        """The result, and the stress that is owed for it."""
        harm = sheet["harm"] if options.get("hindered", True) else UNHARMED
        push, bargain, push_effect = (options.get(key, False) for key in ("push", "bargain", "push_effect"))
        size = sheet["ratings"][rating] + options.get("extra_dice", 0) + self.modifier(sheet, rating)
        result = self.pool(size + (push or bargain) + helped - bool(harm["moderate"]))
        outcome, ladder = result["outcome"], list(TICKS)
        place = ladder.index(effect) + push_effect + (outcome == "critical") - bool(harm["lesser"])
        effect = "zero" if outcome == "failure" else ladder[min(4, max(0, place))]
        threatened = outcome == "partial" or (outcome == "failure" and position != "controlled")
        threat = {"controlled": 1, "risky": 2, "desperate": 3}[position] * threatened
        sheet["xp"][ATTRIBUTE_OF[rating]] += position == "desperate"
        owed = 2 * (push + push_effect + bool(harm["severe"] and not helped))
        return result | {"effect": effect, "ticks": TICKS[effect], "threat": threat}, owed

    def action_roll(self, sheet, helper=None, **options):
        refuse_if(not self.can_roll(sheet, helper, **options))
        if helper:
            self.check_helper(self.sheets[helper], [sheet])
            pay(self.sheets[helper], 1)
        result, owed = self.roll(sheet, bool(helper), **options)
        pay(sheet, owed)
        return result

    def group_action(self, members, leader, helper=None, each=None, **options):
        if helper:
            self.check_helper(self.sheets[helper], members)
        results, owed = [], {}
        for sheet in members:
            own, helped = options | (each or {}).get(sheet["name"], {}), bool(helper and not results)
            if self.can_roll(sheet, helped, **own):
                result, owed[sheet["name"]] = self.roll(sheet, helped, **own)
                results.append(result)
        refuse_if(leader not in owed)
        failures = [result["outcome"] for result in results].count("failure")
        for name, stress in (owed | ({helper: 1} if helper else {})).items():
            pay(self.sheets[name], stress + failures * (name == leader))
        best = max(results, key=lambda result: (OUTCOMES.index(result["outcome"]), result["ticks"]))
        team = {"failures": failures, "chance": 1 - prod(1 - result["chance"] for result in results)}
        return {key: best[key] for key in ("outcome", "effect", "ticks", "threat")} | team

    def resist(self, sheet, attribute, extra_dice=0):
        refuse_if(sheet["state"] != "active")
        size = attribute_of(sheet, attribute) + extra_dice + self.modifier(sheet, attribute)
        result = self.pool(size, lambda *throw: sheet["stress"] + cost(*throw) < 9)
        pay(sheet, paid := cost(result["outcome"], result["highest"]))
        return result | {"cost": paid}

    def hurt(self, sheet, level, armor=0, resist=None):
        refuse_if(is_gone(sheet) or armor > sheet["armor"] or (resist and sheet["state"] == "out"))
        sheet["armor"] -= armor
        level, result = level - armor, {"outcome": None}
        if level > 0 and resist:
            level, result = level - 1, self.resist(sheet, resist)
        if level <= 0:
            return result | {"landed": "none"}
        free = [slot for slot in list(SLOTS)[level - 1 :] if sheet["harm"][slot] < SLOTS[slot]]
        if free:
            sheet["harm"] = sheet["harm"] | {free[0]: sheet["harm"][free[0]] + 1}
        elif level == 4 or self.ask("dies", False):
            sheet["state"] = "dead"
        sheet["healing"] = 0
        return result | {"landed": free[0] if free else "fatal" if level == 4 else "catastrophe"}

    def take_stress(self, sheet, amount):
        refuse_if(sheet["state"] != "active")
        pay(sheet, amount)

    def fortune(self, pool):
        return self.pool(pool)

    def engagement(self, advantages, disadvantages):
        result = self.pool(1 + advantages - disadvantages)
        return result | {
            "position": {"failure": "desperate", "partial": "risky"}.get(result["outcome"], "controlled")
        }

    def recover(self, sheet, healer=None, quality=None):
        physicker, gains = self.sheets.get(healer), dict(zip(OUTCOMES, (1, 2, 3, 5), strict=True))
        refuse_if(sheet["state"] != "active" or sheet["harm"] == UNHARMED)
        refuse_if(physicker and physicker["state"] != "active")
        size = physicker["ratings"]["tinker"] if physicker else quality or 0
        result = self.pool(size, lambda outcome, _: sheet["healing"] + gains[outcome] >= 4)
        steps, healing = divmod(sheet["healing"] + gains[result["outcome"]], 4)
        harm = dict(zip(SLOTS, [*sheet["harm"].values(), 0, 0][steps:], strict=False))
        sheet |= {"harm": harm, "healing": healing * (harm != UNHARMED)}
        pay(sheet, 2 if physicker is sheet else not physicker and quality is None)
        return result | {"segments": gains[result["outcome"]]}

    def indulge(self, sheet):
        refuse_if(sheet["state"] != "active")
        stress = sheet["stress"]
        result = self.pool(
            min(attribute_of(sheet, name) for name in ATTRIBUTES), lambda _, top: top <= stress
        )
        highest, sheet["stress"] = result["highest"], max(0, stress - result["highest"])
        vice = self.ask("vice", "trouble", ("brag", "tapped", "lost")) if highest > stress else None
        if vice == "lost":
            sheet |= {"away": True, "harm": UNHARMED, "healing": 0}
        del result["outcome"]
        return result | {"cleared": min(stress, highest), "overindulged": highest > stress, "vice": vice}

    def loadout(self, sheet, armor):
        refuse_if(is_gone(sheet))
        sheet["armor"] = armor

    def downtime(self, sheet):
        refuse_if(is_gone(sheet))
        sheet["state"] = "active"
        self.rest(sheet)

    def gain_xp(self, sheet, track, amount):
        refuse_if(is_gone(sheet))
        sheet["xp"][track] += amount

    def advance(self, sheet, rating=None):
        track, price = (ATTRIBUTE_OF[rating], 6) if rating else ("playbook", 8)
        refuse_if(is_gone(sheet) or sheet["xp"][track] < price or sheet["ratings"].get(rating) == 4)
        sheet["xp"][track] -= price
        if rating:
            sheet["ratings"][rating] += 1

    def set(self, sheet, **fields):
        sheet |= fields


def is_gone(sheet):
    return sheet["state"] in ("retired", "dead")
