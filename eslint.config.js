import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import typescript from "typescript-eslint";

/** The page's layers. Each imports only from those before it. */
const LAYERS = ["lib", "state", "features", "app"].map((layer) => `www/src/${layer}`);

const upwardImports = LAYERS.slice(0, -1).map((target, at) => ({
  target,
  from: LAYERS.slice(at + 1),
  message: "The layers are lib, state, features and app. Each imports only from those before it.",
}));

const features = readdirSync(`${import.meta.dirname}/www/src/features`);
const importsOfInsides = features.map((feature) => ({
  target: features.filter((other) => other !== feature).map((it) => `www/src/features/${it}`),
  from: `www/src/features/${feature}`,
  except: ["index.ts"],
  message: "Import another feature through its index.ts.",
}));

export default defineConfig(
  globalIgnores(["**/dist/", "pkg/wasm/", "target/", "test-results/", "playwright-report/"]),
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            ":matches(Identifier, JSXIdentifier)[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]",
          message: "Users' text must stay text: build nodes instead of parsing markup.",
        },
      ],
    },
  },
  {
    files: ["{pkg,www}/src/**/*.{ts,tsx}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver()],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": [
        "error",
        { basePath: import.meta.dirname, zones: [...upwardImports, ...importsOfInsides] },
      ],
    },
  },
  {
    files: ["www/src/features/**/*.{ts,tsx}"],
    ignores: ["**/state.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              group: ["**/settings/linked.ts", "**/storage/kept.ts"],
              message:
                "Declare settings and stored values in a state.ts, which loads at the start.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["{scripts,tests}/**/*.ts", "playwright.config.ts"],
    plugins: { "import-x": importX },
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      "import-x/no-restricted-paths": [
        "error",
        {
          basePath: import.meta.dirname,
          zones: [
            { target: "scripts", from: "tests" },
            { target: ["tests", "playwright.config.ts"], from: "scripts" },
          ],
        },
      ],
    },
  },
);
