"""Bluetooth dice at the table: whose each is, and what its faces count for."""
