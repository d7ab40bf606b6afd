doubles = Doubles.
how-doubles = Double the die. Five doubles win.
double-it = What is double { $a }?
doubled-five = Five doubles! You did it!
