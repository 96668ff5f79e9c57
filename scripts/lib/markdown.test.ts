import assert from "node:assert/strict";
import { test } from "node:test";
import { withTables } from "./markdown.ts";

const page = (between: string) => `Before\n<!-- tables -->${between}<!-- end of tables -->\nAfter`;

test("tables go between a page's marks, whether or not any stood there", () => {
  for (const between of ["\n", "\n\n| old |\n\n"]) {
    assert.equal(withTables(page(between), "| $& |"), page("\n\n| $& |\n\n"));
  }
});

test("a page without marks is refused", () => {
  assert.throws(() => withTables("Before\nAfter", "| new |"), /no <!-- tables -->/);
});
