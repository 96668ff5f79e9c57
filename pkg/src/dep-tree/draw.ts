import type { Arrangement, NodeShape } from "./arrange.ts";
import { describeNodes } from "./describe.ts";
import type { Node, Scene } from "./scene.ts";
import type { Sentence } from "./sentence.ts";
import { type EdgeShape, HEIGHTS, type Text } from "./shapes.ts";
import { svg } from "./svg.ts";
import { typeset } from "./text.ts";

/** More words than this are drawn over several frames, so that the page keeps responding. */
const WORDS_AT_ONCE = 80;
const WORDS_A_FRAME = 30;

/** A node in the drawing. Its group stays empty until its turn comes, or its frame is needed. */
export class DrawnNode {
  /** Holds the node's own arcs too, so that CSS alone can highlight them together. */
  readonly group: SVGGElement;
  #frame: SVGRectElement | undefined;

  constructor(
    readonly node: Node,
    readonly description: string,
    private readonly shape: NodeShape | undefined,
  ) {
    const kind = node.word === undefined ? "empty" : "word";
    const access = { role: "listitem", "aria-label": description, tabindex: -1 };
    this.group = svg("g", { class: `node ${kind}`, ...access });
  }

  /** Around the node in the row of words. */
  get frame(): SVGRectElement {
    return this.fill();
  }

  fill(): SVGRectElement {
    if (this.#frame) return this.#frame;
    const { frame, rails = [], texts = [], edges = [] } = this.shape ?? {};
    this.#frame = svg("rect", { class: "frame", ...frame, rx: 5 });
    this.group.append(
      this.#frame,
      ...path("rail", rails.join(" ")),
      ...texts.map(typeset),
      ...edges.map(drawEdge),
    );
    return this.#frame;
  }
}

export interface Drawing {
  picture: SVGSVGElement;
  drawnNodes: DrawnNode[];
  /** Draws whatever is still waiting. */
  finish: () => void;
}

export function draw(sentence: Sentence, scene: Scene, arrangement: Arrangement): Drawing {
  const { width, top, height, nodes, tokens } = arrangement;
  const descriptions = describeNodes(sentence, scene);
  const drawnNodes = scene.nodes.map(
    (node, index) => new DrawnNode(node, descriptions[index] ?? "", nodes[index]),
  );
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
    ...drawnNodes.map(({ group }) => group),
  );

  function fill(from: number, count: number): void {
    for (const drawn of drawnNodes.slice(from, from + count)) drawn.fill();
    if (from + count >= drawnNodes.length) return;
    requestAnimationFrame(() => {
      if (picture.isConnected) fill(from + count, WORDS_A_FRAME);
    });
  }
  // Laying a long sentence out is work enough for one task.
  fill(0, drawnNodes.length <= WORDS_AT_ONCE ? Infinity : 1);
  return { picture, drawnNodes, finish: () => fill(0, Infinity) };
}

function drawEdge({ edge, line, arrow, guide, texts }: EdgeShape): SVGElement {
  const { role, verdict, nonProjective } = edge;
  const classes = ["arc", role, verdict, nonProjective && "non-projective", edge.classes?.line];
  return svg(
    "g",
    { class: classes.filter(Boolean).join(" ") },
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
