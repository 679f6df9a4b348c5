diorama: 1
name: Flock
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
  - id: boid
    radius: 7
    max_speed: 3
    max_force: 0.12
    moves: slide
    shape: triangle
    color: "#5cc8ff"
    behaviors:
      - {do: evade, nearest: hawk, weight: 3, range: 130, full_speed: true}
      - {do: avoid, weight: 3}
      - {do: separate, weight: 1.5, range: 21}
      - {do: align, pace: 0.75, range: 56}
      - {do: cohere, pace: 0.75, range: 56}
      - {do: wander, pace: 0.75}
  - id: hawk
    radius: 14
    max_speed: 3.4
    max_force: 0.14
    moves: slide
    behaviors:
      - {do: pursue, nearest: boid, predict: by_distance, find_way: true}
      - {do: separate, range: 42}
      - {do: avoid, weight: 3}
    contacts:
      - {when: touched, agent_type: boid, then: remove_other, every: 90}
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
        objects:
          - {id: ellipse, type: ellipse, at: [592, 96], size: [96, 96], obstacle: true}
          - {id: ellipse2, type: ellipse, at: [256, 352], size: [80, 80], obstacle: true}
          - {id: boid, type: agent, at: [145, 163], agent_type: boid, angle: 44}
          - {id: boid2, type: agent, at: [170, 164], agent_type: boid, angle: 102}
          - {id: boid3, type: agent, at: [103, 102], agent_type: boid, angle: -140}
          - {id: boid4, type: agent, at: [80, 92], agent_type: boid, angle: 158}
          - {id: boid5, type: agent, at: [184, 112], agent_type: boid, angle: 92}
          - {id: boid6, type: agent, at: [143, 113], agent_type: boid, angle: 176}
          - {id: boid7, type: agent, at: [82, 126], agent_type: boid, angle: 122}
          - {id: boid8, type: agent, at: [101, 166], agent_type: boid, angle: -5}
          - {id: boid9, type: agent, at: [149, 188], agent_type: boid, angle: 91}
          - {id: boid10, type: agent, at: [139, 142], agent_type: boid, angle: -16}
          - {id: boid11, type: agent, at: [123, 95], agent_type: boid, angle: -134}
          - {id: boid12, type: agent, at: [194, 152], agent_type: boid, angle: 136}
          - {id: boid13, type: agent, at: [219, 132], agent_type: boid, angle: 163}
          - {id: boid14, type: agent, at: [225, 100], agent_type: boid, angle: -115}
          - {id: boid15, type: agent, at: [212, 83], agent_type: boid, angle: -126}
          - {id: boid16, type: agent, at: [171, 77], agent_type: boid, angle: -128}
          - {id: boid17, type: agent, at: [195, 192], agent_type: boid, angle: -118}
          - {id: boid18, type: agent, at: [265, 105], agent_type: boid, angle: 55}
          - {id: boid19, type: agent, at: [265, 182], agent_type: boid, angle: -86}
          - {id: boid20, type: agent, at: [268, 138], agent_type: boid, angle: -17}
          - {id: boid21, type: agent, at: [235, 179], agent_type: boid, angle: 108}
          - {id: boid22, type: agent, at: [289, 148], agent_type: boid, angle: 91}
          - {id: boid23, type: agent, at: [253, 80], agent_type: boid, angle: 130}
          - {id: boid24, type: agent, at: [291, 176], agent_type: boid, angle: 29}
          - {id: boid25, type: agent, at: [288, 120], agent_type: boid, angle: -94}
          - {id: boid26, type: agent, at: [284, 96], agent_type: boid, angle: -21}
          - {id: boid27, type: agent, at: [340, 136], agent_type: boid, angle: 67}
          - {id: boid28, type: agent, at: [240, 142], agent_type: boid, angle: -124}
          - {id: boid29, type: agent, at: [333, 159], agent_type: boid, angle: -18}
          - {id: boid30, type: agent, at: [325, 193], agent_type: boid, angle: -84}
          - {id: boid31, type: agent, at: [330, 103], agent_type: boid, angle: 146}
          - {id: boid32, type: agent, at: [316, 145], agent_type: boid, angle: 54}
          - {id: boid33, type: agent, at: [360, 176], agent_type: boid, angle: 108}
          - {id: boid34, type: agent, at: [365, 152], agent_type: boid, angle: 136}
          - {id: boid35, type: agent, at: [364, 121], agent_type: boid, angle: -133}
          - {id: boid36, type: agent, at: [352, 100], agent_type: boid, angle: -49}
          - {id: boid37, type: agent, at: [345, 206], agent_type: boid, angle: -100}
          - {id: boid38, type: agent, at: [392, 138], agent_type: boid, angle: 45}
          - {id: boid39, type: agent, at: [407, 156], agent_type: boid, angle: 84}
          - {id: boid40, type: agent, at: [378, 202], agent_type: boid, angle: -140}
          - {id: boid41, type: agent, at: [440, 184], agent_type: boid, angle: 1}
          - {id: boid42, type: agent, at: [397, 212], agent_type: boid, angle: 52}
          - {id: boid43, type: agent, at: [388, 179], agent_type: boid, angle: -61}
          - {id: boid44, type: agent, at: [414, 187], agent_type: boid, angle: -102}
          - {id: boid45, type: agent, at: [425, 132], agent_type: boid, angle: -125}
          - {id: boid46, type: agent, at: [410, 110], agent_type: boid, angle: -161}
          - {id: boid47, type: agent, at: [446, 223], agent_type: boid, angle: 112}
          - {id: boid48, type: agent, at: [420, 209], agent_type: boid, angle: 49}
          - {id: boid49, type: agent, at: [455, 148], agent_type: boid, angle: 162}
          - {id: boid50, type: agent, at: [493, 202], agent_type: boid, angle: -104}
          - {id: boid51, type: agent, at: [468, 122], agent_type: boid, angle: 15}
          - {id: boid52, type: agent, at: [468, 233], agent_type: boid, angle: -60}
          - {id: boid53, type: agent, at: [495, 141], agent_type: boid, angle: -147}
          - {id: boid54, type: agent, at: [480, 418], agent_type: boid, angle: -91}
          - {id: boid55, type: agent, at: [494, 366], agent_type: boid, angle: 126}
          - {id: boid56, type: agent, at: [445, 373], agent_type: boid, angle: -123}
          - {id: boid57, type: agent, at: [472, 349], agent_type: boid, angle: -129}
          - {id: boid58, type: agent, at: [525, 378], agent_type: boid, angle: 13}
          - {id: boid59, type: agent, at: [428, 358], agent_type: boid, angle: -118}
          - {id: boid60, type: agent, at: [533, 405], agent_type: boid, angle: 61}
          - {id: boid61, type: agent, at: [449, 349], agent_type: boid, angle: -14}
          - {id: boid62, type: agent, at: [510, 407], agent_type: boid, angle: 136}
          - {id: boid63, type: agent, at: [457, 325], agent_type: boid, angle: 19}
          - {id: boid64, type: agent, at: [470, 371], agent_type: boid, angle: 78}
          - {id: boid65, type: agent, at: [517, 328], agent_type: boid, angle: -174}
          - {id: boid66, type: agent, at: [494, 435], agent_type: boid, angle: 89}
          - {id: boid67, type: agent, at: [572, 369], agent_type: boid, angle: 8}
          - {id: boid68, type: agent, at: [551, 350], agent_type: boid, angle: 105}
          - {id: boid69, type: agent, at: [593, 388], agent_type: boid, angle: 43}
          - {id: boid70, type: agent, at: [555, 417], agent_type: boid, angle: -158}
          - {id: boid71, type: agent, at: [523, 424], agent_type: boid, angle: -4}
          - {id: boid72, type: agent, at: [543, 443], agent_type: boid, angle: -166}
          - {id: boid73, type: agent, at: [593, 346], agent_type: boid, angle: -130}
          - {id: boid74, type: agent, at: [507, 348], agent_type: boid, angle: 104}
          - {id: boid75, type: agent, at: [568, 450], agent_type: boid, angle: 7}
          - {id: boid76, type: agent, at: [633, 409], agent_type: boid, angle: 29}
          - {id: boid77, type: agent, at: [560, 388], agent_type: boid, angle: -61}
          - {id: boid78, type: agent, at: [596, 410], agent_type: boid, angle: -136}
          - {id: boid79, type: agent, at: [607, 456], agent_type: boid, angle: -75}
          - {id: boid80, type: agent, at: [605, 368], agent_type: boid, angle: -151}
          - {id: boid81, type: agent, at: [658, 395], agent_type: boid, angle: 81}
          - {id: boid82, type: agent, at: [586, 429], agent_type: boid, angle: -172}
          - {id: boid83, type: agent, at: [635, 358], agent_type: boid, angle: -2}
          - {id: boid84, type: agent, at: [630, 380], agent_type: boid, angle: -73}
          - {id: boid85, type: agent, at: [629, 337], agent_type: boid, angle: -97}
          - {id: boid86, type: agent, at: [697, 388], agent_type: boid, angle: -98}
          - {id: boid87, type: agent, at: [687, 428], agent_type: boid, angle: -7}
          - {id: boid88, type: agent, at: [674, 365], agent_type: boid, angle: 124}
          - {id: hawk, type: agent, at: [880, 432], agent_type: hawk}
