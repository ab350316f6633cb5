/** A fault in what someone gave us. Its message is one line, fit to show as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const LONGEST_QUOTE = 40;

/** Foreign text made safe for a one-line message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
