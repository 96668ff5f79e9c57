import { readdir } from "node:fs/promises";
import path from "node:path";
import { root } from "../../scripts/lib/paths.ts";
import { expect, test } from "./fixtures.ts";

test("the built page holds the wasm and the sample only packed", async () => {
  const names = await readdir(path.join(root, "www/dist/assets"));
  const data = names.filter((name) => !/\.(js|css)$/.test(name)).sort();
  expect(data).toEqual([
    expect.stringMatching(/^english\.conllu-.+\.xz$/),
    expect.stringMatching(/^treefold\.wasm-.+\.xz$/),
  ]);
});

const DAMAGES = {
  "cut short": (bytes) => bytes.subarray(0, bytes.length / 2),
  altered: (bytes) => bytes.fill(7, 20_000, 20_010),
  empty: () => "",
  "a host's own page": () => "<!doctype html><title>Sign in</title>",
} satisfies Record<string, (bytes: Buffer) => Buffer | string>;

for (const [kind, damage] of Object.entries(DAMAGES)) {
  for (const file of ["treefold.wasm", "english.conllu"]) {
    test(`${file} (${kind}) is reported, and the next try recovers`, async ({ page, site }) => {
      await page.route(
        `**/${file}-*.xz`,
        async (route) => route.fulfill({ body: damage(await (await route.fetch()).body()) }),
        { times: 1 },
      );
      await page.goto(site);
      await expect(page.getByRole("alert")).toContainText(
        new RegExp(`${file}.* arrived cut short or damaged`),
      );
      await page.getByRole("button", { name: "Use the sample" }).click();
      await expect(page.getByRole("status")).toHaveText("Ready.");
    });
  }
}
