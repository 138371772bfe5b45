# A ruleset, not a situation: it holds only what differs from the default.
#   bordada shot examples/stern-rake.yaml --rules examples/rules/house.yaml
# `bordada rules` shows every key, and `bordada rules --yaml` prints a file with all of them.
version: 1
name: Thursday nights

# A model (club, basic or advanced), or the whole opening of each field in degrees.
arcs: { bow: 60, stern: 90 }

# Keys nest, or take dots.
weapons:
  carronade: { range: 10 }
multipliers.sternRake: 2

# Point blank and a rake multiply each other.
stacking: product

# Values that you have checked in your rulebook stop showing as assumed.
confirmed: [toHit.size, skill.regular]
