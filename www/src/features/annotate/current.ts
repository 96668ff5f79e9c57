import { effect, signal, untracked } from "@preact/signals";
import { currentProject } from "../../state/annotation/projects.ts";
import { Annotator } from "./annotator.ts";
import { OwnFile } from "./own-file.ts";

/** The work on the open project. It goes on while other views are on show. */
export const work = signal<{ annotator: Annotator; ownFile: OwnFile }>();

effect(() => {
  const project = currentProject.value;
  const stop = new AbortController();
  work.value = untracked(
    () =>
      project && {
        annotator: new Annotator(project, stop.signal),
        ownFile: new OwnFile(project, stop.signal),
      },
  );
  return () => stop.abort();
});
