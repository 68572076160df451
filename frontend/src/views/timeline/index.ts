import { customElement } from "lit/decorators.js";

import { View } from "../../core/view";

@customElement("eve-timeline")
export class Timeline extends View {}
