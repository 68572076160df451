import { customElement } from "lit/decorators.js";

import { View } from "../../core/view";

@customElement("eve-inspector")
export class Inspector extends View {}
