// Builds the page and serves it, with the treebanks of `--treebanks DIR` if that is given.
// Other arguments go to `vite preview`: `npm start -- --port 80`.
import { buildPage, buildWasm, bundlePackage } from "./lib/build.ts";
import { publishTreebanks, takeTreebanks } from "../www/served-treebanks.ts";
import { announce, main, run } from "./lib/shell.ts";

await main(async () => {
  const { folder, rest } = await takeTreebanks(process.argv.slice(2));
  await buildWasm();
  await bundlePackage();
  await buildPage();
  if (folder) await publishTreebanks(folder);
  announce("Serving the page");
  await run`vite preview www ${rest}`;
});
