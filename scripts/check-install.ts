// Tests every way to install Treefold, or only those named: `npm run check-install -- git crate`.
import { chosenFrom, main, run } from "./lib/shell.ts";
import { ensureBrowsers } from "./lib/test-tools.ts";

const NEEDS_BROWSER = { tarball: true, git: true, command: false, crate: false };

await main(async () => {
  const ways = chosenFrom(NEEDS_BROWSER, "way");
  if (ways.some(([, needsBrowser]) => needsBrowser)) await ensureBrowsers();
  const only = ways.map(([name]) => `--test-name-pattern=^${name}$`);
  await run`tsx --test --test-reporter spec ${only} tests/install/install.test.ts`;
});
