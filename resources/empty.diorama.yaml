diorama: 1
name: Empty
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
      - id: objects
        type: objects
