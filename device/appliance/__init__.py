"""The box as an appliance: systemd, shutting down, installing, and finding faults."""
