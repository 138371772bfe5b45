# A position fires at the nearest enemy, unless a veteran crew passes a skill test to name another.
# Make the crew regular, and the shot is refused.
rules: { arcs: basic } # any rule can be changed here, as in rules/house.yaml

ships:
  - { id: Rainha, side: blue, class: 3rd-rate-large, crew: veteran, x: 20, y: 20, heading: 0 }
  - { id: Mouche, side: red, class: schooner, x: 25, y: 22.5, heading: 0 }
  - { id: Sirène, side: red, class: 5th-rate, points: 15, x: 28, y: 19, heading: 180 }

shot: { by: Rainha, from: starboard, at: Sirène, aim: high }
dice: { target: 4 } # the test; the other dice are rolled
