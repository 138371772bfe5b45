# Blue wins if the merchant leaves by the east edge; red wins if she does not.
version: 1
name: Convoy
table: { width: 60, height: 36 }
wind: N
lastTurn: 12
goal: { ship: boa-viagem, edge: east }
islands:
  - { x: 32, y: 5, radius: 3 }
  - { x: 35.5, y: 3.5, radius: 2 }
# prettier-ignore
ships:
  - { id: boa-viagem, name: Boa Viagem, side: blue, class: merchant-large, x: 6, y: 16, heading: 90 }
  - { id: ulisses, name: Ulisses, side: blue, class: 6th-rate, x: 10, y: 22, heading: 90 }
  - { id: diligente, name: Diligente, side: blue, class: brig, x: 11, y: 11, heading: 90 }
  - { id: raposa, name: Raposa, side: red, class: 5th-rate, x: 44, y: 30, heading: 240 }
  - { id: vibora, name: Víbora, side: red, class: brig, x: 50, y: 25, heading: 250 }
  - { id: doninha, name: Doninha, side: red, class: sloop, x: 52, y: 14, heading: 275 }
