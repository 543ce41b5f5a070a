// Posts each event as an Adaptive Card to a Microsoft Teams workflow's webhook.
// Teams reads no Markdown in a TextRun, so put an event's text only there. A mention needs an entity; there is none.
function handler(webhook) {
  const data = webhook.payload;
  const isRecord = typeof data === "object" && data !== null && !Array.isArray(data);
  const pairs = isRecord ? Object.entries(data) : [["data", data]];
  const more = pairs.length > 10 ? `, with ${pairs.length - 10} more fields` : "";

  // A message takes 28 KB. Ten fields of this length fit, even if JSON needs six bytes for each character.
  const fields = pairs.slice(0, 10).map(([name, value]) =>
    line(run(name, 50, {weight: "Bolder"}), run(`: ${asText(value)}`, 300)));
  webhook.payload = {
    type: "message",
    attachments: [{
      contentType: "application/vnd.microsoft.card.adaptive",
      content: {
        $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
        type: "AdaptiveCard",
        version: "1.2",
        body: [
          line(run(webhook.eventType, 150, {size: "Large", weight: "Bolder"})),
          ...fields,
          line(run(`Event ${webhook.eventId}${more}`, 200, {size: "Small", isSubtle: true})),
        ],
      },
    }],
  };
  return webhook;
}

function asText(value) {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function line(...inlines) {
  return {type: "RichTextBlock", inlines};
}

// A zero-width space keeps Teams from reading {{DATE(…)}} as a function, or <at> as a tag.
function run(text, longest, style = {}) {
  const safe = text.slice(0, longest + 1).replace(/\{(?=\{)|</g, "$&\u200b");
  const shown = safe.length > longest ? safe.slice(0, longest - 1) + "…" : safe;
  return {type: "TextRun", text: shown.toWellFormed() || " ", ...style};
}
