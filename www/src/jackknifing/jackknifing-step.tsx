import { TRAIN } from "../run/actions.ts";
import { Awaiting } from "../run/awaiting.tsx";
import { Step } from "../ui/step.tsx";
import { Curves } from "./curves.tsx";
import { PointsTable } from "./points-table.tsx";
import { sweep } from "./state.ts";

export function WhatJackknifingIs() {
  return (
    <>
      A parser trained on perfect tags learns to trust them, then meets a tagger’s mistakes.{" "}
      <dfn>Jackknifing</dfn> retags the training data with taggers that never saw the sentences they
      tag, so the parser practises on realistic mistakes. With <dfn>n-fold</dfn> jackknifing each
      tagger learns from all but one of n parts; with <dfn>linear</dfn> jackknifing it learns from
      only p% of the data, and can make many more mistakes.
    </>
  );
}

/** The sweep's main result, for the first visit. */
export function JackknifingStep() {
  const summary = sweep.summary.value;
  return (
    <Step id="first-sweep" title="A first look at jackknifing" explanation={<WhatJackknifingIs />}>
      {summary?.points.length ? (
        <>
          <Curves summary={summary} axis="share" />
          <PointsTable summary={summary} />
        </>
      ) : (
        <Awaiting run={sweep} action={TRAIN} result="how jackknifing changes UAS" />
      )}
    </Step>
  );
}
