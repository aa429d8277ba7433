const KEY = 'carom.preferences';
const VERSION = 1;

export interface Preferences {
  readonly theme: 'system' | 'light' | 'dark';
  readonly grid: boolean;
  readonly snapToGrid: boolean;
  /** Whether the user has ever drawn a wall, after which the first hint stays away. */
  readonly hasDrawn: boolean;
  /** Whether the user has been told that this browser may clear their scenes. */
  readonly knowsStorageMayGo: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'system',
  grid: true,
  snapToGrid: false,
  hasDrawn: false,
  knowsStorageMayGo: false,
};

/** A getter, since a browser that blocks storage throws at the mere mention of it. */
export type TextStore = () => Pick<Storage, 'getItem' | 'setItem'>;

/** Whatever is missing, damaged or from another version falls back on its default. */
export function loadPreferences(storage: TextStore): Preferences {
  try {
    const stored = JSON.parse(storage().getItem(KEY) ?? '{}');
    const entries = Object.entries(DEFAULT_PREFERENCES).map(([key, fallback]) => {
      const usable = stored.version === VERSION && typeof stored[key] === typeof fallback;
      return [key, usable ? stored[key] : fallback];
    });
    return Object.fromEntries(entries);
  } catch {
    return DEFAULT_PREFERENCES;
  }
}

export function savePreferences(storage: TextStore, preferences: Preferences): void {
  try {
    storage().setItem(KEY, JSON.stringify({ version: VERSION, ...preferences }));
  } catch {
    // They still hold for this visit. Autosave is what tells the user of a blocked store.
  }
}
