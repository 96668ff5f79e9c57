// Every change to the files in use. Each waits for those before it, and for its files to be read.
import { groupBy } from "../../lib/collections.ts";
import { count, list, messageOf } from "../../lib/format.ts";
import { stemOf } from "../files/names.ts";
import { check, readUpload } from "../files/read.ts";
import { withUndo } from "../files/undo.tsx";
import * as upload from "../files/upload.ts";
import { idOf, type TreebankFile, type Upload } from "../files/upload.ts";
import {
  type CheckedFile,
  fetchSample,
  load,
  loadProblem,
  sampleWanted,
  uploads,
  usingSample,
} from "./files.ts";
import { treebanksOf } from "./grouping.ts";
import {
  chosen,
  chosenName,
  placedFiles,
  projFiles,
  storedAsSeparate,
  treebanks,
} from "./treebanks.ts";

interface Group {
  name: string;
  files: readonly Upload[];
}

interface Change {
  files: TreebankFile[];
  /** What the user loses by it, if anything. */
  loss?: string;
  /** New or corrected files. The treebank in use is to hold one of them. */
  added?: readonly Upload[];
  toSample?: boolean;
}

const holdsAny = ({ files }: Group, wanted: readonly Upload[]) =>
  files.some((file) => wanted.some((other) => idOf(other) === idOf(file)));

/** The treebank that holds the files of an earlier one, if any do. */
function successorOf(earlier: Group | undefined, now: readonly Group[]): Group | undefined {
  const holders = now.filter((treebank) => holdsAny(treebank, earlier?.files ?? []));
  return holders.find(({ name }) => name === earlier?.name) ?? holders[0];
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- These two are not stored.
const asStored = ({ report, isSample, ...file }: CheckedFile): TreebankFile => file;

type Make = (files: TreebankFile[]) => Change | Promise<Change | undefined>;

const checkAll = (files: readonly TreebankFile[]) =>
  Promise.all(files.map(async (file) => ({ ...file, report: await check(file) })));

async function apply(make: Make): Promise<void> {
  const before = uploads.value;
  await checkAll(before);
  const made = await make(usingSample.value ? [] : placedFiles.value.map(asStored));
  if (!made) return;
  const { files, loss, added = [], toSample = false } = made;
  const now = treebanksOf(await checkAll(files));
  // Another tab, or Undo, may have changed the files while these were being read.
  if (uploads.value !== before) return apply(make);

  const { tags, lost } = carriedTags(now);
  const current = successorOf(chosen.value, now);
  const next = [current, ...now].find((it) => it && holdsAny(it, added)) ?? current;
  const losses = [loss, lost.length > 0 && `Removed the PROJ tags ${named(lost)}.`];
  withUndo(losses.filter(Boolean).join(" "), () => {
    uploads.value = files;
    sampleWanted.value = toSample;
    storedAsSeparate.value = undefined;
    chosenName.value = next?.name;
    if (projFiles.value.size > 0) projFiles.value = tags;
  });
}

const change = (make: Make) => load(() => apply(make));

/** PROJ tags follow their treebank's files, and go with the last of them. */
function carriedTags(now: readonly Group[]) {
  const tags = new Map<string, Upload>();
  const lost: Upload[] = [];
  for (const earlier of treebanks.value) {
    const [proj, successor] = [projFiles.value.get(earlier.name), successorOf(earlier, now)];
    if (proj && successor && !tags.has(successor.name)) tags.set(successor.name, proj);
    else if (proj) lost.push(proj);
  }
  return { tags, lost };
}

const named = (files: readonly Upload[]) =>
  files.length > 3 ? count(files.length, "file") : list(files.map(({ name }) => name));

/** Fixes each file's treebank as it is shown, so that moving or fetching a file moves no other. */
function pinned(files: readonly TreebankFile[]): TreebankFile[] {
  const nameOf = (file: Upload) => treebanks.value.find((it) => holdsAny(it, [file]))?.name;
  return files.map((file) => ({ ...file, treebank: nameOf(file) }));
}

export function loadSample() {
  return change(async () => {
    await fetchSample();
    const own = uploads.value;
    const loss = own.length > 0 ? `Replaced ${named(own)} with the sample.` : undefined;
    return { files: [], loss, toSample: true };
  });
}

/** Adds the user's files. One that cannot be read is reported, and does not hold up the others. */
export function addFiles(picked: readonly File[]): void {
  void change(async (files) => {
    const added: Upload[] = [];
    for (const file of picked) {
      try {
        added.push(await readUpload(file));
      } catch (error) {
        loadProblem.value = [loadProblem.value, messageOf(error)].filter(Boolean).join("\n");
      }
    }
    return added.length > 0 ? { files: upload.withAdded(files, added), added } : undefined;
  });
}

/** Takes fetched treebanks, each apart from all others. One that is in use already starts afresh. */
export function addFetched(fetched: readonly Upload[], keepOthers: boolean) {
  return change((files) => {
    const isFetched = (file: Upload) => fetched.some(({ source }) => source === file.source);
    const others = keepOthers ? pinned(files.filter((file) => !isFetched(file))) : [];
    const taken = others.map(({ treebank = "" }) => ({ name: treebank }));
    const added = groupBy(fetched, ({ source = "" }) => source).flatMap(({ files }) => {
      const treebank = upload.freeName(stemOf(files[0]?.name ?? ""), taken);
      taken.push({ name: treebank });
      return files.map((file) => ({ ...file, treebank }));
    });
    const own = keepOthers ? [] : files.filter(({ source }) => !source);
    const loss = own.length > 0 ? `Replaced ${named(own)} with the fetched files.` : undefined;
    return { files: upload.withAdded(others, added), added, loss };
  });
}

export function removeFile(file: Upload): void {
  void change((files) => ({ files: upload.without(files, file), loss: `Removed ${file.name}.` }));
}

export function replaceFile(old: Upload, corrected: Upload): void {
  const loss = `Replaced ${old.name}.`;
  void change((files) => ({
    files: upload.withReplaced(files, old, corrected),
    loss,
    added: [old],
  }));
}

export function keepNamesakes(): void {
  void change((files) => ({ files: upload.allKept(files) }));
}

export function changeFile(file: Upload, changes: Pick<Upload, "role" | "skip_faulty">): void {
  void change((files) => ({ files: upload.withChange(files, file, changes) }));
}

export function moveFile(file: Upload, treebank: string | undefined): void {
  void change((files) => ({ files: upload.withChange(pinned(files), file, { treebank }) }));
}

export function joinTreebanks(): void {
  void change((files) => ({
    files: files.map((file) => ({ ...file, treebank: chosen.value?.name })),
    loss: "Joined the treebanks.",
  }));
}
