// The arc view as a `dependency` environment, for the LaTeX package tikz-dependency.
import { layOutScene } from "./arrange.ts";
import { LEVEL_HEIGHT } from "./bands.ts";
import { directionOfLetters, markedRightToLeft } from "./direction.ts";
import type { PlacedArc } from "./layout.ts";
import type { Edge, Node, Scene, Tag } from "./scene.ts";
import type { Measure } from "./shapes.ts";
import { escapeTex, preambleComments } from "./tex-text.ts";

/** An em of 10 pt has 16 units. */
const em = (units: number) => `${Number((units / 16).toFixed(2))}em`;
/** TeX's longest length is 16,384 pt, and an em may be 12 pt. */
const WIDEST = (16 * 16_384) / 12;
/** The package scales labels down, and their shifts with them. */
const LABEL_SCALE = 0.7;

const [WRONG, GOLD] = ["orange!70!black", "blue!70!black"];
const TAG_STYLES: Record<NonNullable<Tag["mark"]>, (text: string) => string> = {
  "wrong-tag": (text) => `\\color{${WRONG}}$\\times$\\,${text}`,
  "gold-tag": (text) => `\\color{${GOLD}}${text}`,
  "first-tag": (text) => `\\color{${WRONG}}${text}`,
  "second-tag": (text) => `\\color{${GOLD}}${text}`,
};

export function toTikz(scene: Scene, measure: Measure, rightToLeft: boolean): string {
  const { width, wordXs, sides } = layOutScene(scene, "arcs", measure, rightToLeft);
  if (width > WIDEST) {
    throw new RangeError("This tree is wider than TeX can draw. Save it as SVG instead.");
  }
  const fromLeft = <Item>(items: Item[]) => (rightToLeft ? items.toReversed() : items);
  const column = (node: number) => (rightToLeft ? wordXs.length - node : node + 1);
  const [nodes, xs] = [fromLeft(scene.nodes), fromLeft(wordXs)];

  const form = ({ form, word }: Node) => {
    const text = escapeTex(directionOfLetters(form) === "rtl" ? markedRightToLeft(form) : form);
    return word === undefined ? `\\textit{${text}}` : text;
  };
  const gap = (at: number) => `\\&[${em((xs[at] ?? 0) - (xs[at - 1] ?? 0))},between origins] `;
  const forms = nodes.map((node, at) => `${at > 0 ? gap(at) : ""}${form(node)}`).join("\n    ");
  const tagRows = Array.from(
    { length: Math.max(...nodes.map(({ tags }) => tags.length)) },
    (_, row) => nodes.map(({ tags }) => tag(tags[row])).join(" \\& "),
  );
  const tokens = scene.tokens.map(({ first, last }, index) => {
    const ends = fromLeft([first, last]).map((node) => `{${column(node)}}`);
    return `  \\wordgroup{1}${ends.join("")}{token${index + 1}}`;
  });

  const arcs = sides.flatMap((arcs, side) =>
    arcs.map((arc) => `  ${arcCommand(arc, side > 0, wordXs, column)}`),
  );

  const picture = [
    "\\begin{dependency}[edge slant=0pt, edge horizontal padding=0pt]",
    "  \\begin{deptext}",
    ...[forms, ...tagRows].map((row) => `    ${row} \\\\`),
    "  \\end{deptext}",
    ...tokens,
    ...arcs,
    "\\end{dependency}\n",
  ].join("\n");
  return [...preambleComments(picture), picture].join("\n");
}

function tag(tag: Tag | undefined): string {
  if (!tag) return "";
  const text = escapeTex(tag.text);
  return `{\\scriptsize ${tag.mark ? TAG_STYLES[tag.mark](text) : text}}`;
}

function arcCommand(
  { link, level, headX, dependentX, labelX }: PlacedArc<Edge>,
  below: boolean,
  wordXs: readonly number[],
  column: (node: number) => number,
): string {
  const options = [...(below ? ["edge below"] : []), ...marks(link)];
  const height = level * LEVEL_HEIGHT;
  const ending = `{${column(link.dependent)}}{${escapeTex(link.label)}}`;
  if (link.head === undefined || headX === undefined) {
    // A stem is four of these units long, and starts in the middle of its word.
    options.push(`edge unit distance=${em((height + LEVEL_HEIGHT / 2) / 4)}`);
    return `\\deproot[${options.join(", ")}]${ending}`;
  }
  options.push(
    `edge height=${em(height)}`,
    `edge start x offset=${em(headX - (wordXs[link.head] ?? 0))}`,
    `edge end x offset=${em(dependentX - (wordXs[link.dependent] ?? 0))}`,
    "rounded corners=3pt",
  );
  const command = `\\depedge[${options.join(", ")}]{${column(link.head)}}${ending}`;
  // Among the edge's own options, the package would apply the shift three times.
  const shift = (labelX - (headX + dependentX) / 2) / LABEL_SCALE;
  return Math.abs(shift) < 1 ? command : `{\\depkeys{label style={xshift=${em(shift)}}}${command}}`;
}

function marks({ role, verdict, nonProjective, label }: Edge): string[] {
  const colour = role === "gold" || role === "second" ? GOLD : WRONG;
  const marks: [boolean, string][] = [
    [nonProjective, "edge style={double}"],
    [role === "enhanced", "edge style={densely dotted}"],
    [
      verdict === "wrong-head",
      `edge style={${colour}, thick${colour === WRONG ? ", dashed" : ""}}`,
    ],
    [verdict !== "right", `label style={text=${colour}, draw=${colour}}`],
    [verdict === "wrong-label", "label style={very thick}"],
    [!label, "hide label"],
  ];
  return marks.filter(([applies]) => applies).map(([, option]) => option);
}
