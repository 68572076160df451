import { html } from "lit";

import type { Hass } from "../core/hass";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;
const WEEK = 7 * 86400;
const formats = new Map<string, Intl.DateTimeFormat>();

/** Writes a time as the user's profile asks for it. */
export function formatTime(
  hass: Hass,
  iso: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
): string {
  const { language, time_format: clock, time_zone: zone } = hass.locale;
  const options: Intl.DateTimeFormatOptions = {
    timeZone: zone === "server" ? hass.config.time_zone : undefined,
    hourCycle: clock === "24" ? "h23" : clock === "12" ? "h12" : undefined,
    ...style,
  };
  const key = JSON.stringify([language, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language, options);
  formats.set(key, format);
  return format.format(new Date(iso));
}

export const moment = (hass: Hass, iso: string) =>
  html`<time datetime=${iso}>${formatTime(hass, iso)}</time>`;

/** "3 hours ago" within a week, and else the date. */
export function ago(hass: Hass, iso: string) {
  const seconds = (Date.parse(iso) - Date.now()) / 1000;
  if (Math.abs(seconds) > WEEK) return moment(hass, iso);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", Infinity];
  const relative = new Intl.RelativeTimeFormat(hass.locale.language, { numeric: "auto" });
  const text = relative.format(Math.round(seconds / size), unit);
  return html`<time datetime=${iso} title=${formatTime(hass, iso)}>${text}</time>`;
}
