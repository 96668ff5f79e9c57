import { batch } from "@preact/signals";
import { withEntry } from "../../../lib/collections.ts";
import { bound } from "../../../lib/controls/fields.tsx";
import { OptionalNumber } from "../../../lib/controls/typed-fields.tsx";
import { RunBar } from "../../../lib/runs/run-bar.tsx";
import { Step } from "../../../lib/step.tsx";
import { Download } from "../../../state/catalogue/download.ts";
import { idOf } from "../../../state/files/upload.ts";
import { FileList, FileSlot } from "../../data/index.ts";
import { type Preset, Presets, pud } from "../presets.tsx";
import { ProjectedStep } from "./projected-step.tsx";
import * as state from "./state.ts";
import { goldFile, PROJECT, setSources, sources, sourceTreebanks, target } from "./state.ts";

export function ProjectionView() {
  const { target, sources, goldFile, bestSentences } = state;
  return (
    <>
      <Step
        id="parallel-text"
        title="A text and its translations"
        explanation={
          <>
            Most languages have no treebank to train a tagger on, but many have translated texts.{" "}
            <dfn>Projection</dfn> links each word to its likely translations, and lets their tags
            vote on it. A tagger trained on the result is a <dfn>PROJ</dfn> tagger.
          </>
        }
      >
        <ProjectionPresets />
        <FileSlot
          label="Target text"
          hint="CoNLL-U, or plain text with one sentence a line. Its own tags are never read."
          file={target.value}
          onChange={(file) => (target.value = file)}
        />
        <FileList
          label="Translations"
          hint="The same sentences in other languages, such as the Parallel UD (PUD) treebanks."
          files={sources}
          onChange={state.setSources}
        />
        {sources.value
          .filter((file) => !state.translations.value.includes(file))
          .map((file) => (
            <p key={idOf(file)} class="note">
              <bdi>{file.name}</bdi> is the target text itself, and does not vote.
            </p>
          ))}
        <Taggers />
        <FileSlot
          checked
          label="Gold tags"
          hint="Optional: other text in the target language with correct UPOS, to score the tagger on."
          file={goldFile.value}
          onChange={(file) => (goldFile.value = file)}
        />
        <details>
          <summary>Settings</summary>
          <OptionalNumber
            label="Best-linked sentences to keep"
            {...bound(bestSentences)}
            min={1}
            max={999_999}
            placeholder="all"
          />
        </details>
        <p class="note">
          No translations? <a href="#jackknifing">The sweep</a> also takes a tagged file of your
          own, or simulates a poor tagger.
        </p>
      </Step>
      <RunBar runs={[state.projection]} action={PROJECT} needs={state.projectionNeeds.value} />
      <ProjectedStep />
    </>
  );
}

/** Open when a translation's name suggests plain text, which has no tags of its own. */
function Taggers() {
  const { translations, sourceTreebanks: treebanks } = state;
  if (translations.value.length === 0) return null;
  return (
    <details open={translations.value.some(({ name }) => !/\.conll/i.test(name))}>
      <summary>Taggers for translations without tags</summary>
      {translations.value.map((text) => (
        <FileSlot
          checked
          key={idOf(text)}
          label={`Treebank for ${text.name}`}
          hint="CoNLL-U in the same language, to train its tagger on."
          file={treebanks.value.get(idOf(text))}
          onChange={(file) => (treebanks.value = withEntry(treebanks.value, idOf(text), file))}
        />
      ))}
    </details>
  );
}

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

const presetDownload = new Download();

const held = () => [
  target.value,
  goldFile.value,
  ...sources.value,
  ...sourceTreebanks.value.values(),
];

export const ProjectionPresets = () => (
  <Presets presets={PRESETS} held={held} download={presetDownload} />
);
