import { customElement } from "lit/decorators.js";

import { View } from "../../core/view";

@customElement("eve-overview")
export class Overview extends View {}
