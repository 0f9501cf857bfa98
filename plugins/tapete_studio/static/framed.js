// Runs in the table's page, where the studio shows it in a frame.

if (parent !== window) {
  // The studio deals the games, and chooses the language.
  for (const id of ["new", "load", "language"])
    document.getElementById(id)?.setAttribute("hidden", "");
  addEventListener("scene", ({ detail }) =>
    parent.dispatchEvent(new CustomEvent("played", { detail })),
  );
}
