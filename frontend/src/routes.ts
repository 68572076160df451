import {
  mdiChartBoxOutline,
  mdiChartScatterPlotHexbin,
  mdiSchoolOutline,
  mdiTimelineTextOutline,
  mdiViewDashboardOutline,
  mdiWeatherNight,
} from "@mdi/js";
import { literal, type StaticValue } from "lit/static-html.js";

import { strings } from "./core/strings";
import "./views/dreams";
import "./views/explorer";
import "./views/inspector";
import "./views/learning";
import "./views/overview";
import "./views/statistics";
import "./views/timeline";
import "./views/turn";

export { teachLink } from "./views/learning/links";

export const tabName = strings({
  overview: ["Overview", "Übersicht"],
  learning: ["Learning", "Lernen"],
  explorer: ["Explorer", "Explorer"],
  timeline: ["Timeline", "Verlauf"],
  dreams: ["Dreams", "Träume"],
  statistics: ["Statistics", "Statistik"],
});

export interface Route {
  tag: StaticValue;
  /** A tab's own icon, or the tab that a page without one belongs to. */
  icon?: string;
  under?: string;
  forAdmins?: boolean;
}

export const ROUTES = new Map<string, Route>([
  ["overview", { tag: literal`eve-overview`, icon: mdiViewDashboardOutline, forAdmins: true }],
  ["learning", { tag: literal`eve-learning`, icon: mdiSchoolOutline, forAdmins: true }],
  ["explorer", { tag: literal`eve-explorer`, icon: mdiChartScatterPlotHexbin }],
  ["claim", { tag: literal`eve-inspector`, under: "explorer" }],
  ["timeline", { tag: literal`eve-timeline`, icon: mdiTimelineTextOutline }],
  ["turn", { tag: literal`eve-turn`, under: "timeline" }],
  ["dreams", { tag: literal`eve-dreams`, icon: mdiWeatherNight, forAdmins: true }],
  ["statistics", { tag: literal`eve-statistics`, icon: mdiChartBoxOutline }],
]);
