/** Apart from the other addresses, so that the lobby has it without the level format. */
export const MY_LEVELS_ADDRESS = '#/teddyball/levels';
