// The editor's controls. While one is typed in it shows the typed text, and afterwards the value.
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { decimal } from "../../shell/format";
import { parts } from "./core";
import { text } from "./messages";

interface FieldProps<Value> {
  label: string;
  testId: string;
  value: Value;
  change(value: Value): void;
}

export function TextField(props: FieldProps<string> & { placeholder: string }) {
  const { label, testId, value, placeholder, change } = props;
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      {label}
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        enterKeyHint="done"
        maxLength={parts().limits.characters}
        placeholder={placeholder}
        value={typed ?? value}
        data-testid={testId}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          change(currentTarget.value);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

const selectAll = (event: { currentTarget: HTMLInputElement }) => event.currentTarget.select();

/** A text that is no number in the range leaves the value as it was before the typing began. */
export function NumberField(props: FieldProps<number> & { least: number; most: number }) {
  const { label, testId, value, least, most, change } = props;
  const [typed, setTyped] = useState<string>();
  const before = useRef(value);
  const id = useId();
  const numberIn = (figure: string) => {
    const digits = figure.normalize("NFKC").replace(/\s/g, "") || "0";
    const number = Number(digits);
    return /^\d+$/.test(digits) && number >= least && number <= most ? number : undefined;
  };
  if (typed === undefined) before.current = value;
  const isWrong = Boolean(typed) && numberIn(typed ?? "") === undefined;
  return (
    <div class="field number-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        inputMode="numeric"
        autocomplete="off"
        aria-invalid={isWrong}
        aria-describedby={`${id}-range`}
        value={typed ?? value}
        data-testid={testId}
        // On a click too, since Safari places the caret after the focus.
        onFocus={selectAll}
        onClick={selectAll}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          change(numberIn(currentTarget.value) ?? before.current);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <small id={`${id}-range`}>{text().range(least, decimal(most, 0))}</small>
    </div>
  );
}

export const Tick = ({ label, testId, value, change }: FieldProps<boolean>) => (
  <label class="tick">
    <input
      type="checkbox"
      checked={value}
      data-testid={testId}
      onChange={({ currentTarget }) => change(currentTarget.checked)}
    />
    {label}
  </label>
);

interface Options<Id> {
  options: { id: Id; label: string; help?: string }[];
}

/** One of a few options, all in sight. An option's test id is `TESTID-ID`. */
export function Radios<Id extends string>(props: FieldProps<Id> & Options<Id>) {
  const { label, testId, value, options, change } = props;
  const name = useId();
  return (
    <div class="radios" role="radiogroup" aria-labelledby={name}>
      <span id={name}>{label}</span>
      {options.map((option) => (
        <label key={option.id} class="tick">
          <input
            type="radio"
            name={name}
            checked={option.id === value}
            data-testid={`${testId}-${option.id}`}
            onChange={() => change(option.id)}
          />
          <span class="words">
            {option.label}
            {option.help && <small>{option.help}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}

/** Its label is for screen readers only. */
export function Select<Id extends string | number>(props: FieldProps<Id> & Options<Id>) {
  const { label, testId, value, options, change } = props;
  return (
    <select
      class="input"
      aria-label={label}
      value={value}
      data-testid={testId}
      onChange={({ currentTarget }) => change(options[currentTarget.selectedIndex]?.id ?? value)}
    >
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export const Section = (props: { title: string; note?: string; children: ComponentChildren }) => (
  <section class="panel">
    <h2 tabIndex={-1}>{props.title}</h2>
    {props.children}
    {props.note && (
      <p class="notice warn" role="alert" data-testid="rules-note">
        {props.note}
      </p>
    )}
  </section>
);
