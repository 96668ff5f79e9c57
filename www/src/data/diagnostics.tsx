import { useState } from "preact/hooks";
import type { Diagnostic } from "treefold";
import { count, integer } from "../ui/format.ts";

/** A file of the wrong kind has a fault on every line, so they come a few at a time. */
const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

export function Diagnostics({ diagnostics }: { diagnostics: Diagnostic[] }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const warnings = diagnostics.filter(({ severity }) => severity !== "error");
  const totals = [
    errors.length > 0 && count(errors.length, "error"),
    warnings.length > 0 && count(warnings.length, "warning"),
  ];

  return (
    <details class="diagnostics" open={errors.length > 0}>
      <summary class={errors.length > 0 ? "error" : "warning"}>
        {totals.filter(Boolean).join(" and ")}
      </summary>
      <ul>
        {[...errors, ...warnings]
          .slice(0, shown)
          .map(({ line, severity, message, text }, index) => (
            <li key={index}>
              <strong class={severity}>
                {severity === "error" ? "Error" : "Warning"} on line {line}:
              </strong>{" "}
              {message}
              {text && <samp>{text}</samp>}
            </li>
          ))}
      </ul>
      {shown < diagnostics.length && (
        <button type="button" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show more ({integer(diagnostics.length - shown)} left)
        </button>
      )}
    </details>
  );
}
