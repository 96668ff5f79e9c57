// Comlink ships these types under a name that TypeScript does not pair with the `.mjs` file.
declare module "comlink/dist/esm/node-adapter.mjs" {
  export { default } from "comlink/dist/esm/node-adapter.js";
}
