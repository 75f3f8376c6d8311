only-one-word = The text has only one word, and this lesson needs two. Add a different word.
no-pairs = No word has a neighbour, so there are no pairs. Put two words in one sentence.
