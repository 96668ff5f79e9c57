import { useRef } from "preact/hooks";

interface Props {
  text: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
}

export function FileButton({ text, multiple, onChoose }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {text}
      </button>
      <input
        ref={picker}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          currentTarget.value = ""; // Lets the same file be chosen again once it is mended.
        }}
      />
    </>
  );
}
