import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** Whether the results in a step come from a run that is still going, or that stopped early. */
export const Unfinished = createContext(false);

/** What makes a title and a file's name say so. Both are empty once the run is complete. */
export function useUnfinishedSuffixes() {
  return useContext(Unfinished)
    ? { ofTitle: " (so far: the run is unfinished)", ofFile: "-unfinished" }
    : { ofTitle: "", ofFile: "" };
}

interface Props {
  id: string;
  title: string;
  /** Its counterpart in the paper, such as “Table 1”. */
  source?: string;
  /** What the step shows, in two or three sentences. */
  explanation: ComponentChildren;
  /** The run whose results the step shows. Until it is complete, they are all marked “so far”. */
  run?: { complete: boolean };
  children: ComponentChildren;
}

export function Step({ id, title, source, explanation, run, children }: Props) {
  return (
    <section class="step" aria-labelledby={`${id}-title`}>
      <div class="step-intro">
        <h2 id={`${id}-title`}>{title}</h2>
        {source && <span class="source">{source} of Agić and Schluter</span>}
        <p>{explanation}</p>
      </div>
      <div class="card">
        <Unfinished.Provider value={run?.complete === false}>{children}</Unfinished.Provider>
      </div>
    </section>
  );
}

/** What a result means, in a sentence computed from its numbers. */
export function Conclusion({ children }: { children: ComponentChildren }) {
  const unfinished = useContext(Unfinished);
  return (
    <p class="conclusion">
      {unfinished && <strong class="so-far">So far: </strong>}
      {children}
    </p>
  );
}

/** What the user should know about how the data was used. Some stored results have no such list. */
export function Notes({ notes = [] }: { notes?: readonly string[] }) {
  return (
    <ul class="note notes">
      {[...new Set(notes)].map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

/** What may be wrong with the user's files, if anything. */
export function Warnings({ warnings }: { warnings: readonly string[] }) {
  if (warnings.length === 0) return null;
  return (
    <ul class="note warning" aria-label="Warnings">
      {warnings.map((warning, index) => (
        <li key={index}>Warning: {warning}</li>
      ))}
    </ul>
  );
}

export const Problem = ({ children }: { children: ComponentChildren }) => (
  <p class="problem" role="alert">
    {children}
  </p>
);
