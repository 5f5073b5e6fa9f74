"""A phone's browser, used by the names and roles that a screen reader would give."""

import time

from playwright.sync_api import expect

PATIENCE_MS = 15_000
BETWEEN_TAPS = 0.55  # any quicker on one spot is a double tap
NOTICED = """async () => {
  const { noticed } = await import("/static/commands.js");
  const { view } = await import("/static/wire.js");
  const behind = () => view.seen && JSON.stringify(noticed()) !== JSON.stringify(view.seen);
  while (behind()) await new Promise((done) => setTimeout(done, 20));
}"""

expect.set_options(timeout=PATIENCE_MS)


class Phone:
    def __init__(self, browser, url, size=(390, 780), before=None):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.page = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True).new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.faults, self._last_tap = [], (0, 0, 0)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        self.page.on("console", lambda said: "Security Policy" in said.text and self.faults.append(said.text))
        self.page.on("response", lambda got: got.status == 404 and self.faults.append(got.url))
        if before:
            before(self.page)
        self.page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def middle(self, name):
        self.button(name).scroll_into_view_if_needed()
        place = self.button(name).bounding_box()
        return place["x"] + place["width"] / 2, place["y"] + place["height"] / 2

    def tap(self, *names):
        for name in names:
            button, (was_x, was_y, at) = self.button(name), self._last_tap
            x, y = button.evaluate(
                "b => (r => [r.x + r.width / 2, r.y + r.height / 2])(b.getBoundingClientRect())"
            )
            if abs(x - was_x) < 50 and abs(y - was_y) < 50:
                time.sleep(max(0, at + BETWEEN_TAPS - time.monotonic()))
            self.page.evaluate(NOTICED)  # a reader needs a moment to take in what has changed
            button.tap()
            self._last_tap = x, y, time.monotonic()

    def number(self, name):
        """The number on a card or of the table whose name begins so."""
        return self.page.locator(f'button.number[aria-label^="{name}:"]').first

    def field(self, label):
        return self.page.get_by_label(label, exact=True).first

    def at(self, title):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(title)

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text)

    def lacks(self, text):
        expect(self.page.locator("body")).not_to_contain_text(text)

    @property
    def result(self):
        return self.page.get_by_role("region", name="Last result")

    @property
    def waiting(self):
        return self.page.get_by_role("region", name="Waiting")
