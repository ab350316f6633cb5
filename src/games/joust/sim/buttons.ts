export const FLAP = 0b001;

/** The two answers after the winning wave. Either player may give one. */
export const FLY_ON = 0b010;
export const RETIRE = 0b100;
