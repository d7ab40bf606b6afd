### What Practice writes. A label is one plain line, named after its English.

label-practice = Entraînement
