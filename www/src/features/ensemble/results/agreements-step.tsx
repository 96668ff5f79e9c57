import type { EnsembleReport } from "treefold";
import { count, integer, score } from "../../../lib/format.ts";
import { Conclusion, Step } from "../../../lib/step.tsx";
import { TableDownloads, tableOf } from "../../../lib/table-downloads.tsx";
import { Table, useFirstRows } from "../../../lib/tables.tsx";
import type { EnsembleResults } from "../../../state/ensemble/results.ts";

const groupOf = (members: readonly number[]) => members.map((member) => member + 1).join("+");

interface Props {
  results: EnsembleResults;
  fitData: string;
  hasLas: boolean;
}

export function AgreementsStep({ results, fitData, hasLas }: Props) {
  const { agreements, members } = results.report;
  const [shown, more] = useFirstRows(agreements);
  return (
    <Step
      id="agreements"
      title="Agreements"
      explanation={
        <>
          When one group of members proposes a head and the others propose different ones, how often
          is that group right? The answer is the arc’s weight. A rare division borrows from commoner
          ones that resemble it, so its weight is not quite its UAS.
        </>
      }
    >
      <Conclusion>{conclusion(results.report)}</Conclusion>
      <Table
        caption={`The commonest divisions in ${fitData}. ${hasLas ? "UAS and LAS are" : "UAS is"} the group’s, in percent.`}
        columns={["Group", "The others", "Words", "UAS", ...(hasLas ? ["LAS"] : []), "Weight"]}
        rows={shown.map(({ group, others, occurrences, uas, las, weight }) => [
          others.length > 0 ? groupOf(group) : "All agree",
          others.map(groupOf).join(" | ") || "none",
          integer(occurrences),
          score(uas),
          ...(hasLas ? [score(las)] : []),
          weight.toFixed(3),
        ])}
      />
      <ul class="legend" aria-label="Members by number">
        {members.map(({ name }, member) => (
          <li key={member}>
            <strong>{member + 1}</strong> <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <TableDownloads table={tableOf(results, "agreements")}>{more}</TableDownloads>
    </Step>
  );
}

function conclusion({ agreements }: EnsembleReport): string {
  const unanimous = agreements.find(({ others }) => others.length === 0);
  if (!unanimous) return "The members hardly ever all agree on a head.";
  return `The members all agree on ${count(unanimous.occurrences, "word")}, and ${score(unanimous.uas)}% of those heads are right.`;
}
