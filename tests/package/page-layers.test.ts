import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { root } from "../support/paths.ts";

const eslint = new ESLint({ cwd: root, overrideConfig: typescript.configs.disableTypeChecked });

/** The rules that a file would break with this import. */
async function brokenRules(filePath: string, imported: string) {
  const results = await eslint.lintText(`export * from "${imported}";\n`, { filePath });
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
}

test("the linter refuses imports that break the page's layers", async () => {
  const view = "www/src/features/tagger/tagger-view.tsx";
  assert.deepEqual(await brokenRules(view, "../tree-viewer/index.ts"), []);
  for (const [file, imported, rule] of [
    ["www/src/lib/step.tsx", "../state/files/names.ts", "import-x/no-restricted-paths"],
    ["www/src/state/run.ts", "../features/tree-viewer/index.ts", "import-x/no-restricted-paths"],
    [view, "../tree-viewer/tree-legend.tsx", "import-x/no-restricted-paths"],
    [view, "../../state/settings/linked.ts", "no-restricted-imports"],
    ["www/src/lib/format.ts", "./downloads.tsx", "import-x/no-cycle"],
    ["pkg/src/dep-tree/svg.ts", "./draw.ts", "import-x/no-cycle"],
  ] as const) {
    assert.deepEqual(await brokenRules(file, imported), [rule], `${file} imports ${imported}`);
  }
});
