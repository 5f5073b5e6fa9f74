"""Lays out a whole frame: title bar, alert, the view, and the hints."""

from typing import assert_never

from device.screen.drawing import chrome, model
from device.screen.drawing.block import Block
from device.screen.drawing.entry import letters, number
from device.screen.drawing.fight import fight
from device.screen.drawing.menu import menu
from device.screen.drawing.party import party
from device.screen.drawing.picture import picture_view
from device.screen.drawing.progress import progress
from device.screen.drawing.prose import notice
from device.screen.drawing.question import question
from device.screen.drawing.result import result
from device.screen.drawing.selftest import self_test
from device.screen.drawing.sheet import sheet
from device.screen.drawing.story import story
from device.screen.drawing.theme import BAR, RULE, Theme
from device.screen.drawing.throw import throw


def lay_out(theme: Theme, frame: model.Frame, width: int, height: int) -> Block:
    """A long title gives up its extra lines if the view cannot do without them."""
    screen = _screen(theme, frame, False, width, height)
    if screen.whole:
        return screen
    tighter = _screen(theme, frame, True, width, height)
    return tighter if tighter.whole else screen


def _screen(theme: Theme, frame: model.Frame, brief: bool, width: int, height: int) -> Block:
    """Room for the paging hints is taken only when the view turns out to need pages."""
    inner, gap = width - 2 * theme.margin, theme.gap
    screen = Block(width)
    screen.add(chrome.header(theme, frame.title, frame.corner, frame.wheels, brief, width))
    screen.add(notice(theme, frame.alert, "warn", inner, theme.px(46)), gap, theme.margin)
    top = screen.height + gap
    hints = chrome.footer(theme, frame.hints, False, width)
    tall = hints.height
    body = _body(theme, frame, inner, height - top - tall - gap)
    if body.pages > 1:
        hints = chrome.footer(theme, frame.hints, True, width)
        if hints.height > tall:
            tall = hints.height
            body = _body(theme, frame, inner, height - top - tall - gap)
    screen.put(body, theme.margin, top)
    screen.height = height
    if tall:
        screen.box(0, height - tall, width, tall, BAR)
        screen.box(0, height - tall - theme.px(1), width, theme.px(1), RULE)
    screen.put(hints, 0, height - (tall + hints.height) // 2)
    return screen


def _body(theme: Theme, frame: model.Frame, width: int, height: int) -> Block:
    body = Block(width, height)
    body.put(_view(theme, frame, width, height))
    return body


def _view(theme: Theme, frame: model.Frame, width: int, height: int) -> Block:
    match view := frame.view:
        case model.PartyView():
            return party(theme, view, width, height)
        case model.StoryView():
            return story(theme, view, width, height)
        case model.SheetView():
            return sheet(theme, view, frame.title, width, height)
        case model.MenuView():
            return menu(theme, view, width, height)
        case model.FightView():
            return fight(theme, view, width, height)
        case model.ProgressView():
            return progress(theme, view, width, height)
        case model.NumberView():
            return number(theme, view, width, height)
        case model.LetterView():
            return letters(theme, view, width, height)
        case model.ThrowView():
            return throw(theme, view, width, height)
        case model.QuestionView():
            return question(theme, view, width, height)
        case model.ResultView():
            return result(theme, view, width, height)
        case model.PictureView():
            return picture_view(theme, view, width, height)
        case model.SelfTestView():
            return self_test(theme, view, width, height)
        case _:
            assert_never(view)
