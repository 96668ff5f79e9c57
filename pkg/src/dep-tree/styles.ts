/** Each error has a shape as well as a colour: dashes and a cross, or a line struck through. */
export const STYLES = /* css */ `
  :host {
    display: block;
    --_background: var(--dep-tree-background, Canvas);
    --_muted: var(--dep-tree-muted, light-dark(#5b6470, #a3adba));
    --_wrong: var(--dep-tree-wrong, light-dark(#b34700, #ffa05c));
    --_gold: var(--dep-tree-gold, light-dark(#0064a0, #6cbcf0));
    --_enhanced: var(--dep-tree-enhanced, light-dark(#00734f, #5fd0a5));
    --_highlight: var(--dep-tree-highlight, light-dark(#fff0b3, #4a3f12));
    --_set: var(--dep-tree-set, var(--_gold));
    --_fault: var(--dep-tree-fault, light-dark(#b3261e, #ff9a91));
  }
  /* Where a copy takes the colours of an exported file. */
  .paper {
    position: fixed;
    visibility: hidden;
    color: #1b2027;
    --_background: #fff;
    --_muted: #5b6470;
    --_wrong: #b34700;
    --_gold: #0064a0;
    --_enhanced: #00734f;
    --_highlight: #fff0b3;
    --_set: #0064a0;
    --_fault: #b3261e;
  }
  :host([hidden]) { display: none; }

  /* Shadows show at whichever edge hides more words; the covers that scroll along mask them. */
  .scroller {
    --_shadow: color-mix(in srgb, var(--_muted) 35%, transparent);
    overflow: auto;
    max-height: var(--dep-tree-max-height, none);
    background:
      linear-gradient(to right, var(--_background) 50%, transparent) left / 2em 100% no-repeat local,
      linear-gradient(to left, var(--_background) 50%, transparent) right / 2em 100% no-repeat local,
      linear-gradient(to right, var(--_shadow), transparent) left / 0.8em 100% no-repeat,
      linear-gradient(to left, var(--_shadow), transparent) right / 0.8em 100% no-repeat;
  }
  /* Browsers keep a font from getting tiny, so zoom is not a matter of font size. */
  svg { display: block; margin-inline: auto; height: auto; }
  text {
    fill: currentColor;
    text-anchor: middle;
    white-space: pre;
    text-rendering: geometricPrecision;
  }

  /* Punctuation inherits the sentence's direction, which mirrors brackets as running text would. */
  .tag, .label, .caption { direction: ltr; }
  .caption { text-anchor: start; }

  path, .frame { fill: none; }
  .line, .bracket, .rail { stroke: currentColor; stroke-width: var(--_stroke, 1.2); }
  .guide { stroke: currentColor; stroke-dasharray: 1 4; opacity: 0.6; }
  .arrow { fill: currentColor; }
  .arc rect { fill: var(--_background); }
  .tag, .label, .arc path, .rail, .multiword, .empty, .caption { color: var(--_muted); }
  .arc.gold.right .line, .arc.gold.right .arrow { opacity: 0.5; }

  .empty .form { font-style: italic; }
  .empty .frame { stroke: currentColor; stroke-dasharray: 3 2; }
  .arc.enhanced > * { color: var(--_enhanced); }
  .enhanced .line { stroke-dasharray: 2 2.5; --_stroke: 1.8; }
  /* Not by calc(), which stays in the computed value, and which only browsers read in a file. */
  .non-projective .line { stroke-width: var(--_double-stroke, 3.6); }
  .core { stroke: var(--_background); stroke-width: 1.6; }

  .predicted, .first { --_mark: var(--_wrong); }
  .gold, .second { --_mark: var(--_gold); }
  .arc.wrong-head > :not(.form, .guide), .arc.wrong-label .label { color: var(--_mark); }
  .wrong-label rect { stroke: var(--_mark); }
  .wrong-head { --_stroke: 2; --_double-stroke: 4.4; }
  :is(.predicted, .first).wrong-head .line { stroke-dasharray: 5 3; }
  .predicted.wrong-label .label, .wrong-tag { text-decoration: line-through; }
  .wrong-tag, .first-tag { color: var(--_wrong); }
  .gold-tag, .second-tag { color: var(--_gold); }

  .node { cursor: default; outline: none; }
  .word { cursor: var(--dep-tree-cursor, default); }
  .frame { pointer-events: all; }
  .node:is(:hover, :focus-visible, [aria-current]) .line { --_stroke: 3; --_double-stroke: 5.4; }
  .node:hover .form, .node:is(:focus-visible, [aria-current]) .arc .form { text-decoration: underline; }
  .node[aria-current] .frame { fill: var(--_highlight); stroke: currentColor; }
  .node:focus-visible .frame { stroke: var(--_gold); stroke-width: 2.5; stroke-dasharray: none; }

  #card {
    position: absolute;
    box-sizing: border-box;
    width: max-content;
    max-width: min(36em, 100vw - 2em);
    margin: 0;
    padding: 0.6em 0.8em;
    border: 1px solid var(--_muted);
    border-radius: 0.5em;
    background: var(--_background);
    color: inherit;
    box-shadow: 0 0.2em 0.8em #0003;
    font-size: 0.85em;
    direction: ltr;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  p, dl, dd { margin: 0; }
  dl { display: flex; flex-wrap: wrap; gap: 0.2em 1.1em; margin-top: 0.4em; }
  dt { color: var(--_muted); font-size: 0.8em; font-weight: 600; }
`;
