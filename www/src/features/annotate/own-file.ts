import { signal } from "@preact/signals";
import { messageOf } from "../../lib/format.ts";
import { conlluOf } from "../../state/annotation/history.ts";
import type { Project } from "../../state/annotation/project.ts";

declare global {
  interface Window {
    showSaveFilePicker?: (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;
  }
}

export const canSaveToFile = () => window.showSaveFilePicker !== undefined;

/** The file is written once the user has paused for so long. */
const PAUSE_MILLISECONDS = 1500;

/** A file on the user's disk, which follows a project for as long as that is open in this tab. */
export class OwnFile {
  readonly handle = signal<FileSystemFileHandle>();
  readonly problem = signal<string>();
  readonly #project: Project;
  /** The file's date after the last writing. */
  #written: number | undefined;
  #writing = Promise.resolve();

  constructor(project: Project, stopped: AbortSignal) {
    this.#project = project;
    let timer: ReturnType<typeof setTimeout>;
    const stop = project.sentences.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => void this.#save(), PAUSE_MILLISECONDS);
    });
    stopped.addEventListener("abort", stop);
  }

  async choose(): Promise<void> {
    const suggestedName = this.#project.details.peek().name;
    try {
      this.handle.value = await window.showSaveFilePicker?.({ suggestedName });
    } catch (error) {
      const isCancelled = error instanceof Error && error.name === "AbortError";
      if (!isCancelled) this.problem.value = messageOf(error);
      return;
    }
    this.#written = this.problem.value = undefined;
    await this.#save();
  }

  #save(): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      const handle = this.handle.peek();
      if (!handle) return;
      await this.#write(handle).catch((error: unknown) => {
        this.problem.value = `Saving to ${handle.name} has stopped. ${messageOf(error)}`;
        this.handle.value = undefined;
      });
    }));
  }

  /** The browser writes a copy and then swaps it in, so a crash leaves the old file whole. */
  async #write(handle: FileSystemFileHandle): Promise<void> {
    const date = async () => (await handle.getFile()).lastModified;
    if (this.#written !== undefined && this.#written !== (await date())) {
      throw new Error("Something else has changed the file, and that would be overwritten.");
    }
    const [downloaded, conllu] = [Date.now(), conlluOf(this.#project.sentences.peek())];
    const stream = await handle.createWritable();
    await stream.write(conllu);
    await stream.close();
    this.#written = await date();
    this.#project.update({ downloaded });
  }
}
