import { buildPackage, buildWasm } from "./lib/build.ts";
import { main } from "./lib/shell.ts";

await main(async () => {
  await buildWasm();
  await buildPackage();
});
