import { strings } from "../../core/strings";

/** A value that an action takes. `scale` turns what is typed into what is sent. */
export interface Value {
  field: string;
  label: "brightness" | "position" | "temperature" | "volume" | "speed" | "humidity" | "value";
  percent?: boolean;
  optional?: boolean;
  scale?: number;
}

const SWITCHES = ["turn_on", "turn_off", "toggle"];

/** The common actions of each kind of device. Anything else is taught with `eve_assist.teach`. */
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
    ...["volume_up", "volume_down", "volume_set", "turn_on", "turn_off"],
  ],
  lock: ["lock", "unlock"],
  vacuum: ["start", "pause", "return_to_base"],
  lawn_mower: ["start_mowing", "pause", "dock"],
  scene: ["turn_on"],
  script: ["turn_on"],
  button: ["press"],
  input_button: ["press"],
  number: ["set_value"],
  input_number: ["set_value"],
};

/** Kinds that make no sense for a whole room. */
export const ONE_AT_A_TIME = /^(scene|script|(input_)?(button|number))\./;

const position: Value = { field: "position", label: "position", percent: true };
const temperature: Value = { field: "temperature", label: "temperature" };
const value: Value = { field: "value", label: "value" };

export const VALUES: Record<string, Value> = {
  "light.turn_on": { field: "brightness_pct", label: "brightness", percent: true, optional: true },
  "cover.set_cover_position": position,
  "valve.set_valve_position": position,
  "climate.set_temperature": temperature,
  "water_heater.set_temperature": temperature,
  "fan.set_percentage": { field: "percentage", label: "speed", percent: true },
  "humidifier.set_humidity": { field: "humidity", label: "humidity", percent: true },
  "media_player.volume_set": { field: "volume_level", label: "volume", percent: true, scale: 0.01 },
  "number.set_value": value,
  "input_number.set_value": value,
};

export const valueName = strings({
  brightness: ["Brightness in % (optional)", "Helligkeit in % (optional)"],
  position: ["Position in %", "Position in %"],
  temperature: ["Temperature", "Temperatur"],
  volume: ["Volume in %", "Lautstärke in %"],
  speed: ["Speed in %", "Geschwindigkeit in %"],
  humidity: ["Humidity in %", "Luftfeuchtigkeit in %"],
  value: ["Value", "Wert"],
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
