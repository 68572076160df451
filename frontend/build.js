// Builds the committed bundle. With --check it fails instead if that is stale.
import console from "node:console";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import process from "node:process";

import { build } from "esbuild";

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  // The cloud is a file of its own, so that only the Explorer loads the 3D code.
  entryPoints: { brainwatch: "src/main.ts", cloud: "src/cloud/index.ts" },
  outdir: "../custom_components/eve_assist/panel/bundle",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "eof",
  write: false,
});

for (const { path, text } of outputFiles) {
  if (text === (await readFile(path, "utf8").catch(() => ""))) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is stale. Run "npm run build" in frontend.`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.${process.pid}`, text);
    await rename(`${path}.${process.pid}`, path);
  }
}
