/** The handle of each draft's file. Only IndexedDB can store one. Without it, Save asks again. */

const STORE_NAME = "handles";

function awaitRequest<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function tryRequest<Result>(
  createRequest: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result | null> {
  try {
    const opening = indexedDB.open("bogey-app");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE_NAME);
    const transaction = (await awaitRequest(opening)).transaction(STORE_NAME, "readwrite");
    return (await awaitRequest(createRequest(transaction.objectStore(STORE_NAME)))) ?? null;
  } catch {
    return null;
  }
}

export function loadFileHandle(campaignId: string): Promise<FileSystemFileHandle | null> {
  return tryRequest((store) => store.get(campaignId));
}

export async function storeFileHandle(
  campaignId: string,
  handle: FileSystemFileHandle | null,
): Promise<void> {
  await tryRequest((store) => store.put(handle, campaignId));
}
