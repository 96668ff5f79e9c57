export function TreeLegend() {
  return (
    <ul class="legend">
      <li>
        <span class="swatch wrong-arc" />
        <span class="wrong" aria-hidden="true">
          ×
        </span>{" "}
        Wrong head
      </li>
      <li>
        <s class="wrong">obj</s> Wrong label
      </li>
      <li>
        <s class="wrong">NOUN</s> Wrong tag
      </li>
      <li>
        <span class="swatch line" /> What it should have been
      </li>
    </ul>
  );
}
