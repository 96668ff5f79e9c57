import { Conclusion, Step } from "../../../lib/step.tsx";
import { Pending, useAnswer } from "../../../lib/use-answer.tsx";
import { loading } from "../../../state/treebanks/files.ts";
import { division } from "../../../state/treebanks/readiness.ts";
import { chosen } from "../../../state/treebanks/treebanks.ts";
import { Division } from "../division.tsx";
import { Diagnostics } from "../files/diagnostics.tsx";
import { DataInUse, TreebankPicker } from "../treebank-fields.tsx";
import { describeSize } from "./facts.ts";
import { ProfileStep } from "./profile-step.tsx";
import { SentencesStep } from "./sentences-step.tsx";
import { view } from "./state.ts";

export function BrowseView() {
  const treebank = loading.value ? undefined : chosen.value;
  const { value, problem, pending } = useAnswer(
    () => treebank && view.value.profile(),
    [treebank, view.value],
  );
  const answer = pending ? undefined : value;
  const profile = answer?.lengths.length ? answer : undefined;

  function whyNoProfile(): string {
    if (!loading.value && !treebank) return "Add a treebank first.";
    return answer ? "These files have no sound sentence to show." : "Reading…";
  }

  return (
    <>
      <Step
        id="overview"
        title="The treebank"
        explanation="Look at the data before training on it: its size, its sentences and trees, and what will make it hard to tag and parse. Sentences with errors are left out here."
      >
        <div class="controls spread">
          <DataInUse names={chosen.value ? [chosen.value.name] : []} />
          <TreebankPicker />
        </div>
        {profile ? (
          <Conclusion>{describeSize(profile)}</Conclusion>
        ) : (
          <Pending problem={problem} waiting={whyNoProfile()} />
        )}
        {division.value && <Division division={division.value} />}
        {treebank?.files.map((file) => (
          <Diagnostics named key={file.name} file={file} report={file.report} />
        ))}
      </Step>
      {profile && <SentencesStep profile={profile} />}
      {profile && <ProfileStep profile={profile} />}
    </>
  );
}
