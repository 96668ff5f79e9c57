import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { whyLeftOut } from "../../../lib/gold.ts";
import { Awaiting } from "../../../lib/runs/run-bar.tsx";
import type { AnyRun } from "../../../lib/runs/status.ts";
import { Step } from "../../../lib/step.tsx";
import type { EnsembleResults } from "../../../state/ensemble/results.ts";
import { leftOutOf, settingsOf, type Weights } from "../../../state/ensemble/weights.ts";
import { AgreementsStep } from "./agreements-step.tsx";
import { CombinationStep } from "./combination-step.tsx";
import { useCombination } from "./combination.tsx";
import { Gains } from "./gains.tsx";
import { GridStep } from "./grid-step.tsx";
import { fitMeasures, testMeasures } from "./measures.ts";
import { MembersStep } from "./members-step.tsx";
import { RatesStep } from "./rates-step.tsx";
import { ReliabilityStep } from "./reliability-step.tsx";

interface Props {
  run: AnyRun & { summary: { value: EnsembleResults | undefined } };
  action: string;
  weights: Weights;
  /** What the weights are fitted on, as it stands in a sentence. */
  fitData: string;
  /** Further downloads, which follow the weights. */
  children?: ComponentChildren;
}

/** All that is shown of an ensemble, whether its members are ours or outside parsers. */
export function ResultSteps({ run, action, weights, fitData, children }: Props) {
  const results = run.summary.value;
  return results ? (
    <Results {...{ results, weights, fitData }}>{children}</Results>
  ) : (
    <GainsStep fitData={fitData}>
      <Awaiting run={run} action={action} result="the ensemble’s results" />
    </GainsStep>
  );
}

const GainsStep = ({ fitData, children }: Pick<Props, "fitData" | "children">) => (
  <Step
    id="weightings"
    title="What the weights gain"
    explanation={`The tree with the heaviest votes wins. Here are four ways to weigh them, each fitted on ${fitData}. A gain whose interval includes zero may be chance.`}
  >
    {children}
  </Step>
);

type ResultsProps = Pick<Props, "weights" | "fitData" | "children"> & { results: EnsembleResults };

function Results({ results, weights, fitData, children }: ResultsProps) {
  // A number in a link means this ensemble's member, and must not pass to another's.
  const leftOut = leftOutOf(weights, results.report).join() || undefined;
  useEffect(() => void (weights.leftOut.value = leftOut), [weights.leftOut.value, leftOut]);

  const combining = useCombination(results.ballots, settingsOf(weights, results.report));
  const trees = combining.combination;
  // These do not depend on the weights, so they are not drawn again when those change.
  const [gains, members, rates, ...rest] = useMemo(() => {
    const measures = {
      test: testMeasures(results.report, trees),
      fit: fitMeasures(results.report, trees),
    };
    const hasLas = measures.fit.includes("las");
    return [
      <GainsStep fitData={fitData}>
        <Gains
          results={results}
          measures={measures.test}
          reasons={trees ? whyLeftOut(measures.test) : []}
        />
      </GainsStep>,
      <MembersStep results={results} fitData={fitData} measures={measures} />,
      <RatesStep results={results} fitData={fitData} hasLas={hasLas} />,
      <AgreementsStep results={results} fitData={fitData} hasLas={hasLas} />,
      <ReliabilityStep results={results} />,
    ];
  }, [results, fitData, trees === undefined]);
  const steps = [
    gains,
    members,
    <CombinationStep {...{ results, weights, combining }}>{children}</CombinationStep>,
    rates,
    <GridStep results={results} weights={weights} combining={combining} fitData={fitData} />,
    ...rest,
  ];

  // One step a frame, since drawing them all in one task would stall the page.
  const [shown, setShown] = useState(1);
  useEffect(() => {
    if (shown >= steps.length) return undefined;
    const frame = requestAnimationFrame(() => setShown(shown + 1));
    return () => cancelAnimationFrame(frame);
  }, [shown]);
  return <>{steps.slice(0, shown)}</>;
}
