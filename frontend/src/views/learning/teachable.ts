import { strings } from "../../core/strings";

/** A value that an action takes. Each kind also takes a slot. */
export interface Value {
  field: string;
  label: string;
  kind: "number" | "text" | "room";
  /** It is sent as a list of one. */
  listed?: boolean;
  optional?: boolean;
  /** Turns what is typed into what is sent. */
  scale?: number;
}

/** What the satellite itself does, which has no target. */
export const SATELLITE_ACTIONS = [
  ...["intent.HassStartTimer", "intent.HassIncreaseTimer", "intent.HassCancelTimer"],
  "intent.HassBroadcast",
];

const SWITCHES = ["turn_on", "turn_off", "toggle"];

/** The common actions of each kind of device. Anything else takes Home Assistant's editor. */
export const ACTIONS: Record<string, string[]> = {
  light: SWITCHES,
  switch: SWITCHES,
  input_boolean: SWITCHES,
  cover: ["open_cover", "close_cover", "stop_cover", "set_cover_position"],
  valve: ["open_valve", "close_valve", "set_valve_position"],
  climate: ["set_temperature", "turn_on", "turn_off"],
  water_heater: ["set_temperature", "turn_on", "turn_off"],
  fan: [...SWITCHES, "set_percentage"],
  humidifier: [...SWITCHES, "set_humidity"],
  media_player: [
    ...["media_play", "media_pause", "media_next_track", "media_previous_track"],
    ...["volume_up", "volume_down", "volume_set", "play_best_hit", "turn_on", "turn_off"],
  ],
  lock: ["lock", "unlock"],
  vacuum: ["start", "pause", "return_to_base", "clean_area"],
  todo: ["add_item"],
  lawn_mower: ["start_mowing", "pause", "dock"],
  scene: ["turn_on"],
  script: ["turn_on"],
  button: ["press"],
  input_button: ["press"],
  number: ["set_value"],
  input_number: ["set_value"],
};

/** Kinds that make no sense for a whole room. */
export const ONE_AT_A_TIME = /^(scene|script|todo|(input_)?(button|number))\./;

const number = (field: string, label: string, more?: Partial<Value>): Value => ({
  field,
  label,
  kind: "number",
  ...more,
});
const text = (field: string, optional = false): Value => ({
  field,
  label: field,
  kind: "text",
  optional,
});

const position = [number("position", "position")];
const temperature = [number("temperature", "temperature")];
const value = [number("value", "value")];
const timer = [number("minutes", "minutes"), text("name", true)];

/** Each label is a key of `valueName`. */
export const VALUES: Record<string, Value[]> = {
  "light.turn_on": [number("brightness_pct", "brightness", { optional: true })],
  "cover.set_cover_position": position,
  "valve.set_valve_position": position,
  "climate.set_temperature": temperature,
  "water_heater.set_temperature": temperature,
  "fan.set_percentage": [number("percentage", "speed")],
  "humidifier.set_humidity": [number("humidity", "humidity")],
  "media_player.volume_set": [number("volume_level", "volume", { scale: 0.01 })],
  "media_player.play_best_hit": [text("search_query")],
  "vacuum.clean_area": [{ field: "cleaning_area_id", label: "room", kind: "room", listed: true }],
  "todo.add_item": [text("item")],
  "number.set_value": value,
  "input_number.set_value": value,
  "intent.HassStartTimer": timer,
  "intent.HassIncreaseTimer": timer,
  "intent.HassCancelTimer": [text("name", true)],
  "intent.HassBroadcast": [text("message")],
};

export const valueName = strings({
  brightness: ["Brightness in % (optional)", "Helligkeit in % (optional)"],
  position: ["Position in %", "Position in %"],
  temperature: ["Temperature", "Temperatur"],
  volume: ["Volume in %", "Lautstärke in %"],
  speed: ["Speed in %", "Geschwindigkeit in %"],
  humidity: ["Humidity in %", "Luftfeuchtigkeit in %"],
  value: ["Value", "Wert"],
  minutes: ["Minutes", "Minuten"],
  name: ["Name (optional)", "Name (optional)"],
  item: ["List item", "Listeneintrag"],
  search_query: ["What to search for", "Suchbegriff"],
  message: ["Message", "Nachricht"],
  room: ["Room", "Raum"],
});

export const domainName = strings({
  light: ["Lights", "Lichter"],
  switch: ["Switches", "Schalter"],
  input_boolean: ["Toggle helpers", "Schalter-Helfer"],
  cover: ["Blinds and covers", "Rollläden und Tore"],
  valve: ["Valves", "Ventile"],
  climate: ["Heating and cooling", "Heizung und Klima"],
  water_heater: ["Water heaters", "Warmwasser"],
  fan: ["Fans", "Ventilatoren"],
  humidifier: ["Humidifiers", "Luftbefeuchter"],
  media_player: ["Media players", "Mediaplayer"],
  lock: ["Locks", "Schlösser"],
  vacuum: ["Vacuums", "Staubsauger"],
  lawn_mower: ["Lawn mowers", "Rasenmäher"],
  scene: ["Scenes", "Szenen"],
  script: ["Scripts", "Skripte"],
  button: ["Buttons", "Tasten"],
  input_button: ["Button helpers", "Tasten-Helfer"],
  number: ["Numbers", "Zahlen"],
  input_number: ["Number helpers", "Zahlen-Helfer"],
  todo: ["Lists", "Listen"],
});

export const domainOf = (id: string) => id.split(".")[0] ?? "";
