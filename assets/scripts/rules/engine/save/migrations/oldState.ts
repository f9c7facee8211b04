/** A state in an older format. Only the schema, after the last step, says whether it was sound. */
export type OldState = Readonly<Record<string, unknown>>;
