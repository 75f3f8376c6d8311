"""Small look-alikes of published test sets, in the layouts that their authors chose."""

import io
import tarfile
import zipfile

import pytest

from lectures_core.errors import InputError
from lectures_core.evaluation import account, layouts, read_analogies, read_pairs, score_analogies
from lectures_core.evaluation.questions import Analogy
from lectures_core.evaluation.reading import Choices, read_set
from lectures_core.vectors import Vectors

PAIRS = {
    "WordSim-353": "Word 1,Word 2,Human (mean)\ntea,coffee,9.00\ncup,cloud,1.50",
    "WordSim's raters": "Word 1,Word 2,Human (mean),1,2,3\ntea,coffee,9.00,9,10,8\ncup,cloud,1.50,1,2,1.5",
    "WordSim-353, annotated": "# i = identical\nt\ttea\tcoffee\t9.00\nS\tcup\tcloud\t1.50",
    "Rare Words": "tea\tcoffee\t9.00\t9\t10\t8\ncup\tcloud\t1.50\t1\t2\t0\t3",
    "SimVerb": "tea\tcoffee\tV\t9\tCOHYPONYMS\ncup\tcloud\tV\t1.5\tHYPER/HYPONYMS",
    "SimVerb, by pandas": ",similarity,word1,word2,relation\n0,9,tea,coffee,synonyms\n1,1.5,cup,cloud,none",
    "SimLex-999": "word1\tword2\tPOS\tSimLex999\tconc(w1)\tconc(w2)\tconcQ\tAssoc(USF)\tSimAssoc333"
    "\tSD(SimLex)\n"
    "tea\tcoffee\tN\t9\t4.7\t4.8\t4\t7.2\t1\t0.4\ncup\tcloud\tN\t1.5\t5\t4.5\t4\t0.1\t0\t1.1",
    "MEN": "tea coffee 9.000000\ncup cloud 1.500000",
    "MTurk": "tea,coffee,9\ncup,cloud,1.5",
    "RG-65": "tea;coffee;9\r\ncup;cloud;1.5\r\n",
    "RUSSE": "word1,word2,sim\ntea,coffee,9\ncup,cloud,1.5",
    "by R": '"word1" "word2" "score"\n"tea" "coffee" 9\n"cup" "cloud" 1.5',
}
ANALOGIES = {
    "Google": ": family\nman king woman queen\n: gram3-comparative\nbig bigger cold colder",
    "type first": "type,a,b,c,d\nfamily,man,king,woman,queen\ngram3-comparative,big,bigger,cold,colder",
    "numbers in words": "row_id,category,word_one,word_two,word_three,word_four\n"
    "1,family,man,king,woman,queen\n2,gram3-comparative,big,bigger,cold,colder",
    "by pandas": ",type,word1,word2,word3,target\n"
    "0,family,man,king,woman,queen\n1,gram3-comparative,big,bigger,cold,colder",
    "section before the answer": "man king woman family queen\nbig bigger cold gram3-comparative colder",
}
BATS = {
    "BATS/metadata.json": '{"name": "BATS"}',
    "BATS/1_Inflectional/I01 [noun - plural].txt": "cup\tcups\nday\tdays\n",
    "BATS/3_Encyclopedic/E06 [animal - young].txt": "cat\tkitten\ndog\tpuppy/pup\nfox\tcub/kit/pup\n",
}


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize("name", PAIRS)
def test_pairs(name):
    assert read_pairs(PAIRS[name].encode()) == (("tea", "coffee", 9), ("cup", "cloud", 1.5))


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("tea\tcoffee\t9.00\t9\t10\t8", ("tea", "coffee", 9)),
        ("tea\tcoffee\tN\t9.1\tCOHYPONYMS", ("tea", "coffee", 9.1)),
        ("tea-n drink-v 40.000000", ("tea-n", "drink-v", 40)),
        ("茶\t咖啡\t4.8888888889", ("茶", "咖啡", 4.8888888889)),
    ],
)
def test_one_row_is_enough(text, pair):
    assert read_pairs(text.encode()) == (pair,)


@pytest.mark.parametrize("name", ANALOGIES)
def test_analogies(name):
    assert read_analogies(ANALOGIES[name].encode()) == (
        Analogy("man", "king", "woman", "queen", "family"),
        Analogy("big", "bigger", "cold", "colder", "gram3-comparative"),
    )


def test_msr_keeps_questions_and_answers_in_two_files():
    files = {"README": "About", "set.questions": "big bigger cold\n", "set.answers": "JJ_JJR colder\n"}
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"test_set/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    assert read_analogies(data.getvalue()) == (Analogy("big", "bigger", "cold", "colder", "JJ_JJR"),)
    with pytest.raises(InputError, match="1 questions but 2 answers"):
        read_analogies(zipped(files | {"set.answers": "A x\nB y"}))


def test_bats_asks_every_two_pairs_of_a_file(tmp_path):
    for name, text in BATS.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    reading = read_set(zipped(BATS), layouts.ANALOGIES, Choices())
    assert reading.questions == read_analogies(tmp_path)
    assert reading.questions[:4] == (
        Analogy("cup", "cups", "day", "days", "I01 [noun - plural]"),
        Analogy("day", "days", "cup", "cups", "I01 [noun - plural]"),
        Analogy("cat", "kitten", "dog", "puppy", "E06 [animal - young]", ("pup",)),
        Analogy("cat", "kitten", "fox", "cub", "E06 [animal - young]", ("kit", "pup")),
    )
    assert account.summary(reading) == "5 rows read, 0 skipped; every two pairs of a section make 8 analogies"
    assert "Files left out: BATS/metadata.json." in account.columns_used(reading)


@pytest.mark.parametrize("first_answer", ["puppy", "unknown"])
def test_any_of_several_answers_is_right(first_answer):
    words = ["cat", "kitten", "dog", "pup", "puppy"]
    vectors = Vectors(words, [[1, 0, 0], [1, 0, 1], [0, 1, 0], [0, 1, 1], [0, 1, -1]])
    question, _ = read_analogies(f"cat kitten\ndog {first_answer}/pup".encode())
    assert score_analogies(vectors, [question]).correct == 1


def test_too_many_pairs_are_refused_before_they_are_combined():
    with pytest.raises(InputError, match="gives 24,995,000 here"):
        read_analogies("".join(f"x{n}y\tz{n}y\n" for n in range(5000)).encode())


def test_an_archive_gives_its_one_table_or_asks_which():
    files = {"README.txt": "About", "pairs.txt": "tea coffee 9"}
    assert read_pairs(zipped(files)) == (("tea", "coffee", 9),)
    with pytest.raises(InputError, match=r"more\.txt and pairs\.txt\. Give one"):
        read_pairs(zipped(files | {"more.txt": "cup mug 8"}))


def test_an_archive_obeys_the_size_limit(monkeypatch):
    monkeypatch.setattr("lectures_core.evaluation.rows.TABLE_BYTES", 20)
    with pytest.raises(InputError, match="Use a part of it"):
        read_analogies(zipped(BATS))
