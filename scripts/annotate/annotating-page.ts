// The Annotate step, worked through its controls with a mouse or a finger.
import type { Locator, Page } from "@playwright/test";
import { readConllu, type Sentence } from "treefold";

export const FIELDS = { upos: "UPOS", deprel: "Label", lemma: "Lemma", feats: "Features" };

export class AnnotatingPage {
  constructor(
    readonly page: Page,
    private readonly hasTouch: boolean,
  ) {}

  async #press(target: Locator): Promise<void> {
    await (this.hasTouch ? target.tap() : target.click());
  }

  async press(name: string): Promise<void> {
    await this.#press(this.page.getByRole("button", { name, exact: true }));
  }

  /** The sentence on show, once the last edit has been parsed again. */
  async sentence(): Promise<Sentence> {
    await this.page.locator('.annotated-text[aria-busy="false"]').waitFor();
    const [sentence] = await readConllu(await this.page.locator("textarea.conllu").inputValue());
    if (!sentence) throw new Error("No sentence is on show.");
    return sentence;
  }

  /** Leaves the word selected, and not waiting for a dependent. */
  async #select(word: number): Promise<void> {
    await this.#tap(word);
    await this.#tap(word);
  }

  #tap(word: number): Promise<void> {
    return this.#press(this.page.locator("dep-tree .word > .form").nth(word - 1));
  }

  async attach(word: number, head: number): Promise<void> {
    await this.#tap(head || word);
    await (head ? this.#tap(word) : this.press("Make root"));
  }

  async set(word: number, column: keyof typeof FIELDS, value: string): Promise<void> {
    await this.#tap(word);
    const field = this.page.getByRole("combobox", { name: FIELDS[column], exact: true });
    await field.fill(value);
    await field.press("Enter");
  }

  async split(word: number, forms: string[], asOneToken = false): Promise<void> {
    await this.onWord(word, "Split word");
    await this.page.getByLabel("Words, with spaces between").fill(forms.join(" "));
    if (asOneToken) await this.page.getByLabel("Keep as one token").check();
    await this.press("Split");
  }

  async onWord(word: number, button: string): Promise<void> {
    await this.#select(word);
    await this.press(button);
  }

  async joinNextSentence(): Promise<void> {
    const fold = this.page.getByText("Join, remove or retype this sentence");
    await this.#press(fold);
    await this.press("Join with next sentence");
    await this.#press(fold);
  }

  /** Waits until the parser has learnt from every approved sentence. */
  async trained(sentences: number): Promise<void> {
    await this.page
      .getByText(`The parser has learnt from ${sentences.toLocaleString("en")}.`)
      .waitFor();
  }

  /** From now on, notes the time from each edit's click or key to the frames that show it. */
  async timeEdits(): Promise<() => Promise<Record<"drawn" | "parsed again", number[]>>> {
    const times = await this.page.evaluateHandle(() => {
      const times = { drawn: [] as number[], "parsed again": [] as number[] };
      let input = 0;
      for (const name of ["pointerup", "keydown"]) {
        addEventListener(name, ({ timeStamp }) => (input = timeStamp), { capture: true });
      }
      addEventListener("word-edit", () => {
        const [start, text] = [input, document.querySelector(".annotated-text")];
        // A task that a frame's callback sets off runs once that frame is painted.
        requestAnimationFrame(() => setTimeout(() => times.drawn.push(performance.now() - start)));
        const observer = new MutationObserver(() => {
          if (text?.ariaBusy === "true") return;
          observer.disconnect();
          requestAnimationFrame(() =>
            setTimeout(() => times["parsed again"].push(performance.now() - start)),
          );
        });
        if (text) observer.observe(text, { attributeFilter: ["aria-busy"] });
      });
      return times;
    });
    return () => times.jsonValue();
  }
}
