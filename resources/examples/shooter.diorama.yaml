diorama: 1
name: Shooter
hud:
  - {show: hearts, icon: {tileset: things, tile: 15}}
  - {show: counter, variable: wave, text: Wave, corner: bottom_left}
variables:
  - {id: wave, value: 1}
rules:
  - when: wave_cleared
    if: "wave < 6"
    then:
      - {do: set, variable: wave, to: wave + 1}
      - {do: heal, who: player}
  - when: wave_cleared
    wave: 5
    then:
      - {do: message, text: "Something big is coming!"}
      - {do: shake, ticks: 60}
  - when: start
    then:
      - {do: message, text: Hold Z to shoot.}
  - when: button
    repeat: true
    then:
      - {do: shoot, type: laser, who: player}
      - {do: wait, ticks: 10}
  - when: hurt
    then:
      - {do: shake}
  - when: died
    then:
      - {do: lose}
tilesets:
  - id: space
    tile_size: [32, 32]
    image: ":/art/space.png"
    columns: 8
    tiles:
      - {id: 3, collision: solid}
      - {id: 4, collision: solid}
  - id: cast
    tile_size: [32, 32]
    tiles:
      - {id: 0, image: ":/art/space.png", region_at: [0, 64], region_size: [32, 24], frames: [{tile: 0, ticks: 4}, {tile: 1, ticks: 4}]}
      - {id: 1, image: ":/art/space.png", region_at: [32, 64], region_size: [32, 24]}
      - {id: 2, image: ":/art/space.png", region_at: [64, 64], region_size: [24, 24]}
      - {id: 3, image: ":/art/space.png", region_at: [96, 64], region_size: [32, 32]}
      - {id: 4, image: ":/art/space.png", region_at: [128, 64], region_size: [32, 32]}
      - {id: 5, image: ":/art/space.png", region_at: [160, 64], region_size: [16, 16]}
      - {id: 6, image: ":/art/space.png", region_at: [192, 64], region_size: [16, 16]}
      - {id: 7, image: ":/art/space.png", region_at: [0, 96], region_size: [32, 32], frames: [{tile: 7, ticks: 4}, {tile: 8, ticks: 4}, {tile: 9, ticks: 4}, {tile: 10, ticks: 4}]}
      - {id: 8, image: ":/art/space.png", region_at: [32, 96], region_size: [32, 32]}
      - {id: 9, image: ":/art/space.png", region_at: [64, 96], region_size: [32, 32]}
      - {id: 10, image: ":/art/space.png", region_at: [96, 96], region_size: [32, 32]}
      - {id: 11, image: ":/art/space.png", region_at: [0, 128], region_size: [96, 96], frames: [{tile: 11, ticks: 10}, {tile: 12, ticks: 10}]}
      - {id: 12, image: ":/art/space.png", region_at: [96, 128], region_size: [96, 96]}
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
  - {id: ship, type: top_down, picture: {tileset: cast, tile: 0}, size: [32, 24], speed: 4, health: {points: 5, safe_time: 90}}
entity_types:
  - id: blast
    icon: {tileset: cast, tile: 7}
    rules:
      - when: start
        then:
          - {do: wait, ticks: 16}
          - {do: remove}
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
agent_types:
  - id: drone
    radius: 12
    max_speed: 2
    max_force: 0.05
    damage: 1
    health: {points: 1}
    picture: {tileset: cast, tile: 2}
    color: "#e8474f"
    behaviors:
      - {do: seek, player: true}
      - {do: separate, range: 40}
    rules:
      - when: touched
        then:
          - {do: spawn, type: blast}
          - {do: remove}
      - when: died
        then:
          - {do: spawn, type: blast}
          - {do: add_score, amount: 10}
  - id: rock
    max_speed: 1.25
    max_force: 0.02
    damage: 1
    health: {points: 3}
    picture: {tileset: cast, tile: 4}
    color: "#9d8a88"
    behaviors:
      - {do: seek, player: true}
      - {do: separate, range: 48}
    rules:
      - when: touched
        then:
          - {do: spawn, type: blast}
          - {do: remove}
      - when: died
        then:
          - {do: spawn, type: blast}
          - {do: add_score, amount: 20}
  - id: gunner
    max_speed: 1.5
    max_force: 0.1
    damage: 1
    health: {points: 4}
    picture: {tileset: cast, tile: 3}
    color: "#6fce54"
    behaviors:
      - {do: follow_route}
      - {do: separate, range: 48}
    rules:
      - when: every
        ticks: 50
        if: "chance(0.5)"
        then:
          - {do: shoot, type: orb, aim: toward}
      - when: died
        then:
          - {do: spawn, type: blast}
          - {do: add_score, amount: 50}
  - id: boss
    radius: 48
    max_speed: 1
    max_force: 0.05
    damage: 1
    health: {points: 50}
    picture: {tileset: cast, tile: 11}
    color: "#9b6bea"
    behaviors:
      - {do: follow_route}
    rules:
      - when: every
        ticks: 80
        then:
          - {do: shoot, type: orb, aim: toward, angle: -20}
          - {do: shoot, type: orb, aim: toward}
          - {do: shoot, type: orb, aim: toward, angle: 20}
      - when: every
        ticks: 130
        if: "self.health <= 25"
        then:
          - {do: shoot, type: orb, angle: 120}
          - {do: shoot, type: orb, angle: 150}
          - {do: shoot, type: orb, angle: 180}
          - {do: shoot, type: orb, angle: 210}
          - {do: shoot, type: orb, angle: 240}
      - when: every
        ticks: 300
        then:
          - {do: spawn, type: drone}
      - when: died
        then:
          - {do: spawn, type: blast}
          - {do: add_score, amount: 500}
          - {do: remove, all: orb}
          - {do: remove, all: drone}
          - {do: shake, amount: 8, ticks: 45}
          - {do: wait, ticks: 45}
          - {do: win}
  - {id: laser, radius: 8, max_speed: 12, max_force: 0, projectile: true, damage: 1, picture: {tileset: cast, tile: 5}, color: "#5fe8e0"}
  - {id: orb, radius: 8, max_speed: 3, max_force: 0, projectile: true, damage: 1, picture: {tileset: cast, tile: 6}, color: "#ff6ad5"}
levels:
  - id: orbit
    size: [30, 17]
    tile_size: [32, 32]
    background: "#0d1028"
    layers:
      - id: back
        type: tiles
        tilesets: [space]
        rows: |
          . . 1 .*6 1 . . 2 1 0 . . . 2
          .*13 0 2 .*4 0 1 1 .*4 2
          . . 1 . . 2 . 1 .*5 0 .*12 2
          . . . 0 . 0 .*8 2
          . 1 . 0 . . . 0 .*4 0 . . . 2 . . 1 . . 0
          0 . . . 2 . . 1 .*9 1 .*4 2 .*4 1
          .*7 2 .*5 0 . . . 2 .*11 0
          .*6 0 0 . 2 .*15 1
          . 2 .*11 0 .*5 0
          .*9 1 .*14 1
          .*5 0 .*6 2 . . 0 .*5 1 1 . . . 0 1
          .*4 2 . . 1 .*9 6 7 0 . . . 2 .*4 1
          .*17 14 15
          .*11 0 .*9 1
          . . . 2 . . . 0 .*15 1 . . 2 0
          .*4 0 . 2 0 2 .*14 2
          .*6 0 . 0 .*4 0 .*10 0 . 2 0
      - id: tiles
        type: tiles
        tilesets: [space]
        rows: |
          3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .
          3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3 3 4 3
      - id: objects
        type: objects
        objects:
          - {id: heart, type: rectangle, at: [256, 96], entity: heart}
          - {id: player, type: top_down, at: [96, 260], player: ship}
          - {id: waypoint, type: area, at: [816, 112], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint2}]}
          - {id: waypoint2, type: area, at: [816, 432], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint}]}
          - {id: fleet, type: area, at: [928, 272], points: [[-16, -208], [16, -208], [16, 208], [-16, 208]], spawn: {agent_type: drone, count: 10, every: 70, delay: 90}, waves: [{agent_type: rock, count: 8, every: 70, delay: 90, after_previous: true}, {agent_type: gunner, count: 4, every: 120, delay: 90, after_previous: true}, {agent_type: drone, count: 20, every: 35, delay: 90, after_previous: true}, {agent_type: gunner, count: 7, every: 80, delay: 90, after_previous: true}, {agent_type: boss, delay: 90, after_previous: true}], stream: area}
