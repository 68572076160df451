import { css } from "lit";

import { shared } from "../../ui/styles";

export const stageStyles = [
  shared,
  css`
    :host {
      position: relative;
    }
    .scene {
      height: clamp(320px, 100vh - 370px, min(760px, 100vw));
      border-radius: 8px;
      cursor: grab;
    }
    .scene.pointing {
      cursor: pointer;
    }
    canvas {
      display: block;
      width: 100%;
      height: 100%;
      /* The controls set one of their own. */
      cursor: inherit !important;
    }
    .tools {
      position: absolute;
      top: 0;
      right: 0;
      justify-content: flex-end;
    }
    .tool {
      width: 40px;
      padding: 0;
    }
    a.card {
      position: absolute;
      bottom: 0;
      left: 0;
      display: grid;
      gap: 4px;
      max-width: min(100%, 420px);
      padding: 8px 12px;
      background: var(--card-background-color);
      color: inherit;
      text-decoration: none;
    }
    .words {
      display: -webkit-box;
      overflow: hidden;
      color: var(--eve-accent);
      font-size: 16px;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
    }
  `,
];
