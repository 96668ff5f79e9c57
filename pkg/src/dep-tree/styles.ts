/** Each error has a shape as well as a colour: dashes and a cross, or a line struck through. */
export const STYLES = /* css */ `
  :host {
    display: block;
    --_background: var(--dep-tree-background, Canvas);
    --_muted: var(--dep-tree-muted, light-dark(#5b6470, #a3adba));
    --_wrong: var(--dep-tree-wrong, light-dark(#b34700, #ffa05c));
    --_gold: var(--dep-tree-gold, light-dark(#0064a0, #6cbcf0));
  }
  :host([hidden]) { display: none; }

  /* Shadows show at whichever edge hides more words; the covers that scroll along mask them. */
  .scroller {
    --_shadow: color-mix(in srgb, var(--_muted) 35%, transparent);
    overflow-x: auto;
    background:
      linear-gradient(to right, var(--_background) 50%, transparent) left / 2em 100% no-repeat local,
      linear-gradient(to left, var(--_background) 50%, transparent) right / 2em 100% no-repeat local,
      linear-gradient(to right, var(--_shadow), transparent) left / 0.8em 100% no-repeat,
      linear-gradient(to left, var(--_shadow), transparent) right / 0.8em 100% no-repeat;
  }
  svg { display: block; margin-inline: auto; }
  text {
    fill: currentColor;
    text-anchor: middle;
    dominant-baseline: central;
    white-space: pre;
    text-rendering: geometricPrecision;
  }

  /* Words inherit the sentence's direction, which mirrors brackets as running text would. */
  .tag, .label { direction: ltr; }

  .line { fill: none; stroke: currentColor; stroke-width: 1.2; }
  .arrow { fill: currentColor; }
  .arc rect { fill: var(--_background); }
  .tag, .arc { color: var(--_muted); }
  .arc.gold.right .line, .arc.gold.right .arrow { opacity: 0.5; }

  .predicted.wrong-head, .predicted.wrong-label .label, .wrong-tag { color: var(--_wrong); }
  .gold.wrong-head, .gold.wrong-label .label, .gold-tag { color: var(--_gold); }
  .wrong-head .line { stroke-width: 2; }
  .predicted.wrong-head .line { stroke-dasharray: 5 3; }
  .predicted.wrong-label .label, .wrong-tag { text-decoration: line-through; }
  .predicted.wrong-label rect { stroke: var(--_wrong); }
  .gold.wrong-label rect { stroke: var(--_gold); }

  .word { cursor: default; }
  .word:hover .line { stroke-width: 3; }
  .word:hover .form { text-decoration: underline; }
`;
