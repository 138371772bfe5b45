# The sides mirror each other about the wind, so neither starts to windward.
# The van is to windward: each ship moves before the one astern of her.
version: 1
name: Line of battle
table: { width: 72, height: 48 }
wind: N
lastTurn: 10
# prettier-ignore
ships:
  - { id: vasco-da-gama, name: Vasco da Gama, side: blue, class: 3rd-rate-small, x: 26, y: 23, heading: 60 }
  - { id: rainha, name: Rainha, side: blue, class: 3rd-rate-small, x: 22.1, y: 20.7, heading: 60 }
  - { id: principe-real, name: Príncipe Real, side: blue, class: 3rd-rate-small, x: 18.2, y: 18.4, heading: 60 }
  - { id: afonso, name: Afonso, side: blue, class: 3rd-rate-small, x: 14.3, y: 16.1, heading: 60 }
  - { id: sao-sebastiao, name: São Sebastião, side: blue, class: 3rd-rate-small, x: 10.4, y: 13.8, heading: 60 }
  - { id: belem, name: Belém, side: blue, class: 3rd-rate-small, x: 6.5, y: 11.5, heading: 60 }
  - { id: trovao, name: Trovão, side: red, class: 3rd-rate-small, x: 46, y: 23, heading: 300 }
  - { id: colosso, name: Colosso, side: red, class: 3rd-rate-small, x: 49.9, y: 20.7, heading: 300 }
  - { id: vingador, name: Vingador, side: red, class: 3rd-rate-small, x: 53.8, y: 18.4, heading: 300 }
  - { id: hercules, name: Hércules, side: red, class: 3rd-rate-small, x: 57.7, y: 16.1, heading: 300 }
  - { id: tormenta, name: Tormenta, side: red, class: 3rd-rate-small, x: 61.6, y: 13.8, heading: 300 }
  - { id: leao, name: Leão, side: red, class: 3rd-rate-small, x: 65.5, y: 11.5, heading: 300 }
