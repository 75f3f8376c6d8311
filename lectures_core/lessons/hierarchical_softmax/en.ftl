title = Hierarchical softmax
idea = Walk a tree to the word
