import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import "rockfall";

function Cave() {
  const [score, setScore] = useState(null);
  return (
    <>
      <rockfall-game cave="first-dig" onrockfall-win={(event) => setScore(event.detail.score)} />
      {score !== null && <p>You scored {score}.</p>}
    </>
  );
}

createRoot(document.querySelector("#app")).render(
  <StrictMode>
    <Cave />
  </StrictMode>,
);
