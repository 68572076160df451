import { customElement } from "lit/decorators.js";

import { View } from "../../core/view";

@customElement("eve-explorer")
export class Explorer extends View {}
