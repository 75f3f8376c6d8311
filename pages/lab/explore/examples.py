"""Words to open each view on: the first example that the vectors know, or else their own common words."""

from functools import cache
from itertools import cycle, islice

from lectures_core.corpora.generated import LANGUAGES, topics
from lectures_core.text.tokens import is_punctuation
from lectures_core.vectors import Vectors

ANALOGIES = {
    "en": ("man king woman", "one two first", "he his she"),
    "ru": ("россия москва франция", "мужчина король женщина", "он его она"),
    "zh": ("男人 国王 女人", "中国 北京 法国", "哥哥 姐姐 弟弟"),
}
ODD_ONES = {
    "en": ("france germany bread italy japan", "france spain cotton russia", "man woman apple king queen"),
    "ru": ("франция германия хлеб италия япония", "отец мать стол брат"),
    "zh": ("法国 德国 面包 意大利 日本", "哥哥 姐姐 桌子 妹妹"),
}
# The pairs across, the pairs upwards, and the words to place.
AXES = {
    "en": (
        (
            "he she, man woman, father mother",
            "poor rich, poverty wealth",
            "king queen boy girl uncle aunt nurse engineer banker maid teacher soldier secretary farmer "
            "lawyer dancer mechanic millionaire peasant princess",
        ),
        (
            "man woman, king queen, father mother",
            "cat cats, dog dogs",
            "boy girl brother sister uncle aunt husband wife horse horses mouse mice wolf wolves tea paris",
        ),
        ("man woman", "man king", "man woman king queen apple"),
    ),
    "ru": (
        (
            "мужчина женщина, король королева, отец мать",
            "кот коты, пёс псы",
            "мальчик девочка брат сестра дядя тётя муж жена конь кони гусь гуси волк волки чай париж",
        ),
        ("он она, отец мать", "плохо хорошо", "брат сестра муж жена солдат доктор няня счастье горе война"),
    ),
    "zh": (
        (
            "男人 女人, 国王 女王, 爸爸 妈妈",
            "学生 学生们, 老师 老师们",
            "男孩 女孩 哥哥 姐姐 叔叔 阿姨 丈夫 妻子 医生 医生们 工人 工人们 农民 农民们 绿茶 巴黎",
        ),
    ),
}
# The very commonest words are mostly grammar.
SKIPPED = 40


@cache
def glosses() -> dict[str, str]:
    """English for the Russian and Chinese words that the generated corpora are about."""
    return {
        word: gloss for code in LANGUAGES for topic in topics(code) for word, gloss in topic.glosses.items()
    }


def examples_for(vectors: Vectors, language: str) -> dict[str, str]:
    def known(text: str) -> bool:
        return all(word in vectors for word in text.replace(",", " ").split())

    start = min(SKIPPED, len(vectors) // 4)
    plain = [
        word for word in vectors.words[start : start + 50] if not is_punctuation(word) and " " not in word
    ]
    common = list(islice(cycle(plain or vectors.words), 20))

    a, b, c = next((text.split() for text in ANALOGIES[language] if known(text)), common[:3])
    words = next((text.split() for text in ODD_ONES[language] if known(text)), common[:4])
    fallback = (" ".join(common[:2]), " ".join(common[1:3]), " ".join(dict.fromkeys(common)))
    across, up, points = next((each for each in AXES[language] if known(f"{each[0]} {each[1]}")), fallback)
    placed = [word for word in points.split() if word in vectors] or common
    return {
        "word": b,
        "other": next((word for word, _ in vectors.most_similar(b, 1)), b),
        "a": a,
        "b": b,
        "c": c,
        "words": ", ".join(words),
        "across": across,
        "up": up,
        "points": ", ".join(placed),
    }
