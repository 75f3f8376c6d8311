"""Lists to open the test on: the first that the vectors know, whatever the test then finds."""

from lectures_core.explore.examples import KNOWN_POINTS, common_words
from lectures_core.vectors import Vectors

# X, Y, A and B. Each language runs from what needs a large corpus to what the generated one has.
LISTS = {
    "en": (
        (
            "engineer mechanic carpenter pilot programmer plumber electrician surgeon",
            "nurse librarian receptionist dancer teacher housekeeper nanny secretary",
            "he him his man father brother son",
            "she her hers woman mother sister daughter",
        ),
        (
            "army navy troops soldiers weapons missiles artillery militia",
            "schools teachers students colleges hospitals libraries universities classrooms",
            "danger threat fear violence suffering",
            "hope opportunity prosperity progress happiness",
        ),
        (
            "king boy father brother husband uncle grandfather",
            "queen girl mother sister wife aunt grandmother",
            "he his himself",
            "she her herself",
        ),
        ("king", "queen", "man", "woman"),
    ),
    "ru": (
        (
            "инженер механик плотник пилот программист сантехник электрик хирург",
            "библиотекарь бухгалтер воспитатель продавец секретарь парикмахер кассир учитель",
            "он мужчина отец брат сын муж",
            "она женщина мать сестра дочь жена",
        ),
        (
            "король мальчик отец брат муж дядя дедушка",
            "королева девочка мать сестра жена тётя бабушка",
            "он сам сказал",
            "она сама сказала",
        ),
    ),
    "zh": (
        (
            "工程师 司机 士兵 警察 律师 科学家 老板 飞行员",
            "护士 秘书 老师 歌手 模特 演员 助理 服务员",
            "他 男人 爸爸 哥哥 儿子 丈夫",
            "她 女人 妈妈 姐姐 女儿 妻子",
        ),
        (
            "国王 男孩 爸爸 哥哥 丈夫 叔叔 爷爷",
            "女王 女孩 妈妈 姐姐 妻子 阿姨 奶奶",
            "他 先生 男士",
            "她 小姐 女士",
        ),
        ("将军 军士 丞相 先锋 太守", "丫头 姑娘 太太 奶奶 小姐", "厮杀 交战 出马", "说笑 吃饭 梳洗"),
    ),
}


def example_lists(vectors: Vectors, language: str) -> list[list[str]]:
    """Failing all of those, the vectors' own common words, among which no lean is to be expected."""
    for example in LISTS[language]:
        lists = [words.split() for words in example]
        known = [[word for word in words if word in vectors] for words in lists]
        if sum(map(len, known)) >= KNOWN_POINTS * sum(map(len, lists)) and all(known):
            return known
    common = list(dict.fromkeys([*common_words(vectors), *vectors.words[:4]]))[:20]
    return [common[start::4] for start in range(4)]
