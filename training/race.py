"""Times the reader against another checkout's: python -m training.race PHOTOS CHECKOUT

They take turns on each 1368 px frame, so that a busy machine slows both alike. Decoding is left out.
"""

import statistics
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from training.photos import photos_for

# Run in each checkout. Release 0.1 kept the camera in device/camera.
TIMER = """
import importlib, os, sys, time
package = "device.camera" if os.path.exists("device/camera/reader.py") else "device.hardware.camera"
part = lambda name: importlib.import_module(f"{package}.{name}")
part("extra").require_extra()
reader = part("reader").Reader()
memory = part("memory").Memory(reader.faces)
decide, expected = part("verdict").decide, part("labels").Expected
for line in sys.stdin:
    image = sys.modules["cv2"].imread(line.strip())
    start = time.process_time()
    decide(reader.look(image), expected((6,)), memory)
    print(time.process_time() - start, flush=True)
"""


@click.command()
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(photos: Path, checkout: Path) -> None:
    frames, times = photos_for(photos.resolve(), "byler-d6-pips", "report"), (list[float](), list[float]())
    with ExitStack() as stack:
        command, pipe = [sys.executable, "-c", TIMER], subprocess.PIPE
        timers = [
            stack.enter_context(subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True))
            for folder in (Path(__file__).parents[1], checkout)
        ]
        for frame in frames * 2:
            for timer, own in zip(timers, times, strict=True):
                assert timer.stdout
                print(frame.path, file=timer.stdin, flush=True)
                own.append(float(timer.stdout.readline()) * 1000)
    ours, theirs = map(statistics.median, times)
    click.echo(
        f"Median of {len(frames)} frames: {ours:.1f} ms against {theirs:.1f} ms: {ours / theirs:.2f} times."
    )


if __name__ == "__main__":
    main()
