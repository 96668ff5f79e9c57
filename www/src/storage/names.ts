// One host may serve the page from several folders, as for two courses. Each keeps its own data.
const FOLDER = new URL(".", location.href).pathname;

export const DATABASE = `treefold ${FOLDER}`;
/** Holds downloaded treebanks. */
export const DATA_CACHE = `treefold-data ${FOLDER}`;

/** Release 0.1.0 had one of each for all the folders of a host. */
export const SHARED_DATABASE = "treefold";
export const SHARED_DATA_CACHE = "treefold-data-v1";
