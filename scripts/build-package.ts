import { buildPackage, buildWasm } from "./lib/build.ts";
import { main } from "./lib/shell.ts";
import { ensureToolchain } from "./lib/toolchain.ts";

await main(async () => {
  await ensureToolchain();
  await buildWasm();
  await buildPackage();
});
