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

const contraction = (who: string, verb: string) => `# text = ${who} gotta ${verb}.
1\t${who}\t${who.toLowerCase()}\tPRON\t_\t_\t2\tnsubj\t_\t_
2-3\tgotta\t_\t_\t_\t_\t_\t_\t_\t_
2\tgot\tget\tVERB\t_\t_\t0\troot\t_\t_
3\tto\tto\tPART\t_\t_\t4\tmark\t_\t_
4\t${verb}\t${verb}\tVERB\t_\t_\t2\txcomp\t_\tSpaceAfter=No
5\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\t_

`;

/** Sentences from which a tokenizer learns that “gotta” is “got to”. */
export const CONTRACTIONS = ["We", "They", "You"]
  .flatMap((who) => ["run", "sing"].map((verb) => contraction(who, verb)))
  .join("");
