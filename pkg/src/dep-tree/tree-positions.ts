/** A word's place in its tree. */
export interface TreePosition {
  /** 0 for a root, for a word with no head, and for the word at which a cycle is cut. */
  depth: number;
  /** Some word between this one and its head cannot descend from that head, however blanks are filled. */
  nonProjective: boolean;
}

/** Takes any heads, counted from 1. */
export function treePositionsOf(heads: readonly (number | undefined)[]): TreePosition[] {
  const parents = heads.map((head) => (head ?? 0) - 1);
  const children = parents.map((): number[] => []);
  parents.forEach((parent, word) => children[parent]?.push(word));

  // A word's descendants are those that a depth-first walk enters while it is inside that word.
  const visits = parents.map(() => ({ depth: -1, entered: 0, left: 0, top: 0 }));
  let clock = 0;
  function walk(word: number, depth: number, top: number): void {
    const visit = visits[word];
    if (!visit || visit.depth >= 0) return;
    Object.assign(visit, { depth, entered: clock++, top });
    for (const child of children[word] ?? []) walk(child, depth + 1, top);
    visit.left = clock;
  }
  visits.forEach(({ depth }, word) => {
    if (depth >= 0) return;
    const top = topOf(word, parents);
    walk(top, 0, top);
  });

  return visits.map(({ depth }, word) => {
    const parent = parents[word] ?? -1;
    const head = visits[parent];
    const between = visits.slice(Math.min(word, parent) + 1, Math.max(word, parent));
    const crosses =
      head &&
      between.some(({ entered, top }) => {
        // A fragment whose top has a blank head may yet be attached under any word outside it.
        if (heads[top] === undefined && top !== head.top) return false;
        return entered < head.entered || entered >= head.left;
      });
    return { depth, nonProjective: crosses ?? false };
  });
}

/** The word's highest ancestor, or a word of the cycle that it hangs from. */
function topOf(word: number, parents: readonly number[]): number {
  const passed = new Set<number>();
  let top = word;
  while (!passed.has(top) && (parents[top] ?? -1) >= 0) {
    passed.add(top);
    top = parents[top] ?? top;
  }
  return top;
}
