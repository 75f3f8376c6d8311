"""Everyday words that real text is likely to have, in groups that a good model brings together."""

from lectures_core.text.corpus import Corpus

# A word seen less often than this gets too poor a vector to be worth watching.
FEWEST_USES = 15
SMALLEST_GROUP, LARGEST_GROUP, MOST_GROUPS = 4, 7, 7

GROUPS = {
    "en": {
        "countries": "france spain russia germany japan china mexico italy",
        "numbers": "two three four five six seven ten",
        "months": "january april june july october december",
        "forces": "army navy troops soldiers fleet militia",
        "money": "tax revenue debt budget deficit spending",
        "family": "children parents mother father wife brother sister",
        "goods": "cotton wheat sugar coal iron oil",
        "body": "eyes face hand head lips arms hair",
        "speech": "said asked replied answered cried whispered",
        "times": "morning evening night day week year",
    },
    "ru": {
        "numbers": "два три четыре пять шесть десять",
        "family": "отец мать брат сестра жена муж сын",
        "speech": "сказал спросил отвечал проговорил прибавил продолжал",
        "body": "глаза руки ноги губы волосы плечи",
        "times": "вчера завтра нынче утром вечером ночью",
        "going": "вошел вышел пошел подошел поехал приехал",
        "rooms": "комнату кабинет гостиную залу дверь спальню",
    },
    "zh": {
        "numbers": "三个 四个 两个 几个 十个 五个",
        "family": "母亲 父亲 儿子 女儿 哥哥 妹妹 兄弟",
        "times": "今日 明日 昨日 今儿 明儿 次日 晚上",
        "feelings": "喜欢 伤心 生气 害怕 欢喜 着急",
        "speech": "说道 问道 笑道 叹道 答道 回道",
        "things": "衣服 衣裳 银子 东西 首饰 果子",
        "places": "屋里 房中 园里 外头 里头 门口",
    },
}


def familiar_groups(corpus: Corpus) -> dict[str, tuple[str, ...]]:
    """The groups that the corpus uses enough, in whichever language gives the most.

    >>> familiar_groups(Corpus.from_text("Two or three, four or five. " * 20))
    {'numbers': ('two', 'three', 'four', 'five')}
    """
    index, counts = corpus.vocabulary.index, corpus.vocabulary.counts

    def usable(groups: dict[str, str]) -> dict[str, tuple[str, ...]]:
        found = {
            name: tuple(
                word for word in words.split() if word in index and counts[index[word]] >= FEWEST_USES
            )
            for name, words in groups.items()
        }
        names = [name for name, words in found.items() if len(words) >= SMALLEST_GROUP]
        return {name: found[name][:LARGEST_GROUP] for name in names[:MOST_GROUPS]}

    return max(map(usable, GROUPS.values()), key=len)
