import type { Plugin } from "vite";

// Plot picks its parts by the options that it is given, so no bundler can tell which ones the page
// never uses. The page has a theme in place of colour schemes, and draws its own legends.

/** Imports from D3: maps, dates, splines and colour schemes. */
const UNUSED_IMPORT = anyOf([
  // Plot calls this one as it loads.
  "geo(?!Transform)[A-Z]\\w*",
  "(time|utc|unix)[A-Z]\\w*",
  "curve(?!Linear$)\\w*",
  "scheme[A-Z]\\w*",
  "interpolate(?!Number|Rgb|Round)[A-Z]\\w*",
]);

/** Plot's own functions: legends, maps, dates, other scales, grouping and reordered stacks. */
const UNUSED_FUNCTION = anyOf([
  "legend(Ramp|Swatches|Symbols|Color|Opacity)",
  "(named|expose|xy)Projection|getGeoClip|maybePostClip|scaleAndTranslate|sphereLine",
  "parseTimeInterval|generalizeTimeInterval|inferTimeFormat",
  "createScale(Diverging\\w*|Symlog|Quantile|Quantize|Threshold|Time|Utc)",
  "binn|groupn|channelDomain|aspectRatioLength",
  "offset(Expand|Center|Wiggle)|order(Sum|Appearance|InsideOut|Given)",
]);

/** Plot always calls these, and they answer nothing for a chart that is no map. */
const MAP_FUNCTION = anyOf(["createProjection", "projectionAspectRatio"]);

/** Replaces the unused parts with a function that says what has happened. */
export const leanPlot = (): Plugin => ({
  name: "treefold-lean-plot",
  transform: {
    filter: { id: /@observablehq\/plot\// },
    handler(code) {
      // From the end, so that the positions of earlier functions hold.
      for (const node of this.parse(code).body.toReversed()) {
        if (node.type !== "FunctionDeclaration" || !node.id) continue;
        const { name } = node.id;
        if (!UNUSED_FUNCTION.test(name) && !MAP_FUNCTION.test(name)) continue;
        const stub = `function ${name}() { ${MAP_FUNCTION.test(name) ? "" : "leftOut();"} }`;
        code = code.slice(0, node.start) + stub + code.slice(node.end);
      }
      return (
        code
          .replace(/^import \{ (.+) \} from 'd3';$/m, (_line, list: string) => leanImports(list))
          // Only the dodge transform needs this module.
          .replace("= requireIntervalTree()", "= /* @__PURE__ */ requireIntervalTree()")
      );
    },
  },
});

function leanImports(list: string): string {
  const imports = list.split(", ");
  const isUnused = (entry: string) => UNUSED_IMPORT.test(entry.replace(/ as .+/, ""));
  const kept = imports.filter((entry) => !isUnused(entry));
  const stubs = imports.filter(isUnused).map((entry) => `${entry.replace(/.+ as /, "")} = leftOut`);
  const leftOut = `() => { throw new Error("www/plugins/lean-plot.ts leaves this part of Plot out."); }`;
  return `import { ${kept.join()} } from "d3"; const leftOut = ${leftOut}, ${stubs.join()};`;
}

function anyOf(patterns: string[]): RegExp {
  return new RegExp(`^(${patterns.join("|")})$`);
}
