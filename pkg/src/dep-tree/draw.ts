import { describeWord } from "./describe.ts";
import { layOut, type PlacedArc } from "./layout.ts";
import { hasWrongTag, judgeArc, type TreeSentence } from "./sentence.ts";
import { svg } from "./svg.ts";
import { type Typesetter, UNITS_PER_EM } from "./typesetter.ts";

const LEVEL_HEIGHT = 23;
const CORNER = 7;
const ARROW = { length: 7, halfWidth: 3.5 };
const LABEL = { height: 16, padding: 4 };
const FORM_ROW = 28;
const TAG_ROW = 16;
const EDGE = 14;

/** A tree grows up (-1) or down (1) from its baseline. */
interface Side {
  baseline: number;
  outward: -1 | 1;
}

/** Draws the words in a row from y = 0 down, the tree above them and the gold tree below. */
export function draw(sentence: TreeSentence, type: Typesetter, rightToLeft: boolean) {
  const { forms, tree, gold } = sentence;
  const analyses = gold ? [tree, gold] : [tree];
  const labels = analyses.map((analysis) =>
    forms.map((_, word) => {
      const crossed = analysis === tree && judgeArc(sentence, word) === "wrong-head";
      const text = `${crossed ? "× " : ""}${analysis.labels?.[word] ?? ""}`.trim();
      return { text, width: text ? type.width("label", text) + 2 * LABEL.padding : 0 };
    }),
  );
  const tags = forms.map((_, word) => shownTags(sentence, word));

  const layout = layOut(
    forms.map((form, word) =>
      Math.max(
        type.width("form", form),
        ...(tags[word] ?? []).map((tag) => type.width("tag", tag)),
      ),
    ),
    analyses.map(({ heads }, side) => ({
      heads,
      labelWidths: labels[side]?.map(({ width }) => width) ?? [],
    })),
    rightToLeft,
  );

  const wordsHeight = FORM_ROW + TAG_ROW * Math.max(0, ...tags.map(({ length }) => length)) + 4;
  const above: Side = { baseline: 0, outward: -1 };
  const below: Side = { baseline: wordsHeight, outward: 1 };

  // One group for each word holds its own arcs too, so that CSS alone can highlight them together.
  const words = forms.map((form, word) => {
    const x = layout.wordXs[word] ?? 0;
    const tagMarks = hasWrongTag(sentence, word) ? ["wrong-tag", "gold-tag"] : [];
    const arcs = layout.trees.flatMap((placed, side) => {
      const [arc, label] = [placed[word], labels[side]?.[word]];
      if (!arc || !label) return [];
      const kind = `arc ${side === 0 ? "predicted" : "gold"} ${judgeArc(sentence, word)}`;
      return svg("g", { class: kind }, ...drawArc(arc, label, side === 0 ? above : below, type));
    });
    return svg(
      "g",
      { class: "word", role: "listitem" },
      svg("title", {}, describeWord(sentence, word)),
      type.set("form", form, x, FORM_ROW / 2),
      ...(tags[word] ?? []).map((tag, row) =>
        type.set("tag", tag, x, FORM_ROW + (row + 0.5) * TAG_ROW, tagMarks[row]),
      ),
      ...arcs,
    );
  });

  const [up = 0, down = 0] = layout.trees.map(
    (arcs) => Math.max(0, ...arcs.map(({ level }) => level)) * LEVEL_HEIGHT + EDGE,
  );
  const [width, height] = [layout.width, up + wordsHeight + down];
  const size = { width: `${width / UNITS_PER_EM}em`, height: `${height / UNITS_PER_EM}em` };
  return svg("svg", { viewBox: `0 ${-up} ${width} ${height}`, role: "list", ...size }, ...words);
}

/** The word's tag and, where that is wrong, the gold tag under it. */
function shownTags(sentence: TreeSentence, word: number): string[] {
  const [tag, goldTag] = [sentence.tree.upos?.[word], sentence.gold?.upos?.[word]];
  return (hasWrongTag(sentence, word) ? [tag, goldTag] : [tag]).filter((tag) => tag !== undefined);
}

function drawArc(
  { level, headX, dependentX, labelX }: PlacedArc,
  label: { text: string; width: number },
  { baseline, outward }: Side,
  type: Typesetter,
): SVGElement[] {
  const y = baseline + outward * level * LEVEL_HEIGHT;
  const arrowBase = baseline + outward * ARROW.length;
  const bend = y - outward * CORNER;
  const step = Math.sign(dependentX - (headX ?? 0)) * CORNER;
  const line =
    headX === undefined
      ? `M${dependentX},${y} V${arrowBase}`
      : `M${headX},${baseline} V${bend} Q${headX},${y} ${headX + step},${y} H${dependentX - step}` +
        ` Q${dependentX},${y} ${dependentX},${bend} V${arrowBase}`;
  const arrow = `M${dependentX},${baseline} L${dependentX - ARROW.halfWidth},${arrowBase} h${2 * ARROW.halfWidth} Z`;

  const { width, text } = label;
  const box = {
    x: labelX - width / 2,
    y: y - LABEL.height / 2,
    width,
    height: LABEL.height,
    rx: 4,
  };
  return [
    svg("path", { class: "line", d: line }),
    svg("path", { class: "arrow", d: arrow }),
    ...(text ? [svg("rect", box), type.set("label", text, labelX, y)] : []),
  ];
}
