import pytest

from tests.rules.games.fifth.fifth_model import (
    AMOUNTS,
    CONDITIONS,
    FRESH,
    IGNORABLE,
    SKILLS,
    SLOTS,
    STATS,
    TYPES,
    Fifth,
)
from tests.rules.games.modelling import holds_for_an_evening

COVERS = ("half", "three_quarters", "total")


class Evening(Fifth):
    def some_party(self):
        return {name: self.some_sheet() | {"npc": name == "Orc"} for name in ("Ann", "Bo", "Cy", "Orc")}

    def some_sheet(self):
        rng = self.rng
        return {
            "stats": {stat: rng.randint(5, 19) for stat in STATS},
            "level": rng.randint(1, 10),
            "armor_class": rng.randint(8, 18),
            "max_hp": rng.randint(8, 45),
            "max_slots": {slot: rng.randint(0, 3) for slot in SLOTS},
            "weapons": {name: self.some_weapon() for name in ("Axe", "Bow")},
            "saves": self.some(STATS, 2),
            "condition_immunities": self.some((*CONDITIONS, "exhaustion"), 3),
            **{field: self.some(SKILLS, 2) for field in ("skills", "expertise")},
            **{field: self.some(TYPES, 1) for field in ("resistances", "immunities", "vulnerabilities")},
        }

    def some_weapon(self):
        one, maybe = self.one, self.maybe
        weapon = {"damage": one(*AMOUNTS), "type": one(*TYPES), "ranged": one(True, False)}
        weapon |= (
            maybe(0.6, stat=one(*STATS, "finesse")) | maybe(0.3, to_hit=one(-1, 0, 6)) | maybe(0.3, magic=2)
        )
        weapon |= maybe(0.2, proficient=False) | maybe(0.2, add_stat=False)
        return weapon | maybe(0.4, extra=one(*AMOUNTS)) | maybe(0.5, extra_type=one(*TYPES))

    def some_answers(self):
        return self.maybe(0.6, inspiration=True)

    def some_step(self):
        one, maybe = self.one, self.maybe
        who, other, *_ = group = self.rng.sample(list(self.sheets), 4)
        group, sheet = group[: one(1, 1, 2, 4)], self.sheets[who]
        test = maybe(0.2, advantage=True) | maybe(0.2, disadvantage=True) | maybe(0.3, bonus=one(-3, 2))
        test |= maybe(0.3, ignore=self.some(IGNORABLE, 3))
        cover, kind = maybe(0.3, cover=one(*COVERS)), maybe(0.7, type=one(*TYPES))
        if sheet["dead"] and one(True, False):
            return "set", who, FRESH | {"hp": sheet["max_hp"]}
        if not sheet["hp"] and one(True, False):
            aid = test | {"target": who} | maybe(0.3, automatic=True)
            return one(*[("death_save", who, test)] * 3, ("come_round", who, {}), ("stabilize", other, aid))
        attack = test | cover | {"target": other} | maybe(0.8, weapon=one("Axe", "Bow"))
        attack |= maybe(0.6, range=one("near", "far", "long")) | maybe(0.3, bonus_damage=one(*AMOUNTS))
        save = test | cover | kind | {"stat": one(*STATS), "dc": one(5, 12, 17)} | maybe(0.3, half=False)
        save |= maybe(0.6, damage=one(*AMOUNTS)) | maybe(0.3, condition=one(*CONDITIONS))
        name = one(*sheet["conditions"], *sheet["conditions"], one(*CONDITIONS))
        change = "remove_condition" if name in sheet["conditions"] else "add_condition"
        return one(
            *[("attack", who, attack | maybe(0.3, bonus_type=one(*TYPES)))] * 5,
            *[("save", group, save)] * 2,
            *[(change, [who], {"name": name} | maybe(0.3 * (change == "add_condition"), lasts="rest"))] * 4,
            *[
                (
                    "cast",
                    who,
                    {"spell": "Bless", "slot": one(0, 0, 1, 2, 3), "concentration": one(True, True, False)},
                )
            ]
            * 2,
            self.some_condition(who, (*STATS, *SKILLS, "save", "attack", "defense")),
            ("check", who, test | maybe(0.6, stat=one(*STATS)) | maybe(0.6, skill=one(*SKILLS)) | {"dc": 13}),
            ("hurt", group, kind | {"damage": one(*AMOUNTS), "critical": one(True, False)}),
            (one("heal", "gain_temp_hp"), group, {"amount": one(*AMOUNTS)}),
            ("inspire", group, {}),
            one(
                ("exhaust", group, {"levels": one(1, 3)}),
                ("short_rest", group, {"spend": one(0, 1, 3)}),
                ("long_rest", group, {}),
                (one("end_concentration", "death_save", "come_round"), who, {}),
            ),
        )


@pytest.mark.parametrize("seed", range(6))
def test_the_game_file_plays_as_its_page_reads(seed):
    assert len(holds_for_an_evening(Evening(seed), 250)) > 12
