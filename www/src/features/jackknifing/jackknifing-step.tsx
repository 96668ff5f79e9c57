import { Awaiting } from "../../lib/runs/run-bar.tsx";
import { Conclusion, Step } from "../../lib/step.tsx";
import { TRAIN } from "../../state/comparison.ts";
import { describeGains } from "./conclusions.ts";
import { Curves, PointsTable } from "./curves.tsx";
import { Illustration } from "./illustration.tsx";
import { sweep } from "./state.ts";

export function WhatJackknifingIs() {
  return (
    <>
      A parser trained on perfect tags learns to trust them, then meets a tagger’s mistakes.{" "}
      <dfn>Jackknifing</dfn> retags the training data with taggers that never saw the sentences they
      tag, so the parser practises on realistic mistakes. With <dfn>n-fold</dfn> jackknifing each
      tagger learns from all but one of n parts; with <dfn>linear</dfn> jackknifing it learns from
      only p% of the data, and can make many more mistakes. <a href="#folds">Watch it happen</a>.
    </>
  );
}

/** The idea and the sweep's main result, for the first visit. */
export function JackknifingStep() {
  const summary = sweep.summary.value;
  const finding = summary && sweep.complete && describeGains(summary);
  return (
    <Step
      id="first-sweep"
      run={sweep}
      title="Jackknifing in three pictures"
      explanation="A parser does better on new text if it has practised on the mistakes that it will meet there."
    >
      <Illustration />
      {summary?.points.length ? (
        <>
          {finding && <Conclusion>{finding}</Conclusion>}
          <p class="note">
            How many mistakes are best? Each point below is a parser trained on jackknifed tags, and
            its height is the share of heads that it finds (UAS). Further left, the taggers learnt
            from less and erred more. <dfn>n-fold</dfn> jackknifing, pictured above with n = 4,
            always learns from at least half of the data; <dfn>linear</dfn> jackknifing can learn
            from any share p. The long dashes are the parser trained on perfect, <dfn>gold</dfn>,
            tags.
          </p>
          <p class="note">
            Jackknifing trains many taggers, so these charts use a fast one,{" "}
            <a href="#tagger">TnT</a>. The parsers above have a tagger of their own, with an
            accuracy of its own.
          </p>
          <Curves summary={summary} axis="share" />
          <PointsTable summary={summary} />
        </>
      ) : (
        <Awaiting run={sweep} action={TRAIN} result="what jackknifing gains" />
      )}
    </Step>
  );
}
