"""What the four word2vec lessons share: controls, pictures and the steps of a softmax."""
