"""compare.py ROOT [GROUP...]: runs the benchmarks beside their peers, and prints each figure with its target."""
import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

import scenes
from peers import display, race, run, seconds_to_first_paint

ROOT = Path(sys.argv[1])
BIN = ROOT / 'build/bin'
HERE = Path(__file__).parent
MAPS = ROOT / 'build/bench'
DIORAMA = BIN / 'diorama'


def row(work, value, unit, most=None, least=None, detail=''):
    target = f'≤ {most}' if most is not None else f'≥ {least}' if least is not None else ''
    missed = (most is not None and value > most) or (least is not None and value < least)
    print(f'| {work} | {value:.3g} {unit} | {target}{", MISSED" if missed else ""} | {detail} |', flush=True)


def usage(result):
    return f'{result.seconds:.3g} s, {result.megabytes:.0f} MB'


def map_of(side):
    """The folder with map.tmx and map.yaml. 3238² has ten times the cells of 1024², and 6476² of 2048²."""
    folder = MAPS / str(side)
    if not (folder / 'map.yaml').exists():
        run([sys.executable, HERE / 'make_map.py', side, 3, folder])
        run([DIORAMA, 'convert', folder / 'map.tmx', folder / 'map.yaml'])
    return folder


def files(scratch):
    for side in (1024, 2048, 3238):
        folder = map_of(side)
        tiled, own, tmx = race(5, ['tiled', '--export-map', 'tmx', folder / 'map.tmx', scratch / 'a.tmx'],
                               [DIORAMA, 'convert', folder / 'map.yaml', scratch / 'b.yaml'],
                               [DIORAMA, 'convert', folder / 'map.tmx', scratch / 'c.tmx'])
        row(f'open and save {side}², time', own.seconds / tiled.seconds, '× Tiled', 0.5,
            detail=f'{usage(own)}; Tiled {usage(tiled)}')
        row(f'open and save {side}², memory', own.megabytes / tiled.megabytes, '× Tiled', 1)
        row(f'TMX to TMX {side}²', tmx.seconds / tiled.seconds, '× Tiled', 0.7, detail=usage(tmx))
    (scratch / 'full.yaml').write_text(scenes.full_layers(16, 8192))
    full, = race(1, [DIORAMA, 'convert', scratch / 'full.yaml', scratch / 'b.yaml'])
    row('open and save 16 full layers of 8192²', full.megabytes, 'MB', 1024, detail=usage(full))


def render(scratch):
    for side, rounds in ((1024, 3), (3238, 1)):
        folder = map_of(side)
        tiled, own = race(rounds, ['tmxrasterizer', '--scale', 0.125, folder / 'map.tmx', scratch / 'a.png'],
                          [DIORAMA, 'render', folder / 'map.yaml', '--scale', 0.125, '-o', scratch / 'b.png'])
        row(f'render {side}², time', own.seconds / tiled.seconds, '× Tiled', 0.5,
            detail=f'{usage(own)}; Tiled {usage(tiled)}')
        row(f'render {side}², file', (scratch / 'b.png').stat().st_size / (scratch / 'a.png').stat().st_size, '× Tiled', 1.3)


def agents(scratch):
    def ticks(name, text, count=60):
        (scratch / name).write_text(text)
        return [BIN / 'diorama_bench_ticks', scratch / name, count]

    yuka, own, more = race(5, ['node', HERE / 'yuka_chase.js', 10_000, 600],
                           ticks('a', scenes.crowd(10_000, scenes.CHASE), 600),
                           ticks('b', scenes.crowd(100_000, scenes.CHASE), 600), prints_seconds=True)
    row('10,000 pursue and evade, 600 ticks', yuka.seconds / own.seconds, '× Yuka', least=6,
        detail=f'{usage(own)}; Yuka {usage(yuka)}')
    row('100,000 of them', more.seconds / own.seconds, '× 10,000', detail=usage(more))
    yuka, own, more = race(5, ['node', HERE / 'yuka_flock.js', 10_000, 60], ticks('a', scenes.crowd(10_000, scenes.FLOCK)),
                           ticks('b', scenes.crowd(100_000, scenes.FLOCK)), prints_seconds=True)
    row('10,000 flock, 60 ticks', yuka.seconds / own.seconds, '× Yuka', least=40, detail=f'{usage(own)}; Yuka {usage(yuka)}')
    row('100,000 of them', more.seconds / own.seconds, '× 10,000', 12, detail=usage(more))
    for work, scene in (('find their way round walls', lambda count: scenes.crowd(count, scenes.FINDER)),
                        ('flock while piled on one pixel', lambda count: scenes.crowd(count, scenes.FLOCK, 0, 1))):
        few, many = race(3, ticks('a', scene(1000)), ticks('b', scene(10_000)), prints_seconds=True)
        row(f'1,000 {work}, 60 ticks', 1000 * few.seconds, 'ms', detail=f'10,000: {1000 * many.seconds:.0f} ms')


def in_window(job, file, *rest):
    return run([BIN / 'diorama_bench_window', job, file, *rest])


def window_rows(usual, larger, label, *figures):
    """Each figure is its name, its row's text, its unit and its target."""
    for index, (name, work, unit, target) in enumerate(figures):
        memory = f'; peaks of {usual.megabytes:.0f} and {larger.megabytes:.0f} MB' if index == 0 else ''
        row(work, usual[name], unit, **target, detail=f'{label}: {larger[name]:.3g}{memory}')


def tiles(scratch):
    usual, larger = (map_of(side) / 'map.yaml' for side in (2048, 6476))
    window_rows(in_window('pan', usual), in_window('pan', larger), '6476²',
                ('median', 'pan 2048², median at the worst zoom', 'ms', {'most': 8}),
                ('p99', 'pan 2048², 99th percentile', 'ms', {'most': 16}),
                ('zoom', 'first frame at a new zoom, the worst', 'ms', {}))
    brush = in_window('brush', usual)
    window_rows(brush, in_window('brush', larger), '6476²', ('near', 'brush, undo or redo at 200%', 'ms', {'most': 8}),
                ('whole', 'the same with the whole map in view', 'ms', {'most': 8}))
    row('the same at 200%', brush['near'] / in_window('brush', map_of(64) / 'map.yaml')['near'], '× 64²', 1.5)
    window_rows(in_window('fill', usual), in_window('fill', larger), '6476²', ('fill', 'fill a 2048² layer', 'ms', {'most': 100}))
    window_rows(in_window('history', usual, 1000), in_window('history', usual, 10_000), '10,000 steps',
                ('megabytes', '1,000 undo steps', 'MB', {'most': 50}))
    copies = [shutil.copytree(file.parent, scratch / file.parent.name, ignore=shutil.ignore_patterns('*.tmx')) / 'map.yaml'
              for file in (usual, larger)]
    window_rows(*(in_window('freeze', file) for file in copies), '6476²',
                ('open', 'longest stall while opening 2048²', 'ms', {}), ('save', 'and while saving it', 'ms', {}))


def autolayers(scratch):
    def cave(side):
        file = scratch / f'cave{side}.yaml'
        file.write_text(scenes.cave(side, map_of(64) / 'tiles.png'))
        return file

    small, tenfold, usual, larger = (cave(side) for side in (1024, 3238, 2048, 6476))
    program = BIN / 'diorama_bench_auto_layers'
    times = run([program, small, 'plain'])
    window_rows(times, run([program, tenfold]), '3238²', ('redraw', 'redraw 1024² with 100 rules', 'ms', {'most': 500}))
    row('the same', times['plain'] / times['redraw'], '× a plain loop', detail=f'{times["plain"]:.0f} ms')
    window_rows(run([program, usual]), run([program, larger]), '6476²', ('step', 'follow one changed cell of 2048²', 'ms', {}))
    window_rows(in_window('brush', usual), in_window('brush', larger), '6476²',
                ('near_step', 'a step of the value brush at 200%', 'ms', {'most': 8}),
                ('whole_step', 'the same with the whole map in view', 'ms', {'most': 8}),
                ('near', 'value brush, undo or redo at 200%', 'ms', {'most': 8}),
                ('whole', 'the same with the whole map in view', 'ms', {'most': 8}))


def objects(scratch):
    def both(job, scene):
        for factor in (1, 10):
            (scratch / f'{job}{factor}.yaml').write_text(scene(factor))
            yield in_window(job, scratch / f'{job}{factor}.yaml')

    for verb, behaviours in (('wander and evade', scenes.ROAM), ('flock', scenes.FLOCK)):
        window_rows(*both('play', lambda factor: scenes.parade(10_000 * factor, 100 * factor, behaviours, ROOT)), 'ten times',
                    ('frames', f'play 100 rigs and 10,000 agents that {verb}', 'frames/s', {'least': 59.5}),
                    ('ticks', 'and its simulation', 'ticks/s', {'least': 59.5}))
    window_rows(*both('select', lambda factor: scenes.clutter(20_000 * factor)), '200,000',
                *((name, work, 'ms', {'most': 16}) for name, work in (
                    ('click', 'click one of 20,000 objects'), ('drag', 'drag it'),
                    ('box', 'drag a box round a tenth of them'), ('crowd', 'drag those'))))


def start(scratch):
    turns = [[seconds_to_first_paint([program], scratch) for program in ('tiled', DIORAMA)] for _ in range(7)]
    tiled, own = (statistics.median(times) for times in zip(*turns))
    row('start to first painted window', own / tiled, '× Tiled', 1, detail=f'{own:.3g} s; Tiled {tiled:.3g} s')
    usual, larger = (map_of(side) / 'map.yaml' for side in (1024, 3238))
    window_rows(in_window('start', usual), in_window('start', larger), '3238²', ('f5', 'F5 to first frame on 1024²', 'ms', {'most': 50}))
    window_rows(in_window('idle', usual), in_window('idle', larger), '3238²', ('events', 'repaints and timers in 3 idle seconds', '', {'most': 0}))


def merges(scratch):
    """Git's merge of lines is the peer. It gives up on both jobs, so its time is only a floor."""
    def times(count, ours, theirs):
        for name, objects in (('base', scenes.coins(count)), ('ours', ours(count)), ('theirs', theirs(count))):
            (scratch / name).write_text(scenes.with_objects(objects))
        script = 'cd "$0" && cp ours merged && {}'.format
        return race(3, ['sh', '-c', script('"$1" merge base merged theirs'), scratch, DIORAMA],
                    ['sh', '-c', script('{ git merge-file merged base theirs || test $? -le 127; }'), scratch])

    for work, ours, theirs in (
            ('objects, renamed on one side and moved on the other',
             lambda count: scenes.coins(count, 'gem'), lambda count: scenes.coins(count, shift=1)),
            ('names that both sides add',
             lambda count: scenes.coins(count) + scenes.coins(count, 'new', 1),
             lambda count: scenes.coins(count) + scenes.coins(count, 'new', 2))):
        (own, git), (larger, _) = (times(count, ours, theirs) for count in (20_000, 200_000))
        row(f'merge 20,000 {work}', own.seconds, 's', 2,
            detail=f'{own.megabytes:.0f} MB; git merge-file {usage(git)}; 200,000: {usage(larger)}')


def played_campaign(folder, levels, kind):
    """A project whose levels each have a last and a best run. The old kind holds the whole project in each."""
    project = folder / f'{kind}{levels}.yaml'
    project.write_text(scenes.campaign(levels))
    runs = project.with_suffix('.replays')
    runs.mkdir()
    (folder / 'inputs').write_text('120 right\n')
    head, *parts = project.read_text().split('  - id: level')
    for number, part in enumerate([] if kind == 'no' else parts):
        last = runs / f'level{number}.last.diorama.yaml'
        # A replay holds only its own level, so it is recorded from that alone, which is much quicker.
        (folder / 'one.yaml').write_text(f'{head}  - id: level{part}')
        run([DIORAMA, 'run', folder / 'one.yaml', '--inputs', folder / 'inputs', '--record', last])
        if kind == 'old':
            last.write_text(project.read_text() + 'replay:' + last.read_text().rpartition('\nreplay:')[2])
        shutil.copy(last, runs / f'level{number}.best.diorama.yaml')
    return project


def replays(scratch):
    def median_of(job, project):
        return sorted((in_window(job, project) for _ in range(5)), key=lambda result: result[job])[2]

    for levels, kind in ((100, 'no'), (100, 'new'), (100, 'old'), (1000, 'new')):
        result = median_of('open', played_campaign(scratch, levels, kind))
        row(f'open {levels:,} levels with {kind} replays', result['open'] / 1000, 's', 0.5 if levels == 100 else None)
        row('its peak memory', result.megabytes, 'MB', 150 if levels == 100 else None)
    one, many = (median_of('stop', project) for project in (played_campaign(scratch, 1, 'new'), scratch / 'new1000.yaml'))
    row('stop a run and keep it, among 1,000 levels', many['stop'] / one['stop'], '× one level', 1.5,
        detail=f'{many["stop"]:.3g} ms; one level {one["stop"]:.3g} ms')


def others(_scratch):
    for name in ('posing', 'proof'):
        print('\n' + run([BIN / f'diorama_bench_{name}']).output, end='')


def main():
    groups = {group.__name__: group for group in (files, render, agents, tiles, autolayers, objects, start, merges, replays, others)}
    if unknown := set(sys.argv[2:]) - set(groups):
        raise SystemExit(f'There is no group {unknown.pop()}; choose among {", ".join(groups)}.')
    print('| work | figure | target | detail |\n|---|---|---|---|')
    for name in sys.argv[2:] or groups:
        with tempfile.TemporaryDirectory() as folder, display(folder):
            os.environ.update({key: folder for key in ('HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_RUNTIME_DIR')})
            if name in ('files', 'render'):
                os.environ['QT_QPA_PLATFORM'] = 'offscreen'
            groups[name](Path(folder))


main()
