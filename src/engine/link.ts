/** Code that is fetched with a rule set, so that runs of other rule sets do not wait for it. */
export interface Link<Module> {
  set(fetched: Module): void;
  /** For a run of such a rule set, which cannot begin before that is loaded. */
  get(): Module;
}

/** The module must hold no state, since all runs share it. */
export function createLink<Module>(name: string): Link<Module> {
  let module: Module | undefined;
  return {
    set(fetched: Module): void {
      // A module's exports are getters, and plain fields are quicker to call through.
      module = { ...fetched };
    },
    get(): Module {
      if (!module) throw new Error(`A run needed ${name} before its rule set was loaded.`);
      return module;
    },
  };
}
