import { useMemo, useState } from "preact/hooks";
import { Checkbox } from "../../../lib/controls/fields.tsx";
import { Pager } from "../../../lib/controls/pager.tsx";
import { download, DownloadButton } from "../../../lib/downloads.tsx";
import { integer } from "../../../lib/format.ts";
import { Step } from "../../../lib/step.tsx";
import { Pending, useAttempt } from "../../../lib/use-answer.tsx";
import type { OpenedModel, useModel } from "../../../state/model/opened.ts";
import { keyedSentences } from "../../../state/storage/edit-keys.ts";
import { useExample } from "../../../state/traces/sentence.ts";
import { ChosenData } from "../../data/index.ts";
import { parseText } from "./parsing.ts";
import { Sentence } from "./sentence.tsx";
import {
  byLine,
  editedWords,
  hidesOwnText,
  MOST_CHARACTERS,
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
          The tagger gives each word a part of speech, and every parser builds a tree from the words
          and those tags. Change a tag to see how much the trees depend on it.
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
  const sentences = useMemo(() => keyedSentences(text, byLine.value), [text, byLine.value]);
  const [wanted, setWanted] = useState(1);
  const [attempt, problem] = useAttempt();
  const position = Math.min(wanted, sentences.length);
  const sentence = sentences[position - 1];
  if (sentence === undefined) return <Pending waiting="Type a sentence to see its trees." />;

  async function save(): Promise<void> {
    download("text.conllu", await parseText(model, sentences.map(editedWords)));
  }
  const { length } = editedWords(sentence);
  return (
    <>
      <div class="controls">
        <Checkbox
          label="One sentence a line"
          checked={byLine.value}
          onChange={(checked) => (byLine.value = checked)}
        />
        <DownloadButton text="The whole text as CoNLL-U" onClick={() => attempt(save)} />
        {sentences.length > 1 && (
          <Pager position={position} total={sentences.length} onChange={setWanted} />
        )}
      </div>
      {problem}
      {length <= MOST_WORDS ? (
        <Sentence {...{ model, sentence, position }} />
      ) : (
        <Pending
          waiting={`This sentence has ${integer(length)} words, and only those of ${MOST_WORDS} or fewer are drawn. The download has it.`}
        />
      )}
    </>
  );
}
