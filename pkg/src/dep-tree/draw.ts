import type { Arrangement } from "./arrange.ts";
import type { Scene } from "./scene.ts";
import { type EdgeShape, HEIGHTS, type Text } from "./shapes.ts";
import { svg } from "./svg.ts";
import { typeset, UNITS_PER_EM } from "./typesetter.ts";

/** The picture, and the group of each node in it. */
export function draw(scene: Scene, arrangement: Arrangement, descriptions: readonly string[]) {
  // One group for each word holds its own arcs too, so that CSS alone can highlight them together.
  const groups = arrangement.nodes.map(({ texts, frame, edges }, node) =>
    svg(
      "g",
      {
        class: `node ${scene.nodes[node]?.word === undefined ? "empty" : "word"}`,
        role: "listitem",
        "aria-label": descriptions[node] ?? "",
        tabindex: -1,
      },
      svg("rect", { class: "frame", ...frame, rx: 5 }),
      ...texts.map(typeset),
      ...edges.map(drawEdge),
    ),
  );
  const tokens = arrangement.tokens.map(({ bracket, text }) =>
    svg(
      "g",
      { class: "multiword", "aria-hidden": "true" },
      ...path("bracket", bracket),
      typeset(text),
    ),
  );

  const { width, top, height } = arrangement;
  const frame = { viewBox: `0 ${top} ${width} ${height}`, role: "list" };
  const picture = svg("svg", frame, ...tokens, ...groups);
  picture.style.setProperty("--_width", `${width / UNITS_PER_EM}em`);
  return { picture, groups };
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
