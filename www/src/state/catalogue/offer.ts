export interface RemoteFile {
  name: string;
  url: string;
}

/** A treebank that the page can fetch. */
export interface Offer {
  /** Names it in links, which users keep. It holds no comma. */
  id: string;
  title: string;
  size: string;
  /** Missing for a served treebank, which is not read beforehand. */
  words?: number;
  /** In name order, which is the order in which the parts of a training file are joined. */
  files: RemoteFile[];
  licence?: string;
  contributors?: string[];
  /** Its page, or the files that give its terms. */
  links: RemoteFile[];
}

/** An entry of the built `treebanks/index.json`. Paths start from the teacher's folder. */
export interface ServedTreebank {
  name: string;
  bytes: number;
  files: string[];
  /** Licence and README files. */
  terms: string[];
}

/** Where in the page a file of that folder lies. Servers disagree on how to unescape punctuation. */
export const servedPath = (file: string) =>
  `treebanks/${file.replace(/[!-,:-@[-^`{-~]/g, (mark) => `~${mark.charCodeAt(0).toString(16)}`)}`;
