import { createOpenAI } from "@ai-sdk/openai";
import { generateText, Output, streamText } from "ai";

import { Invoice } from "./invoice.js";

export async function extract({ baseURL, api, stream, task, page }) {
  const model = createOpenAI({ baseURL })[api]("gpt-4o-mini");
  const request = { model, system: task, prompt: page, output: Output.object({ schema: Invoice }) };
  return (stream ? streamText(request) : await generateText(request)).output;
}
