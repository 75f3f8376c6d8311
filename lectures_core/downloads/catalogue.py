"""The corpora and vectors that can be downloaded, from where, and on what terms."""

from lectures_core.downloads.converting import ChineseTable, EnglishTable, NavecWheel
from lectures_core.downloads.fetching import Download, Remote
from lectures_core.phrases import phrases

say = phrases(__file__)

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NATASHA_WHEEL = "natasha-1.6.0-py3-none-any.whl"
NATASHA_FOLDER = "https://files.pythonhosted.org/packages/32/9c/bb9d33c13564bcc939bb727087ef51b16ed3b49cc3b8fdec07c87b02f1de"


def _released(name: str, md5: str) -> tuple[Remote]:
    address = f"https://github.com/RaRe-Technologies/gensim-data/releases/download/{name}/{name}.gz"
    return (Remote(f"{name}.gz", address, f"md5:{md5}"),)


CORPORA = {
    "text8": Download(
        say("text8"),
        33_182_058,
        "CC BY-SA",
        say("text8.credit"),
        _released("text8", "68799af40b6bda07dfa47a32612e5364"),
    ),
    "anna-karenina": Download(
        say("anna-karenina"),
        3_000_000,
        say("licence.public-domain"),
        say("anna-karenina.credit"),
        (
            Remote.on_github(
                "anna-karenina.txt",
                "d0rj/RusLit/4509680428729da225a73a22008133660f92bb7e/prose/Tolstoy",
                "Анна Каренина.txt",
                "d2e7edc4ff420826de3c73307722deaf2b5905879a0a1cd95c5f87e3ae483a22",
            ),
        ),
        "ru",
    ),
    "red-chamber": Download(
        say("red-chamber"),
        2_600_000,
        say("licence.public-domain"),
        say("red-chamber.credit"),
        (
            Remote.on_github(
                "red-chamber.txt",
                "tennessine/corpus/c5ce96aca36c6a3cb4da5f0ff7d2d5fa30c32aea",
                "红楼梦.txt",
                "5eca888fb54188d644df70fa555dd3c9cbdd3a8d7b3034fb59f7a81e16f05dc7",
            ),
        ),
        "zh",
    ),
}

# Pages open on the first of these that is in the cache.
PRETRAINED = {
    "minilm": EnglishTable(
        say("minilm"),
        91_099_884,
        "Apache-2.0",
        say("minilm.credit"),
        (
            Remote(
                "vocab.txt", MINILM, "sha256:07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"
            ),
            Remote(
                "model.safetensors",
                MINILM,
                "sha256:53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
            ),
        ),
    ),
    "glove-50": Download(
        say("glove-50"),
        69_182_535,
        "PDDL 1.0",
        say("glove-50.credit"),
        _released("glove-wiki-gigaword-50", "c289bc5d7f2f02c6dc9f2f9b67641813"),
    ),
    "navec": NavecWheel(
        say("navec"),
        34_403_797,
        "MIT",
        say("navec.credit"),
        (
            Remote(
                NATASHA_WHEEL,
                f"{NATASHA_FOLDER}/{NATASHA_WHEEL}",
                "sha256:e12b130d05a0b4d2eb6442092ed5b5769a68a311c17f2095b1aa739fb8d6dc78",
            ),
        ),
        "ru",
    ),
    "minilm-zh": ChineseTable(
        say("minilm-zh"),
        479_723_118,
        "Apache-2.0",
        say("minilm-zh.credit"),
        (
            Remote(
                "tokenizer.json",
                MULTILINGUAL_MINILM,
                "sha256:2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
            ),
            Remote(
                "model.safetensors",
                MULTILINGUAL_MINILM,
                "sha256:eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
            ),
        ),
        "zh",
    ),
}
