title = The embedding layer
idea = A product that only picks a row

question = How does a one-hot vector become a dense one, and how can a computer learn the numbers in it?
words =
    .cat = cat
    .dog = dog
    .horse = horse
    .bread = bread
    .rice = rice
    .soup = soup
# One of the phrases that the pretrained rows are counted from.
sample-phrase = a hungry cat runs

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
input = A **neural network** is a chain of calculations, called layers. The first, the **embedding layer**, turns the one-hot [?dot-product:vector] $x$ of [centre:{ $word }] into a dense vector $e$. Click another word to feed it in.
    .symbols = $\centre‹x›$ of $n = { $n }$ numbers → $\result‹e›$ of $d = { $d }$ numbers
weights = Each wire multiplies its input by a number, its **weight**, which is arbitrary at first. The weights fill a table, or **[?matrix:matrix]**, $E$. Its row $E_k$ holds the wires of word $k$. Point at a weight, or type over it.
    .symbols = $E$ has $n$ rows and $d$ columns: it is $n \times d$
stage-multiply = Multiply
first-row = Each input $x_k$ multiplies its own row of weights. The input for “{ $word }” is 0, which wipes that row out. The formula adds all such rows, and calls the total $x\T E$.
cold-row = The input for “{ $word }” is 0, so its row gives only zeros. What its weights are makes no difference.
hot-row = [centre:{ $word }] is the hot word. Its row is multiplied by 1, and comes through unchanged.
sum = Add the rows up, and you have the [?matrix/mix:matrix product] $x\T E$. Compare the two framed rows: after all that work, the [result:output] is simply the row of [centre:{ $word }].
short-sum = Multiply each row $E_k$ by its input $x_k$, and add the rows up. That is the [?matrix/mix:matrix product] $x\T E$. Compare the two framed rows: the [result:output] is simply the row of [centre:{ $word }].
stage-look-up = Look up
look-up = So the layer computes nothing: it is a table, and **row $i$ is the embedding of word $i$**. Programs skip the { $count } multiplications and copy the row.
columns = The slides write the same layer as $Wx$. Their $W$ is $E$ [?matrix/transpose:transposed], written $E\T$: its rows have become columns. So [centre:{ $word }] picks a column, which holds the same numbers.
    .symbols = $W = E\T$, so $W \centre‹x› =$ column $\centre‹i›$ of $W$
stage-gradient = Gradient
predict = The table is learnt from a task: is the word an animal? A **classifier** guesses, with weights $u$ of its own. Its score $s$ is the [?dot-product/dot:dot product] $u\T e$, and the [?softmax/sigmoid:sigmoid] $\sigma$ uses [?exp-log:exp] to squeeze it between 0 and 1: a [?probability:probability] $p$.
gradient = { $y ->
    [1] The right answer, or **label**, is $y = 1$: an animal. The **[?probability/loss:loss]** $J$ is $-$[?exp-log/log:log] $p$, which
   *[0] The right answer, or **label**, is $y = 0$: a food. The **[?probability/loss:loss]** $J$ is $-$[?exp-log/log:log] $(1 - p)$, which
} is large when $p$ is far from $y$. Its **[?derivative/gradient:gradient]** $\gradient‹g›$, written $\partial J / \partial e$, lists how fast $J$ grows with each number of $e$.
spread = How fast does the loss grow with the weights? Row $E_k$ reached $e$ multiplied by $x_k$, so its gradient is $x_k$ times $g$. The row of [centre:{ $word }] gets all of $g$, and the others get zeros.
update = To lower the loss, **training** [?derivative/descent:steps against the gradient]. The **learning rate** $\eta$ sets the step's size, and ← means “becomes”. Only the row of [centre:{ $word }] moves: a word learns only when it is seen.
stage-few-labels = Few labels
points = Draw each row of $E$ as a point, which you can drag. Labels cost human work, so they are usually scarce. { $scarce ->
    [yes] Here { $labelled } of the { $n } words have one: the solid marks.
   *[no] Here, though, all { $n } words have one, so every mark is solid.
}
    .symbols = an animal if $u\T E_k > 0$
trained = Train on each labelled word in turn, { $passes } times over. { $scarce ->
    [yes] The labelled rows get a [gradient:gradient], and so does $u$, which turns the border. The other rows get none, and stay where they began.
   *[no] Every word has one, so every row gets a [gradient:gradient]. So does $u$, which turns the border.
}
    .symbols = $E_i \leftarrow E_i - \eta\,\gradient‹g›$ for labelled $i$
tested = Test all the words: the classifier gets { $right } of { $n } right. A word without a label can be right only by luck. Draw those rows afresh { $draws } times, and they score { $luck }, like a tossed coin.
    .symbols = { points.symbols }
tested-all = Test all the words: the classifier gets { $right } of { $n } right. But it was given a label for every word, and few real tasks have that many.
    .symbols = { points.symbols }
short-tested = Each row of $E$ is drawn as a point. { $scarce ->
    [yes] Labels take human work, so only { $labelled } words had one to train on, and only their rows moved. The classifier gets { $right } of { $n } right, but a word with no label can be right only by luck.
   *[no] Every word had a label to train on, and the classifier gets { $right } of { $n } right. But labels take human work, and few real tasks have that many.
}
stage-pretrain = Pretrain
remedy = The remedy is to start from **pretrained** rows, learnt beforehand from plain text. These came from counting neighbours in { $count } made-up phrases, such as “{ $phrase }”. Similar words already lie together.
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
short-compared = The remedy is to start from **pretrained** rows, learnt beforehand from plain text, in which similar words already lie together. With the same labels they get { $pretrained } of { $n } right, and the arbitrary rows get { $arbitrary }.

## Derivations

why-rows = Why is the product just a look-up?
    .definition = A vector times a [?matrix:matrix]: multiply each row $E_k$ by the input $x_k$, and add the rows up.
    .rearrange = Take the term of the input word first: [centre:{ $word }] is word $i = { $i }$. The sum keeps all the others, $k \neq i$.
why-columns = Why is $W x$ just a look-up?
    .definition = A [?matrix/product:matrix times a vector]: multiply each column $W_k$ by the input $x_k$, and add the columns up. Here they are written lying down.
    .rearrange = { why-rows.rearrange }
rule-one-hot = The input is one-hot
    .symbols = $x_i = 1$, and $x_k = 0$ for $k \neq i$
    .says = A one-hot vector has 1 in the place of its word, and 0 in every other.
rule-zero-and-one = Times 0, times 1
    .symbols = $0 \cdot a = 0, \quad 1 \cdot a = a$
    .says = The zeros wipe out every other word's weights, whatever they are. Only those of [centre:{ $word }] are left, unchanged.

why-gradient = Why is the gradient the error times $u$?
    .chain = A nudge to $e$ changes the score $s$, which changes $p$, which changes $J$. Each fraction with $\partial$ is the slope of one such link. By the [?derivative/chain:chain rule], they multiply.
    .slope-of-dot = The score is $s = u_1 e_1 + u_2 e_2$. It grows by $u_1$ for each unit of $e_1$, and by $u_2$ for each unit of $e_2$. Together these slopes are $u$.
    .cancel = { $y ->
        [1] $p$ cancels, which leaves $-(1 - p)$, or $p - 1$.
       *[0] $1 - p$ cancels, which leaves $p$.
    }
    .definition = The label is $y = { $y }$, so that is $p - y$: the error. The other label leads to the same formula: choose { $y ->
        [1] a food
       *[0] an animal
    } to see it.
    .slope-of-sigmoid = The slope of the [?softmax/sigmoid:sigmoid], written $\sigma'$, is its value times 1 minus its value. Here that value is $p$. A later lesson derives this rule.
rule-log-slope = Slope of log
    .symbols = the slope of $\log a$ along $a$ is $1 / a$
    .says = The slope of [?exp-log/log:log] is 1 over what is inside. { $y ->
        [1] For an animal $J = -\log p$, so the minus stays in front.
       *[0] For a food $J = -\log(1 - p)$. The inside falls as $p$ grows, and that minus undoes the one in front.
    }

why-spread = Why is a row's gradient $x_k$ times $g$?
    .chain = Follow $E_‹k1›$, the first number of a row $k$: here that of [centre:{ $word }]. It can change the loss only through $e_1$, the first number of the output. By the [?derivative/chain:chain rule], the two slopes multiply.
    .gradient = The first slope is known already: it is $g_1$, the first number of $g$.
    .output = Write $e_1$ out: each input times the first number of its row, all added up. Row $k$ is one term, and the other rows $j$ are the rest.
    .constant = The other rows do not change when $E_‹k1›$ does, so they add nothing to the [?derivative:slope]. In the rule, $c'$ is the slope of such a constant $c$.
rule-slope-of-line = Slope of a straight line
    .symbols = the slope of $c\,x$ along $x$ is $c$
    .says = Each unit of $E_‹k1›$ adds $x_k$. The second number goes the same way, so the row's gradient is $x_k\,g$. That holds for any row, and $x_k$ is 0 in all but one.

why-unmoved = Why does no other row move?
    .one-hot = Word { $k } is not the input, so the one-hot vector has 0 in its place.
    .zero-and-one = The step is 0, however large the error or the learning rate. This row stays as it was, and so does every row but that of [centre:{ $word }].
rule-descent = Gradient descent
    .symbols = new = old − $\eta$ × gradient
    .says = Training treats every row alike. Take a row $k$ other than that of [centre:{ $word }]: here $k = { $k }$.
rule-row-gradient = Gradient of a row
    .symbols = $\frac‹\partial J›‹\partial E_k› = x_k\,g$
    .says = A row's gradient is its input times $g$, as the step before this one showed.

## Under the walkthrough

try-nines = Set every row but that of “horse” to 9. The output does not notice.
try-soup = Feed in “soup”. Another row gets the gradient, and since the label is 0, its sign is reversed.
try-all-labels = Give all six words a label. With enough labels, arbitrary rows do as well as pretrained ones.
try-unlucky = Start from other arbitrary rows. The labelled words are learnt again, but now all the others are unlucky.
notes =
    .one-hot = The notes call the one-hot vector $O$, and so write $O\T E$ for $x\T E$.
    .loss = The loss here is called the cross-entropy: $J = -\log p$ for an animal, and $J = -\log(1 - p)$ for a food. The [?exp-log/log:log] is the natural one, “ln” on a calculator.
    .gensim = In gensim, $E$ is `model.wv.vectors`, and `model.wv[word]` is the look-up.

prediction = The input word is “horse”. You double the weights in the row of “dog”. What happens to the layer's output?
    .nothing = Nothing at all
    .mixes = It changes: the layer mixes all its weights
    .similar = It changes a little, as the words are similar
reveal = Here the row of “dog” is doubled. It is multiplied by 0, so its weights never reach the output. The layer mixes nothing: it still hands over the row of “horse”, ${ $e }$.

exercise = An embedding layer has $E = { $E }$, and receives $x = { $x }$. The gradient at its output is $g = { $grad_e }$. After one step with $\eta = { $eta }$, what is the **first** number in the row that changes?
hint = The 1 in $x$ picks a row of the [?matrix:matrix]. From that row's first number, subtract $\eta$ times the first number of the [?derivative/gradient:gradient] $g$.
numbered-word = word { $k }
line-picked = the first number of the row $i$ that $x$ picks
line-slope = the gradient of the row's first number
line-moved = the row's first number after the step
slip-all-rows = You added up the whole column. Multiply each row by its input first: only one is left.
slip-second-column = You read the second column. The question asks for the first number of the row.
slip-second-number = You took the second number of $g$. The first number of the row goes with the first of $g$.
slip-times-weight = You multiplied $g$ by the weight. Multiply it by the row's input, which is 1.
slip-sign = You added the gradient, which reverses its sign. Subtract it, to make the loss fall.
slip-no-rate = You subtracted the whole gradient. Multiply it by the learning rate $\eta$ first.
slip-unchanged = You left the row as it was. Its input is 1, not 0, so it gets the gradient and does change.

remember =
    .table = An embedding layer is a table: a one-hot vector times a matrix just picks out one row.
    .one-row = Training steps against the gradient to lower the loss, and only the row of the word that was seen moves.
    .pretrain = Labels are scarce, so it pays to learn the rows from plain text first.
next-question = With no labels at all, what can plain text tell us about a word's meaning?

formula-look-up = Embedding layer
formula-columns = The same, by columns
formula-spread = Gradient of a row
formula-update = Update of a row
