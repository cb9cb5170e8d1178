/** Return the value of a `class` attribute, without the falsy items of `names`. */
export function joinClassNames(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
