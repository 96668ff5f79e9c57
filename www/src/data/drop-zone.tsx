import { LinkedOffer } from "../catalogue/linked-offer.tsx";
import { FileButton } from "../files/file-button.tsx";
import { useDrop } from "../files/use-drop.ts";
import { addFiles, loadSample } from "./changes.ts";
import { loading, usingSample } from "./state.ts";

export function DropZone() {
  const dragging = useDrop("anywhere", addFiles);
  return (
    <>
      <LinkedOffer />
      <div class={dragging ? "drop-zone dragging" : "drop-zone"}>
        <span>Drop CoNLL-U files here, or</span>
        <FileButton text="Choose files" multiple onChoose={addFiles} />
        {!usingSample.value && !loading.value && (
          <button type="button" onClick={() => void loadSample()}>
            Use the sample
          </button>
        )}
        <span class="note formats">CoNLL-X and CoNLL-2009 work too, and so do .gz files.</span>
      </div>
    </>
  );
}
