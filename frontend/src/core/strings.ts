export type Values = Record<string, string | number>;
export type Translate<K extends string> = (key: K, values?: Values) => string;

let language = "en";

/** Sets the language of every text. The views are made anew after a change. */
export function setLanguage(tag: string): void {
  language = tag;
}

/**
 * Returns the translator for texts given as `key: [English, German]`.
 * `{name}` takes a value, and `one|many` is chosen by the value `count`.
 */
export function strings<K extends string>(
  texts: Record<K, readonly [string, string]>,
): Translate<K> & { has(key: string): key is K; or(key: string): string } {
  const translate: Translate<K> = (key, values = {}) => {
    const forms = texts[key][/^(de|gsw)\b/.test(language) ? 1 : 0].split("|");
    const text = (values.count === 1 ? forms[0] : forms.at(-1)) ?? "";
    return text.replace(/{(\w+)}/g, (_, name: string) => {
      const value = values[name] ?? "";
      return typeof value === "number" ? value.toLocaleString(language) : value;
    });
  };
  const has = (key: string): key is K => Object.hasOwn(texts, key);
  // A value that a newer backend sends is shown as it is.
  return Object.assign(translate, { has, or: (key: string) => (has(key) ? translate(key) : key) });
}
