import { useState } from "preact/hooks";
import { Pager } from "../../../lib/controls/pager.tsx";
import { download, DownloadButton } from "../../../lib/downloads.tsx";
import { integer } from "../../../lib/format.ts";
import { Step } from "../../../lib/step.tsx";
import { Pending, useAnswer, useAttempt } from "../../../lib/use-answer.tsx";
import type { OpenedModel, useModel } from "../../../state/model/opened.ts";
import { useExample } from "../../../state/traces/sentence.ts";
import { ChosenData } from "../../data/index.ts";
import { LayoutToggle } from "./layout-toggle.tsx";
import { parseText } from "./parsing.ts";
import { Sentence } from "./sentence.tsx";
import {
  editedWords,
  hidesOwnText,
  layout,
  MOST_CHARACTERS,
  sentencesOf,
  setOwnText,
  setText,
  showOwnText,
  typedText,
} from "./state.ts";
import { TextBox } from "./text-box.tsx";

const MOST_WORDS = 120;

export function TextStep({ model, problem, waiting }: ReturnType<typeof useModel>) {
  const example = useExample();
  const text = typedText.value ?? example;
  const tooLong =
    text.length > MOST_CHARACTERS
      ? `This text has more than ${integer(MOST_CHARACTERS)} characters. Save it as a file, and parse that below.`
      : undefined;
  return (
    <Step
      id="try"
      title="Try a sentence"
      explanation={
        <>
          The tokenizer finds the sentences and words as the treebank would, the tagger gives each
          word a part of speech, and every parser builds a tree from the words and those tags.
          Change a tag to see how much the trees depend on it.
        </>
      }
    >
      <div class="controls spread">
        <ChosenData />
        {model && (
          <p class="note">
            The model was <bdi>{model.origin}</bdi>.
          </p>
        )}
      </div>
      <TextBox text={text} onChange={(typed) => setText(typed, text)} />
      {hidesOwnText.value && (
        <div class="controls">
          <p class="note">This text came with a link. Your own is still stored.</p>
          <button type="button" class="small" onClick={showOwnText}>
            Back to my text
          </button>
          <button type="button" class="small" onClick={() => setOwnText(text)}>
            Replace my text with this
          </button>
        </div>
      )}
      {model && !tooLong ? (
        <Sentences model={model} text={text} />
      ) : (
        <Pending problem={problem ?? tooLong} waiting={waiting} />
      )}
    </Step>
  );
}

function Sentences({ model, text }: { model: OpenedModel; text: string }) {
  const tokenize = () => model.tokenize(text, { input: layout.value });
  const found = useAnswer(tokenize, [model, text, layout.value]);
  const sentences = sentencesOf(found.value ?? []);
  const [wanted, setWanted] = useState(1);
  const [attempt, problem] = useAttempt();
  const position = Math.min(wanted, sentences.length);
  const sentence = sentences[position - 1];

  // The sentences on show may still be those of the text before.
  async function save(): Promise<void> {
    download("text.conllu", await parseText(model, sentencesOf(await tokenize()), editedWords));
  }
  const length = sentence ? editedWords(sentence).length : 0;
  let waiting = found.pending ? "Parsing…" : "Type a sentence to see its trees.";
  if (length > MOST_WORDS) {
    waiting = `This sentence has ${integer(length)} words, and only those of ${MOST_WORDS} or fewer are drawn. The download has it.`;
  }
  return (
    <>
      <div class="controls">
        <LayoutToggle label="Layout of the text" />
        {sentence && (
          <DownloadButton text="The whole text as CoNLL-U" onClick={() => attempt(save)} />
        )}
        {sentences.length > 1 && (
          <Pager position={position} total={sentences.length} onChange={setWanted} />
        )}
      </div>
      {problem}
      {sentence && length <= MOST_WORDS ? (
        <Sentence {...{ model, sentence, position }} outdated={found.pending} />
      ) : (
        <Pending problem={found.problem} waiting={waiting} />
      )}
    </>
  );
}
