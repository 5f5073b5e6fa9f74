"""Which Python libraries are installed."""

from importlib import metadata, util

from device.appliance import extras
from device.appliance.doctor.findings import Finding


def has(module: str) -> bool:
    return util.find_spec(module) is not None


def version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return ""


def missing_extra(name: str, needed: bool = True) -> Finding | None:
    if all(map(has, extras.EXTRAS[name].modules)):
        return None
    return Finding(
        "fault" if needed else "note", f"the {name} extra is not installed", extras.how_to_add(name)
    )
