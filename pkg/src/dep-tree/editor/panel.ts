import { html, prose } from "../html.ts";
import { EDITABLE_COLUMNS, type EditableColumn, type WordValues } from "./edits.ts";
import { Field } from "./field.ts";
import type { WordMark } from "./marks.ts";

interface Owner {
  values: (column: EditableColumn) => readonly string[];
  /** Returns whether the text was taken. */
  commit: (column: EditableColumn, text: string) => boolean;
  attach: (head: 0 | null) => void;
  leave: () => void;
}

/** A line under the fields. `kind` is that of a mark or a fault. */
export interface Note {
  text: string;
  kind: string;
}

/** Under the tree: what to do next, the selected word's fields, and what may be wrong. */
export class Panel {
  readonly element: HTMLElement;
  readonly #status = html("p", { className: "status", ariaLive: "polite" });
  readonly #notes = html("div", { className: "notes", ariaLive: "polite" });
  readonly #fields: Map<EditableColumn, Field>;
  readonly #arcButtons: HTMLElement[];
  readonly #word: HTMLFieldSetElement;

  constructor({ values, commit, attach, leave }: Owner) {
    const field = (column: EditableColumn) =>
      new Field(column, {
        values: () => values(column),
        commit: (text) => commit(column, text),
        leave,
      });
    this.#fields = new Map(EDITABLE_COLUMNS.map((column) => [column, field(column)]));
    const button = (text: string, key: string, head: 0 | null) =>
      html(
        "button",
        { type: "button", onclick: () => attach(head) },
        text,
        html("kbd", { ariaHidden: "true" }, key),
      );
    this.#arcButtons = [button("Make root", "r", 0), button("Clear arc", "Del", null)];
    this.#word = html(
      "fieldset",
      { ariaLabel: "The selected word" },
      ...Array.from(this.#fields.values(), ({ element }) => element),
      html("div", { className: "actions" }, ...this.#arcButtons, html("slot", {})),
    );
    this.element = html("div", { className: "panel" }, this.#status, this.#word, this.#notes);
  }

  /** It keeps its size when no word is selected, so that the page does not jump. */
  show(columns: readonly EditableColumn[], word: WordValues | undefined, marks: WordMark[]): void {
    this.#word.disabled = !word;
    for (const button of this.#arcButtons) button.hidden = !columns.includes("head");
    for (const [column, field] of this.#fields) {
      field.element.hidden = !columns.includes(column);
      const kinds = marks.filter((mark) => mark.column === column).map(({ kind }) => kind);
      field.show(word?.[column] ?? "", kinds);
    }
  }

  // A screen reader would repeat a text that was written again.
  say({ text, kind }: Note): void {
    this.#status.className = `status ${kind}`;
    if (this.#status.textContent !== text) this.#status.replaceChildren(...prose(text));
  }

  note(notes: readonly Note[]): void {
    if (this.#notes.textContent === notes.map(({ text }) => text).join("")) return;
    const lines = notes.map(({ text, kind }) => html("p", { className: kind }, ...prose(text)));
    this.#notes.replaceChildren(...lines);
  }

  focus(column: EditableColumn): void {
    this.#fields.get(column)?.focus();
  }

  flush(): void {
    for (const field of this.#fields.values()) field.flush();
  }

  discard(): void {
    for (const field of this.#fields.values()) field.discard();
  }
}
