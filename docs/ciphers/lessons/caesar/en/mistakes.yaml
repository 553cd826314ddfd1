backwards: Your letters move the wrong way. With a positive key, `a` goes towards `z`.
capitals-lowered: Capitals come out in lower case. Only the letters from `a` to `z` may change.
