import { signal } from "@preact/signals";
import { messageOf } from "../../lib/format.ts";
import { newId, type Upload } from "../files/upload.ts";
import { fetchFile } from "./fetch-file.ts";
import type { RemoteFile } from "./offer.ts";

/** `source` is the id of its treebank. */
type Wanted = RemoteFile & { source: string };

interface Progress {
  title: string;
  /** Counts files: a compressing host does not tell how many bytes are to come. */
  done: number;
  total: number;
  bytes: number;
}

/** Fetching that the user starts and cancels. It goes on while another view is shown. */
export class Download {
  readonly progress = signal<Progress>();
  readonly problem = signal<string>();
  #current: AbortController | undefined;

  /** Fetches one file at a time, to spare a shared address, and calls `use` only if all arrive. */
  async start(title: string, files: Wanted[], use: (files: Upload[]) => unknown) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    const fetched: Upload[] = [];
    let bytes = 0;
    const report = (more: number) => {
      if (signal.aborted) return;
      bytes += more;
      this.progress.value = { title, done: fetched.length, total: files.length, bytes };
    };
    try {
      for (const file of files) {
        report(0);
        const content = await fetchFile(file, signal, report);
        fetched.push({ ...content, id: newId(), source: file.source });
        signal.throwIfAborted();
      }
      this.progress.value = undefined;
      await use(fetched);
    } catch (error) {
      if (signal.aborted) return;
      this.progress.value = undefined;
      this.problem.value = messageOf(error);
    }
  }

  cancel(): void {
    this.#current?.abort();
    this.progress.value = this.problem.value = undefined;
  }
}
