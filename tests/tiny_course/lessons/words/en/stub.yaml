todos: {shout: Return capitals.}
