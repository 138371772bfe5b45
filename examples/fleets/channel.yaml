# A fleet. A ship needs only a class; any figure that you give is her own, and already counts her upgrades.
#   bordada fleet examples/fleets/channel.yaml
version: 1
name: Channel Squadron
nation: britain
limit: 1000
ships:
  - { name: Steadfast, class: 3rd-rate-large, crew: veteran, upgrades: [masterGunner] }
  - { name: Halcyon, class: 5th-rate, upgrades: [moreCarronades, sturdy] }
  - { name: Petrel, class: brig, crew: inexperienced }
  - { name: Wren, class: cutter, notes: [Carries the dispatches] }

  # A ship of your own, with rockets.
  - name: Firebrand
    type: Rocket sloop
    size: S
    points: 18
    knots: 5
    turn: red
    bow: 2R
    broadside: 1L
    cost: 90
