// Not a test: `script/test-panel --screenshots FOLDER` runs it.
import { join } from "node:path";

import { test } from "./fixtures";
import { everyPage } from "./support/pages";

const chosen = process.env.EVE_PAGES?.split(",");
const named = (path: string) => [path.replace(/\W+/g, "-"), path] as const;

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [1280, 360]) {
    test.describe(() => {
      const locale = process.env.EVE_LOCALE ?? "en-GB";
      test.use({ colorScheme, locale, viewport: { width, height: 800 } });

      test(`${colorScheme} at ${width}`, async ({ admin, home }) => {
        test.slow();
        const pages = chosen ? Object.fromEntries(chosen.map(named)) : await everyPage(home);
        await admin.open();
        for (const [name, path] of Object.entries(pages)) {
          await admin.go(path);
          const file = `${name}-${colorScheme}-${width}.png`;
          await admin.screenshot(join(process.env.EVE_SCREENSHOTS ?? "", file));
        }
      });
    });
  }
}
