"""The box's menus, and their drawing."""
