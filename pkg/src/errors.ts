/** The base of every error that this package throws. Cancelling throws the signal's reason. */
export class TreefoldError extends Error {
  override name = "TreefoldError";
}

/** A file, model or setting is unusable. The message says where and why. */
export class InputError extends TreefoldError {
  override name = "InputError";
  /** The file's name, when one line of one file is at fault. */
  readonly file: string | undefined;
  /** That line's number, from 1. */
  readonly line: number | undefined;

  constructor(message: string, place: { file?: string; line?: number } = {}) {
    super(message);
    this.file = place.file;
    this.line = place.line;
  }
}

/** A worker could not start, crashed or ran out of memory. The next call gets a new one. */
export class WorkerError extends TreefoldError {
  override name = "WorkerError";
}
