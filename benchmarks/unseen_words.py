"""The neighbours that fastText finds for words, above all for those that its corpus lacks."""

import argparse
import time

from lectures_core.errors import InputError
from lectures_core.text.corpus import Corpus
from lectures_core.text.tokens import normalise
from lectures_core.training import train


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", help="a text file, plain or gzipped")
    parser.add_argument("words", nargs="+", help="words to look up, such as inflected forms")
    arguments = parser.parse_args()
    try:
        corpus = Corpus.from_file(arguments.corpus)
        started = time.process_time()
        vectors = train(corpus, model="fasttext")
    except InputError as error:
        parser.error(str(error))
    print(f"{len(corpus):,} tokens, {len(vectors):,} words; {time.process_time() - started:.1f} s of CPU")

    for word in (normalise(typed).lower() for typed in arguments.words):
        count = corpus.vocabulary.counts[corpus.vocabulary.index[word]] if word in corpus.vocabulary else 0
        try:
            found = ", ".join(f"{other} {cosine:.2f}" for other, cosine in vectors.most_similar(word, 5))
        except InputError as error:
            found = str(error)
        print(f"{word} (occurs {count:,} times): {found}")


if __name__ == "__main__":
    main()
