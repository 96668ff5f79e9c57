import { DownloadButton } from "../../../lib/downloads.tsx";
import { list } from "../../../lib/format.ts";
import { Awaiting, RunBar } from "../../../lib/runs/run-bar.tsx";
import { Conclusion, Notes, Step } from "../../../lib/step.tsx";
import { saveJson, TableDownloads } from "../../../lib/table-downloads.tsx";
import { trainingNeeds } from "../../../state/treebanks/readiness.ts";
import { ChosenData } from "../../data/index.ts";
import { TrainingFields } from "../training-fields.tsx";
import { describeAudit } from "./conclusions.ts";
import { AUDIT, audit, auditedFiles, auditTraining } from "./state.ts";
import { Suspects } from "./suspects.tsx";

export function AuditView() {
  const { audit: found, table } = audit.summary.value ?? {};
  const files = auditedFiles.value.map(({ name }) => name);
  return (
    <>
      <Step
        id="auditing"
        title="Find annotation errors"
        explanation="Treebanks have mistakes too. Here every training sentence is parsed by an ensemble that has not learnt from it. Where that ensemble confidently contradicts the treebank, the treebank is worth a second look."
      >
        <ChosenData />
        {files.length > 0 && (
          <p class="note">
            Only training files are audited: <bdi>{list(files)}</bdi>.
          </p>
        )}
        <TrainingFields training={auditTraining} />
      </Step>
      <RunBar runs={[audit]} action={AUDIT} needs={trainingNeeds.value} />
      <Step
        id="suspects"
        title="Suspects"
        explanation={
          <>
            The most doubtful arcs come first. The <dfn>odds</dfn> say how many times likelier the
            ensemble finds its own arc than the treebank’s. A suspect is not yet an error: the
            ensemble is often the one that is wrong, and more often further down.
          </>
        }
      >
        {found ? (
          <>
            <Conclusion>{describeAudit(found)}</Conclusion>
            {/* A result that 0.1.0 stored has none. */}
            {"notes" in found && <Notes notes={found.notes} />}
            {found.suspects.length > 0 && <Suspects suspects={found.suspects} />}
            <TableDownloads file="audit" table={table}>
              <DownloadButton
                text="JSON, with the trees"
                onClick={() => saveJson("audit", found)}
              />
              <span class="note">Each file holds the whole list.</span>
            </TableDownloads>
          </>
        ) : (
          <Awaiting run={audit} action={AUDIT} result="the likely errors" />
        )}
      </Step>
    </>
  );
}
