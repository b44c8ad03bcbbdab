// Written by a test in src/api, from the Rust types.

/**
 * Stickers, or moves from solved, or moves made after the stickers.
 */
export type Position = {
/**
 * Such as `R U R' U'`.
 */
moves?: string,
/**
 * A sticker string, face by face.
 */
stickers?: string, };

export type SolveOptions = {
/**
 * Whether a half turn counts 1, the default, or 2.
 */
metric?: "htm" | "qtm",
/**
 * Go on shortening the answer for this many milliseconds.
 */
timeMs?: number, };

export type ProveOptions = { metric?: "htm" | "qtm", };

export type FindOptions = {
/**
 * A step such as `cross`, or a subgroup such as `<R,U>`. The default is `solved`.
 */
goal?: string,
/**
 * In place of a goal: a sticker string in which `-` marks a sticker that does not matter.
 */
mask?: string,
/**
 * The faces whose colours the goal may be on, or `all`.
 */
on?: string,
/**
 * The moves to use, such as `R U`.
 */
moves?: string,
/**
 * Turns that are free before and after, such as `U`.
 */
adjust?: string, metric?: "stm" | "htm" | "qtm",
/**
 * How many answers. The default is 1.
 */
count?: number, maxLength?: number,
/**
 * Allow moves on the inverse, which are written in `^( )`.
 */
niss?: boolean, };

export type TeachOptions = { method?: "beginner" | "cfop", };

export type ScrambleOptions = {
/**
 * A whole number that gives the same position every time.
 */
seed?: number, };

export type DrawOptions = {
/**
 * The default is the net.
 */
view?: "net" | "solid", };

export type SudokuOptions = {
/**
 * How long it should take: a few minutes, a quarter of an hour or, by default, the full puzzle.
 */
length?: "minutes" | "quarter" | "full",
/**
 * From 1 to 6. By default, any.
 */
level?: number, title?: string,
/**
 * The accepted answers, if the message is a riddle.
 */
answers?: Array<string>,
/**
 * A whole number that gives the same puzzle every time.
 */
seed?: number, };

export type MagicOptions = {
/**
 * Give all pairs of cells opposite through the centre one sum.
 */
associated?: boolean, };

/**
 * Why an input was refused.
 */
export type Fault = {
/**
 * A name such as `notation/unknown-move`, which stays the same when the English changes.
 */
code: string, message: string, place?: Place, };

/**
 * Where in a text a fault starts, counted from 1.
 */
export type Place = { line: number, column: number, };

export type Solution = { moves: string,
/**
 * In the metric that was asked for.
 */
length: number,
/**
 * Whether it is proved that none is shorter.
 */
optimal: boolean, };

export type Sequence = { moves: string,
/**
 * Without rotations and free turns.
 */
length: number, };

/**
 * One step of a lesson.
 */
export type Step = {
/**
 * With any rotations.
 */
moves: string, stage: string,
/**
 * What it does, in English.
 */
words: string, };

export type Stickers = { stickers: string,
/**
 * Whether it is solved, held any way up.
 */
solved: boolean, };

export type Validity = { valid: boolean, error?: Fault, };

export type Scanned = {
/**
 * The likeliest reading. If the pictures plainly show an impossible position, it is that.
 */
stickers: string, sure: boolean,
/**
 * Why it is not sure.
 */
note: string | null,
/**
 * Other ways in which the faces fit together.
 */
others: Array<string>, };

export type SudokuVerdict = { status: "unique" | "several" | "none" | "impossible piece",
/**
 * Counting stops at 1,000.
 */
count: number,
/**
 * Why there is no solution, or where two differ.
 */
note: string | null,
/**
 * The first two.
 */
solutions: Array<SudokuSolution>, };

export type SudokuSolution = {
/**
 * What the blanks spell.
 */
letters: string,
/**
 * As its sender wrote it, if the puzzle has one.
 */
message: string | null,
/**
 * The completed net as text, in which `*` marks the blanks.
 */
net: string, };

export type Sudoku = { text: string,
/**
 * The end of its link, from the `#`.
 */
link: string, level: number, };

export type MagicVerdict = { shape: "cube" | "square", order: number,
/**
 * The strongest that it has, such as `pantriagonal`, or `not magic`.
 */
class: string, magicSum: number, associated: boolean, bimagic: boolean,
/**
 * Whether its numbers are consecutive, each once.
 */
consecutive: boolean, lines: Array<Lines>, };

/**
 * How many lines of one family have the magic sum.
 */
export type Lines = { name: string, correct: number, total: number, };

export type MagicCube = { order: number,
/**
 * The class that was asked for, or a stronger one.
 */
class: string,
/**
 * By plane, row and column.
 */
cells: Array<Array<Array<number>>>, };
