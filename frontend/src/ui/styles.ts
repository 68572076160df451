import { css } from "lit";

/** Home Assistant's look, from its theme's variables alone. */
export const shared = css`
  :host {
    display: block;
    color: var(--primary-text-color);
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
  }
  h2 {
    font-size: 20px;
    font-weight: 400;
  }
  h3 {
    font-size: 16px;
    font-weight: 500;
  }
  a {
    color: var(--eve-accent);
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  code,
  pre {
    font: 12px var(--ha-font-family-code, monospace);
    overflow-wrap: anywhere;
  }
  pre {
    margin: 0;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--eve-tint);
    white-space: pre-wrap;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: currentColor;
  }
  .muted {
    color: var(--secondary-text-color);
  }
  /* Stored text: any length, any script. */
  .text {
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
  .slot {
    padding: 0 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
    color: inherit;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: 12px;
  }
  .card {
    padding: 16px;
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--ha-card-background, var(--card-background-color));
    box-shadow: var(--ha-card-box-shadow, none);
  }
  .list {
    padding: 0;
    list-style: none;
  }
  .list > li {
    padding: 12px 0;
  }
  .list.card > li {
    padding: 12px 16px;
  }
  .list > li + li {
    border-top: 1px solid var(--divider-color);
  }
  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 16px;
  }
  .facts dt {
    color: var(--secondary-text-color);
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 40px;
    padding: 0 16px;
    border: 0;
    border-radius: 20px;
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 14%, transparent);
    color: color-mix(in srgb, var(--tone, var(--primary-color)) 70%, var(--primary-text-color));
    font: inherit;
    font-weight: 500;
    cursor: pointer;
  }
  button:hover,
  .button:hover {
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 24%, transparent);
    text-decoration: none;
  }
  button.plain:not(:hover) {
    background: none;
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  .good {
    --tone: var(--success-color);
  }
  .bad {
    --tone: var(--error-color);
  }
  .warn {
    --tone: var(--warning-color);
  }
  .info {
    --tone: var(--primary-color);
  }
  .badge {
    display: inline-block;
    padding: 1px 8px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--tone, var(--secondary-text-color)) 16%, transparent);
    color: color-mix(
      in srgb,
      var(--tone, var(--primary-text-color)) 55%,
      var(--primary-text-color)
    );
    font-size: 12px;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .chips button {
    flex: none;
    min-height: 40px;
    padding: 0 12px;
    border-radius: 8px;
  }
  .chips button[aria-pressed="false"] {
    box-shadow: inset 0 0 0 1px var(--divider-color);
    background: none;
    color: var(--primary-text-color);
  }
  .field {
    display: grid;
    flex: 1 1 140px;
    gap: 2px;
    min-width: 0;
  }
  .field > span {
    color: var(--secondary-text-color);
    font-size: 12px;
  }
  input:not([type="checkbox"]),
  select,
  textarea {
    width: 100%;
    min-width: 0;
    min-height: 40px;
    padding: 8px 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    background: var(--card-background-color);
    color: var(--primary-text-color);
    font: inherit;
    /* Below 16px an iPhone zooms in. */
    font-size: 16px;
  }
  .notice {
    padding: 24px 16px;
    color: var(--secondary-text-color);
    text-align: center;
  }
  .alert {
    padding: 12px 16px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 14%, transparent);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
