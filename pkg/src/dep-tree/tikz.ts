// The arc view as a `dependency` environment, for the LaTeX package tikz-dependency.
import { LEVEL_HEIGHT } from "./arc-band.ts";
import { layOutScene } from "./arrange.ts";
import type { PlacedArc } from "./layout.ts";
import type { Edge, Node, Scene, Tag } from "./scene.ts";
import type { Measure } from "./shapes.ts";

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

const ESCAPES: Record<string, string> = {
  // `\&` is how the package separates columns.
  "&": "\\symbol{38}",
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "\\texttt{\\symbol{34}}",
  "×": "$\\times$",
  "≠": "$\\neq$",
};

/** Braces keep `[` and `*` from being read as arguments, and `--` or `''` from joining. */
export const escape = (text: string) =>
  text
    .replace(
      /[&\\~^<>|"×≠%$#_{}]|([[\]*]|[-`',](?=[-`',])|[!?](?=`))/g,
      (letter, braced?: string) => (braced ? `{${letter}}{}` : (ESCAPES[letter] ?? `\\${letter}`)),
    )
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");

export function toTikz(scene: Scene, measure: Measure, rightToLeft: boolean): string {
  const { width, wordXs, sides } = layOutScene(scene, "arcs", measure, rightToLeft);
  if (width > WIDEST) {
    throw new RangeError("This tree is wider than TeX can draw. Save it as SVG instead.");
  }
  const fromLeft = <Item>(items: Item[]) => (rightToLeft ? items.toReversed() : items);
  const column = (node: number) => (rightToLeft ? wordXs.length - node : node + 1);
  const [nodes, xs] = [fromLeft(scene.nodes), fromLeft(wordXs)];

  const form = ({ form, word }: Node) =>
    word === undefined ? `\\textit{${escape(form)}}` : escape(form);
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

  function arc({ link, level, headX, dependentX, labelX }: PlacedArc<Edge>, below: boolean) {
    const options = [...(below ? ["edge below"] : []), ...marks(link)];
    const [label, height] = [escape(link.label), level * LEVEL_HEIGHT];
    if (link.head === undefined || headX === undefined) {
      // A stem is four of these units long, and starts in the middle of its word.
      options.push(`edge unit distance=${em((height + LEVEL_HEIGHT / 2) / 4)}`);
      return `  \\deproot[${options.join(", ")}]{${column(link.dependent)}}{${label}}`;
    }
    const shift = labelX - (headX + dependentX) / 2;
    const offsets = [
      ["start", headX - (wordXs[link.head] ?? 0)],
      ["end", dependentX - (wordXs[link.dependent] ?? 0)],
    ] as const;
    options.push(`edge height=${em(height)}`);
    for (const [end, by] of offsets)
      if (Math.abs(by) > 1) options.push(`edge ${end} x offset=${em(by)}`);
    if (Math.abs(shift) > 1) options.push(`label style={xshift=${em(shift / LABEL_SCALE)}}`);
    return `  \\depedge[${options.join(", ")}]{${column(link.head)}}{${column(link.dependent)}}{${label}}`;
  }

  return [
    "% Needs \\usepackage{tikz-dependency}. For scripts other than Latin, use XeLaTeX or LuaLaTeX",
    "% with a font that has them.",
    "\\begin{dependency}[edge slant=0pt, edge horizontal padding=0pt]",
    "  \\begin{deptext}",
    ...[forms, ...tagRows].map((row) => `    ${row} \\\\`),
    "  \\end{deptext}",
    ...tokens,
    ...sides.flatMap((arcs, side) => arcs.map((placed) => arc(placed, side > 0))),
    "\\end{dependency}\n",
  ].join("\n");
}

function tag(tag: Tag | undefined): string {
  if (!tag) return "";
  const text = escape(tag.text);
  return `{\\scriptsize ${tag.mark ? TAG_STYLES[tag.mark](text) : text}}`;
}

function marks({ role, verdict, nonProjective, label }: Edge): string[] {
  const colour = role === "gold" || role === "second" ? GOLD : WRONG;
  const line = ["rounded corners=3pt"];
  if (nonProjective) line.push("double");
  if (role === "enhanced") line.push("densely dotted");
  if (verdict === "wrong-head") line.push(colour, "thick", ...(colour === WRONG ? ["dashed"] : []));
  const box = `label style={text=${colour}, draw=${colour}${verdict === "wrong-label" ? ", very thick" : ""}}`;
  return [
    `edge style={${line.join(", ")}}`,
    ...(verdict === "right" ? [] : [box]),
    ...(label ? [] : ["hide label"]),
  ];
}
