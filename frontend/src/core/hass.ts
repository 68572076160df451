/** The part of the frontend's `hass` object that the panel uses. */
export interface Hass {
  language: string;
  locale: { language: string; time_format?: string; time_zone?: string };
  config: { language: string; time_zone: string };
  user: { id: string; name: string; is_admin: boolean };
  themes: { darkMode?: boolean };
  areas: Record<string, { area_id: string; name: string }>;
  states: Record<string, { entity_id: string; attributes: { friendly_name?: string } }>;
  services: Record<string, Record<string, { name?: string; fields: Record<string, unknown> }>>;
  connection: {
    subscribeMessage<T>(listener: (message: T) => void, command: object): Promise<() => unknown>;
    addEventListener(type: "ready", listener: () => void): void;
    removeEventListener(type: "ready", listener: () => void): void;
  };
  callWS<T>(command: object): Promise<T>;
  localize(key: string, values?: Record<string, string>): string;
  loadFragmentTranslation(fragment: string): Promise<unknown>;
  loadBackendTranslation(category: string, integration?: string): Promise<Hass["localize"]>;
}

/** On a first load Home Assistant may already be dark without saying so. */
export const isDark = (hass: Hass): boolean =>
  hass.themes.darkMode ?? matchMedia("(prefers-color-scheme: dark)").matches;

/** What a websocket command is rejected with. */
export interface Refusal {
  code?: string | number;
  message?: string;
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: Record<string, string>;
}
