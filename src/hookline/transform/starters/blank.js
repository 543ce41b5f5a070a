function handler(webhook) {
  // webhook.payload starts as the event's data, and what it ends as is the whole body.
  webhook.payload = {type: webhook.eventType, data: webhook.payload};
  return webhook;
}
