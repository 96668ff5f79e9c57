export { ModelFile, ModelRunBar, ModelStep, UseEnsemble } from "./model-step.tsx";
