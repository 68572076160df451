/** Claims as columns. A relation is a pair of rows. */
export interface Graph {
  ids: string[];
  group_of: number[];
  relations: [from: number, to: number][];
}

/** How the claims of one group are drawn. */
export interface Look {
  /** Circle, square, triangle, diamond, plus or cross. Each has its region of the cloud. */
  shape: number;
  colour: string;
  hollow: boolean;
  faint: boolean;
  ringed: boolean;
  hidden: boolean;
}

export interface Picture {
  graph: Graph;
  /** By group. */
  looks: Look[];
  /** The ids that a search found. All other claims step back. */
  matches?: Set<string>;
  lineColour: string;
}
