import { Icon } from "./Icon";

interface Props {
  label: string;
  testId: string;
  primary?: boolean;
  multiple?: boolean;
  take(files: File[]): void;
}

/** A button that opens the system's file chooser. */
export function FilePicker({ label, testId, primary, multiple, take }: Props) {
  const pick = (input: HTMLInputElement) => {
    take([...(input.files ?? [])]);
    // So that the same file, once mended, can be picked again.
    input.value = "";
  };
  return (
    <label class={primary ? "button primary picker" : "button picker"}>
      <input
        class="visually-hidden"
        type="file"
        multiple={multiple}
        data-testid={testId}
        onChange={(event) => pick(event.currentTarget)}
      />
      <Icon name="open" />
      {label}
    </label>
  );
}
