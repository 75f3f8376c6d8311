title = CBOW
idea = The neighbours predict the word
