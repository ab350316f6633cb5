export interface TimedScene {
  /** Keeps the scene as full as stated. It is not timed. */
  restock?(): void;
  /** One tick and its picture. */
  frame(): void;
}
