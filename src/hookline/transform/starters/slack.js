// Posts each event to a Slack incoming webhook.
// Slack neither formats plain_text nor finds mentions in it, so put an event's text only there.
function handler(webhook) {
  const data = webhook.payload;
  const isRecord = typeof data === "object" && data !== null && !Array.isArray(data);
  const pairs = isRecord ? Object.entries(data) : [["data", data]];

  // A header takes 150 characters. A section takes 10 fields of 2,000 characters each.
  const fields = pairs.slice(0, 10).map(([name, value]) => plain(`${name}: ${asText(value)}`, 500));
  const more = pairs.length > 10 ? `, with ${pairs.length - 10} more fields` : "";
  webhook.payload = {
    text: webhook.eventType, // for notifications
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      {type: "header", text: plain(webhook.eventType, 150)},
      ...(fields.length ? [{type: "section", fields}] : []),
      {type: "context", elements: [plain(`Event ${webhook.eventId}${more}`, 500)]},
    ],
  };
  return webhook;
}

function asText(value) {
  return typeof value === "string" ? value : JSON.stringify(value);
}

// Slack reserves &, < and > for links and mentions such as <!channel>, and shows their entities as the characters.
function plain(text, longest) {
  let safe = text.slice(0, longest + 1).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  if (safe.length > longest) safe = safe.slice(0, longest - 1).replace(/&[a-z]*$/, "") + "…";
  return {type: "plain_text", text: safe.toWellFormed(), emoji: false};
}
