import type { Claim } from "../explorer/claim";

export interface Mention {
  id: string;
  text: string;
}

export interface Evidence {
  basis: string;
  at: string;
  quote: string;
  pointer: string;
  turn: "kept" | "gone" | "private" | null;
  turn_id: string | null;
}

export interface Transition {
  at: string;
  change: string;
  lifecycle: string;
  former_text: string | null;
  claim: Mention | null;
  user: string | null;
}

export interface Details extends Claim {
  review: string;
  writer: string;
  language: string;
  created_at: string;
  editable: boolean;
  evidence: Evidence[];
  transitions: Transition[];
  relations: (Mention & { link: string; direction: "in" | "out" })[];
  subjects: { registry: string; id: string; name: string }[];
  payload: object;
  activity: { station: string; count: number; last_at: string | null }[];
}
