diorama: 1
name: Top-down arena
tilesets:
  - id: floor
    tile_size: [32, 32]
    tiles:
      - {id: 0, color: "#323a52"}
      - {id: 1, color: "#363f59"}
      - {id: 2, color: "#4b5678"}
      - {id: 3, color: "#556186"}
      - {id: 4, color: "#35607e"}
      - {id: 5, color: "#3b7562"}
agent_types:
  - id: hunter
    radius: 11
    max_speed: 2.2
    max_force: 0.06
    color: "#ff7a66"
    behaviors:
      - {do: pursue, target: car, look_ahead: 20}
      - {do: flee, nearest: hunter, weight: 1.5, range: 32}
levels:
  - id: level
    size: [30, 17]
    tile_size: [32, 32]
    edges: solid
    layers:
      - id: floor
        type: tiles
        tilesets: [floor]
        rows: |
          2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 5 5 5 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 5 5 5 1 2
          2 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 5 5 5 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 4 4 4 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 3
          3 0 4 4 4 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 4 4 4 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3
      - id: actors
        type: objects
        objects:
          - {id: den, type: area, at: [528, 176], points: [[-112, -48], [-16, -96], [96, -64], [112, 32], [16, 80], [-80, 48]], spawn: {agent_type: hunter, count: 5}}
          - {id: flag, type: goal, at: [824, 88], size: [48, 48]}
          - {id: car, type: car, at: [112, 432], acceleration: 0.15, max_speed: 4, turn_rate: 4, size: [36, 20], color: "#5cc8ff"}
