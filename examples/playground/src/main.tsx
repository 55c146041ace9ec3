import { render } from "preact";

import { start } from "./studio/session";
import { App } from "./ui/app";
import { messageOf } from "./work/work";

try {
  render(<App studio={await start()} />, document.body);
} catch (error) {
  render(<p class="fatal">The playground could not start. {messageOf(error)}</p>, document.body);
}
