threshold-counted: Your count is one too high on a list that holds the threshold itself. "Strictly greater" leaves it out.
