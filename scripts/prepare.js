// npm runs this when it packs the package, or installs it from git or from a folder. It also runs it
// whenever the checkout's own dependencies are installed, when tsx may be missing and no build is wanted.
import path from "node:path";
import process from "node:process";

const { npm_command: command, npm_config_local_prefix: project = "" } = process.env;
const isOwnProject = path.relative(project, process.cwd()) === "";

if (!isOwnProject || command === "pack" || command === "publish") {
  const { tsImport } = await import("tsx/esm/api");
  await tsImport("./build-package.ts", import.meta.url);
}
