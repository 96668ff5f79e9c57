import type { Remote } from "comlink";
import { WorkerError } from "../errors.ts";
import type { Request } from "../pool/wasm-worker.ts";
import type { InputFile } from "../types.ts";
import type { WorkerApi } from "../worker/api.ts";
import type { ModelReference } from "../worker/models.ts";

let lastModelId = 0;

/** A model file, and the number by which workers know it once they have read it. */
export class Model {
  readonly #id = ++lastModelId;
  readonly #file: InputFile;

  constructor(file: InputFile) {
    this.#file = file;
  }

  /** Makes a request by the number alone, and again with the file if that worker lacks it. */
  request<Result>(
    ask: (api: Remote<WorkerApi>, model: ModelReference) => Promise<Result | undefined>,
  ): Request<Result> {
    const [id, file] = [this.#id, this.#file];
    return async (api) => {
      const answer = (await ask(api, { id })) ?? (await ask(api, { id, file }));
      if (answer === undefined) throw new WorkerError("A worker did not open the model.");
      return answer;
    };
  }
}
