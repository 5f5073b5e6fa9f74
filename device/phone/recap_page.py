"""A recap laid out as a page: in the phone's own page, or as one file of HTML that needs nothing else.

It is built as a tree, in which whatever people typed can only be text.
"""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from msgspec import Struct

from device.table.dice_tally import CAUTION, Tally
from device.table.recap import Beat, Recap
from rules.engine.display import Line

STYLE = Path(__file__).parent / "static" / "recap.css"
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""


class Node(Struct, frozen=True, omit_defaults=True):
    """`share` is a height, from 0 to 1, for the style sheet."""

    tag: str
    classes: str
    children: tuple["Node | str", ...]
    share: float | None = None


def _node(selector: str, *children: Node | str, share: float | None = None) -> Node:
    tag, *classes = selector.split(".")
    return Node(tag, " ".join(classes), tuple(filter(None, children)), share)


def laid_out(recap: Recap) -> Node:
    return _node("article.recap", *_parts(recap))


def _parts(recap: Recap) -> Iterator[Node]:
    yield _node("h2.title", recap.summary.title)
    yield _node("p.secret" if recap.secrets else "p.aside", recap.subtitle)
    for heading, lines in recap.summary.sections():
        yield _node("section", _node("h3", heading), _lines(lines))
    if recap.dice:
        yield _node("section", _node("h3", "The dice"), *_dice(recap.dice), _node("p.aside", CAUTION))
    story = _node("ol", *map(_beat, recap.story)) if recap.story else _node("p", "Nothing has happened yet.")
    yield _node("section", _node("h3", "The story"), story, _node("p.aside", recap.left_out))


def _lines(lines: Iterable[Line]) -> Node:
    def item(line: Line) -> Node:
        lead = (_node("b", _node("bdi", line.lead), ":"), " ") if line.lead else ()
        return _node(f"li.{line.tone}", *lead, _node("bdi", line.text))

    return _node("ul", *map(item, lines))


def _beat(beat: Beat) -> Node:
    mark = _node("span.secret", " (secret)") if beat.secret else ""
    return _node(
        f"li.beat.{beat.tone}", _node("b", beat.heading), mark, _lines(beat.lines) if beat.lines else ""
    )


def _dice(tallies: tuple[Tally, ...]) -> Iterator[Node]:
    if charts := [_chart(each) for each in tallies if not each.few]:
        yield _node("p.aside", "The bars count each face. The dashed line is what fair dice give on average.")
        yield _node("div.charts", *charts)
    yield _lines(Line(each.told, each.heading) for each in tallies if each.few)


def _chart(tally: Tally) -> Node:
    tallest = max(max(bar.count, bar.fair) for bar in tally.bars)
    bars = (
        _node(
            "li",
            _node("small", bar.label),
            _node(
                "span.column",
                _node("i", _node("b", str(bar.count or "")), share=round(bar.count / tallest, 3)),
                _node("span.fair", share=round(bar.fair / tallest, 3)),
            ),
        )
        for bar in tally.bars
    )
    return _node(
        "figure", _node("figcaption", tally.heading), _node("ol.bars", *bars), _node("p", tally.told)
    )


def as_html(recap: Recap) -> str:
    title = escape(f"{recap.campaign}, {recap.summary.title}")
    style = STYLE.read_text(encoding="utf-8")
    body = _html(laid_out(recap))
    return f'{_HEAD}<title>{title}</title>\n<style>\n{style}</style>\n<body class="alone">\n{body}\n</html>\n'


def _html(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node)
    classes = f' class="{node.classes}"' if node.classes else ""
    style = "" if node.share is None else f' style="--share: {node.share}"'
    return f"<{node.tag}{classes}{style}>{''.join(map(_html, node.children))}</{node.tag}>"
