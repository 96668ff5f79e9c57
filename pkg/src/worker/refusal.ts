/** Bad input, as plain data: an `Error` loses its class and its fields between threads. */
export interface Refusal {
  name: "InputError";
  message: string;
  file?: string;
  line?: number;
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return (thrown as Partial<Refusal> | undefined)?.name === "InputError";
}

/** The same functions, throwing a plain `Refusal` where the wasm throws an `Error` for one. */
export function refusingPlainly(functions: Record<string, (...args: never[]) => unknown>) {
  const wrapped = Object.entries(functions).map(([name, call]) => {
    function guarded(...args: never[]) {
      try {
        return call(...args);
      } catch (thrown) {
        if (!isRefusal(thrown)) throw thrown;
        const { name, message, file, line } = thrown;
        // eslint-disable-next-line @typescript-eslint/only-throw-error -- See `Refusal`.
        throw { name, message, file, line } satisfies Refusal;
      }
    }
    return [name, guarded] as const;
  });
  return Object.fromEntries(wrapped);
}
