// Playing a game. The core keeps nothing between calls: the record is the whole state. What it
// turns down, from a filled box to an invalid record, is an Error whose message is for the player.

import type { Move } from "./bot";
import type { BotLevel, Card, Player, Ranked, Rules } from "./game";
import type { RecordSource } from "./record";
import type { RulesFile } from "./rules";

/** What a new game may be. The first rule set is the default. */
export interface Choices {
  rules: { id: string; name: string; label: string; summary: string; exact: boolean }[];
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
  /** The daily game of `date`, for one player. It has its own seed. */
  daily?: boolean;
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
  /** The scores that may be written in each cell without dice, lowest first. Real dice only. */
  scores: Partial<Record<string, number[]>>;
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
  /** Empty for a turn without dice. */
  dice: number[];
  score: number;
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
  /** It is played on several devices, with no hint and no undo. */
  atTable: boolean;
  daily: boolean;
  /** Hints and undo. There are none at a table, nor in the daily game. */
  allowsHelp: boolean;
  /** False where hints and the review rest on a learned estimate. */
  exact: boolean;
  players: Player[];
  cards: Card[];
  /** Best first. */
  ranking: Ranked[];
  /** By round, then by player. Round n holds each player's nth turn. */
  played: PlayedTurn[];
  /** Null once the game is over. */
  turn: TurnUnderWay | null;
  /** It was ended early. */
  stopped: boolean;
  /** Whether the turn under way can pass to somebody else. */
  canSkip: boolean;
  /** The next game's players: the first one goes last, and those who left are out. */
  rematch: Entrant[];
  canUndo: boolean;
  /** To ask before an undo that would discard somebody's rolls or entered dice. Else null. */
  undoQuestion: string | null;
  canRedo: boolean;
  /** To be read out: whose turn it is and the dice, or who won. */
  situation: string;
}

/** What `played[turn]` should have been. It has `dice`, a `score`, or neither if it is struck. */
export interface Correction {
  turn: number;
  box: string;
  dice?: number[];
  score?: number;
  struck?: boolean;
  /** Whose turn it was, if not the same player's. */
  player?: number;
  /** Where `box` is filled, the turn that filled it takes this one's place. */
  swap?: boolean;
}

export type PlayMove =
  | Move
  /** These two take a cell's key, as `box` does. */
  | { strike: string }
  | { call: string }
  /** Enters real dice. */
  | { dice: number[] }
  /** In any game. The moves from here to `undo` need real dice. */
  | { rename: number; name: string }
  /** A score without its dice. A strike needs none either. */
  | { write: number; box: string }
  | Correction
  /** Of `played`: one player's turns exchange their boxes, two players' turns their players. */
  | { swap: [number, number] }
  /** Removes `played[erase]`. */
  | { erase: number }
  | { join: string }
  | { leave: number }
  /** That player, or the one at turn, is away until `back` or until nobody else has a turn left. */
  | { skip: true | number }
  /** For a player who is away or has left. */
  | { back: number }
  | { finish: true }
  | { undo: true }
  /** Brings back all that the last undo took. */
  | { redo: true }
  /** Marks the player at turn as helped. */
  | { hint: true };

/** Another name for PlayMove. */
export type Order = PlayMove;

/** The game before its last moves, and after those that were undone. */
export interface History {
  earlier: string[];
  later: string[];
}

export interface Step {
  record: string;
  /** What undo has taken, for as long as it can be redone. Pass it to the next `play`. */
  redo: string | null;
  /** Pass it too. Without it, undo takes back turns, but no correction and no change of players. */
  history: History;
  match: Match;
  /** The index in `match.played` of the turn that the move filled or corrected. */
  filled: number | null;
  /** What the move did, such as "Léa scores 25 in Full house." It may be empty. */
  said: string;
}

export interface Summary {
  /** The rule set's name. */
  rules: string;
  /** The same, as sentences write it. */
  rulesLabel: string;
  date: string;
  daily: boolean;
  players: (Player & { total: number })[];
  /** Best first. */
  ranking: Ranked[];
  finished: boolean;
  stopped: boolean;
  standing: string;
}

export interface PlayCalls {
  choices: { request: object; reply: Choices };
  begin: { request: Setup; reply: Step };
  /** Any valid record, finished or not. The reply holds it in the shape that we write. */
  resume: { request: RecordSource; reply: Step };
  play: {
    request: RecordSource & { move: PlayMove; redo?: string | null; history?: History };
    reply: Step;
  };
  /** What `played[turn]` would earn with these dice, wherever the later turns still stand. */
  corrections: { request: RecordSource & { turn: number; dice: number[] }; reply: Offers };
  /** The same, with the reason for each other box, and what it could hold without dice. */
  correctionChoices: {
    request: RecordSource & Pick<Correction, "turn" | "dice" | "player" | "swap">;
    reply: BoxChoices;
  };
  /** For a list of games. It turns down what `resume` turns down. */
  summary: { request: RecordSource; reply: Summary };
}
