# The sides mirror each other about the wind, so neither starts to windward.
version: 1
name: Frigate duel
table: { width: 42, height: 42 }
wind: N
lastTurn: 10
# prettier-ignore
ships:
  - { id: minerva, name: Minerva, side: blue, class: 5th-rate, x: 9, y: 32, heading: 140 }
  - { id: medusa, name: Medusa, side: red, class: 5th-rate, x: 33, y: 32, heading: 220 }
