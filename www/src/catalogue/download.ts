import { signal } from "@preact/signals";
import { messageOf } from "../ui/format.ts";
import { fetchFile } from "./fetch-file.ts";
import type { RemoteFile } from "./offer.ts";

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
  async start(title: string, files: RemoteFile[], use: (files: File[]) => Promise<void>) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    const fetched: File[] = [];
    let bytes = 0;
    const report = (more: number) => {
      if (signal.aborted) return;
      bytes += more;
      this.progress.value = { title, done: fetched.length, total: files.length, bytes };
    };
    try {
      for (const file of files) {
        report(0);
        fetched.push(await fetchFile(file, signal, report));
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
