## Terms of use

terms = { $credit }. Licence: { $licence }.
licence =
    .public-domain = Public domain
    .none-in-file = None stated in the file; cite the authors
    .none-with-copy = None stated with this copy; cite the authors
paper = { $author } et al. ({ $year })

## Corpora

text8 = text8 (English Wikipedia)
    .credit = Wikipedia contributors; prepared by Matt Mahoney
anna-karenina = Anna Karenina (Russian)
    .credit = Leo Tolstoy; from the RusLit collection
red-chamber = Dream of the Red Chamber (Chinese)
    .credit = Cao Xueqin; from tennessine/corpus

## Vectors

minilm = MiniLM word table
    .credit = Sentence Transformers, all-MiniLM-L6-v2. A Transformer’s embedding layer, not word2vec
glove-50 = GloVe-50
    .credit = Pennington, Socher and Manning; trained on Wikipedia and Gigaword
navec = Navec news (Russian)
    .credit = Alexander Kukushkin, the Natasha project. GloVe, trained on Russian news
minilm-zh = MiniLM (Chinese)
    .credit = Sentence Transformers, multilingual MiniLM-L12-v2. A Transformer’s embedding layer, not word2vec

## Test sets

google = Google analogies
ca8 = CA8 semantic (Chinese)
cwe = CWE analogies (Chinese)
russe-hj = RUSSE judgements (Russian)
    .credit = Panchenko, Ustalov and others
wordsim-297 = WordSim-297 (Chinese)
    .credit = SemEval-2012 task 4; the copy of Chen et al. (2015)
cos960 = COS960 (Chinese)
sib-200 = SIB-200 topics ({ $language })

## Why a download failed

wrong-checksum = { $title } has the wrong checksum: it arrived damaged, has changed, or was replaced by a proxy's own page. Try again.
not-saved = { $title } could not be saved in { $folder }: { $reason }. Mend that, or set WORD_VECTORS_LAB_CACHE to a folder that has room and can be written to.
refused = The server would not give { $title } (status { $status }). Try again later.
offline = { $title } could not be downloaded. This computer seems to be offline, or the connection broke. Behind a proxy, check HTTPS_PROXY and the proxy's certificate. Try again, or use what is built in: it needs no network.
