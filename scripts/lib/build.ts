import { copyFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import * as esbuild from "esbuild";
import { root } from "./paths.ts";
import { announce, run } from "./shell.ts";
import { buildBindgen, ensureWasmTarget, WASM_TARGET } from "./toolchain.ts";

export const WASM_FEATURES = ["--no-default-features", "--features", "wasm"];

const source = (file: string) => path.join(root, "pkg/src", file);
const output = (file: string) => path.join(root, "pkg/dist", file);

/** Builds the wasm, the package and the page. */
export async function buildAll(): Promise<void> {
  await buildWasm();
  await buildPackage();
  await buildPage();
}

/** Builds the command line, and returns its path. */
export async function buildProgram(): Promise<string> {
  announce("Building the command line");
  await run`cargo build --release --locked --bin treefold --target-dir target`;
  const name = process.platform === "win32" ? "treefold.exe" : "treefold";
  return path.join(root, "target/release", name);
}

/** Compiles the crate into pkg/wasm/. */
export async function buildWasm(): Promise<void> {
  await ensureWasmTarget();
  announce("Building the wasm");
  // An incremental build, for working on the page. It is larger, and trains more slowly.
  const quick = Boolean(process.env.TREEFOLD_QUICK);
  const options = [
    // Cargo skips link-time optimisation if it also makes an rlib, as `wasm-pack build` has it do.
    ...["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--target-dir", "target"],
    ...["--profile", quick ? "dev" : "release"],
  ];
  // Side by side, since the crate's optimisation keeps only one core busy.
  const [bindgen] = await Promise.all([
    buildBindgen(),
    run`cargo rustc ${options} ${WASM_FEATURES}`,
  ]);
  const built = path.join("target", WASM_TARGET, quick ? "debug" : "release", "treefold.wasm");
  await run`${bindgen} ${built} pkg/wasm`;
}

/** Builds pkg/dist/ with its types. */
export async function buildPackage(): Promise<void> {
  await bundlePackage();
  await bundleTypes("index.ts");
  await bundleTypes("dep-tree/dep-tree.ts");
}

/** Bundles pkg/src/ and pkg/wasm/ into pkg/dist/, without the types, which the page does not need. */
export async function bundlePackage(): Promise<void> {
  announce("Building the package");
  await rm(output(""), { recursive: true, force: true });
  await bundle("browser", ["index.ts", "worker/worker.ts", "dep-tree/dep-tree.ts"]);
  await bundle("node", ["index.ts", "worker/worker.ts"]);
  await copyFile(path.join(root, "pkg/wasm/treefold_bg.wasm"), output("treefold.wasm"));
}

/** Builds the static page into www/dist/. */
export async function buildPage(): Promise<void> {
  announce("Building the page");
  await run`vite build www`;
}

/** Workers ignore import maps, so each file is self-contained and runs without a bundler. */
async function bundle(platform: "browser" | "node", entries: string[]): Promise<void> {
  await esbuild.build({
    entryPoints: entries.map(source),
    entryNames: "[name]",
    outdir: output(platform),
    alias: { "#platform": source(`platform/${platform}.ts`) },
    bundle: true,
    format: "esm",
    target: "es2022",
    platform,
  });
}

/** Writes one declaration file, holding only what the entry point exposes. */
async function bundleTypes(entry: string): Promise<void> {
  // Imported here, since it loads the whole TypeScript compiler.
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const options = { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true };
  const declarations = generateDtsBundle([{ filePath: source(entry), output: options }], {
    preferredConfigPath: path.join(root, "tsconfig.json"),
  });
  await writeFile(output(`${path.basename(entry, ".ts")}.d.ts`), declarations);
}
