title = Neural language model
idea = Guess it with learnt vectors
