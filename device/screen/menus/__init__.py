"""What each press does: the screens and the paths between them."""
