export interface Bar {
  name: string;
  /** Where the bar starts and ends, as shares of its track. */
  from?: number;
  to: number;
  text: string;
  chosen?: boolean;
}

/** A few labelled bars that glide from step to step. */
export function Bars({ title, bars }: { title: string; bars: readonly Bar[] }) {
  return (
    <div class="step-bars">
      <h3>{title}</h3>
      <dl>
        {bars.map(({ name, from = 0, to, text, chosen }) => (
          <div key={name} class={chosen ? "chosen" : undefined}>
            <dt>{name}</dt>
            <dd
              class="track"
              style={{ "--from": Math.min(from, to), "--to": Math.max(from, to) }}
            />
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
