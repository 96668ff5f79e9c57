// An annotator who knows the gold tree, and makes one correction at a time.
import type { Sentence } from "treefold";
import type { AnnotatingPage, FIELDS } from "./annotating-page.ts";

export type Column = keyof typeof FIELDS | "head";

function tokensOf({ words, multiword_tokens }: Sentence) {
  return words.flatMap(({ id, form }) => {
    const token = multiword_tokens.find(({ first, last }) => first <= id && id <= last);
    if (!token) return { id, form, words: [form] };
    const forms = words.slice(id - 1, token.last).map((word) => word.form);
    return token.first === id ? { id, form: token.form, words: forms } : [];
  });
}

/** Mends the first boundary that differs from gold. Returns whether there was one. */
async function mendTokens(page: AnnotatingPage, shown: Sentence, gold: Sentence) {
  const [tokens, wanted] = [tokensOf(shown), tokensOf(gold)];
  const join = (word: number) => page.onWord(word, "Join with next word");
  for (const [at, { form, words }] of wanted.entries()) {
    const [token, next] = [tokens[at], tokens[at + 1]];
    if (token?.form === form && token.words.join("\t") === words.join("\t")) continue;
    if (!token || (token.form.length < form.length && !next)) await page.joinNextSentence();
    else if (token.words.length > 1) await join(token.id);
    else if (token.form === form) await page.split(token.id, words, true);
    else if (token.form.length > form.length) {
      await page.split(token.id, [form, token.form.slice(form.length)]);
    } else await join(next && next.words.length > 1 ? next.id : token.id);
    return true;
  }
  const extra = tokens[wanted.length];
  if (extra) await page.onWord(extra.id, "New sentence from here");
  return extra !== undefined;
}

/** Mends the first wrong value, column by column. Returns whether there was one. */
async function mendValue(page: AnnotatingPage, shown: Sentence, gold: Sentence, columns: Column[]) {
  for (const column of columns) {
    const word = gold.words.find((it, at) => it[column] !== shown.words[at]?.[column]);
    if (!word) continue;
    if (column === "head") await page.attach(word.id, word.head ?? 0);
    else await page.set(word.id, column, word[column] ?? "");
    return true;
  }
  return false;
}

/** Corrects the sentence on show until it is the gold one. Returns the number of corrections. */
export async function correct(page: AnnotatingPage, gold: Sentence, columns: Column[]) {
  // No value that has been set may need setting again, so there is a bound.
  const most = gold.words.length * (columns.length + 3);
  for (let corrections = 0; corrections <= most; corrections++) {
    const shown = await page.sentence();
    const mended =
      (await mendTokens(page, shown, gold)) || (await mendValue(page, shown, gold, columns));
    if (!mended) return corrections;
  }
  throw new Error(`Sentence ${gold.id ?? ""} is still wrong after ${most} corrections.`);
}
