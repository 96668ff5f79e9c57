import { PickerStep } from "./catalogue/picker-step.tsx";
import { DataStep } from "./data-step.tsx";

export function DataView() {
  return (
    <>
      <DataStep />
      <PickerStep />
    </>
  );
}
