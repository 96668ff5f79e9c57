// Takes the suspects to the Annotate step.
import { projectOf } from "../../../state/annotation/projects.ts";
import { suspectInView, suspectKey } from "../../../state/suspects.ts";
import { asFile } from "../../../state/files/read.ts";
import { treefold } from "../../../lib/workers.ts";
import { analysisOf } from "../analysis.ts";
import { describeSuspect, type Suspect } from "./conclusions.ts";
import { auditedFiles } from "./state.ts";

const keys = new WeakMap<Suspect, string>();

export function keyOf(suspect: Suspect): string {
  const { gold_tree, word, gold_head, gold_label } = suspect;
  const key =
    keys.get(suspect) ?? suspectKey(analysisOf(gold_tree).forms, word, gold_head, gold_label);
  keys.set(suspect, key);
  return key;
}

const fileOf = ({ place }: Suspect) => place.replace(/:\d+$/, "");

/** Opens a suspect in a copy of its file, with the others of the list that are in that file. */
export async function correct(chosen: Suspect, list: readonly Suspect[]): Promise<void> {
  const file = auditedFiles.peek().find(({ name }) => name === fileOf(chosen));
  if (!file) throw new Error(`${fileOf(chosen)} is no longer among the files.`);
  const ofFile = list.filter((suspect) => fileOf(suspect) === file.name);
  const [project, audited] = await Promise.all([
    projectOf(file),
    treefold.openForAnnotation(asFile(ofFile.map(({ gold_tree }) => gold_tree).join(""))),
  ]);
  const sentences = project.sentences.peek();
  const suspects = ofFile.flatMap((suspect, at) => {
    const { id, text, conllu, words = 0 } = audited.sentences[at] ?? {};
    // The copy may have been edited since, and a file may repeat a sentence.
    const alike = sentences.filter((it) => it.id === id && it.text === text);
    const place = (alike.find((it) => it.conllu === conllu) ?? alike[0])?.place;
    if (place === undefined) return [];
    const { word, gold_head, gold_label, head, label, gold_tree } = suspect;
    const description = describeSuspect(suspect, analysisOf(gold_tree).forms);
    return {
      key: keyOf(suspect),
      place,
      words,
      word,
      gold_head,
      gold_label,
      head,
      label,
      description,
    };
  });
  const place = suspects.find(({ key }) => key === keyOf(chosen))?.place;
  if (place === undefined) {
    throw new Error(`This sentence has since been changed in ${project.details.peek().name}.`);
  }
  suspectInView.value = keyOf(chosen);
  project.update({ suspects, place });
  location.hash = "annotate";
}
