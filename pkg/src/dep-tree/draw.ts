import type { Arrangement } from "./arrange.ts";
import { describeNodes } from "./describe.ts";
import type { Node, Scene } from "./scene.ts";
import type { Sentence } from "./sentence.ts";
import { type EdgeShape, HEIGHTS, type Text } from "./shapes.ts";
import { svg } from "./svg.ts";
import { typeset, UNITS_PER_EM } from "./typesetter.ts";

/** More words than this are drawn over several frames, so that the page keeps responding. */
const WORDS_AT_ONCE = 80;

/** A node as it is drawn. */
export interface Stop {
  node: Node;
  description: string;
  /** Holds the node's own arcs too, so that CSS alone can highlight them together. */
  group: SVGGElement;
  /** Around the node in the row of words. */
  frame: SVGRectElement;
}

export interface Drawing {
  picture: SVGSVGElement;
  stops: Stop[];
  /** Draws whatever is still waiting. */
  finish: () => void;
}

export function draw(sentence: Sentence, scene: Scene, arrangement: Arrangement): Drawing {
  const { width, top, height, nodes, tokens } = arrangement;
  const descriptions = describeNodes(sentence, scene);
  const stops = scene.nodes.map((node, index): Stop => {
    const description = descriptions[index] ?? "";
    const frame = svg("rect", { class: "frame", ...nodes[index]?.frame, rx: 5 });
    const kind = node.word === undefined ? "empty" : "word";
    const access = { role: "listitem", "aria-label": description, tabindex: -1 };
    return {
      node,
      description,
      frame,
      group: svg("g", { class: `node ${kind}`, ...access }, frame),
    };
  });
  const brackets = tokens.map(({ bracket, text }) =>
    svg(
      "g",
      { class: "multiword", "aria-hidden": "true" },
      ...path("bracket", bracket),
      typeset(text),
    ),
  );
  const picture = svg(
    "svg",
    { viewBox: `0 ${top} ${width} ${height}`, role: "list" },
    ...brackets,
    ...stops.map(({ group }) => group),
  );
  picture.style.setProperty("--_width", `${width / UNITS_PER_EM}em`);

  let filled = 0;
  function fill(count: number): void {
    for (const { texts, edges } of nodes.slice(filled, filled + count)) {
      stops[filled++]?.group.append(...texts.map(typeset), ...edges.map(drawEdge));
    }
    if (filled < nodes.length) {
      requestAnimationFrame(() => {
        if (picture.isConnected) fill(count);
      });
    }
  }
  fill(WORDS_AT_ONCE);
  return { picture, stops, finish: () => fill(Infinity) };
}

function drawEdge({ edge, line, arrow, guide, texts }: EdgeShape): SVGElement {
  const { role, verdict, nonProjective } = edge;
  return svg(
    "g",
    { class: `arc ${role} ${verdict}${nonProjective ? " non-projective" : ""}` },
    ...path("guide", guide),
    ...path("line", line),
    // A line down the middle, in the colour of the background, makes the arc a double one.
    ...path("core", nonProjective ? line : undefined),
    ...path("arrow", arrow),
    ...texts.flatMap((text) =>
      text.kind === "label" ? [box(text), typeset(text)] : typeset(text),
    ),
  );
}

const path = (name: string, d: string | undefined) => (d ? [svg("path", { class: name, d })] : []);

const box = ({ x, y, width }: Text) =>
  svg("rect", { x: x - width / 2, y: y - HEIGHTS.label / 2, width, height: HEIGHTS.label, rx: 4 });
