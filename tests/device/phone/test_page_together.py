"""Several phones, slow fingers and a bad network, in real Chromium."""

import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from device.events import Seen, SeenDie
from device.screen.menus.throw import ThrowScreen
from device.table.commands import NewCampaign, OpenCampaign
from device.table.shown import Item
from rules.engine.report import Step
from tests.device.phone.box import Box

pytestmark = pytest.mark.browser

# The page's socket can be made deaf or mute, as a phone at the edge of the Wi-Fi is: no close, only silence.
POOR_SIGNAL = """
window.deaf = false;
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", (message) => {
      if ((this.dead ||= window.deaf)) message.stopImmediatePropagation();
    });
  }
  send(text) {
    if (!window.mute) super.send(text);
  }
};
"""


def on_poor_signal(page):
    page.add_init_script(POOR_SIGNAL)


def fatigue(box):
    return [sheet.fatigue for sheet in box.table.state.sheets.values()][:2]


@pytest.mark.parametrize("gap_ms", [0, 150])
def test_a_double_tap_counts_once(table, phone, gap_ms):
    for _ in range(3):
        table.play("roll", faces=[1], dice="1d6")
    gm = phone(table.url())
    gm.tap("History")
    gm.button("Undo").wait_for()
    x, y = gm.middle("Undo")
    # Timed in the page, where a busy machine cannot stretch it into two taps.
    gm.page.evaluate(
        """async ([x, y, gap]) => {
          const click = () => new MouseEvent("click", {bubbles: true, clientX: x, clientY: y});
          const [first, second] = [click(), click()];
          document.elementFromPoint(x, y).dispatchEvent(first);
          if (gap) await new Promise((done) => setTimeout(done, gap));
          document.elementFromPoint(x, y).dispatchEvent(second);
        }""",
        [x / 2, y, gap_ms],
    )
    expect(gm.button("Redo")).to_be_visible()
    gm.tap("Table")
    assert table.table.revision == 4


def test_a_step_is_refused_only_if_what_its_form_showed_has_changed(table, phone):
    gm, oda = phone(table.url(), before=on_poor_signal), phone(table.url("Oda"))
    for meanwhile, outcome in (("Oda", "Mara, Gain fatigue"), ("Mara", "was not done")):
        gm.tap("Mara", "Gain fatigue")
        gm.shows("→")
        gm.page.evaluate("deaf = true")
        table.play("tire", meanwhile)
        gm.button("Gain fatigue").dispatch_event("click")
        gm.page.evaluate("deaf = false")
        gm.shows(outcome)
    expect(oda.result).to_contain_text("Mara, Gain fatigue")
    assert fatigue(table) == [2, 1]


def test_a_phone_that_hears_nothing_says_so_and_its_retry_counts_once(table, phone):
    for who in ("Mara", "Oda"):
        table.play("tire", who)
    gm = phone(table.url(), before=on_poor_signal)
    gm.button("Undo").wait_for()
    gm.page.evaluate("deaf = true")
    gm.tap("Undo")
    expect(gm.page.get_by_text("Sending…")).to_be_visible()
    gm.shows("Not connected")
    gm.page.evaluate("deaf = false")
    gm.shows("Oda, Gain fatigue")
    gm.shows("Undone")
    gm.lacks("Not connected")
    expect(gm.page.locator("body.busy")).to_have_count(0)
    gm.lacks("was not done")
    assert fatigue(table) == [1, 0]


def test_a_phone_catches_up_by_itself_after_the_box_restarts(tmp_path, phone):
    with closing(Box(tmp_path).start("ether", {"Mara": {}, "Oda": {}}).switch_on()) as box:
        gm, port = phone(box.url()), box.console.phones.port
        gm.tap("Mara", "Correct the sheet")
        gm.field("Defense").fill("14")
    gm.shows("Not connected")
    gm.tap("Save")
    gm.shows("that was not done")
    with closing(Box(tmp_path, web_port=port)) as box:
        box.play("tire", "Mara")
        expect(gm.field("Fatigue")).to_have_value("1")
        gm.tap("Save")
        gm.at("Mara")
        assert (box.table.state.sheets["Mara"].defense, fatigue(box)) == (14, [1, 0])


def test_an_open_sheet_never_overwrites_what_happened_meanwhile(table, phone):
    gm = phone(table.url())
    gm.tap("Mara", "Correct the sheet")
    gm.field("Endurance").fill("9")
    gm.field("Charisma").fill("4")
    table.play("lose_endurance", "Mara", amount=6)
    table.play("set", "Mara", stats={"strength": 5})
    gm.shows("Changed at the table while you were editing")
    expect(gm.field("Strength")).to_have_value("5")
    gm.tap("Save")
    gm.at("Mara")
    sheet = table.table.state.sheets["Mara"]
    assert (sheet.endurance, sheet.stats["strength"], sheet.stats["charisma"]) == (4, 5, 4)


def test_a_player_sees_no_foe_and_no_secret_and_is_told_of_a_revoked_link(table, phone):
    gm, mara = phone(table.url()), phone(table.url("Mara"))
    gm.tap("Secret rolls")
    mara.shows("Rolls are secret")
    table.play("test", "Mara", stat="perception", difficulty=17)
    mara.shows("A secret roll")
    gm.field("d20").fill("3")
    gm.tap("Enter")
    expect(gm.result).to_contain_text("Failure")
    expect(mara.result).to_have_text("Mara, Test Secret", use_inner_text=True)
    mara.lacks("Wolf")
    assert "#" not in mara.page.url
    mara.page.reload()
    mara.tap("History")
    mara.shows("Mara, Test")
    assert mara.page.get_by_role("button").all_text_contents() == ["Recap", "Table", "History"]
    link = table.link("Mara")
    table.do(lambda: table.console.phones.links.revoke([link]))
    mara.shows("This link no longer works")
    mara.lacks("Mara")


def test_a_tap_on_a_fading_signal_is_not_carried_out_later(table, phone, monkeypatch):
    monkeypatch.setattr("device.phone.limits.LATE_SECONDS", 1)
    table.play("tire", "Mara")
    gm = phone(table.url(), before=on_poor_signal)
    gm.button("Undo").wait_for()
    gm.page.evaluate("deaf = mute = true")
    gm.tap("Undo")
    gm.shows("Not connected")
    gm.page.reload()
    gm.shows("did not reach the box in time, so it was not done")
    assert fatigue(table) == [1, 0]


def test_a_restart_in_mid_throw_keeps_the_dice_that_were_thrown(tmp_path, phone):
    with closing(Box(tmp_path).start("dnd6", {"Ana": {"stats": {"brawn": 3}}}).switch_on()) as box:
        ana, port = phone(box.url("Ana")), box.console.phones.port
        ana.tap("Test")
        ana.field("Brawn").check()
        ana.tap("Throw")
        ana.field("d6, 1 of 3").fill("6")
        ana.tap("Enter")
        ana.field("d6, 1 of 2").fill("5")
    ana.shows("Not connected")
    with closing(Box(tmp_path, web_port=port)) as box:
        ana.lacks("Not connected")
        assert isinstance(box.console.top, ThrowScreen)
        ana.field("d6, 2 of 2").fill("4")
        ana.tap("Enter")
        expect(ana.result).to_contain_text("Success")
        assert [face.value for face in box.story()[0].faces] == [6, 5, 4]


def test_a_restart_between_saving_and_replying_is_told_as_done(tmp_path, phone):
    with closing(Box(tmp_path).start("ether", {"Mara": {}, "Oda": {}}).switch_on()) as box:
        mara, port = phone(box.url("Mara"), before=on_poor_signal), box.console.phones.port
        mara.number("Mara, Endurance").tap()
        mara.field("Amount").fill("3")
        box.console.host.watchers.insert(0, box.console.phones.close)  # as soon as it is on disk
        mara.tap("Damage")
        mara.shows("Not connected")
        assert len(box.story()) == 1
    with closing(Box(tmp_path, web_port=port)) as box:
        mara.shows("That was done")
        assert (len(box.story()), box.table.state.sheets["Mara"].endurance) == (1, 7)


def test_presses_on_the_box_just_after_a_phone_begins_a_throw_do_not_land_on_it(table, phone):
    mara = phone(table.url("Mara"))
    mara.tap("Test")
    mara.field("Strength").check()
    table.act(lambda: table.console.take(Item("test", "Test", Step("test", ("Oda",)), asks=("difficulty",))))
    mara.tap("Throw")
    mara.field("d20").wait_for()
    table.type("15#")  # the difficulty that the GM was about to type
    table.press("roll")
    assert (table.story(), table.table.attempt.step.who, table.table.attempt.open_throw.entered) == (
        [],
        ("Mara",),
        [],
    )
    mara.field("d20").fill("2")
    mara.tap("Enter")
    expect(mara.result).to_contain_text("Failure")


def test_the_tray_the_camera_and_a_phone_give_dice_to_one_throw(table, phone):
    gm = phone(table.url())
    table.play("roll", dice="1d8+1d12+1d4")
    gm.field("d4").fill("3")
    table.type("7#")
    expect(gm.waiting.get_by_role("textbox")).to_have_count(2)
    expect(gm.field("d4")).to_have_value("3")
    gm.tap("Enter")
    expect(gm.waiting.get_by_role("textbox")).to_have_count(1)
    table.do(lambda: table.rig.send(Seen((SeenDie(12, 11, True),), True, table.console.prompt)))
    expect(gm.result.get_by_role("heading")).to_have_text("21")
    assert {face.sides: face.source for face in table.story()[0].faces} == {
        8: "keypad",
        12: "camera",
        4: "phone",
    }


def test_the_gm_is_asked_before_a_throw_is_cancelled_and_its_player_is_told(table, phone):
    table.play("start_scene")
    gm, mara = phone(table.url()), phone(table.url("Mara"))
    mara.tap("Test")
    mara.field("Strength").check()
    mara.tap("Throw", "History")
    expect(mara.button("Your dice ›")).to_be_in_viewport()
    gm.tap("History", "Undo", "Wait for it")
    assert table.table.attempt
    gm.tap("Undo", "Cancel it and go on")
    mara.shows("“Mara, Test” was cancelled by the GM")
    mara.tap("OK")
    mara.lacks("cancelled by")


def test_the_gm_sets_the_difficulty_of_a_players_secret_test(table, phone):
    table.play("secret", on=True)
    gm, mara = phone(table.url()), phone(table.url("Mara"))
    mara.tap("Test")
    mara.field("Strength").check()
    expect(mara.field("Difficulty")).to_have_count(0)
    mara.tap("Throw")
    gm.tap("Change how")
    gm.field("Difficulty").fill("19")
    gm.tap("Change it")
    expect(gm.waiting).to_contain_text("Mara, Strength 19")
    mara.lacks("19")


def test_edits_are_never_discarded_without_a_question(table, phone):
    gm = phone(table.url())
    gm.tap("Mara", "Correct the sheet")
    gm.field("Defense").fill("14")
    leaving = (lambda: gm.tap("Back"), gm.page.go_back, lambda: gm.tap("History"))
    for leave in (*leaving, lambda: gm.page.keyboard.press("Escape")):
        leave()
        gm.tap("Keep editing")
        expect(gm.field("Defense")).to_have_value("14")
    gm.page.reload()
    expect(gm.field("Defense")).to_have_value("14")
    table.command(NewCampaign("dnd6"))
    gm.shows("Your unsaved edits come back")
    table.command(OpenCampaign("ether-1.db"))
    expect(gm.field("Defense")).to_have_value("14")
    gm.tap("Back", "Discard")
    gm.at("Ether 1")
    gm.page.reload()
    gm.tap("Rest")
    gm.page.get_by_text("Different for someone").tap()
    gm.page.locator("summary", has_text="Oda").tap()
    gm.page.locator(".members").get_by_label("Food").last.uncheck()
    gm.field("Mara").uncheck()
    expect(gm.field("Food")).not_to_be_checked()
    gm.tap("Long rest")
    gm.at("Ether 1")
    assert [(report.step.who, report.step.options["food"]) for report in table.story()] == [(("Oda",), False)]


def test_back_is_heard_the_instant_that_a_question_closes(table, phone):
    gm = phone(table.url())
    gm.tap("Mara", "Correct the sheet")
    gm.field("Defense").fill("14")
    gm.tap("Back")
    gm.button("Keep editing").evaluate("keep => (keep.click(), document.getElementById('back').click())")
    gm.tap("Discard")
    gm.at("Mara")


class Blank(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *_):
        pass


def test_a_page_with_no_link_or_from_another_origin_gets_nothing(table, phone):
    phone(table.origin).shows("This phone has no link yet")
    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as other:
        threading.Thread(target=other.serve_forever, args=(0.01,), daemon=True).start()
        stranger = phone(f"http://127.0.0.1:{other.server_port}/")
        other.shutdown()
    attempt = """async ([origin, key]) => [
      await new Promise((done) => {
        const socket = new WebSocket(origin.replace("http", "ws") + "/live", ["trayside", key]);
        socket.onmessage = () => done("read");
        socket.onclose = () => done("refused");
      }),
      await fetch(origin + "/backup", {headers: {Authorization: "Bearer " + key}})
        .then(() => "read", () => "refused"),
    ]"""
    given = [table.origin, table.link().key]
    assert stranger.page.evaluate(attempt, given) == ["refused", "refused"]
    assert phone(table.origin).page.evaluate(attempt, given) == ["read", "read"]
