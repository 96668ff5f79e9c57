import type { Role } from "treefold";

export const ROLES: readonly (readonly [Role, string])[] = [
  ["train", "Training"],
  ["dev", "Development"],
  ["test", "Test"],
];
