"""An action's declaration. Menus, forms, scenario checks and odds all derive from it."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from rules.engine.play import Play
from rules.engine.requests import Asking, Result
from rules.schema.kinds import Field, Record

Procedure = Callable[..., Asking[Result] | Asking[None] | Result | None]
Who = Literal["one", "group", "nobody"]


class Action(Struct, frozen=True):
    name: str
    label: str
    procedure: Procedure  # takes the Play, and every option by keyword
    options: Record
    results: Record
    who: Who
    needs: Callable[[Play[Any, Any]], None] | None  # the refusals that no option can change
    on_turn: bool  # worth preselecting when this character's turn comes again
    # Its options are a patch to these values, and reach the procedure as `patch`.
    edits: Callable[[Play[Any, Any]], tuple[Record, dict[str, Any]]] | None


def action(
    procedure: Procedure,
    label: str,
    *options: Field,
    name: str = "",
    results: tuple[Field, ...] = (),
    who: Who = "one",
    needs: Callable[[Play[Any, Any]], None] | None = None,
    on_turn: bool = False,
    edits: Callable[[Play[Any, Any]], tuple[Record, dict[str, Any]]] | None = None,
) -> Action:
    declared, gives = Record.of(*options, noun="option"), Record.of(*results, noun="result")
    return Action(name or procedure.__name__, label, procedure, declared, gives, who, needs, on_turn, edits)
