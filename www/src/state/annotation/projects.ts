// The treebanks that are being annotated in this browser, and the one that this tab has open.
import { computed, effect, signal } from "@preact/signals";
import type { InputFile, OpenOptions } from "treefold";
import { digest } from "../../lib/digest.ts";
import { download } from "../../lib/downloads.tsx";
import { treefold } from "../../lib/workers.ts";
import { freeName, newId } from "../files/upload.ts";
import { askToPersist } from "../storage/kept.ts";
import type { StoredProject } from "../storage/schema.ts";
import { onMessage } from "../storage/tabs.ts";
import { unstoredWork } from "../unstored.ts";
import { conlluOf } from "./history.ts";
import { Project } from "./project.ts";
import { deleteProject, readProject, storedProjects } from "./store.ts";

const stored = signal<readonly StoredProject[]>([]);
/** Those that this tab has opened. They stay, since storage may have refused their changes. */
const opened = signal<readonly Project[]>([]);
const chosen = signal<Project>();

const alive = computed(() => opened.value.filter(({ isRemoved }) => !isRemoved.value));

export const currentProject = computed(() => alive.value.find((it) => it === chosen.value));

effect(() => {
  const atRisk = alive.value.filter(({ isAtRisk }) => isAtRisk.value);
  unstoredWork.value = atRisk.map((project) => ({
    name: project.details.value.name,
    download: () => downloadProject(project),
    retry: () => void project.synchronise(),
  }));
});

export const allProjects = computed(() =>
  [
    ...alive.value.map(({ details }) => details.value),
    ...stored.value.filter(({ id }) => !opened.value.some((project) => project.id === id)),
  ].sort((one, other) => one.name.localeCompare(other.name)),
);

export const listProjects = async () => (stored.value = await storedProjects());

function choose(project: Project): Project {
  if (!opened.peek().includes(project)) opened.value = [...opened.peek(), project];
  project.update({ opened: Date.now() });
  return (chosen.value = project);
}

export async function openProject(id: string): Promise<Project> {
  const known = alive.peek().find((project) => project.id === id);
  if (known) return choose(known);
  const contents = await readProject(id);
  if (!contents) throw new Error("This browser’s storage did not give out the treebank.");
  if (contents === "removed") throw new Error("This treebank has been removed in another tab.");
  const meanwhile = alive.peek().find((project) => project.id === id);
  return choose(meanwhile ?? new Project(contents, { isStored: true }));
}

/** Opens the one of the last visit, unless this tab has chosen one. */
export async function resumeProject(): Promise<void> {
  const [last] = await listProjects();
  if (last && !currentProject.peek()) await openProject(last.id);
}

export async function startProject(file: InputFile, options: OpenOptions = {}): Promise<Project> {
  const { name, bytes } = file;
  const { sentences, conventions } = await treefold.openForAnnotation({ name, bytes }, options);
  await listProjects();
  const project = {
    id: newId(),
    name: freeName(
      `${name.replace(/(\.[^.]*)?(\.gz)?$/i, "") || "treebank"}.conllu`,
      allProjects.peek(),
    ),
    conventions,
    files: options.as_guesses ? [] : [digest(bytes)],
    opened: Date.now(),
  };
  const placed = sentences.map((sentence, place) => ({ ...sentence, place }));
  const history = { sentences: placed, undo: [], redo: [] };
  askToPersist();
  return choose(new Project({ project, history, revision: 0 }, { isStored: false }));
}

/** The project that already holds a file, or else a new one. */
export async function projectOf(file: InputFile): Promise<Project> {
  await listProjects();
  const known = allProjects.peek().find(({ files }) => files.includes(digest(file.bytes)));
  return known ? openProject(known.id) : startProject(file);
}

export function downloadProject(project: Project): void {
  download(project.details.peek().name, conlluOf(project.sentences.peek()));
  project.update({ downloaded: Date.now() });
}

export async function removeProject(project: Project): Promise<void> {
  await deleteProject(project.id);
  project.isRemoved.value = true;
  await resumeProject();
}

onMessage((message) => {
  if (message.kind !== "annotated") return;
  const project = alive.peek().find(({ id }) => id === message.project);
  if (project) project.catchUp();
  else void listProjects();
});

// A tab that was frozen, or that the Back button brings back, has heard no messages.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) for (const project of alive.peek()) project.catchUp();
});

addEventListener("beforeunload", (event) => {
  const wouldLose = (it: Project) => it.hasUnstoredWork && it.undownloaded.peek() > 0;
  if (alive.peek().some(wouldLose)) event.preventDefault();
});
