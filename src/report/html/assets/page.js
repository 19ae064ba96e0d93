// The pages are whole without scripts. This one holds what the others share, and the buttons that copy.
"use strict";

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

for (const words of document.querySelectorAll(".command code")) {
  const button = element("button", { textContent: "Copy" });
  button.onclick = () => {
    // Unlike the newer clipboard interface, this also works on a page served over plain HTTP.
    getSelection().selectAllChildren(words);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  };
  words.after(button);
}
