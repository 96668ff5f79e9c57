import { isRightToLeft } from "../../../../../pkg/src/dep-tree/direction.ts";
import { nameOf } from "../../../lib/text/word-names.ts";
import { EM, widthOfWord } from "../../../lib/text/word-width.ts";
import type { TransitionFrame } from "./frames.ts";

type Configuration = Pick<TransitionFrame, "stack" | "buffer">;

/** A word's class, in the sentence and on the track alike. */
export function lookOf({ stack, buffer }: Configuration, position: number): string {
  const active = position === stack[0] || position === buffer[0] ? " active" : "";
  if (stack.includes(position)) return `stacked${active}`;
  return buffer.includes(position) ? `buffered${active}` : "done";
}

/** The stack and the buffer, meeting in the middle. Each word keeps its element, so it glides. */
export function Track({ words, frame }: { words: readonly string[]; frame: Configuration }) {
  const { stack, buffer } = frame;
  const spell = (positions: number[]) => positions.map((at) => nameOf(words, at)).join(", ");
  const slotOf = (position: number) =>
    buffer.includes(position)
      ? buffer.indexOf(position) + 0.6
      : -Math.max(0, stack.indexOf(position)) - 0.6;
  return (
    <div
      class="word-track"
      dir={isRightToLeft(words) ? "rtl" : "ltr"}
      style={{ "--longest": `${Math.max(...words.map(widthOfWord)) / EM}rem` }}
      role="img"
      aria-label={`Stack, from the top: ${spell(stack) || "empty"}. Buffer: ${spell(buffer)}.`}
    >
      <strong>Stack</strong>
      <strong>Buffer</strong>
      {["root", ...words].map((word, position) => (
        <span
          key={position}
          dir="auto"
          class={lookOf(frame, position)}
          style={{ "--slot": slotOf(position) }}
        >
          {word}
        </span>
      ))}
    </div>
  );
}
