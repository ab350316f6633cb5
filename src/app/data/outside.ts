/** The places outside our database in which a run may be waiting. */
import { createStore, type UseStore } from 'idb-keyval';

/** In localStorage. */
export const TAIL_PREFIX = 'tricade.tail.';

/** Where 0.1.0 kept its values. Any app on the origin that uses idb-keyval shares it. */
export const sharedStore: UseStore = createStore('keyval-store', 'keyval');
