"""The manual's pictures of the phone page, taken in Chromium from a simulated box."""

import io
import tempfile
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pygame
from playwright.sync_api import expect

from device.games import seed
from device.scenario_file import load_scenario
from device.scenarios.runner import rehearse_all
from device.scenarios.through_device import DevicePlayer
from tests.device.phone.box import Box
from tests.device.phone.browsing import Phone
from tests.device.screen.pictures import GAP
from tests.manual.box_pictures import played_before
from tests.test_docs import blocks

SETTLE_MS = 700
# How many steps of each game's starter evening have been played when its picture is taken.
MOMENTS = {"fifth": 10, "forged": 11, "fate": 1, "plain": 8}


@contextmanager
def table_of(browser, game, size=(390, 780)):
    """A box with the game's starter party, and the GM's phone."""
    with tempfile.TemporaryDirectory() as folder, closing(Box(Path(folder)).switch_on()) as box:
        box.start(game, name=load_scenario(seed(game, "party.yaml")).title)
        yield box, Phone(browser, box.url(), size)
        for context in browser.contexts:
            context.close()


def shot(phone):
    phone.page.wait_for_timeout(SETTLE_MS)
    assert phone.faults == []
    return pygame.image.load(io.BytesIO(phone.page.screenshot()))


def an_attack(browser):
    with table_of(browser, "ether") as (box, gm):
        box.play("add", template="wolf")
        gm.tap("Pell", "Attack")
        yield "phone-action", shot(gm)
        gm.tap("Throw")
        yield "phone-throw", shot(gm)
        gm.field("d20").fill("14")
        gm.tap("Enter")
        yield "phone-table", shot(gm)
        gm.tap("GM", "Foes from a spreadsheet")
        gm.page.locator("textarea").fill(blocks("docs/prepare-an-evening.md", "csv")[0])
        yield "phone-prepare", shot(gm)


def a_fight(browser):
    with table_of(browser, "fifth", (390, 844)) as (box, gm):
        box.play("add", template="skeleton", count=3)
        box.play("add", template="ghoul")
        box.play("initiative", faces=(17, 15, 9, 6, 8, 12))
        box.play("add_condition", "Oswin", name="Prone")
        box.play("attack", "Harl", (15, 6), target="Skeleton 1", weapon="Battleaxe")
        yield "phone-fight", shot(gm)
        yield "phone-player", shot(Phone(browser, box.url("Harl"), (390, 844)))


def writing_a_game(browser):
    lantern = blocks("docs/game-file-tutorial.md", "yaml")[1]
    with table_of(browser, "plain") as (_, gm):
        gm.tap("Campaigns", "Your own games", "Write a new game")
        findings = expect(gm.page.locator(".findings"))
        gm.field("Game file").fill(lantern.replace("stat + bonus", "stat + bnous"))
        findings.to_contain_text("Line", timeout=60_000)
        yield "phone-game-mistake", shot(gm)
        gm.field("Game file").fill(lantern)
        findings.to_contain_text("No mistakes", timeout=60_000)
        gm.tap("Try it", "Throw made-up dice")
        yield "phone-game-trial", shot(gm)


def a_recap(browser):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Box(played_before(Path(folder))).switch_on()) as box,
    ):
        gm = Phone(browser, box.url())
        gm.tap("History", "Recap")
        gm.page.get_by_role("heading", name="Running out").evaluate("heading => heading.scrollIntoView()")
        yield "phone-recap", shot(gm)
        gm.page.context.close()


def four_games(browser):
    """Each game's column has the box above the GM's phone."""
    sheet = pygame.Surface((len(MOMENTS) * (320 + GAP) - GAP, 240 + GAP + 560), pygame.SRCALPHA)
    for column, (game, steps) in enumerate(MOMENTS.items()):
        (evening,) = rehearse_all([load_scenario(seed(game, "evening.yaml"))])
        with table_of(browser, game, (400, 700)) as (box, gm):
            player = DevicePlayer(box.rig)
            for played in evening[:steps]:
                box.do(partial(player.play, played.move))
            left = column * (320 + GAP)
            sheet.blit(box.do(box.rig.display.surface.copy), (left, 0))
            sheet.blit(pygame.transform.smoothscale(shot(gm), (320, 560)), (left, 240 + GAP))
    yield "games", sheet


def all_of_them(browser):
    for pictures in (an_attack, a_fight, writing_a_game, a_recap, four_games):
        yield from pictures(browser)
