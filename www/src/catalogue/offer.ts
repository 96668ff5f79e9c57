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
  /** In name order, which is the order in which the parts of a training file are joined. */
  files: RemoteFile[];
  licence?: string;
  contributors?: string[];
  /** Its page, or the files that give its terms. */
  links: RemoteFile[];
}

/** An entry of `treebanks/index.json`, which the build writes. Paths start from that folder. */
export interface ServedTreebank {
  name: string;
  bytes: number;
  files: string[];
  /** Licence and README files. */
  terms: string[];
}
