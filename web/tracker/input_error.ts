/** An error in what the referee typed or opened. Its message is shown. */
export class InputError extends Error {}
