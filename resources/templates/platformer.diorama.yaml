diorama: 1
name: Platformer
tilesets:
  - id: meadow
    tile_size: [32, 32]
    image: ":/art/meadow.png"
    columns: 8
    tiles:
      - {id: 0, collision: solid}
      - {id: 1, collision: solid}
      - {id: 2, collision: solid}
      - {id: 3, collision: solid}
      - {id: 4, collision: solid}
      - {id: 5, collision: solid}
      - {id: 6, collision: solid}
      - {id: 7, collision: hazard}
      - {id: 8, collision: one_way}
      - {id: 9, collision: one_way}
      - {id: 10, collision: one_way}
      - {id: 32, collision: solid}
      - {id: 33, collision: solid}
      - {id: 34, collision: solid}
      - {id: 35, collision: solid}
      - {id: 36, collision: solid}
      - {id: 37, collision: solid}
      - {id: 38, collision: solid}
      - {id: 39, collision: slope_up, weight: 0}
      - {id: 40, collision: solid}
      - {id: 41, collision: solid}
      - {id: 42, collision: solid}
      - {id: 43, collision: solid}
      - {id: 44, collision: solid}
      - {id: 45, collision: solid}
      - {id: 46, collision: solid}
      - {id: 47, collision: slope_down, weight: 0}
      - {id: 48, collision: solid}
      - {id: 49, collision: solid}
      - {id: 50, collision: solid}
      - {id: 51, collision: solid}
      - {id: 52, collision: solid}
      - {id: 53, collision: solid}
      - {id: 54, collision: solid}
      - {id: 55, collision: low_up, weight: 0}
      - {id: 56, collision: solid}
      - {id: 57, collision: solid}
      - {id: 58, collision: solid}
      - {id: 59, collision: solid}
      - {id: 60, collision: solid}
      - {id: 61, collision: solid}
      - {id: 62, collision: solid}
      - {id: 63, collision: high_up, weight: 0}
      - {id: 64, collision: solid}
      - {id: 65, collision: solid}
      - {id: 66, collision: solid}
      - {id: 67, collision: solid}
      - {id: 68, collision: solid}
      - {id: 69, collision: solid}
      - {id: 70, collision: solid}
      - {id: 71, collision: high_down, weight: 0}
      - {id: 72, collision: solid}
      - {id: 73, collision: solid}
      - {id: 74, collision: solid}
      - {id: 75, collision: solid}
      - {id: 76, collision: solid}
      - {id: 77, collision: solid}
      - {id: 78, collision: solid}
      - {id: 79, collision: low_down, weight: 0}
      - {id: 80, collision: solid}
      - {id: 81, collision: solid}
      - {id: 82, collision: solid}
      - {id: 83, collision: solid}
      - {id: 84, collision: solid}
      - {id: 85, collision: solid}
      - {id: 86, collision: solid}
      - {id: 88, collision: ladder}
    terrain_sets:
      - id: blob
        terrains:
          - {id: ground, color: "#22c3e6"}
        tiles:
          - {id: 0, marks: [0, 0, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 1, marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
          - {id: 32, marks: [0, 0, 0, 0, 1, 0, 0, 0, 0]}
          - {id: 33, marks: [0, 0, 0, 0, 1, 1, 0, 0, 0]}
          - {id: 34, marks: [0, 0, 0, 1, 1, 1, 0, 1, 1]}
          - {id: 35, marks: [0, 0, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 36, marks: [0, 0, 0, 1, 1, 1, 1, 1, 0]}
          - {id: 37, marks: [0, 0, 0, 1, 1, 0, 0, 1, 0]}
          - {id: 38, marks: [0, 0, 0, 0, 1, 0, 0, 0, 0]}
          - {id: 39, marks: [0, 0, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 40, marks: [0, 0, 0, 0, 1, 0, 0, 1, 0]}
          - {id: 41, marks: [0, 0, 0, 0, 1, 1, 0, 1, 0]}
          - {id: 42, marks: [0, 1, 1, 1, 1, 1, 0, 1, 0]}
          - {id: 43, marks: [1, 1, 1, 1, 1, 1, 0, 1, 1]}
          - {id: 44, marks: [1, 1, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 45, marks: [0, 1, 0, 0, 1, 1, 0, 1, 0]}
          - {id: 46, marks: [0, 0, 0, 1, 1, 0, 0, 0, 0]}
          - {id: 47, marks: [0, 0, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 48, marks: [0, 1, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 49, marks: [0, 1, 0, 1, 1, 1, 1, 1, 0]}
          - {id: 50, marks: [0, 1, 0, 1, 1, 1, 0, 1, 0]}
          - {id: 51, marks: [0, 1, 1, 1, 1, 1, 0, 0, 0]}
          - {id: 52, marks: [1, 1, 0, 1, 1, 1, 0, 1, 1]}
          - {id: 53, marks: [0, 1, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 54, marks: [0, 0, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 55, marks: [0, 0, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 56, marks: [0, 1, 1, 0, 1, 1, 0, 1, 1]}
          - {id: 57, marks: [1, 1, 0, 1, 1, 1, 1, 1, 1]}
          - {id: 58, marks: [0, 1, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 59, marks: [0, 0, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 60, marks: [0, 1, 1, 1, 1, 1, 1, 1, 1]}
          - {id: 61, marks: [1, 1, 1, 1, 1, 1, 1, 1, 0]}
          - {id: 62, marks: [1, 1, 0, 1, 1, 0, 0, 1, 0]}
          - {id: 63, marks: [0, 0, 0, 0, 1, 1, 0, 1, 1]}
          - {id: 64, marks: [0, 1, 1, 0, 1, 1, 0, 1, 0]}
          - {id: 65, marks: [1, 1, 1, 1, 1, 1, 0, 0, 0]}
          - {id: 66, marks: [1, 1, 0, 1, 1, 1, 0, 1, 0]}
          - {id: 67, marks: [0, 1, 1, 1, 1, 1, 0, 1, 1]}
          - {id: 68, marks: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
          - {id: 69, marks: [1, 1, 0, 1, 1, 1, 1, 1, 0]}
          - {id: 70, marks: [0, 1, 0, 1, 1, 0, 0, 1, 0]}
          - {id: 71, marks: [0, 0, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 72, marks: [0, 1, 0, 0, 1, 1, 0, 0, 0]}
          - {id: 73, marks: [0, 0, 0, 1, 1, 1, 0, 1, 0]}
          - {id: 74, marks: [0, 1, 0, 1, 1, 1, 0, 1, 1]}
          - {id: 75, marks: [0, 1, 1, 1, 1, 1, 1, 1, 0]}
          - {id: 76, marks: [1, 1, 1, 1, 1, 1, 0, 1, 0]}
          - {id: 77, marks: [1, 1, 0, 1, 1, 0, 0, 0, 0]}
          - {id: 78, marks: [0, 1, 0, 0, 1, 0, 0, 1, 0]}
          - {id: 79, marks: [0, 0, 0, 1, 1, 0, 1, 1, 0]}
          - {id: 80, marks: [0, 0, 0, 0, 1, 0, 0, 0, 0]}
          - {id: 81, marks: [0, 1, 0, 0, 1, 0, 0, 0, 0]}
          - {id: 82, marks: [0, 1, 1, 0, 1, 1, 0, 0, 0]}
          - {id: 83, marks: [1, 1, 0, 1, 1, 1, 0, 0, 0]}
          - {id: 84, marks: [0, 1, 0, 1, 1, 1, 0, 0, 0]}
          - {id: 85, marks: [0, 0, 0, 1, 1, 1, 0, 0, 0]}
          - {id: 86, marks: [0, 1, 0, 1, 1, 0, 0, 0, 0]}
  - id: values
    values: true
    tiles:
      - {id: 1, name: ground, color: "#b0763c", collision: solid}
      - {id: 2, name: platform, color: "#f2c230", collision: one_way}
      - {id: 3, name: spikes, color: "#e0484b", collision: hazard}
      - {id: 4, name: ladder, color: "#4a90d9", collision: ladder}
      - {id: 5, name: slope up, color: "#5fb84a", collision: slope_up}
      - {id: 6, name: slope down, color: "#3cc4bd", collision: slope_down}
      - {id: 7, name: bricks, color: "#9b6bd6", collision: solid}
      - {id: 8, name: crate, color: "#f08a3c", collision: solid}
    groups:
      - {id: 1, name: earth, tiles: [1, 5, 6]}
auto_rules:
  - id: meadow
    tileset: meadow
    groups:
      - id: plants
        rules:
          - {id: 1, patterns: [{cells: ". . . / . -* . / . 1 ."}], variants: [{tiles: "18", weight: 4}, {tiles: "17", weight: 3}, {tiles: "16", weight: 2}, {tiles: "21"}, {tiles: "26"}], chance: 0.45}
      - id: grass
        rules:
          - {id: 2, patterns: [{cells: ". -g1 . / -g1 1 -g1 / . -g1 ."}], variants: [{tiles: "32"}]}
          - {id: 3, patterns: [{cells: ". -g1 . / -g1 1 -g1 / . . ."}], variants: [{tiles: "40"}]}
          - {id: 4, patterns: [{cells: ". -g1 . / -g1 1 . / . -g1 ."}], variants: [{tiles: "33"}], flip_x: true}
          - {id: 5, patterns: [{cells: ". -g1 . / -g1 1 . / . . ."}], variants: [{tiles: "59"}], flip_x: true}
          - {id: 6, patterns: [{cells: ". -g1 . / . 1 . / . -g1 ."}], variants: [{tiles: "85"}]}
          - {id: 7, patterns: [{cells: ". -g1 . / . 1 . / . . ."}], variants: [{tiles: "0"}]}
          - {id: 8, patterns: [{cells: "5"}], variants: [{tiles: "39"}]}
          - {id: 9, patterns: [{cells: "6"}], variants: [{tiles: "47"}]}
      - id: earth
        rules:
          - {id: 10, patterns: [{cells: ". . . / -g1 1 -g1 / . -g1 ."}], variants: [{tiles: "81"}]}
          - {id: 11, patterns: [{cells: ". . . / -g1 1 -g1 / . . ."}], variants: [{tiles: "78"}]}
          - {id: 12, patterns: [{cells: ". . -g1 / -g1 1 . / . -g1 ."}], variants: [{tiles: "72"}], flip_x: true}
          - {id: 13, patterns: [{cells: ". . . / -g1 1 . / . -g1 ."}], variants: [{tiles: "82"}], flip_x: true}
          - {id: 14, patterns: [{cells: ". . -g1 / -g1 1 . / . . ."}], variants: [{tiles: "48"}], flip_x: true}
          - {id: 15, patterns: [{cells: ". . . / -g1 1 . / . . ."}], variants: [{tiles: "56"}], flip_x: true}
          - {id: 16, patterns: [{cells: "-g1 . -g1 / . 1 . / . -g1 ."}], variants: [{tiles: "84"}]}
          - {id: 17, patterns: [{cells: "-g1 . . / . 1 . / . -g1 ."}], variants: [{tiles: "51"}], flip_x: true}
          - {id: 18, patterns: [{cells: ". . . / . 1 . / . -g1 ."}], variants: [{tiles: "65"}]}
          - {id: 19, patterns: [{cells: "-g1 . -g1 / . 1 . / . . ."}], variants: [{tiles: "53"}]}
          - {id: 20, patterns: [{cells: "-g1 . . / . 1 . / . . ."}], variants: [{tiles: "60"}], flip_x: true}
          - {id: 21, patterns: [{cells: "1"}], variants: [{tiles: "1", weight: 2}, {tiles: "1h"}, {tiles: "1v"}]}
      - id: built
        rules:
          - {id: 22, patterns: [{cells: ". . . / -2 2 . / . . ."}], variants: [{tiles: "8"}], flip_x: true}
          - {id: 23, patterns: [{cells: "2"}], variants: [{tiles: "9"}]}
          - {id: 24, patterns: [{cells: "3"}], variants: [{tiles: "7"}]}
          - {id: 25, patterns: [{cells: "4"}], variants: [{tiles: "88"}]}
          - {id: 26, patterns: [{cells: "7"}], variants: [{tiles: "5"}]}
          - {id: 27, patterns: [{cells: "8"}], variants: [{tiles: "6"}]}
players:
  - {id: hero, type: platformer, size: [24, 32], run_speed: 4, jump_speed: 12, gravity: 0.6, acceleration: 0.6, friction: 0.8, terminal_speed: 14, jump_cut: 0.45, coyote_time: 6, jump_buffer: 6}
levels:
  - id: level
    size: [30, 17]
    tile_size: [32, 32]
    background: "#a5dcf7"
    layers:
      - id: scenery
        type: tiles
        collides: false
        tilesets: [meadow]
        rows: |
          .
          .*15 12 13
          . . 12 13 .*22 12 13
          .
          .*9 12 13
          .*20 12 13
          .
          .
          .
          .
          .*9 20
          14 15 .*6 27 28 29 .*10 20 .*6 14 15
          22 23 .*5 27 28 28 28 29 .*8 27 28 29 .*5 22 23
          30 31 . . 25 . 27 28*5 29 . 24 24 24 . . 27 28 28 28 29 .*4 30 31
      - id: art
        type: tiles
        collides: false
        auto: {rules: meadow, sources: [ground]}
      - id: ground
        type: tiles
        visible: false
        tilesets: [values]
        rows: |
          .
          .
          .
          .
          .
          .
          .
          .
          .*23 1*4
          .*11 2*4
          .*17 7 7 8 7
          .*5 2*3
          .
          .
          1*30
          1*30
          1*30
      - id: actors
        type: objects
        objects:
          - {id: hero, type: platformer, at: [68, 416], player: hero}
          - {id: flag, type: goal, at: [848, 400], size: [32, 48], color: "#ee5350"}
