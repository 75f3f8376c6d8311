"""Words to open each view on: the first example that the vectors get right.

Failing that, the first whose words they know, and failing that, their own common words.
"""

from collections.abc import Callable, Iterable
from itertools import cycle, islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lectures_core.errors import InputError
from lectures_core.queries import along_axes, axis_from_pairs, split_pairs
from lectures_core.text.tokens import is_punctuation
from lectures_core.vectors import Vectors


class Plane(NamedTuple):
    across: str
    up: str
    points: str  # The first should lie left of the second, and the third below the fourth.


# Each list runs from what needs a large corpus to what a single novel can teach.
# A word, and one that should be among its neighbours.
NEIGHBOURS = {
    "en": "king queen, france italy, three four, morning evening, father mother, said replied",
    "ru": "франция германия, чай кофе, три четыре, утром вечером, отец мать, сказал отвечал",
    "zh": "国王 女王, 法国 德国, 母亲 父亲, 今日 明日, 两个 三个, 姐姐 妹妹",
}
# a, b, c and the answer.
ANALOGIES = {  # not shown: example words
    "en": "man king woman queen, france paris italy rome, army soldiers navy sailors, "
    "france french spain spanish, father mother son daughter, good better bad worse, one two first second, "
    "man men woman women, he his she her, is was are were, i my you your, he him they them",
    "ru": "мужчина король женщина королева, россия москва франция париж, отец мать сын дочь, "
    "сказал сказала спросил спросила, он она сказал сказала, он ему она ей, он его она ее, "
    "он она был была, я меня ты тебя",
    "zh": "男人 国王 女人 女王, 中国 北京 法国 巴黎, 哥哥 姐姐 弟弟 妹妹, 父亲 母亲 儿子 女儿, "
    "今日 明日 今儿 明儿, 我 我们 他 他们, 我 我们 你 你们",
}
# The third word is the odd one.
ODD_ONES = {
    "en": "france germany bread italy japan, france spain cotton russia, man woman apple king queen, "
    "two three door four, father mother table brother",
    "ru": "франция германия хлеб италия япония, отец мать стол брат, два три дверь четыре",
    "zh": "法国 德国 面包 意大利 日本, 法国 德国 咖啡 意大利 日本, 哥哥 姐姐 桌子 妹妹, 今日 明日 衣服 昨日",
}
PLANES = {
    "en": (
        Plane(
            "he she, man woman, father mother",
            "poor rich, poverty wealth",
            "king queen peasant millionaire boy girl uncle aunt nurse engineer banker maid teacher soldier "
            "secretary farmer lawyer dancer mechanic princess",
        ),
        Plane(
            "war peace, hostilities friendship",
            "telegraph internet, railroads highways",
            "enemy harmony steamers computers militia cavalry army frigates missiles nuclear weapons treaty "
            "commerce cooperation diplomacy mails canal railways schools jobs science",
        ),
        Plane(
            "man woman, king queen, father mother",
            "cat cats, dog dogs",
            "boy girl horse horses brother sister uncle aunt husband wife mouse mice wolf wolves tea paris",
        ),
        Plane(
            "he she, his her",
            "is was, has had",
            "himself herself come came father mother brother sister go went know knew think thought",
        ),
        Plane("man woman", "man king", "king queen woman queen man apple"),
    ),
    "ru": (
        Plane(
            "он она, мужчина женщина, отец мать",
            "ученик учитель, студент профессор",
            "король королева водитель президент мальчик девочка медсестра инженер банкир уборщица няня "
            "солдат фермер юрист балерина механик министр принцесса",
        ),
        Plane(
            "мужчина женщина, король королева, отец мать",
            "кот коты, пёс псы",
            "мальчик девочка конь кони брат сестра дядя тётя муж жена гусь гуси волк волки чай париж",
        ),
        Plane(
            "он она, отец мать",
            "говорил говорит, знал знает",
            "сказал сказала думал думает брат сестра муж жена любил любила любит хотел хотела хочет",
        ),
    ),
    "zh": (
        Plane(
            "他 她, 男人 女人, 爸爸 妈妈",
            "穷 富, 贫困 财富",
            "男孩 女孩 农民 老板 国王 女王 王子 公主 丈夫 妻子 护士 工程师 士兵 秘书 律师 司机 老师 教授",
        ),
        Plane(
            "男人 女人, 国王 女王, 爸爸 妈妈",
            "学生 学生们, 老师 老师们",
            "男孩 女孩 医生 医生们 哥哥 姐姐 叔叔 阿姨 丈夫 妻子 工人 工人们 农民 农民们 绿茶 巴黎",
        ),
        Plane("哥哥 姐姐, 父亲 母亲", "我 我们, 你 你们", "儿子 女儿 他 他们 兄弟 妹妹 老爷 太太 咱们 众人"),
    ),
}
NEAR = 8
# With fewer of its words than this, a plane is too bare to make its point.
KNOWN_POINTS = 0.8
# The very commonest words are mostly grammar.
SKIPPED = 40

# Every rerun of the page asks, and each trial reads the whole table.
_chosen: WeakKeyDictionary[Vectors, dict[str, str]] = WeakKeyDictionary()


def examples_for(vectors: Vectors, language: str) -> dict[str, str]:
    if vectors not in _chosen:
        common = common_words(vectors)
        _chosen[vectors] = _word_examples(vectors, language, common) | _plane(vectors, language, common)
    return _chosen[vectors]


def common_words(vectors: Vectors) -> list[str]:
    start = min(SKIPPED, len(vectors) // 4)
    plain = [
        word for word in vectors.words[start : start + 50] if not is_punctuation(word) and " " not in word
    ]
    return list(islice(cycle(plain or vectors.words), 20))


def _word_examples(vectors: Vectors, language: str, common: list[str]) -> dict[str, str]:
    def choose(candidates: str, is_right: Callable[[list[str]], bool]) -> list[str]:
        examples = (example.split() for example in candidates.split(","))
        known = [list(map(vectors.find, words)) for words in examples if _knows(vectors, words)]
        return next(filter(is_right, known), known[0] if known else [])

    def is_near(words: list[str]) -> bool:
        return words[1] in dict(vectors.most_similar(words[0], NEAR))

    def is_answered(words: list[str]) -> bool:
        a, b, c, answer = words
        return answer in dict(vectors.analogy(a, b, c, 1))

    a, b, c, *_ = choose(ANALOGIES[language], is_answered) or common
    word, other = choose(NEIGHBOURS[language], is_near) or [b, *dict(vectors.most_similar(b, 1)), b][:2]
    odd_ones = choose(ODD_ONES[language], lambda words: vectors.doesnt_match(words) == words[2]) or common[:4]
    return {"word": word, "other": other, "a": a, "b": b, "c": c, "words": ", ".join(odd_ones)}


def _plane(vectors: Vectors, language: str, common: list[str]) -> dict[str, str]:
    known = [
        plane
        for plane in PLANES[language]
        if _knows(vectors, f"{plane.across} {plane.up}".replace(",", " ").split())
    ]
    fallback = known[0] if known else Plane(" ".join(common[:2]), " ".join(common[1:3]), "")
    across, up, points = next((plane for plane in known if _sorts_right(vectors, plane)), fallback)
    placed = [word for word in points.split() if word in vectors] or common
    return {"across": across, "up": up, "points": ", ".join(dict.fromkeys(placed))}


def _sorts_right(vectors: Vectors, plane: Plane) -> bool:
    points = plane.points.split()
    if not _knows(vectors, points[:4]) or sum(word in vectors for word in points) < KNOWN_POINTS * len(
        points
    ):
        return False
    try:
        axes = [axis_from_pairs(vectors, split_pairs(pairs)) for pairs in (plane.across, plane.up)]
    except InputError:  # The pairs' vectors give no direction.
        return False
    (left, _), (right, _), (_, low), (_, high) = along_axes(vectors, points[:4], axes)
    return bool(left < right and low < high)


def _knows(vectors: Vectors, words: Iterable[str]) -> bool:
    return all(word in vectors for word in words)
