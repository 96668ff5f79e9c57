"""Times Parsito, UDPipe's parser, at its defaults: `parsito.py TRAIN TEST EPOCHS`."""

import json
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from ufal import udpipe  # type: ignore[import-not-found]

PARSING_PASSES = 3


def read(path: str) -> udpipe.Sentences:
    """Reads a treebank, and leaves FORM and UPOS as the only inputs."""
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText(Path(path).read_text(encoding="utf-8"))
    sentences = udpipe.Sentences()
    while reader.nextSentence(sentence := udpipe.Sentence()):
        for position in range(1, len(sentence.words)):
            word = sentence.words[position]
            word.lemma = word.xpostag = word.feats = ""
        sentences.append(sentence)
    return sentences


def main(train_path: str, test_path: str, epochs: str) -> None:
    train, test, error = read(train_path), read(test_path), udpipe.ProcessingError()
    options = ("none", "none", f"iterations={epochs}")
    start = time.perf_counter()
    trained = udpipe.Trainer.train(
        "morphodita_parsito", train, udpipe.Sentences(), *options, error
    )
    training_seconds = time.perf_counter() - start
    if error.occurred():
        sys.exit(error.message)

    with TemporaryDirectory() as folder:
        file = Path(folder, "model")
        file.write_bytes(trained)
        model = udpipe.Model.load(str(file))
    words = sum(len(sentence.words) - 1 for sentence in test)
    start = time.perf_counter()
    for sentence in list(test) * PARSING_PASSES:
        model.parse(sentence, udpipe.Model.DEFAULT)
    rate = words * PARSING_PASSES / (time.perf_counter() - start)
    print(json.dumps({"trainingSeconds": training_seconds, "wordsPerSecond": rate}))


if __name__ == "__main__":
    main(*sys.argv[1:])
