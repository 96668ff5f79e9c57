export { type Gain, gainsOf } from "./conclusions.ts";
export { JackknifingStep } from "./jackknifing-step.tsx";
export { sweep } from "./state.ts";
