import type { RefObject } from "preact";
import type { DepTree } from "treefold/dep-tree";
import { download } from "../export/download.ts";
import { DownloadButton } from "../export/downloads.tsx";
import { useAttempt } from "../ui/use-attempt.tsx";

interface Props {
  tree: RefObject<DepTree | null>;
  name: string;
  /** Takes the place of the element's own CoNLL-U. */
  conllu?: string;
}

export function TreeDownloads({ tree, name, conllu }: Props) {
  const [attempt, problem] = useAttempt();
  const formats: [text: string, extension: string, (tree: DepTree) => string | Promise<Blob>][] = [
    ["SVG", "svg", (tree) => tree.toSvg()],
    ["PNG", "png", (tree) => tree.toPng()],
    ["TikZ", "tex", (tree) => tree.toTikz()],
    ["CoNLL-U", "conllu", (tree) => conllu ?? tree.toConllu()],
  ];
  return (
    <div class="controls downloads" role="group" aria-label="Download the tree">
      {formats.map(([text, extension, write]) => (
        <DownloadButton
          key={text}
          text={text}
          onClick={() =>
            attempt(async () => {
              if (tree.current) download(`${name}.${extension}`, await write(tree.current));
            })
          }
        />
      ))}
      {problem}
    </div>
  );
}
