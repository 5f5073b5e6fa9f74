"""Several phones, slow fingers and a bad network, in real Chromium."""

import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.device.phone.box import Box

pytestmark = pytest.mark.browser

# The page's socket can be made deaf, as a phone at the edge of the Wi-Fi is: no close, only silence.
POOR_SIGNAL = """
window.deaf = false;
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", (message) => {
      if ((this.dead ||= window.deaf)) message.stopImmediatePropagation();
    });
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


def test_two_phones_and_the_buttons_at_once_lose_nothing_and_repeat_nothing(table, phone):
    gm, oda = phone(table.url(), before=on_poor_signal), phone(table.url("Oda"))
    gm.tap("Mara", "Gain fatigue")
    oda.tap("All my actions", "Gain fatigue")
    gm.shows("Fatigue 0 → 1")
    gm.page.evaluate("deaf = true")
    oda.tap("Gain fatigue")
    expect(oda.result).to_contain_text("Oda")
    gm.button("Gain fatigue").dispatch_event("click")
    for button in ("rest", "ok"):
        table.press(button)
    gm.page.evaluate("deaf = false")
    gm.shows("was not done")
    gm.shows("Day 2")
    gm.tap("Gain fatigue")
    for each in (gm, oda):
        expect(each.result).to_contain_text("Mara, Gain fatigue")
    assert [report.step.action for report in table.story()] == ["tire", "long_rest", "tire"]


def test_a_phone_that_hears_nothing_says_so_and_its_retry_counts_once(table, phone):
    for who in ("Mara", "Oda"):
        table.play("tire", who)
    gm = phone(table.url(), before=on_poor_signal)
    gm.button("Undo").wait_for()
    gm.page.evaluate("deaf = true")
    gm.tap("Undo")
    gm.shows("Not connected")
    gm.page.evaluate("deaf = false")
    gm.shows("Undone: Oda")
    gm.lacks("Not connected")
    expect(gm.page.locator("body.busy")).to_have_count(0)
    gm.lacks("was not done")
    assert fatigue(table) == [1, 0]


def test_a_phone_catches_up_by_itself_after_the_box_restarts(tmp_path, phone):
    with closing(Box(tmp_path).start("ether", {"Mara": {}, "Oda": {}}).switch_on()) as box:
        gm, port = phone(box.url()), box.console.phones.port
        gm.tap("Mara", "Edit the sheet")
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
    gm.tap("Mara", "Edit the sheet")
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
    expect(mara.result).to_have_text("Mara, TestSecret")
    mara.lacks("Wolf")
    assert "#" not in mara.page.url
    mara.page.reload()
    mara.tap("History")
    mara.shows("Mara, Test")
    assert mara.page.get_by_role("button").all_text_contents() == ["Table", "History"]
    link = table.link("Mara")
    table.do(lambda: table.console.phones.links.revoke([link]))
    mara.shows("This link no longer works")
    mara.lacks("Mara")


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
