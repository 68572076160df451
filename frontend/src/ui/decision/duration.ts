import type { Hass } from "../../core/hass";

const UNITS = [
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** Writes a span of time in the largest unit that fits. */
export function duration(hass: Hass, seconds: number): string {
  const [unit, size] =
    UNITS.find(([, size]) => seconds >= size) ??
    (seconds > 0 ? ["millisecond", 0.001] : ["second", 1]);
  const amount = Math.max(seconds, 0) / size;
  return amount.toLocaleString(hass.locale.language, {
    style: "unit",
    unit,
    maximumFractionDigits: amount < 10 ? 1 : 0,
  });
}
