import type { Step } from "../../ui/plan";

export interface Named {
  id: string;
  text: string;
}

export interface Scored extends Named {
  score: number;
  recalls: number;
  queries: number;
  days: number;
  lacks: string[];
}

export interface Candidate extends Scored {
  signals: Record<string, { value: number; weight: number; points: number }>;
  needs: { score: number; recalls: number; queries: number };
}

export interface Run {
  id: string;
  kind: "scheduled" | "manual" | "backfill";
  at: string;
  rolled_back_at: string | null;
  light: { signals: number; merged: (Named & { duplicates: Named[] })[] };
  rem: {
    themes: { word: string; claims: number; days: number }[];
    patterns: (Named & { times: number; weekday: number | null; hour: number | null })[];
  };
  deep: { promoted: Scored[]; waiting: Scored[]; faded: Named[] };
  added: Named[];
  commands: {
    checked: number;
    stale: { text: string }[];
    unsettled: { text: string; times: number; plan: Step[] }[];
  };
}
