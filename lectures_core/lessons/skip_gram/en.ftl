title = Skip-gram
idea = A word predicts its neighbours
