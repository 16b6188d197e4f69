// The files that a reader drops or picks, folders and all.

export interface NamedFile {
  /** With the folders that it is in, since every student's may be called main.c. */
  name: string;
  file: File;
}

export const named = (file: File): NamedFile => ({ name: file.name, file });

/** Unlike `file.text()`, this honours a byte order mark. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<NamedFile> {
  if (/^(\.|__MACOSX$|__pycache__$)/.test(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    yield { name: entry.fullPath.slice(1), file };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return;
    for (const each of batch) yield* filesUnder(each);
  }
}

/** Without hidden files. It stops at one more than `most`. */
export async function dropped({ items }: DataTransfer, most: number): Promise<NamedFile[]> {
  // The browser empties the list as soon as the event is over.
  const sources = [...items].flatMap((item): (NamedFile[] | AsyncIterable<NamedFile>)[] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return [filesUnder(entry)];
    return file ? [[named(file)]] : [];
  });
  const all: NamedFile[] = [];
  for (const source of sources)
    for await (const each of source) if (all.push(each) > most) return all;
  return all;
}
