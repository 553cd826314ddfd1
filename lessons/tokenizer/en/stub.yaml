todos:
  to-bytes: Return the UTF-8 bytes of the text, as a list of integers.
  from-bytes: Return the text that these bytes spell, even when some are invalid.
  count-words: Return how often each distinct word occurs, each word being a tuple of bytes.
  count-pairs: Return how often each pair of neighbours occurs, over all the words.
  merge: Return a new list with the pair replaced by the new id. Leave `ids` as it is.
  learn-merges: Yield the pairs that BPE merges, one at a time. The first one makes the id 256.
  vocabulary: Build the bytes of every id, and give each special token its id.
  encode: Return the ids of the text, as one flat list.
  decode: Return the text that these ids stand for.
  train: Return a tokenizer with as many merges as the vocabulary has room for.
  save: Write the tokenizer to a JSON file.
  load: Return a tokenizer that behaves exactly like the one that was saved.
