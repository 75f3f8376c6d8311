title = Dot product
idea = Length, angle and cosine

question = How can one number say whether two lists of numbers are alike? Draw them as arrows, and see whether they point the same way.

## Controls and pictures

input-vectors = Vectors a and b
    .help = One vector a line. You can also drag an arrow's tip, or type in the picture's cells.
input-factor = Factor c
added = sum: [result:{ $dot }]
unit-circle = At length 1: the [result:shadow]

## Steps

stage-vector = Vector
vector = A **vector** is a list of numbers, and $a_k$ is the $k$-th number of $\centre‹a›$. Their count $d$ is its **dimension**. With $d = 2$ it is an arrow: $a_1$ across, then $a_2$ up. Drag its tip. A list of 300 numbers cannot be drawn, but follows the same rules.
stage-add = Add and scale
add = Vectors are added place by place, which lays their arrows head to tail. A plain number $c$ multiplies every place: it stretches the arrow, and a minus turns it round. So $c = -1$ gives $a - b$.
stage-dot = Dot product
dot = Multiply the numbers that share a place, and add: that is the **dot product**, written $a\T b$ and read “a transpose b”. The sign $\Sigma$ (sigma) means “add up”: one term for each $k$, here from 1 to $d$. With no limits written, it takes every $k$.
stage-length = Length
length = The double bars $\lVert a \rVert$ mean the arrow's **length**, or norm. It is the long side of a right-angled triangle, so Pythagoras gives it: square each number, add, and take the square root.
stage-cosine = Cosine
cosine = { $defined ->
    [yes] Divide the dot product by both lengths, and only direction is left. This is the **cosine** of the angle: 1 for the same way, 0 for a right angle, −1 for opposite ways. At length 1, it is the [result:shadow] that $\context‹b›$ casts along $\centre‹a›$.
   *[no] The **cosine** is the dot product divided by both lengths, and compares directions. A vector of zeros has no direction, so its cosine counts as 0. Drag its tip away from the middle.
}
why-cosine = Why is this the cosine of the angle?
    .definition = Write out the dot product, over the two lengths. On the right, each line is worked out on your arrows.
    .sides = Let $\alpha$ (alpha) and $\beta$ (beta) be the angles of $\centre‹a›$ and $\context‹b›$ from the horizontal axis. In each arrow's triangle, across over length is the cosine, and up over length is the sine.
rule-split = Split the fraction
    .symbols = $\dfrac‹p\,q + r\,s›‹m\,n› = \dfrac‹p›‹m› \times \dfrac‹q›‹n› + \dfrac‹r›‹m› \times \dfrac‹s›‹n›$
    .says = Divide each term on its own, and put every number over the length of its own vector.
rule-sides = Sides of a triangle
    .symbols = cos = across ÷ length, sin = up ÷ length
rule-angle-between = Cosine of a difference
    .symbols = $\cos(\alpha - \beta) = \wrap \cos \alpha \cos \beta + \mathrm‹sin›\,\alpha\,\mathrm‹sin›\,\beta$
    .says = This is trigonometry's formula for a difference of two angles. And $\alpha - \beta$ is the angle between the arrows.
stage-sign = What it says
sign = So the dot product's size grows with both lengths, and the angle decides its sign. Drag $\context‹b›$ across the dashed line. Here it is { SIGN($dot) ->
    [positive] positive: the arrows are less than a right angle apart.
    [negative] negative: the arrows are more than a right angle apart.
   *[zero] 0: the arrows stand at a right angle, or one has no length.
}

## Under the walkthrough

try-right-angle = Turn $b$ to a right angle with $a$. The two products cancel, and the dot product is 0.
try-longer = Make $b$ twice as long. The dot product doubles, but the cosine stays as it was.
try-subtract = Set $c$ to −1. The result $a - b$ is the way from the tip of $b$ to the tip of $a$, drawn from the middle.
