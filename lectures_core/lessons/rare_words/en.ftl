title = Rare words
idea = No vocabulary is big enough
