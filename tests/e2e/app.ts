import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** The page, in the terms that a user would describe it. */
export class App {
  readonly status;
  readonly trainButton;

  constructor(readonly page: Page) {
    this.status = page.getByRole("status");
    this.trainButton = page.getByRole("button", { name: "Train and compare" });
  }

  step(title: string) {
    return this.page.getByRole("region", { name: title });
  }

  /** Picks files through the upload control: paths, or a text for each name. */
  async choose(files: string[] | Record<string, string>): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("button", { name: "Choose files" }).click();
    await (
      await chooser
    ).setFiles(
      Array.isArray(files)
        ? files
        : Object.entries(files).map(([name, text]) => ({
            name,
            mimeType: "text/plain",
            buffer: Buffer.from(text),
          })),
    );
  }

  async setRuns(runs: number): Promise<void> {
    const field = this.page.getByLabel("Runs per jackknifing setting");
    if (await field.isHidden()) await this.page.getByText("Settings", { exact: true }).click();
    await field.fill(String(runs));
    await field.blur();
  }

  async train(): Promise<void> {
    await this.trainButton.click();
    await this.finished();
  }

  async finished(): Promise<void> {
    await expect(this.status).toHaveText(/^(Trained|Stopped)/, { timeout: 0 });
    await expect(this.status).toHaveText(/^Trained/);
  }

  /** The table under a step's chart, by the name of each row. */
  async numbers(title: string): Promise<Map<string, number>> {
    const rows = await this.step(title).locator("tbody tr").all();
    const cells = await Promise.all(rows.map((row) => row.locator("th, td").allTextContents()));
    return new Map(cells.map(([name = "", first]) => [name, Number(first)]));
  }

  async expectAccessible(): Promise<void> {
    for (const colorScheme of ["dark", "light"] as const) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page: this.page }).analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    }
  }
}
