// Playwright cannot drive a stock Firefox ESR, so this test speaks WebDriver.
import { By, until } from "selenium-webdriver";
import { Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { findProgram } from "../support/paths.ts";
import { writesEnded } from "./app.ts";
import { expect, test } from "./fixtures.ts";

const STATUS = By.css("[role=status]");

test("Firefox completes the main run, and has it again after a reload", async ({ site }) => {
  const [firefox, geckodriver] = [findProgram("firefox"), findProgram("geckodriver")];
  if (!firefox || !geckodriver) throw new Error("Run this test by `npm test -- page`.");
  const options = new Options().setBinary(firefox).addArguments("-headless");
  const driver = Driver.createSession(options, new ServiceBuilder(geckodriver).build());

  async function status(pattern: RegExp): Promise<string> {
    const line = await driver.wait(until.elementLocated(STATUS));
    await driver.wait(until.elementTextMatches(line, pattern));
    return line.getText();
  }
  const figures = () => driver.findElement(By.css(".pipeline")).getText();

  try {
    await driver.get(`${site}?grid=gold,linear:5&runs=1`);
    await status(/^Ready/);
    await driver.findElement(By.css("button.primary")).click();
    expect(await status(/^(Finished|Stopped)/)).toMatch(/^Finished/);

    await expect.poll(() => driver.findElements(By.css(".chart > svg"))).toHaveLength(3);
    const found = await figures();
    expect(found).toMatch(/Tagger\s+\d\d\.\d%.+Parsers\s+\d\d\.\d%.+ensemble.+Jackknifing\s+\+\d/s);
    const tree = await driver.wait(until.elementLocated(By.css(".card dep-tree"))).getShadowRoot();
    await expect
      .poll(async () => (await tree.findElements(By.css(".word"))).length)
      .toBeGreaterThan(1);

    await driver.executeScript(writesEnded);
    await driver.navigate().refresh();
    await status(/^Finished earlier/);
    await expect.poll(figures).toBe(found);
    expect(await driver.findElements(By.css("[role=alert]"))).toEqual([]);
  } finally {
    await driver.quit();
  }
});
