/** Each mark has a shape as well as a colour: a weight, a slant, dashes or a sign. */
export const EDITOR_STYLES = /* css */ `
  /* A centred tree would move whenever a label changed its width. */
  :host([editable]) svg { margin-inline: 0; user-select: none; -webkit-user-select: none; }
  :host([editable]) .scroller { outline: none; overflow-anchor: none; touch-action: manipulation; }
  :host([editable]) .word { cursor: pointer; }
  .of-lemma, .of-feats { font-weight: 400; }

  text.guessed, input.guessed { font-style: italic; }
  .arc.guessed .line { stroke-dasharray: 4 2.5; }
  .arc.set { --_stroke: 2; --_double-stroke: 4.4; }
  text.set, input.set { font-weight: 700; }
  .arc.set > path, .word text.set, input.set { color: var(--_set); }
  .arc.doubtful > :is(path, .label), .word text.doubtful, :is(input, p).doubtful { color: var(--_wrong); }
  .arc.fault { --_stroke: 2.6; --_double-stroke: 5; }
  .arc:is(.slip, .fault) > path, .word text:is(.slip, .fault), :is(input, p):is(.slip, .fault) {
    color: var(--_fault);
  }
  .arc.fault rect { stroke: var(--_fault); }

  .scroller .selected .line { --_stroke: 3; --_double-stroke: 5.4; }
  .scroller .selected .frame { fill: var(--_highlight); }
  .scroller .selected:not(:focus-visible) .frame { stroke: var(--_muted); }
  .scroller .node.word:is(.waiting, .target) .frame { stroke: var(--_set); stroke-width: 2.5; stroke-dasharray: 5 3; }
  .band { stroke: var(--_set); stroke-width: 2; pointer-events: none; }

  .panel { display: grid; gap: 0.4em; margin-top: 0.4em; font-size: 0.875em; direction: ltr; }
  .panel [hidden] { display: none; }
  .status { color: var(--_muted); }
  .status, .notes { min-height: 1lh; overflow-wrap: anywhere; }
  fieldset { display: flex; flex-wrap: wrap; align-items: end; gap: 0.5em; min-width: 0; margin: 0; padding: 0; border: 0; }
  fieldset:disabled slot { visibility: hidden; }
  .field { position: relative; flex: 1 1 6.5em; }
  .field.feats { flex: 3 1 14em; }
  .field span { display: block; color: var(--_muted); }
  .actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; flex-basis: 100%; }
  kbd { margin-inline-start: 0.5em; padding: 0 0.3em; border: 1px solid; border-radius: 0.25em; color: var(--_muted); font-size: 0.85em; }
  input, button {
    box-sizing: border-box;
    min-height: 2.2em;
    padding: 0.2em 0.5em;
    border: 1px solid var(--_muted);
    border-radius: 0.4em;
    background: var(--_background);
    font: inherit;
  }
  :where(input, button) { color: inherit; }
  input { width: 100%; }
  button:enabled { cursor: pointer; }
  :is(input, button):disabled { opacity: 0.45; }
  :is(input, button):focus-visible { outline: 2px solid var(--_set); outline-offset: 1px; }
  [role="listbox"] {
    position: absolute;
    z-index: 2;
    box-sizing: border-box;
    width: 100%;
    max-height: 14em;
    overflow: auto;
    overflow-wrap: anywhere;
    margin: 3px 0 0;
    padding: 0;
    border: 1px solid var(--_muted);
    border-radius: 0.4em;
    background: var(--_background);
    box-shadow: 0 0.2em 0.8em #0003;
  }
  [role="option"] { display: block; padding: 0.2em 0.5em; cursor: pointer; }
  [role="option"]:is(:hover, [aria-selected="true"]) { background: var(--_highlight); }
  [role="option"][aria-selected="true"] { font-weight: 600; }

  @media (pointer: coarse) {
    kbd { display: none; }
    /* iOS zooms in on a field with smaller text. */
    input { font-size: max(1em, 16px); }
    button, [role="option"] { min-height: 2.6em; align-content: center; box-sizing: border-box; }
  }
`;
