import pytest
from playwright.sync_api import expect

from device.events import DieLanded, DieStatus

pytestmark = pytest.mark.browser


def test_dice_are_found_given_and_used_from_phones(table, phone):
    def send(event):
        table.do(lambda: table.rig.send(event))

    gm, mara = phone(table.url()), phone(table.url("Mara"))
    gm.tap("Bluetooth dice", "Find dice")
    gm.shows("Looking")
    send(DieStatus(1, "<b>Ruby</b>", "d20", 80, False, False))
    send(DieStatus(2, "Jade", "d6", 60, False, False))
    gm.field("Owner of Jade").select_option("Oda")
    gm.shows("At the table")
    mara.tap("Bluetooth dice")
    mara.shows("<b>Ruby</b>")
    mara.lacks("Jade")
    mara.tap("It is mine: <b>Ruby</b>")
    expect(gm.field("Owner of <b>Ruby</b>").locator("option:checked")).to_have_text("Mara")
    mara.shows("Away")
    send(DieStatus(1, "<b>Ruby</b>", "d20", 9, False, True))
    mara.shows("9%, low")
    mara.tap("Back")
    mara.shows("Mara's d20 needs charging")

    send(DieLanded(1, 17, 1.0))
    table.play("test", "Mara", stat="strength")
    mara.shows("Just thrown: 17")
    mara.tap("Use that throw")
    expect(mara.result).to_contain_text("Success")
    assert [(face.value, face.source) for face in table.story()[-1].faces] == [(17, "Pixels <b>Ruby</b>")]
