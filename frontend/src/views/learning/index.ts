import { customElement } from "lit/decorators.js";

import { View } from "../../core/view";

@customElement("eve-learning")
export class Learning extends View {}
