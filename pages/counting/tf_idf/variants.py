"""What TF-IDF cannot see, the notes' remedy, and scikit-learn's version."""

import numpy as np

from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.tf_idf import shuffled, smoothed, tf_idf
from pages.counting.tf_idf.documents import Cards
from pages.counting.tf_idf.scene import MIDDLE_WIDTH, Scene
from pages.counting.tf_idf.skyline import skyline
from pages.counting.tf_idf.uses import ranking
from pages.ui.markup import equals, say, tex, tex_num
from pages.ui.steps import Step

OPENING = r"\text{count} = \gradient{\lambda} \cdot \text{opening} + \text{rest}"
SMOOTHED = (
    r"\text{count} \cdot \left(\ln \frac{1 + N}{1 + \mathrm{df}} + 1\right) "
    r"\wrap \div\; \text{the vector's length}"
)


def shuffle_step(scene: Scene) -> Step:
    documents = shuffled(scene.documents, np.random.default_rng(1))
    result = tf_idf(documents)
    moved = cosine(scene.result.weights[scene.chosen], result.weights[scene.chosen]).distance
    return Step(
        "Shuffle",
        [
            Cards(scene, documents).panel(),
            skyline(scene, say("As written"), panel_width=MIDDLE_WIDTH),
            skyline(scene, say("Shuffled"), result=result),
        ],
        say(
            "Shuffle the words within each document. Their order is lost, yet not one weight moves: TF-IDF "
            "sees only a **bag of words**. To it, “dog bites man” is “man bites dog”."
        ),
        r"\text{same counts} \wrap \;\Rightarrow\; \text{same weights}",
        tex(r"\| \text{as written} - \text{shuffled} \| = \result{@moved}", moved=moved),
    )


def opening_step(scene: Scene, cards: Cards, factor: int) -> Step:
    result, chosen = tf_idf(scene.documents, opening=factor), scene.chosen
    before, after = scene.result.weights[chosen], result.weights[chosen]
    first_sentence = scene.documents[chosen][0]
    word = max(
        (word for word in scene.own if result.words[word] in first_sentence), key=lambda word: after[word]
    )
    if len(scene.documents[chosen]) == 1:
        outcome = "This document is a single sentence, so its shares stay as they were."
    elif np.allclose(before, after):
        outcome = "With these settings, no weight changes."
    elif before[word] < before.max() and after[word] == after.max():
        outcome = "That lifts **@w** from @before to [result:@after], and makes it the top keyword."
    else:
        outcome = "The weight of **@w** was @before, and is now [result:@after]."
    caption = say(
        "The notes' remedy: an [gradient:opening sentence] often names the topic, so count its words "
        "$\\gradient{\\lambda} = @factor$ times. @outcome",
        factor=factor,
        outcome=say(outcome, w=scene.names[word], before=before[word], after=after[word]),
    )
    early = first_sentence.count(result.words[word])
    numbers = tex(
        r"\result{\text{tf-idf}(@w)} \wrap = \frac{\gradient{@factor} \cdot @early + @late}{@length} \cdot "
        r"\context{\ln \frac{@N}{@df}} \wrap @sign \result{@weight}",
        w=scene.names[word],
        factor=factor,
        early=early,
        late=scene.result.counts[chosen, word] - early,
        length=result.lengths[chosen],
        N=len(scene.documents),
        df=result.df[word],
        sign=equals(after[word]),
        weight=after[word],
    )
    panels = [
        cards.panel(role="gradient", opening=True),
        skyline(scene, say("As written"), panel_width=MIDDLE_WIDTH, current=word),
        skyline(
            scene,
            say("[gradient:Opening] counted $@factor$ times", factor=factor),
            result=result,
            current=word,
        ),
    ]
    return Step("Opening", panels, caption, OPENING, numbers)


def scikit_learn_step(scene: Scene, cards: Cards) -> Step:
    theirs, chosen, word = smoothed(scene.result), scene.chosen, scene.own[0]
    ours = scene.result.weights[chosen]
    caption = say(
        "scikit-learn gives other numbers. It keeps raw counts, adds 1 to the idf so that no word vanishes, "
        "and scales to length 1. [negative:@w] weighs @ours in the notes, and @theirs there.",
        w=scene.names[word],
        ours=tex_num(ours[word], 4),
        theirs=tex_num(theirs.weights[chosen, word], 4),
    )
    numbers = tex(
        r"\negative{@w}\!: \; @count \cdot \left(\ln \frac{1 + @N}{1 + @df} + 1\right) \wrap \div @norm "
        r"\approx @weight",
        w=scene.names[word],
        count=theirs.counts[chosen, word],
        N=len(scene.documents),
        df=theirs.df[word],
        norm=tex_num(theirs.lengths[chosen], 4),
        weight=tex_num(theirs.weights[chosen, word], 4),
    )
    panels = [
        cards.panel([word], "negative"),
        ranking(scene, say("The notes' formula"), ours, "result", digits=4, width=MIDDLE_WIDTH),
        ranking(scene, say("scikit-learn's default"), theirs.weights[chosen], "muted", digits=4),
    ]
    return Step("scikit-learn", panels, caption, SMOOTHED, numbers)
