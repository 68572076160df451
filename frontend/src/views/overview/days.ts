/** Who answered. Days that were stored before all four were counted have some `unsorted`. */
export const ANSWERERS = ["matcher", "eve", "llm", "nobody", "unsorted"] as const;
export type Answerer = (typeof ANSWERERS)[number];
export type Answered = Record<Answerer, number>;

export interface Day {
  day: string;
  answered: Answered;
  /** It lacks what Home Assistant answered before EVE was asked. */
  partial: boolean;
}

export const totalOf = (answered: Answered) =>
  ANSWERERS.reduce((total, who) => total + answered[who], 0);

export function sumOf(days: readonly Day[]): Answered {
  const sum = { matcher: 0, eve: 0, llm: 0, nobody: 0, unsorted: 0 };
  for (const { answered } of days) {
    for (const who of ANSWERERS) sum[who] += answered[who];
  }
  return sum;
}

/** Returns the four that are always shown, and the fifth where it has any. */
export const shownFor = (answered: Answered) =>
  ANSWERERS.filter((who) => who !== "unsorted" || answered.unsorted);
