counting-product = [result:product]
counting-angle = The angle between them
counting-no-angle = No direction, no angle
