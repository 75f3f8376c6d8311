title = The embedding layer
idea = A product that only picks a row

question = What does the first layer of a neural network do with a one-hot word, and where do its weights come from?

## Controls

input-word = Input word
input-weights = Weights E
    .help = Two numbers for each word: cat, dog, horse, bread, rice, soup.
input-labelled = Words with a label

## Pictures and equations

the-input = [centre:Input] $\centre‹x›$
the-output = [result:Output] $\result‹e›$
wires = each wire multiplies by its weight
weight-table = Weights $E$
weight-count = weights
add = ↓ add
by-rows = The notes: $\centre‹x›\T E$ picks a **row**
by-columns = The slides: $W \centre‹x›$ picks a **column**
copy = copy
e-of = $\result‹e›$ of [centre:{ $word }]
classifier = Classifier $u$
answer = Animal? $p$
label = the label is $y = { $y }$
error = Error $p - y$
times-u = times $u$
gradient-g = [gradient:Gradient] $\gradient‹g›$
new = New $E$
arbitrary = **Arbitrary rows**
    .tested = **Arbitrary rows**: { $right } of { $n } right
pretrained = **Pretrained rows**
    .tested = **Pretrained rows**: { $right } of { $n } right
marked = { $verdict ->
    [right] { $word } ✓
    [wrong] { $word } ✗
   *[untested] { $word }
}
key = [context:●] animal · [result:■] food · hollow: no label · shaded: classed as an animal
scores = The classifier's score $u\T E_k$
sides = [result:← food] · [context:animal →]
labels = label
class = { $y ->
    [1] an animal
   *[0] a food
}
no-label = none
rows-moved = rows moved: [gradient:{ $moved }] of { $n }

## Steps

stage-layer = Layer
input = A neural network receives [centre:{ $word }] as its one-hot vector $x$. The first layer, the **embedding layer**, must turn these $n = { $n }$ numbers into a dense vector $e$ of $d = { $d }$. Click another word to feed it in.
weights = Every input is wired to every output, and each wire has a **weight**, arbitrary at first. They make a matrix $E$, in which row $E_k$ holds the wires of word $k$. Point at a weight, or type over it.
stage-multiply = Multiply
first-row = Each input multiplies its own row of weights. The input for “{ $word }” is 0, which wipes that row out.
cold-row = The input for “{ $word }” is 0, so its row gives only zeros. What its weights are makes no difference.
hot-row = [centre:{ $word }] is the hot word. Its row is multiplied by 1, and comes through unchanged.
sum = Add the rows up, and you have the matrix product $x\T E$. Compare the two framed rows: after all that work, the [result:output] is simply the row of [centre:{ $word }].
stage-look-up = Look up
look-up = So the layer computes nothing: it is a table, and **row $i$ is the embedding of word $i$**. Programs skip the { $count } multiplications and copy the row.
columns = The slides write the same layer as $Wx$. Their $W$ is $E$ transposed, with rows turned into columns. So [centre:{ $word }] picks a column, which holds the same numbers.
    .symbols = $W = E\T$, so $W \centre‹x› =$ column $\centre‹i›$ of $W$
stage-gradient = Gradient
predict = The table is learnt from a task: is the word an animal? A classifier takes the dot product with its own weights $u$, and $\sigma$ squeezes that into a probability, $p \approx { $p }$.
gradient = { $y ->
    [1] [centre:{ $word }] is an animal, so its label is $y = 1$.
   *[0] [centre:{ $word }] is a food, so its label is $y = 0$.
} The **loss** $J$ measures how wrong $p$ is. Its [gradient:gradient] $g$ says which way $e$ would have to move to make the loss grow.
spread = On the way back, $g$ meets the same one-hot $x$. Only the row of [centre:{ $word }] shaped the answer, so only that row gets a gradient. All the others get zeros.
update = Training takes a small step against the gradient, scaled by the **learning rate** $\eta$. The row of [centre:{ $word }] moves, and no other: a word learns only when it is seen.
stage-few-labels = Few labels
points = Draw each row of $E$ as a point, which you can drag. Labels cost human work, so they are usually scarce. { $scarce ->
    [yes] Here { $labelled } of the { $n } words have one: the solid marks.
   *[no] Here, though, all { $n } words have one, so every mark is solid.
}
    .symbols = an animal if $u\T E_k > 0$
trained = Train for { $passes } passes over the labels. { $scarce ->
    [yes] The labelled rows get a [gradient:gradient], and so does $u$, which turns the border. The other rows get none, and stay where they began.
   *[no] Every word has one, so every row gets a [gradient:gradient]. So does $u$, which turns the border.
}
    .symbols = $E_i \leftarrow E_i - \eta\,\gradient‹g›$ for labelled $i$
tested = Test all the words: the classifier gets { $right } of { $n } right. A word without a label can be right only by luck. Draw those rows afresh { $draws } times, and they score { $luck }, like a tossed coin.
    .symbols = { points.symbols }
tested-all = Test all the words: the classifier gets { $right } of { $n } right. But it was given a label for every word, and few real tasks have that many.
    .symbols = { points.symbols }
stage-pretrain = Pretrain
remedy = The remedy is to start from **pretrained** rows. These came from counting neighbours in { $count } made-up phrases, such as “{ $phrase }”. Similar words already lie together.
    .symbols = $E \leftarrow$ vectors learnt from plain text
tuned = Train on the same { $labelled } labels, in the same way. As the border turns to suit a labelled word, it suits that word's neighbours too.
    .symbols = { trained.symbols }
compared = Pretrained rows get { $pretrained } of { $n } right, { COMPARE($pretrained, $arbitrary) ->
    [above] more than the { $arbitrary } of arbitrary rows.
    [below] fewer than the { $arbitrary } of arbitrary rows.
   *[equal] { $scarce ->
        [yes] and so do these arbitrary rows, by luck.
       *[no] and so do arbitrary rows, since every word has a label.
    }
} Labels are dear and plain text is plentiful, so the next lessons learn word vectors from text alone.
    .symbols = { points.symbols }

## Under the walkthrough

try-nines = Set every row but that of “horse” to 9. The output does not notice.
try-soup = Feed in “soup”. Another row gets the gradient, and since the label is 0, its sign is reversed.
try-all-labels = Give all six words a label. With enough labels, arbitrary rows do as well as pretrained ones.
try-unlucky = Start from other arbitrary rows. The labelled words are learnt again, but now all the others are unlucky.
notes =
    .one-hot = The notes call the one-hot vector $O$, and so write $O\T E$ for $x\T E$.
    .loss = The loss here is the cross-entropy: $J = -\ln p$ for an animal, and $J = -\ln(1 - p)$ for a food.
    .gensim = In gensim, $E$ is `model.wv.vectors`, and `model.wv[word]` is the look-up.

prediction = The input word is “horse”. You double the weights in the row of “dog”. What happens to the layer's output?
    .nothing = Nothing at all
    .mixes = It changes: the layer mixes all its weights
    .similar = It changes a little, as the words are similar
reveal = Here the row of “dog” is doubled. It is multiplied by 0, so its weights never reach the output. The layer mixes nothing: it still hands over the row of “horse”, ${ $e }$.

exercise = An embedding layer has $E = { $E }$, and receives $x = { $x }$. The gradient at its output is $g = { $grad_e }$. After one step with $\eta = { $eta }$, what is the **first** number in the row that changes?
hint = The 1 in $x$ picks the row. From that row's first number, subtract $\eta$ times the first number of $g$.
numbered-word = word { $k }
slip-sign = The gradient's sign is reversed: you added it. Subtract it, to make the loss fall.
slip-no-rate = You subtracted the whole gradient. Multiply it by the learning rate $\eta$ first.
slip-unchanged = That is the number before the step. The row that $x$ picks does change.

formula-look-up = Embedding layer
formula-columns = The same, by columns
formula-spread = Gradient of a row
formula-update = Update of a row
