import { useState } from "preact/hooks";
import type { SweepSummary } from "treefold";
import { Select } from "../../lib/controls/fields.tsx";
import { download, DownloadButton, Downloads } from "../../lib/downloads.tsx";
import { Awaiting, RunBar } from "../../lib/runs/run-bar.tsx";
import { Notes, Step, useUnfinishedSuffixes } from "../../lib/step.tsx";
import { dataNeeds } from "../../state/treebanks/readiness.ts";
import { Curves, PointsTable } from "./curves.tsx";
import { AXES, type Axis } from "./figure.ts";
import { WhatJackknifingIs } from "./jackknifing-step.tsx";
import { MaximaStep } from "./maxima-step.tsx";
import { SelectionStep } from "./selection-step.tsx";
import { resultFile, SWEEP, sweep } from "./state.ts";
import { SweepFields } from "./sweep-fields.tsx";

export function JackknifingView() {
  const summary = sweep.summary.value?.points.length ? sweep.summary.value : undefined;
  return (
    <>
      <Step id="sweep" title="The sweep" explanation={<WhatJackknifingIs />}>
        <SweepFields />
      </Step>
      <RunBar runs={[sweep]} action={SWEEP} needs={dataNeeds.value} resumable />
      <Step
        id="curves"
        run={sweep}
        title="Parsing accuracy by training tags"
        source="Figure 3"
        explanation="Each dot is a parser trained on jackknifed tags: the further left, the less its taggers learnt from, and the more they erred. Each chart tests the same parsers on tags of another quality. Do poor test tags call for poor training tags?"
      >
        {summary ? (
          <AllCurves summary={summary} />
        ) : (
          <Awaiting run={sweep} action={SWEEP} result="the curves and their tables" />
        )}
      </Step>
      {summary && <MaximaStep summary={summary} />}
      {summary && <SelectionStep summary={summary} />}
    </>
  );
}

function AllCurves({ summary }: { summary: SweepSummary }) {
  const [axis, setAxis] = useState<Axis>("share");
  const several = summary.treebanks.length > 1;
  const notes = summary.treebanks.flatMap(({ name, notes }) =>
    notes.map((note) => (several ? `${name}: ${note}` : note)),
  );
  const { ofFile } = useUnfinishedSuffixes();
  const saveResults = async () => download(`sweep-results${ofFile}.jsonl`, await resultFile());
  return (
    <>
      <Select label="Horizontal axis" value={axis} options={AXES} onChange={setAxis} />
      <Curves summary={summary} axis={axis} withGold />
      <Notes notes={notes} />
      <PointsTable summary={summary} />
      <Downloads of={{ kind: "sweep", summary }} table="points">
        <DownloadButton text="Result file" onClick={() => void saveResults()} />
      </Downloads>
    </>
  );
}
