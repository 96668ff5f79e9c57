import type { TrainTags } from "treefold";

/** `folds:10` gives `folds` and 10. */
export function splitTags(tags: TrainTags): { method: string; amount: number | undefined } {
  const [method = "", amount] = tags.split(":");
  return { method, amount: amount ? Number(amount) : undefined };
}

export function nameOfTags(tags: TrainTags): string {
  const { method, amount } = splitTags(tags);
  if (amount !== undefined) return method === "folds" ? `${amount}-fold` : `linear ${amount}%`;
  if (tags === "mixed") return "mixed noise";
  return tags === "proj" ? "PROJ tags" : `${tags} tags`;
}
