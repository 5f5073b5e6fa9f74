import pytest

from tests.rules.games.forged.forged_model import ATTRIBUTE_OF, ATTRIBUTES, TICKS, Forged
from tests.rules.games.modelling import holds_for_an_evening


class Evening(Forged):
    def some_party(self):
        return {
            name: {"ratings": {rating: self.one(0, 0, 0, 1, 2, 4) for rating in ATTRIBUTE_OF}}
            for name in ("Ann", "Bo", "Cy", "Di")
        }

    def some_answers(self):
        return self.maybe(0.3, dies=True) | self.maybe(0.6, vice=self.one("brag", "tapped", "lost"))

    def some_pushes(self):
        chosen = {
            key: True
            for key in ("push", "bargain", "push_effect", "push_through")
            if self.rng.random() < 0.25
        }
        return chosen | self.maybe(0.2, hindered=False) | self.maybe(0.3, extra_dice=self.one(-2, -1, 1))

    def some_step(self):
        one, maybe = self.one, self.maybe
        who, *_, other = group = self.rng.sample(list(self.sheets), 4)
        group, sheet, anyone = group[: one(1, 2, 3)], self.sheets[who], one(other, other, other, who)
        if sheet["away"] or (sheet["state"] != "active" and one(True, False)):
            return "set", who, {"state": "active", "away": False, "trauma": one(0, 3, 4)}
        if away := next((name for name, each in self.sheets.items() if each["away"]), None):
            return "set", away, {"away": False}
        roll = {"rating": one(*ATTRIBUTE_OF), "position": one("controlled", "risky", "desperate")}
        roll |= {"effect": one(*TICKS)} | maybe(0.4, helper=anyone) | self.some_pushes()
        team = {"leader": one(*group, *group, other), "each": {one(*group): self.some_pushes()}}
        harm = (
            {"level": one(1, 1, 2, 2, 3, 4)}
            | maybe(0.3, armor=one(1, 2))
            | maybe(0.4, resist=one(*ATTRIBUTES))
        )
        return one(
            *[("action_roll", who, roll), ("group_action", group, roll | team)] * 3,
            *[("hurt", group, harm)] * 2,
            *[("recover", group, maybe(0.5, healer=anyone) | maybe(0.5, quality=one(0, 2, 5)))] * 2,
            ("resist", who, {"attribute": one(*ATTRIBUTES)} | maybe(0.3, extra_dice=one(-1, 2))),
            ("take_stress", group, {"amount": one(0, 1, 4)}),
            one(
                ("fortune", None, {"pool": one(-1, 0, 3)}),
                ("engagement", None, {"advantages": 1, "disadvantages": one(0, 3)}),
            ),
            (one("indulge", "indulge", "downtime"), group, {}),
            ("loadout", group, {"armor": one(0, 1, 2)}),
            ("gain_xp", group, {"track": one(*ATTRIBUTES, "playbook"), "amount": 4}),
            ("advance", who, maybe(0.7, rating=one(*ATTRIBUTE_OF))),
            self.some_condition(who, (*ATTRIBUTES, *ATTRIBUTES["insight"])),
        )


@pytest.mark.parametrize("seed", range(6))
def test_the_game_file_plays_as_its_page_reads(seed):
    assert len(holds_for_an_evening(Evening(seed), 250)) > 10
