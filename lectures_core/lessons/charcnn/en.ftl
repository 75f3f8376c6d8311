title = CharCNN
idea = A vector from spelling alone
