import pytest

from tests.rules.games.fate.fate_model import SKILL_FOR, WORTH, Fate
from tests.rules.games.modelling import holds_for_an_evening

SKILLS = ("fight", "athletics", "physique", "will", "lore")
ASPECTS = ("On Fire", "Slippery")


class Evening(Fate):
    def some_party(self):
        party = {
            name: {
                "npc": name in ("Ghoul", "Rat"),
                "skills": {skill: self.one(-1, 1, 2, 3, 5) for skill in SKILLS[:4]},
            }
            for name in ("Ann", "Bo", "Ghoul", "Rat")
        }
        party["Rat"]["minor_boxes"] = self.one(0, 1, 3)
        return party

    def some_invoke(self):
        return self.one("fate_point", "fate_point", "hostile", "boost", *ASPECTS, *self.sheets)

    def some_answers(self):
        def several(make):
            return self.one(make(), *([make() for _ in range(count)] for count in (1, 2, 4)))

        say = self.maybe(0.5, trade=True) | self.maybe(0.5, at_a_cost=True)
        say |= self.maybe(0.5, consequence=several(lambda: self.one(*WORTH, "none")))
        for side in ("", "defender_"):
            say |= self.maybe(
                0.6, **{f"{side}invoke": several(lambda: self.one("none", *[self.some_invoke()] * 5))}
            )
            say |= self.maybe(0.6, **{f"{side}gain": several(lambda: self.one("plus_two", "throw_again"))})
        return say

    def some_step(self):
        one, maybe = self.one, self.maybe
        if not self.in_scene:
            return "start_scene", None, {}
        who, *_, other = group = self.rng.sample(list(self.sheets), 4)
        group, anyone, kind = group[: one(1, 2, 4)], one(*[other] * 9, who), {"kind": one(*SKILL_FOR)}
        roll = (
            {"skill": one(*SKILLS)}
            | maybe(0.3, bonus=one(-2, 2, 4))
            | maybe(0.3, difficulty=one(-1, 0, 2, 5))
        )
        roll |= maybe(0.15, invoke_first=self.some_invoke())
        opposed = (
            roll
            | {"target": anyone}
            | maybe(0.4, defend_skill=one(*SKILLS))
            | maybe(0.2, defend_bonus=one(-1, 2))
        )
        return one(
            *[("attack", who, opposed | kind)] * 4,
            *[
                (
                    "create_advantage",
                    who,
                    one(roll, opposed) | {"aspect": one(*ASPECTS), "known": one(True, False)},
                )
            ]
            * 3,
            *[("treat", who, roll | {"slot": one(*WORTH)} | maybe(0.7, patient=anyone))] * 4,
            *[("compel", who, {"accept": one(True, True, True, False)} | maybe(0.3, by=anyone))] * 3,
            ("overcome", who, one(roll, opposed)),
            ("defend", who, roll | kind),
            ("hurt", group, kind | {"shifts": one(1, 3, 6, 9)}),
            ("share", who, {"target": anyone} | maybe(0.5, aspect=one(*ASPECTS))),
            one(("concede", who, {}), ("new_session", group, {"major": one(True, False)})),
            ("end_scene", None, {}),
            self.some_condition(who, (*SKILLS, "attack", "defense")),
        )


@pytest.mark.parametrize("seed", range(6))
def test_the_game_file_plays_as_its_page_reads(seed):
    assert len(holds_for_an_evening(Evening(seed), 250)) > 10
