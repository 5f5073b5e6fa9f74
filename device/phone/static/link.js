// The key from the QR code. It is moved out of the address bar, where it could be seen or shared by accident.

const NAME = "trayside-link";

function adopt() {
  const given = location.hash.slice(1);
  try {
    if (given) {
      // A tab keeps its own link; a new tab takes the latest.
      sessionStorage.setItem(NAME, given);
      localStorage.setItem(NAME, given);
      history.replaceState(null, "", "/");
    }
    return given || sessionStorage.getItem(NAME) || localStorage.getItem(NAME) || "";
  } catch {
    return given; // storage is switched off, so the address has to keep it
  }
}

const adopted = adopt();
export const key = /^[\w-]{1,64}$/.test(adopted) ? adopted : "";

addEventListener("hashchange", () => location.hash && location.reload());
