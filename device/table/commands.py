"""Everything that can be asked of the table. The box, the phones and scenarios all send these.

A command with an `id` is applied once, however often it is sent. It says what its maker had `seen`, and is
refused as Stale only if what it rests on has changed since.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.engine.report import Step
from rules.errors import Refusal

Place = Annotated[int, Meta(ge=0, le=2**62)]
Short = Annotated[str, Meta(max_length=255)]

GM_ONLY = "Only the GM's link can do that"
NO_CAMPAIGN = "There is no campaign yet"
NOT_SEATED = "Your character is not at this table"
NOT_AWAITED = "The table is not waiting for that"


class Seen(Struct, frozen=True):
    """`prompt` names what the table waited for, and `given` counts the faces and answers that it had."""

    campaign: Short = ""
    revision: int = 0
    prompt: Short = ""
    given: int = 0


class Command(Struct, frozen=True, kw_only=True, tag_field="do", tag=True, forbid_unknown_fields=True):
    """With no `seen`, it acts on the table as it is. With `displace`, it may cancel the throw in progress."""

    id: Short = ""
    seen: Seen | None = None
    displace: bool = False


class Begin(Command, frozen=True):
    """`say` answers questions before they are asked."""

    step: Step
    say: dict[str, Any] = {}


class UpdateGame(Command, frozen=True):
    """Takes up another version of the campaign's game, by its name on the box."""

    game: Short


class Undo(Command, frozen=True):
    pass


class Redo(Command, frozen=True):
    pass


class Amend(Command, frozen=True):
    """Corrects the history's entry `seq`. `faces` and `answers` are by their place in its report.

    It ends in a proposal to confirm. `at_once` spares that, unless a later action would turn out otherwise.
    """

    seq: Place
    faces: dict[Place, int] = {}
    answers: dict[Place, Any] = {}
    step: Step | None = None
    strike: bool = False
    reveal: bool = False
    at_once: bool = False
    source: Short = ""
    say: dict[str, Any] = {}


class Reply(Command, frozen=True):
    """To what the table waits for."""


class Typed(Struct, frozen=True):
    """One face, or one number for `count` dice. `place` says which handful, if two are alike."""

    sides: int
    value: int
    count: Annotated[int, Meta(ge=1)] = 1
    place: int | None = None


class Give(Reply, frozen=True):
    """`source` says how the faces were entered. Left out, it is the maker's place."""

    faces: Annotated[tuple[Typed, ...], Meta(min_length=1, max_length=1000)]
    source: Short = ""


class Written(Struct, frozen=True):
    """What was typed for the handful at `place`: its faces, or their total, or both if they agree."""

    place: int
    faces: str = ""
    total: str = ""


class TypeFaces(Reply, frozen=True):
    handfuls: tuple[Written, ...]


class RollForMe(Reply, frozen=True):
    pass


class UseThrown(Reply, frozen=True):
    """Takes the faces that Bluetooth dice showed just before the throw was asked for."""


class Answer(Reply, frozen=True):
    value: Any


class TakeBack(Reply, frozen=True):
    """Forgets the face that was entered last."""


class Adjust(Reply, frozen=True):
    """Changes the options of the action that waits, such as a secret test's difficulty."""

    step: Step


class Confirm(Reply, frozen=True):
    pass


class Cancel(Reply, frozen=True):
    pass


class CampaignCommand(Command, frozen=True):
    pass


class NewCampaign(CampaignCommand, frozen=True):
    game: Short
    name: str = ""
    starter: bool = False


class OpenCampaign(CampaignCommand, frozen=True):
    file: Short


class RenameCampaign(CampaignCommand, frozen=True):
    name: str


class DeleteCampaign(CampaignCommand, frozen=True):
    file: Short


class DiceCommand(Command, frozen=True):
    """About the Bluetooth dice. It changes no campaign."""


class FindDice(DiceCommand, frozen=True):
    pass


class BlinkDie(DiceCommand, frozen=True):
    die: int


class GiveDie(DiceCommand, frozen=True):
    """With no `to`, it is the table's."""

    die: int
    to: Short = ""


class ForgetDie(DiceCommand, frozen=True):
    die: int


AnyDiceCommand = FindDice | BlinkDie | GiveDie | ForgetDie
AnyReply = Give | TypeFaces | RollForMe | UseThrown | Answer | TakeBack | Adjust | Confirm | Cancel
AnyCampaignCommand = NewCampaign | OpenCampaign | RenameCampaign | DeleteCampaign
AnyCommand = Begin | UpdateGame | Undo | Redo | Amend | AnyReply | AnyCampaignCommand | AnyDiceCommand


class Receipt(Struct, frozen=True):
    """`joined` are the sheets that the command added."""

    joined: tuple[str, ...] = ()


class Denied(Refusal):
    """Its maker may not do that."""


class Stale(Refusal):
    """What the command rests on has changed since its maker saw it."""


class Busy(Refusal):
    """It would cancel the throw in progress. The GM may send it again with `displace`."""
