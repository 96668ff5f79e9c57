import { chosenPath, type Path } from "../../state/path.ts";

const OFFERS: { path: Path; route: string; title: string; text: string }[] = [
  {
    path: "learn",
    route: "tagger",
    title: "Learn the methods",
    text: "Watch taggers, parsers, jackknifing and ensembles at work, and take your turn.",
  },
  {
    path: "own",
    route: "data",
    title: "Work on your own treebank",
    text: "Load or start one, annotate it, find its errors, and parse new text.",
  },
];

export function Paths() {
  return (
    <ul class="paths" aria-label="Two ways in">
      {OFFERS.map(({ path, route, title, text }) => (
        <li key={path}>
          <a href={`#${route}`} onClick={() => (chosenPath.value = path)}>
            <strong>{title} →</strong> <span class="note">{text}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
