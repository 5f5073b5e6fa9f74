"""An action's declaration. Menus, forms, scenario checks and odds all derive from it."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from rules.engine.requests import Asking, Result
from rules.schema.records import Field, Record

Procedure = Callable[..., Asking[Result] | Asking[None] | Result | None]
Check = Callable[[Any], None]  # this and the next take the Play
Edited = Callable[[Any], tuple[Record, dict[str, Any]]]
Who = Literal["one", "group", "nobody"]


class Action(Struct, frozen=True):
    name: str
    label: str
    procedure: Procedure  # takes the Play, and every option by keyword
    options: Record
    results: Record
    who: Who = "one"
    or_table: bool = False  # a group action that, with nobody chosen, is the table's own
    needs: Check | None = None  # the refusals that no option can change
    on_turn: bool = False  # worth preselecting when this character's turn comes again
    warning: str = ""  # shown first, with all that it has to tell, because one press would lose much
    menu: str = ""  # the group of the menu in which it stands; none is the top level
    for_players: bool = False  # a player may do it for their own sheet
    # Turn-taking is folded away, and a rest leads with what changed.
    story: Literal["", "turn", "note", "rest", "evening"] = ""
    # Its options are a patch to these values, and reach the procedure as `patch`.
    edits: Edited | None = None
    # Played once for the whole step, before and after its members' parts, with the step's options.
    opening: Procedure | None = None  # what it returns is each member's `play.shared`
    closing: Procedure | None = None  # reads `play.earlier`; what it returns is the step's result


class Uses(Struct, frozen=True):
    """Names one of a game's actions to the common rules, with the options that they must fill in."""

    action: str
    option: str
    difficulty: str = ""


def action(
    procedure: Procedure,
    label: str,
    *options: Field,
    name: str = "",
    results: tuple[Field, ...] = (),
    **more: Any,
) -> Action:
    """`more` is any other field of Action."""
    declared, gives = Record.of(*options, noun="option"), Record.of(*results, noun="result")
    return Action(name or procedure.__name__, label, procedure, declared, gives, **more)
