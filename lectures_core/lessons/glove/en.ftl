title = GloVe
idea = Fit vectors to log counts

question = Why slide the window again in every pass? Count the pairs once, then teach the vectors to predict the table.
example =
    .text = We drink tea. We drink milk. We drink milk tea.
    .centre = we
    .context = drink

## Controls

input-distance = Weigh by 1/distance
input-x_max = Full weight from $x_‹\max›$
input-alpha = Power α
input-context = Context word
    .help = Only words that met the centre word have a term.
input-b = Centre biases
input-b_tilde = Context biases
input-real_word = Centre word

## Pictures and equations

counts = Counts $X$
logarithm = The logarithm
count-x = count $x$
no-floor = −∞ at 0
targets = Targets $\log X$
weight-curve = The weight, $\alpha = { $alpha }$
weights = Weights $f(X)$, as areas
parameters = The parameters $\theta$, and their predictions
as-context = as context: $\context‹u_j›$
context-bias = bias $\context‹\tilde‹b›_j›$
as-centre = as centre: $\centre‹v_i›$
centre-bias = $\centre‹b_i›$
predictions = predictions $\result‹p_‹ij››$
arrows = $\centre‹v_i›$ and $\context‹u_j›$ as arrows
one-cell = Cell [centre:{ $centre }], [context:{ $context }]
stack-key = ╌ target, [result:●] prediction
bowl = What a miss costs
error-e = error $e$
bowl-key = loss at weight [negative:{ $f }], ╌ at 1
all-cells = All cells: $\negative‹J \approx { $J }›$
epoch-axis = epoch
loss-axis = loss $J$
every-cell = Every cell as a dot
target-axis = target $\log X_‹ij›$
prediction-axis = prediction $p_‹ij›$
trained = Trained predictions $\result‹p›$
back = Back to counts: $\exp(p)$
target = target
cells = cells
zero-cells = zeros
fitted-cells = fitted
with-alpha-one = with $\alpha = 1$: $f$
estimate = estimate

## Steps

stage-targets = Targets
counted = GloVe reads the text only once, to count who meets whom. From then on it looks only at this table. We follow one cell: [centre:{ $centre }] with [context:{ $context }].
    .symbols = $X_‹ij› =$ count of $\context‹w_j›$ near $\centre‹w_i›$
logs = The vectors will have to predict the [?exp-log/log:logarithm] of each count. Real counts run from 1 to millions; on this scale, “twice as often” is the same step everywhere.
short-logs = Count once how often word $j$ stands near word $i$: $X_‹ij›$. We follow [centre:{ $centre }] with [context:{ $context }]. The vectors must predict not the count but its [?exp-log/log:logarithm], the **target**. A count of 0 has none, and is left out.
zeros = A pair that never met would have the target $\log 0 = -\infty$, which no prediction can reach. So GloVe **leaves the zeros out**{ $zeros ->
    [0] , though this text has none.
   *[other] : { $zeros } of the { $size } here.
}
stage-weights = Weights
weighted = A rare pair may be an accident, so each cell gets a **weight** $f$ that grows with its count. It stops at 1 from $x_‹\max› = { $x_max }$ on, or pairs like “of the” would drown the rest.
short-weights = A rare pair may be an accident, so each cell gets a **weight** $f$ that grows with its count, along a curve bent by the power $\alpha$. “min” takes the smaller number: $f$ stops at 1 from $x_‹\max› = { $x_max }$ on, or pairs like “of the” would drown the rest.
power = The power $\alpha$ bends the curve. With $\alpha = 1${ $alpha ->
    [1] , as here, it is a [negative:straight line]. A smaller $\alpha$ would lift every count below $x_‹\max›$, and give rare pairs more of a say.
   *[other] {" "}it is a [negative:straight line]; $\alpha = { $alpha }$ lifts any count below $x_‹\max›$, so rare pairs still have a say.
}
stage-predict = Predict
start = Every word gets a [?dot-product:vector] $\centre‹v›$ and a number $\centre‹b›$ for when it is the [centre:centre], and $\context‹u›$ and $\context‹\tilde‹b››$ for when it is the [context:context]. They start at random: type over them, or drag an arrow.
dot = The prediction for a cell starts with the [?dot-product/dot:dot product] of its row's vector and its column's. Here it is { SIGN($dot) ->
    [positive] positive, since the arrows are less than a right angle apart.
    [negative] negative, since the arrows are more than a right angle apart.
   *[zero] 0: the arrows stand at a right angle, or one has no length.
}
biases = The two **biases** are stacked on top. They can learn that a word is common with everything, which leaves the vectors free for what is special about a pair.
short-biases = The [result:prediction] $p_‹ij›$ of the target is the [?dot-product/dot:dot product] of two vectors, plus a number for each word: its **bias**, $\centre‹b_i›$ or $\context‹\tilde‹b›_j›$. A bias can learn that a word is common with everything. All these **parameters** $\theta$ start at random.
stage-error = Error
error = The [negative:error] is the gap from the target to the [result:prediction]. GloVe wants the stack to end exactly on the dashed line.
loss = The cell's [?probability/loss:loss] is the squared error times its weight: a bowl whose bottom is a perfect prediction. { $f ->
    [1] This cell has the full weight; a smaller one would flatten the bowl.
   *[other] The weight { $f } flattens the bowl, so the same miss costs less.
}
short-loss = The [negative:error] $e = p_‹ij› - \log X_‹ij›$ is how far the prediction misses the target. The cell's [?probability/loss:loss] $J_‹ij›$ is the squared error times its weight: a bowl whose bottom is a perfect prediction.
stage-update = Update
slope = The [?derivative:slope] $\gradient‹g›$ says how fast the loss grows with the prediction. Here it is { SIGN($error) ->
    [negative] negative: the prediction is too low, and must rise.
    [positive] positive: the prediction is too high, and must fall.
   *[zero] 0: the prediction is exact.
} Every update will use this one number.
why-slope = Why is the slope $2\,f(X_‹ij›)\,e$?
    .definition = $\gradient‹g›$ is the [?derivative/derivative:derivative] of the cell's loss along its prediction. Write the loss out: the weight times the squared error.
    .constant-factor = The weight depends only on the count, not on the prediction. So it stays in front of the derivative.
    .slope-of-square = The slope of a square is twice what is squared. By the [?derivative/chain:chain rule], the slope of the inside multiplies that.
    .constant = The target does not change with the prediction either, so its slope is 0.
    .error = The prediction minus the target is the error $e$.
# The shared rules call their functions f and g, which here are the weight and the slope.
rule-constant-factor = Constant factor
    .symbols = $(c\,y)' = c\,y'$
rule-slope-of-square = Chain rule for a square
    .symbols = $(y^2)' = 2\,y\,y'$
rule-chain = Chain rule
    .symbols = $\frac‹\partial z›‹\partial x› = \frac‹\partial z›‹\partial y› \cdot \frac‹\partial y›‹\partial x›$
rule-own-slope = Slope of the variable itself
    .symbols = $\frac‹\partial x›‹\partial x› = 1$
    .says = Nudge a number, and it changes by just that nudge: its slope is 1.
move-v = The vector of [centre:{ $centre }] steps against its [?derivative/gradient:gradient] $\gradient‹g›\,\context‹u_j›$: parallel to the vector of [context:{ $context }], the quickest way to change their dot product. The [?derivative/descent:learning rate] $\eta = { $eta }$ sets how far.
why-vector-gradient = Why is the gradient of ${ $x }$ equal to $g\,{ $partner }$?
    .chain = The step goes against the [?derivative/gradient:gradient]. ${ $x }$ changes the loss only through the prediction, so by the [?derivative/chain:chain rule] two slopes multiply.
    .slope = The slope of the loss along the prediction is $\gradient‹g›$.
    .prediction = Write the prediction out: the dot product, plus the two biases.
    .constant = The biases do not change with ${ $x }$, so their slopes are 0.
move-u = The vector of [context:{ $context }] moves likewise, parallel to the **old** $\centre‹v_i›$: all the gradients were taken before anything moved.
move-biases = A bias adds to the prediction directly, so its gradient is $\gradient‹g›$ itself, and both biases move by the same amount.
why-bias-gradient = Why is the gradient of a bias just $g$?
    .chain = ${ $x }$ changes the loss only through the prediction, so by the [?derivative/chain:chain rule] two slopes multiply.
    .slope = The slope of the loss along the prediction is $\gradient‹g›$.
    .prediction = Write the prediction out: the dot product, plus the two biases.
    .constant = The dot product and the other bias do not change with ${ $x }$, so their slopes are 0.
    .own-slope = Nudge a number, and it changes by just that nudge: its slope is 1. The same lines hold for $\context‹\tilde‹b›_j›$.
stepped = { CHANGE($before, $after) ->
    [falls] In one step this cell's loss falls from { $before } to [negative:{ $after }]. { $overshot ->
        [yes] The prediction overshot the target, but ends nearer.
       *[no] Only this word's row and this context's column have changed.
    }
    [rises] The step was so long that this cell's loss rises from { $before } to [negative:{ $after }]. It needs a smaller learning rate $\eta$.
   *[stays] This cell's loss stays at { $after }. Follow another cell to see a step that helps.
}
stage-train = Train
epoch = { $moment ->
    [runaway] In epoch { $next } the steps overshoot by more and more, and the numbers run away. This is the state before it. The learning rate $\eta$ is too large for this text.
    [start] Back at the start, each cell with a count is a dot. A perfect prediction lies on the diagonal. The whole loss $\negative‹J›$ adds up the cells' losses.
    [first] An **epoch** takes that same step once on each such cell, { $terms } in all. It costs the same however long the text was: a pair that met a million times is still one cell.
    [second] After { $epoch } epochs. Each cell pulls its dot towards the diagonal, but it shares its parameters with its whole row and column, so the cells pull against one another.
    [later] After { $epoch } epochs. In that tug of war a heavy cell pulls harder than a light one with the same error. Point at a large dot to find its cell.
   *[last] Over { $epoch } epochs $\negative‹J›$ { CHANGE($before, $after) ->
        [falls] falls from { $before } to [negative:{ $after }]. What the parameters have learnt of the table is packed into them, and $\centre‹v› + \context‹u›$ is taken as a word's vector.
        [rises] rises from { $before } to [negative:{ $after }]: the steps are too long to settle. Try a smaller learning rate $\eta$.
       *[stays] stays at [negative:{ $after }]: nothing was learnt.
    }
}
short-epoch-16 = An **epoch** takes this step on every cell with $X_‹ij› > 0$. Over { $epoch } epochs the [?dot-product/dot:sum] $\negative‹J›$ of their losses { CHANGE($before, $after) ->
    [falls] falls from { $before } to [negative:{ $after }]. A dot on the diagonal is a perfect prediction. A word's vector is then taken to be $\centre‹v› + \context‹u›$.
    [rises] rises from { $before } to [negative:{ $after }]: the steps are too long to settle. Try a smaller learning rate $\eta$.
   *[stays] stays at [negative:{ $after }]: nothing was learnt.
}
stage-upshot = What it fits
fitted = GloVe does **not** fit the counts themselves. For a count of { $X } it predicts { $p }, which stands for a logarithm. Undo that with [?exp-log:exp], and its estimate of the count is [result:{ $back }].
unfitted = Nor does it fit the **zeros**: nothing ever pulled these cells down. [centre:{ $centre }] never met [context:{ $context }], yet the vectors suggest a count of [negative:{ $back }], at no cost in $J$.
short-unfitted = A prediction is a logarithm, and [?exp-log:exp] turns it back into a count. The **zeros** were never fitted: [centre:{ $centre }] never met [context:{ $context }], yet the vectors suggest a count of [negative:{ $back }], at no cost in $J$.

## Under the walkthrough

try-lopsided = Make one pair far more common than the rest. The logarithm and the cap keep it from taking over.
try-paper = Use the paper's $x_‹\max› = 100$, meant for billions of words. Here every weight is tiny, and learning crawls.
try-distance = Count a meeting as 1/distance, as the GloVe program does. A count below 1 has a negative target.
    .centre = we
    .context = .
try-overshoot = Raise the learning rate to 0.5, and watch one step overshoot its target.
erratum = The slides sum over all $i$ and $j$, but { $zeros } of the { $size } cells of their table would need $\log 0$. The sum runs over the cells with $X_‹ij› > 0$.
notes =
    .program = The GloVe program counts a meeting as 1/distance and halves the loss, so its gradients are half of these. gensim and scikit-learn do not train GloVe.
    .adagrad = These steps are plain gradient descent. The GloVe program and the lab use AdaGrad, which shortens the steps of a parameter that has already had large gradients.

section-real = The same fit on a real text
real-row = **The row of** [centre:{ $word }]
real-nearest = **Nearest words**, by cosine
real = In the State of the Union addresses “{ $word }” met { $met } of the { $n } commonest words, and each is a dot. The cells on the right weigh most, so they are held nearest to the diagonal. Of the whole table, { $zeros } is zeros, which training never visits.

prediction = Two words never meet in the text, so their count is 0. What does GloVe train their prediction to be?
    .zero = 0, like the count
    .negative = As negative as it can
    .nothing = Nothing: the cell is left out
reveal = A zero has no term in the loss, so its prediction is whatever the other cells leave it at. After training on the example, “{ $centre }” with “{ $context }” stands for a count of { $count }, though the two never met.

# The two words of the exercise.
word =
    .ice = ice
    .cold = cold
exercise = “Ice” met “cold” $X_‹ij› = { $X }$ times. Now $\centre‹v_i = { $v }›$, $\context‹u_j = { $u }›$, $\centre‹b_i = { $b }›$ and $\context‹\tilde‹b›_j = { $b_tilde }›$. With $x_‹\max› = { $x_max }$, $\alpha = { $alpha }$ and the natural logarithm, what is this cell's loss $J_‹ij›$?
hint = Add both biases to the [?dot-product/dot:dot product], and subtract the [?exp-log/log:log] of $X_‹ij›$ (ln on a calculator). Square that, and multiply by the weight, $\sqrt‹X_‹ij› / x_‹\max››$.
line-weight = the weight of the cell
line-dot = the dot product
line-prediction = the prediction
line-error = the error
line-loss = the loss of the cell
under-weight = The count is below $x_‹\max›$, so this cell has less than the full weight.
slip-raw-count = You compared the prediction with the count. The target is its logarithm.
slip-no-weight = You took the squared error alone. Multiply it by the weight $f(X_‹ij›)$.
slip-no-biases = You left out the biases. Add both to the dot product.
slip-base-ten = You took the logarithm to base 10, which is $\log X / \log 10$. GloVe uses the natural one: ln on a calculator.
slip-no-power = You left out the power $\alpha$. A power of 0.5 is a square root.
slip-first-only = You multiplied only the first numbers. A dot product adds the products of all the places.
slip-no-square = You left out the square. The weight multiplies the error **squared**.

remember =
    .fit = GloVe counts the pairs once, and fits $v_i\T u_j + b_i + \tilde‹b›_j$ to the **logarithm** of each count.
    .weights = Zeros are left out, and a capped weight gives rare pairs less of a say.
    .gradients = One slope, $g = 2\,f\,e$, gives every gradient: $g$ times the other vector, and $g$ itself for a bias.
next-question = All these models learn one vector for each word that they saw. What about a word that they never saw?

formula-epoch-0 = GloVe's loss
formula-weights = Weight of a count
formula-slope = Slope of one cell's loss
formula-move-v = Update of the centre's vector
formula-move-u = Update of the context's vector
formula-move-biases = Update of the biases
