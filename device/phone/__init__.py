"""The phone page. Only `service`, `links` and `addresses` load without the `web` extra being used."""
