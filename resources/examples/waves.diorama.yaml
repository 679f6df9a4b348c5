diorama: 1
name: Waves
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
agent_types:
  - id: creep
    radius: 8
    max_speed: 1.6
    max_force: 0.2
    moves: slide
    shape: circle
    color: "#b583ff"
    behaviors:
      - {do: follow_route, find_way: true}
      - {do: separate, weight: 0.6, range: 24}
  - id: tower
    radius: 14
    max_speed: 0
    max_force: 0
    shape: square
    color: "#f2cc6b"
    contacts:
      - {when: touched, agent_type: creep, then: remove_other, score: 1, reach: 56, every: 150}
levels:
  - id: level
    size: [30, 17]
    tile_size: [32, 32]
    layers:
      - id: tiles
        type: tiles
        tilesets: [colors]
        rows: |
          .*4 2 2 .*8 2 2 .*8 2 2
          .*4 2 2 .*8 2 2 .*8 2 2
          .*4 2 2 .*8 2 2 .*8 2 2
          .*4 2 2 .*8 2 2 . . . 2 2 . . . 2 2
          .*4 2 2 . . . 2 2 . . . 2 2 . . . 2 2 . . . 2 2
          .*4 2 2 . . . 2 2 . . . 2 2 . . . 2 2 . . . 2 2
          .*4 2 2 . . . 2 2 . . . 2 2 . . . 2 2 . . . 2 2
          .*4 2 2 . . . 2 2 .*8 2 2 . . . 2 2
          .*4 2 2 . . . 2 2 .*8 2 2 . . . 2 2
          .*4 2 2 . . . 2 2 .*8 2 2 . . . 2 2
          .*4 2 2 . . . 2 2 . . . 2*7 . . . 2 2
          .*4 2 2 . . . 2 2 . . . 2*7 . . . 2 2
          .*4 2 2 . . . 2 2 .*13 2 2
          .*9 2 2
          .*9 2*12
          .*9 2*12
          .*9 2*12
      - id: objects
        type: objects
        objects:
          - {id: gate, type: area, at: [64, 64], points: [[-48, -48], [48, -48], [48, 48], [-48, 48]], spawn: {agent_type: creep, count: 12, every: 45, avoid_tiles: true}, waves: [{agent_type: creep, count: 30, every: 14, delay: 795, avoid_tiles: true}], next: [{to: keep}], stream: area}
          - {id: keep, type: area, at: [912, 48], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], end: count, lose_after: 10, win_when_clear: true, stream: waypoint}
          - {id: tower, type: agent, at: [176, 400], agent_type: tower}
          - {id: tower2, type: agent, at: [304, 144], agent_type: tower}
          - {id: tower3, type: agent, at: [464, 208], agent_type: tower}
          - {id: tower4, type: agent, at: [496, 336], agent_type: tower}
          - {id: tower5, type: agent, at: [624, 112], agent_type: tower}
          - {id: tower6, type: agent, at: [656, 368], agent_type: tower}
          - {id: tower7, type: agent, at: [784, 400], agent_type: tower}
