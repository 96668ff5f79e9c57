import { best } from "../ui/best.ts";
import { margin, score } from "../ui/format.ts";
import { isEnsemble, type System } from "./systems.ts";

export function readSystems(systems: readonly System[], complete: boolean): string {
  const members = systems.filter((system) => !isEnsemble(system));
  const leader = best(members, ({ scores }) => scores.uas);
  if (!leader) return "";

  const ensemble = systems.find(isEnsemble);
  const leaderUas = score(leader.scores.uas);
  if (!ensemble && complete && members.length === 1) {
    return `The ${leader.name} parser finds the right head for ${leaderUas}% of words.`;
  }
  if (!ensemble) {
    return `The best parser is ${leader.name}, with ${leaderUas}% UAS.`;
  }
  return (
    `The ensemble finds the right head for ` +
    `${score(ensemble.scores.uas)}% of words, ${margin(ensemble.scores.uas, leader.scores.uas)} ` +
    `its best member, ${leader.name}, at ${leaderUas}%.`
  );
}
