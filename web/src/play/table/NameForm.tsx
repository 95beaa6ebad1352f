import { useState } from "preact/hooks";

interface Props {
  label: string;
  /** The field's test id. The button's ends in "-ok". */
  testId: string;
  initial?: string;
  action: string;
  /** Returns the core's reason, if it refuses the name. */
  submit(name: string): string | undefined;
}

/** A name and its button. A refused name stays, to be mended. */
export function NameForm({ label, testId, initial = "", action, submit }: Props) {
  const [name, setName] = useState(initial);
  const [refusal, setRefusal] = useState<string>();
  const send = (event: Event) => {
    event.preventDefault();
    setRefusal(submit(name));
  };
  return (
    <form class="stack name-form" onSubmit={send}>
      <div class="field-and-button">
        <input
          class="input"
          aria-label={label}
          aria-invalid={Boolean(refusal)}
          placeholder={label}
          value={name}
          autocomplete="off"
          autocapitalize="words"
          enterKeyHint="done"
          data-testid={testId}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" data-testid={`${testId}-ok`}>
          {action}
        </button>
      </div>
      {refusal && (
        <p class="notice bad" data-testid="name-refused">
          {refusal}
        </p>
      )}
    </form>
  );
}
