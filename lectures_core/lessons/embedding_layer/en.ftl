title = The embedding layer
idea = A product that only picks a row
