diorama: 1
name: Patrol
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
  - id: guard
    radius: 12
    max_speed: 2.6
    moves: slide
    color: "#f0912d"
    blend: priority
    behaviors:
      - {do: pursue, player: true, range: 224, field_of_view: 100, needs_sight: true, memory: 120, find_way: true}
      - {do: follow_route, pace: 0.5, find_way: true}
    contacts:
      - {when: touched, then: respawn}
levels:
  - id: level
    size: [30, 17]
    tile_size: [32, 32]
    layers:
      - id: tiles
        type: tiles
        tilesets: [colors]
        rows: |
          .*14 2
          .*14 2
          .*14 2 . . . 2*4
          .*14 2 . . . 2*4 . . . 2 2
          .*6 2*5 . . . 2 .*10 2 2
          .*6 2*5
          .*6 2*5
          .*6 2*5
          .*6 2*5 .*7 2*5
          .*18 2*5
          .*18 2*5
          .*18 2*5
          . . . 2*4 .*7 2 . . . 2*5
          .*9 2 2 . . . 2
          .*9 2 2 . . . 2
          .*14 2
          .*14 2
      - id: objects
        type: objects
        objects:
          - {id: player, type: top_down, at: [36, 484]}
          - {id: goal, type: goal, at: [896, 32]}
          - {id: waypoint, type: area, at: [144, 80], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint2}]}
          - {id: waypoint2, type: area, at: [400, 80], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint3}]}
          - {id: waypoint3, type: area, at: [400, 336], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint4}]}
          - {id: waypoint4, type: area, at: [144, 336], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint}]}
          - {id: waypoint5, type: area, at: [528, 208], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint6}]}
          - {id: waypoint6, type: area, at: [784, 208], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint7}]}
          - {id: waypoint7, type: area, at: [784, 464], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint8}]}
          - {id: waypoint8, type: area, at: [528, 464], points: [[24, 0], [17, 17], [0, 24], [-17, 17], [-24, 0], [-17, -17], [0, -24], [17, -17]], next: [{to: waypoint5}]}
          - {id: guard, type: agent, at: [336, 80], agent_type: guard}
          - {id: guard2, type: agent, at: [720, 208], agent_type: guard}
