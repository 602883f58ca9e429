// A person's own word lists and fonts. A view's field "file" has the key, and IndexedDB the bytes.

import { notify } from "./notice";

const storeName = "files";
// A larger file would have to be read whole on the page's own thread.
const mostBytes = 64 * 2 ** 20;

const chosen = new Map<string, File>();

async function transact<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("blocksat", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(new Error("the database did not open"));
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(storeName, mode);
    const request = use(transaction.objectStore(storeName));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(new Error("the database refused"));
    database.close();
  });
}

async function put(key: string, file: Blob): Promise<void> {
  if (file.size > mostBytes) {
    throw new RangeError("too large to keep");
  }
  const bytes = await file.arrayBuffer();
  await transact("readwrite", (store) => store.put(bytes, key));
}

export function keepAttachment(key: string, file: Blob): Promise<void> {
  const name = attachmentName(key);
  chosen.set(key, new File([file], name));
  return put(key, file).catch(() => notify(`This browser cannot keep ${name}. Choose it again after a reload.`));
}

/** Returns the file's key. */
export function attach(file: File): string {
  const key = `${file.size}-${file.lastModified}/${file.name}`;
  void keepAttachment(key, file);
  return key;
}

export function attachmentName(key: string): string {
  return key.slice(key.indexOf("/") + 1);
}

/** Resolves to undefined if the file is gone. */
export async function attachment(key: string): Promise<File | undefined> {
  if (chosen.has(key)) {
    return chosen.get(key);
  }
  const bytes = await transact<unknown>("readonly", (store) => store.get(key)).catch(() => undefined);
  return bytes instanceof ArrayBuffer ? new File([bytes], attachmentName(key)) : undefined;
}

export function eraseAttachment(key: string): void {
  transact("readwrite", (store) => store.delete(key)).catch(() => undefined); // a leftover does no harm
}
