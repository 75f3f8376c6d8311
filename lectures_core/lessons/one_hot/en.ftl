title = One-hot vectors
idea = Every word is equally unlike every other
