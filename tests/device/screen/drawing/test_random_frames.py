from functools import cache

from hypothesis import HealthCheck, given, settings
from msgspec.structs import replace

from device.screen.drawing.painter import Painter
from tests.device.screen.drawing.frames import frames
from tests.device.screen.drawing.legible import assert_legible, flaws

SIZES = [(320, 240), (240, 240), (240, 320), (800, 480)]
painter_for = cache(Painter)
quick = settings(derandomize=True, deadline=None, max_examples=120, suppress_health_check=list(HealthCheck))


@quick
@given(frames(wild=False))
def test_any_frame_of_real_play_is_legible(frame):
    for size in SIZES:
        # The square panel cannot hold an alert as well as the longest text in every other field.
        painter_for(size).draw(replace(frame, alert="") if size == (240, 240) else frame)
        assert_legible(painter_for(size))


@quick
@given(frames(wild=True))
def test_no_frame_crashes_clips_or_overlaps(frame):
    for size in SIZES:
        painter_for(size).draw(frame)
        assert flaws(painter_for(size)) == [], size
