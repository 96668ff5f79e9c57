import { type ComponentChildren, createContext } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Select } from "../controls/fields.tsx";

/** One step of a step-through: a sentence of plain words, and whatever its picture needs. */
export interface Frame {
  text: string;
}

/** The step on show, counted from 1. It titles and names an exported drawing. */
export const ShownStep = createContext({ text: "", number: 0 });

interface Props<Shown extends Frame> {
  /** One or more. When they change the player keeps its place: give it a `key` to start again. */
  frames: readonly Shown[];
  children: (frame: Shown) => ComponentChildren;
}

const SPEEDS = [
  ["0.5", "Slow"],
  ["1", "Normal"],
  ["4", "Fast"],
] as const;

/** Long enough to read the step's sentence. */
const dwell = ({ text }: Frame) => 800 + 25 * text.length;

/** These need the arrow keys for themselves. */
const USES_ARROWS = "input, select, textarea, dep-tree, [tabindex]";

/** Plays, pauses and steps through frames. It never starts by itself. */
export function Player<Shown extends Frame>({ frames, children }: Props<Shown>) {
  const [wanted, setWanted] = useState(0);
  const [started, setStarted] = useState(false);
  const [speed, setSpeed] = useState<(typeof SPEEDS)[number][0]>("1");
  const player = useRef<HTMLDivElement>(null);
  const last = frames.length - 1;
  const position = Math.min(wanted, last);
  const frame = frames[position];
  const playing = started && position < last;

  // The end stays the end when the frames change, so an edit shows its outcome at once.
  const show = (target: number) => setWanted(target >= last ? Infinity : Math.max(0, target));
  function jump(target: number): void {
    setStarted(false);
    show(target);
  }
  function toggle(): void {
    if (position === last) show(0);
    setStarted(!playing);
    // On a projector or a phone, part of the picture starts below the screen.
    if (!playing) player.current?.scrollIntoView({ block: "nearest" });
  }

  useEffect(() => {
    if (!playing || !frame) return undefined;
    const timer = setTimeout(() => show(position + 1), dwell(frame) / Number(speed));
    return () => clearTimeout(timer);
  }, [playing, position, last, speed]);

  function onKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const taken = event.target instanceof Element && event.target.matches(USES_ARROWS);
    if (by && !modified && !taken) jump(position + by);
  }
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const button = (name: string, icon: string, target: number) => (
    <button
      type="button"
      title={name}
      aria-label={name}
      aria-disabled={target === position || target < 0 || target > last}
      onClick={() => jump(target)}
    >
      <Icon path={icon} />
    </button>
  );
  return (
    <div ref={player} class="player">
      <div class="controls" role="group" aria-label="Player">
        <div class="transport">
          {button("To the start", "M2 2h2v12H2zM14 2v12L5 8z", 0)}
          {button("Back", "M11 1l1.5 1.5L7 8l5.5 5.5L11 15 4 8z", position - 1)}
          <button type="button" class="primary" onClick={toggle}>
            <Icon path={playing ? "M3 2h4v12H3zM9 2h4v12H9z" : "M3 1v14l11-7z"} />
            {playing ? "Pause" : "Play"}
          </button>
          {button("Step", "M5 1L3.5 2.5 9 8l-5.5 5.5L5 15l7-7z", position + 1)}
          {button("To the end", "M12 2h2v12h-2zM2 2v12l9-6z", last)}
        </div>
        <label class="field scrubber">
          <input
            type="range"
            aria-label="Position"
            min={1}
            max={frames.length}
            value={position + 1}
            onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber - 1)}
          />
          <span>{`${position + 1} of ${frames.length}`}</span>
        </label>
        <Select label="Speed" quiet value={speed} options={SPEEDS} onChange={setSpeed} />
      </div>
      <p class="narration" aria-live={playing ? "off" : "polite"}>
        {frame?.text}
      </p>
      {frame && (
        <ShownStep.Provider value={{ text: frame.text, number: position + 1 }}>
          {children(frame)}
        </ShownStep.Provider>
      )}
    </div>
  );
}

function Icon({ path }: { path: string }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
