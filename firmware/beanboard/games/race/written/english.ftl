### What the Race writes. A label is one plain line, named after its English.

label-race = Race
