import { customElement } from "lit/decorators.js";

import { View } from "../../core/view";

@customElement("eve-dreams")
export class Dreams extends View {}
