"""The dice tray as the host sees it: its protocol, the link to it, and a simulated one."""
