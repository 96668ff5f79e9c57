// The file that is being parsed. It lives outside the view, so its work goes on while that is hidden.
import { signal } from "@preact/signals";
import type { ParseProgress, Parser } from "treefold";
import { messageOf } from "../../../lib/format.ts";
import { byLine } from "./state.ts";

export interface FileJob {
  file: File;
  /** What it was parsed with, which may no longer be what the page shows. */
  parser: Parser;
  byLine: boolean;
  /** Missing once it has ended. */
  work?: AbortController;
  progress?: ParseProgress & { secondsLeft?: number };
  /** All of the output if `isComplete`, or else the sentences before it was stopped. */
  conllu?: Blob;
  isComplete?: boolean;
  problem?: string;
}

/** In characters. A browser can keep a blob on disk, but not a string. */
const MOST_IN_MEMORY = 4_000_000;
const MILLISECONDS_BETWEEN_REPORTS = 200;
/** Before this, starting the workers takes most of the time. */
const SECONDS_BEFORE_ESTIMATE = 2;

export const fileJob = signal<FileJob>();

export async function parseFile(parser: Parser, file: File): Promise<void> {
  fileJob.peek()?.work?.abort();
  const [work, began] = [new AbortController(), performance.now()];
  const task = { file, parser, byLine: byLine.peek() };
  const isLatest = () => fileJob.peek()?.work === work;
  fileJob.value = { ...task, work };

  let progress: ParseProgress | undefined;
  let reported = 0;
  function onProgress(now: ParseProgress): void {
    progress = now;
    if (performance.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
    reported = performance.now();
    const seconds = (reported - began) / 1000;
    const secondsLeft =
      seconds < SECONDS_BEFORE_ESTIMATE ? undefined : (seconds / now.done) * (file.size - now.done);
    fileJob.value = { ...task, work, progress: { ...now, secondsLeft } };
  }

  const options = {
    by_line: task.byLine,
    confidence: parser.has_confidences,
    signal: work.signal,
    onProgress,
  } as const;
  const blobs: Blob[] = [];
  let [text, problem] = ["", undefined as string | undefined];
  try {
    for await (const piece of parser.streamConllu(file, options)) {
      text += piece;
      if (text.length < MOST_IN_MEMORY) continue;
      blobs.push(new Blob([text]));
      text = "";
    }
    if (!progress?.words) problem = `${file.name} holds no words.`;
  } catch (error) {
    if (!work.signal.aborted) problem = messageOf(error);
  }
  const conllu = progress?.words ? new Blob([...blobs, text]) : undefined;
  const isComplete = !problem && !work.signal.aborted;
  if (isLatest()) fileJob.value = { ...task, progress, conllu, isComplete, problem };
}
