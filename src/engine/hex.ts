// Apart from the hashes, so that the lobby can check a save without loading them.

/** A secret and a player id are both 128 bits, written as hex. */
export const HEX_128: RegExp = /^[0-9a-f]{32}$/i;
