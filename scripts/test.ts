// Runs every check, or only the named stages: `npm test -- package page`.
import { readdirSync } from "node:fs";
import path from "node:path";
import { buildAll, WASM_FEATURES } from "./lib/build.ts";
import { root, sample, treebanks } from "./lib/paths.ts";
import { announce, ask, chosenFrom, main, run } from "./lib/shell.ts";
import { ensureBrowsers, ensureUdTools, usePython } from "./lib/test-tools.ts";
import { ensureWasmPack, ensureWasmTarget, WASM_TARGET } from "./lib/toolchain.ts";

let build: Promise<void> | undefined;
const buildOnce = () => (build ??= buildAll());

const STAGES: Record<string, () => Promise<void>> = {
  async "lint-rust"() {
    const wasm = ["--target", WASM_TARGET, ...WASM_FEATURES];
    await run`cargo fmt --check`;
    await run`rustfmt --check --edition 2024 scripts/lib/bindgen.rs scripts/bench/efforts/peak.rs`;
    await run`cargo clippy --locked --all-targets -- -D warnings`;
    await run`cargo clippy --locked ${wasm} --lib --test wasm -- -D warnings`;
  },

  async "lint-web"() {
    await run`prettier --check --log-level warn .`;
    await buildOnce(); // The types come from the Rust.
    await run`tsc`;
    await run`eslint --max-warnings 0`;
  },

  async "lint-python"() {
    await usePython("ruff==0.17.8", "mypy==2.5.0");
    await run`ruff check --no-cache scripts`;
    await run`ruff format --no-cache --check scripts`;
    await run`mypy --strict --cache-dir target/mypy scripts`;
  },

  async sample() {
    await ensureUdTools();
    await run`udvalidate --lang en --level 2 ${sample}`;
  },

  async native() {
    await ensureUdTools();
    await run`cargo test --locked -- ${treebanks ? ["--include-ignored"] : []}`;
  },

  async wasm() {
    await ensureBrowsers();
    await ensureWasmPack();
    const env = {
      WASM_BINDGEN_TEST_TIMEOUT: "300",
      // These tests are tiny, and the package's tests compare the optimised wasm with native.
      CARGO_PROFILE_DEV_OPT_LEVEL: "0",
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: path.join(root, "tests/support/webdriver.json"),
    };
    const options = ["--headless", "--chrome", "--firefox", "--mode", "no-install"];
    await run({ env })`wasm-pack test ${options} -- ${WASM_FEATURES} --test wasm`;
  },

  async package() {
    await buildOnce();
    const files = ["tests/package", "scripts/lib", "scripts/reproduce"].flatMap((folder) =>
      readdirSync(path.join(root, folder))
        .filter((file) => file.endsWith(".test.ts"))
        .map((file) => `${folder}/${file}`),
    );
    await run`tsx --test --test-reporter spec ${files}`;
  },

  async install() {
    await run`tsx scripts/check-install.ts tarball`;
  },

  async page() {
    await ensureBrowsers();
    await buildOnce();
    await run`playwright test`;
  },
};

/** Most stages leave a core idle for long stretches. These need no build of the page. */
const ALONGSIDE = ["native", "sample", "lint-rust", "lint-python", "wasm"];

async function runStages(stages: [string, () => Promise<void>][]): Promise<void> {
  for (const [name, stage] of stages) {
    announce(`Stage: ${name}`);
    const began = performance.now();
    await stage();
    console.error(`${name} passed in ${Math.round((performance.now() - began) / 1000)} s`);
  }
}

/** Runs two lanes at once. The second's output is held back, so that a log ends in any failure. */
async function runInLanes(stages: [string, () => Promise<void>][]): Promise<void> {
  await ensureBrowsers();
  const second = ask({ all: true, preferLocal: true })`tsx scripts/test.ts ${ALONGSIDE}`;
  let firstPassed = false;
  try {
    await runStages(stages.filter(([name]) => !ALONGSIDE.includes(name)));
    firstPassed = true;
  } finally {
    announce(`Meanwhile: ${ALONGSIDE.join(", ")}`);
    const { all, failed } = await second;
    console.error(firstPassed || failed ? all : "These passed.");
  }
  if ((await second).failed) throw new Error("A stage failed.");
}

await main(async () => {
  const stages = chosenFrom(STAGES, "stage");
  await ensureWasmTarget();
  if (!treebanks) console.error("There is no ../shared/treebanks: its tests will be skipped.");

  await (process.argv.length > 2 ? runStages(stages) : runInLanes(stages));
  announce(`Passed: ${stages.map(([name]) => name).join(", ")}`);
});
