export interface Day {
  day: string;
  turns: number;
  local_turns: number;
}

export const shareOf = (day: Day) => day.local_turns / day.turns;

/** Returns each day's place in a square of 100. A day without turns has none. */
export const pointsOf = (days: readonly Day[]) =>
  days.map((day, index) =>
    day.turns ? { day, x: ((index + 0.5) * 100) / days.length, y: 100 - 100 * shareOf(day) } : null,
  );

/** Returns a path that joins only points that follow each other, so that a quiet day is a gap. */
export const lineThrough = (points: ReturnType<typeof pointsOf>) =>
  points
    .map((point, index) => (point ? `${points[index - 1] ? "L" : "M"}${point.x} ${point.y}` : ""))
    .join("");
