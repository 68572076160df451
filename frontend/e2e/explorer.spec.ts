import { expect, type Panel, PHONE, test } from "./fixtures";

const MARKUP = '<img src=x onerror="alert(1)"> is <b>written</b> on the gazebo';

const scene = (panel: Panel) => panel.view.locator('[role="application"][aria-busy="false"]');
const rows = (panel: Panel) => panel.view.getByRole("list", { name: "Claims" }).locator("> li");

/** Waits until the canvas has come to rest, and returns its picture. */
async function picture(panel: Panel): Promise<string> {
  let [former, latest] = ["", "none"];
  while (former !== latest) {
    [former, latest] = [latest, (await scene(panel).screenshot()).toString("base64")];
  }
  return latest;
}

test("the 3D code loads only when the cloud is shown, and frees the GPU on leaving", async ({
  admin,
}) => {
  const requests: string[] = [];
  admin.page.on("request", (request) => requests.push(request.url()));
  const loads = () => requests.filter((url) => url.endsWith("/cloud.js")).length;
  await admin.open("overview");
  await admin.go("explorer?view=list");
  await rows(admin).first().getByRole("link").click();
  await expect(admin.view.getByRole("region", { name: "Details" })).toBeVisible();
  expect(loads()).toBe(0);

  await admin.tab("Explorer").click();
  await expect(scene(admin)).toBeVisible();
  expect(loads()).toBe(1);
  await expect(admin.view).toContainText("Nearness does not mean similarity");
  await expect(admin.view.getByRole("list", { name: "Legend" })).toContainText("Inventory");
  await expect(admin.view.getByRole("button", { name: /View in/ })).toHaveCount(0);

  const context = await scene(admin)
    .locator("canvas")
    .evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext("webgl2"));
  expect(await context.evaluate((gl) => gl?.isContextLost())).toBe(false);
  await admin.go("explorer?view=list");
  expect(await context.evaluate((gl) => gl?.isContextLost())).toBe(true);
});

test("the cloud turns and zooms by mouse and keyboard", async ({ admin }) => {
  const { mouse, keyboard } = admin.page;
  await admin.page.emulateMedia({ reducedMotion: "reduce" });
  await admin.open("explorer");
  await scene(admin).focus();
  await scene(admin).hover({ position: { x: 5, y: 5 } });
  const seen = new Set([await picture(admin)]);
  const drag = async () => {
    await scene(admin).dragTo(scene(admin), {
      sourcePosition: { x: 150, y: 5 },
      targetPosition: { x: 5, y: 5 },
    });
  };
  const moves = [
    () => keyboard.press("ArrowLeft"),
    () => keyboard.press("+"),
    () => mouse.wheel(0, 300),
    drag,
  ];
  for (const move of moves) {
    await move();
    await expect.poll(async () => seen.has(await picture(admin))).toBe(false);
    seen.add(await picture(admin));
  }

  await scene(admin).blur();
  const left = await picture(admin);
  await admin.go("statistics");
  await admin.page.goBack();
  await expect.poll(async () => (await picture(admin)) === left).toBe(true);
});

test("a point shows its text as text and leads to its claim", async ({ admin, empty }) => {
  const { id } = await empty.action("remember", { text: MARKUP });
  await admin.open("explorer?kind=fact", empty);
  await scene(admin).hover();
  await expect(admin.view.getByRole("link", { name: MARKUP })).toBeVisible();
  await expect(admin.view.locator("img")).toHaveCount(0);

  // The one point was brought to the middle, and a new claim leaves it there.
  await scene(admin).hover({ position: { x: 5, y: 5 } });
  await empty.action("remember", { text: "The hammock hangs behind the barn" });
  await expect(admin.view).toContainText("2 claims");
  await scene(admin).click();
  await expect(admin.page).toHaveURL(new RegExp(`claim/${id}$`));
});

test("the keyboard walks through what a search found", async ({ admin, home }) => {
  const { id } = await home.action("remember", { text: "The xylophone stands in the attic" });
  await admin.open("explorer");
  await admin.view.getByRole("searchbox").fill("xylophone");
  await expect(admin.view).toContainText("The best match stands out");
  await scene(admin).press("n");
  await expect(admin.view.getByRole("link", { name: /xylophone/ })).toBeVisible();
  await scene(admin).press("Enter");
  await expect(admin.page).toHaveURL(new RegExp(`claim/${id}$`));
});

test("without WebGL the list stands in", async ({ admin }) => {
  await admin.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await admin.open("explorer?view=cloud");
  await expect(admin.view).toContainText("cannot draw the cloud");
  await expect(rows(admin).first()).toBeVisible();
});

test("only a supported XR session gets a button, and a refusal is explained", async ({ admin }) => {
  await admin.page.addInitScript(() => {
    const value = {
      isSessionSupported: async (mode: string) => mode === "immersive-vr",
      requestSession: () => Promise.reject(new Error("Refused")),
    };
    Object.defineProperty(navigator, "xr", { value });
  });
  await admin.open("explorer");
  await admin.view.getByRole("button", { name: "View in VR" }).click();
  await expect(admin.root).toContainText("could not be started");
  await expect(admin.view.getByRole("button", { name: "View in AR" })).toHaveCount(0);
});

test("a guest finds their own claims and no other", async ({ guest, home }) => {
  await home.action("remember", { text: "My kayak is yellow" }, "guest");
  await home.action("remember", { text: "My kayak is green" });
  await home.action("remember", { text: "Our kayak is red", scope: "household" });
  await guest.open("explorer?view=list&query=kayak");
  await expect(rows(guest)).toHaveText([/My kayak is yellow/]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("candidates are approved and rejected right in the list", async ({ admin, empty }) => {
    for (const text of ["Always answer in rhymes", "Always whisper at night"]) {
      await empty.action("remember", { text, kind: "instruction", scope: "household" }, "guest");
    }
    await admin.open("explorer", empty);
    await admin.view.getByLabel("Status").selectOption("candidate");
    await expect(rows(admin)).toHaveText([/whisper/, /rhymes/]);
    expect(await admin.overflowing()).toEqual([]);
    await rows(admin).first().getByRole("button", { name: "Approve" }).tap();
    await expect(rows(admin)).toHaveText([/rhymes/]);
    await expect(rows(admin).getByRole("link")).toBeFocused();
    await rows(admin).getByRole("button", { name: "Reject" }).tap();
    await expect(admin.view).toContainText("Nothing matches");
    await admin.go("explorer?kind=instruction");
    await expect(rows(admin)).toHaveText([/whisper[^]*Active/, /rhymes[^]*Invalid/]);
  });

  test("a tap shows a point's text before it leads anywhere", async ({ admin, empty }) => {
    await empty.action("remember", { text: MARKUP });
    await admin.open("explorer?view=cloud&kind=fact", empty);
    await scene(admin).tap();
    await admin.view.getByRole("link", { name: MARKUP }).tap();
    await expect(admin.view.getByRole("heading", { name: MARKUP })).toBeVisible();
  });
});
