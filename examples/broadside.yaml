# The plainest shot: a frigate fires her starboard guns at a brig sailing abreast of her.
#   bordada shot examples/broadside.yaml
# Distances are in UD (inches); x runs east and y north. A heading of 0 is north, and 90 east.
ships:
  - id: Minerva
    side: Portugal
    class: 5th-rate # `bordada rules` lists the classes
    x: 20
    y: 20
    heading: 0
  - id: Furet
    side: France
    class: brig
    x: 26.5
    y: 20.5
    heading: 0
    sails: full # anchored, light, battle (the default) or full

# With no `at`, she fires at the nearest enemy in that field. With no `dice`, Bordada rolls them.
shot:
  by: Minerva
  from: starboard # bow, port, starboard or stern
