import { Download } from "../catalogue/download.ts";
import { Presets, pud } from "../catalogue/presets.tsx";
import type { Upload } from "../files/upload.ts";
import { transferFiles } from "./state.ts";

const use = (files: Upload[]) => void (transferFiles.value = files);

const PRESETS = [
  { title: "English, French and Swedish", treebanks: pud("en fr sv"), use },
  { title: "Germanic and Romance: 6 languages", treebanks: pud("de en es fr it sv"), use },
  { title: "All 13 languages", treebanks: pud(), use },
];

const download = new Download();

export const TransferPresets = () => (
  <Presets presets={PRESETS} held={() => transferFiles.value} download={download} />
);
