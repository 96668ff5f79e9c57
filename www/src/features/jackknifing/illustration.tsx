import type { ComparisonSummary } from "treefold";
import { isBlank } from "../../../../pkg/src/dep-tree/verdict.ts";
import { directionOf, Word } from "../../lib/text/sentence-line.tsx";
import { comparison } from "../../state/comparison.ts";

type Sentence = ComparisonSummary["sentences"][number];

/** The most words that fit a panel. */
const SHOWN = 4;
const FOLDS = [0, 1, 2, 3];

/** Jackknifing in three pictures, the first two with a mistake that this tagger has just made. */
export function Illustration() {
  const { words, direction } = aroundAMistake(comparison.summary.value?.sentences ?? []);
  return (
    <ol class="illustration">
      <li>
        <h3>Training is too easy</h3>
        <Words direction={direction} words={words.map((word) => ({ ...word, tag: word.gold }))} />
        <p>The treebank’s tags are all right, so a parser learns to trust every tag.</p>
      </li>
      <li>
        <h3>New text is not</h3>
        <Words direction={direction} words={words} />
        <p>Its tags come from a tagger, which makes mistakes. The trusting parser follows them.</p>
      </li>
      <li>
        <h3>So practise on mistakes</h3>
        <Folds />
        <p>
          Cut the training data into parts. Retag each part with a tagger that learnt only from the
          others, and train the parser on those tags. That is <dfn>jackknifing</dfn>.{" "}
          <a href="#folds">Watch it happen</a>.
        </p>
      </li>
    </ol>
  );
}

interface TaggedWord {
  form: string;
  tag: string | undefined;
  gold: string | undefined;
}

interface Excerpt {
  words: readonly TaggedWord[];
  /** That of the whole sentence. */
  direction?: "ltr" | "rtl";
}

function aroundAMistake(sentences: readonly Sentence[]): Excerpt {
  for (const { forms, upos, gold } of sentences) {
    const wrong = upos.findIndex((tag, at) => !isBlank(gold.upos[at]) && tag !== gold.upos[at]);
    if (wrong < 0) continue;
    const start = Math.max(0, Math.min(wrong - 2, forms.length - SHOWN));
    const words = forms.map((form, at) => ({ form, tag: upos[at], gold: gold.upos[at] }));
    return { words: words.slice(start, start + SHOWN), direction: directionOf(forms) };
  }
  return { words: [] };
}

function Words({ words, direction }: Excerpt) {
  return (
    <div class="illustration-words" dir={direction}>
      {words.map(({ form, tag, gold }, at) => (
        <div key={at}>
          <Word form={form} />{" "}
          {tag === gold || isBlank(gold) ? (
            <small>{tag}</small>
          ) : (
            <small class="wrong">× {tag}</small>
          )}
        </div>
      ))}
    </div>
  );
}

function Folds() {
  const label = "Four taggers. Each learns from three parts of the data, and tags the fourth.";
  return (
    <div class="illustration-folds" role="img" aria-label={label}>
      {FOLDS.flatMap((tagger) =>
        FOLDS.map((part) => (
          <span key={`${tagger} ${part}`} class={part === tagger ? "retagged" : undefined}>
            {part === tagger ? "retag" : "learn"}
          </span>
        )),
      )}
    </div>
  );
}
