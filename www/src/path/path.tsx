import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { StorageNote, StorageWarning } from "../storage/storage-note.tsx";

/** One stop on the path. `#id` leads to it. */
export interface Stop {
  id: string;
  title: string;
  View: FunctionComponent;
}

const hash = signal(location.hash);
window.addEventListener("hashchange", () => (hash.value = location.hash));

/** Shows one stop at a time. Their state lives outside them, so runs go on while they are hidden. */
export function Path({ stops }: { stops: readonly [Stop, ...Stop[]] }) {
  const current = stops.find(({ id }) => `#${id}` === hash.value) ?? stops[0];
  const next = stops[stops.indexOf(current) + 1];
  const link = useArrival(current);
  return (
    <>
      <nav class="path" aria-label="Steps">
        <ol>
          {stops.map((stop) => (
            <li key={stop.id}>
              <a
                href={`#${stop.id}`}
                ref={stop === current ? link : null}
                aria-current={stop === current ? "page" : undefined}
              >
                {stop.title}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <StorageWarning />
      <current.View />
      {next && (
        <p class="next">
          <a href={`#${next.id}`}>Next: {next.title} →</a>
        </p>
      )}
      <StorageNote />
    </>
  );
}

/** Takes the eye and the keyboard to the top of a new stop, as loading a page would. */
function useArrival(stop: Stop) {
  const link = useRef<HTMLAnchorElement>(null);
  const shown = useRef(stop);
  useLayoutEffect(() => {
    if (shown.current === stop) return;
    shown.current = stop;
    link.current?.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }, [stop]);
  return link;
}
