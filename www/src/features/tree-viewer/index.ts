export { TreeEditor } from "./tree-editor.tsx";
export { TreeViewer } from "./tree-viewer.tsx";
