/** Each entry is the class of its swatch and what that stands for. */
export function Legend({ entries }: { entries: [swatch: string, meaning: string][] }) {
  return (
    <ul class="legend">
      {entries.map(([swatch, meaning]) => (
        <li key={swatch}>
          <span class={`swatch ${swatch}`} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
