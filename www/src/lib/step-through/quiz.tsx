import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { count } from "../format.ts";
import { Conclusion } from "../step.tsx";
import { ShownStep } from "./player.tsx";

/** Whether an answer is right, and why. */
export interface Verdict {
  isRight: boolean;
  reason: string;
  /** Whether the student asked for the answer, and gave none. */
  isShown?: boolean;
}

export interface Choice extends Verdict {
  text: string;
}

/** Judges a typed number. `solution` is the right one, for whoever gives up. */
export interface Sum {
  judge: (answer: number) => Verdict;
  solution: string;
}

export interface Question {
  prompt: string;
  /** What the question is about. */
  picture: ComponentChildren;
  answer: Choice[] | Sum;
}

/** Asks one question after another. Give it a `key` to start again when they change. */
export function Quiz({ questions, none }: { questions: readonly Question[]; none: string }) {
  const [at, setAt] = useState(0);
  const [verdict, setVerdict] = useState<Verdict>();
  /** By question, whether its first answer was right. */
  const [firsts, setFirsts] = useState<ReadonlyMap<number, boolean>>(new Map());
  const question = questions[at];
  if (!question) return <p class="awaiting">{none}</p>;

  function onAnswer(given: Verdict): void {
    setVerdict(given);
    if (!firsts.has(at)) setFirsts(new Map(firsts).set(at, given.isRight));
  }
  const isLast = at === questions.length - 1;
  function goOn(): void {
    setVerdict(undefined);
    setAt(isLast ? 0 : at + 1);
    if (isLast) setFirsts(new Map());
  }
  const { prompt, picture, answer } = question;
  const right = [...firsts.values()].filter(Boolean).length;
  return (
    <>
      <Turn prompt={prompt} number={at + 1} picture={picture} verdict={verdict}>
        {Array.isArray(answer) ? (
          <Choices choices={answer} onChoose={onAnswer} />
        ) : (
          <NumberAnswer key={at} sum={answer} onAnswer={onAnswer} />
        )}
      </Turn>
      <div class="controls">
        <button type="button" class={verdict?.isRight ? "primary" : undefined} onClick={goOn}>
          {isLast ? "Start again" : "Next question"}
        </button>
        <p class="note">
          Question {at + 1} of {questions.length}
        </p>
      </div>
      {isLast && firsts.has(at) && (
        <Conclusion>
          You got {right} of {count(questions.length, "question")} right at the first try.
        </Conclusion>
      )}
    </>
  );
}

interface TurnProps {
  prompt: string;
  /** Names an exported picture. */
  number: number;
  picture: ComponentChildren;
  verdict: Verdict | undefined;
  /** The controls to answer with. */
  children: ComponentChildren;
}

/** A question, its picture, and the verdict on the last answer. */
export function Turn({ prompt, number, picture, verdict, children }: TurnProps) {
  return (
    <div class="player">
      <p class="narration" aria-live="polite">
        {prompt}
      </p>
      <ShownStep.Provider value={{ text: prompt, number }}>{picture}</ShownStep.Provider>
      {children}
      <p class="feedback" aria-live="polite">
        {verdict && !verdict.isShown && (
          <strong class={verdict.isRight ? "right" : "wrong"}>
            {verdict.isRight ? "✓ Right. " : "× No. "}
          </strong>
        )}
        {verdict?.reason}
      </p>
    </div>
  );
}

interface ChoicesProps<Kind> {
  choices: readonly Kind[];
  onChoose: (choice: Kind) => void;
}

export function Choices<Kind extends Choice>({ choices, onChoose }: ChoicesProps<Kind>) {
  return (
    <div class="controls answers" role="group" aria-label="Your answer">
      {choices.map((choice, index) => (
        <button key={index} type="button" onClick={() => onChoose(choice)}>
          {choice.text}
        </button>
      ))}
    </div>
  );
}

function NumberAnswer({ sum, onAnswer }: { sum: Sum; onAnswer: (verdict: Verdict) => void }) {
  const [text, setText] = useState("");
  const [isUnread, setUnread] = useState(false);
  function check(event: Event): void {
    event.preventDefault();
    // Many languages write a decimal comma.
    const answer = Number(text.trim().replace(",", ".").replace("−", "-") || NaN);
    setUnread(!Number.isFinite(answer));
    if (Number.isFinite(answer)) onAnswer(sum.judge(answer));
  }
  return (
    <form class="controls answers" onSubmit={check}>
      <label class="field">
        Your answer
        <input
          type="text"
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button type="submit">Check</button>
      <button
        type="button"
        class="small"
        onClick={() => onAnswer({ isRight: false, reason: sum.solution, isShown: true })}
      >
        Show the answer
      </button>
      {isUnread && (
        <p class="note error" role="alert">
          Type a number, such as 0.0012 or 1.2e-3.
        </p>
      )}
    </form>
  );
}
