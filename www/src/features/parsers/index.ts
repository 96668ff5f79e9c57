export { ParsersStep } from "./parsers-step.tsx";
export { TreesStep } from "./trees-step.tsx";
