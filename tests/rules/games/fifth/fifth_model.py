"""The rules of docs/games/fifth.md, as plain Python."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

from tests.rules.games.modelling import Model, Refused, refuse_if

STATS = ("strength", "dexterity", "constitution", "wisdom")
SKILLS = {"athletics": "strength", "stealth": "dexterity", "medicine": "wisdom"}
TYPES = ("fire", "cold", "bludgeoning")
HELPLESS = ("paralyzed", "petrified", "stunned", "unconscious")
IGNORABLE = ("blinded", "frightened", "grappled", "invisible")
CONDITIONS = (
    *HELPLESS,
    *IGNORABLE,
    "charmed",
    "deafened",
    "incapacitated",
    "poisoned",
    "prone",
    "restrained",
)
AMOUNTS = ("0", "3", "12", "1d4-3", "1d8", "2d6+1", "4d6")
SLOTS = ("level_1", "level_2")
UNARMED = {"damage": "1", "type": "bludgeoning", "ranged": False, "stat": "strength", "proficient": True}
UNARMED |= {"add_stat": True, "magic": 0}
FRESH = {"temp_hp": 0, "death_successes": 0, "death_failures": 0, "stable": False, "dead": False}
FRESH |= {"exhaustion": 0, "concentration": None, "inspiration": False}


def mod(sheet, stat):
    return (sheet["stats"][stat] - 10) // 2


def proficiency(sheet):
    return 2 + (sheet["level"] - 1) // 4


def holding(sheet, ignore=()):
    held = {*sheet["conditions"]} & {*CONDITIONS}
    held |= {"unconscious"} if sheet["hp"] == 0 and not sheet["dead"] else set()
    held |= {"incapacitated"} if held & {*HELPLESS} else set()
    held |= {"prone"} if "unconscious" in held else set()
    return held - {*ignore}


def is_immune(sheet, condition):
    return condition in sheet["condition_immunities"] or (
        condition == "poisoned" and "petrified" in holding(sheet)
    )


def give(sheet, condition):
    if not is_immune(sheet, condition):
        sheet["conditions"].setdefault(condition, {})


def die(sheet):
    sheet |= {"dead": True, "hp": 0, "temp_hp": 0, "stable": False, "concentration": None}


def fail_death_saves(sheet, count):
    sheet["death_failures"] = min(3, sheet["death_failures"] + count)
    if sheet["death_failures"] == 3:
        die(sheet)


def become_stable(sheet):
    sheet |= {"stable": True, "death_successes": 0, "death_failures": 0}


def regain(sheet, amount):
    if healed := min(amount, sheet["max_hp"] - sheet["hp"]):
        sheet |= {"hp": sheet["hp"] + healed, "stable": False, "death_successes": 0, "death_failures": 0}
    return {"healed": healed}


class Fifth(Model):
    GAME = "fifth"
    FOR_GROUPS = (
        *("save", "hurt", "heal", "gain_temp_hp", "inspire", "exhaust", "short_rest", "long_rest"),
        *("add_condition", "remove_condition"),
    )

    def completed(self, name, sheet):
        full = {
            "name": name,
            "hp": sheet["max_hp"],
            "hit_dice": sheet["level"],
            "slots": dict(sheet["max_slots"]),
        }
        return FRESH | full | {"conditions": {}} | sheet

    def shown(self, sheet):
        slots = dict.fromkeys((f"level_{level}" for level in range(1, 10)), 0) | sheet["slots"]
        flags = {condition: condition in holding(sheet) for condition in CONDITIONS}
        derived = {"slots": slots, "bloodied": sheet["hp"] <= sheet["max_hp"] // 2}
        return {key: sheet[key] for key in (*FRESH, "hp", "hit_dice")} | flags | derived

    def play(self, action, who, options, say):
        self._shared = None
        if action in self.FOR_GROUPS and not action.endswith("_condition"):
            who = [name for name in who if not self.sheets[name]["dead"]]
        elif action not in (*self.FOR_GROUPS, "set"):
            refuse_if(self.sheets[who]["dead"])
        if target := options.get("target"):
            refuse_if(target == who or self.sheets[target]["dead"])
        if action in ("check", "attack", "stabilize", "cast"):
            refuse_if("incapacitated" in holding(self.sheets[who]))
        result = super().play(action, who, options, say)
        for sheet in self.sheets.values() if action != "set" else ():
            if "unconscious" in holding(sheet):
                give(sheet, "prone")
            if "incapacitated" in holding(sheet):
                sheet["concentration"] = None
        return result

    def dice(self, amount, times=1):
        count, sides, more = re.fullmatch(r"(?:(\d+)d(\d+))?([-+]?\d+)?", amount).groups("0")
        return sum(self.throw(int(count) * times, range(1, int(sides) + 1))) + int(more)

    def shared(self, amount):
        if self._shared is None:
            self._shared = max(0, self.dice(amount))
        return self._shared

    def test(self, sheet, adds, passes, tests, up=False, down=False, **options):
        edges = [terms.get("edge") for terms in self.touching(sheet, *tests)]
        up = bool(up or options.get("advantage") or "advantage" in edges)
        down = bool(down or options.get("disadvantage") or "disadvantage" in edges)
        count, pick = 1 + (up != down), max if up else min
        adds += options.get("bonus", 0) - 2 * sheet["exhaustion"] + self.modifier(sheet, *tests)
        ways = [passes(pick(faces), pick(faces) + adds) for faces in product(range(1, 21), repeat=count)]
        faces = sorted(self.throw(count, (1, 20, *range(1, 21))))
        failing = not passes(pick(faces), pick(faces) + adds)
        if failing and sheet["inspiration"] and self.ask("inspiration", False):
            sheet["inspiration"], faces[:1] = False, self.throw(1, range(1, 21))
        return {
            "outcome": "success" if passes(pick(faces), pick(faces) + adds) else "failure",
            "natural": pick(faces),
            "total": pick(faces) + adds,
            "edge": "none" if up == down else "advantage" if up else "disadvantage",
            "chance": Fraction(sum(ways), len(ways)),
        }

    def check(self, sheet, stat=None, skill=None, dc=10, ignore=(), **options):
        refuse_if(not stat and not skill)
        stat = stat or SKILLS[skill]
        adds = mod(sheet, stat) + proficiency(sheet) * (
            2 if skill in sheet["expertise"] else skill in sheet["skills"]
        )
        down = holding(sheet, ignore) & {"frightened", "poisoned"}
        return self.test(sheet, adds, lambda _, total: total >= dc, (stat, skill), down=down, **options)

    def saving_throw(self, sheet, stat, dc, more=0, **options):
        if stat in ("strength", "dexterity") and holding(sheet) & {*HELPLESS}:
            return {"outcome": "failure", "chance": "0", "natural": None, "total": None, "edge": None}
        adds = mod(sheet, stat) + proficiency(sheet) * (stat in sheet["saves"]) + more
        down = stat == "dexterity" and "restrained" in holding(sheet)
        return self.test(sheet, adds, lambda _, total: total >= dc, (stat, "save"), down=down, **options)

    def save(
        self, sheet, stat, dc=10, damage=None, type=None, half=True, condition=None, cover="none", **options
    ):
        refuse_if(cover == "total")
        thrown = self.shared(damage) if damage else None
        more = {"half": 2, "three_quarters": 5}.get(cover, 0) * (stat == "dexterity")
        result = self.saving_throw(sheet, stat, dc, more, **options)
        failed = result["outcome"] == "failure"
        if damage:
            result |= {"damage": thrown} | self.take(sheet, {type: thrown if failed else thrown // 2 * half})
        if condition and failed and not sheet["dead"]:
            give(sheet, condition)
        return result

    def take(self, sheet, amounts, critical=False):
        taken = 0
        for kind, amount in amounts.items():
            resists = kind in sheet["resistances"] or "petrified" in holding(sheet)
            factor = (kind not in sheet["immunities"]) * (1 + (kind in sheet["vulnerabilities"]))
            taken += amount // (1 + resists) * factor
        result = {"taken": taken, "concentration_dc": None}
        if not taken:
            return result
        was, left = sheet["hp"], max(0, taken - sheet["temp_hp"])
        sheet |= {"temp_hp": max(0, sheet["temp_hp"] - taken), "hp": max(0, was - left)}
        if not sheet["hp"] and (sheet["npc"] or left - was >= sheet["max_hp"]):
            die(sheet)
        elif not was:
            sheet["stable"] = False
            fail_death_saves(sheet, 1 + critical)
        if sheet["concentration"] and "incapacitated" not in holding(sheet):
            dc = result["concentration_dc"] = min(30, max(10, taken // 2))
            if self.saving_throw(sheet, "constitution", dc)["outcome"] == "failure":
                sheet["concentration"] = None
        return result

    def attack(self, sheet, target, weapon=None, cover="none", ignore=(), **options):
        refuse_if(cover == "total" or (weapon and weapon not in sheet["weapons"]))
        foe, arm = self.sheets[target], UNARMED | sheet["weapons"].get(weapon, {})
        mine, theirs = holding(sheet, ignore), holding(foe, ignore)
        reach = options.get("range", "far" if arm["ranged"] else "near")
        near, unseen = reach == "near", theirs & {"incapacitated", "blinded"} or "invisible" in mine
        up = (
            "invisible" in mine
            or theirs & {*HELPLESS, "blinded", "restrained"}
            or (near and "prone" in theirs)
        )
        down = mine & {"blinded", "frightened", "poisoned", "grappled", "prone", "restrained"}
        down = down or "invisible" in theirs or (not near and "prone" in theirs)
        down = down or reach == "long" or (near and arm["ranged"] and not unseen)
        stat = max(mod(sheet, each) for each in (STATS[:2] if arm["stat"] == "finesse" else [arm["stat"]]))
        adds = arm.get("to_hit", stat + arm["magic"] + proficiency(sheet) * arm["proficient"])
        shields = [
            terms["modifier"] for terms in foe["conditions"].values() if "defense" in terms.get("tests", ())
        ]
        armor = foe["armor_class"] + {"half": 2, "three_quarters": 5}.get(cover, 0) + sum(shields)

        def hits(natural, total):
            return natural == 20 or (natural > 1 and total >= armor)

        result = self.test(sheet, adds, hits, ["attack"], up, down, **options) | {"armor_class": armor}
        if result["outcome"] == "failure":
            return result | {"outcome": "miss", "damage": None, "taken": None}
        critical = result["natural"] == 20 or bool(near and theirs & {"paralyzed", "unconscious"})
        amounts = Counter({arm["type"]: 0 if "to_hit" in arm else arm["magic"] + stat * arm["add_stat"]})
        for amount, kind in (
            (arm["damage"], None),
            (arm.get("extra"), arm.get("extra_type")),
            (options.get("bonus_damage"), options.get("bonus_type")),
        ):
            amounts[kind or arm["type"]] += self.dice(amount or "0", 1 + critical)
        result |= {"outcome": "critical_hit" if critical else "hit", "damage": (+amounts).total()}
        return result | self.take(foe, +amounts, critical)

    def hurt(self, sheet, damage, type=None, critical=False):
        return {"damage": self.shared(damage)} | self.take(sheet, {type: self.shared(damage)}, critical)

    def heal(self, sheet, amount):
        return regain(sheet, self.shared(amount))

    def gain_temp_hp(self, sheet, amount):
        sheet["temp_hp"] = max(sheet["temp_hp"], self.shared(amount))

    def death_save(self, sheet, **options):
        refuse_if(sheet["hp"] or sheet["stable"])
        result = self.test(
            sheet, 0, lambda die, total: die == 20 or (die > 1 and total >= 10), ["save"], **options
        )
        if result["natural"] == 20:
            regain(sheet, 1)
        elif result["outcome"] == "failure":
            fail_death_saves(sheet, 1 + (result["natural"] == 1))
        elif sheet["death_successes"] == 2:
            become_stable(sheet)
        else:
            sheet["death_successes"] += 1
        return result

    def stabilize(self, sheet, target, automatic=False, **options):
        patient = self.sheets[target]
        refuse_if(patient["hp"] or patient["stable"])
        result = (
            {"outcome": "success", "total": None}
            if automatic
            else self.check(sheet, skill="medicine", **options)
        )
        if result["outcome"] == "success":
            become_stable(patient)
        return result

    def come_round(self, sheet):
        refuse_if(sheet["hp"] or not sheet["stable"])
        regain(sheet, 1)
        return {"hours": self.dice("1d4")}

    def cast(self, sheet, spell, slot=0, concentration=False):
        if slot:
            refuse_if(not sheet["slots"].get(f"level_{slot}"))
            sheet["slots"][f"level_{slot}"] -= 1
        if concentration:
            sheet["concentration"] = spell

    def end_concentration(self, sheet):
        sheet["concentration"] = None

    def inspire(self, sheet):
        refuse_if(sheet["inspiration"])
        sheet["inspiration"] = True

    def exhaust(self, sheet, levels):
        refuse_if(is_immune(sheet, "exhaustion"))
        sheet["exhaustion"] = min(6, sheet["exhaustion"] + levels)
        if sheet["exhaustion"] == 6:
            die(sheet)

    def rest(self, sheet):
        super().rest(sheet)
        sheet["conditions"].pop("prone", None)

    def short_rest(self, sheet, spend):
        refuse_if(not sheet["hp"] or spend > sheet["hit_dice"])
        sheet["hit_dice"] -= spend
        self.rest(sheet)
        return regain(
            sheet, sum(max(1, face + mod(sheet, "constitution")) for face in self.throw(spend, range(1, 9)))
        )

    def long_rest(self, sheet):
        refuse_if(not sheet["hp"])
        sheet |= {
            "hit_dice": sheet["level"],
            "slots": dict(sheet["max_slots"]),
            "temp_hp": 0,
            "concentration": None,
        }
        sheet["exhaustion"] = max(0, sheet["exhaustion"] - 1)
        self.rest(sheet)
        return regain(sheet, sheet["max_hp"])

    def add_condition(self, sheet, name, **terms):
        if is_immune(sheet, name):
            raise Refused
        super().add_condition(sheet, name, **terms)

    def set(self, sheet, **fields):
        sheet |= fields
