import { css } from "lit";

export const shellStyles = css`
  :host {
    --eve-accent: color-mix(in srgb, var(--primary-color) 75%, var(--primary-text-color));
    --eve-tint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    min-height: 100vh;
    line-height: 1.45;
    background: var(--primary-background-color);
  }
  header {
    position: sticky;
    z-index: 4;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    padding: var(--safe-area-inset-top, 0) 12px 0;
    border-bottom: 1px solid var(--divider-color);
    background: var(--app-header-background-color);
    color: var(--app-header-text-color);
  }
  h1 {
    margin: 0 auto 0 0;
    font-size: 20px;
    font-weight: 400;
    line-height: calc(var(--header-height, 56px) - 1px);
  }
  header select {
    width: auto;
    max-width: 40%;
  }
  nav {
    display: flex;
    align-self: stretch;
    margin-inline-end: auto;
    overflow-x: auto;
    scrollbar-width: none;
  }
  nav a {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    padding: 0 14px;
    border-bottom: 2px solid transparent;
    outline-offset: -2px;
    color: inherit;
    white-space: nowrap;
  }
  nav a:hover {
    background: var(--eve-tint);
    text-decoration: none;
  }
  nav a[aria-current="page"] {
    border-color: var(--primary-color);
    font-weight: 500;
  }
  main {
    max-width: 1100px;
    margin: auto;
    padding: 16px 16px 80px;
  }
  @media (max-width: 700px) {
    header {
      /* Only the tabs stay in view. */
      top: calc(1px - var(--header-height, 56px));
    }
    nav {
      flex: 1 0 100%;
      order: 1;
      margin: 0 -12px;
    }
    nav a {
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 0;
      padding: 0 4px;
      font-size: 11px;
    }
    main {
      padding: 12px 8px 80px;
    }
  }
`;
