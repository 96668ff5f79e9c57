import { Select } from "../ui/fields.tsx";
import { Table } from "../ui/numbers.tsx";
import { applyFiles, choosePartner, pairs } from "./state.ts";

export function Pairs() {
  const options = applyFiles.value.map(({ name }) => [name, name] as const);
  if (pairs.value.length === 0 || options.length === 0) return null;
  return (
    <Table
      caption="The files are paired by their names. Correct any pair that is wrong."
      columns={["Parser", "Its parse of the dev file", "Its parse of the text"]}
      rows={pairs.value.map(({ name, fit, apply }) => [
        name,
        <bdi>{fit.name}</bdi>,
        <div class="partner">
          <Select
            quiet
            label={`Partner of ${fit.name}`}
            value={apply?.name ?? ""}
            options={apply === undefined ? [["", "none"], ...options] : options}
            onChange={(chosen) => choosePartner(fit, chosen)}
          />
        </div>,
      ])}
    />
  );
}
