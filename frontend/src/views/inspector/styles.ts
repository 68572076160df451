import { css } from "lit";

import { shared } from "../../ui/styles";

export const inspectorStyles = [
  shared,
  css`
    h2 {
      white-space: pre-line;
    }
    h2:focus-visible {
      outline: none;
    }
    .back {
      justify-self: start;
    }
    section.stack {
      gap: 4px;
    }
    section a {
      display: flex;
      align-items: center;
      min-height: 40px;
    }
    .list > li {
      padding: 8px 0;
    }
    .station {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 12px;
    }
    blockquote {
      margin: 0 0 4px;
      padding-inline-start: 12px;
      border-inline-start: 3px solid var(--divider-color);
    }
    textarea {
      resize: vertical;
    }
    form .field {
      flex: none;
    }
  `,
];
