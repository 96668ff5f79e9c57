/** One annotation of a sentence. Every list has an entry for each word. */
export interface Analysis {
  /** Each word's head, counting words from 1. A root has 0. */
  readonly heads: readonly number[];
  readonly labels?: readonly string[];
  readonly upos?: readonly string[];
  /** Whose annotation it is, such as a parser's name. */
  readonly name?: string;
}

/**
 * A line of CoNLL-U as its ten columns: ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS and
 * MISC. Each is the text that a file would hold, so `_` stands for no value.
 */
export type ConlluRow = readonly string[];

/** A sentence of CoNLL-U, split into columns. */
export interface ConlluSentence {
  /** Whole lines, each with its `#`. */
  readonly comments?: readonly string[];
  /** Words (`1`), multiword tokens (`1-2`) and empty nodes (`1.1`), in the file's order. */
  readonly rows: readonly ConlluRow[];
}

/** One sentence of CoNLL-U, as text or already split. */
export type Conllu = string | ConlluSentence;

/** Words with one tree, or with two to compare. */
export interface TreeSentence {
  readonly forms: readonly string[];
  /** Drawn above the words. */
  readonly tree: Annotation;
  /**
   * Drawn below the words. Where `tree` differs from it, `tree` is marked wrong.
   * A blank head, label or tag marks nothing.
   */
  readonly gold?: Annotation;
  /**
   * A second parser's tree, drawn below the words in place of `gold`. Both trees are then marked
   * where they differ from `gold` or, without it, from each other.
   */
  readonly rival?: Annotation;
  /** The same words in full: their other columns, multiword tokens, empty nodes, enhanced arcs. */
  readonly conllu?: Conllu;
}

/** The columns after ID, by name. One that is left out is blank. */
export interface NamedColumns {
  readonly form: string;
  readonly lemma?: string;
  readonly upos?: string;
  readonly xpos?: string;
  readonly feats?: string;
  readonly head?: number;
  readonly deprel?: string;
  readonly deps?: string;
  readonly misc?: string;
}

/** A sentence as a parser's `parse` gives it, and `readConllu`. */
export interface WordSentence {
  readonly id?: string;
  readonly text?: string;
  /** Whole lines, each with its `#`. */
  readonly comments?: readonly string[];
  readonly words: readonly (NamedColumns & { readonly id?: number })[];
  readonly multiword_tokens?: readonly (NamedColumns & {
    readonly first: number;
    readonly last: number;
  })[];
  readonly empty_nodes?: readonly (NamedColumns & { readonly id: string })[];
}

/** An analysis that may be unfinished. A blank head is `undefined`, a blank label or tag `_`. */
export type Annotation = Omit<Analysis, "heads"> & {
  readonly heads: readonly (number | undefined)[];
};

/** Any kind of input, checked and split. */
export interface Sentence extends Omit<TreeSentence, "conllu"> {
  readonly conllu?: ConlluSentence;
}

/** Throws unless every head is blank or can be drawn. Cycles can be, and are allowed. */
export function validate({ forms, tree, gold, rival }: TreeSentence): void {
  for (const { heads } of [tree, gold ?? tree, rival ?? tree]) {
    if (heads.length !== forms.length) {
      throw new RangeError(`There are ${forms.length} words but ${heads.length} heads.`);
    }
    for (const [word, head] of heads.entries()) validateHead(word, head ?? 0, forms.length);
  }
}

export function validateHead(word: number, head: number, words: number): void {
  if (!Number.isInteger(head) || head < 0 || head > words || head === word + 1) {
    throw new RangeError(`Word ${word + 1} cannot have head ${head}.`);
  }
}
