import OpenAI from "openai";
import { zodResponseFormat, zodTextFormat } from "openai/helpers/zod";

import { Invoice } from "./invoice.js";

export async function extract({ baseURL, api, stream, task, page }) {
  const { chat, responses } = new OpenAI({ baseURL });
  const model = "gpt-4o-mini";
  if (api === "responses") {
    const request = { model, instructions: task, input: page, text: { format: zodTextFormat(Invoice, "invoice") } };
    return (await (stream ? responses.stream(request).finalResponse() : responses.parse(request))).output_parsed;
  }
  const messages = [
    { role: "system", content: task },
    { role: "user", content: page },
  ];
  const request = { model, messages, response_format: zodResponseFormat(Invoice, "invoice") };
  const reply = stream ? chat.completions.stream(request).finalChatCompletion() : chat.completions.parse(request);
  return (await reply).choices[0].message.parsed;
}
