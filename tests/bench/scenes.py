"""The projects that the benchmarks play and edit."""
import itertools
import math
import random
import re
from pathlib import Path

from PIL import Image

CHASE = 'behaviors: [{do: pursue, target: hero}, {do: evade, target: threat}]'
FLOCK = 'behaviors: [{do: separate, range: 32}, {do: align, range: 32}, {do: cohere, range: 32}]'
ROAM = 'behaviors: [{do: wander}, {do: evade, target: p0, range: 200}]'
FINDER = 'moves: slide, behaviors: [{do: pursue, player: true, find_way: true}]'
TILESET = 'tilesets: [{id: t, tiles: [{id: 0, color: "#46506a", collision: solid}]}]\n'


def level(width, height, objects):
    """With a wall on every fourth row."""
    walls = ' '.join(['.*5 0*20'] * (width // 25))
    rows = ''.join(f'          {walls if y % 4 == 3 else "."}\n' for y in range(height))
    return (f'levels:\n  - id: l\n    size: [{width}, {height}]\n    edges: wrap\n    layers:\n'
            f'      - id: w\n        type: tiles\n        tilesets: [t]\n        rows: |\n{rows}'
            '      - id: o\n        type: objects\n        objects:\n' +
            ''.join(f'          - {{{entry}}}\n' for entry in objects))


def nest(count, width, height):
    return (f'id: nest, type: area, points: [[0, 0], [{width}, 0], [{width}, {height}], [0, {height}]], '
            f'spawn: {{agent_type: a, speed: 1.5, count: {count}}}')


def agent_type(settings):
    return f'agent_types: [{{id: a, radius: 6, max_force: 0.25, {settings}}}]\n'


def crowd(count, behaviours, speed=4, spread=None):
    """10,000 agents have 4096² pixels, and more have as much each."""
    side = round(128 * math.sqrt(max(count, 10_000) / 10_000))
    spread = spread or side * 32
    return 'diorama: 1\n' + TILESET + agent_type(f'max_speed: {speed}, {behaviours}') + level(side, side, [
        'id: hero, type: top_down, at: [3000, 2050]', 'id: threat, type: top_down, at: [1000, 1540]',
        nest(count, spread, spread)])


def parade(agents, rigs, behaviours, root):
    """Agents and running heroes of Highlands, in a level that the view shows whole at about 50%."""
    source = (Path(root) / 'resources/examples/highlands.diorama.yaml').read_text()
    hero = re.search(r'^rigs:\n(.*?)^  - id: slime', source, re.S | re.M).group(1)
    name = re.search(r'- id: (\S+)', hero).group(1)
    across = math.ceil(math.sqrt(rigs))
    props = [f'id: p{index}, type: prop, rig: {name}, clip: run, scale: 1, '
             f'at: [{200 + index % across * 3500 // across}, {200 + index // across * 1900 // across}]'
             for index in range(rigs)]
    return ('diorama: 1\n' + TILESET + agent_type(f'max_speed: 4, {behaviours}') + 'rigs:\n' + hero +
            level(120, 66, props + [nest(agents, 3840, 2112)]))


def clutter(count):
    """Coins, agents, boxes of several sizes and turned tile objects, evenly strewn."""
    rng = random.Random(1)
    across = math.ceil(math.sqrt(count * 16 / 9))
    kinds = [lambda: 'type: collectable', lambda: f'type: agent, agent_type: a, angle: {rng.randrange(8) * 45}',
             lambda: f'type: rectangle, size: [{rng.randint(12, 28)}, {rng.randint(12, 28)}]',
             lambda: f'type: tile, picture: {{tileset: t, tile: 0}}, size: [24, 24], angle: {rng.randrange(360)}']
    objects = [f'id: o{index}, {rng.choice(kinds)()}, at: [{index % across * 64 + 24}, {index // across * 64 + 24}]'
               for index in range(count)]
    return 'diorama: 1\n' + TILESET + agent_type('max_speed: 4') + level(2 * across, 2 * (count // across + 1), objects)


def campaign(levels):
    """Levels of 100 × 40 cells, two fifths full, each with a floor, a player, a goal and ten coins."""
    rng = random.Random(1)
    text = ('diorama: 1\ntilesets: [{id: t, tiles: [{id: 0, collision: solid}, ' +
            ', '.join(f'{{id: {tile}}}' for tile in range(1, 16)) + ']}]\nlevels:\n')
    for number in range(levels):
        rows = [' '.join(str(rng.randint(1, 15)) if rng.random() < 0.4 else '.' for _ in range(100)) for _ in range(39)]
        objects = ['id: hero, type: platformer, at: [32, 1216]', 'id: flag, type: goal, at: [320, 1216]'] + [
            f'id: coin{index}, type: collectable, at: [{rng.randrange(3000)}, {rng.randrange(1000)}]' for index in range(10)]
        text += (f'  - id: level{number}\n    size: [100, 40]\n    layers:\n'
                 '      - id: ground\n        type: tiles\n        tilesets: [t]\n        rows: |\n' +
                 ''.join(f'          {row}\n' for row in rows + ['0*100']) +
                 '      - id: actors\n        type: objects\n        objects:\n' +
                 ''.join(f'          - {{{entry}}}\n' for entry in objects))
    return text


def coins(count, name='coin', shift=0):
    """Objects for `level`, in rows."""
    return [f'id: {name}{index}, type: collectable, at: [{index % 500 * 6 + shift}, {index // 500 * 3}]'
            for index in range(count)]


def with_objects(objects):
    return 'diorama: 1\n' + TILESET + level(100, 40, objects)


def full_layers(count, side):
    rows = f'          0*{side}\n' * side
    return ('diorama: 1\n' + TILESET + f'levels:\n  - id: l\n    size: [{side}, {side}]\n    layers:\n' + ''.join(
        f'      - id: l{index}\n        type: tiles\n        tilesets: [t]\n        rows: |\n{rows}' for index in range(count)))


def cave_rules():
    """100 rules: two materials with all 47 shapes each, and six with noise, chance, stamps and large patterns."""
    rules = [
        'patterns: [{cells: ". -* . / . g1 . / . . ."}], variants: [{tiles: 200}, {tiles: 201}], chance: 0.3, '
        'offset: [0, -16], stop: false',
        'patterns: [{cells: ". g1 . / . -* . / . -* ."}], variants: [{tiles: "202 / 218"}], noise: true, stop: false',
        'patterns: [{cells: "' + ' / '.join([' '.join(['g1'] * 9)] * 9) + '"}], variants: [{tiles: 203}]',
        'patterns: [{cells: "' + ' / '.join([' '.join(['g1'] * 5)] * 5) + '"}], variants: [{tiles: 204}], noise: true',
        'patterns: [{cells: ". . . / . 2 2 / . 2 2"}], variants: [{tiles: "205 206 / 221 222"}], modulo: [2, 2], '
        'chance: 0.2, stop: false',
        'patterns: [{cells: ". . . / g1 -* . / g1 g1 ."}], variants: [{tiles: 207}], flip_x: true, flip_y: true']
    corners = {0: (1, 3), 2: (1, 5), 6: (3, 7), 8: (5, 7)}
    shapes = {tuple('.' if spot in corners and not all(filled[side] for side in corners[spot]) else
                    'g1' if filled[spot] else '-g1' for spot in range(9))
              for filled in itertools.product((False, True), repeat=9) if filled[4]}
    for number, (value, shape) in enumerate(itertools.product('12', sorted(shapes))):
        cells = '{} {} {} / {} {value} {} / {} {} {}'.format(*shape[:4], *shape[5:], value=value)
        rules.append(f'patterns: [{{cells: "{cells}"}}], variants: [{{tiles: {number}, weight: 3}}, {{tiles: {number + 100}}}]')
    return rules


def cave(side, image):
    """An auto-layer over winding caves. Half of the cells hold one of two values."""
    chance = random.Random(1)
    small = side // 6 + 1
    heights = Image.frombytes('L', (small, small), chance.randbytes(small * small)).resize((side, side), Image.BICUBIC)
    cells = heights.tobytes().translate(b'.' * 128 + b'2' * 64 + b'1' * 64).decode()
    rows = ''.join(f'          {" ".join(cells[start:start + side])}\n' for start in range(0, len(cells), side))
    return ('diorama: 1\ntilesets:\n'
            '  - {id: v, values: true, groups: [{id: 1, tiles: [1, 2]}],'
            ' tiles: [{id: 1, collision: solid}, {id: 2, collision: solid}]}\n'
            f'  - {{id: t, tile_size: [16, 16], image: "{image}"}}\n'
            'auto_rules:\n  - id: cave\n    tileset: t\n    groups:\n      - id: all\n        rules:\n' +
            ''.join(f'          - {{id: {number + 1}, {rule}}}\n' for number, rule in enumerate(cave_rules())) +
            f'levels:\n  - id: l\n    size: [{side}, {side}]\n    tile_size: [16, 16]\n    layers:\n'
            '      - {id: art, type: tiles, collides: false, auto: {rules: cave, sources: [shape]}}\n'
            f'      - id: shape\n        type: tiles\n        visible: false\n        tilesets: [v]\n        rows: |\n{rows}')
