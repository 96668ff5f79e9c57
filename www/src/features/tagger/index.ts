export { LearningCurve } from "./learning-curve.tsx";
