{first-left-out: The first number is left out., one-too-few: The divisor is one too small.}
