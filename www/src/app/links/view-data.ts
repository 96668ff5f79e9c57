// What the figures of each view come from, and how much of that a link can name.
import * as combine from "../../features/ensemble/combine/state.ts";
import { ownChoice } from "../../features/ensemble/combine/state.ts";
import {
  measuresProj,
  projFile,
  taggedSample,
} from "../../features/jackknifing/finding-p/state.ts";
import * as compare from "../../features/parsers/compare/state.ts";
import {
  placedFiles as transferFiles,
  transferFiles as asChosen,
} from "../../features/transfer/parsers/state.ts";
import { PRESET_LINKS } from "../../features/transfer/preset-links.ts";
import * as projection from "../../features/transfer/projection/state.ts";
import { groupBy } from "../../lib/collections.ts";
import { digest } from "../../lib/digest.ts";
import { idOf, type Upload } from "../../state/files/upload.ts";
import { currentModel } from "../../state/model/current.ts";
import { usingSample } from "../../state/treebanks/files.ts";
import { chosen, type LoadedFile, projFiles, treebanks } from "../../state/treebanks/treebanks.ts";

/** What a link cannot carry, by its name in links. Users keep links, so a name never changes. */
export const OMISSIONS = {
  files: "files from disk",
  preset: "the files of this view, which are no preset’s",
  grouping: "how the files are divided into treebanks",
  skipping: "the skipping of faulty sentences",
  languages: "the languages and roles that were set for the files",
  proj: "PROJ tags",
  sample: "the tagged sample",
  model: "the model",
};
export type Omission = keyof typeof OMISSIONS;

interface Part {
  /** Decides the figures. It has no file names, which may differ between users. Nothing for the sample. */
  content: unknown;
  without: (Omission | false)[];
}

const contentOf = (file: Upload | undefined) =>
  file && [file.bytes, file.role, file.skip_faulty ?? false];

function treebankPart(used: readonly { files: LoadedFile[] }[]): Part {
  const files = used.flatMap(({ files }) => files);
  if (usingSample.value || files.length === 0) return { content: undefined, without: [] };
  const fetched = files.filter(({ source }) => source);
  // A link makes one treebank of each that it names.
  const regrouped = groupBy(fetched, ({ source = "" }) => source).some(({ name }) => {
    const holders = treebanks.value.filter((it) => it.files.some(({ source }) => source === name));
    return holders.length > 1 || holders[0]?.files.some(({ source }) => source && source !== name);
  });
  return {
    content: used.map(({ files }) => digest(files.map(contentOf))).sort(),
    without: [
      fetched.length < files.length && "files",
      regrouped && "grouping",
      fetched.some(({ skip_faulty }) => skip_faulty) && "skipping",
    ],
  };
}

/** For what no link carries. */
function omitted(omission: Omission, files: readonly (Pick<Upload, "bytes"> | undefined)[]): Part {
  const some = files.some(Boolean);
  return {
    content: some ? files.map((file) => file?.bytes) : undefined,
    without: [some && omission],
  };
}

function presetPart(view: string, slots: readonly (Upload | undefined)[]): Part {
  const files = slots.filter((file) => file !== undefined);
  if (files.length === 0) return { content: undefined, without: [] };
  const unnamed = PRESET_LINKS.get(view)?.inUse.value === "";
  const own = files.every(({ source }) => !source);
  return {
    content: slots.map(contentOf),
    without: [
      unnamed && (own ? "files" : "preset"),
      !unnamed && files.some(({ skip_faulty }) => skip_faulty) && "skipping",
    ],
  };
}

const chosenPart = () => treebankPart(chosen.value ? [chosen.value] : []);

function partsOf(view: string): Part[] {
  switch (view) {
    case "train":
    case "data":
    case "jackknifing": {
      const tags = treebanks.value.map(({ name }) => projFiles.value.get(name));
      return [treebankPart(treebanks.value), omitted("proj", tags)];
    }
    case "finding-p": {
      const proj = taggedSample.value && measuresProj.value ? projFile.value : undefined;
      return [chosenPart(), omitted("sample", [taggedSample.value]), omitted("proj", [proj])];
    }
    case "try":
      return [currentModel.value ? omitted("model", [currentModel.value]) : chosenPart()];
    case "compare":
      return [omitted("files", [compare.goldFile.value, ...compare.outputFiles.value])];
    case "combine": {
      const parses = combine.pairs.value.flatMap(({ fit, apply }) => [fit, apply]);
      return [
        omitted("files", [combine.goldFile.value, combine.testFile.value, ...parses]),
        ...(ownChoice.value === "ensemble" ? [chosenPart()] : []),
        ...(ownChoice.value === "model" ? [omitted("model", [currentModel.value])] : []),
      ];
    }
    case "projection": {
      const { target, goldFile, translations, sourceTreebanks } = projection;
      const texts = translations.value.flatMap((it) => [it, sourceTreebanks.value.get(idOf(it))]);
      return [presetPart(view, [target.value, goldFile.value, ...texts])];
    }
    case "transfer": {
      const files = transferFiles.value;
      const part = presetPart(view, files);
      const set = asChosen.value.some(({ source, language, use }) => source && (language ?? use));
      const places = files.map(({ language, use }) => [language, use]);
      return [part, { content: part.content && places, without: [set && "languages"] }];
    }
    case "annotate":
    case "spanning-tree":
      return [];
    default:
      return [chosenPart()];
  }
}

/** A digest of a view's data, which is empty for the sample or no data, and what a link leaves out. */
export function dataOf(view: string): { digest: string; without: Omission[] } {
  const parts = partsOf(view);
  const contents = parts.map(({ content }) => content);
  return {
    digest: contents.some(Boolean) ? digest(contents).replace(/^\w+-|-/g, "") : "",
    without: [...new Set(parts.flatMap(({ without }) => without))].filter((it) => it !== false),
  };
}
