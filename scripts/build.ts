// Builds everything. `npm run build -- --treebanks DIR` puts a folder's treebanks in the page.
import { buildAll } from "./lib/build.ts";
import { publishTreebanks, takeTreebanks } from "../www/served-treebanks.ts";
import { main } from "./lib/shell.ts";

await main(async () => {
  const { folder, rest } = await takeTreebanks(process.argv.slice(2));
  if (rest.length > 0) throw new Error(`The only option is --treebanks DIR, not ${rest[0]}.`);
  await buildAll();
  if (folder) await publishTreebanks(folder);
});
