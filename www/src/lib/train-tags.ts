import type { TrainTags } from "treefold";
import type { Kind } from "./setting-kinds.ts";

/** The training tags that need nothing but the treebank. */
export const TRAIN_TAGS: Kind<TrainTags> = {
  expected: "gold, mixed, folds:N with N from 2 to 99, or linear:P with P from 1 to 99",
  read: (text) =>
    /^(gold|mixed|folds:([2-9]|[1-9]\d)|linear:[1-9]\d?)$/.test(text)
      ? (text as TrainTags)
      : undefined,
};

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
