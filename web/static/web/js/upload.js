// Gathers dropped and chosen files, each named with its folders: a folder can say which site a file is from.

const form = document.getElementById("upload");
const zone = form.querySelector(".drop");
const [sent, folder] = form.querySelectorAll("[type=file]");
const output = form.querySelector("output");
const clear = form.querySelector("[data-clear]");
const bar = form.querySelector("progress");
const chosen = new Map();

function add(files) {
  for (const [path, file] of files) chosen.set(`${path} ${file.size}`, new File([file], path));
  const transfer = new DataTransfer();
  for (const file of chosen.values()) transfer.items.add(file);
  sent.files = transfer.files;
  const bytes = [...chosen.values()].reduce((sum, file) => sum + file.size, 0);
  const megabytes = (bytes / 1e6).toLocaleString(document.documentElement.lang, { maximumSignificantDigits: 2 });
  output.textContent = chosen.size ? `${output.dataset.wording} ${chosen.size} (${megabytes} MB)` : "";
  clear.hidden = !chosen.size;
}

async function* filesIn(entry) {
  if (entry.isFile) return yield [entry.fullPath.slice(1), await new Promise((...settle) => entry.file(...settle))];
  const reader = entry.createReader();
  // A folder is listed in batches, until one is empty.
  for (let batch; (batch = await new Promise((...settle) => reader.readEntries(...settle))).length; ) {
    for (const child of batch) yield* filesIn(child);
  }
}

for (const input of [sent, folder]) {
  input.addEventListener("change", () => add([...input.files].map((file) => [file.webkitRelativePath || file.name, file])));
}
clear.addEventListener("click", () => {
  chosen.clear();
  add([]);
});

// The whole page takes a drop: a near miss would otherwise open the file and leave the site.
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  zone.classList.add("over");
});
document.addEventListener("dragleave", () => zone.classList.remove("over"));
document.addEventListener("drop", async (event) => {
  event.preventDefault();
  zone.classList.remove("over");
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const files = [];
  for (const [entry, file] of items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()])) {
    if (!entry) files.push([file.name, file]);
    else for await (const found of filesIn(entry)) files.push(found);
  }
  add(files);
});

form.addEventListener("htmx:xhr:progress", ({ detail }) => {
  bar.hidden = false;
  bar.value = detail.total ? detail.loaded / detail.total : 0;
});
form.addEventListener("htmx:afterRequest", () => (bar.hidden = true));
