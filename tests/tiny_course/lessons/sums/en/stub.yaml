todos: {total: Add the numbers., mean: Return the mean.}
