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
          .*23 18 16 . 17
          .
          .
          .*9 20
          14 15 .*6 27 28 29 .*10 20 .*6 14 15
          22 23 .*5 27 28 28 28 29 .*8 27 28 29 .*5 22 23
          30 31 . 17 25 18 27 28*5 29 16 24 24 24 17 21 27 28 28 28 29 26 17 . . 30 31
      - id: ground
        type: tiles
        tilesets: [meadow]
        rows: |
          .
          .
          .
          .
          .
          .
          .
          .
          .*23 2 0 0 3
          .*11 8 9 9 10
          .*17 5 5 6 5
          .*5 8 9 10
          .
          .
          0*30
          1*30
          1*30
      - id: actors
        type: objects
        objects:
          - {id: hero, type: platformer, at: [68, 416], size: [24, 32], run_speed: 4, jump_speed: 12, gravity: 0.6}
          - {id: flag, type: goal, at: [848, 400], size: [32, 48], color: "#ee5350"}
