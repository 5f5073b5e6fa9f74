"""What a face counts for. The driver is left out, and its events are sent by hand."""

from contextlib import closing

import pytest

from device.events import DieLanded, DieStatus, Seen, SeenDie
from device.scenarios.simulated_box import Rig
from device.table.bluetooth.owners import FILE
from device.table.commands import (
    BlinkDie,
    Cancel,
    Denied,
    ForgetDie,
    Give,
    GiveDie,
    TakeBack,
    Typed,
    Undo,
    UseThrown,
)
from device.table.viewer import Maker, Viewer
from rules.errors import Mistake, Refusal
from tests.device.bluetooth.room import PARTY, AtTheBox
from tests.device.screen.menus.player import new_table


class Box(AtTheBox):
    def __init__(self, data_dir, party=PARTY):
        self.rig, self.ids, self.lights = Rig(data_dir, four_buttons=True), {}, []
        self.rig.console.peripherals.dice = self
        self.rig.seat(new_table("ether", party))

    def follow(self, _given, _searches, lights):
        self.lights += [(name, light) for id, light in lights for name in self.ids if self.ids[name] == id]

    def find(self, name, kind, connected=False, battery=80, charging=False):
        id = self.ids.setdefault(name, len(self.ids) + 1)
        self.rig.send(DieStatus(id, name, kind, battery, charging, connected))
        return id

    def give(self, to, **kinds):
        for name, kind in kinds.items():
            self.do(GiveDie(self.find(name, kind), to))
            self.find(name, kind, connected=True)

    def throw(self, name, face, after=0.0, rolling=0.8):
        self.rig.wait(after)
        self.rig.send(DieLanded(self.ids[name], face, rolling))

    def camera(self, *dice, after=0.0, sure=True):
        self.rig.wait(after)
        seen = tuple(SeenDie(sides, face, sure, token=n) for n, (sides, face) in enumerate(dice))
        self.rig.send(Seen(seen, sure, self.rig.console.prompt))

    def close(self):
        self.rig.close()


@pytest.fixture
def box(tmp_path):
    with closing(Box(tmp_path)) as made:
        made.give("Mara", Ruby="d20", Ember="d6")
        made.give("Oda", Jade="d20")
        yield made


# Whose throw


@pytest.mark.parametrize("who", ["Oda", "Wolf", None])
def test_a_players_die_answers_nobody_else_and_the_tables_answers_anyone(box, who):
    box.give("", Spare="d20")
    box.roll("1d20", who)
    box.throw("Ruby", 20)
    assert box.entered == []
    box.throw("Spare", 3)
    assert box.faces == [3]


def test_in_a_group_each_die_waits_for_its_owner_and_glows_with_their_own_outcome(box):
    box.begin("test", ["Mara", "Oda"], stat="strength")
    box.throw("Jade", 2)
    box.throw("Ruby", 19, after=1)
    assert (box.waiting.whose, box.waiting.thrown, box.lights) == ("Oda", ("2",), [])
    box.do(UseThrown())
    assert box.faces == [19, 2] and box.lights == [("Ruby", "good"), ("Jade", "bad")]


def test_a_die_that_was_not_given_is_not_heard(box):
    box.find("Stranger", "d20", connected=True)
    box.roll("1d20")
    box.throw("Stranger", 20)
    assert box.entered == [] and not box.waiting.hint


def test_a_die_follows_a_rename_and_is_nobodys_once_its_player_has_left(box):
    box.begin("rename", "Mara", name="Marra")
    box.roll("1d20", "Marra")
    box.throw("Ruby", 5)
    assert box.faces == [5]
    box.begin("remove", "Marra")
    box.roll("1d20", "Oda")
    box.throw("Ruby", 5)
    assert box.entered == [] and box.listed(1).whose == "Nobody's here"


def test_owners_outlast_a_restart_and_go_by_name_in_another_campaign(box, tmp_path):
    box.give("", Spare="d8")
    with closing(Box(tmp_path, {"Mara": {}, "Ivo": {}})) as later:
        assert [(each.owner, each.away) for each in later.host.snapshot.bluetooth.dice] == [
            ("Mara", True),
            ("Mara", True),
            (None, True),
            ("", True),
        ]


def test_a_damaged_list_of_owners_stops_nothing(tmp_path):
    (tmp_path / FILE).write_bytes(b'[{"id": \xff')
    with closing(Box(tmp_path)) as box:
        box.give("Mara", Ruby="d20")
        assert box.listed(1).owner == "Mara"


def test_a_player_handles_only_their_own_dice_and_those_that_are_nobodys(box):
    oda, nearby = Maker("phone", "Oda"), box.find("New", "d8")
    box.give("", Spare="d8")
    assert [each.name for each in box.host.view(Viewer("player", "Oda")).bluetooth().dice] == ["Jade", "New"]
    for command in (GiveDie(1, "Oda"), ForgetDie(1), BlinkDie(1), GiveDie(nearby, "Mara"), GiveDie(5, "Oda")):
        with pytest.raises(Denied):
            box.host.do(command, oda)
    box.do(GiveDie(nearby, "Oda"), oda)
    assert box.listed(nearby).owner == "Oda"
    for command in (GiveDie(99), GiveDie(1, "Wolf")):
        with pytest.raises((Refusal, Mistake)):
            box.host.do(command, Maker("phone"))


# Which die


@pytest.mark.parametrize(("tens", "units", "value"), [(40, 7, 47), (0, 10, 100), (0, 1, 1), (90, 10, 90)])
def test_a_d00_with_a_d10_is_one_d100_in_either_order(box, tens, units, value):
    box.give("Mara", Tens="d00", Units="d10")
    for order in (1, -1):
        box.roll("1d100")
        for name, face in [("Tens", tens), ("Units", units)][::order]:
            assert box.entered == []
            box.throw(name, face)
        assert box.faces == [value]


def test_half_of_a_d100_stands_and_does_not_outlive_its_throw(box):
    box.give("Mara", Tens="d00", Units="d10")
    box.roll("1d100")
    box.throw("Tens", 0)
    assert "The d00 shows 00: now the d10" in box.player.glass
    box.throw("Tens", 90, after=3)
    box.throw("Units", 4)
    assert box.faces == [4]
    box.roll("1d100")
    box.throw("Tens", 90)
    box.do(Cancel())
    box.roll("1d100")
    box.throw("Units", 4)
    assert box.entered == []


def test_a_d100_beside_a_d10(box):
    box.give("Mara", Tens="d00", Units="d10", Extra="d10")
    box.roll("1d10 + 1d100")
    for name, face in (("Tens", 30), ("Units", 2), ("Extra", 9)):
        box.throw(name, face)
    assert sorted(box.faces) == [9, 32]


@pytest.mark.parametrize(
    ("dice", "kind", "thrown", "faces"),
    [
        ("2d20kh", "d20", [4, 4], [4, 4]),
        ("1d100", "d10", [10, 7], [7]),
        ("1d3 + 1d2", "d6", [5, 4], [3, 2]),
        ("2dF", "d6", [1, 4], [-1, 0]),
        ("1d6!", "d6", [6, 6, 1], [6, 6, 1]),
    ],
)
def test_one_die_thrown_again_and_again(box, dice, kind, thrown, faces):
    box.give("Oda", Only=kind)
    box.roll(dice, "Oda")
    for face in thrown:
        box.throw("Only", face, after=1)
    assert box.faces == faces


@pytest.mark.parametrize(("dice", "kind"), [("1d6", "dF"), ("1d10", "d00"), ("1d4", "d8"), ("1d10", "d20")])
def test_a_die_of_the_wrong_kind_is_no_face(box, dice, kind):
    box.give("Mara", Wrong=kind)
    box.roll(dice)
    box.throw("Wrong", 0 if kind == "d00" else 1)
    assert box.entered == []


def test_a_die_that_is_named_for_its_part_takes_that_part(box):
    box.give("Mara", Plain="d12", Hope="d12")
    box.roll("1d12[hope] - 1d12[fear]")
    box.throw("Plain", 3)
    box.throw("Hope", 10)
    assert box.host.table.latest.result["total"] == 7


def test_a_spare_die_neither_runs_into_the_next_throw_nor_hides_the_result(box):
    box.give("Mara", Second="d6", Third="d6")
    box.roll("1d6!")
    box.throw("Ember", 6)
    box.throw("Second", 2, after=0.2)
    assert box.entered == [6] and "one too many" in box.player.glass
    box.throw("Ember", 3, after=2)
    box.throw("Third", 5, after=0.2)
    assert box.faces == [6, 3] and "Nothing has changed" not in box.player.glass


def test_a_damage_die_thrown_with_the_attack_is_kept_for_the_damage(box):
    box.roll("1d20")
    box.throw("Ruby", 15)
    box.throw("Ember", 4, after=0.2)
    assert box.player.view.headline == "15"
    box.roll("1d6")
    assert box.waiting.thrown == ("4",)


def test_a_die_that_is_shaken_while_its_throw_is_picked_counts(box):
    box.roll("1d20")
    box.throw("Ruby", 8, rolling=30)
    assert box.faces == [8]


def test_a_face_can_be_taken_back_and_typed(box):
    box.roll("2d20")
    box.throw("Ruby", 8)
    box.do(TakeBack())
    box.do(Give((Typed(20, 9),), "keypad"))
    box.throw("Ruby", 10, after=2)
    assert list(zip(box.faces, box.sources, strict=True)) == [(9, "keypad"), (10, "Pixels Ruby")]


# Throwing first


def test_dice_thrown_first_are_a_free_roll_and_are_offered_once(box):
    box.throw("Ruby", 14)
    box.throw("Ember", 3, after=0.3)
    assert box.player.view.headline == "17" and not box.host.table.latest
    box.roll("1d20", "Oda")
    assert not box.waiting.thrown
    box.do(Cancel())
    for dice, face in (("1d20", 14), ("1d6", 3)):
        box.roll(dice)
        assert box.entered == [] and f"Just thrown: {face}" in box.player.glass
        box.rig.press("ok")
        assert box.faces == [face]
    box.do(Undo())
    box.roll("1d6")
    with pytest.raises(Refusal):
        box.host.do(UseThrown(), Maker("phone"))


def test_only_the_latest_throws_are_offered_and_each_whole(box):
    box.give("Mara", Second="d20")
    for face in (20, 6, 2):
        box.throw("Ruby", face, after=2)
    box.roll("2d20kh")
    assert box.waiting.thrown == ("6", "2")
    box.do(Cancel())
    box.throw("Ruby", 20, after=5)
    box.throw("Second", 1, after=0.2)
    box.roll("1d20")
    assert not box.waiting.thrown


def test_an_offer_lapses_with_time_and_with_any_other_face(box):
    box.throw("Ruby", 20)
    box.rig.wait(100)
    box.roll("1d20")
    assert not box.waiting.thrown
    box.do(Cancel())
    box.throw("Ruby", 20, after=5)
    box.roll("2d20")
    box.do(Give((Typed(20, 9),)))
    assert not box.waiting.thrown and "Use that throw" not in box.player.glass


def test_fate_dice_thrown_first_are_taken_with_ok(box):
    box.give("Mara", Plus="dF", Minus="dF")
    box.throw("Plus", 1)
    box.throw("Minus", -1)
    box.roll("3dF")
    box.rig.press("ok")
    box.rig.press("ok")
    assert box.faces == [1, -1, 0]


def test_only_the_thrower_is_offered_their_dice_on_a_phone(box):
    box.throw("Ruby", 14)
    box.roll("1d20")
    assert not box.host.view(Viewer("player", "Oda")).waiting().thrown
    with pytest.raises(Denied):
        box.host.do(UseThrown(), Maker("phone", "Oda"))
    box.do(UseThrown(), Maker("phone", "Mara"))
    assert box.sources == ["Pixels Ruby"]


def test_while_rolls_are_secret_a_die_thrown_first_is_offered_but_not_shown(box):
    box.begin("secret")
    box.throw("Ruby", 14)
    assert "14" not in box.player.glass
    box.begin("test", "Mara", stat="strength")
    assert "14" not in box.player.glass
    box.rig.press("ok")
    assert box.faces == [14] and box.lights == []


def test_a_free_roll_does_not_take_the_screen_from_a_menu(box):
    box.rig.press("back")
    box.throw("Ruby", 14)
    assert box.rig.console.top.title == "The table"


def test_a_throw_that_is_nobodys_is_only_offered_a_players_dice(box):
    box.begin("roll", dice="2d20")
    box.throw("Jade", 4)
    box.throw("Jade", 9, after=2)
    assert box.entered == [] and "Just thrown: 4, 9" in box.player.glass
    box.rig.press("ok")
    assert box.faces == [4, 9]


# The camera


def test_a_die_that_the_camera_also_sees_counts_once_whichever_is_first(box):
    box.roll("3d20")
    box.throw("Ruby", 12)
    box.camera((20, 12), after=1)
    assert box.entered == [12]
    box.throw("Ruby", 12, after=3)
    box.camera((20, 12), (20, 12), after=1)
    assert box.sources == ["Pixels Ruby", "Pixels Ruby", "camera"]
    box.roll("1d20!")
    box.camera((20, 20))
    box.throw("Ruby", 20, after=0.3)
    assert box.entered == [20]
    box.throw("Ruby", 19, after=1.5)
    box.camera((20, 19), after=1)
    assert box.faces == [20, 19] and "Nothing has changed" not in box.player.glass


def test_the_camera_does_not_hand_one_players_die_to_another(box):
    box.roll("1d20")
    box.throw("Jade", 20)
    box.camera((20, 20), after=1)
    assert box.entered == []


def test_the_camera_does_not_ask_about_a_die_that_speaks_for_itself(box):
    box.roll("2d20")
    box.camera((20, 17), sure=False)
    assert "Does this" in box.player.glass
    box.throw("Ruby", 11, after=0.2)
    assert "Does this" not in box.player.glass and box.entered == [11]


@pytest.mark.parametrize("camera_first", [False, True])
def test_a_d100_that_the_camera_also_sees_counts_once(box, camera_first):
    box.give("Mara", Tens="d00", Units="d10")
    box.roll("1d100!")
    if camera_first:
        box.camera((100, 100))
    box.throw("Tens", 0, after=0.1)
    box.throw("Units", 10, after=0.1)
    if not camera_first:
        box.camera((100, 100), after=1)
    assert box.entered == [100] and not box.waiting.hint


# Lights and batteries


def test_nothing_glows_for_a_cancelled_throw_or_an_undo(box):
    box.roll("2d20")
    box.throw("Ruby", 3)
    box.do(Cancel())
    box.roll("1d6")
    box.throw("Ember", 3, after=2)
    box.do(Undo())
    assert box.lights == [("Ember", "neutral")]


def test_a_low_battery_is_shown_until_the_die_is_charging(box):
    box.find("Ruby", "d20", connected=True, battery=20)
    assert "Mara's d20 needs charging" in box.player.glass
    assert not box.host.view(Viewer("player", "Oda")).bluetooth().alert
    box.find("Ruby", "d20", connected=True, battery=20, charging=True)
    assert "charging" not in box.player.glass
