// Messages are English in the source, and translated in core/text/po. The build looks for tr, trIn
// and plural in the messages.ts files, and fails if a catalogue lacks one of their texts.
import { language } from "./language";

type Value = string | number;

/** One value for each different placeholder of a text. */
type Values<
  Text,
  Found extends Value[] = [],
> = Text extends `${string}{${Found["length"]}}${string}` ? Values<Text, [...Found, Value]> : Found;

const fill = (text: string, values: Value[]) =>
  text.replace(/\{(\d)\}/g, (_, place) => String(values[place]));

const catalogue = () => YAMS_CATALOGUES[language.get()];

/** A context tells apart the senses of one English text. */
export const trIn = <Text extends string>(context: string, text: Text, ...values: Values<Text>) =>
  fill(catalogue()?.texts[`${context}|${text}`]?.[0] ?? text, values as Value[]);

export const tr = <Text extends string>(text: Text, ...values: Values<Text>) =>
  trIn("", text, ...values);

/** A text whose wording follows a count, which is its {0}. */
export function plural(one: string, many: string, count: number, ...others: Value[]) {
  const translated = catalogue()?.texts[`|${one}`]?.[catalogue()?.pluralForm?.(count) ?? 0];
  return fill(translated ?? (count === 1 ? one : many), [count, ...others]);
}

/** A feature's messages. The result gives them in the page's language. */
export function messages<Messages>(translate: () => Messages): () => Messages {
  const known: Record<string, Messages> = {};
  return () => {
    const found = known[language.get()] ?? translate();
    known[language.get()] = found;
    return found;
  };
}
