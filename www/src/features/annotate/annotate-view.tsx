import { useEffect, useRef, useState } from "preact/hooks";
import { Select } from "../../lib/controls/fields.tsx";
import { Problem } from "../../lib/step.tsx";
import { Pending, useAnswer, useAttempt } from "../../lib/use-answer.tsx";
import { allProjects, openProject, resumeProject } from "../../state/annotation/projects.ts";
import { work } from "./current.ts";
import { KeepingStep } from "./keeping-step.tsx";
import { ProgressStep } from "./progress-step.tsx";
import { SentenceStep } from "./sentence-step.tsx";
import { StartStep } from "./start-step.tsx";

export function AnnotateView() {
  const { pending, problem } = useAnswer(resumeProject, []);
  const [isStarting, setStarting] = useState(false);
  const showedStart = useRef(false);
  const current = work.value;
  useEffect(() => setStarting(false), [current]);
  if (!current && pending) return <Pending waiting="Loading…" />;
  if (!current || isStarting) {
    showedStart.current = true;
    return (
      <>
        {problem && <Problem>{problem}</Problem>}
        <StartStep onDone={current && (() => setStarting(false))} />
      </>
    );
  }
  const { annotator, ownFile } = current;
  return (
    <div key={annotator.project.id}>
      <SentenceStep annotator={annotator} takesFocus={showedStart.current}>
        <Projects current={annotator.project.id} onStart={() => setStarting(true)} />
      </SentenceStep>
      <KeepingStep annotator={annotator} ownFile={ownFile} />
      <ProgressStep project={annotator.project} />
    </div>
  );
}

function Projects({ current, onStart }: { current: string; onStart: () => void }) {
  const [attempt, problem] = useAttempt();
  return (
    <div class="controls">
      <Select
        label="Treebank"
        quiet
        value={current}
        options={allProjects.value.map(({ id, name }) => [id, name] as const)}
        onChange={(id) => attempt(() => openProject(id))}
      />
      <button type="button" class="small" onClick={onStart}>
        Start another
      </button>
      {problem}
    </div>
  );
}
