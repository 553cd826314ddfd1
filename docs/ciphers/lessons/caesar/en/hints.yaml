lessons:
  1:
    - Where does `y` go with the key 3?
    - Number the letters from 0. The remainder of a division by 26 wraps around, negatives included.
    - For each letter, find its place in `ascii_lowercase`, add the key, and take the remainder.
