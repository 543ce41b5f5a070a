// Posts each event to a Discord webhook.
// Discord shows a code block as it is written, so put an event's text only there.
function handler(webhook) {
  const data = webhook.payload;
  const isRecord = typeof data === "object" && data !== null && !Array.isArray(data);
  const pairs = isRecord ? Object.entries(data) : [["data", data]];
  const lines = pairs.slice(0, 25).map(([name, value]) => cut(`${name}: ${asText(value)}`, 500));
  if (pairs.length > 25) lines.push(`and ${pairs.length - 25} more fields`);

  // A title takes 256 characters, a description 4,096, and the whole embed 6,000.
  webhook.payload = {
    allowed_mentions: {parse: []}, // nobody is notified, whatever the text says
    embeds: [{
      title: webhook.eventType.replace(/[_:]/g, "\\$&"),
      description: codeBlock(cut(lines.join("\n") || "no data", 4000)),
      footer: {text: `Event ${webhook.eventId}`},
    }],
  };
  return webhook;
}

function asText(value) {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function cut(text, longest) {
  return (text.length > longest ? text.slice(0, longest - 1) + "…" : text).toWellFormed();
}

// A backtick could end the block, so each becomes a character that only looks like one.
function codeBlock(text) {
  return "```\n" + text.replaceAll("`", "\u02cb") + "\n```";
}
