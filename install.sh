#!/bin/sh
# Makes this Raspberry Pi a Trayside box, or upgrades it:  sudo ./install.sh [--help]
cd "$(dirname "$0")" || exit
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "Trayside needs Python 3.11 or later. Use Raspberry Pi OS Lite (64-bit), Bookworm or Trixie." >&2
    exit 2
fi
exec python3 -B -m device.appliance.setup "$@"
