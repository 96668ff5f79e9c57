import { batch } from "@preact/signals";
import { Download } from "../catalogue/download.ts";
import { type Preset, Presets, pud } from "../catalogue/presets.tsx";
import { goldFile, sources, sourceTreebanks, target } from "./state.ts";

/** `gold` is another treebank of the target's language: the tagger is scored on unseen text. */
function preset(title: string, from: string[], onto: string, gold: string): Preset {
  return {
    title,
    treebanks: [onto, gold, ...from.filter((source) => source !== onto)],
    use: ([text, test, ...translations]) =>
      batch(() => {
        target.value = text;
        goldFile.value = test;
        sources.value = translations;
        sourceTreebanks.value = new Map();
      }),
  };
}

const PRESETS = [
  preset("Swedish from English, French and German", pud("de en fr"), "sv_pud", "sv_talbanken"),
  preset("Swedish from 12 languages", pud(), "sv_pud", "sv_talbanken"),
  preset("Indonesian from 12 languages", pud(), "id_pud", "id_gsd"),
];

const download = new Download();

export const ProjectionPresets = () => <Presets presets={PRESETS} download={download} />;
