import { customElement } from "lit/decorators.js";

import { View } from "../../core/view";

@customElement("eve-turn")
export class Turn extends View {}
