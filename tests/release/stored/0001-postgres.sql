SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.hookline_alarms (
    lane_id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    size integer NOT NULL,
    chores_at bigint
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
CREATE TABLE public.hookline_announcements (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.hookline_attempts (
    delivery_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    scheduled_at bigint NOT NULL,
    started_at bigint NOT NULL,
    bytes integer NOT NULL,
    completed_at bigint,
    duration_ms integer,
    outcome text COLLATE pg_catalog."C",
    status integer,
    connected boolean,
    decision text COLLATE pg_catalog."C",
    explanation text,
    request text NOT NULL,
    response text
)
WITH (fillfactor='80');
CREATE TABLE public.hookline_audit (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    action text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL,
    target_id text NOT NULL,
    details text NOT NULL
);
CREATE TABLE public.hookline_deliveries (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    webhook_id text COLLATE pg_catalog."C",
    event_key text NOT NULL COLLATE pg_catalog."C",
    event_type text NOT NULL COLLATE pg_catalog."C",
    trigger text NOT NULL COLLATE pg_catalog."C",
    replay_of text COLLATE pg_catalog."C",
    policy text NOT NULL,
    payload_format text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL COLLATE pg_catalog."C",
    reason text COLLATE pg_catalog."C",
    attempt_count integer DEFAULT 0 NOT NULL,
    last_status integer,
    last_duration_ms integer,
    deadline_at bigint,
    completed_at bigint,
    resolved_at bigint
);
CREATE TABLE public.hookline_events (
    key text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    "timestamp" bigint NOT NULL,
    created_at bigint NOT NULL,
    "position" bigint,
    source text NOT NULL COLLATE pg_catalog."C",
    alias text COLLATE pg_catalog."C",
    correlation_id text,
    ordering_key text,
    job_id text COLLATE pg_catalog."C",
    terminal boolean NOT NULL,
    sealed_callback text,
    traceparent text,
    size integer NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.hookline_lanes (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    webhook_id text COLLATE pg_catalog."C",
    failing_since bigint,
    memory text
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false', fillfactor='50');
CREATE TABLE public.hookline_mail (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    recipient text NOT NULL,
    notice text NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.hookline_meta (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);
CREATE TABLE public.hookline_queue (
    id text NOT NULL COLLATE pg_catalog."C",
    lane_id text NOT NULL COLLATE pg_catalog."C",
    state text DEFAULT 'first'::text NOT NULL COLLATE pg_catalog."C",
    due_at bigint DEFAULT 0 NOT NULL,
    "position" bigint NOT NULL,
    size integer NOT NULL,
    ordering_key text NOT NULL,
    chain text COLLATE pg_catalog."C",
    attempts integer DEFAULT 0 NOT NULL,
    interrupted integer DEFAULT 0 NOT NULL,
    deadline_at bigint,
    expires_at bigint,
    closure text COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
CREATE TABLE public.hookline_samples (
    minute bigint NOT NULL,
    attempts bigint NOT NULL,
    failures bigint NOT NULL,
    duration_ms bigint NOT NULL,
    oldest_pending_ms bigint NOT NULL
);
CREATE TABLE public.hookline_schema (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.hookline_subscriptions (
    workspace text NOT NULL COLLATE pg_catalog."C",
    pattern text NOT NULL COLLATE pg_catalog."C",
    webhook_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.hookline_tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    scopes text NOT NULL,
    name text,
    parent_id text COLLATE pg_catalog."C",
    expires_at bigint,
    created_at bigint NOT NULL
);
CREATE TABLE public.hookline_usage (
    workspace text NOT NULL COLLATE pg_catalog."C",
    hour bigint NOT NULL,
    lane_id text NOT NULL COLLATE pg_catalog."C",
    event_type text NOT NULL COLLATE pg_catalog."C",
    webhook_id text COLLATE pg_catalog."C",
    attempts bigint NOT NULL,
    retries bigint NOT NULL,
    timeouts bigint NOT NULL,
    successes bigint NOT NULL,
    delivered bigint NOT NULL,
    failed bigint NOT NULL,
    exhausted bigint NOT NULL,
    bytes_sent bigint NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.hookline_webhooks (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    closure text COLLATE pg_catalog."C",
    off_since bigint,
    paused_reason text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    off_periods text DEFAULT '[]'::text NOT NULL,
    policy text,
    payload_format text NOT NULL COLLATE pg_catalog."C",
    config text NOT NULL,
    sealed_secrets text
);
CREATE TABLE public.hookline_workspaces (
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint DEFAULT 0 NOT NULL,
    pruned_position bigint DEFAULT 0 NOT NULL,
    erasing boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL,
    name text,
    allow_networks text DEFAULT '[]'::text NOT NULL,
    sealed_keys text,
    members text DEFAULT '[]'::text NOT NULL
)
WITH (fillfactor='50');
INSERT INTO public.hookline_alarms VALUES ('wh_01a2aecafc0c692a811acb5e4e', 'acme', 1798228898108, 20, 1798315343109);
INSERT INTO public.hookline_alarms VALUES ('wh_01a2aecafc0c692a811acb5e50', 'acme', 1798228887108, 0, 1798228887108);
INSERT INTO public.hookline_alarms VALUES ('wh_01a2aecafc0c692a811acb5e46', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_alarms VALUES ('acme/http://127.0.0.1:8000', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_announcements VALUES ('evt_01a2aecafc0c692a811acb5e60', 'acme', 'webhook.failing', 1798228868108, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2aecafc0c692a811acb5e48","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2026-12-25T20:01:08.108Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2aecafc0c692a811acb5e61', 'acme', 'delivery.dead_lettered', 1798228868108, '{"workspace":"acme","webhookId":"wh_01a2aecafc0c692a811acb5e48","deliveryId":"dlv_01a2aecafc0c692a811acb5e56","eventId":"evt_01a2aecafc0c692a811acb5e55","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2aecafc0c692a811acb5e63', 'acme', 'webhook.paused', 1798228868108, '{"health":"paused","workspace":"acme","webhookId":"wh_01a2aecafc0c692a811acb5e4c","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2026-12-25T20:01:08.108Z","pausedReason":"gone"}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2aecafc0c692a811acb5e65', 'acme', 'webhook.failing', 1798228868108, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2aecafc0c692a811acb5e4a","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2026-12-25T20:01:08.108Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2aecafc0c692a811acb5e66', 'acme', 'delivery.dead_lettered', 1798228868108, '{"workspace":"acme","webhookId":"wh_01a2aecafc0c692a811acb5e4c","deliveryId":"dlv_01a2aecafc0c692a811acb5e5a","eventId":"evt_01a2aecafc0c692a811acb5e59","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2aecafc0c692a811acb5e67', 'acme', 'delivery.dead_lettered', 1798228868108, '{"workspace":"acme","webhookId":"wh_01a2aecafc0c692a811acb5e4a","deliveryId":"dlv_01a2aecafc0c692a811acb5e58","eventId":"evt_01a2aecafc0c692a811acb5e57","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2aecafc0c692a811acb5e56', 1, 1798228868108, 1798228868108, 137, 1798228868108, 15, 'http_error', 404, true, 'failed', '404; the retry policy takes this status as final', '{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecafc0c692a811acb5e55","webhook-timestamp":"1798228868","webhook-signature":"v1,TQ+HlPlXx3NK01uPIFhMtxu3Fu9kpLZ88kgzrPHlpZc=","Hookline-Event-Id":"evt_01a2aecafc0c692a811acb5e55","Hookline-Event-Type":"failed","Hookline-Delivery-Id":"dlv_01a2aecafc0c692a811acb5e56","Hookline-Attempt":"1"},"bodyDigest":"sha256:dfd8b4b62c1a8976ef4af2eccda025161b7ffb882d374242331c5701cbbd5428","bytes":137}', '{"headers":{"content-length":"0"},"body":""}');
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2aecafc0c692a811acb5e5a', 1, 1798228868108, 1798228868108, 137, 1798228868108, 16, 'http_error', 410, true, 'failed', '410; the endpoint says that it is gone for good', '{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecafc0c692a811acb5e59","webhook-timestamp":"1798228868","webhook-signature":"v1,yb84dAv5mnc00DRrNVTJHz+svUtUAc7Jak9s1bVTKN8=","Hookline-Event-Id":"evt_01a2aecafc0c692a811acb5e59","Hookline-Event-Type":"paused","Hookline-Delivery-Id":"dlv_01a2aecafc0c692a811acb5e5a","Hookline-Attempt":"1"},"bodyDigest":"sha256:0ee37078c06f6673a1efb003c11a102bd48b8ac8358074199b9f463dc003088c","bytes":137}', '{"headers":{"content-length":"0"},"body":""}');
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2aecafc0c692a811acb5e5c', 1, 1798228868108, 1798228868108, 139, 1798228868108, 16, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 20:01:38 UTC', '{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecafc0c692a811acb5e5b","webhook-timestamp":"1798228868","webhook-signature":"v1,3JETfSiSVR1IIYbqOlOVYVhc7TFw+9IGpeqvOBJSG2k=","Hookline-Event-Id":"evt_01a2aecafc0c692a811acb5e5b","Hookline-Event-Type":"retrying","Hookline-Delivery-Id":"dlv_01a2aecafc0c692a811acb5e5c","Hookline-Attempt":"1"},"bodyDigest":"sha256:698dfded7ec3b60b1e1488281bcffa60cadc58c03f290e4b191f4c47d8bd1b01","bytes":139}', '{"headers":{"content-length":"0"},"body":""}');
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2aecafc0c692a811acb5e54', 1, 1798228868108, 1798228868108, 140, 1798228868108, 16, 'success', 200, true, 'delivered', '200; delivered', '{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecafc0c692a811acb5e53","webhook-timestamp":"1798228868","webhook-signature":"v1,0tB/ccj3FCBizKtKQMBEhfOjRxbbupR4ADyJtgrmwdI= v1,FzbQKBUtS/ttbpBlpriE4+tEUiLLELfaXTllSLiJS1I=","Hookline-Event-Id":"evt_01a2aecafc0c692a811acb5e53","Hookline-Event-Type":"delivered","Hookline-Delivery-Id":"dlv_01a2aecafc0c692a811acb5e54","Hookline-Attempt":"1"},"bodyDigest":"sha256:26860962dcd0e40abcd5c6cad8192118c8b2ef9fedbb5dc7614acd3eaa4675cd","bytes":140}', '{"headers":{"content-length":"0"},"body":""}');
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2aecafc0c692a811acb5e58', 1, 1798228868108, 1798228868108, 140, 1798228868108, 16, 'http_error', 500, true, 'exhausted', '500; that was attempt 1 of 1', '{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecafc0c692a811acb5e57","webhook-timestamp":"1798228868","webhook-signature":"v1,sVkN4bDh/mB9sXjdGLQrIb43X1/PuaGRh3Aq19Op5S0=","Hookline-Event-Id":"evt_01a2aecafc0c692a811acb5e57","Hookline-Event-Type":"exhausted","Hookline-Delivery-Id":"dlv_01a2aecafc0c692a811acb5e58","Hookline-Attempt":"1"},"bodyDigest":"sha256:4a8eeabebdc4f9ae016303859dafe327246a5517cd3031cca4741fd54f2a8312","bytes":140}', '{"headers":{"content-length":"0"},"body":""}');
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2aecafc0c692a811acb5e69', 1, 1798228868108, 1798228868108, 141, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.0.0","X-Key":"********","Content-Type":"application/json","webhook-id":"evt_01a2aecafc0c692a811acb5e68","webhook-timestamp":"1798228868","webhook-signature":"v1,ptLJ7bdXjpHjRi4U5eh+4krSF6N1B3g6b7rTWwn9R2k=","Hookline-Event-Id":"evt_01a2aecafc0c692a811acb5e68","Hookline-Event-Type":"delivering","Hookline-Delivery-Id":"dlv_01a2aecafc0c692a811acb5e69","Hookline-Attempt":"1"},"bodyDigest":"sha256:d98fc017baab58ea3e82738d9e41595490be6cd05b2530be0a0202b4794a57b2","bytes":141}', NULL);
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e43', 'acme', 1798228868108, 'workspace.updated', 'test', 'acme', '{"changed":["members"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e45', 'acme', 1798228868108, 'token.created', 'test', 'tok_01a2aecafc0c692a811acb5e44', '{"scopes":["webhooks:read"],"name":null}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e47', 'acme', 1798228868108, 'webhook.created', 'test', 'wh_01a2aecafc0c692a811acb5e46', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e49', 'acme', 1798228868108, 'webhook.created', 'test', 'wh_01a2aecafc0c692a811acb5e48', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e4b', 'acme', 1798228868108, 'webhook.created', 'test', 'wh_01a2aecafc0c692a811acb5e4a', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e4d', 'acme', 1798228868108, 'webhook.created', 'test', 'wh_01a2aecafc0c692a811acb5e4c', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e4f', 'acme', 1798228868108, 'webhook.created', 'test', 'wh_01a2aecafc0c692a811acb5e4e', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e51', 'acme', 1798228868108, 'webhook.created', 'test', 'wh_01a2aecafc0c692a811acb5e50', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e52', 'acme', 1798228868108, 'webhook.secret_rotated', 'test', 'wh_01a2aecafc0c692a811acb5e46', '{"overlapSeconds":86400}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e5f', 'acme', 1798228868108, 'webhook.failing', 'hookline', 'wh_01a2aecafc0c692a811acb5e48', '{"reason":"rejected"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e62', 'acme', 1798228868108, 'webhook.paused', 'hookline', 'wh_01a2aecafc0c692a811acb5e4c', '{"reason":"gone"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2aecafc0c692a811acb5e64', 'acme', 1798228868108, 'webhook.failing', 'hookline', 'wh_01a2aecafc0c692a811acb5e4a', '{"reason":"retries_exhausted"}');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e5e', 'acme', 'wh_01a2aecafc0c692a811acb5e4e', 'acme/evt_01a2aecafc0c692a811acb5e5d', 'retrying', 'event', NULL, '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}', 'envelope', 1798228868108, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e56', 'acme', 'wh_01a2aecafc0c692a811acb5e48', 'acme/evt_01a2aecafc0c692a811acb5e55', 'failed', 'event', NULL, 'standard', 'envelope', 1798228868108, 'failed', 'rejected', 1, 404, 15, 1798842488108, 1798228868108, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e5a', 'acme', 'wh_01a2aecafc0c692a811acb5e4c', 'acme/evt_01a2aecafc0c692a811acb5e59', 'paused', 'event', NULL, 'extended', 'envelope', 1798228868108, 'failed', 'rejected', 1, 410, 16, 1799015318108, 1798228868108, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e5c', 'acme', 'wh_01a2aecafc0c692a811acb5e4e', 'acme/evt_01a2aecafc0c692a811acb5e5b', 'retrying', 'event', NULL, '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}', 'envelope', 1798228868108, 'retrying', NULL, 1, 503, 16, 1798315358108, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e54', 'acme', 'wh_01a2aecafc0c692a811acb5e46', 'acme/evt_01a2aecafc0c692a811acb5e53', 'delivered', 'event', NULL, 'standard', 'envelope', 1798228868108, 'delivered', NULL, 1, 200, 16, 1798842488108, 1798228868108, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e58', 'acme', 'wh_01a2aecafc0c692a811acb5e4a', 'acme/evt_01a2aecafc0c692a811acb5e57', 'exhausted', 'event', NULL, '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', 1798228868108, 'exhausted', 'retries_exhausted', 1, 500, 16, 1798228943108, 1798228868108, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e69', 'acme', 'wh_01a2aecafc0c692a811acb5e50', 'acme/evt_01a2aecafc0c692a811acb5e68', 'delivering', 'event', NULL, 'standard', 'envelope', 1798228868108, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e6b', 'acme', 'wh_01a2aecafc0c692a811acb5e46', 'acme/evt_01a2aecafc0c692a811acb5e6a', 'delivered', 'event', NULL, 'standard', 'envelope', 1798228868108, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2aecafc0c692a811acb5e6c', 'acme', NULL, 'acme/evt_01a2aecafc0c692a811acb5e6a', 'delivered', 'event', NULL, 'fixed', 'envelope', 1798228868108, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2aecafc0c692a811acb5e53', 'acme', 'evt_01a2aecafc0c692a811acb5e53', 'delivered', 1798228868108, 1798228868108, 1, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2aecafc0c692a811acb5e55', 'acme', 'evt_01a2aecafc0c692a811acb5e55', 'failed', 1798228868108, 1798228868108, 2, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2aecafc0c692a811acb5e57', 'acme', 'evt_01a2aecafc0c692a811acb5e57', 'exhausted', 1798228868108, 1798228868108, 3, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2aecafc0c692a811acb5e59', 'acme', 'evt_01a2aecafc0c692a811acb5e59', 'paused', 1798228868108, 1798228868108, 4, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2aecafc0c692a811acb5e5b', 'acme', 'evt_01a2aecafc0c692a811acb5e5b', 'retrying', 1798228868108, 1798228868108, 5, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2aecafc0c692a811acb5e5d', 'acme', 'evt_01a2aecafc0c692a811acb5e5d', 'retrying', 1798228868108, 1798228868108, 6, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2aecafc0c692a811acb5e68', 'acme', 'evt_01a2aecafc0c692a811acb5e68', 'delivering', 1798228868108, 1798228868108, 7, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2aecafc0c692a811acb5e6a', 'acme', 'evt_01a2aecafc0c692a811acb5e6a', 'delivered', 1798228868108, 1798228868108, 8, 'live', NULL, NULL, NULL, 'job_1', true, 'nTLPWTRDAzWpmTDLMP7+ViZXGkOUKN0872rQwApvkDzEXZyj5QRVFwybyecnkZeIZWaePT+5n9rkjagflA==', NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}');
INSERT INTO public.hookline_lanes VALUES ('wh_01a2aecafc0c692a811acb5e50', 'acme', 'webhook', 'wh_01a2aecafc0c692a811acb5e50', NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2aecafc0c692a811acb5e48', 'acme', 'webhook', 'wh_01a2aecafc0c692a811acb5e48', 1798228868108, '["wh_01a2aecafc0c692a811acb5e48",true,1798228868108,1,1798228868108,null,0,null,false]');
INSERT INTO public.hookline_lanes VALUES ('wh_01a2aecafc0c692a811acb5e4c', 'acme', 'webhook', 'wh_01a2aecafc0c692a811acb5e4c', 1798228868108, '["wh_01a2aecafc0c692a811acb5e4c",false,1798228868108,1,1798228868108,null,0,null,false]');
INSERT INTO public.hookline_lanes VALUES ('wh_01a2aecafc0c692a811acb5e4e', 'acme', 'webhook', 'wh_01a2aecafc0c692a811acb5e4e', 1798228868108, '["wh_01a2aecafc0c692a811acb5e4e",false,1798228868108,1,1798228868108,null,0.0,null,true]');
INSERT INTO public.hookline_lanes VALUES ('wh_01a2aecafc0c692a811acb5e46', 'acme', 'webhook', 'wh_01a2aecafc0c692a811acb5e46', NULL, '["wh_01a2aecafc0c692a811acb5e46",false,null,0,1798228868108,1798228868108,0,null,false]');
INSERT INTO public.hookline_lanes VALUES ('wh_01a2aecafc0c692a811acb5e4a', 'acme', 'webhook', 'wh_01a2aecafc0c692a811acb5e4a', 1798228868108, '["wh_01a2aecafc0c692a811acb5e4a",true,1798228868108,1,1798228868108,null,0,null,false]');
INSERT INTO public.hookline_lanes VALUES ('acme/http://127.0.0.1:8000', 'acme', 'callback', NULL, NULL, NULL);
INSERT INTO public.hookline_meta VALUES ('data_key', '7SkNPOaHFvcTqagqCpusJgfeTIwYY1g5mW7FZlGCMT9MghDqBbMZeJTizfK6HQxDULRB0FrCLgz/5k8mGoEAgHHwalR8DLCtvLU=');
INSERT INTO public.hookline_queue VALUES ('dlv_01a2aecafc0c692a811acb5e5e', 'wh_01a2aecafc0c692a811acb5e4e', 'held', 0, 6, 35, '', 'wh_01a2aecafc0c692a811acb5e4e/', 0, 0, NULL, NULL, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2aecafc0c692a811acb5e5c', 'wh_01a2aecafc0c692a811acb5e4e', 'retry', 1798228898108, 5, 35, '', 'wh_01a2aecafc0c692a811acb5e4e/', 1, 0, 1798315358108, 1798315343108, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2aecafc0c692a811acb5e69', 'wh_01a2aecafc0c692a811acb5e50', 'leased', 1798228887108, 7, 35, '', NULL, 1, 0, 1798842488108, NULL, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2aecafc0c692a811acb5e6b', 'wh_01a2aecafc0c692a811acb5e46', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2aecafc0c692a811acb5e6c', 'acme/http://127.0.0.1:8000', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL);
INSERT INTO public.hookline_schema VALUES ('0001');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivered', 'wh_01a2aecafc0c692a811acb5e46');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'failed', 'wh_01a2aecafc0c692a811acb5e48');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'exhausted', 'wh_01a2aecafc0c692a811acb5e4a');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'paused', 'wh_01a2aecafc0c692a811acb5e4c');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'retrying', 'wh_01a2aecafc0c692a811acb5e4e');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivering', 'wh_01a2aecafc0c692a811acb5e50');
INSERT INTO public.hookline_tokens VALUES ('tok_01a2aecafc0c692a811acb5e44', 'abb98128d9ab58ec9ce26fc7b4a0d1561dfa23e3bae3f0b2289c8dbcc6a39c0f', 'bearer', 'acme', 'webhooks:read', NULL, NULL, NULL, 1798228868108);
INSERT INTO public.hookline_usage VALUES ('acme', 1798228800000, 'wh_01a2aecafc0c692a811acb5e48', 'failed', 'wh_01a2aecafc0c692a811acb5e48', 1, 0, 0, 0, 0, 1, 0, 137);
INSERT INTO public.hookline_usage VALUES ('acme', 1798228800000, 'wh_01a2aecafc0c692a811acb5e4c', 'paused', 'wh_01a2aecafc0c692a811acb5e4c', 1, 0, 0, 0, 0, 1, 0, 137);
INSERT INTO public.hookline_usage VALUES ('acme', 1798228800000, 'wh_01a2aecafc0c692a811acb5e4e', 'retrying', 'wh_01a2aecafc0c692a811acb5e4e', 1, 0, 0, 0, 0, 0, 0, 139);
INSERT INTO public.hookline_usage VALUES ('acme', 1798228800000, 'wh_01a2aecafc0c692a811acb5e46', 'delivered', 'wh_01a2aecafc0c692a811acb5e46', 1, 0, 0, 1, 1, 0, 0, 140);
INSERT INTO public.hookline_usage VALUES ('acme', 1798228800000, 'wh_01a2aecafc0c692a811acb5e4a', 'exhausted', 'wh_01a2aecafc0c692a811acb5e4a', 1, 0, 0, 0, 0, 0, 1, 140);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2aecafc0c692a811acb5e48', 'acme', NULL, NULL, NULL, 1798228868108, 1798228868108, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/failed","eventTypes":["failed"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}', 'fDxWMhpNxeVTWDJagwzipaeXNOitdETEhZwe8ZOGtXX46B+48CE4Dvp29ome4vvM/M2VpOdUfVSaP5jjRqRKSyQT2YmmRjWJEWT2EVCkrxlyoceFtJUROTIOQGxGtXh7qGmf/oG6yCl81ekp7uww+PVAmFh+oanl5x8Uj8OVN3mfOFHsUN60sBCVdkoXEmh+2u0MZ092e6zSQWRJzeQRyKQjl8KIyQ6DvvD3sr2J+P1ML23R942GHnfy9aOlrRbFJaOA3hs=');
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2aecafc0c692a811acb5e4a', 'acme', NULL, NULL, NULL, 1798228868108, 1798228868108, '[]', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', '{"url":"http://127.0.0.1:8000/exhausted","eventTypes":["exhausted"],"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}', 'bqrRdbVwJFOcsBwSpJF23N6jAlAyBwipZ2hel+uSKcQI/o5uXx7/4cl/lEm0iJF+IqfnQpIHkcCR81LbU2yQxaoca+/nHYkZkK9FXyKeqviThB9byqYkc5UkF3jzf3HNkEhy52nwJGpcZxOQD75Nn9FoDrWgDol16LjvgvYscN5EY0hTA9Pn83HXk4NbkZFoP9FzMIkfSj+ZdQ+k81K3Uhq0qKdCvLAU5cuG06zFCYP3baTZPA3Jh7ZqpScUnBAIQFrgBWGFMfA=');
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2aecafc0c692a811acb5e4e', 'acme', NULL, NULL, NULL, 1798228868108, 1798228868108, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/retrying","eventTypes":["retrying"],"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}', 'AAKLIpHhoqBvPJSdmOwZuCodhtqOw46+Xg9alf52Zfuv3sVoqUMnaDLTciXDSLmYkh1xG6my7SUGVuTrgl1u9sX+q7n+15sui1gEWvygbJ0lvtY39rl/yg672pMyajABPs92T5eOSUcPeJgJmZoggcxrlQ1VB4aT/R2kQknIWmMVP7RCBgefGq7zdIjtWYXSYvRk93/wPHo3/m/I6o6UDHFX7DpGt11PVzYT/FSAvEW0uXZGWshs9FCqGR3/NhYppPoAXx2IIQ==');
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2aecafc0c692a811acb5e50', 'acme', NULL, NULL, NULL, 1798228868108, 1798228868108, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivering","eventTypes":["delivering"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}', 'yzRYy+QrvJGX8OffnHnjdtSbyopXZOyNWXQmHRgMrfXR/BAhlMAm6Tit8r7pjkIdveVApRMi4rVFJnTVxsG8EmRIN4mtPaSm4C2DYyUUmLZCMjdMKX/URPsOoFMyVh9Lwa33n5lJdTJAZRfPslCjH6crhvwN1yE4qDcjGu8An3JziDyupw7puFb4V0Re/zi7UWYJLdM9NBKZNS8CQ3lhQ1Vi8bbb0fXj9MT9XLRwBhcNfsiTV/Fwmw4IAHajnk9HWiptz4SQTOFs');
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2aecafc0c692a811acb5e46', 'acme', NULL, NULL, NULL, 1798228868108, 1798228868108, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivered","eventTypes":["delivered"],"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}', '7GqF8biqcasR0+dNJy45MABGEX3fa6J3fYY5Bw1wL6F+NbgqTHtn4n2+LKicyP4BI5R929wFfdDTqnhu/bhn+Xkgn+lm+uD4/G/jQrIiOwmd7pjr/DwTILwmoymdWexLyxbxwUlz7uy90pVGmGOOEzPCg9XUXlxJcEo+hQ5nnEduV4H3eUa3DyshP0YOswi9PFPdGntuE79J9mFSoIRgwnbqPG83KAC0kEIynQ4LDHVexyozfQaCrE7YoZdXm+q4PFRrLKohYEWjTM6KFLr1KWxCPZN3MiAqW7P53l4cMRM/Jzek4BF4atZLHUVUQsYKd8LyW1amrayUjTZ4yFeX344+Jv+6d2oXzaQ2j2FfFkgmiY8wmALESECuGq1FtW0WqkBwY+JsLr8uHJxtV3baxtNI4tifP8H3vKKiDQ==');
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2aecafc0c692a811acb5e4c', 'acme', 'webhook_paused', 1798228868108, 'gone', 1798228868108, 1798228868108, '[]', 'extended', 'envelope', '{"url":"http://127.0.0.1:8000/paused","eventTypes":["paused"],"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope"}', 'OllsbmZLmKzJEpoJKX/lvjqoFdlyAS4pAsd+BQnAuhfnnNPEUj0MuJb7awGcMBCQ2O5ez/6uy59Uq+t1xh2Vzh7C0zi4Rt4pknz3XliaQxcJ+AQsnbwIA6inYv3xKAXDdKmAY2QMS1j4CeHdrn4T0qZ4Y0vwzpEo2FClHpTDNdgp4CWPhsDgi1777TzC2W8xWGCoCUovmfoXjrCIaPhjW9XPQtHXY2rgvdfzaSdg43QEZQ389j4IL8I4c8Yo8WbK7SRZXks=');
INSERT INTO public.hookline_workspaces VALUES ('acme', 8, 0, false, 1798228868108, NULL, '[]', '1g9byRRuf+aHsVxWNX7wQgUO/1SI2PQgP0vAWUasc2vNzLVIWCKaqXJ5YZTwIpSp1576yLYyVIuAlEiAB994bhxRDQGxSaKpGcgb0FUe2yKt4wrJSRh+ZZVbk2lNn/JXqXzDIQHYODuH8OHa2ao9/AAESJ7IVDDm2tQ0+RA0rYzTAVaeAd8Ptg==', '[{"email":"a@example.com","role":"owner"}]');
ALTER TABLE ONLY public.hookline_announcements
    ADD CONSTRAINT hookline_announcements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_attempts
    ADD CONSTRAINT hookline_attempts_pkey PRIMARY KEY (delivery_id, number);
ALTER TABLE ONLY public.hookline_audit
    ADD CONSTRAINT hookline_audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_deliveries
    ADD CONSTRAINT hookline_deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_events
    ADD CONSTRAINT hookline_events_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.hookline_lanes
    ADD CONSTRAINT hookline_lanes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_mail
    ADD CONSTRAINT hookline_mail_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_meta
    ADD CONSTRAINT hookline_meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.hookline_queue
    ADD CONSTRAINT hookline_queue_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_samples
    ADD CONSTRAINT hookline_samples_pkey PRIMARY KEY (minute);
ALTER TABLE ONLY public.hookline_schema
    ADD CONSTRAINT hookline_schema_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.hookline_subscriptions
    ADD CONSTRAINT hookline_subscriptions_pkey PRIMARY KEY (workspace, pattern, webhook_id);
ALTER TABLE ONLY public.hookline_tokens
    ADD CONSTRAINT hookline_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_usage
    ADD CONSTRAINT hookline_usage_pkey PRIMARY KEY (workspace, hour, lane_id, event_type);
ALTER TABLE ONLY public.hookline_webhooks
    ADD CONSTRAINT hookline_webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_workspaces
    ADD CONSTRAINT hookline_workspaces_pkey PRIMARY KEY (id);
CREATE INDEX hookline_alarms_by_lane ON public.hookline_alarms USING btree (lane_id);
CREATE INDEX hookline_alarms_by_time ON public.hookline_alarms USING btree (at);
CREATE INDEX hookline_audit_by_workspace ON public.hookline_audit USING btree (workspace, id);
CREATE INDEX hookline_dead_by_webhook ON public.hookline_deliveries USING btree (webhook_id, completed_at, id) WHERE ((reason IS NOT NULL) AND (resolved_at IS NULL));
CREATE INDEX hookline_dead_by_workspace ON public.hookline_deliveries USING btree (workspace, completed_at, id) WHERE ((reason IS NOT NULL) AND (resolved_at IS NULL));
CREATE INDEX hookline_deliveries_by_end ON public.hookline_deliveries USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX hookline_deliveries_by_event ON public.hookline_deliveries USING btree (event_key);
CREATE INDEX hookline_deliveries_by_webhook ON public.hookline_deliveries USING btree (webhook_id, status, id);
CREATE INDEX hookline_deliveries_by_webhook_type ON public.hookline_deliveries USING btree (webhook_id, event_type, status, id);
CREATE INDEX hookline_deliveries_by_workspace ON public.hookline_deliveries USING btree (workspace, status, id);
CREATE INDEX hookline_deliveries_by_workspace_type ON public.hookline_deliveries USING btree (workspace, event_type, status, id);
CREATE INDEX hookline_events_by_age ON public.hookline_events USING btree (created_at, key);
CREATE UNIQUE INDEX hookline_events_by_alias ON public.hookline_events USING btree (alias) WHERE (alias IS NOT NULL);
CREATE INDEX hookline_events_by_job ON public.hookline_events USING btree (workspace, job_id, terminal, "position") WHERE (job_id IS NOT NULL);
CREATE INDEX hookline_events_by_time ON public.hookline_events USING btree (workspace, "timestamp", "position") WHERE ("position" IS NOT NULL);
CREATE INDEX hookline_events_by_type ON public.hookline_events USING btree (workspace, type, "timestamp", "position") WHERE ("position" IS NOT NULL);
CREATE INDEX hookline_events_feed ON public.hookline_events USING btree (workspace, "position") WHERE ("position" IS NOT NULL);
CREATE INDEX hookline_lanes_by_workspace ON public.hookline_lanes USING btree (workspace);
CREATE INDEX hookline_lanes_failing ON public.hookline_lanes USING btree (failing_since) WHERE (failing_since IS NOT NULL);
CREATE INDEX hookline_mail_by_time ON public.hookline_mail USING btree (due_at);
CREATE INDEX hookline_queue_by_chain ON public.hookline_queue USING btree (chain, state, "position") WHERE (chain IS NOT NULL);
CREATE INDEX hookline_queue_by_expiry ON public.hookline_queue USING btree (lane_id, expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX hookline_queue_by_lane ON public.hookline_queue USING btree (lane_id, state, due_at, "position");
CREATE INDEX hookline_resolved_by_webhook ON public.hookline_deliveries USING btree (webhook_id, completed_at, id) WHERE ((reason IS NOT NULL) AND (resolved_at IS NOT NULL));
CREATE INDEX hookline_resolved_by_workspace ON public.hookline_deliveries USING btree (workspace, completed_at, id) WHERE ((reason IS NOT NULL) AND (resolved_at IS NOT NULL));
CREATE UNIQUE INDEX hookline_tokens_by_digest ON public.hookline_tokens USING btree (digest);
CREATE INDEX hookline_tokens_by_expiry ON public.hookline_tokens USING btree (expires_at) WHERE (parent_id IS NOT NULL);
CREATE INDEX hookline_tokens_by_parent ON public.hookline_tokens USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX hookline_tokens_by_workspace ON public.hookline_tokens USING btree (workspace, id);
CREATE INDEX hookline_usage_by_hour ON public.hookline_usage USING btree (hour);
CREATE INDEX hookline_webhooks_by_workspace ON public.hookline_webhooks USING btree (workspace, id);
CREATE INDEX hookline_webhooks_off ON public.hookline_webhooks USING btree (closure) WHERE (closure IS NOT NULL);
CREATE INDEX hookline_workspaces_by_age ON public.hookline_workspaces USING btree (created_at, id);
