import { buildAll } from "./lib/build.ts";
import { main } from "./lib/shell.ts";

await main(buildAll);
