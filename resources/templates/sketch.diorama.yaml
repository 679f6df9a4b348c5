diorama: 1
name: Sketch
tilesets:
  - id: colors
    tile_size: [32, 32]
    tiles:
      - {id: 0, color: "#6fbf5a", collision: solid}
      - {id: 1, color: "#a8704a", collision: solid}
      - {id: 2, color: "#8b96b0", collision: solid}
      - {id: 3, color: "#4aa8e4"}
      - {id: 4, color: "#f2cc6b"}
      - {id: 5, color: "#e8766a"}
levels:
  - id: level
    size: [30, 17]
    tile_size: [32, 32]
    layers:
      - id: tiles
        type: tiles
        tilesets: [colors]
        rows: |
          .
          .
          .
          .
          .
          .
          .
          .
          .*22 2*5
          .
          .
          .*15 2*4
          .
          .
          0*30
          1*30
          1*30
      - id: objects
        type: objects
        objects:
          - {id: hero, type: platformer, at: [96, 416], size: [24, 32], run_speed: 4, jump_speed: 16}
          - {id: flag, type: goal, at: [784, 208], size: [32, 48]}
