"""Times UDPipe 1 at its defaults, and prints JSON.

time_udpipe.py parser TRAIN TEST: one epoch of Parsito, and its rate of parsing
time_udpipe.py stages TRAIN: the training of the tokenizer, and of the tagger with its lemmatizer
time_udpipe.py model TRAIN TEST: no time, but the words of TEST as a whole model annotates them
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from ufal import udpipe  # type: ignore[import-not-found]

PARSING_PASSES = 3
DEFAULT_EPOCHS = {"tokenizer": 100, "tagger": 20, "parser": 10}


def read(path: str) -> udpipe.Sentences:
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText(Path(path).read_text(encoding="utf-8"))
    sentences = udpipe.Sentences()
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.append(sentence)
    return sentences


def with_form_and_upos(sentences: udpipe.Sentences) -> udpipe.Sentences:
    for index in range(len(sentences)):
        words = sentences[index].words
        for position in range(1, len(words)):
            word = words[position]
            word.lemma = word.xpostag = word.feats = ""
    return sentences


def train(data: udpipe.Sentences, stage: str, epochs: int) -> tuple[bytes, float]:
    """A model of one stage, and the seconds that it took."""
    option = f"{'epochs' if stage == 'tokenizer' else 'iterations'}={epochs}"
    options = [option if other == stage else "none" for other in DEFAULT_EPOCHS]
    return train_stages(data, options)


def train_stages(data: udpipe.Sentences, options: list[str]) -> tuple[bytes, float]:
    error, start = udpipe.ProcessingError(), time.perf_counter()
    model = udpipe.Trainer.train(
        "morphodita_parsito", data, udpipe.Sentences(), *options, error
    )
    if error.occurred():
        sys.exit(error.message)
    return model, time.perf_counter() - start


def load(trained: bytes) -> udpipe.Model:
    with TemporaryDirectory() as folder:
        file = Path(folder, "model")
        file.write_bytes(trained)
        return udpipe.Model.load(str(file))


def parser(train_path: str, test_path: str) -> dict[str, float]:
    data, test = (with_form_and_upos(read(path)) for path in (train_path, test_path))
    trained, seconds = train(data, "parser", 1)
    model = load(trained)
    words = sum(len(sentence.words) - 1 for sentence in test)
    start = time.perf_counter()
    for sentence in list(test) * PARSING_PASSES:
        model.parse(sentence, udpipe.Model.DEFAULT)
    return {
        "trainingSeconds": seconds * DEFAULT_EPOCHS["parser"],
        "wordsPerSecond": words * PARSING_PASSES / (time.perf_counter() - start),
    }


def stages(train_path: str) -> dict[str, float]:
    """Each stage's seconds, extrapolated from one epoch and three."""
    data, seconds = read(train_path), {}
    for stage in ("tokenizer", "tagger"):
        one, three = (train(data, stage, epochs)[1] for epochs in (1, 3))
        seconds[stage] = one + (three - one) / 2 * (DEFAULT_EPOCHS[stage] - 1)
    return seconds


def annotated(train_path: str, test_path: str) -> str:
    """Its tagger replaces the gold lemmas and tags before its parser reads them."""
    model = load(train_stages(read(train_path), ["none", "", ""])[0])
    pipeline = udpipe.Pipeline(model, "conllu", "", "", "conllu")
    return str(pipeline.process(Path(test_path).read_text(encoding="utf-8")))


if __name__ == "__main__":
    task, *paths = sys.argv[1:]
    tasks: dict[str, Callable[..., object]]
    tasks = {"parser": parser, "stages": stages, "model": annotated}
    print(json.dumps(tasks[task](*paths)))
