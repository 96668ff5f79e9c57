import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { root, toolCache } from "./paths.ts";
import { announce, ask, findProgram, prependToPath, run } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";
const WASM_PACK = "0.14.0";

/** The tools run for seconds, so optimising them would cost more than it ever saves. */
const UNOPTIMISED = { CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };

/** Builds bindgen.rs into the tool cache, and returns the program's path. */
export async function buildBindgen(): Promise<string> {
  const version = await wasmBindgenVersion();
  const folder = path.join(toolCache, `bindgen-${version}`);
  const manifest = path.join(folder, "Cargo.toml");
  await mkdir(path.join(folder, "src"), { recursive: true });
  await copyFile(path.join(root, "scripts/lib/bindgen.rs"), path.join(folder, "src/main.rs"));
  await writeFile(
    manifest,
    `package = { name = "bindgen", edition = "2024" }
     dependencies.wasm-bindgen-cli-support = "=${version}"
     workspace = {}`,
  );
  const places = ["--manifest-path", manifest, "--target-dir", folder];
  await run({ env: UNOPTIMISED })`cargo build --quiet --release ${places}`;
  return path.join(folder, "release/bindgen");
}

/** wasm-pack runs the Rust tests in browsers, with the test runner of the wasm-bindgen command. */
export async function ensureWasmPack(): Promise<void> {
  if (!findProgram("wasm-pack")) await useProgram("wasm-pack", WASM_PACK);

  const version = await wasmBindgenVersion();
  const { stdout } = await ask`wasm-bindgen --version`;
  if (stdout === `wasm-bindgen ${version}`) return;
  // Its one default feature is TLS, which drivers on this machine do not use.
  await useCrate("wasm-bindgen", version, ["wasm-bindgen-cli", "--no-default-features"]);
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
async function useCrate(program: string, version: string, crate = [program]): Promise<void> {
  const folder = path.join(toolCache, `${program}-${version}`);
  prependToPath(path.join(folder, "bin"));
  if (findProgram(program)?.startsWith(folder)) return;

  announce(`Building ${program} ${version} into ${folder} (once; a few minutes)`);
  await run({ env: UNOPTIMISED })`cargo install ${crate} --version ${version} --root ${folder}`;
}

/** Puts a Rust that targets wasm on PATH, installing it if need be. */
export async function ensureWasmTarget(): Promise<void> {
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

/** The tools must have the very same version as the crate. */
async function wasmBindgenVersion(): Promise<string> {
  const lock = await readFile(path.join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) throw new Error("Cargo.lock does not list wasm-bindgen.");
  return version;
}
