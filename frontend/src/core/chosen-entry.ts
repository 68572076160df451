const KEY = "eve-assist-entry";

/** Returns the entry that was chosen in this tab, or else last in this browser. */
export function chosenEntry(): string {
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function chooseEntry(entryId: string): void {
  try {
    sessionStorage.setItem(KEY, entryId);
    localStorage.setItem(KEY, entryId);
  } catch {
    // Where the browser stores nothing, the choice lasts until the page is left.
  }
}
