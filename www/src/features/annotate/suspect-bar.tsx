import { describeFault, faultsOf } from "../../../../pkg/src/dep-tree/editor/marks.ts";
import { count } from "../../lib/format.ts";
import { Problem } from "../../lib/step.tsx";
import { dismiss, dismissed, suspectInView } from "../../state/suspects.ts";
import type { StoredSentence, StoredSuspect } from "../../state/storage/schema.ts";
import type { Annotator } from "./annotator.ts";
import type { View } from "./views.ts";

/** Whether it is not dismissed, and its arc is still as the audit found it. */
function isOpen(suspect: StoredSuspect, sentence: StoredSentence | undefined): boolean {
  const { key, place, words, word, gold_head, gold_label } = suspect;
  if (sentence?.place !== place || sentence.words !== words) return false;
  const line = sentence.conllu.split("\n").find((line) => line.startsWith(`${word}\t`));
  const [head, label] = line?.split("\t").slice(6) ?? [];
  return head === String(gold_head) && label === gold_label && !dismissed.value.has(key);
}

function openSuspects({ project }: Annotator): StoredSuspect[] {
  const { suspects = [] } = project.details.value;
  const places = new Set(suspects.map(({ place }) => place));
  const sentences = project.sentences.value.filter(({ place }) => places.has(place));
  const byPlace = new Map(sentences.map((sentence) => [sentence.place, sentence]));
  return suspects.filter((suspect) => isOpen(suspect, byPlace.get(suspect.place)));
}

/** One new arc can leave a cycle or a second root. One that came with the file is for a suspect to mend. */
function faultIn(
  { project }: Annotator,
  { stored, sentence: { words } }: View,
): string | undefined {
  if (stored.status === "approved") return undefined;
  const { several_roots } = project.details.value.conventions;
  const faults = faultsOf(words.map(({ head }) => head));
  const fault = faults.find(({ kind }) => kind === "cycle" || !several_roots);
  return (
    fault &&
    describeFault(
      fault,
      words.map(({ form }) => form),
    )
  );
}

/** The open suspect in the sentence on show, if there is one. A fault is to be mended first. */
export function suspectIn(annotator: Annotator, view: View): StoredSuspect | undefined {
  if (faultIn(annotator, view)) return undefined;
  // The project has an edit before the view does, and would move the selection too early.
  const { suspects = [] } = annotator.project.details.value;
  const here = suspects.filter((suspect) => isOpen(suspect, view.stored));
  return here.find(({ key }) => key === suspectInView.value) ?? here[0];
}

/** Goes down the audit's list from a suspect, whether or not that is still open. */
async function goOn(annotator: Annotator, from: string | undefined): Promise<void> {
  const [all = [], open] = [annotator.project.details.peek().suspects, openSuspects(annotator)];
  const later = all.slice(all.findIndex(({ key }) => key === from) + 1);
  const next = later.find((suspect) => open.includes(suspect)) ?? open[0];
  if (!next) return;
  await annotator.goTo(next.place);
  suspectInView.value = next.key;
}

interface Props {
  annotator: Annotator;
  view: View;
  suspect?: StoredSuspect;
}

export function SuspectBar({ annotator, view, suspect: inView }: Props) {
  if (!annotator.project.details.value.suspects) return null;
  const open = openSuspects(annotator);
  // One that has just been accepted is still in the view, and must not be judged twice.
  const [suspect, left] = [open.find(({ key }) => key === inView?.key), open.length];
  const fault = faultIn(annotator, view);

  async function accept({ key, word, head, label }: StoredSuspect): Promise<void> {
    await annotator.edit({ kind: "set", word, values: { head: String(head), deprel: label } });
    const isDone = annotator.view.peek()?.stored.status === "approved" && !annotator.refusal.peek();
    if (isDone) await goOn(annotator, key);
  }

  const button = (text: string, act: () => Promise<void>) => (
    <button key={text} type="button" class="small" onClick={() => void act()}>
      {text}
    </button>
  );
  return (
    <div class="suspect-bar" role="group" aria-label="The audit’s suspects">
      <p aria-live="polite">{suspect?.description}</p>
      {fault && <Problem>{fault} Then approve the sentence again.</Problem>}
      <div class="controls downloads">
        {fault && button("Undo the last change", () => annotator.reverse("undo"))}
        {suspect && button("Accept the parser’s arc", () => accept(suspect))}
        {suspect &&
          button("Mine is right", () => {
            dismiss(suspect.key);
            return goOn(annotator, suspect.key);
          })}
        {left > 0 &&
          button("Next suspect", () => goOn(annotator, suspect?.key ?? suspectInView.peek()))}
        <span class="note">
          {count(left, "suspect")} left. <a href="#audit">Back to the audit</a>
        </span>
      </div>
    </div>
  );
}
