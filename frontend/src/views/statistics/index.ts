import { customElement } from "lit/decorators.js";

import { View } from "../../core/view";

@customElement("eve-statistics")
export class Statistics extends View {}
