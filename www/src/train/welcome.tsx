import "treefold/dep-tree";
import { h } from "preact";
import type { TreeSentence } from "treefold/dep-tree";

const EXAMPLE: TreeSentence = {
  forms: ["We", "book", "a", "table"],
  tree: {
    heads: [2, 0, 4, 2],
    labels: ["nsubj", "root", "det", "obj"],
    upos: ["PRON", "VERB", "DET", "NOUN"],
  },
};

export function Welcome({ illustrated }: { illustrated: boolean }) {
  return (
    <section class="welcome" aria-labelledby="welcome-title">
      <div>
        <h2 id="welcome-title">Teach this tab some grammar</h2>
        <p>
          A <dfn>tagger</dfn> guesses what kind of word each word is, and a <dfn>parser</dfn> links
          each word to the one that it depends on, its <dfn>head</dfn>. Both learn from a{" "}
          <dfn>treebank</dfn> of solved sentences. Train them now, and see how they do on sentences
          that they have never met.
        </p>
      </div>
      {illustrated && h("dep-tree", { sentence: EXAMPLE })}
    </section>
  );
}
