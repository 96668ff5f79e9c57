import { batch } from "@preact/signals";
import { Download } from "../catalogue/download.ts";
import { type Preset, Presets, pud } from "../catalogue/presets.tsx";
import { goldFile, setSources, sources, sourceTreebanks, target } from "./state.ts";

/** `gold` is another treebank of the target's language: the tagger is scored on unseen text. */
function preset(title: string, from: string[], onto: string, gold: string): Preset {
  return {
    title,
    treebanks: [onto, gold, ...from.filter((source) => source !== onto)],
    use: ([text, test, ...translations]) =>
      batch(() => {
        target.value = text;
        goldFile.value = test;
        setSources(translations);
      }),
  };
}

const PRESETS = [
  preset("Swedish from English, French and German", pud("de en fr"), "sv_pud", "sv_talbanken"),
  preset("Swedish from 12 languages", pud(), "sv_pud", "sv_talbanken"),
  preset("Indonesian from 12 languages", pud(), "id_pud", "id_gsd"),
];

const download = new Download();

const held = () => [
  target.value,
  goldFile.value,
  ...sources.value,
  ...sourceTreebanks.value.values(),
];

export const ProjectionPresets = () => (
  <Presets presets={PRESETS} held={held} download={download} />
);
