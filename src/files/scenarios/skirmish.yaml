# The sides mirror each other about the wind, so neither starts to windward.
version: 1
name: Skirmish
table: { width: 48, height: 48 }
wind: N
lastTurn: 10
# prettier-ignore
ships:
  - { id: perola, name: Pérola, side: blue, class: 5th-rate, x: 10, y: 30, heading: 120 }
  - { id: lebre, name: Lebre, side: blue, class: brig, x: 8, y: 38, heading: 120 }
  - { id: gaivota, name: Gaivota, side: blue, class: brig, x: 8, y: 23, heading: 120 }
  - { id: voador, name: Voador, side: blue, class: brig, x: 6, y: 16, heading: 120 }
  - { id: tritao, name: Tritão, side: red, class: 5th-rate, x: 38, y: 30, heading: 240 }
  - { id: falcao, name: Falcão, side: red, class: brig, x: 40, y: 38, heading: 240 }
  - { id: milhafre, name: Milhafre, side: red, class: brig, x: 40, y: 23, heading: 240 }
  - { id: corvo, name: Corvo, side: red, class: brig, x: 42, y: 16, heading: 240 }
