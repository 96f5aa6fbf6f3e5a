// The game's own page: it hands the address's parameters to the element, and focuses it.
const game = document.querySelector<HTMLElement>("rockfall-game");
const parameters = new URLSearchParams(location.search);

for (const name of ["cave", "muted"]) {
  const value = parameters.get(name);
  if (value !== null) game?.setAttribute(name, value);
}

// In a frame, taking the focus would pull the reader out of the page around it.
if (window.self === window.top) {
  customElements.whenDefined("rockfall-game").then(() => game?.focus());
}
