"""What can be downloaded, from where, and on what terms."""

from urllib.parse import quote

from lectures_core.downloads.fetching import Download, EmbeddingTable, Remote

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
SIB_FOLDER = "dadelani/sib-200/593cea88519930f776c1a4a1980b6a35b39dca57/data/annotated/eng_Latn"


def _released(name: str, md5: str) -> tuple[Remote]:
    address = f"https://github.com/RaRe-Technologies/gensim-data/releases/download/{name}/{name}.gz"
    return (Remote(f"{name}.gz", address, f"md5:{md5}"),)


def _committed(name: str, folder: str, file: str, sha256: str) -> Remote:
    return Remote(name, "https://raw.githubusercontent.com/" + quote(f"{folder}/{file}"), f"sha256:{sha256}")


def _test_set(name: str, sha256: str) -> tuple[Remote]:
    folder = "piskvorky/gensim/37f90ec121eb7cd401448a947e80953e0c53ccdc/gensim/test/test_data"
    return (_committed(name, folder, name, sha256),)


CORPORA = {
    "text8": Download(
        "text8 (English Wikipedia)",
        33_182_058,
        "CC BY-SA",
        "Wikipedia contributors; prepared by Matt Mahoney",
        _released("text8", "68799af40b6bda07dfa47a32612e5364"),
    ),
    "anna-karenina": Download(
        "Anna Karenina (Russian)",
        3_000_000,
        "Public domain",
        "Leo Tolstoy; from the RusLit collection",
        (
            _committed(
                "anna-karenina.txt",
                "d0rj/RusLit/4509680428729da225a73a22008133660f92bb7e/prose/Tolstoy",
                "Анна Каренина.txt",
                "d2e7edc4ff420826de3c73307722deaf2b5905879a0a1cd95c5f87e3ae483a22",
            ),
        ),
        "ru",
    ),
    "red-chamber": Download(
        "Dream of the Red Chamber (Chinese)",
        2_600_000,
        "Public domain",
        "Cao Xueqin; from tennessine/corpus",
        (
            _committed(
                "red-chamber.txt",
                "tennessine/corpus/c5ce96aca36c6a3cb4da5f0ff7d2d5fa30c32aea",
                "红楼梦.txt",
                "5eca888fb54188d644df70fa555dd3c9cbdd3a8d7b3034fb59f7a81e16f05dc7",
            ),
        ),
        "zh",
    ),
}

PRETRAINED = {
    "minilm": EmbeddingTable(
        "MiniLM word table",
        91_099_884,
        "Apache-2.0",
        "Sentence Transformers, all-MiniLM-L6-v2. A Transformer’s embedding layer, not word2vec",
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
        "GloVe-50",
        69_182_535,
        "PDDL 1.0",
        "Pennington, Socher and Manning; trained on Wikipedia and Gigaword",
        _released("glove-wiki-gigaword-50", "c289bc5d7f2f02c6dc9f2f9b67641813"),
    ),
}

ANALOGIES = {
    "google": Download(
        "Google analogies",
        603_955,
        "Apache-2.0",
        "Mikolov et al. (2013)",
        _test_set("questions-words.txt", "8c29b3332afc46f3fb8be04cb5297bf96f39aa7131272dff57869b4485b22a36"),
    ),
}

PAIRS = {
    "simlex-999": Download(
        "SimLex-999",
        18_126,
        "None stated in the file; cite the authors",
        "Hill et al. (2015)",
        _test_set("simlex999.txt", "d5e0501971478a511430ee880bd0121e94ac701ba86d90544d83e6d2ba3db05d"),
    ),
    "wordsim-353": Download(
        "WordSim-353",
        7_186,
        "CC BY 4.0",
        "Finkelstein et al. (2002)",
        _test_set("wordsim353.tsv", "f92a022fc2537793a15bc3a8c162ebcd74990e033a228bb6388cb71e4c0b1e1d"),
    ),
}

SIB_200 = Download(
    "SIB-200 topics (English)",
    140_000,
    "CC BY-SA 4.0",
    "Adelani et al. (2024)",
    (
        _committed(
            "sib-200-train.tsv",
            SIB_FOLDER,
            "train.tsv",
            "056c2989673d0724cb27edb0d9ee5c6305b2548c17f9fd8f2092f40c98ac0156",
        ),
        _committed(
            "sib-200-test.tsv",
            SIB_FOLDER,
            "test.tsv",
            "fd7012f846f5a8caead1e7419023d64a28351893f3d9c7ebcde4c5481ca5d326",
        ),
    ),
)

LABELLED = {"sib-200": SIB_200}
