# A bomb ketch shells a tower over a friend. The shell misses on a 6, so it falls 6 UD from her: on the friend.
ships:
  - { id: Vulcano, side: blue, class: bomb-ketch, sails: anchored, x: 10, y: 10, heading: 90 }
  - { id: Lebre, side: blue, class: cutter, x: 16, y: 10, heading: 0 }
  - { id: Tower, side: red, class: martello-tower, x: 25, y: 10, heading: 0 }

islands:
  - { x: 26, y: 10, radius: 3.5 }

shot: { by: Vulcano, from: bow, at: Tower }
dice: { mortar: [6], shell: [4] }
