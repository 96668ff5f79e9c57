import { useState } from "preact/hooks";
import { addressOf } from "./address.ts";
import { linkProblems, query } from "./linked.ts";

/** Copies the address of this view with every setting, the seed included. */
export function CopyLink({ stop }: { stop: string }) {
  const link = addressOf(stop, query.value);
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // A page served over plain HTTP, as in a classroom, has no clipboard.
      prompt("Copy this link:", link);
    }
  }

  return (
    <button
      type="button"
      class="small copy-link"
      title="A link to this view with its settings and seed, but not your files"
      aria-live="polite"
      onClick={() => void copy()}
    >
      {copied === link ? "✓ Link copied" : "Copy link"}
    </button>
  );
}

export function LinkProblems() {
  if (linkProblems.value.length === 0) return null;
  return (
    <div class="problem notice controls spread" role="alert">
      <ul>
        {linkProblems.value.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
      <button type="button" class="small" onClick={() => (linkProblems.value = [])}>
        Dismiss
      </button>
    </div>
  );
}
