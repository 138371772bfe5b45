# The ketches carry nothing but a mortar, and the forts have mortars to answer them: keep out of their fields.
version: 1
name: Bombardment
table: { width: 48, height: 48 }
wind: W
lastTurn: 10
islands:
  - { x: 39, y: 24, radius: 5 }
  - { x: 38, y: 30, radius: 3.5 }
  - { x: 38.5, y: 18, radius: 3.5 }
  - { x: 43, y: 27, radius: 3 }
  - { x: 27, y: 8, radius: 1.5 }
# prettier-ignore
ships:
  - { id: amazona, name: Amazona, side: blue, class: 5th-rate, x: 7, y: 33, heading: 110 }
  - { id: vulcano, name: Vulcano, side: blue, class: bomb-ketch, x: 4, y: 26, heading: 90 }
  - { id: etna, name: Etna, side: blue, class: bomb-ketch, x: 4, y: 21, heading: 90 }
  - { id: vesuvio, name: Vesúvio, side: blue, class: bomb-ketch, x: 5, y: 15, heading: 75 }
  - { id: sao-juliao, name: São Julião, side: red, class: martello-tower, x: 35, y: 24, heading: 270, points: 90, break: 30 }
  - { id: santa-marta, name: Santa Marta, side: red, class: shore-gun-emplacement, x: 36, y: 31, heading: 300, points: 20, break: 7, guns: { any: 1H-3M } }
  - { id: sao-bruno, name: São Bruno, side: red, class: shore-gun-emplacement, x: 36.5, y: 17, heading: 240, points: 20, break: 7, guns: { any: 1H-3M } }
  - { id: bugio, name: Bugio, side: red, class: shore-mortar-emplacement, x: 41, y: 25, heading: 270, points: 20, break: 7, guns: { any: 3M } }
