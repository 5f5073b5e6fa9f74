"""An action's declaration. Menus, forms, scenario checks and odds all derive from it."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from rules.engine.requests import Asking, Result
from rules.schema.kinds import Field, Record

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
    who: Who
    needs: Check | None  # the refusals that no option can change
    on_turn: bool  # worth preselecting when this character's turn comes again
    # Its options are a patch to these values, and reach the procedure as `patch`.
    edits: Edited | None
    # Played once for the whole step, before and after its members' parts, with the step's options.
    opening: Procedure | None  # what it returns is each member's `play.shared`
    closing: Procedure | None  # reads `play.earlier`; what it returns is the step's result


def action(
    procedure: Procedure,
    label: str,
    *options: Field,
    name: str = "",
    results: tuple[Field, ...] = (),
    who: Who = "one",
    needs: Check | None = None,
    on_turn: bool = False,
    edits: Edited | None = None,
    opening: Procedure | None = None,
    closing: Procedure | None = None,
) -> Action:
    declared, gives = Record.of(*options, noun="option"), Record.of(*results, noun="result")
    name = name or procedure.__name__
    return Action(name, label, procedure, declared, gives, who, needs, on_turn, edits, opening, closing)
