diorama: 1
name: Top-down arena
tilesets:
  - id: floor
    tile_size: [32, 32]
    tiles:
      - {id: 0, color: "#323a52"}
      - {id: 1, color: "#363f59"}
      - {id: 2, color: "#6f7ca8", collision: solid}
      - {id: 3, color: "#7885b1", collision: solid}
      - {id: 4, color: "#35607e"}
      - {id: 5, color: "#3b7562"}
agent_types:
  - id: hunter
    radius: 11
    max_speed: 1.7
    max_force: 0.08
    moves: slide
    color: "#ff7a66"
    behaviors:
      - {do: pursue, target: hero, find_way: true}
      - {do: separate, range: 32}
    contacts:
      - {when: touched, then: respawn}
levels:
  - id: level
    size: [30, 17]
    tile_size: [32, 32]
    layers:
      - id: floor
        type: tiles
        tilesets: [floor]
        rows: |
          2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 5 5 5 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 3 2 1 0 1 0 1 0 1 0 1 0 1 5 5 5 1 2
          2 1 0 1 0 1 0 3 0 1 0 1 2 3 0 1 0 1 0 1 0 1 0 1 0 5 5 5 0 3
          3 0 1 0 1 0 1 2 1 0 1 0 1 0 1 0 1 2 3 2 3 2 3 0 1 0 1 0 1 2
          2 1 0 1 0 1 0 3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 3
          3 0 1 0 1 0 1 2 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 0 1 0 1 0 3 0 1 0 1 0 1 0 1 0 1 0 1 0 3 0 1 0 1 0 1 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2 1 0 1 0 1 0 1 2
          2 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 3 0 1 0 1 0 1 0 3
          3 0 1 0 1 0 1 2 3 2 3 2 3 0 1 0 1 0 1 0 1 2 1 0 1 0 1 0 1 2
          2 1 4 4 4 1 0 1 0 1 0 1 0 1 0 1 2 3 0 1 0 3 0 1 0 1 0 1 0 3
          3 0 4 4 4 0 1 0 1 0 1 0 1 0 1 0 3 2 1 0 1 0 1 0 1 0 1 0 1 2
          2 1 4 4 4 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 3
          3 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 2
          2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2 3
      - id: actors
        type: objects
        objects:
          - {id: den, type: area, at: [496, 272], points: [[-112, -32], [-32, -72], [96, -56], [112, 32], [16, 72], [-80, 48]], spawn: {agent_type: hunter, count: 3}}
          - {id: flag, type: goal, at: [824, 88], size: [48, 48]}
          - {id: hero, type: top_down, at: [100, 420], speed: 3.5, color: "#5cc8ff"}
