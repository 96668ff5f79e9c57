const LINES = `1-2 Ann's _ _ _ _ _ _ _ _
1 Ann Ann PROPN _ Number=Sing 3 nsubj 3:nsubj _
2 's have AUX _ _ 3 aux 3:aux _
3 got get VERB _ _ 0 root 0:root _
4 tea tea NOUN _ _ 3 obj 3:obj Gloss=<b>
5 Bo Bo PROPN _ _ 3 conj 5.1:nsubj _
5.1 had have VERB _ _ _ _ 3:conj:and _
6 milk milk NOUN _ _ 5 orphan 5.1:obj _`;

/** With a comment, a multiword token, an empty node and enhanced arcs. */
export const FULL_SENTENCE = `# sent_id = full\n${LINES.replaceAll(" ", "\t")}\n\n`;
