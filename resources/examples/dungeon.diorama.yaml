diorama: 1
name: Dungeon
hud:
  - {show: hearts, icon: {tileset: things, tile: 15}}
  - {show: counter, variable: keys, icon: {tileset: things, tile: 0}}
variables:
  - {id: keys}
tilesets:
  - id: dungeon
    tile_size: [32, 32]
    image: ":/art/dungeon.png"
    columns: 8
    tiles:
      - {id: 3, collision: solid}
      - {id: 4, collision: solid}
      - {id: 5, collision: solid, frames: [{tile: 5}, {tile: 6}]}
      - {id: 6, collision: solid}
      - {id: 7, collision: hazard}
      - {id: 10, collision: solid}
  - id: cast
    tile_size: [32, 32]
    tiles:
      - {id: 0, image: ":/art/dungeon.png", region_at: [0, 64], region_size: [24, 24]}
      - {id: 1, image: ":/art/dungeon.png", region_at: [32, 64], region_size: [20, 20]}
      - {id: 2, image: ":/art/dungeon.png", region_at: [64, 64], region_size: [32, 32]}
      - {id: 3, image: ":/art/dungeon.png", region_at: [96, 64], region_size: [32, 32]}
      - {id: 4, image: ":/art/dungeon.png", region_at: [128, 64], region_size: [32, 32]}
      - {id: 5, image: ":/art/dungeon.png", region_at: [160, 64], region_size: [32, 32]}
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
  - {id: thief, type: top_down, picture: {tileset: cast, tile: 0}, health: {points: 3, safe_time: 60, knockback: 4, death_pause: 30}}
entity_types:
  - {id: coin, size: [20, 20], icon: {tileset: cast, tile: 1}, plays_as: collectable}
  - {id: chest, icon: {tileset: cast, tile: 4}, plays_as: goal}
  - {id: stairs, icon: {tileset: cast, tile: 5}}
  - id: plate
    color: "#8fb0e0"
    icon: {tileset: cast, tile: 3}
    fields:
      - {id: targets, type: object, list: true}
    rules:
      - when: touched
        by: pushable_block
        then:
          - {do: signal, name: open, link: targets}
          - {do: shake, amount: 2}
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
    color: "#c98a4b"
    icon: {tileset: things, tile: 1}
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
  - id: gate
    color: "#8b96b0"
    icon: {tileset: things, tile: 5}
    solid: true
    rules:
      - when: signal
        name: open
        then:
          - {do: set_solid, to: false}
          - {do: set_picture, picture: {tileset: things, tile: 6}}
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
  - id: crumbling_block
    color: "#d9b382"
    icon: {tileset: things, tile: 12}
    solid: true
    fields:
      - {id: delay, type: number, value: 30}
      - {id: return_time, type: number}
    rules:
      - when: touched
        if: "self.return_time > 0"
        then:
          - {do: set_picture, picture: {tileset: things, tile: 13}}
          - {do: wait, ticks: self.delay}
          - {do: set_active, to: false}
          - {do: wait, ticks: self.return_time}
          - {do: set_active, to: true}
          - {do: set_picture}
      - when: touched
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
  - id: turret
    color: "#e5604d"
    icon: {tileset: things, tile: 17}
    solid: true
    fields:
      - {id: angle, type: number, value: 180}
      - {id: aims, type: switch, value: true}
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
  - id: teleporter
    color: "#9b6bea"
    icon: {tileset: things, tile: 19}
    fields:
      - {id: destination, type: object}
      - {id: occupied, type: switch}
    rules:
      - when: touched
        if: not self.occupied
        then:
          - {do: set, field: occupied, link: destination, to: true}
          - {do: teleport, who: other, place: {link: destination}}
      - when: left
        then:
          - {do: set, field: occupied, to: false}
  - id: pushable_block
    color: "#6f9bd1"
    icon: {tileset: things, tile: 14}
    solid: true
    rules:
      - when: touched
        repeat: true
        then:
          - {do: push, aim: away, speed: self.width / 16, ticks: 16}
agent_types:
  - id: guard
    radius: 14
    max_speed: 2
    moves: slide
    damage: 1
    show_sight: true
    picture: {tileset: cast, tile: 2}
    color: "#f0912d"
    blend: priority
    behaviors:
      - {do: pursue, player: true, range: 128, field_of_view: 70, needs_sight: true, memory: 60}
      - {do: follow_route, pace: 0.5, find_way: true}
  - {id: turret_shot, radius: 6, max_force: 0, moves: slide, projectile: true, damage: 1, picture: {tileset: things, tile: 18}, shape: circle, color: "#ffd24a"}
levels:
  - id: cellar
    size: [30, 17]
    tile_size: [32, 32]
    background: "#1e1a2c"
    layers:
      - id: back
        type: tiles
        tilesets: [dungeon]
        rows: |
          0*11 1 0*11 2 0 1 0*4
          0 0 2 0*18 1 1 0 0 1 2 2 0 0
          0*13 2 0 1 0*14
          0*17 1 0*11 2
          0 0 0 1 0*9 1 0 2 0 1 0*12
          0*27 1 0 0
          0*19 2 0*8 2 0
          0 0 2 0*27
          0 0 2 0*4 2 0*22
          0 0 2 0*17 2 0*4 1 0 0 0 2
          0*7 1 0*5 1 0*4 2 2 0*10
          0*14 1 1 0 0 0 1 0*9 1
          0 0 1 0*19 2 0*7
          0 0 1 0*27
          0 0 2 0*27
          0*12 1 0*17
          0 1 0 2 0*5 2 0*10 1 0*7 1 1
      - id: tiles
        type: tiles
        tilesets: [dungeon]
        rows: |
          3 4 4 5 4 4 4 3 4 4 4 5 4 4 4 5 4 4 3 4 4 5 4*4 5 4 4 3
          3 10 .*5 3 10 .*8 10 3 .*10 3
          3 .*6 3 .*10 3 . . 7 . . 7 .*4 3
          3 .*6 4 .*10 4 . . 7 . . 7 .*4 3
          3 .*20 7 .*7 3
          3 .*5 10 3 .*7 10 . . 3 .*5 7 .*4 3
          3 4 4 . 4 4 4 3 . . 8 .*7 3 . . 7 . . 7 .*4 3
          3 .*6 3 .*10 3 3 4*9 3
          3 .*6 3 4*8 5 4 4 3 10 .*7 10 3
          3 . 8 .*4 3 .*11 3 . . . 8 .*5 3
          3 4 4 . 4 4 4 3 .*11 4 4 5 4 4 5 4 . . . 3
          3 .*6 3 . . 3 3 3 . . 3 3 3 .*11 3
          3 . 10 . 10 . . 3 . . 4 4 4 . . 4 4 4 .*8 3 4 4 3
          3 . 7 10 7 . . 3 .*11 7 7 . 3 3 3 . 4 . . 3
          3 . . . 7 . . 3 .*11 7 7 . 4 4 4 .*4 3
          3 .*6 3 10 .*17 3 . . 3
          3*30
      - id: objects
        type: objects
        objects:
          - {id: coin, type: rectangle, at: [326, 76], entity: coin, size: [20, 20]}
          - {id: coin2, type: rectangle, at: [486, 76], entity: coin, size: [20, 20]}
          - {id: coin3, type: rectangle, at: [870, 172], entity: coin, size: [20, 20]}
          - {id: coin4, type: rectangle, at: [710, 268], entity: coin, size: [20, 20]}
          - {id: coin5, type: rectangle, at: [838, 268], entity: coin, size: [20, 20]}
          - {id: coin6, type: rectangle, at: [422, 396], entity: coin, size: [20, 20]}
          - {id: coin7, type: rectangle, at: [198, 460], entity: coin, size: [20, 20]}
          - {id: plate, type: rectangle, at: [480, 192], entity: plate, properties: [{id: targets, type: object, list: true, values: [gate]}]}
          - {id: heart, type: rectangle, at: [512, 480], entity: heart}
          - {id: key, type: rectangle, at: [864, 64], entity: key}
          - {id: key2, type: rectangle, at: [64, 448], entity: key}
          - {id: locked_door, type: rectangle, at: [224, 128], entity: locked_door}
          - {id: locked_door2, type: rectangle, at: [832, 448], entity: locked_door}
          - {id: gate, type: rectangle, at: [576, 128], entity: gate}
          - {id: teleporter, type: rectangle, at: [864, 192], entity: teleporter, properties: [{id: destination, type: object, value: teleporter2}]}
          - {id: teleporter2, type: rectangle, at: [320, 480], entity: teleporter, properties: [{id: destination, type: object, value: teleporter}]}
          - {id: sign, type: rectangle, at: [160, 64], entity: sign, properties: [{id: text, type: text, value: Walk against a block to push it. A block on a plate opens a gate.}]}
          - {id: pushable_block, type: rectangle, at: [416, 128], entity: pushable_block}
          - {id: pushable_block2, type: rectangle, at: [96, 320], entity: pushable_block}
          - {id: guard, type: agent, at: [400, 336], agent_type: guard}
          - {id: player, type: top_down, at: [68, 68], player: thief}
          - {id: waypoint, type: area, at: [592, 336], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint2}]}
          - {id: waypoint2, type: area, at: [592, 464], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint3}]}
          - {id: waypoint3, type: area, at: [304, 432], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint4}]}
          - {id: waypoint4, type: area, at: [304, 336], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint}]}
          - {id: door, type: door, at: [896, 448], entity: stairs, size: [32, 32], to: vault, arrive_at: door}
  - id: vault
    size: [30, 17]
    tile_size: [32, 32]
    background: "#1e1a2c"
    layers:
      - id: back
        type: tiles
        tilesets: [dungeon]
        rows: |
          0*4 1 0*25
          0 0 0 2 0*5 1 0*15 9 9 9 0 0
          0*5 1 0*11 2 0*7 9 9 9 0 0
          0*6 1 0 0 1 1 0*5 2 0*5 1 0 1 9 9 9 0 0
          0*17 2 0*7 9 9 9 0 0
          0*20 1 0*6 2 0 0
          0 0 0 2 0 0 0 2 0*21 2
          0*6 2 0 0 1 0 2 0*4 1 0*8 1 1 0 0 0
          0*5 2 0*18 2 0*5
          0*30
          0*30
          0*18 2 0*6 2 0*4
          0 0 2 2 0*18 2 0*5 1 0
          0*6 2 0*4 1 0 2 0*5 1 0*5 1 0*4
          0 0 2 0*7 2 1 0*10 1 0*7
          0*6 1 0*23
          2 0*13 2 0*6 1 0*8
      - id: tiles
        type: tiles
        tilesets: [dungeon]
        rows: |
          3 4 5 4 4 3 4 4 4 5 4*4 5 4*4 5 4 4 4 3 4 5 4 5 4 3
          3 . . . 10 3 10 .*15 10 3 10 . . . 10 3
          3 .*4 3 .*17 3 .*5 3
          3 . 8 . . 3 . . . 3 3 3 .*5 3 3 3 . . . 3 .*5 3
          3 4 . 4 4 3 . . . 4 5 4 .*5 4 5 4 . . . 3 .*5 3
          3 .*4 3 .*17 3 4 5 . 5 4 3
          3 .*4 4 .*17 3 .*5 3
          3 .*22 4 .*5 3
          3 .*6 7 7 . . 4 4 4 5 4 4 4 . . 7 7 .*7 3
          3 .*22 3 .*5 3
          3 .*4 3 .*17 3 .*5 3
          3 .*4 3 . . . 3 3 3 .*5 3 3 3 . . . 3 7 7 . 7 7 3
          3 4 . 4 4 3 . . . 4 5 4 .*5 4 5 4 . . . 3 .*5 3
          3 .*4 3 .*17 3 .*5 3
          3 .*4 3 .*17 3 . 8 . . . 3
          3 . . . 10 3 10 .*5 8 .*9 10 3 .*5 3
          3*30
      - id: objects
        type: objects
        objects:
          - {id: coin, type: rectangle, at: [262, 76], entity: coin, size: [20, 20]}
          - {id: coin2, type: rectangle, at: [646, 76], entity: coin, size: [20, 20]}
          - {id: coin3, type: rectangle, at: [454, 396], entity: coin, size: [20, 20]}
          - {id: coin4, type: rectangle, at: [70, 460], entity: coin, size: [20, 20]}
          - {id: coin5, type: rectangle, at: [70, 492], entity: coin, size: [20, 20]}
          - {id: chest, type: rectangle, at: [832, 64], entity: chest}
          - {id: heart, type: rectangle, at: [64, 32], entity: heart}
          - {id: heart2, type: rectangle, at: [768, 480], entity: heart}
          - {id: key, type: rectangle, at: [864, 448], entity: key}
          - {id: locked_door, type: rectangle, at: [832, 160], entity: locked_door}
          - {id: gate, type: rectangle, at: [736, 256], entity: gate}
          - {id: switch, type: rectangle, at: [448, 128], entity: switch, properties: [{id: targets, type: object, list: true, values: [gate]}, {id: duration, type: number, value: 180}]}
          - {id: crumbling_block, type: rectangle, at: [64, 384], entity: crumbling_block}
          - {id: sign, type: rectangle, at: [96, 288], entity: sign, properties: [{id: text, type: text, value: "The switch holds the gate open for three seconds. Stay out of the guards' sight."}]}
          - {id: turret, type: rectangle, at: [896, 288], entity: turret}
          - {id: guard, type: agent, at: [400, 80], agent_type: guard}
          - {id: guard2, type: agent, at: [528, 432], agent_type: guard}
          - {id: waypoint, type: area, at: [688, 48], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint2}]}
          - {id: waypoint2, type: area, at: [688, 208], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint3}]}
          - {id: waypoint3, type: area, at: [240, 208], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint4}]}
          - {id: waypoint4, type: area, at: [240, 48], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint}]}
          - {id: waypoint5, type: area, at: [240, 464], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint6}]}
          - {id: waypoint6, type: area, at: [240, 336], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint7}]}
          - {id: waypoint7, type: area, at: [688, 336], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint8}]}
          - {id: waypoint8, type: area, at: [688, 464], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint5}]}
          - {id: door, type: door, at: [32, 256], entity: stairs, size: [32, 32], to: cellar, arrive_at: door}
