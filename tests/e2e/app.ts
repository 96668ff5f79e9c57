import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

/** Paths, or a text for each name. */
type Files = string[] | Record<string, string>;

/** Runs in the page. A transaction waits for all earlier writes to its stores. */
export const writesEnded = () =>
  new Promise<void>((resolve) => {
    const request = indexedDB.open(`treefold ${new URL(".", location.href).pathname}`);
    request.onsuccess = () => {
      const database = request.result;
      database.transaction([...database.objectStoreNames]).oncomplete = () => resolve();
      database.close();
    };
  });

/** The settings in the page's address. */
export const settingsOf = (page: Page) =>
  new URLSearchParams(new URL(page.url()).hash.replace(/^[^?]*/, ""));

/** The page, in the terms that a user would describe it. */
export class App {
  readonly status;
  readonly trainButton;

  constructor(readonly page: Page) {
    this.status = page.getByRole("status");
    this.trainButton = this.button("Train and compare");
  }

  button(name: string) {
    return this.page.getByRole("button", { name });
  }

  step(title: string) {
    return this.page.getByRole("region", { name: title });
  }

  /** Follows the link to a step, and then to one of its tabs. Takes the other path if need be. */
  async goTo(...titles: [step: string, tab?: string]): Promise<void> {
    for (const [level, name] of titles.entries()) {
      const link = this.page.getByRole("navigation").nth(level).getByRole("link", { name });
      const other = this.page.getByRole("group", { name: "Path" }).locator("[aria-pressed=false]");
      await other.waitFor();
      if ((await link.count()) === 0) await other.click();
      await link.click();
      await expect(link).toHaveAttribute("aria-current");
    }
    await this.viewDrawn();
  }

  /** A view's code is fetched when it is opened, so the navigation is drawn before it. */
  async viewDrawn(): Promise<void> {
    await this.page.getByRole("navigation").first().waitFor();
    await expect(this.page.getByText("Loading…", { exact: true })).toHaveCount(0);
  }

  /** Picks the treebank's files, or those of the slot with this label. */
  async choose(files: Files, slot?: string): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    const scope = slot ? this.page.getByRole("group", { name: slot, exact: true }) : this.page;
    await scope.getByRole("button", { name: /^(Choose|Add) file/ }).click();
    const payloads = Array.isArray(files)
      ? files
      : Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: "text/plain",
          buffer: Buffer.from(text),
        }));
    await (await chooser).setFiles(payloads);
  }

  /** Types into a field, or picks from a menu, among the folded settings. */
  async set(label: string, value: string): Promise<void> {
    const field = this.page.getByLabel(label, { exact: true }).first();
    await field.waitFor({ state: "attached" });
    if (await field.isHidden()) await this.page.getByText("Settings", { exact: true }).click();
    if (await field.evaluate((element) => element.matches("select"))) {
      await field.selectOption(value);
    } else {
      await field.fill(value);
      await field.blur();
    }
  }

  /** Goes to the sweep and gives it a grid. */
  async planSweep(grid: string, runs: number): Promise<void> {
    await this.goTo("Jackknifing");
    await this.set("Own grid", grid);
    await this.set("Runs", String(runs));
  }

  async run(action: string): Promise<void> {
    await this.button(action).click();
    await this.finished();
  }

  async finished(): Promise<void> {
    await expect(this.status).toHaveText(/^(Finished in|Stopped)/, { timeout: 0 });
    await expect(this.status).toHaveText(/^Finished/);
  }

  /** Lets the page's writes end first, as a person's pause would. */
  async reload(): Promise<void> {
    await this.page.evaluate(writesEnded);
    await this.page.reload();
    await this.viewDrawn();
  }

  /** The cells of a step's first table. */
  rows(title: string): Promise<string[][]> {
    const table = this.step(title).locator("table").first();
    return table.evaluate((element) =>
      [...element.querySelectorAll("tbody tr, tfoot tr")].map((row) =>
        [...row.children].map((cell) => cell.textContent.trim()),
      ),
    );
  }

  /** The first number of each row of a step's first table, by the row's name. */
  async numbers(title: string): Promise<Map<string, number>> {
    return new Map((await this.rows(title)).map(([name = "", first]) => [name, Number(first)]));
  }

  /** The content of the file that a button in a step downloads. */
  async download(step: Locator, button: string): Promise<string> {
    const started = this.page.waitForEvent("download");
    await step.getByRole("button", { name: button }).first().click();
    return readFile(await (await started).path(), "utf8");
  }

  /** With everything unfolded: in the light on a desktop, and in the dark on a phone. */
  async expectAccessible(): Promise<void> {
    const { page } = this;
    await page
      .locator("details")
      .evaluateAll((all) => all.forEach((fold) => fold.setAttribute("open", "")));
    for (const [colorScheme, width] of [
      ["dark", 360],
      ["light", 1280],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 720 });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
        .toBe(width);
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
      const { violations } = await axe.analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    }
  }
}
