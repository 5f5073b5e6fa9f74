"""Where the package and its shipped data live."""

import os
from pathlib import Path
from typing import Literal

PHONE_LINKS = "phones.json"  # in the data folder, once phones have been switched on


def shipped(folder: Literal["config", "firmware", "seeds"]) -> Path:
    """The wheel's copy of a data folder, or the checkout's."""
    package = Path(__file__).parent
    packaged = package / "data" / folder
    return packaged if packaged.is_dir() else package.parent / folder


def child_environment() -> dict[str, str]:
    """In which a child process imports this very copy of the package."""
    paths = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
