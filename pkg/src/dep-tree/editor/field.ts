import { html } from "../html.ts";
import { bundleOf, matching, pairAt } from "./completion.ts";
import { type EditableColumn, FIELDS } from "./edits.ts";

const MOST_OPTIONS = 150;

interface Owner {
  values: () => readonly string[];
  /** Returns whether the text was taken. */
  commit: (text: string) => boolean;
  /** Gives the focus back to the word. */
  leave: () => void;
}

/** One column of the selected word, as a combobox. */
export class Field {
  readonly element: HTMLElement;
  readonly #input: HTMLInputElement;
  readonly #list: HTMLElement;
  #value = "";
  /** Whether something has been typed or picked, and not yet committed. */
  #isDirty = false;
  #options: string[] = [];
  #active = -1;

  constructor(
    private readonly column: EditableColumn,
    private readonly owner: Owner,
  ) {
    const { name, key } = FIELDS[column];
    const input = html("input", { role: "combobox", ariaLabel: name, ariaAutoComplete: "list" });
    // A phone would capitalise a label, and some browsers check spelling on a server.
    Object.assign(input, { autocapitalize: "off", autocomplete: "off", spellcheck: false });
    input.setAttribute("autocorrect", "off");
    input.setAttribute("aria-controls", `${column}-options`);
    if (column === "form" || column === "lemma") input.dir = "auto";
    this.#input = input;
    this.#list = html("ul", { id: `${column}-options`, role: "listbox", ariaLabel: name });
    this.#list.tabIndex = -1;
    const caption = html("span", { ariaHidden: "true" }, name, html("kbd", {}, key));
    const label = html("label", {}, caption, input);
    this.element = html("div", { className: `field ${column}` }, label, this.#list);
    this.#offer([], -1);

    input.addEventListener("focus", () => this.#open());
    input.addEventListener("input", () => this.#complete());
    input.addEventListener("keydown", (event) => this.#press(event));
    input.addEventListener("blur", () => {
      // Looking something up in another window ends no edit.
      if (!document.hasFocus()) return;
      this.flush();
      this.discard();
    });
    // The focus stays in the field while an option is clicked.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Leaves alone what is being typed. `kinds` are those of the value's marks. */
  show(value: string, kinds: readonly string[]): void {
    const isNew = value !== this.#value;
    this.#value = value;
    this.#input.className = kinds.join(" ");
    if (this.#isDirty || !isNew) return;
    this.discard();
    if (this.#input.matches(":focus")) this.#open();
  }

  focus(): void {
    this.#input.focus();
  }

  /** Commits whatever has been typed. */
  flush(): void {
    if (this.#isDirty) this.#commit();
  }

  discard(): void {
    this.#isDirty = false;
    this.#input.value = this.#value;
    this.#offer([], -1);
  }

  /** Typing replaces the value, but adds to the features. */
  #open(): void {
    if (this.#isDirty) return;
    if (this.column !== "feats") this.#input.select();
    else if (this.#value) this.#input.value = `${this.#value}|`;
    this.#offer(this.owner.values(), -1);
  }

  #typed(): { pair: string; others: string[] } {
    const { value, selectionStart } = this.#input;
    if (this.column === "feats") return pairAt(value, selectionStart ?? value.length);
    return { pair: value.trim(), others: [] };
  }

  #complete(): void {
    this.#isDirty = true;
    const [{ pair: typed }, values] = [this.#typed(), this.owner.values()];
    const matches = matching(values, typed).slice(0, MOST_OPTIONS - 1);
    // Most lemmas are new, so Enter takes the text. Most tags are not, so it takes the best match.
    const takesText = this.column === "lemma" || this.column === "form" || /^_?$/.test(typed);
    const isNew = !takesText && this.column !== "head" && !matches.includes(typed);
    this.#offer(isNew ? [...matches, typed] : matches, takesText ? -1 : 0);
    if (isNew && values.length > 0) this.#list.lastElementChild?.append(html("small", {}, " new"));
  }

  #offer(options: readonly string[], active: number): void {
    this.#options = options.slice(0, MOST_OPTIONS);
    const items = this.#options.map((option, index) => {
      const onclick = () => {
        this.#active = index;
        if (this.#commit()) this.owner.leave();
      };
      const id = `${this.column}-${index}`;
      return html("li", { id, role: "option", onclick }, html("bdi", {}, option));
    });
    this.#list.replaceChildren(...items);
    this.#list.hidden = items.length === 0;
    this.#input.ariaExpanded = String(items.length > 0);
    this.#activate(active);
  }

  #activate(index: number): void {
    this.#active = index;
    for (const [at, item] of [...this.#list.children].entries()) {
      item.ariaSelected = String(at === index);
    }
    const item = this.#list.children[index];
    if (item) this.#input.setAttribute("aria-activedescendant", item.id);
    else this.#input.removeAttribute("aria-activedescendant");
    item?.scrollIntoView({ block: "nearest" });
  }

  #press(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    const count = this.#options.length;
    if (isComposing) return;
    if (key === "Enter") {
      if (this.#commit()) this.owner.leave();
    } else if (key === "Escape") {
      this.discard();
      this.owner.leave();
    } else if ((key === "ArrowDown" || key === "ArrowUp") && count > 0) {
      this.#isDirty = true;
      const next = key === "ArrowDown" ? this.#active + 1 : Math.max(this.#active, 0) - 1;
      this.#activate((next + count) % count);
    } else {
      return;
    }
    event.preventDefault();
  }

  #commit(): boolean {
    const { pair, others } = this.#typed();
    const chosen = this.#options[this.#active] ?? pair;
    const wasDirty = this.#isDirty;
    this.#isDirty = false;
    const isTaken = this.owner.commit(
      this.column === "feats" ? bundleOf([...others, chosen]) : chosen,
    );
    if (isTaken) this.discard();
    else this.#isDirty = wasDirty;
    return isTaken;
  }
}
