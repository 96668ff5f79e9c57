// Figures quoted from Agić and Schluter (2017), tables 1 and 2.

/** UAS by training tags, with the best n and p. */
export type PaperRow = [
  gold: number,
  folds: number,
  nMax: number,
  linear: number,
  pMax: number,
  proj: number,
];

export const PAPER_MEAN = "Mean of 26";

export const TABLE_1: Record<string, Record<"pred" | "proj", PaperRow>> = {
  hu: { pred: [74.3, 75.2, 17, 74.9, 95, 71.0], proj: [55.4, 58.3, 2, 63.2, 5, 66.8] },
  id: { pred: [79.4, 79.6, 9, 79.6, 90, 77.8], proj: [70.6, 72.3, 2, 74.9, 5, 77.7] },
  ta: { pred: [65.1, 65.6, 5, 65.8, 95, 51.5], proj: [33.4, 42.5, 2, 49.5, 5, 56.3] },
  [PAPER_MEAN]: {
    pred: [79.7, 80.8, 11.4, 80.8, 67.5, 76.2],
    proj: [60.6, 64.7, 4.2, 68.6, 5.2, 75.4],
  },
};

/** Mean UAS over 26 languages. */
export const TABLE_2 = { gold: { multi: 49.4, single: 52.3 }, proj: { multi: 48.3, single: 52.2 } };

/** The mean accuracy of its PROJ taggers. */
export const PROJ_ACCURACY = 71.7;
