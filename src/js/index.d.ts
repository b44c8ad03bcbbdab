import type * as Types from "./types.js";

export type * from "./types.js";

/** A cube may be of any size from 2x2x2 to 50x50x50. */
export type Puzzle = "pyraminx" | "skewb" | "megaminx" | "tartan" | "4x4x4-super" | `${number}x${number}x${number}`;

/** What every call rejects with, unless it was aborted. */
export type CubariumError = Error & Types.Fault;

export interface Progress {
  /** What is going on, in English. */
  stage: string;
  /** From 0 to 1, if the end is known. */
  fraction?: number;
}

export interface Control {
  /** Stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Answers<Answer> extends Control {
  /** Called with each answer as it is found. */
  onAnswer?: (answer: Answer) => void;
}

/** A short solution. With `timeMs` it goes on shortening it. */
export function solve(
  puzzle: Puzzle,
  position: Types.Position,
  options?: Types.SolveOptions & Answers<Types.Solution>,
): Promise<Types.Solution>;

/** A solution that is proved shortest. A random 3x3x3 takes minutes. */
export function prove(
  puzzle: Puzzle,
  position: Types.Position,
  options?: Types.ProveOptions & Answers<Types.Solution>,
): Promise<Types.Solution>;

/** The shortest ways to a step, a mask or the solved puzzle, shortest first. */
export function find(
  puzzle: Puzzle,
  position: Types.Position,
  options?: Types.FindOptions & Answers<Types.Sequence>,
): Promise<Types.Sequence[]>;

/** A solution by a method that a person can learn, step by step. */
export function teach(
  puzzle: Puzzle,
  position: Types.Position,
  options?: Types.TeachOptions & Control,
): Promise<Types.Step[]>;

/** Moves that lead to a uniformly random position. */
export function scramble(puzzle: Puzzle, options?: Types.ScrambleOptions & Control): Promise<Types.Sequence>;

/** The stickers that some moves lead to. */
export function apply(puzzle: Puzzle, position: Types.Position, options?: Control): Promise<Types.Stickers>;

/** Whether a position can be read and solved, and if not, why. */
export function validate(puzzle: Puzzle, position: Types.Position, options?: Control): Promise<Types.Validity>;

/** A picture of a position, as the text of an SVG file. */
export function draw(puzzle: Puzzle, position: Types.Position, options?: Types.DrawOptions & Control): Promise<string>;

/** Red, green, blue and alpha, row by row, as in a canvas's `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Reads a puzzle from one picture of each face, in any order and any way up. */
export function scan(puzzle: Puzzle, pictures: Pixels[], options?: Control): Promise<Types.Scanned>;

/** Solves a Sudorubikube, from its text or its link. */
export function solveSudoku(puzzle: string, options?: Control): Promise<Types.SudokuVerdict>;

/** Makes a Sudorubikube that hides a message and has one solution. */
export function makeSudoku(message: string, options?: Types.SudokuOptions & Control): Promise<Types.Sudoku>;

/** Classifies a magic cube or square, from its text or its nested lists. */
export function checkMagic(numbers: string | number[][] | number[][][], options?: Control): Promise<Types.MagicVerdict>;

/** Builds a magic cube of order 3 to 64, and of a class such as `pantriagonal`. */
export function buildMagic(
  order: number,
  className: string,
  options?: Types.MagicOptions & Control,
): Promise<Types.MagicCube>;
