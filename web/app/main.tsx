/** The entry point of the app. */

import "../components/base.css";
import { render } from "preact";
import { startApp } from "./startup.ts";
import { App } from "./views/app.tsx";

startApp();
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
