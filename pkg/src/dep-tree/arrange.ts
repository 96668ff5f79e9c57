import { arcBand, topDownBand } from "./bands.ts";
import { layOut, type PlacedArc } from "./layout.ts";
import type { Edge, Scene } from "./scene.ts";
import { type EdgeShape, HEIGHTS, type Measure, measured, type Text } from "./shapes.ts";

export type TreeView = "arcs" | "top-down";

const PADDING = 3;

/** A node in the row of words, with the edges that end at it. */
export interface NodeShape {
  texts: Text[];
  frame: { x: number; y: number; width: number; height: number };
  /** Lines that gather the ends of its arcs, where those spread wider than the word. */
  rails: string[];
  edges: EdgeShape[];
}

export interface Arrangement {
  width: number;
  /** The row of words starts at y = 0, so this is negative. */
  top: number;
  height: number;
  nodes: NodeShape[];
  tokens: { bracket: string; text: Text }[];
}

/** Gives each node a column, as wide as it needs, and lays the arcs out over those. */
export function layOutScene(scene: Scene, view: TreeView, measure: Measure, rightToLeft: boolean) {
  const sized = (edges: Edge[]) => edges.map((edge) => measured(edge, measure));
  const [upper, lower, enhanced] = [sized(scene.upper), sized(scene.lower), sized(scene.enhanced)];
  const wordWidths = scene.nodes.map(({ form, tags }) =>
    Math.max(measure("form", form), ...tags.map(({ text }) => measure("tag", text))),
  );
  const columns = [...wordWidths];
  const widen = (node: number, to: number) => (columns[node] = Math.max(columns[node] ?? 0, to));
  for (const { form, first, last } of scene.tokens) {
    const share = measure("token", form) / (last - first + 1);
    for (let node = first; node <= last; node++) widen(node, share);
  }
  if (view === "top-down") {
    for (const { dependent, labelWidth } of [...upper, ...lower]) widen(dependent, labelWidth);
  }
  const sides = view === "arcs" ? [upper, [...lower, ...enhanced]] : [[], enhanced];
  return { ...layOut(columns, sides, rightToLeft), wordWidths, columns, upper, lower };
}

/** From the top: the upper tree, forms, tags, multiword tokens, and whatever lies below. */
export function arrange(
  scene: Scene,
  view: TreeView,
  measure: Measure,
  rightToLeft: boolean,
): Arrangement {
  const layout = layOutScene(scene, view, measure, rightToLeft);
  const xOf = (node: number) => layout.wordXs[node] ?? 0;
  const text = (kind: Text["kind"], text: string, x: number, top: number, mark?: string): Text => ({
    ...{ kind, text, x, mark },
    y: top + HEIGHTS[kind] / 2,
    width: measure(kind, text),
  });

  const tagTop = (row: number) => PADDING + HEIGHTS.form + row * HEIGHTS.tag;
  const wordsEnd = tagTop(Math.max(...scene.nodes.map(({ tags }) => tags.length))) + PADDING;
  const forms = scene.nodes.map(({ form, classes }, node) =>
    text("form", form, xOf(node), PADDING, classes),
  );
  const nodes = scene.nodes.map(({ tags }, node): NodeShape => {
    const width = (layout.wordWidths[node] ?? 0) + 3 * PADDING;
    return {
      texts: [
        ...forms.slice(node, node + 1),
        ...tags.map((tag, row) =>
          text("tag", tag.text, xOf(node), tagTop(row), [tag.mark, tag.classes].join(" ")),
        ),
      ],
      frame: { x: xOf(node) - width / 2, y: 1, width, height: wordsEnd - 2 },
      rails: [],
      edges: [],
    };
  });

  const tokens = scene.tokens.map(({ form, first, last }) => {
    const reach = (node: number, sign: number) =>
      xOf(node) + (sign * (layout.columns[node] ?? 0)) / 2;
    const [left, right] = rightToLeft
      ? [reach(last, -1), reach(first, 1)]
      : [reach(first, -1), reach(last, 1)];
    return {
      bracket: `M${left},${wordsEnd} v${PADDING} H${right} v${-PADDING}`,
      text: text("token", form, (left + right) / 2, wordsEnd + PADDING),
    };
  });
  const baseline = wordsEnd + (tokens.length > 0 ? HEIGHTS.token + 2 * PADDING : 0);

  const [arcsAbove = [], arcsBelow = []] = layout.sides;
  const topDown = view === "top-down";
  const above = topDown ? topDownBand(layout.upper, forms, 0, -1) : arcBand(arcsAbove, 0, -1);
  const below = arcBand(arcsBelow, baseline, 1);
  const lowest = topDownBand(topDown ? layout.lower : [], forms, baseline + below.height, 1);
  for (const shape of [above, below, lowest].flatMap(({ shapes }) => shapes)) {
    nodes[shape.edge.dependent]?.edges.push(shape);
  }
  addRails(nodes, arcsAbove, 0);
  addRails(nodes, arcsBelow, baseline);
  const height = above.height + baseline + below.height + lowest.height;
  return { width: layout.width, top: -above.height, height, nodes, tokens };
}

function addRails(nodes: NodeShape[], arcs: readonly PlacedArc<Edge>[], y: number): void {
  const ports = nodes.map((): number[] => []);
  for (const { link, dependentX, headX } of arcs) {
    ports[link.dependent]?.push(dependentX);
    if (headX !== undefined) ports[link.head ?? -1]?.push(headX);
  }
  for (const [node, { frame, rails }] of nodes.entries()) {
    const xs = ports[node] ?? [];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    if (right - left > frame.width) rails.push(`M${left - PADDING},${y} H${right + PADDING}`);
  }
}
