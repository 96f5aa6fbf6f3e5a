import { marked } from "../dom.ts";
import type { MenuParts } from "./menus.ts";

/** The switches that are acted on in CSS, each as a class of the cabinet. */
const STYLED = ["scanlines", "high-contrast", "pad-right"];

/** Ties each `data-setting` control to the setting that it names. */
export function connectSettings({ cabinet, preferences, signal }: MenuParts): void {
  const controls = marked<HTMLInputElement>(cabinet.root, "setting");
  for (const [input, name] of controls) {
    const store = () =>
      preferences.set(name, input.type === "checkbox" ? input.checked : input.value);
    input.addEventListener("input", store, { signal });
  }

  preferences.watch(() => {
    for (const name of STYLED) cabinet.root.classList.toggle(name, preferences.isOn(name));
    for (const [input, name] of controls) {
      if (input.type === "checkbox") {
        input.checked = preferences.isOn(name);
      } else {
        input.value = preferences.get(name);
        const unit = input.max === "100" ? "%" : "";
        input.parentElement?.setAttribute("data-value", input.value + unit);
      }
    }
  });
}
