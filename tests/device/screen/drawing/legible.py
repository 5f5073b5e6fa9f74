"""Whether the frame that a painter drew last can be read."""

from itertools import combinations

import pygame


def flaws(painter):
    """Text that runs out of its room or into other text. No frame at all may have any."""
    texts = [text for text in painter.texts if text.rect.width]
    found = [
        f"clipped: {text.text!r} at {text.rect}, outside {text.area}"
        for text in texts
        if not text.area.contains(text.rect)
    ]
    found += [
        f"overlap: {one.text!r} at {one.rect} and {other.text!r} at {other.rect}"
        for one, other in combinations(texts, 2)
        if one.rect.colliderect(other.rect)
    ]
    return found


def unseen(painter):
    """Text whose ink is not all on the surface: off its edge, or painted over. Slower; not for dim frames."""
    found = []
    for text in painter.texts:
        picture = text.face.render(text.text, text.colour)
        ink = pygame.mask.from_surface(picture, 230)
        spot = picture.get_rect(topleft=(text.rect.x, text.rect.y - text.face.rise))
        on_screen = spot.clip(painter.surface.get_rect())
        shown = pygame.mask.from_threshold(painter.surface.subsurface(on_screen), text.colour, (30, 30, 30))
        if ink.overlap_area(shown, (on_screen.x - spot.x, on_screen.y - spot.y)) < ink.count():
            found.append(f"unseen: {text.text!r} at {text.rect}")
    return found


def losses(painter):
    """What was cut or left out, and cannot be read under the cursor, on another page or on the sheet."""
    found = [f"lost: {text.text!r}" for text in painter.texts if text.cut == "lost"]
    return found or ([] if painter.whole else ["lost: a part of the view had no room"])


def shortened(painter):
    """The lines that end in an ellipsis because the whole is shown elsewhere."""
    return [text.text for text in painter.texts if text.cut == "shortened"]


def assert_legible(painter):
    found = flaws(painter) + losses(painter)
    assert not found, f"at {painter.size}: " + "; ".join(found)
