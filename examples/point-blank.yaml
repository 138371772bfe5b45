# An opportunity shot at point blank, with muskets, between ships that have figures of their own.
ships:
  # A class with a changed broadside; her other guns stay as they are.
  - { id: Andorinha, side: Portugal, class: 6th-rate, guns: { broadside: 2H-1C }, x: 20, y: 20, heading: 45 }
  # No class at all. `points` is what she has left.
  - id: Corsair
    side: Algiers
    size: S
    points: 14
    guns: { bow: 1L, broadside: 2L }
    sails: anchored
    x: 18
    y: 22
    heading: 60

shot: { by: Andorinha, from: port, timing: opportunity, muskets: true }
