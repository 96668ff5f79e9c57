// The README's chart of accuracy against training time, on Hungarian.
import { show } from "../../lib/markdown.ts";
import type { EffortFigures } from "./measure.ts";

const [WIDTH, HEIGHT] = [640, 340];
const FRAME = { left: 56, right: WIDTH - 24, top: 44, bottom: HEIGHT - 48 };
const SECONDS = [1, 10, 100, 1000];
const LAS_STEP = 2;
const [OURS, PEER, GRID] = ["#0b62a4", "#a4480b", "#dddddd"];

export function effortChart({ efforts, udpipe }: EffortFigures): string {
  const points = [
    ...efforts.map(({ target, trainingSeconds, accuracies: [hungarian] }) => ({
      name: target.name,
      seconds: trainingSeconds,
      las: hungarian?.las ?? NaN,
      colour: OURS,
    })),
    { name: "UDPipe 1", seconds: udpipe.trainingSeconds, las: udpipe.las, colour: PEER },
  ];
  const steps = points.map(({ las }) => las / LAS_STEP);
  const [lowest, highest] = [
    Math.floor(Math.min(...steps) - 0.5),
    Math.ceil(Math.max(...steps) + 0.5),
  ];
  const scores = Array.from({ length: highest - lowest + 1 }, (_, at) => (lowest + at) * LAS_STEP);

  const { left, right, top, bottom } = FRAME;
  const x = (seconds: number) =>
    Math.round(left + ((right - left) * Math.log10(seconds)) / (SECONDS.length - 1));
  const y = (las: number) =>
    Math.round(bottom - ((bottom - top) * (las / LAS_STEP - lowest)) / (highest - lowest));
  const text = (at: [number, number], content: string, attributes = "") =>
    `<text x="${at[0]}" y="${at[1]}" ${attributes}>${content}</text>`;
  const title = "LAS on Hungarian, against the time that training takes";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" text-anchor="middle">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="white"/>`,
    text([WIDTH / 2, 24], title, 'font-weight="bold"'),
    text(
      [WIDTH / 2, HEIGHT - 10],
      "Seconds: Treefold in a browser on two workers, UDPipe's parser alone on one native thread",
    ),
    ...SECONDS.flatMap((seconds) => [
      `<path d="M${x(seconds)} ${top}V${bottom}" stroke="${GRID}"/>`,
      text([x(seconds), bottom + 17], show(seconds)),
    ]),
    ...scores.flatMap((las) => [
      `<path d="M${left} ${y(las)}H${right}" stroke="${GRID}"/>`,
      text([left - 16, y(las) + 4], show(las)),
    ]),
    // The label of `joint` goes below, since `standard` is near it.
    ...points.flatMap(({ name, seconds, las, colour }) => [
      `<circle cx="${x(seconds)}" cy="${y(las)}" r="5" fill="${colour}"/>`,
      text(
        [x(seconds), y(las) + (name === "joint" ? 20 : -10)],
        `${name} ${show(las, 1)}`,
        `fill="${colour}"`,
      ),
    ]),
    "</svg>\n",
  ].join("\n");
}
