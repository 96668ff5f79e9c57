// Builds everything and serves the page. Arguments go to `vite preview`: `npm start -- --port 80`.
import { buildAll } from "./lib/build.ts";
import { announce, main, run } from "./lib/shell.ts";

await main(async () => {
  await buildAll();
  announce("Serving the page");
  await run`vite preview www ${process.argv.slice(2)}`;
});
