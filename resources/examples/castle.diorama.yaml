diorama: 1
name: Castle
hud:
  - {show: hearts, icon: {tileset: things, tile: 15}}
  - {show: counter, variable: keys, icon: {tileset: things, tile: 0}}
variables:
  - {id: keys}
tilesets:
  - id: castle
    tile_size: [32, 32]
    image: ":/art/castle.png"
    columns: 8
    tiles:
      - {id: 0, collision: solid}
      - {id: 1, collision: solid}
      - {id: 4, frames: [{tile: 4}, {tile: 5}]}
      - {id: 6, collision: ladder}
      - {id: 7, collision: hazard}
      - {id: 8, collision: one_way}
      - {id: 10, collision: solid}
      - {id: 11, collision: solid}
  - id: cast
    tile_size: [32, 32]
    tiles:
      - {id: 0, image: ":/art/castle.png", region_at: [0, 96], region_size: [24, 32]}
      - {id: 1, image: ":/art/castle.png", region_at: [32, 96], region_size: [20, 20]}
      - {id: 2, image: ":/art/castle.png", region_at: [64, 96], region_size: [32, 32]}
      - {id: 3, image: ":/art/castle.png", region_at: [96, 96], region_size: [32, 32]}
  - id: things
    tile_size: [32, 32]
    tiles:
      - {id: 0, image: ":/art/things.png", region_size: [32, 32]}
      - {id: 1, image: ":/art/things.png", region_at: [32, 0], region_size: [32, 32]}
      - {id: 2, image: ":/art/things.png", region_at: [64, 0], region_size: [32, 64]}
      - {id: 3, image: ":/art/things.png", region_at: [96, 0], region_size: [32, 32]}
      - {id: 4, image: ":/art/things.png", region_at: [128, 0], region_size: [32, 32]}
      - {id: 5, image: ":/art/things.png", region_at: [160, 0], region_size: [32, 32]}
      - {id: 6, image: ":/art/things.png", region_at: [192, 0], region_size: [32, 32]}
      - {id: 7, image: ":/art/things.png", region_at: [224, 0], region_size: [32, 64]}
      - {id: 8, image: ":/art/things.png", region_at: [256, 0], region_size: [32, 64]}
      - {id: 9, image: ":/art/things.png", region_at: [288, 0], region_size: [32, 16]}
      - {id: 10, image: ":/art/things.png", region_at: [320, 0], region_size: [32, 16]}
      - {id: 11, image: ":/art/things.png", region_at: [352, 0], region_size: [32, 32]}
      - {id: 12, image: ":/art/things.png", region_at: [384, 0], region_size: [32, 32]}
      - {id: 13, image: ":/art/things.png", region_at: [416, 0], region_size: [32, 32]}
      - {id: 14, image: ":/art/things.png", region_at: [448, 0], region_size: [32, 32]}
      - {id: 15, image: ":/art/things.png", region_at: [480, 0], region_size: [32, 32]}
      - {id: 16, image: ":/art/things.png", region_at: [512, 0], region_size: [32, 32]}
      - {id: 17, image: ":/art/things.png", region_at: [544, 0], region_size: [32, 32]}
      - {id: 18, image: ":/art/things.png", region_at: [576, 0], region_size: [16, 16]}
      - {id: 19, image: ":/art/things.png", region_at: [608, 0], region_size: [32, 32], frames: [{tile: 19, ticks: 16}, {tile: 20, ticks: 16}]}
      - {id: 20, image: ":/art/things.png", region_at: [640, 0], region_size: [32, 32]}
      - {id: 21, image: ":/art/things.png", region_at: [672, 0], region_size: [32, 32], frames: [{tile: 21, ticks: 4}, {tile: 22, ticks: 4}, {tile: 23, ticks: 4}, {tile: 24, ticks: 4}]}
      - {id: 22, image: ":/art/things.png", region_at: [704, 0], region_size: [32, 32]}
      - {id: 23, image: ":/art/things.png", region_at: [736, 0], region_size: [32, 32]}
      - {id: 24, image: ":/art/things.png", region_at: [768, 0], region_size: [32, 32]}
      - {id: 25, image: ":/art/things.png", region_at: [800, 0], region_size: [32, 32], frames: [{tile: 25, ticks: 4}, {tile: 26, ticks: 4}, {tile: 27, ticks: 4}, {tile: 28, ticks: 4}]}
      - {id: 26, image: ":/art/things.png", region_at: [832, 0], region_size: [32, 32]}
      - {id: 27, image: ":/art/things.png", region_at: [864, 0], region_size: [32, 32]}
      - {id: 28, image: ":/art/things.png", region_at: [896, 0], region_size: [32, 32]}
players:
  - {id: knight, type: platformer, picture: {tileset: cast, tile: 0}, size: [24, 32], run_speed: 5, jump_speed: 16, terminal_speed: 12, coyote_time: 4, health: {points: 3, safe_time: 60, knockback: 4, death_pause: 30}}
entity_types:
  - {id: gem, size: [20, 20], icon: {tileset: cast, tile: 1}, plays_as: collectable}
  - {id: crown, icon: {tileset: cast, tile: 2}, plays_as: goal}
  - {id: flag, icon: {tileset: cast, tile: 3}, plays_as: checkpoint}
  - id: heart
    color: "#ee5365"
    icon: {tileset: things, tile: 15}
    fields:
      - {id: amount, type: number, value: 1}
    rules:
      - when: touched
        then:
          - {do: heal, who: other, amount: self.amount}
          - {do: remove}
  - id: key
    color: "#f5b50a"
    icon: {tileset: things, tile: 0}
    rules:
      - when: touched
        then:
          - {do: set, variable: keys, to: keys + 1}
          - {do: remove}
  - id: locked_door
    size: [32, 64]
    color: "#c98a4b"
    icon: {tileset: things, tile: 2}
    solid: true
    rules:
      - when: touched
        if: "keys < 1"
        then:
          - {do: message, text: This door needs a key., ticks: 90}
      - when: touched
        if: "keys > 0"
        then:
          - {do: set, variable: keys, to: keys - 1}
          - {do: remove}
  - id: crumbling_block
    color: "#d9b382"
    icon: {tileset: things, tile: 12}
    solid: true
    fields:
      - {id: delay, type: number, value: 30}
      - {id: return_time, type: number, value: 150}
    rules:
      - when: landed_on
        if: "self.return_time > 0"
        then:
          - {do: set_picture, picture: {tileset: things, tile: 13}}
          - {do: wait, ticks: self.delay}
          - {do: set_active, to: false}
          - {do: wait, ticks: self.return_time}
          - {do: set_active, to: true}
          - {do: set_picture}
      - when: landed_on
        if: "self.return_time <= 0"
        then:
          - {do: set_picture, picture: {tileset: things, tile: 13}}
          - {do: wait, ticks: self.delay}
          - {do: remove}
  - id: sign
    color: "#c98a4b"
    icon: {tileset: things, tile: 16}
    fields:
      - {id: text, type: text, value: "Hello!"}
    rules:
      - when: touched
        then:
          - {do: message, text: "{text}"}
  - id: gate
    size: [32, 64]
    color: "#8b96b0"
    icon: {tileset: things, tile: 7}
    solid: true
    rules:
      - when: signal
        name: open
        then:
          - {do: set_solid, to: false}
          - {do: set_picture, picture: {tileset: things, tile: 8}}
      - when: signal
        name: close
        then:
          - {do: set_solid, to: true}
          - {do: set_picture}
  - id: switch
    color: "#f0912d"
    icon: {tileset: things, tile: 3}
    fields:
      - {id: targets, type: object, list: true}
      - {id: duration, type: number}
      - {id: "on", type: switch}
    rules:
      - when: touched
        if: not self.on
        then:
          - {do: set, field: "on", to: true}
          - {do: set_picture, picture: {tileset: things, tile: 4}}
          - {do: signal, name: open, link: targets}
      - when: touched
        if: "self.duration > 0"
        then:
          - {do: wait, ticks: self.duration}
          - {do: set, field: "on", to: false}
          - {do: set_picture}
          - {do: signal, name: close, link: targets}
  - id: spring
    size: [32, 16]
    color: "#e5484d"
    icon: {tileset: things, tile: 9}
    fields:
      - {id: speed, type: number, value: 23}
    rules:
      - when: touched
        then:
          - {do: bounce, who: other, speed: self.speed}
          - {do: set_picture, picture: {tileset: things, tile: 10}}
          - {do: wait, ticks: 8}
          - {do: set_picture}
  - id: turret
    color: "#e5604d"
    icon: {tileset: things, tile: 17}
    solid: true
    fields:
      - {id: angle, type: number, value: 180}
      - {id: aims, type: switch}
      - {id: range, type: number, value: 256}
    rules:
      - when: every
        ticks: 90
        if: not self.aims
        then:
          - {do: shoot, type: turret_shot, angle: self.angle}
      - when: every
        ticks: 90
        if: "self.aims and distance(self, player) <= self.range"
        then:
          - {do: shoot, type: turret_shot, aim: toward}
  - id: conveyor
    icon: {tileset: things, tile: 21}
    solid: true
    fields:
      - {id: speed, type: number, value: 2}
      - {id: angle, type: number}
    rules:
      - when: landed_on
        repeat: true
        if: "floor((other.x - self.x) / self.width + 0.5) == 0"
        then:
          - {do: wait, ticks: 1}
          - {do: move, who: other, amount: self.speed, angle: self.angle}
      - when: start
        if: "self.angle % 360 == 180"
        then:
          - {do: set_picture, picture: {tileset: things, tile: 21, flip_x: true}}
agent_types:
  - {id: turret_shot, radius: 6, max_force: 0, moves: slide, projectile: true, damage: 1, picture: {tileset: things, tile: 18}, shape: circle, color: "#ffd24a"}
levels:
  - id: courtyard
    size: [30, 17]
    tile_size: [32, 32]
    room_edges: true
    background: "#191d3d"
    world_at: [0, 0]
    layers:
      - id: back
        type: tiles
        tilesets: [castle]
        rows: |
          .*5 13 .*13 13 . . 13
          .*5 16 14
          . . 16 .*7 13 .*6 13 . . 13
          .
          . 16 .*11 13
          .*19 18 2 2 2 18 2*6
          .*5 16 . . 13 . . . 13 .*6 2 18 2*9
          .*4 16 16 . . . 16 . 13 . 13 13 .*4 2*10 18
          .*19 2*4 18 2*6
          .*19 2*6 18 2*4
          . . . 20 21 .*14 2*6 18 2 2 18 2
          . . 20 19 19 21 .*13 2*11
          . 20 19*4 21 .*5 20 21 .*5 2*6 18 2*4
          20 19*6 21 . . . 20 19 19 21 .*4 2*5 18 2*5
          19*8 21 . 20 19*4 21 . 22 22 2*11
      - id: tiles
        type: tiles
        tilesets: [castle]
        rows: |
          .*26 1*4
          .*26 1*4
          .*26 1*4
          .*26 1*4
          .*18 12 . 12 . . . 12 . 1*4
          . 0*4 .*13 0*4 6 0 0 0 1*4
          . . 1 1 .*15 1 1 1 6 1*7
          .*22 6 . . . 1*4
          .*20 3 . 6 . . . 1*4
          .*22 6 . . . 1*4
          .*22 6 8 8 8 1*4
          .*12 8 8 8 .*7 6 . . . 1*4
          .*20 4 . 6 . . 4 1*4
          .*8 0 0 .*12 6
          17 .*6 0 1 1 7 7 . 17 . 7 7 0 .*4 6
          10*19 0*11
          11*19 1*11
      - id: objects
        type: objects
        objects:
          - {id: gem, type: rectangle, at: [294, 108], entity: gem, size: [20, 20]}
          - {id: gem2, type: rectangle, at: [454, 108], entity: gem, size: [20, 20]}
          - {id: gem3, type: rectangle, at: [422, 332], entity: gem, size: [20, 20]}
          - {id: flag, type: rectangle, at: [608, 448], entity: flag}
          - {id: heart, type: rectangle, at: [768, 288], entity: heart}
          - {id: key, type: rectangle, at: [64, 128], entity: key}
          - {id: locked_door, type: rectangle, at: [832, 416], entity: locked_door, size: [32, 64]}
          - {id: crumbling_block, type: rectangle, at: [256, 160], entity: crumbling_block}
          - {id: crumbling_block2, type: rectangle, at: [288, 160], entity: crumbling_block}
          - {id: crumbling_block3, type: rectangle, at: [416, 160], entity: crumbling_block}
          - {id: crumbling_block4, type: rectangle, at: [448, 160], entity: crumbling_block}
          - {id: sign, type: rectangle, at: [160, 448], entity: sign, properties: [{id: text, type: text, value: The crown is on top of the tower. Press Up to climb a ladder.}]}
          - {id: player, type: platformer, at: [68, 448], player: knight}
  - id: hall
    size: [30, 17]
    tile_size: [32, 32]
    room_edges: true
    background: "#191d3d"
    world_at: [960, 0]
    layers:
      - id: back
        type: tiles
        tilesets: [castle]
        rows: |
          2*30
          2 2 18 2*22 18 2*4
          2*30
          2*30
          2*8 18 2*14 18 2 18 2*4
          2*30
          2*4 18 2*4 18 2 18 2*6 18 2*11
          2*29 18
          18 2*4 18 2*24
          2*24 18 2*5
          2*15 18 2*12 18 2
          2*20 18 2*9
          2*10 18 2*19
          2*19 18 2*5 18 2*4
          18 2*14 18 2*10 18 2 2 18
          2*7 18 2*12 18 2*9
          2*4 18 2*25
      - id: tiles
        type: tiles
        tilesets: [castle]
        rows: |
          1 1 1 6 1*26
          1 . . 6 .*4 1 . . 15 .*12 15 .*4 1
          1 . . 6 . 4 . . 1 . . 15 .*12 15 . 3 . . 1
          1 . . 6 .*7 4 .*12 4 .*4 1
          1 . . 6 .*25 1
          1 0*10 .*10 8 8 . . . 0 0 0 1
          1 .*28 1
          1 .*4 3 . . . 9 . . . 3 . . . 9 .*11 1
          1 .*26 4 . 1
          1 .*19 0 .*8 1
          1 0*19 1 0*4 .*4 1
          1 .*28 1
          1 . . 4 .*10 9 .*9 4 .*4 1
          .*29 1
          .*9 7 7 . . 0 . . . 7 7 . . 0 7 7 .*5 1
          0*13 1 0*7 1 0*7 1
          1*30
      - id: objects
        type: objects
        objects:
          - {id: gem, type: rectangle, at: [486, 76], entity: gem, size: [20, 20]}
          - {id: gem2, type: rectangle, at: [614, 76], entity: gem, size: [20, 20]}
          - {id: gem3, type: rectangle, at: [870, 140], entity: gem, size: [20, 20]}
          - {id: gem4, type: rectangle, at: [262, 268], entity: gem, size: [20, 20]}
          - {id: gem5, type: rectangle, at: [454, 268], entity: gem, size: [20, 20]}
          - {id: gem6, type: rectangle, at: [358, 396], entity: gem, size: [20, 20]}
          - {id: gem7, type: rectangle, at: [550, 396], entity: gem, size: [20, 20]}
          - {id: flag, type: rectangle, at: [96, 448], entity: flag}
          - {id: heart, type: rectangle, at: [160, 128], entity: heart}
          - {id: gate, type: rectangle, at: [256, 96], entity: gate, size: [32, 64]}
          - {id: switch, type: rectangle, at: [96, 288], entity: switch, properties: [{id: targets, type: object, list: true, values: [gate]}]}
          - {id: spring, type: rectangle, at: [768, 304], entity: spring, size: [32, 16]}
          - {id: spring2, type: rectangle, at: [832, 464], entity: spring, size: [32, 16]}
          - {id: crumbling_block, type: rectangle, at: [416, 160], entity: crumbling_block}
          - {id: crumbling_block2, type: rectangle, at: [448, 160], entity: crumbling_block}
          - {id: crumbling_block3, type: rectangle, at: [544, 160], entity: crumbling_block}
          - {id: crumbling_block4, type: rectangle, at: [576, 160], entity: crumbling_block}
          - {id: sign, type: rectangle, at: [160, 448], entity: sign, properties: [{id: text, type: text, value: "The switch behind the turret's fire opens the gate upstairs."}]}
          - {id: turret, type: rectangle, at: [32, 288], entity: turret, properties: [{id: angle, type: number}]}
  - id: tower
    size: [30, 17]
    tile_size: [32, 32]
    room_edges: true
    background: "#191d3d"
    world_at: [960, -544]
    layers:
      - id: back
        type: tiles
        tilesets: [castle]
        rows: |
          .*8 16 . 16 .*10 13
          .*21 14 . . . 13 . 13
          .*6 13 .*13 13
          .*4 16 .*5 13 .*10 13
          .
          .*16 16
          2*12 18 2*6 18 2*10
          2*30
          2 2 18 2*6 18 2*20
          2 2 2 18 2*26
          2*30
          2*17 18 2*11 18
          2*30
          18 2*16 18 2 18 2*10
          2*6 18 2*22 18
          2*25 18 2 2 18 2
          2*30
      - id: tiles
        type: tiles
        tilesets: [castle]
        rows: |
          .
          .
          .*25 12 . . . 12
          .*25 0*5
          12 . . . 12 .*23 1 1
          0 0 6 0 0 .*16 8 8 .*5 1 1
          1 . 6 .*25 1 1
          1 . 6 . . 4 .*6 3 .*7 3 .*7 1 1
          1 . 6 .*23 4 . 1 1
          1 . 6 .*7 7 7 .*6 7 7 .*8 1 1
          1 0*5 . . 0*6 . . 0*9 . . . 1 1
          1 .*27 1 1
          1 .*4 4 .*12 9 .*6 4 . . 1 1
          1 .*27 1 1
          1 . . 6 .*4 7 7 . . . 7 7 . . . 0 7 7 7 0 .*5 1 1
          1 0 0 6 0*14 1 0 0 0 1 0*5 1 1
          1 1 1 6 1*26
      - id: objects
        type: objects
        objects:
          - {id: gem, type: rectangle, at: [422, 108], entity: gem, size: [20, 20]}
          - {id: gem2, type: rectangle, at: [550, 108], entity: gem, size: [20, 20]}
          - {id: gem3, type: rectangle, at: [262, 268], entity: gem, size: [20, 20]}
          - {id: gem4, type: rectangle, at: [518, 268], entity: gem, size: [20, 20]}
          - {id: gem5, type: rectangle, at: [262, 396], entity: gem, size: [20, 20]}
          - {id: gem6, type: rectangle, at: [486, 396], entity: gem, size: [20, 20]}
          - {id: flag, type: rectangle, at: [64, 128], entity: flag}
          - {id: flag2, type: rectangle, at: [160, 448], entity: flag}
          - {id: crown, type: rectangle, at: [864, 64], entity: crown}
          - {id: heart, type: rectangle, at: [128, 288], entity: heart}
          - {id: spring, type: rectangle, at: [832, 464], entity: spring, size: [32, 16]}
          - {id: crumbling_block, type: rectangle, at: [416, 160], entity: crumbling_block}
          - {id: crumbling_block2, type: rectangle, at: [544, 160], entity: crumbling_block}
          - {id: conveyor, type: rectangle, at: [224, 160], entity: conveyor, properties: [{id: angle, type: number, value: 180}]}
          - {id: conveyor2, type: rectangle, at: [256, 160], entity: conveyor, properties: [{id: angle, type: number, value: 180}]}
          - {id: conveyor3, type: rectangle, at: [288, 160], entity: conveyor, properties: [{id: angle, type: number, value: 180}]}
          - {id: conveyor4, type: rectangle, at: [192, 320], entity: conveyor}
          - {id: conveyor5, type: rectangle, at: [224, 320], entity: conveyor}
          - {id: conveyor6, type: rectangle, at: [448, 320], entity: conveyor}
          - {id: conveyor7, type: rectangle, at: [480, 320], entity: conveyor}
