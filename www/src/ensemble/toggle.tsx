import type { ComponentProps } from "preact";
import { Checkbox } from "../ui/fields.tsx";

/** One of some checkboxes of which at least one stays ticked. */
export function Toggle({ isLast, ...box }: ComponentProps<typeof Checkbox> & { isLast: boolean }) {
  return (
    <fieldset class="bare" role="presentation" disabled={isLast && box.checked}>
      <Checkbox {...box} />
    </fieldset>
  );
}
