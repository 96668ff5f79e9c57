export { Credits } from "./catalogue/credit.tsx";
export { DownloadStatus } from "./catalogue/download-status.tsx";
export { FetchQuestion } from "./catalogue/linked-offer.tsx";
export { DataStep, DropZone } from "./data-step.tsx";
export { FileList, FileSlot } from "./files/file-slot.tsx";
export { SettingsFields } from "./settings-fields.tsx";
export { ChosenData, DataInUse, TreebankPicker } from "./treebank-fields.tsx";
