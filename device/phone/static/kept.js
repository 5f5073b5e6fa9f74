// What a tab remembers across a reload. With storage switched off, it simply forgets.

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`trayside-${name}`));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    sessionStorage.setItem(`trayside-${name}`, JSON.stringify(value ?? null));
  } catch {}
}
