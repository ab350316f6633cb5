/** Cuts level text into its settings, its grid and its layers. */

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export interface Layer {
  readonly heading: Line;
  readonly name: string;
  readonly rows: readonly Line[];
}

export interface Sections {
  readonly settings: readonly Line[];
  readonly grid: readonly Line[];
  readonly layers: readonly Layer[];
}

const LAYER_HEADING = /^\[(.*)\]$/;

/** A blank line between two rows is a row whose dots were all left off. */
function withoutBlankEnds(lines: readonly Line[]): Line[] {
  const filled = lines.filter(({ text }) => text !== '');
  const first = filled[0]?.number ?? 0;
  const last = filled.at(-1)?.number ?? 0;
  return lines.filter(({ number }) => number >= first && number <= last);
}

export function splitLines(text: string): Line[] {
  const rawLines = text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
  return rawLines.map((raw, index) => ({ number: index + 1, text: raw.trimEnd() }));
}

export function splitSections(text: string): Sections {
  const settings: Line[] = [];
  const grid: Line[] = [];
  const layers: { heading: Line; name: string; rows: Line[] }[] = [];

  for (const line of splitLines(text)) {
    const name = LAYER_HEADING.exec(line.text)?.[1];
    if (name !== undefined) layers.push({ heading: line, name: name.toLowerCase(), rows: [] });
    else if (grid.length === 0 && line.text.includes(':')) settings.push(line);
    else if (grid.length > 0 || line.text !== '') (layers.at(-1)?.rows ?? grid).push(line);
  }

  return {
    settings,
    grid: withoutBlankEnds(grid),
    layers: layers.map((layer) => ({ ...layer, rows: withoutBlankEnds(layer.rows) })),
  };
}
