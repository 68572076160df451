import { strings } from "../../core/strings";

export const t = strings({
  search: ["Search the memory", "Gedächtnis durchsuchen"],
  display: ["Show as", "Darstellung"],
  cloud: ["Cloud", "Wolke"],
  list: ["List", "Liste"],
  claims: ["Claims", "Aussagen"],
  empty: [
    "EVE has not been told anything yet. Say “Remember that the spare key is in the shed”.",
    "EVE hat sich noch nichts gemerkt. Sag zum Beispiel „Merk dir, dass der Ersatzschlüssel im Schuppen liegt“.",
  ],
  noMatch: [
    "Nothing matches. Try other words or fewer filters.",
    "Nichts gefunden. Versuch andere Wörter oder weniger Filter.",
  ],
  noCloud: [
    "This browser cannot draw the cloud, so here is the list.",
    "Dieser Browser kann die Wolke nicht zeichnen. Hier ist die Liste.",
  ],
  count: ["{count} claim|{count} claims", "{count} Aussage|{count} Aussagen"],
  matches: [
    "The best match stands out.|The {count} best matches stand out.",
    "Der beste Treffer ist hervorgehoben.|Die {count} besten Treffer sind hervorgehoben.",
  ],
  nearness: [
    "Nearness does not mean similarity. Only a line says that two claims are related.",
    "Nähe bedeutet keine Ähnlichkeit. Nur eine Linie zeigt, dass zwei Aussagen zusammenhängen.",
  ],
  stage: [
    "3D cloud of claims. The list has the same.",
    "3D-Wolke der Aussagen. Die Liste zeigt dasselbe.",
  ],
  help: [
    "Drag to turn, scroll or pinch to zoom. Keys: arrows turn, + and − zoom, N and P go from point to point, Enter opens.",
    "Ziehen dreht, Scrollen oder zwei Finger zoomen. Tasten: Pfeile drehen, + und − zoomen, N und P gehen von Punkt zu Punkt, Enter öffnet.",
  ],
  zoomIn: ["Zoom in", "Vergrößern"],
  zoomOut: ["Zoom out", "Verkleinern"],
  fit: ["Fit into view", "Alles ins Bild holen"],
  "immersive-vr": ["View in VR", "In VR ansehen"],
  "immersive-ar": ["View in AR", "In AR ansehen"],
  noSession: ["VR or AR could not be started.", "VR oder AR ließ sich nicht starten."],
  legend: ["Legend", "Legende"],
  hollow: ["Hollow: candidate", "Hohl: Kandidat"],
  faint: ["Pale: retired or invalid", "Blass: überholt oder ungültig"],
  ringed: ["Ring: flagged", "Ring: markiert"],
});
