import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { toolCache } from "./paths.ts";
import { announce, findProgram, prependToPath, run } from "./shell.ts";
import { useProgram } from "./toolchain.ts";

const GECKODRIVER = "0.36.0";

export const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"];

const BROWSER_PACKAGES = {
  chromium: CHROMIUM_NAMES,
  "chromium-driver": ["chromedriver"],
  "firefox-esr": ["firefox"],
};

/** Puts Chromium, Firefox and their drivers on PATH. Only root on Debian can install browsers. */
export async function ensureBrowsers(): Promise<void> {
  const missing = Object.entries(BROWSER_PACKAGES)
    .filter(([, programs]) => !findProgram(...programs))
    .map(([debianPackage]) => debianPackage);

  if (missing.length > 0) {
    if (process.getuid?.() !== 0 || !findProgram("apt-get")) {
      throw new Error(
        "The tests need Chromium, chromedriver and Firefox on PATH.\n" +
          `On Debian: sudo apt-get install ${missing.join(" ")}`,
      );
    }
    announce(`Installing ${missing.join(", ")}`);
    const apt = run({ env: { DEBIAN_FRONTEND: "noninteractive" } });
    await apt`apt-get update -qq`;
    await apt`apt-get install -qq --no-install-recommends ${missing}`;
  }
  if (!findProgram("geckodriver")) await useProgram("geckodriver", GECKODRIVER);
}

/** Puts the official `udeval` and `udvalidate` on PATH. */
export async function ensureUdTools(): Promise<void> {
  await usePython("udtools==0.2.9");
}

/** Puts a Python with these pinned packages on PATH, installing them the first time. */
export async function usePython(...packages: string[]): Promise<void> {
  const environment = path.join(toolCache, packages.join("-").replaceAll("==", "-"));
  const [programs, finished] = [path.join(environment, "bin"), path.join(environment, "finished")];
  if (!existsSync(finished)) {
    announce(`Installing ${packages.join(", ")} into ${environment}`);
    await run`python3 -m venv ${environment}`;
    await run`${path.join(programs, "pip")} install --quiet ${packages}`;
    await writeFile(finished, "");
  }
  prependToPath(programs);
}
