/**
 * What happened in a tick, for pictures, sounds and any other observer. A game lists its events in
 * one `Details` interface: for each type, what it tells besides its place, or `unknown` for nothing.
 */
export interface Placed {
  readonly x: number;
  readonly y: number;
}

/** As much as can be known of an event without knowing its game. */
export interface RunEvent extends Placed {
  readonly type: string;
}

export type EventIn<Details, Type extends keyof Details> = { readonly type: Type } & Placed &
  Details[Type];

export type AnyEventIn<Details> = {
  [Type in keyof Details]: EventIn<Details, Type>;
}[keyof Details];

/** The types of the events that tell nothing but where they happened. */
export type PlainTypeIn<Details> = {
  [Type in keyof Details]: unknown extends Details[Type] ? Type : never;
}[keyof Details];
