import { css, html } from "lit";

import { keep, kept } from "../core/place";

/** A row that opens, and is still open when Back leads to it. */
export function openable(id: string, summary: unknown, content: unknown) {
  const name = `open ${id}`;
  const toggled = (event: Event) => keep(name, (event.target as HTMLDetailsElement).open);
  return html`<details ?open=${kept<boolean>(name) ?? false} @toggle=${toggled}>
    <summary>${summary}</summary>
    ${content}
  </details>`;
}

/** A list's row that opens, with a chevron at its end. */
export const disclosure = css`
  summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    min-height: 40px;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    width: 7px;
    height: 7px;
    margin: 4px;
    border: solid var(--secondary-text-color);
    border-width: 0 2px 2px 0;
    content: "";
    rotate: 45deg;
  }
  details[open] > summary {
    margin-bottom: 12px;
  }
  details[open] > summary::after {
    rotate: 225deg;
  }
`;
