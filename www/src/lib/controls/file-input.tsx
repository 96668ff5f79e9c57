import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  text: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
}

export function FileButton({ text, multiple, onChoose }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {text}
      </button>
      <input
        ref={picker}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          currentTarget.value = ""; // Lets the same file be chosen again once it is mended.
        }}
      />
    </>
  );
}

/** Takes files dropped on an element, or anywhere, and says whether some are held over it. */
export function useDrop(
  target: RefObject<HTMLElement | null> | "anywhere",
  onDrop: (files: File[]) => void,
): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const element = target === "anywhere" ? document.documentElement : target.current;
    const mounted = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        setDragging(type === "dragover");
        if (type === "drop") onDrop([...event.dataTransfer.files]);
      };
      element?.addEventListener(type, listener, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [target, onDrop]);
  return dragging;
}

/** A drop that misses its zone would otherwise replace the page with the dropped file. */
export function ignoreStrayDrops(): void {
  for (const type of ["dragover", "drop"] as const) {
    window.addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
}
