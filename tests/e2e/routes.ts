import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../support/paths.ts";

/** The list is read as text, since its views need a browser. */
const source = readFileSync(path.join(root, "www/src/app/routes.ts"), "utf8");

export const ROUTE_IDS = source.match(/(?<=\bid: ")[^"]+/g) ?? [];
