"""The screens. This file imports nothing, so that `model` loads without pygame."""
