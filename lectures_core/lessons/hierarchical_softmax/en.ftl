title = Hierarchical softmax
idea = Walk a tree to the word

question = How can we give one word its probability without scoring all the others? Reach it by a few left-or-right choices.
example =
    .text = Dogs chase cats. Cats chase dogs. Chase wild cats.
    .centre = chase
    .context = wild

## Controls

input-context = Word to predict
input-u = Vectors of the forks

## Pictures and equations

softmax = **Softmax:** a vector for each word
tree = **Tree:** a vector for each fork
scored = vectors scored: [result:{ $count }]
n-against-log = $n$ against about $\log_2 n$
scores-against = [result:{ $n }] scores against [result:{ $turns }]
words-and-counts = The words and their counts
times = × { $count }
code-left = L
code-right = R
queue = Still to be joined: the two lightest are next
queue-empty = Nothing is left to join
all-words = all the words
weight = weight $f$
separator-plus = {" + "}
f-fork = $f$(fork)
f-left = $f$(left)
f-right = $f$(right)
code-length = length of the code, [result:turns($w$)]
turns-of = turns($w$)
mean-turns = mean turns
balanced-turns = balanced mean
more-forks = +{ $count }
fork-rows = $U$, { $forks } × { $d }: a row per fork
sizes = $n = { $n }$ words; { $forks ->
    [one] 1 fork
   *[other] { $forks } forks
} of $d = { $d }$ numbers
chance = turn $\sigma(\pm s)$
side-chance = { $side } { $p }
product = so far $\Pi$
chance-left = left { $p }
chance-right = right { $p }
left = left
right = right
if-left = left:
if-right = right:
on-the-path = $k$ on the path
widths = The same tree, with widths for probabilities
share-of = { $name }: { $p }
so-far = sum of the words so far: [result:{ $sum }]
at-the-root = at the root:
said-left = said left $\sigma(s)$
was-left = was left: 1 or 0
huffman-mean = **Huffman:** mean turns [result:{ $huffman }]
balanced-mean = **Balanced:** mean turns [result:{ $even }]
vocabulary-axis = words in the vocabulary, $n$
scores-axis = scores per pair
off-the-chart = softmax: off the chart
full = softmax
balanced = balanced
huffman = Huffman

## Steps

stage-idea = Idea
path = To predict [context:{ $word }], the softmax scores the vectors $u$ of all $n$ words. Hang the words on a binary tree instead, and score only the forks on the **path** to that word.
folded = Each branch off the path is folded into one box.
stage-build = Build
counts = Which tree? Frequent words are predicted most often, so they should get the shortest paths. Count the words, and queue them up with the rarest, or **lightest**, first.
merge = { $kind ->
    [first] Huffman's rule: join the two lightest under a new [result:fork]. It weighs { $sum }, as much as both together, and goes back into the queue.
    [fork] A fork is joined just like a word: { $a } and { $b } make a [result:fork] of { $sum }. Every word under it sinks one turn deeper.
   *[words] The two lightest now weigh { $a } and { $b }, and make a [result:fork] of { $sum }. Whatever is joined early ends up deep in the tree.
}
root = { $skipped ->
    [0] Join the last two, and we have the **root**.
    [one] We skip 1 merge, and join the last two: the **root**. Only the path to our word is drawn.
   *[other] We skip { $skipped } merges, and join the last two: the **root**. Only the path to our word is drawn.
} Every merge made one [result:fork], so a tree of $n$ words has $n - 1$ of them.
codes = Each word now has a [result:code]: its turns from the root, **L**eft or **R**ight. A word of this text is { $mean ->
    [1] 1 turn
   *[other] { $mean } turns
} away on average, and no binary tree can do better.
stage-walk = Walk
forks = The rows of $U$ now belong to the **forks**; a leaf has no vector. To predict [context:{ $word }] from [centre:{ $centre }], the model must choose the correct turn at each fork of the dashed path.
first-turn = At the root, score $\centre‹v_c›$ against the fork's vector. The **sigmoid** $\sigma$ squeezes the score into the chance of going left, and the rest goes right. Our path goes { $side ->
    [left] [context:left].
   *[right] [context:right].
}
later-turn = The same $\centre‹v_c›$ meets the vector $u_‹{ $k }›$. Our path goes { $side ->
    [left] [context:left],
   *[right] [context:right],
} with a chance of { $p }. Multiplied by the turns before it, [result:{ $product }] of the probability gets this far.
arrived = { $skipped ->
    [0] We have reached [context:{ $word }].
    [one] One more such turn, and we reach [context:{ $word }].
   *[other] After { $skipped } more such turns we reach [context:{ $word }].
} Its probability is the product of the turns, with + for left and − for right. No other word was scored.
notation = The slides write the same product like this. The path has $L(o)$ nodes, $n(o, j)$ is node $j$, and $ch$ is its left child. The bracket $⟦ x ⟧$ is $+1$ if $x$ is true, else $-1$.
stage-sum = Sum
splits = We never divided by a sum, so are these true probabilities? Work out every fork. Each one only **splits** what reaches it: nothing is made, and nothing is lost.
leaf = { $words ->
    [one] The path to [context:{ $word }] multiplies to [result:{ $p }], the width of its block.
   *[other] The path to this branch multiplies to [result:{ $p }], the width of its block. Its own forks only share that out among its { $words } words.
} Point at any leaf to see its path.
total = { $skipped ->
    [0] The words fill
    [one] With the last block added, the words fill
   *[other] With the other { $skipped } blocks added, the words fill
} the bar **exactly**, whatever the vectors are. This is not an approximation of the softmax, but another model, which needs no sum over the vocabulary.
stage-update = Update
errors = The loss $J = -\log p$ is a sum with one term per fork of the path. So each of those forks has its own [gradient:error]: its chance of left, minus 1 if the path really went left.
move-forks = { $moves ->
    [yes] Only the forks on the path move, **{ $moving }** of { $forks }: along $\centre‹v_c›$ where the path went left, and against it where it went right. Any other fork had no part in the loss.
   *[no] The forks on the path would move along $\centre‹v_c›$ or against it. Here $\centre‹v_c›$ is zero, so they stay where they are.
}
move-centre = Now it is the centre's turn. Its gradient gathers the old vectors of the same forks, each weighted by its error.
again = Pour the probability in again.
still-one = The other words share what is left, though we never scored them: the sum is still 1.
stage-cost = Cost
shapes = Any binary tree gives true probabilities; its shape decides the work, one score per turn. A balanced tree ignores the counts. { COMPARE($even, $huffman) ->
    [above] It needs more turns on average: { $even }, against Huffman's { $huffman }.
    [below] It needs fewer turns on average: { $even }, against Huffman's { $huffman }.
   *[equal] With these counts that costs nothing: both trees have a mean of { $even }.
}
growth = Now grow the vocabulary, with counts that fall as 1/rank, as in real text. Ten times the words means ten times the work for the softmax, but only a few more turns for a tree.

## Under the walkthrough

try-frequent = Predict “{ $word }”, a frequent word. Its path is shorter, so fewer vectors move.
    .context = cats
try-lopsided = Make the counts lopsided. Huffman's tree puts “the” one turn from the root, and beats the balanced tree.
try-even = Give eight words the same count. Huffman's rule builds a balanced tree, three turns deep.
try-seed = Take other random vectors. Every probability changes, and they still add up to 1.
notes =
    .ties = The slides allow any binary tree; word2vec and gensim (`hs=1`) use Huffman's. They may break ties between equal counts differently, which changes the codes but not their mean length.
    .sides = fastText gives $\sigma(s)$ to the right child. That only changes the sign of every fork's vector.

prediction = With random, untrained vectors, we compute $p(w \mid c)$ for every leaf of the tree. What do they add up to?
    .roughly = Roughly 1: it is an approximation
    .exactly = Exactly 1
    .anything = Anything, until the model is trained
reveal = Exactly 1, before any training. Each fork sends a share $\sigma(s)$ left and all the rest right. The vectors sit at the forks; the leaves only collect what arrives.

exercise = The centre word has $\centre‹v_c = { $v }›$. From the root, the path to the word $o$ turns { $turns }. A fork sends $\sigma(u\T v_c)$ to the left. What is $p(o \mid c)$?
turn-at = { $side ->
    [left] left at $u = { $u }$
   *[right] right at $u = { $u }$
}
separator-then = {", then "}
hint = At each fork take $s = u\T v_c$, then $\sigma(s)$ for left or $\sigma(-s)$ for right, with $\sigma(s) = 1 / (1 + e^‹-s›)$. Multiply.
slip-sign-ignored = You used $\sigma(s)$ at every fork. A right turn has the chance $\sigma(-s) = 1 - \sigma(s)$.
slip-sides-swapped = You swapped the sides. Left is $\sigma(s)$, and right is $\sigma(-s)$.
slip-last-turn-only = That is the last turn alone. Multiply the chances of all the turns from the root.

formula-notation = Probability of a word
formula-errors = Error at a fork
formula-codes = Mean code length
