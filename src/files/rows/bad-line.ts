import type { ProblemCode, Problems } from '../../domain/importing/problems.js';

/** A line that does not have its format's shape. `attemptLine` turns it into a located error. */
export class BadLine extends Error {
  constructor(
    message: string,
    readonly code: ProblemCode = 'BAD_LINE',
  ) {
    super(message);
  }
}

/** Reads one line. A bad shape or a refused field becomes its error, and the result undefined. */
export function attemptLine<Result>(
  problems: Problems,
  line: number,
  read: () => Result,
): Result | undefined {
  // Nobody sees these errors' stacks, and capturing them is most of the cost of a bad file.
  const { stackTraceLimit } = Error;
  if (problems.errors.count > 0) Error.stackTraceLimit = 0;
  try {
    return problems.attempt(line, read);
  } catch (error) {
    if (!(error instanceof BadLine)) throw error;
    problems.errors.add(line, error.code, error.message);
    return undefined;
  } finally {
    if (Error.stackTraceLimit !== stackTraceLimit) Error.stackTraceLimit = stackTraceLimit;
  }
}
