/**
 * The one error that the lab throws at bad input. `code` is for programs and never changes;
 * `message` is for people, and names the cause and what was expected.
 */
export class LabError extends Error {
  override readonly name = 'LabError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The error for a name that is not among `known`. Its code is `unknown-<what>`. */
export function unknownName(
  what: string,
  given: unknown,
  known: readonly string[],
  owner?: string,
): LabError {
  const name = `${what} ${JSON.stringify(String(given))}${owner ? ` for ${owner}` : ''}`;
  return new LabError(`unknown-${what}`, `unknown ${name}; expected one of ${known.join(', ')}`);
}

/** What to show a person for anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
