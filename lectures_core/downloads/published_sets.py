"""The published test sets that can be downloaded, from where, and on what terms."""

from lectures_core.corpora import language_name
from lectures_core.downloads.fetching import Download, Remote
from lectures_core.phrases import phrases

say = phrases(__file__)

GENSIM = "piskvorky/gensim/37f90ec121eb7cd401448a947e80953e0c53ccdc/gensim/test/test_data"
RUSSE = "nlpub/russe-evaluation/bc2cf2504fabed650561399716c9a74ae64a2300/russe/evaluation"
CA8 = "Embedding/Chinese-Word-Vectors/3096a475f79f218dde7b413dcc6b507d302b7f46/testsets/CA8"
CWE = "Leonard-Xu/CWE/bc55e88a4be9480d585f009e36ce169ec041ae15/data"
COS960 = "thunlp/COS960/037bb9ab0e116f1e1a3ead50d97e971bd277f2df"
SIB = "dadelani/sib-200/593cea88519930f776c1a4a1980b6a35b39dca57/data/annotated"


def _file(name: str, folder: str, file: str, sha256: str) -> tuple[Remote]:
    return (Remote.on_github(name, folder, file, sha256),)


def _paper(author: str, year: int) -> str:
    return say("paper", author=author, year=str(year))


def _sib_200(language: str, size: int, prefix: str, folder: str, **sha256: str) -> Download:
    files = tuple(
        Remote.on_github(f"{prefix}-{part}.tsv", f"{SIB}/{folder}", f"{part}.tsv", sha256[part])
        for part in ("train", "test")
    )
    title = say("sib-200", language=language_name(language))
    return Download(title, size, "CC BY-SA 4.0", _paper("Adelani", 2024), files, language)


ANALOGIES = {
    "google": Download(
        say("google"),
        603_955,
        "Apache-2.0",
        _paper("Mikolov", 2013),
        _file(
            "questions-words.txt",
            GENSIM,
            "questions-words.txt",
            "8c29b3332afc46f3fb8be04cb5297bf96f39aa7131272dff57869b4485b22a36",
        ),
    ),
    "ca8": Download(
        say("ca8"),
        265_603,
        "Apache-2.0",
        _paper("Li", 2018),
        _file(
            "ca8-semantic.txt",
            CA8,
            "semantic.txt",
            "aed64568e6350ce08f7b9e4af2bd8aadd7ff0498b812cd94c660638ed8ad1f4a",
        ),
        "zh",
    ),
    "cwe": Download(
        say("cwe"),
        30_585,
        "MIT",
        _paper("Chen", 2015),
        _file(
            "cwe-analogies.txt",
            CWE,
            "analogy.txt",
            "aa90024695f5a82411940804e03ee1512df2a3be0a5aa44da404423ae34d9247",
        ),
        "zh",
    ),
}

PAIRS = {
    "simlex-999": Download(
        "SimLex-999",
        18_126,
        say("licence.none-in-file"),
        _paper("Hill", 2015),
        _file(
            "simlex999.txt",
            GENSIM,
            "simlex999.txt",
            "d5e0501971478a511430ee880bd0121e94ac701ba86d90544d83e6d2ba3db05d",
        ),
    ),
    "wordsim-353": Download(
        "WordSim-353",
        7_186,
        "CC BY 4.0",
        _paper("Finkelstein", 2002),
        _file(
            "wordsim353.tsv",
            GENSIM,
            "wordsim353.tsv",
            "f92a022fc2537793a15bc3a8c162ebcd74990e033a228bb6388cb71e4c0b1e1d",
        ),
    ),
    "russe-hj": Download(
        say("russe-hj"),
        15_205,
        "MIT",
        say("russe-hj.credit"),
        _file(
            "russe-hj.csv",
            RUSSE,
            "hj.csv",
            "b03a3854b0bf423a9f35307b9e8a8c6ca4a293c77d60e02404c4be604ce1e5a3",
        ),
        "ru",
    ),
    "wordsim-297": Download(
        say("wordsim-297"),
        7_169,
        say("licence.none-with-copy"),
        say("wordsim-297.credit"),
        _file(
            "wordsim-297.txt",
            CWE,
            "297.txt",
            "d2e7a4b162e79ef619b0c57c3019adf3d1ae1d12fe3ca11e9a86e4e0df879664",
        ),
        "zh",
    ),
    "cos960": Download(
        say("cos960"),
        57_918,
        "MIT",
        _paper("Huang", 2019),
        _file(
            "cos960.txt",
            COS960,
            "COS960_all.txt",
            "54b91c51723dba2cd9fb7ec1f2643230fc58311442b8c5408cb991d2e6a421a7",
        ),
        "zh",
    ),
}

SIB_200 = _sib_200(
    "en",
    132_947,
    "sib-200",
    "eng_Latn",
    train="056c2989673d0724cb27edb0d9ee5c6305b2548c17f9fd8f2092f40c98ac0156",
    test="fd7012f846f5a8caead1e7419023d64a28351893f3d9c7ebcde4c5481ca5d326",
)

LABELLED = {
    "sib-200": SIB_200,
    "sib-200-ru": _sib_200(
        "ru",
        252_735,
        "sib-200-ru",
        "rus_Cyrl",
        train="2c5d092fcd73df8b9bf62d93d5acb9e41482fd827b99a9b24273861054ec033e",
        test="9e08f02d142687110b580bf75e28ce643289939582190eb986c948f47c35fee7",
    ),
    "sib-200-zh": _sib_200(
        "zh",
        124_896,
        "sib-200-zh",
        "zho_Hans",
        train="76e5b0b6a3e8f8249d0574b8574b00a7cf625f00d0ac681cfe2db43dffcc3000",
        test="0c8771f4f51e6097f5cf4086b5532edfdee5f374c58c441574c0925f55e07f47",
    ),
}
