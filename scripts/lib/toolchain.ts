import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { root, toolCache } from "./paths.ts";
import { announce, ask, findProgram, prependToPath, run } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";
const WASM_PACK = "0.14.0";

/** Puts a Rust that targets wasm, and wasm-bindgen, on PATH, installing what is missing. */
export async function ensureToolchain(): Promise<void> {
  await ensureWasmTarget();
  await ensureWasmBindgen();
}

/** wasm-pack runs the Rust tests in browsers. */
export async function ensureWasmPack(): Promise<void> {
  if (!findProgram("wasm-pack")) await useProgram("wasm-pack", WASM_PACK);
}

/** Puts `program` on PATH. conda-forge's build comes in seconds, and one from source in minutes. */
export async function useProgram(program: string, crateVersion: string): Promise<void> {
  if (!findProgram("micromamba")) return useCrate(program, crateVersion);
  const folder = path.join(toolCache, program);
  prependToPath(path.join(folder, "bin"));
  if (findProgram(program)) return;

  announce(`Installing ${program} into ${folder}`);
  await run`micromamba create -y -q -p ${folder} -c conda-forge ${program}`;
}

/** Puts a crate's `program` on PATH, building it into the tool cache the first time. */
async function useCrate(program: string, version: string, crate = program): Promise<void> {
  const folder = path.join(toolCache, `${program}-${version}`);
  prependToPath(path.join(folder, "bin"));
  if (findProgram(program)?.startsWith(folder)) return;

  announce(`Building ${program} ${version} into ${folder} (once; a few minutes)`);
  // These tools run for seconds, so optimising them would cost more than it ever saves.
  const env = { CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
  await run({ env })`cargo install ${crate} --version ${version} --root ${folder}`;
}

async function ensureWasmTarget(): Promise<void> {
  if (await hasWasmTarget()) return;

  const environment = path.join(toolCache, `rust-${CONDA_RUST}`);
  if (!existsSync(path.join(environment, "lib/rustlib", WASM_TARGET))) {
    announce(`Adding the ${WASM_TARGET} target`);
    await ask`rustup target add ${WASM_TARGET}`;
    if (await hasWasmTarget()) return;
    await installRustFromConda(environment);
  }
  prependToPath(path.join(environment, "bin"));
}

async function hasWasmTarget(): Promise<boolean> {
  const { failed, stdout } = await ask`rustc --print target-libdir --target ${WASM_TARGET}`;
  return !failed && existsSync(stdout);
}

async function installRustFromConda(environment: string): Promise<void> {
  if (!findProgram("micromamba")) {
    throw new Error(
      `This Rust has no ${WASM_TARGET} target, and rustup could not add it.\n` +
        `Add the target, or install micromamba so that a separate Rust can be set up.`,
    );
  }
  announce(`Installing Rust ${CONDA_RUST} into ${environment}`);
  const rust = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  await run`micromamba create -y -q -p ${environment} -c conda-forge ${rust} wasm-pack geckodriver`;
}

/** The command and the crate must be the very same version. */
async function ensureWasmBindgen(): Promise<void> {
  const lock = await readFile(path.join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) throw new Error("Cargo.lock does not list wasm-bindgen.");

  const { stdout } = await ask`wasm-bindgen --version`;
  if (stdout === `wasm-bindgen ${version}`) return;
  await useCrate("wasm-bindgen", version, "wasm-bindgen-cli");
}
