// What passes between the page and a Worker.

export interface Progress {
  stage: string;
  /** From 0 to 1; negative if unknown. */
  fraction: number;
}

export interface Failure {
  /** The library's own words. */
  message: string;
  /** Of the text that was being read; 0 if there is none. */
  line: number;
}

/** The library declined to answer, and is still sound. */
export class Refusal extends Error implements Failure {
  constructor(
    message: string,
    readonly line = 0,
  ) {
    super(message);
  }
}

export interface Question {
  name: string;
  request: unknown;
}

export type Report =
  | { kind: "progress"; progress: Progress }
  | { kind: "done"; value: unknown }
  | { kind: "refused" | "crashed"; failure: Failure };
