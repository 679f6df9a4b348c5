diorama: 1
name: Highlands
game: {view: [640, 360]}
tilesets:
  - id: highlands
    tile_size: [16, 16]
    image: ":/art/highlands.png"
    columns: 16
    tiles:
      - {id: 0, collision: solid}
      - {id: 1, collision: solid}
      - {id: 2, collision: solid}
      - {id: 3, collision: solid}
      - {id: 4, collision: solid}
      - {id: 5, collision: solid}
      - {id: 6, collision: solid}
      - {id: 7, collision: solid, weight: 0.03}
      - {id: 8, collision: solid}
      - {id: 9, collision: solid}
      - {id: 10, collision: solid}
      - {id: 11, collision: solid}
      - {id: 12, collision: solid}
      - {id: 13, collision: solid}
      - {id: 14, collision: solid}
      - {id: 15, collision: solid, weight: 0.03}
      - {id: 16, collision: solid}
      - {id: 17, collision: solid}
      - {id: 18, collision: solid}
      - {id: 19, collision: solid}
      - {id: 20, collision: solid}
      - {id: 21, collision: solid}
      - {id: 22, collision: solid}
      - {id: 23, collision: solid, weight: 0.03}
      - {id: 24, collision: solid}
      - {id: 25, collision: solid}
      - {id: 26, collision: solid}
      - {id: 27, collision: solid}
      - {id: 28, collision: solid}
      - {id: 29, collision: solid}
      - {id: 30, collision: solid}
      - {id: 31, collision: solid, weight: 0.03}
      - {id: 32, collision: solid}
      - {id: 33, collision: solid}
      - {id: 34, collision: solid}
      - {id: 35, collision: solid}
      - {id: 36, collision: solid}
      - {id: 37, collision: solid}
      - {id: 38, collision: solid}
      - {id: 39, collision: solid, weight: 0.03}
      - {id: 40, collision: solid}
      - {id: 41, collision: solid}
      - {id: 42, collision: solid}
      - {id: 43, collision: solid}
      - {id: 44, collision: solid}
      - {id: 45, collision: solid}
      - {id: 46, collision: solid}
      - {id: 47, collision: solid, weight: 0.03}
      - {id: 48, collision: solid}
      - {id: 49, collision: solid}
      - {id: 50, collision: solid}
      - {id: 51, collision: solid}
      - {id: 52, collision: solid}
      - {id: 53, collision: solid}
      - {id: 54, collision: solid}
      - {id: 55, collision: solid, weight: 0.15}
      - {id: 56, collision: solid}
      - {id: 57, collision: solid}
      - {id: 58, collision: solid}
      - {id: 59, collision: solid}
      - {id: 60, collision: solid}
      - {id: 61, collision: solid}
      - {id: 62, collision: solid}
      - {id: 63, collision: solid, weight: 0.15}
      - {id: 64, collision: solid}
      - {id: 65, collision: solid}
      - {id: 66, collision: solid}
      - {id: 67, collision: solid}
      - {id: 68, collision: solid}
      - {id: 69, collision: solid}
      - {id: 70, collision: solid}
      - {id: 71, collision: solid, weight: 0.15}
      - {id: 72, collision: solid}
      - {id: 73, collision: solid}
      - {id: 74, collision: solid}
      - {id: 75, collision: solid}
      - {id: 76, collision: solid}
      - {id: 77, collision: solid}
      - {id: 78, collision: solid}
      - {id: 79, collision: solid, weight: 0.15}
      - {id: 80, collision: solid}
      - {id: 81, collision: solid}
      - {id: 82, collision: solid}
      - {id: 83, collision: solid}
      - {id: 84, collision: solid}
      - {id: 85, collision: solid}
      - {id: 86, collision: solid}
      - {id: 88, collision: solid}
      - {id: 89, collision: solid}
      - {id: 90, collision: solid}
      - {id: 91, collision: solid}
      - {id: 92, collision: solid}
      - {id: 93, collision: solid}
      - {id: 94, collision: solid}
      - {id: 96, collision: solid}
      - {id: 97, collision: solid}
      - {id: 98, collision: solid}
      - {id: 99, collision: solid}
      - {id: 100, collision: solid}
      - {id: 101, collision: solid}
      - {id: 102, collision: solid}
      - {id: 104, collision: solid}
      - {id: 105, collision: solid}
      - {id: 106, collision: solid}
      - {id: 107, collision: solid}
      - {id: 108, collision: solid}
      - {id: 109, collision: solid}
      - {id: 110, collision: solid}
      - {id: 112, collision: slope_up, weight: 0}
      - {id: 113, collision: slope_down, weight: 0}
      - {id: 114, collision: low_up, weight: 0}
      - {id: 115, collision: high_up, weight: 0}
      - {id: 116, collision: high_down, weight: 0}
      - {id: 117, collision: low_down, weight: 0}
      - {id: 118, collision: solid}
      - {id: 119, collision: solid}
      - {id: 120, collision: slope_up, weight: 0}
      - {id: 121, collision: slope_down, weight: 0}
      - {id: 122, collision: low_up, weight: 0}
      - {id: 123, collision: high_up, weight: 0}
      - {id: 124, collision: high_down, weight: 0}
      - {id: 125, collision: low_down, weight: 0}
      - {id: 126, collision: solid}
      - {id: 128, collision: one_way}
      - {id: 129, collision: one_way}
      - {id: 130, collision: one_way}
      - {id: 131, collision: hazard}
      - {id: 132, collision: hazard, frames: [{tile: 132, ticks: 12}, {tile: 133, ticks: 12}, {tile: 134, ticks: 12}, {tile: 135, ticks: 12}]}
      - {id: 136, collision: hazard}
      - {id: 137, frames: [{tile: 137, ticks: 7}, {tile: 138, ticks: 7}, {tile: 139, ticks: 7}, {tile: 140, ticks: 7}]}
      - {id: 144, frames: [{tile: 144, ticks: 6}, {tile: 145, ticks: 6}, {tile: 146, ticks: 6}, {tile: 147, ticks: 6}]}
    terrain_sets:
      - id: blob
        terrains:
          - {id: earth, color: "#22c3e6"}
          - {id: rock, color: "#f0912d"}
        tiles:
          - {id: 0, marks: [0, 0, 0, 0, 1, 0, 0, 0, 0]}
          - {id: 1, marks: [0, 0, 0, 0, 1, 1, 0, 0, 0]}
          - {id: 2, marks: [0, 0, 0, 1, 1, 1, 0, 1, 1]}
          - {id: 3, marks: [0, 0, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 4, marks: [0, 0, 0, 1, 1, 1, 1, 1, 0]}
          - {id: 5, marks: [0, 0, 0, 1, 1, 0, 0, 1, 0]}
          - {id: 6, marks: [0, 0, 0, 0, 1, 0, 0, 0, 0]}
          - {id: 7, marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
          - {id: 8, marks: [0, 0, 0, 0, 2, 0, 0, 0, 0]}
          - {id: 9, marks: [0, 0, 0, 0, 2, 2, 0, 0, 0]}
          - {id: 10, marks: [0, 0, 0, 2, 2, 2, 0, 2, 2]}
          - {id: 11, marks: [0, 0, 0, 2, 2, 2, 2, 2, 2]}
          - {id: 12, marks: [0, 0, 0, 2, 2, 2, 2, 2, 0]}
          - {id: 13, marks: [0, 0, 0, 2, 2, 0, 0, 2, 0]}
          - {id: 14, marks: [0, 0, 0, 0, 2, 0, 0, 0, 0]}
          - {id: 15, marks: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
          - {id: 16, marks: [0, 0, 0, 0, 1, 0, 0, 1, 0]}
          - {id: 17, marks: [0, 0, 0, 0, 1, 1, 0, 1, 0]}
          - {id: 18, marks: [0, 1, 1, 1, 1, 1, 0, 1, 0]}
          - {id: 19, marks: [1, 1, 1, 1, 1, 1, 0, 1, 1]}
          - {id: 20, marks: [1, 1, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 21, marks: [0, 1, 0, 0, 1, 1, 0, 1, 0]}
          - {id: 22, marks: [0, 0, 0, 1, 1, 0, 0, 0, 0]}
          - {id: 23, marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
          - {id: 24, marks: [0, 0, 0, 0, 2, 0, 0, 2, 0]}
          - {id: 25, marks: [0, 0, 0, 0, 2, 2, 0, 2, 0]}
          - {id: 26, marks: [0, 2, 2, 2, 2, 2, 0, 2, 0]}
          - {id: 27, marks: [2, 2, 2, 2, 2, 2, 0, 2, 2]}
          - {id: 28, marks: [2, 2, 0, 2, 2, 0, 2, 2, 0]}
          - {id: 29, marks: [0, 2, 0, 0, 2, 2, 0, 2, 0]}
          - {id: 30, marks: [0, 0, 0, 2, 2, 0, 0, 0, 0]}
          - {id: 31, marks: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
          - {id: 32, marks: [0, 1, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 33, marks: [0, 1, 0, 1, 1, 1, 1, 1, 0]}
          - {id: 34, marks: [0, 1, 0, 1, 1, 1, 0, 1, 0]}
          - {id: 35, marks: [0, 1, 1, 1, 1, 1, 0, 0, 0]}
          - {id: 36, marks: [1, 1, 0, 1, 1, 1, 0, 1, 1]}
          - {id: 37, marks: [0, 1, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 38, marks: [0, 0, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 39, marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
          - {id: 40, marks: [0, 2, 0, 0, 2, 2, 0, 2, 2]}
          - {id: 41, marks: [0, 2, 0, 2, 2, 2, 2, 2, 0]}
          - {id: 42, marks: [0, 2, 0, 2, 2, 2, 0, 2, 0]}
          - {id: 43, marks: [0, 2, 2, 2, 2, 2, 0, 0, 0]}
          - {id: 44, marks: [2, 2, 0, 2, 2, 2, 0, 2, 2]}
          - {id: 45, marks: [0, 2, 0, 2, 2, 2, 2, 2, 2]}
          - {id: 46, marks: [0, 0, 0, 2, 2, 0, 2, 2, 0]}
          - {id: 47, marks: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
          - {id: 48, marks: [0, 1, 1, 0, 1, 1, 0, 1, 1]}
          - {id: 49, marks: [1, 1, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 50, marks: [0, 1, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 51, marks: [0, 0, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 52, marks: [0, 1, 1, 1, 1, 1, 1, 1, 1]}
          - {id: 53, marks: [1, 1, 1, 1, 1, 1, 1, 1, 0]}
          - {id: 54, marks: [1, 1, 0, 1, 1, 0, 0, 1, 0]}
          - {id: 55, marks: [0, 0, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 56, marks: [0, 2, 2, 0, 2, 2, 0, 2, 2]}
          - {id: 57, marks: [2, 2, 0, 2, 2, 2, 2, 2, 2]}
          - {id: 58, marks: [0, 2, 0, 2, 2, 0, 2, 2, 0]}
          - {id: 59, marks: [0, 0, 0, 0, 2, 2, 0, 2, 2]}
          - {id: 60, marks: [0, 2, 2, 2, 2, 2, 2, 2, 2]}
          - {id: 61, marks: [2, 2, 2, 2, 2, 2, 2, 2, 0]}
          - {id: 62, marks: [2, 2, 0, 2, 2, 0, 0, 2, 0]}
          - {id: 63, marks: [0, 0, 0, 2, 2, 2, 2, 2, 2]}
          - {id: 64, marks: [0, 1, 1, 0, 1, 1, 0, 1, 0]}
          - {id: 65, marks: [1, 1, 1, 1, 1, 1, 0, 0, 0]}
          - {id: 66, marks: [1, 1, 0, 1, 1, 1, 0, 1, 0]}
          - {id: 67, marks: [0, 1, 1, 1, 1, 1, 0, 1, 1]}
          - {id: 68, marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
          - {id: 69, marks: [1, 1, 0, 1, 1, 1, 1, 1, 0]}
          - {id: 70, marks: [0, 1, 0, 1, 1, 0, 0, 1, 0]}
          - {id: 71, marks: [0, 0, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 72, marks: [0, 2, 2, 0, 2, 2, 0, 2, 0]}
          - {id: 73, marks: [2, 2, 2, 2, 2, 2, 0, 0, 0]}
          - {id: 74, marks: [2, 2, 0, 2, 2, 2, 0, 2, 0]}
          - {id: 75, marks: [0, 2, 2, 2, 2, 2, 0, 2, 2]}
          - {id: 76, marks: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
          - {id: 77, marks: [2, 2, 0, 2, 2, 2, 2, 2, 0]}
          - {id: 78, marks: [0, 2, 0, 2, 2, 0, 0, 2, 0]}
          - {id: 79, marks: [0, 0, 0, 2, 2, 2, 2, 2, 2]}
          - {id: 80, marks: [0, 1, 0, 0, 1, 1, 0, 0, 0]}
          - {id: 81, marks: [0, 0, 0, 1, 1, 1, 0, 1, 0]}
          - {id: 82, marks: [0, 1, 0, 1, 1, 1, 0, 1, 1]}
          - {id: 83, marks: [0, 1, 1, 1, 1, 1, 1, 1, 0]}
          - {id: 84, marks: [1, 1, 1, 1, 1, 1, 0, 1, 0]}
          - {id: 85, marks: [1, 1, 0, 1, 1, 0, 0, 0, 0]}
          - {id: 86, marks: [0, 1, 0, 0, 1, 0, 0, 1, 0]}
          - {id: 88, marks: [0, 2, 0, 0, 2, 2, 0, 0, 0]}
          - {id: 89, marks: [0, 0, 0, 2, 2, 2, 0, 2, 0]}
          - {id: 90, marks: [0, 2, 0, 2, 2, 2, 0, 2, 2]}
          - {id: 91, marks: [0, 2, 2, 2, 2, 2, 2, 2, 0]}
          - {id: 92, marks: [2, 2, 2, 2, 2, 2, 0, 2, 0]}
          - {id: 93, marks: [2, 2, 0, 2, 2, 0, 0, 0, 0]}
          - {id: 94, marks: [0, 2, 0, 0, 2, 0, 0, 2, 0]}
          - {id: 96, marks: [0, 0, 0, 0, 1, 0, 0, 0, 0]}
          - {id: 97, marks: [0, 1, 0, 0, 1, 0, 0, 0, 0]}
          - {id: 98, marks: [0, 1, 1, 0, 1, 1, 0, 0, 0]}
          - {id: 99, marks: [1, 1, 0, 1, 1, 1, 0, 0, 0]}
          - {id: 100, marks: [0, 1, 0, 1, 1, 1, 0, 0, 0]}
          - {id: 101, marks: [0, 0, 0, 1, 1, 1, 0, 0, 0]}
          - {id: 102, marks: [0, 1, 0, 1, 1, 0, 0, 0, 0]}
          - {id: 104, marks: [0, 0, 0, 0, 2, 0, 0, 0, 0]}
          - {id: 105, marks: [0, 2, 0, 0, 2, 0, 0, 0, 0]}
          - {id: 106, marks: [0, 2, 2, 0, 2, 2, 0, 0, 0]}
          - {id: 107, marks: [2, 2, 0, 2, 2, 2, 0, 0, 0]}
          - {id: 108, marks: [0, 2, 0, 2, 2, 2, 0, 0, 0]}
          - {id: 109, marks: [0, 0, 0, 2, 2, 2, 0, 0, 0]}
          - {id: 110, marks: [0, 2, 0, 2, 2, 0, 0, 0, 0]}
          - {id: 112, marks: [0, 0, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 113, marks: [0, 0, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 114, marks: [0, 0, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 115, marks: [0, 0, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 116, marks: [0, 0, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 117, marks: [0, 0, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 120, marks: [0, 0, 0, 0, 2, 2, 0, 2, 2]}
          - {id: 121, marks: [0, 0, 0, 2, 2, 0, 2, 2, 0]}
          - {id: 122, marks: [0, 0, 0, 0, 2, 2, 0, 2, 2]}
          - {id: 123, marks: [0, 0, 0, 0, 2, 2, 0, 2, 2]}
          - {id: 124, marks: [0, 0, 0, 2, 2, 0, 2, 2, 0]}
          - {id: 125, marks: [0, 0, 0, 2, 2, 0, 2, 2, 0]}
players:
  - {id: hero, type: platformer, size: [16, 24], run_speed: 2.25, jump_speed: 5.75, gravity: 0.28, acceleration: 0.35, friction: 0.45, terminal_speed: 7, jump_cut: 0.45, coyote_time: 6, jump_buffer: 6, wears: {rig: hero, scale: 0.19, idle: idle, run: run, jump: jump, fall: fall}}
entity_types:
  - id: sign
    size: [16, 16]
    color: "#f0912d"
    icon: {tileset: highlands, tile: 142}
    fields:
      - {id: says, type: text, value: This way}
      - {id: points_to, type: object}
  - {id: crate, size: [16, 16], icon: {tileset: highlands, tile: 126}, solid: true}
agent_types:
  - id: slime
    radius: 8
    max_speed: 0.5
    moves: walk
    damage: 1
    health: {points: 2, knockback: 2.5, death_pause: 24}
    picture: {rig: slime}
    behaviors: [{do: seek, player: true, range: 160}]
    rules:
      - {when: died, then: [{do: add_score}, {do: shake, amount: 2, ticks: 6}]}
rigs:
  - id: hero
    bones:
      - {id: hips, at: [0, -61]}
      - {id: torso, parent: hips, angle: -90, length: 39}
      - {id: head, parent: torso, at: [39, 0], length: 58, min_angle: -35, max_angle: 35}
      - {id: arm far, parent: torso, at: [25, 5], angle: 165, length: 15}
      - {id: forearm far, parent: arm far, at: [15, 0], angle: -20, length: 24, min_angle: -140, max_angle: 0}
      - {id: thigh far, parent: hips, at: [3, 0], angle: 68.7, length: 26}
      - {id: shin far, parent: thigh far, at: [26, 0], angle: 28.9, length: 26, min_angle: 0, max_angle: 150, bend: clockwise}
      - {id: foot far, parent: shin far, at: [26, 0], length: 19, inherit_turn: false}
      - {id: arm near, parent: torso, at: [25, -7], angle: -170, length: 15}
      - {id: forearm near, parent: arm near, at: [15, 0], angle: -20, length: 24, min_angle: -140, max_angle: 0}
      - {id: thigh near, parent: hips, at: [-3, 0], angle: 79.3, length: 26}
      - {id: shin near, parent: thigh near, at: [26, 0], angle: 30.6, length: 26, min_angle: 0, max_angle: 150, bend: clockwise}
      - {id: foot near, parent: shin near, at: [26, 0], length: 19, inherit_turn: false}
      - {id: scarf, parent: torso, at: [36, -10], angle: -120, length: 17}
      - {id: scarf 2, parent: scarf, at: [17, 0], length: 17}
      - {id: scarf 3, parent: scarf 2, at: [17, 0], length: 17}
    skins:
      - {id: winter}
    parts:
      - {id: scarf, bone: scarf, shape: image, image: ":/art/hero-scarf.png", size: [61, 18], angle: 180, pivot: [0.902, 0.5], mesh: {points: [[0, 0], [0.143, 0], [0.286, 0], [0.429, 0], [0.571, 0], [0.714, 0], [0.857, 0], [1, 0], [1, 1], [0.857, 1], [0.714, 1], [0.571, 1], [0.429, 1], [0.286, 1], [0.143, 1], [0, 1]], outline: 16, triangles: [0, 1, 15, 1, 14, 15, 1, 2, 14, 2, 13, 14, 2, 3, 13, 3, 12, 13, 3, 4, 12, 4, 11, 12, 4, 5, 11, 5, 10, 11, 5, 6, 10, 6, 9, 10, 6, 7, 9, 7, 8, 9], weights: [{bone: scarf, values: [0, 0, 0, 0, 0.32, 0.83, 1, 1, 1, 1, 0.83, 0.32, 0, 0, 0, 0]}, {bone: scarf 2, values: [0, 0, 0.29, 0.8, 0.68, 0.17, 0, 0, 0, 0, 0.17, 0.68, 0.8, 0.29, 0, 0]}, {bone: scarf 3, values: [1, 1, 0.71, 0.2, 0, 0, 0, 0, 0, 0, 0, 0, 0.2, 0.71, 1, 1]}]}}
      - {id: arm far, bone: arm far, shape: image, image: ":/art/hero-upper-arm.png", size: [20, 34], angle: -90, pivot: [0.5, 0.294], tint: "#b8b8c8"}
      - {id: forearm far, bone: forearm far, shape: image, image: ":/art/hero-forearm.png", size: [23, 34], angle: -90, pivot: [0.435, 0.206], tint: "#b8b8c8"}
      - {id: thigh far, bone: thigh far, shape: image, image: ":/art/hero-thigh.png", size: [24, 48], angle: -90, pivot: [0.5, 0.25], tint: "#b8b8c8"}
      - {id: shin far, bone: shin far, shape: image, image: ":/art/hero-shin.png", size: [22, 44], angle: -90, pivot: [0.5, 0.182], tint: "#b8b8c8"}
      - {id: foot far, bone: foot far, shape: image, image: ":/art/hero-foot.png", size: [35, 21], pivot: [0.343, 0.333], tint: "#b8b8c8"}
      - {id: thigh near, bone: thigh near, shape: image, image: ":/art/hero-thigh.png", size: [24, 48], angle: -90, pivot: [0.5, 0.25]}
      - {id: shin near, bone: shin near, shape: image, image: ":/art/hero-shin.png", size: [22, 44], angle: -90, pivot: [0.5, 0.182]}
      - {id: foot near, bone: foot near, shape: image, image: ":/art/hero-foot.png", size: [35, 21], pivot: [0.343, 0.333]}
      - {id: torso, bone: torso, shape: image, image: ":/art/hero-torso.png", size: [42, 56], angle: 90, pivot: [0.5, 0.804], swaps: [{skin: winter, image: ":/art/hero-torso-winter.png", size: [42, 56]}]}
      - {id: head, bone: head, shape: image, image: ":/art/hero-head.png", size: [77, 70], angle: 90, pivot: [0.558, 0.9], swaps: [{name: blink, image: ":/art/hero-head-blink.png", size: [77, 70]}, {skin: winter, image: ":/art/hero-head-winter.png", size: [77, 70]}, {name: blink, skin: winter, image: ":/art/hero-head-winter-blink.png", size: [77, 70]}]}
      - {id: arm near, bone: arm near, shape: image, image: ":/art/hero-upper-arm.png", size: [20, 34], angle: -90, pivot: [0.5, 0.294]}
      - {id: sword, bone: forearm near, shape: image, image: ":/art/hero-sword.png", size: [112, 32], at: [19, 0], angle: -35, pivot: [0.15, 0.5], drawn: false}
      - {id: forearm near, bone: forearm near, shape: image, image: ":/art/hero-forearm.png", size: [23, 34], angle: -90, pivot: [0.435, 0.206]}
    constraints:
      - {id: leg far, type: ik, bone: shin far, target: [9, -11]}
      - {id: leg near, type: ik, bone: shin near, target: [-7, -11]}
      - {id: flutter, type: wave, bone: scarf 3, chain: 3, amplitude: 7, period: 40, delay: 7}
      - {id: drag, type: spring, bone: scarf 3, chain: 3, stiffness: 0.3, damping: 0.55, gravity: 0.15}
    attachments:
      - {id: blade, type: hit_box, bone: forearm near, at: [62.85, -28.69], angle: -24.12, size: [94, 45], enabled: false}
    clips:
      - id: idle
        length: 120
        loop: true
        tracks:
          - {bone: scarf, property: angle, keys: [[0, -28]]}
          - {bone: hips, property: y, keys: [[0, -1.5, ease_in_out], [60, 0.5, ease_in_out], [120, -1.5]]}
          - {bone: torso, property: angle, keys: [[0, 0, ease_in_out], [60, 2, ease_in_out], [120, 0]]}
          - {bone: head, property: angle, keys: [[0, 0, ease_in_out], [70, -4, ease_in_out], [120, 0]]}
          - {bone: arm near, property: angle, keys: [[0, 0, ease_in_out], [60, 5, ease_in_out], [120, 0]]}
          - {bone: forearm near, property: angle, keys: [[0, 0, ease_in_out], [66, -10, ease_in_out], [120, 0]]}
          - {bone: arm far, property: angle, keys: [[0, 0, ease_in_out], [60, -5, ease_in_out], [120, 0]]}
          - {part: head, property: image, keys: [[0, ""], [90, blink], [97, ""]]}
      - id: run
        length: 28
        loop: true
        tracks:
          - {bone: hips, property: y, keys: [[0, 1, ease_out], [3, 6, ease_in_out], [10, -6, ease_in], [14, 1, ease_out], [17, 6, ease_in_out], [24, -6, ease_in], [28, 1]]}
          - {bone: torso, property: angle, keys: [[0, 12, ease_in_out], [5, 16, ease_in_out], [14, 12, ease_in_out], [19, 16, ease_in_out], [28, 12]]}
          - {bone: head, property: angle, keys: [[0, -10, ease_in_out], [7, -6, ease_in_out], [14, -10, ease_in_out], [21, -6, ease_in_out], [28, -10]]}
          - {bone: scarf, property: angle, keys: [[0, 12]]}
          - {constraint: leg near, property: target_x, keys: [[0, 24], [3, 9], [6, -9], [9, -26], [14, -31], [18, -9], [22, 23], [25, 36], [28, 24]]}
          - {constraint: leg near, property: target_y, keys: [[0, -2], [3, 0], [6, -1], [9, -14], [14, -33], [18, -29], [22, -23], [25, -14], [28, -2]]}
          - {bone: foot near, property: angle, keys: [[0, -15], [3, 0], [6, 10], [9, 60], [14, 105], [18, 75], [22, 15], [25, -20], [28, -15]]}
          - {bone: arm near, property: angle, keys: [[0, 40, ease_in_out], [14, -75, ease_in_out], [28, 40]]}
          - {bone: forearm near, property: angle, keys: [[0, -45, ease_in_out], [14, -70, ease_in_out], [28, -45]]}
          - {constraint: leg far, property: target_x, keys: [[0, -47], [4, -25], [8, 7], [11, 20], [14, 8], [17, -7], [20, -25], [23, -42], [28, -47]]}
          - {constraint: leg far, property: target_y, keys: [[0, -33], [4, -29], [8, -23], [11, -14], [14, -2], [17, 0], [20, -1], [23, -14], [28, -33]]}
          - {bone: foot far, property: angle, keys: [[0, 105], [4, 75], [8, 15], [11, -20], [14, -15], [17, 0], [20, 10], [23, 60], [28, 105]]}
          - {bone: arm far, property: angle, keys: [[0, -50, ease_in_out], [14, 65, ease_in_out], [28, -50]]}
          - {bone: forearm far, property: angle, keys: [[0, -70, ease_in_out], [14, -45, ease_in_out], [28, -70]]}
          - {property: event, keys: [[0, step], [14, step]]}
      - id: jump
        length: 16
        tracks:
          - {bone: torso, property: angle, keys: [[0, 10, ease_out], [16, -2]]}
          - {bone: head, property: angle, keys: [[0, -4, ease_out], [16, -10]]}
          - {bone: arm near, property: angle, keys: [[0, 10, ease_out], [16, 50]]}
          - {bone: forearm near, property: angle, keys: [[0, -20, ease_out], [16, -25]]}
          - {bone: arm far, property: angle, keys: [[0, -20, ease_out], [16, -60]]}
          - {bone: forearm far, property: angle, keys: [[0, -30, ease_out], [16, -45]]}
          - {constraint: leg near, property: target_x, keys: [[0, -3, ease_out], [16, -18]]}
          - {constraint: leg near, property: target_y, keys: [[0, -2, ease_out], [16, -9]]}
          - {bone: foot near, property: angle, keys: [[0, 35, ease_out], [16, 65]]}
          - {constraint: leg far, property: target_x, keys: [[0, -2, ease_out], [16, 10]]}
          - {constraint: leg far, property: target_y, keys: [[0, -8, ease_out], [16, -28]]}
          - {bone: foot far, property: angle, keys: [[0, 25, ease_out], [16, 15]]}
      - id: fall
        length: 24
        loop: true
        tracks:
          - {bone: torso, property: angle, keys: [[0, 5, ease_in_out], [12, 7, ease_in_out], [24, 5]]}
          - {bone: head, property: angle, keys: [[0, 8, ease_in_out], [12, 10, ease_in_out], [24, 8]]}
          - {bone: arm near, property: angle, keys: [[0, 55, ease_in_out], [12, 70, ease_in_out], [24, 55]]}
          - {bone: forearm near, property: angle, keys: [[0, -25, ease_in_out], [12, -35, ease_in_out], [24, -25]]}
          - {bone: arm far, property: angle, keys: [[0, -65, ease_in_out], [12, -78, ease_in_out], [24, -65]]}
          - {bone: forearm far, property: angle, keys: [[0, -10, ease_in_out], [12, -5, ease_in_out], [24, -10]]}
          - {constraint: leg near, property: target_x, keys: [[0, -10, ease_in_out], [12, -5, ease_in_out], [24, -10]]}
          - {constraint: leg near, property: target_y, keys: [[0, -16, ease_in_out], [12, -10, ease_in_out], [24, -16]]}
          - {bone: foot near, property: angle, keys: [[0, 45, ease_in_out], [12, 35, ease_in_out], [24, 45]]}
          - {constraint: leg far, property: target_x, keys: [[0, 8, ease_in_out], [12, 4, ease_in_out], [24, 8]]}
          - {constraint: leg far, property: target_y, keys: [[0, -7, ease_in_out], [12, -13, ease_in_out], [24, -7]]}
          - {bone: foot far, property: angle, keys: [[0, 5, ease_in_out], [12, 15, ease_in_out], [24, 5]]}
      - id: attack
        length: 20
        layer_bone: torso
        layer_fade: 2
        tracks:
          - {part: sword, property: drawn, keys: [[0, true]]}
          - {bone: arm near, property: angle, keys: [[0, -123.199], [3, -160.158], [7, -80.65], [11, -35.155]]}
          - {bone: forearm near, property: angle, keys: [[0, -25.66], [3, -22.652], [7, 4.322], [11, -0.717]]}
          - {bone: torso, property: angle, keys: [[0, 0], [3, -8], [9, 14], [19, 6]]}
          - {attachment: blade, property: enabled, keys: [[0, false], [5, true], [8, true], [14, false]]}
  - id: slime
    pixel_art: true
    sprite: true
    parts:
      - {id: sprite, shape: image, image: ":/art/highlands-slime.png", region_size: [24, 20], size: [24, 20], pivot: [0.5, 1], swaps: [{name: "1", image: ":/art/highlands-slime.png", region_size: [24, 20], size: [24, 20]}, {name: "2", image: ":/art/highlands-slime.png", region_at: [24, 0], region_size: [24, 20], size: [24, 20]}, {name: "3", image: ":/art/highlands-slime.png", region_at: [48, 0], region_size: [24, 20], size: [24, 20]}, {name: "4", image: ":/art/highlands-slime.png", region_at: [72, 0], region_size: [24, 20], size: [24, 20]}, {name: "5", image: ":/art/highlands-slime.png", region_at: [0, 20], region_size: [24, 20], size: [24, 20]}, {name: "6", image: ":/art/highlands-slime.png", region_at: [24, 20], region_size: [24, 20], size: [24, 20]}, {name: "7", image: ":/art/highlands-slime.png", region_at: [0, 40], region_size: [24, 20], size: [24, 20]}, {name: "8", image: ":/art/highlands-slime.png", region_at: [24, 40], region_size: [24, 20], size: [24, 20]}, {name: "9", image: ":/art/highlands-slime.png", region_at: [48, 40], region_size: [24, 20], size: [24, 20]}, {name: "10", image: ":/art/highlands-slime.png", region_at: [72, 40], region_size: [24, 20], size: [24, 20]}], shows: "1"}
    clips:
      - id: idle
        length: 24
        loop: true
        layer_fade: 0
        tracks:
          - {part: sprite, property: image, keys: [[0, "1"], [6, "2"], [12, "3"], [18, "4"]]}
      - id: hurt
        length: 12
        layer_fade: 0
        tracks:
          - {part: sprite, property: image, keys: [[0, "5"], [6, "6"]]}
      - id: die
        length: 24
        layer_fade: 0
        tracks:
          - {part: sprite, property: image, keys: [[0, "7"], [6, "8"], [12, "9"], [18, "10"]]}
levels:
  - id: hills
    size: [90, 26]
    tile_size: [16, 16]
    background: "#9fd8f5"
    world_at: [0, 0]
    layers:
      - id: clouds
        type: image
        group: backdrop
        offset: [0, 30]
        parallax: [0.15, 0.3]
        image: ":/art/highlands-clouds.png"
        repeat_x: true
      - id: peaks
        type: image
        group: backdrop
        offset: [0, 130]
        parallax: [0.3, 0.6]
        image: ":/art/highlands-peaks.png"
        repeat_x: true
      - id: woods
        type: image
        group: backdrop
        offset: [0, 220]
        parallax: [0.55, 0.8]
        image: ":/art/highlands-woods.png"
        repeat_x: true
      - id: backdrop
        type: group
        locked: true
      - id: scenery
        type: tiles
        collides: false
        tilesets: [highlands]
        rows: |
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
          .*36 150 148 152 151
          .
          .*77 167
          .*20 160 161 . . 167 .*24 167 167 .*18 160 161 .*6 183
          .*18 149 148 176 177 . . 183 .*19 153 149 150 151 . 183 183 .*16 151 148 176 177
          . 160 161
          . 176 177 . 148 150 148 151 149 150 149 148 .*24 153 149 150 153 153 149
      - id: ground
        type: tiles
        tilesets: [highlands]
        rows: |
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .*82 51 3*7
          .*80 1 101 67 68*7
          .*82 48 68 7 68*5
          .*82 48 68*7
          .*46 128 129 130 .*33 98 65 65 65 19 68 68 68
          .*36 1 101 101 22 .*46 98 19 68 68
          .*41 128 129 130 .*43 48 68 7
          .*87 48 68 68
          .*72 114 115 3 3 55 55 55 3*7 55 52 68 68
          .*17 112 55 3 3 71 3*4 113 .*16 112 3*8 38 .*13 51 3 3 55 3 3 52 68*12 39 68*4
          .*12 114 115 3 3 3 52 68*8 49 116 117 .*13 112 52 68*8 20 .*13 48 7 68*4 39 23 68*5 39 68 68 68 7 68*6
          3*6 55 55 71 3 55 3 52 68*15 49 71 38 .*4 51 3*6 52 68*9 20 .*13 48 68*4 7 68*18
          68*21 39 68*8 20 .*4 48 68*16 20 .*13 48 68 7 68 39 68*4 23 68*7 39 23 68*4 23
          68*30 20 131*4 48 68 68 68 39 68*10 23 39 20 .*13 48 39 68*22
          68*4 7 68*9 7 68*15 49 71 55 3 3 52 68*12 23 68 68 68 20 131*13 48 68 39 68*12 23 68*8
          39 68*21 39 68*5 7 68 7 68 7 68*9 7 68*9 49 3 71 3 55 71 3 3 3 71 3 55 71 3 52 68*7 7 39 68*5 23 68*8
          68 7 68*6 23 68*11 7 68*7 39 68*7 23 68*6 7 68*17 7 68 23 23 68 7 68*10 23 68*12
      - id: things
        type: objects
        objects:
          - {id: hero, type: platformer, at: [48, 296], player: hero, rules: [{when: button, button: attack, then: [{do: play_clip, clip: attack}]}]}
          - {id: coin, type: collectable, at: [96, 272], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: lantern, type: checkpoint, at: [816, 272], picture: {tileset: highlands, tile: 141}, size: [16, 16]}
          - {id: door, type: door, at: [1360, 256], picture: {tileset: highlands, tile: 168}, size: [16, 16], to: cave, arrive_at: way}
          - {id: lift, type: platform, at: [864, 288], picture: {tileset: highlands, tile: 127}, size: [48, 16], stops: [[96, 0]], speed: 1, wait: 20}
          - {id: coin2, type: collectable, at: [128, 272], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin3, type: collectable, at: [320, 240], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin4, type: collectable, at: [352, 240], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin5, type: collectable, at: [512, 256], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin6, type: collectable, at: [528, 256], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin7, type: collectable, at: [592, 192], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin8, type: collectable, at: [608, 192], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin9, type: collectable, at: [752, 176], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin10, type: collectable, at: [912, 240], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin11, type: collectable, at: [944, 224], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin12, type: collectable, at: [976, 240], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin13, type: collectable, at: [1200, 224], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin14, type: collectable, at: [1248, 224], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
  - id: cave
    size: [80, 26]
    tile_size: [16, 16]
    background: "#17152f"
    world_at: [1200, 480]
    layers:
      - id: cavern
        type: image
        group: backdrop
        parallax: [0.4, 0.6]
        image: ":/art/highlands-cavern.png"
        repeat_x: true
        repeat_y: true
      - id: backdrop
        type: group
        locked: true
      - id: scenery
        type: tiles
        collides: false
        tilesets: [highlands]
        rows: |
          .
          .
          .
          .
          .*77 156
          .*59 156 . . 157 156
          .*28 157 156 . . . 157 156 . . 156 156 . 156
          .
          .*16 156 .*32 156 . . 157 156*4
          .*18 156 156 . . 157 . 157 156 . 157 .*42 144
          . . 156 .*72 152 153 153
          .*67 186 155 153
          .
          .
          .*6 144
          .*57 144
          . . . 155 . 186 . 188 186 .*16 144 .*20 144
          .
          .*12 155 .*41 152 153 152 . 155 . . 188 . . 154
          .*18 155 .*4 155 153
      - id: ground
        type: tiles
        tilesets: [highlands]
        rows: |
          76*10 47 76*20 15 76 76 76 15 76*4 31 76*10 15 76 47 76 76 76 31 76*9 47 76*12
          76 47 76 47 76*11 31 76*8 15 76*5 47 76*18 31 76*30
          76*22 15 76 76 15 76 47 76 31 15 76*15 15 76*10 15 76*12 15 76*9
          76*8 47 76*37 15 76*19 61 73*11 27 76
          76*5 15 76*16 47 76*24 31 76*8 61 73*9 93 .*11 56 76
          76*9 15 76*17 61 73*19 27 76*8 28 .*21 56 76
          76*17 31 76*4 47 76*4 28 .*19 56 76*8 28 .*21 56 76
          76*8 31 61 73*8 27 76*6 15 76 28 .*19 106 73*8 93 .*21 56 76
          76*9 28 .*8 106 73*8 93 .*50 56 76
          76 61 73*7 93 .*68 56 76
          76 28 .*76 56 76
          76 28 .*71 122 123 11 63 11 60 76
          76 28 .*63 59 11 11 63 11*4 60 76*6
          76 28 .*34 128 129 130 .*26 56 76*9 47 15 76 47 76
          76 28 .*60 128 129 130 56 76*13 15
          76 28 .*63 56 76*10 31 76 76 76
          76 28 .*57 128 129 130 . . . 56 76 47 76*5 15 76 76 47 76 15 76
          76 57 79 79 11 63 11 79 79 121 .*55 56 15 76*13
          76*8 47 57 121 .*40 131 131 .*12 56 47 76 76 31 76*10
          76*7 47 76 76 57 79 11 63 124 125 .*10 126 .*21 120 11*4 79 11*4 63 11 79 11*4 60 76 15 76*12
          76 31 76 76 15 76*5 31 15 76 76 76 57 11 79 46 .*4 59 11*4 63 11 46 .*13 59 11 79 11 60 76*5 31 76 76 76 47 76*10 31 76*4 47 76*5
          76 76 76 15 47 47 76 76 31 76*9 28 132*4 56 76*4 15 76 28 132*13 56 76*5 47 76*6 47 76*14 47 15 76 76 76 47 76 76
          76*5 31 76*4 47 76*7 28 136*4 56 76 47 76*4 28 136*13 56 76*19 15 76*15
          76*15 47 76 76 28 136*4 56 47 76*5 28 136*13 56 76*8 15 76*8 47 76*17
          76*4 15 76*13 57 11*4 60 76*6 57 11*9 63 63 11 11 60 76*4 47 76 47 76*24 47 76 76 76
          76*27 15 76*6 15 76 31 76 76 76 31 76*5 47 76*8 47 76*23 31
      - id: things
        type: objects
        objects:
          - {id: way, type: point, at: [72, 272]}
          - {id: sign, type: rectangle, at: [112, 256], entity: sign, properties: [{id: says, type: text, value: Mind the lava}, {id: points_to, type: object, value: lift}], size: [16, 16]}
          - {id: lantern, type: checkpoint, at: [448, 304], picture: {tileset: highlands, tile: 141}, size: [16, 16]}
          - {id: lantern2, type: checkpoint, at: [752, 304], picture: {tileset: highlands, tile: 141}, size: [16, 16]}
          - {id: lift, type: platform, at: [496, 304], picture: {tileset: highlands, tile: 127}, size: [48, 16], stops: [[160, 0]], speed: 1, wait: 30}
          - {id: door, type: door, at: [1216, 160], picture: {tileset: highlands, tile: 168}, size: [16, 16], to: summit, arrive_at: way}
          - {id: coin, type: collectable, at: [192, 272], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin2, type: collectable, at: [320, 272], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin3, type: collectable, at: [336, 272], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin4, type: collectable, at: [560, 272], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin5, type: collectable, at: [592, 256], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin6, type: collectable, at: [624, 272], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin7, type: collectable, at: [816, 240], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin8, type: collectable, at: [832, 240], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin9, type: collectable, at: [960, 224], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin10, type: collectable, at: [1008, 192], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin11, type: collectable, at: [1088, 160], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin12, type: collectable, at: [1104, 160], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
  - id: summit
    size: [78, 26]
    tile_size: [16, 16]
    edges: open
    respawn_on_fall: true
    background: "#f0a08c"
    world_at: [2000, 0]
    layers:
      - id: clouds
        type: image
        group: backdrop
        tint: "#ffd0c0"
        offset: [0, 30]
        parallax: [0.15, 0.3]
        image: ":/art/highlands-clouds.png"
        repeat_x: true
      - id: peaks
        type: image
        group: backdrop
        tint: "#e0a0b4"
        offset: [0, 130]
        parallax: [0.3, 0.6]
        image: ":/art/highlands-peaks.png"
        repeat_x: true
      - id: woods
        type: image
        group: backdrop
        tint: "#c888b8"
        offset: [0, 220]
        parallax: [0.55, 0.8]
        image: ":/art/highlands-woods.png"
        repeat_x: true
      - id: backdrop
        type: group
        locked: true
      - id: scenery
        type: tiles
        collides: false
        tilesets: [highlands]
        rows: |
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .*67 144 . 165 166 . 144 164
          .*63 164 .*5 181 182 . . 180
          .*63 180 187
          .
          .*75 153
          .
          .*30 149 . . 149 .*13 167 .*4 159 . . 149 . 150 . . 148 151
          .*17 160 161 .*5 167 .*21 149 183
          .*15 151 151 176 177 148 .*4 183 149
          .
          .*5 167 167 . . . 149 150
          159 . 153 . 150 183 183 148
      - id: ground
        type: tiles
        tilesets: [highlands]
        rows: |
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
          .*66 118 118 118 119 118 118 119 118 118
          .*62 118 119 119 119 118 118 118 119 118*5
          .*57 128 129 130 . . 118 118 119*5 118*5 119
          .*62 51 55 3*5 71 3*8
          .*53 131 131 .*7 48 7 68*6 23 23 68 68 68 39 68 68
          .*30 51 55 3 38 .*17 112 3 3 3 71 3*6 52 68*11 23 68 68 68
          .*30 98 19 53 85 .*12 51 3 71 3 3 52 23 68*7 23 68*17
          .*14 112 3 3 3 55 38 . . . 51 3 71 38 .*4 98 85 .*13 48 68 23 68*4 23 68*19 23 68*4
          .*13 112 52 68*4 20 . . . 48 68 68 20 .*19 48 68*6 39 68*24
          .*8 114 115 55 71 3 52 68*5 20 . . . 48 68 68 20 .*19 48 68*16 23 68*8 7 68*5
          3*8 52 68 68 39 68*7 20 . . . 48 68 68 20 .*19 48 68*11 23 68*15 39 68 68 68
          68*8 23 68*5 23 68*4 20 . . . 48 68 68 20 .*19 48 68*16 23 68*9 7 68*4
          68*5 23 68*13 20 . . . 48 7 68 20 .*19 48 68*31
          68*19 20 . . . 48 68 68 20 .*19 48 68*19 23 68*9 7 68
          68*5 7 68*4 7 68*8 20 . . . 48 68 68 20 .*19 48 68*31
      - id: things
        type: objects
        objects:
          - {id: way, type: point, at: [40, 336]}
          - {id: lantern, type: checkpoint, at: [400, 272], picture: {tileset: highlands, tile: 141}, size: [16, 16]}
          - {id: lantern2, type: checkpoint, at: [784, 256], picture: {tileset: highlands, tile: 141}, size: [16, 16]}
          - {id: lift, type: platform, at: [560, 272], picture: {tileset: highlands, tile: 127}, size: [48, 16], stops: [[64, -32], [128, 0]], speed: 1, wait: 20}
          - {id: trophy, type: goal, at: [1112, 160], picture: {tileset: highlands, tile: 184}, size: [16, 16]}
          - {id: coin, type: collectable, at: [176, 288], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin2, type: collectable, at: [336, 240], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin3, type: collectable, at: [448, 224], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin4, type: collectable, at: [496, 224], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin5, type: collectable, at: [512, 224], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin6, type: collectable, at: [640, 192], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin7, type: collectable, at: [848, 192], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
          - {id: coin8, type: collectable, at: [928, 176], picture: {tileset: highlands, tile: 137}, size: [16, 16]}
  - id: den
    size: [44, 23]
    tile_size: [16, 16]
    background: "#17152f"
    world_at: [320, 560]
    rules:
      - {when: start, then: [{do: message, text: Defeat the slimes with the Attack button}]}
      - {when: every, ticks: 10, if: count(slime) == 0, then: [{do: remove, all: crate}]}
    layers:
      - id: cavern
        type: image
        locked: true
        parallax: [0.4, 0.6]
        image: ":/art/highlands-cavern.png"
        repeat_x: true
        repeat_y: true
      - id: scenery
        type: tiles
        collides: false
        tilesets: [highlands]
        rows: |
          .
          .
          .
          .
          .
          .
          .
          .
          .
          .*6 156 . 157 .*7 156 156 .*8 157 . 156
          .
          .
          .*8 144 .*12 144 .*12 144
          .
          .
          .*11 155 .*6 152 153 .*7 154 . 188
      - id: ground
        type: tiles
        tilesets: [highlands]
        rows: |
          76*44
          76*44
          76*44
          76*44
          76*6 47 76*18 15 76*18
          76*44
          76*14 31 76*21 47 76*7
          76*44
          76 76 61 73*38 27 76 76
          76 76 28 .*38 56 76 76
          76 76 28 .*38 56 76 76
          76 76 28 .*38 56 76 76
          76 76 28 .*38 56 76 76
          76 76 28 .*38 56 76 76
          76 76 28 .*38 56 76 76
          76 76 28 .*38 56 76 76
          76 76 57 11*5 79 11*9 63 11*11 79 11*10 60 76 76
          76*9 15 76*20 47 76*13
          76*18 31 76*25
          76*44
          76*44
          76*44
          76*44
      - id: things
        type: objects
        objects:
          - {id: hero, type: platformer, at: [80, 232], player: hero, rules: [{when: button, button: attack, then: [{do: play_clip, clip: attack}]}]}
          - {id: trophy, type: goal, at: [608, 240], picture: {tileset: highlands, tile: 184}, size: [16, 16]}
          - {id: slime, type: agent, agent_type: slime, at: [280, 248], angle: 180}
          - {id: slime2, type: agent, agent_type: slime, at: [400, 248], angle: 180}
          - {id: slime3, type: agent, agent_type: slime, at: [500, 248], angle: 180}
          - {id: crate, type: rectangle, at: [560, 240], entity: crate, size: [16, 16]}
          - {id: crate2, type: rectangle, at: [560, 224], entity: crate, size: [16, 16]}
          - {id: crate3, type: rectangle, at: [560, 208], entity: crate, size: [16, 16]}
          - {id: crate4, type: rectangle, at: [560, 192], entity: crate, size: [16, 16]}
          - {id: crate5, type: rectangle, at: [560, 176], entity: crate, size: [16, 16]}
          - {id: crate6, type: rectangle, at: [560, 160], entity: crate, size: [16, 16]}
          - {id: crate7, type: rectangle, at: [560, 144], entity: crate, size: [16, 16]}
