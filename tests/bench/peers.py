"""Times programs in turns, and gives the window benchmarks a display."""
import mmap
import os
import statistics
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Result:
    seconds: float
    megabytes: float
    output: str

    def __getitem__(self, name):
        """A figure that the program printed as NAME VALUE."""
        return float(dict(line.split() for line in self.output.splitlines())[name])


def run(command):
    """GNU time starts it, since a child of this process would begin with this one's memory."""
    start = time.perf_counter()
    done = subprocess.run(['/usr/bin/time', '-f', '%M', *map(str, command)], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        raise SystemExit(f'{" ".join(map(str, command))} failed:\n{done.stderr}')
    return Result(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)


def race(rounds, *commands, prints_seconds=False):
    """The medians of each. They take turns, so that a busy machine slows all alike."""
    turns = zip(*[[run(command) for command in commands] for _ in range(rounds)])
    return [Result(statistics.median(float(one.output) if prints_seconds else one.seconds for one in results),
                   statistics.median(one.megabytes for one in results), '') for results in turns]


@contextmanager
def display(folder):
    """An Xvfb of its own, whose pixels are a file in the folder."""
    server = subprocess.Popen(['Xvfb', '-displayfd', '1', '-screen', '0', '2560x1440x24', '-fbdir', folder, '-br',
                               '-nocursor', '-noreset', '-nolisten', 'tcp'],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    os.environ.update(DISPLAY=':' + server.stdout.readline().strip(), QT_QPA_PLATFORM='xcb')
    try:
        yield
    finally:
        server.terminate()
        server.wait()


def seconds_to_first_paint(command, folder):
    """Until the screen shows more than the few colours of a blank window."""
    with open(folder / 'Xvfb_screen0', 'rb') as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen:
        def colours():
            return len({screen[at:at + 3] for at in range(4096, len(screen) - 4, 4 * 1499)})

        while colours() > 1:
            time.sleep(0.01)
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while colours() < 5:
            if process.poll() is not None or time.perf_counter() > start + 30:
                raise SystemExit(f'{command[0]} painted no window')
            time.sleep(0.003)
        seconds = time.perf_counter() - start
        process.kill()
        process.wait()
        return seconds
