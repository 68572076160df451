import { css, html, LitElement, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";

import type { Question, Shell, Toast } from "../core/app";
import { strings } from "../core/strings";
import { shared } from "./styles";

const TOAST_MS = 7000;

const t = strings({ cancel: ["Cancel", "Abbrechen"] });

/** The one dialog and the one toast of the panel. */
@customElement("eve-overlays")
export class Overlays extends LitElement implements Shell {
  @state() private shown?: Toast;
  @state() private question?: Question;
  @query("dialog") private dialog!: HTMLDialogElement;
  private timer?: number;

  toast(toast: Toast): void {
    this.shown = toast;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.shown = undefined), TOAST_MS);
  }

  async ask(question: Question): Promise<boolean> {
    if (this.question) return false;
    this.question = question;
    await this.updateComplete;
    this.dialog.returnValue = "";
    this.dialog.showModal();
    await new Promise((closed) => this.dialog.addEventListener("close", closed, { once: true }));
    this.question = undefined;
    return this.dialog.returnValue === "yes";
  }

  private takeAction(): void {
    const action = this.shown?.action;
    this.shown = undefined;
    action?.run();
  }

  override render() {
    const { shown, question } = this;
    return html`<dialog aria-labelledby="title">
        <form method="dialog" class="stack">
          <h2 id="title">${question?.title}</h2>
          <p class="text">${question?.text}</p>
          <div class="row">
            <button class="plain" value="">${t("cancel")}</button>
            <button class=${question?.destructive ? "bad" : ""} value="yes">
              ${question?.confirm}
            </button>
          </div>
        </form>
      </dialog>
      <div role="status">
        ${
          shown
            ? html`<div class="toast">
                <span class="grow text">${shown.text}</span>
                ${
                  shown.action
                    ? html`<button class="plain" @click=${this.takeAction}>
                        ${shown.action.label}
                      </button>`
                    : nothing
                }
              </div>`
            : nothing
        }
      </div>`;
  }

  static override styles = [
    shared,
    css`
      dialog {
        width: min(440px, 100vw - 32px);
        padding: 24px;
        border: 0;
        border-radius: 24px;
        background: var(--card-background-color);
        color: var(--primary-text-color);
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 40%);
      }
      dialog p {
        white-space: pre-line;
      }
      dialog .row {
        justify-content: flex-end;
      }
      .toast {
        position: fixed;
        z-index: 10;
        bottom: calc(16px + env(safe-area-inset-bottom));
        left: 50%;
        display: flex;
        align-items: center;
        gap: 8px;
        width: min(480px, 100vw - 32px);
        min-height: 48px;
        padding: 4px 8px 4px 16px;
        border-radius: 8px;
        background: var(--primary-text-color);
        color: var(--primary-background-color);
        translate: -50%;
      }
      .toast button {
        color: inherit;
        text-decoration: underline;
      }
    `,
  ];
}
