import type { Child, Entries, Explanation, Hint } from "../shared/types";
import type { Work } from "./work.js";

/** All that differs from one use of the solving board to another. */
export type Setting = {
  title: string;
  back: string | null;
  onward: { words: string; href: string } | null;
  extras?: Child;
  hint: (entries: Entries) => Promise<Hint>;
  solution: () => Promise<Explanation[]>;
  afterwards?: () => Child;
  onWork?: (work: Work) => unknown;
};
