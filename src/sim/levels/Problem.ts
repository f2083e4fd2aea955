/** Something that is wrong with a level or a setup. */
export interface Problem {
  /** Such as `gates.0.at`. */
  readonly path: string;
  readonly message: string;
  /** Where it is on the board, if it is anywhere. */
  readonly place?: Readonly<{ x: number; y: number }>;
}

export function describeProblem({ path, message }: Problem): string {
  return path ? `${path}: ${message}` : message;
}
