// What the server sends. Positions count from 0 through the four rows, and seats from 0 in turn order.

export type Colour = "red" | "black";
export type Rank = { value: number; name: string };
export type HandCard = { rank: number; name: string; colour: Colour };
export type Deck = { hand: number; descending: boolean; ranks: Rank[] };

export type Card = {
  name: string;
  colour: Colour;
  status: string;
  answer: string | null;
  odds: Record<string, number>;
  denied?: string[];
};

export type Rows = Deck & { players: string[]; me: number | null; cards: Card[] };

export type Board = Rows & {
  shown: number[];
  actor: number | null;
  phase: "show" | "guess" | "reveal" | "declare" | "over";
  due: string;
  winners: number[];
};

export type Verdict = "safe" | "check" | "not_safe";
export type Chances = { verdict: Verdict; layouts: number; chance: number; best: number[] };
export type Offer = { action: string; choices: Record<string, (number | null)[]> };
export type Happening = { text: string; position: number | null };
export type Fault = { message: string; lines?: number[]; repairs?: string[]; quoted?: string[] };
/** A question about a line. The answer is yes if the line is right. */
export type Check = { line: number; question: string; is_a_suspicion: boolean };

type Log = { token: string; lines: string[]; offers: Offer[]; notes: string[]; next_file?: string };
export type Draft = {
  players: string[];
  me: number | null;
  variant: "standard" | "jokers";
  descending: boolean | null;
  decks: Record<"standard" | "jokers", Deck>;
};
export type Turns = Log & {
  stage: "turns";
  board: Board;
  chances: Chances;
  last: Happening | null;
  learnt: Card[];
  checks: Check[];
  to_advise: string[];
};

// Hearts, Rummy and Casino. A card is its name in the log, like "Qs".
export type HouseRule = { name: string; meaning: string; players: number | null };
export type PileGame = {
  name: string;
  player_counts: number[];
  usual_players: number;
  house_rules: HouseRule[];
};
export type PileDraft = Log & {
  stage: "pile set-up";
  games: PileGame[];
  begun: { game: string; players: string[]; rules: string[] } | null;
};
export type Picking = {
  question: string;
  options: string[];
  least: number;
  most: number;
  everything: string[];
  labels: Record<string, string>;
  narrowed: Record<string, string[]>;
};
/** Its line of the log is the `lead`, and then all that is picked. */
export type MoveToPick = {
  label: string;
  lead: string;
  pickings: Picking[];
  player: string | null;
  is_possible: boolean;
  is_usual: boolean;
};
export type Grid = { title: string; columns: string[]; rows: string[][] };
export type Piles = Log & {
  stage: "piles";
  game: string;
  players: string[];
  question: string;
  last: string | null;
  moves: MoveToPick[];
  headlines: { text: string; is_warning: boolean; is_for_the_move: boolean }[];
  sections: (Grid & { is_for_the_move: boolean })[];
  whereabouts: Record<string, Record<string, number>>;
  scores: number[][];
  totals: number[];
  winners: string[];
  score_gaps: string[];
  house_rules: HouseRule[];
  suspected_rule: string | null;
  rule_lines: Record<string, number>;
};
export type LeftOpen = { question: string; answers: { answer: string; text: string }[] };

export type Notebook =
  | Turns
  | Piles
  | PileDraft
  | (Log & { stage: "set-up"; draft: Draft })
  | (Log & { stage: "faulty"; fault: Fault });

export type Chair = {
  name: string | null;
  bot: string | null;
  is_a_person: boolean;
  here: boolean;
  wins: number;
};
export type Deal = {
  board: Board;
  chances: Chances | null;
  offers: Offer[];
  events: Happening[];
  laying_out: number[];
  hand: HandCard[];
  spoon: number | null;
};
export type Table = {
  token: string;
  chair: number | null;
  chairs: Chair[];
  jokers: boolean;
  help: "none" | "odds" | "hints";
  deals: number;
  deal: Deal | null;
  trouble: Fault | null;
};
export type Invitation = {
  id: string;
  key: string;
  link: string;
  picture: string;
  friends_can_reach_it: boolean;
};

export type Step = {
  text: string;
  cards: string[];
  leaves: Record<string, string[]>;
  steps: Step[];
  folded: boolean;
};
export type Proof = { conclusion: string; idea: string; outline: Step[]; steps: Step[] };
export type Option = {
  move: string;
  reason: string;
  standing: string;
  declaration: Record<string, string> | null;
};
export type Advice = {
  verdict: "safe" | "check" | "not_safe";
  facts: string[];
  suspicions: { line: number; text: string }[];
  options: Option[];
  forecast: string;
};

export type Placing = { place: number; names: string[]; won: number; lost: number };
export type Listed = {
  file: string;
  stage: string;
  teams?: string[];
  moves?: number;
  score?: string;
  error?: Fault;
};
export type Overview = {
  games: Listed[];
  standings: { games: number; players: Placing[]; partnerships: Placing[] };
  free_name: string;
  free_pile_name: string;
  tables: { id: string; names: string[]; deals: number }[];
};

export type Replay = {
  seats: string[];
  viewer: string | null;
  steps: { line: number; event: Happening | null; board: Board; layouts: number }[];
};
type Remark = { line: number; move: string; better: string; reason: string };
/** Where a game can be made a puzzle: after this line, for this card or for all. */
export type Moment = { line: number; card: string | null };
export type Coaching = {
  suspicions: { line: number; text: string }[];
  moments: (Moment & { level: string; reason: string })[];
  turning_point: { line: number; moves: string[]; reason: string } | null;
  passed_up: { since: number; safe: boolean; reason: string; puzzle: Moment | null }[];
  could_have_known: {
    line: number;
    move: string;
    card: string;
    since: number;
    proof: Proof;
    puzzle: Moment | null;
  }[];
  costliest: Remark[];
  best: { line: number; move: string; instead_of: string; reason: string }[];
};

/** Ranks, by the card's name. */
export type Entries = Record<string, string>;
export type Writing = { rank: string; marks: string[] };
export type Hint = {
  look: string;
  cards: string[];
  reason: Step[];
  answer: string;
  fills: Entries;
};
export type Posed = Rows & {
  id: string | null;
  key: string;
  level: string;
  kind: "unique" | "odds" | "card";
  task: string;
  rules: string;
  story: { line: number; text: string }[];
  wanted: string[];
  right: Record<string, string[]>;
  chance: [number, number] | null;
  /** In a drill, why each wrong answer is wrong. */
  objections?: Record<string, Proof>;
};
/** A puzzle in the booklet, which has no server to ask for help. */
export type Bound = Posed & {
  hints: { filled: string[]; blank: string[]; hint: Hint }[];
  solution: Proof[];
};
/** All that differs from one use of the solving board to another. */
export type Setting = {
  title: string;
  back: string | null;
  onward: { words: string; href: string } | null;
  extras?: Child;
  hint: (entries: Entries) => Promise<Hint>;
  solution: () => Promise<Proof[]>;
  afterwards?: () => Child;
  onWork?: (work: import("../solve/work.js").Work) => unknown;
};
export type Lesson = { name: string; title: string; idea: string[] };

export type Child = Node | string | false | null | undefined | Child[];
/** As much of a move as has been tapped. */
export type Move = { position?: number; rank?: number; isFaceUp?: boolean };
export type Tap = Record<string, unknown>;
export type Ask = (question: Tap) => Promise<any>;
