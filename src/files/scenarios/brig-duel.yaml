# The sides mirror each other about the wind, so neither starts to windward.
version: 1
name: Brig duel
table: { width: 36, height: 36 }
wind: N
lastTurn: 10
# prettier-ignore
ships:
  - { id: andorinha, name: Andorinha, side: blue, class: brig, x: 7, y: 28, heading: 140 }
  - { id: gaviao, name: Gavião, side: red, class: brig, x: 29, y: 28, heading: 220 }
