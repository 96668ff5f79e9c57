import type { ComponentChildren } from "preact";

interface Props {
  id: string;
  title: string;
  /** What the step shows, in two or three sentences. */
  explanation: ComponentChildren;
  children: ComponentChildren;
}

export function Step({ id, title, explanation, children }: Props) {
  return (
    <section id={id} class="step" aria-labelledby={`${id}-title`}>
      <div class="step-intro">
        <h2 id={`${id}-title`}>{title}</h2>
        <p>{explanation}</p>
      </div>
      <div class="card">{children}</div>
    </section>
  );
}

/** What a result means, in a sentence computed from its numbers. */
export function Reading({ children }: { children: ComponentChildren }) {
  return <p class="reading">{children}</p>;
}
