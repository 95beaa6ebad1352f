// Playing a game. The core keeps nothing between calls: the record is the whole state. What it
// turns down, from a filled box to an invalid record, is an Error whose message is for the player.

import type { Move } from "./bot";
import type { BotLevel, Card, Player, Rules } from "./game";
import type { RecordSource } from "./record";
import type { RulesFile } from "./rules";

/** What a new game may be. The first rule set is the default. */
export interface Choices {
  rules: { id: string; name: string; label: string; summary: string; solvable: boolean }[];
  /** Weakest first. */
  bots: { id: BotLevel; name: string }[];
  /** The name that each seat takes where it is left blank. A game has no more seats than these. */
  seats: string[];
  playerCount: number;
  diceCount: number;
}

/** A bot's name is not used. Two people may not have the same one. */
export type Entrant = Pick<Player, "name" | "bot">;

export interface Setup {
  players: Entrant[];
  /** A preset's id, or the rules themselves. */
  rules: string | RulesFile;
  /** A 64-bit number in decimal, or null for real dice. */
  seed: string | null;
  /** YYYY-MM-DD. */
  date: string;
  /**
   * Another such number, which gives the game its `parameters.id`. Draw it anew for each game, and
   * apart from the seed. Without it, the game is known by its content.
   */
  entropy?: string;
}

export interface Offer {
  score: number;
  extra: number;
}

/** What the dice would earn, by cell key. A box that may not be taken is absent. */
export type Offers = Partial<Record<string, Offer>>;

/** Each cell of the card is in `offers` or in `refusals`. */
export interface BoxChoices {
  offers: Offers;
  /** Why a box may not be taken, by cell key: a sentence for the player. */
  refusals: Partial<Record<string, string>>;
  /** What each cell that may be struck would then hold. */
  strikes: Offers;
}

export interface TurnUnderWay extends BoxChoices {
  player: number;
  /** "Round 3 of 13". */
  roundLabel: string;
  /** Empty until real dice are entered. */
  dice: number[];
  /** For each die, whether it was kept from the roll before. */
  kept: boolean[];
  rerolls: number;
  /** "2 rolls left". */
  rerollsLabel: string;
  /** The keys of the cells that may be called now, and of the one that was. */
  calls: string[];
  called: string | null;
}

export interface PlayedTurn {
  player: number;
  round: number;
  dice: number[];
  box: string;
  column: number;
  /** The key of that cell. */
  cell: string;
  struck: boolean;
}

export interface Match {
  rules: Rules;
  date: string;
  realDice: boolean;
  /** Whether its rules have hints, bots and a review. */
  solvable: boolean;
  players: Player[];
  cards: Card[];
  /** In playing order. */
  played: PlayedTurn[];
  /** Null once the game is over. */
  turn: TurnUnderWay | null;
  canUndo: boolean;
  /** To ask before an undo that would discard somebody's rolls or entered dice. Else null. */
  undoQuestion: string | null;
  canRedo: boolean;
  /** To be read out: whose turn it is and the dice, or who won. */
  situation: string;
}

export type PlayMove =
  | Move
  /** These two take a cell's key, as `box` does. */
  | { strike: string }
  | { call: string }
  /** Enters real dice. */
  | { dice: number[] }
  /** Corrects `played[turn]`, in a game with real dice. */
  | { turn: number; dice: number[]; box: string; struck?: boolean }
  | { undo: true }
  /** Brings back all that the last undo took. */
  | { redo: true };

/** Another name for PlayMove. */
export type Order = PlayMove;

export interface Step {
  record: string;
  /** What undo has taken, for as long as it can be redone. Pass it to the next `play`. */
  redo: string | null;
  match: Match;
  /** What the move did, such as "Léa scores 25 in Full house." It may be empty. */
  said: string;
}

export interface Summary {
  /** The rule set's name. */
  rules: string;
  /** The same, as sentences write it. */
  rulesLabel: string;
  date: string;
  players: (Player & { total: number })[];
  finished: boolean;
  standing: string;
}

export interface PlayCalls {
  choices: { request: object; reply: Choices };
  begin: { request: Setup; reply: Step };
  /** Any valid record, finished or not. The reply holds it in the shape that we write. */
  resume: { request: RecordSource; reply: Step };
  play: { request: RecordSource & { move: PlayMove; redo?: string | null }; reply: Step };
  /** What `played[turn]` would earn with these dice, wherever the later turns still stand. */
  corrections: { request: RecordSource & { turn: number; dice: number[] }; reply: Offers };
  /** The same, with the reason for each other box. */
  correctionChoices: {
    request: RecordSource & { turn: number; dice: number[] };
    reply: BoxChoices;
  };
  /** For a list of games. It turns down what `resume` turns down. */
  summary: { request: RecordSource; reply: Summary };
}
