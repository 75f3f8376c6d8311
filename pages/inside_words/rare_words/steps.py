"""Count, cut, train the OOV vector, look a new text up, and measure what is covered."""

from collections.abc import Iterator

from lectures_core.formulas.cosine import cosine
from lectures_core.formulas.coverage import Coverage
from lectures_core.formulas.zipf import Zipf
from pages.inside_words.rare_words.counts_picture import text_panel, towers_panel
from pages.inside_words.rare_words.coverage_picture import coverage_panel, sorted_words_panel
from pages.inside_words.rare_words.kinds import Kind
from pages.inside_words.rare_words.scene import Scene
from pages.inside_words.rare_words.vectors_picture import lookup_panel, plane_panel
from pages.ui.draw.svg import Marks
from pages.ui.markup import Tex, equals, say, tex, tex_num, total
from pages.ui.steps import Step

ZIPF = r"\text{count}(r) \approx \gradient{\frac{C}{r^s}}"
VOCABULARY = r"V = \{\, w : \text{count}(w) \ge \text{min-count} \,\}"
OWN = r"\context{w \in V} \ \Rightarrow \ \text{vector}(w) = v_w"
SHARED = r"w \notin V \ \Rightarrow \ \text{vector}(w) = \result{v_{\mathrm{OOV}}}"
COVERAGE = r"\text{coverage} = \frac{\context{\text{new tokens in } V}}{\text{all new tokens}}"
MIN_COUNTS = range(5, 0, -1)


def zipf_numbers(zipf: Zipf) -> Tex:
    return tex(
        r"\text{best fit: } \gradient{C \approx @C,\ s \approx @s}",
        C=tex_num(zipf.C, 2 if zipf.C < 100 else 0),
        s=zipf.s,
    )


def coverage_numbers(result: Coverage) -> Tex:
    return tex(
        r"\frac{@tokens - \result{@rare} - \negative{@unseen}}{@tokens} @sign \context{@percent\%}",
        tokens=result.tokens,
        rare=result.too_rare,
        unseen=result.unseen,
        sign=equals(100 * result.share, digits=1),
        percent=tex_num(100 * result.share, 1),
    )


def counting(scene: Scene) -> Iterator[Step]:
    tokens, counts = scene.passage.tokens, scene.counts
    top = next(iter(counts))
    yield Step(
        "Count",
        [
            text_panel(scene, lambda token: {"role": "centre"} if tokens[token] == top else {}),
            towers_panel(scene, lambda word: {"role": "centre" if word == top else "muted"}),
        ],
        say(
            "Stack the tokens by word, most frequent first: that order is a word's rank $r$. "
            "A vector is learnt "
            "from a word's occurrences, and [centre:“@top”] has @count.",
            top=top,
            count=counts[top],
        ),
        r"\text{count}(1) \ge \text{count}(2) \ge \cdots",
        tex(r"\text{counts} = @counts", counts=scene.zipf.counts),
    )
    yield Step(
        "Count",
        [
            text_panel(scene, lambda token: {"role": "result"} if counts[tokens[token]] == 1 else {}),
            towers_panel(scene, lambda word: {"role": "result" if counts[word] == 1 else "muted"}, law=True),
        ],
        say(
            "In real text, counts follow [gradient:Zipf's law] with $s$ near 1, which has a long tail. "
            "Here [result:@once of the @size words] occur once: too seldom to learn a good vector."
            if scene.zipf.once
            else "In real text, counts follow [gradient:Zipf's law] with $s$ near 1, and many words "
            "occur only once. This text is unusual: it repeats every word.",
            once=scene.zipf.once,
            size=len(counts),
        ),
        ZIPF,
        zipf_numbers(scene.zipf),
    )


def cutting(scene: Scene) -> Iterator[Step]:
    tokens, result = scene.passage.tokens, scene.coverage
    rare = len(scene.counts) - result.size
    for replaced in (False, True):
        panels = [
            text_panel(
                scene,
                lambda token: {"role": "result"} if scene.is_rare(tokens[token]) else {},
                replaced=replaced,
            ),
            towers_panel(
                scene,
                lambda word: {"role": "result" if scene.is_rare(word) else "context"},
                cut=True,
                replaced=replaced,
            ),
        ]
        if not replaced:
            caption = (
                "Only words that reach a min-count of @least enter the [context:vocabulary] $V$. "
                "That keeps @size, and leaves out [result:@rare as too rare]."
            )
            formulas = (
                VOCABULARY,
                tex(
                    r"|V| = @all - \result{@rare} = \context{@size}",
                    all=len(scene.counts),
                    rare=rare,
                    size=result.size,
                ),
            )
        else:
            caption = (
                "Every rare token is replaced by one special token, [result:OOV]: “out of vocabulary”. "
                "Together they give it a count of [result:@oov]."
                if rare
                else "Rare tokens would now be replaced by one special token, [result:OOV]: "
                "“out of vocabulary”. With this min-count there are none."
            )
            formulas = (
                r"\text{count}(\result{\text{OOV}}) = \sum_{w \notin V} \text{count}(w)",
                tex(
                    r"@terms \wrap = \result{@oov}",
                    terms=total(str(count) for word, count in scene.counts.items() if scene.is_rare(word)),
                    oov=result.oov_count,
                ),
            )
        yield Step(
            "Cut",
            panels,
            say(caption, least=scene.min_count, size=result.size, rare=rare, oov=result.oov_count),
            *formulas,
        )


def training(scene: Scene) -> Iterator[Step]:
    model, beside = scene.model, []
    for sentence in scene.passage.sentences:
        beside += [any(map(scene.is_rare, sentence[max(at - 1, 0) : at + 2])) for at in range(len(sentence))]

    def marks(token: int) -> Marks:
        if scene.is_rare(scene.passage.tokens[token]):
            return Marks(role="result")
        return Marks(role="context") if beside[token] else Marks(faded=True)

    words, both = model.words[:-1], [*model.start, *model.V]
    passage = text_panel(scene, marks, replaced=True)
    yield Step(
        "Train",
        [passage, plane_panel(say("Vectors before training"), words, model.start, {}, also_holding=both)],
        say("[result:OOV] gets a vector like any word of $V$. All the vectors start at random."),
        r"\result{v_{\mathrm{OOV}}} \in \mathbb{R}^d",
        tex(r"d = 2, \quad \result{v_{\mathrm{OOV}}} = @v", v=model.start[-1]),
    )
    yield Step(
        "Train",
        [passage, plane_panel(say("Vectors after skip-gram"), words, model.V, {}, also_holding=both)],
        say(
            "Skip-gram trains [result:OOV] to predict the [context:neighbours] of all the rare words at "
            "once. So it learns a blend of them, and the meaning of none."
            if scene.coverage.oov_count
            else "Skip-gram trains the vectors, but [result:OOV] never occurs in this text. "
            "It stays where chance put it."
        ),
        r"\result{v_{\mathrm{OOV}}} \leftarrow \result{v_{\mathrm{OOV}}} - \eta\, \gradient{\frac{\partial "
        r"J}{\partial v_{\mathrm{OOV}}}}",
        tex(
            r"\result{v_{\mathrm{OOV}}}: @before \wrap \to @after", before=model.start[-1], after=model.V[-1]
        ),
    )


LOOKUPS: dict[Kind, str] = {
    "known": "Now a new text arrives. A [context:known word] such as “@word” has its own row, and so "
    "its own point.",
    "too rare": "Training did see [result:“@word”], but too seldom. "
    "It has no row, and takes the vector of [result:OOV].",
    "never seen": "Training never saw [negative:“@word”]. "
    "It too has no row, and takes the vector of [result:OOV].",
}


def looking_up(scene: Scene) -> Iterator[Step]:
    model, done = scene.model, []
    unknown: dict[str, Kind] = {}
    for kind, caption in LOOKUPS.items():
        if words := [word for word in scene.new if scene.kind(word) == kind]:
            done.append(kind)
            unknown |= dict.fromkeys(words if kind != "known" else (), kind)
            plane = plane_panel(
                say("Where the new words land"),
                model.words[:-1],
                model.V,
                unknown,
                lit=scene.new,
                also_holding=model.start,
            )
            yield Step(
                "Look up",
                [lookup_panel(scene, done, [kind]), plane],
                say(caption, word=words[0]),
                OWN if kind == "known" else SHARED,
                tex(r"\text{vector}(@word) \approx @v", word=words[0][:20], v=model.V[model.row(words[0])]),
            )
    if len(unknown) > 1:
        *_, first, second = unknown
        yield Step(
            "One point",
            [lookup_panel(scene, done, unknown.values()), plane],
            say(
                "**Every unknown word lands on one point.** To this model “@first” and “@second” are the "
                "same word, whatever they mean and however they are spelt.",
                first=first[:20],
                second=second[:20],
            ),
            r"\cos(\result{v_{\mathrm{OOV}}}, \result{v_{\mathrm{OOV}}}) = 1",
            tex(
                r"\cos(@first, @second) = @value",
                first=first[:20],
                second=second[:20],
                value=cosine(*model.V[[model.row(first), model.row(second)]]).value,
            ),
        )


def covering(scene: Scene) -> Iterator[Step]:
    rows = {str(least): scene.coverage_at(least) for least in MIN_COUNTS}
    counts = [scene.counts.get(word, 0) for word in scene.new]
    for least in dict.fromkeys([scene.min_count, 1]):
        result = rows[str(least)]
        if least > 1:
            caption = (
                "Coverage is the share of the new tokens that have a vector of their own: "
                "[context:@covered] of @tokens. Would a bigger vocabulary cure the rest?"
            )
        elif result.unseen:
            caption = (
                "A min-count of 1 gives the biggest vocabulary there is, and still leaves "
                "[negative:@unseen of the @tokens] tokens unknown. "
                "No setting can admit a word that training never saw."
            )
        else:
            caption = (
                "A min-count of 1 covers this new text, since training happened to see all its "
                "words. Add one that it did not see, and no setting will help."
            )
        title = say("The new text, and each word's count in training")
        yield Step(
            "Coverage",
            [sorted_words_panel(title, scene.new, counts, least), coverage_panel(rows, [str(least)])],
            say(caption, covered=result.covered, tokens=result.tokens, unseen=result.unseen),
            COVERAGE,
            coverage_numbers(result),
        )
