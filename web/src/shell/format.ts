// Numbers, dates and lists as the page's language writes them.
import { language } from "./language";

/** A hyphen is too short beside a plus, and a line may break after it. */
export const withMinusSign = (figure: string) => figure.replace("-", "−").replace("≈ ", "≈\u00A0");

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format is slow, and a table asks for the same one in every cell. */
function format(value: number, options: Intl.NumberFormatOptions): string {
  const key = language.get() + JSON.stringify(options);
  const known = formats.get(key) ?? new Intl.NumberFormat(language.get(), options);
  formats.set(key, known);
  return withMinusSign(known.format(value));
}

const fixed = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const decimal = (value: number, digits = 1) => format(value, fixed(digits));

export const signed = (value: number, digits = 1) =>
  format(value, { ...fixed(digits), signDisplay: "exceptZero" });

/** `share` is from 0 to 1. */
export const percent = (share: number, digits = 0) =>
  format(share, { ...fixed(digits), style: "percent" });

export const list = (items: string[]) => new Intl.ListFormat(language.get()).format(items);

/** A YYYY-MM-DD date, in the order of the user's country. Any other text stays as it is. */
function localDate(text: string, options: Intl.DateTimeFormatOptions): string {
  const date = new Date(`${text}T12:00:00`);
  // A date that does not exist either fails to parse or runs over into the next month.
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || date.getDate() !== Number(text.slice(8))) return text;
  const regional = new RegExp(`^${language.get()}-[A-Z]{2}$`);
  const locale = navigator.languages.find((tag) => regional.test(tag)) ?? language.get();
  return date.toLocaleDateString(locale, options);
}

export const longDate = (text: string) => localDate(text, { dateStyle: "long" });

export const shortDate = (text: string) => localDate(text, { day: "numeric", month: "numeric" });

/** YYYY-MM-DD, where the players are. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
