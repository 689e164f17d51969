// A classic script, so that it runs before the first paint. It turns the player's choice, or
// else the system's, into the `data-theme` that the styles and the board go by.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const contrast = matchMedia("(prefers-contrast: more)");
  const forced = matchMedia("(forced-colors: active)");
  let choice = "system";
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const classic = document.createElement("link");
  Object.assign(classic, { rel: "stylesheet", href: new URL("../css/classic.css", src) });
  classic.setAttribute("blocking", "render");

  const apply = () => {
    const system = contrast.matches ? "contrast" : dark.matches ? "dark" : "light";
    const chosen = choice === "system" ? system : choice;
    document.documentElement.dataset.theme = forced.matches ? "contrast" : chosen;
    if (chosen === "classic" && !classic.isConnected) document.head.append(classic);
  };
  for (const query of [dark, contrast, forced]) query.addEventListener("change", apply);
  document.addEventListener("theme", (event) => {
    choice = /** @type {CustomEvent<string>} */ (event).detail;
    apply();
  });
  const follow = () => {
    try {
      choice = JSON.parse(localStorage.preferences).theme ?? choice;
    } catch {
      // A first visit, or storage is refused.
    }
    apply();
  };
  // Another tab may choose, also while this page waits behind the Back button.
  for (const type of ["storage", "pageshow"]) addEventListener(type, follow);
  follow();
}
