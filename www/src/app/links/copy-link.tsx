import { computed, signal } from "@preact/signals";
import { addressOf, view } from "../../state/settings/address.ts";
import { linkProblems, query } from "../../state/settings/linked.ts";

const copied = signal<{ view: string; query: string }>();

/** Whether the link to what is on show was the last to be copied. */
export const linkIsCopied = computed(
  () => copied.value?.view === view.value && copied.value.query === query.value,
);

/** Copies the address of this view with every setting, the seed included. */
export function CopyLink({ route }: { route: string }) {
  const link = addressOf(route, query.value);

  async function copy(): Promise<void> {
    const shown = { view: view.value, query: query.value };
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // A page served over plain HTTP, as in a classroom, has no clipboard.
      prompt("Copy this link:", link);
    }
    copied.value = shown;
  }

  return (
    <button
      type="button"
      class="small copy-link"
      title="A link to this view with its settings and seed, but not your files"
      aria-live="polite"
      onClick={() => void copy()}
    >
      {linkIsCopied.value ? "✓ Link copied" : "Copy link"}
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
