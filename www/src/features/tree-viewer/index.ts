export { TreeViewer } from "./tree-viewer.tsx";
