import { type CSSResultGroup, LitElement } from "lit";
import { property } from "lit/decorators.js";

import { shared } from "../ui/styles";
import { type App, navigate } from "./app";

/** An element that talks to the backend. */
export class Part extends LitElement {
  static override styles: CSSResultGroup = shared;

  @property({ attribute: false }) app!: App;
}

/** A page. What it shows stands in the address, so that Back and links work. */
export class View extends Part {
  /** What follows the view's name in the path. */
  @property() item = "";
  @property() search = "";

  protected param(name: string): string {
    return new URLSearchParams(this.search).get(name) ?? "";
  }

  /** Changes parts of the address. A blank value removes one. */
  protected setParams(values: Record<string, string>): void {
    const params = new URLSearchParams(this.search);
    for (const [name, value] of Object.entries(values)) {
      if (value) params.set(name, value);
      else params.delete(name);
    }
    navigate(`${location.pathname}${params.size ? `?${params}` : ""}`, true);
  }
}
