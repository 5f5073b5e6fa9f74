"""Where each of the table's menu lines leads."""

from device.screen.menus.campaigns import campaigns_menu
from device.screen.menus.character import SheetScreen, character_menu, group_menu
from device.screen.menus.fix_face import fix_a_face
from device.screen.menus.history import History, change_entry
from device.screen.menus.last_time import RecapScreen
from device.screen.menus.lines import LinesMenu
from device.screen.menus.start_action import start
from device.screen.menus.update_game import open_updates
from device.screen.navigation import Navigator
from device.table.shown import Item
from rules.errors import Refusal


def take(nav: Navigator, line: Item) -> None:
    if line.refusal:
        raise Refusal(line.refusal)
    if line.key == "update_game":  # its one option is a whole file
        return open_updates(nav)
    if line.step:
        return start(nav, line)
    if line.command:
        return nav.do(line.command)
    match line.key:
        case "party":
            nav.home()
        case "menu":
            nav.open(character_menu(nav, line.who))
        case "everyone" | "foes":
            nav.open(group_menu(nav, line))
        case "sheet":
            nav.open(SheetScreen(nav, line.who))
        case "history":
            nav.open(History(nav))
        case "recap":
            nav.open(RecapScreen(nav))
        case "campaigns":
            nav.open(campaigns_menu(nav))
        case "fix":
            fix_a_face(nav, line.seq, at_once=nav.top.idle)
        case "change":
            change_entry(nav, line.seq)
        case _:
            assert isinstance(nav.top, LinesMenu)
            nav.open(nav.top.group(line))
    return None
