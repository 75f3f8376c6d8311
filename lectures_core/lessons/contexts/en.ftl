title = Contexts
idea = Know a word by its neighbours
