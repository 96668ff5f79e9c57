import type { Plugin } from "vite";

/**
 * Plot looks these up by name, so no bundler can tell that the page never uses them: maps, dates,
 * splines, and colour schemes, in whose place the page has its theme.
 */
const UNUSED =
  /\b(?:geo(?!Transform)[A-Z]\w*|scale(?:Time|Utc)|(?:time|utc)Format|curve(?:Basis|Bundle|Cardinal|CatmullRom|Natural)\w*|scheme[A-Z]\w*|interpolate(?!Number|Rgb|Round)[A-Z]\w*)\b/g;

/** Replaces those of Plot's imports from D3 with functions that say what has happened. */
export const leanPlot = (): Plugin => ({
  name: "treefold-lean-plot",
  transform: {
    filter: { id: /@observablehq\/plot\// },
    handler: (code) =>
      code.replace(/^import \{ (.+) \} from 'd3';$/m, (_line, list: string) => {
        const imports = list.split(", ");
        const kept = imports.filter((name) => !name.match(UNUSED));
        const stubs = imports
          .filter((name) => name.match(UNUSED))
          .map((name) => `${name.split(" as ").at(-1)} = leftOut`);
        const leftOut = `() => { throw new Error("www/plugins/lean-plot.ts leaves this part of Plot out."); }`;
        return `import { ${kept.join()} } from "d3"; const leftOut = ${leftOut}, ${stubs.join()};`;
      }),
  },
});
