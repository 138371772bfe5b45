# bordada simulate examples/scenarios/three-flags.yaml --captains expert,plain,plain
version: 1
name: Three flags
description: Three captains meet off a rock, and none is a friend of another.
rules: { nationalRules: true }
table: { width: 40, height: 40 }
wind: NW
lastTurn: 10
islands:
  - { x: 20, y: 20, radius: 2 }
# prettier-ignore
ships:
  - { id: Heron, side: blue, class: 6th-rate, nation: britain, x: 6, y: 24, heading: 60 }
  - { id: Mouette, side: red, class: brig, crew: veteran, upgrades: [lucky], nation: france, x: 33, y: 30, heading: 200 }
  - { id: Cigana, side: green, size: M, points: 30, knots: 5, guns: { bow: 1L, broadside: 2H-1L }, x: 24, y: 6, heading: 250 }
