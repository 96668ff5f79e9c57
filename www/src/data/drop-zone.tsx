import { useEffect, useRef, useState } from "preact/hooks";
import { addFiles, loading, loadSample, usingSample } from "./state.ts";

export function DropZone() {
  const picker = useRef<HTMLInputElement>(null);
  const dragging = useWindowDrop(addFiles);

  return (
    <div class={dragging ? "drop-zone dragging" : "drop-zone"}>
      <span>Drop CoNLL-U files here, or</span>
      <button type="button" onClick={() => picker.current?.click()}>
        Choose files
      </button>
      {!usingSample.value && !loading.value && (
        <button type="button" onClick={() => void loadSample()}>
          Use the sample
        </button>
      )}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          addFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = ""; // Lets the same file be chosen again once it is mended.
        }}
      />
    </div>
  );
}

/** Takes drops anywhere: a near miss would otherwise replace the page with the dropped file. */
function useWindowDrop(onDrop: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setDragging(type === "dragover");
        if (type === "drop") onDrop([...event.dataTransfer.files]);
      };
      window.addEventListener(type, listener, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [onDrop]);
  return dragging;
}
