# Crossing the T astern, with the faces that were rolled on a real table.
ships:
  - { id: Minerva, side: Portugal, class: 5th-rate, x: 20, y: 20, heading: 0 }
  - { id: Furet, side: France, class: brig, x: 25, y: 20, heading: 90 }

shot: { by: Minerva, from: starboard, at: Furet }

# One D10 for each gun (0 is ten), and one D6 for each 1 among them.
dice: { light: [4], heavy: [1, 0], carronade: [7], critical: [5] }
