title = fastText
idea = A word is the sum of its pieces
