SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.hookline_announcements (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.hookline_answers (
    digest text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    sealed_answer text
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
    response text,
    resent boolean
);
CREATE TABLE public.hookline_audit (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    action text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL,
    target_id text NOT NULL,
    details text NOT NULL
);
CREATE TABLE public.hookline_constants (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    webhook_id text COLLATE pg_catalog."C",
    value text NOT NULL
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
    resolved_at bigint,
    scheduled_at bigint,
    started_at bigint,
    request text,
    resent boolean,
    response text
);
CREATE TABLE public.hookline_event_blocks (
    workspace text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    earliest bigint NOT NULL,
    latest bigint NOT NULL
);
CREATE TABLE public.hookline_event_types (
    name text NOT NULL COLLATE pg_catalog."C",
    description text,
    group_name text,
    deprecated boolean NOT NULL,
    archived boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    extras text,
    example text,
    schema text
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
    data text NOT NULL,
    cancelled_at bigint,
    channels text,
    erased_at bigint,
    external_key text COLLATE pg_catalog."C",
    tags text,
    content_type text,
    erase_at bigint
);
CREATE TABLE public.hookline_histories (
    webhook_id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    history text NOT NULL
);
CREATE TABLE public.hookline_holds (
    workspace text NOT NULL COLLATE pg_catalog."C",
    webhook_id text NOT NULL COLLATE pg_catalog."C",
    since bigint NOT NULL,
    reason text,
    move_id text COLLATE pg_catalog."C",
    held_before_move boolean
);
CREATE TABLE public.hookline_lanes (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    webhook_id text COLLATE pg_catalog."C",
    failing_since bigint,
    state text,
    fault text,
    position_floor bigint DEFAULT 0 NOT NULL,
    lease_floor bigint DEFAULT 0 NOT NULL,
    turn bigint,
    preparing_until bigint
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
CREATE TABLE public.hookline_payload_keys (
    workspace text NOT NULL COLLATE pg_catalog."C",
    sealed_key text NOT NULL
);
CREATE TABLE public.hookline_queue (
    id text NOT NULL COLLATE pg_catalog."C",
    lane_id text NOT NULL COLLATE pg_catalog."C",
    state text DEFAULT 'first'::text NOT NULL COLLATE pg_catalog."C",
    due_at bigint DEFAULT 0 NOT NULL,
    "position" bigint NOT NULL,
    size integer NOT NULL,
    ordering_key text NOT NULL,
    ordering_group text COLLATE pg_catalog."C",
    attempts integer DEFAULT 0 NOT NULL,
    interrupted integer DEFAULT 0 NOT NULL,
    deadline_at bigint,
    expires_at bigint,
    off_reason text COLLATE pg_catalog."C",
    sender_errors integer DEFAULT 0 NOT NULL,
    scheduled_at bigint,
    started_at bigint,
    request text,
    bytes integer,
    prepared boolean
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
CREATE TABLE public.hookline_tasks (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    webhook_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    request text NOT NULL,
    actor text NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    queued bigint DEFAULT 0 NOT NULL,
    error text,
    leased_until bigint,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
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
    created_at bigint NOT NULL,
    capabilities text
);
CREATE TABLE public.hookline_transformed (
    delivery_id text NOT NULL COLLATE pg_catalog."C",
    result text NOT NULL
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
    bytes_sent bigint NOT NULL,
    duration_ms bigint DEFAULT 0 NOT NULL,
    last_attempt_at bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.hookline_wakeups (
    id bigint NOT NULL,
    lane_id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    size integer NOT NULL,
    maintenance_at bigint
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
CREATE SEQUENCE public.hookline_wakeups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.hookline_wakeups_id_seq OWNED BY public.hookline_wakeups.id;
CREATE TABLE public.hookline_webhooks (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    off_reason text COLLATE pg_catalog."C",
    off_since bigint,
    paused_reason text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    off_periods text DEFAULT '[]'::text NOT NULL,
    policy text,
    payload_format text NOT NULL COLLATE pg_catalog."C",
    config text NOT NULL,
    sealed_secrets text,
    off_position bigint,
    external_id text COLLATE pg_catalog."C",
    conditions text,
    disabled_transformation text
);
CREATE TABLE public.hookline_workspaces (
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint DEFAULT 0 NOT NULL,
    pruned_position bigint DEFAULT 0 NOT NULL,
    being_deleted boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL,
    name text,
    allow_networks text DEFAULT '[]'::text NOT NULL,
    sealed_keys text,
    members text DEFAULT '[]'::text NOT NULL,
    pruned_created_at bigint,
    max_concurrency integer,
    publish_rate double precision,
    publish_tokens double precision,
    publish_tokens_at bigint,
    retention text,
    retention_ms bigint,
    expired_before bigint,
    metadata text,
    webhook_rate integer,
    updated_at bigint
)
WITH (fillfactor='50');
ALTER TABLE ONLY public.hookline_wakeups ALTER COLUMN id SET DEFAULT nextval('public.hookline_wakeups_id_seq'::regclass);
INSERT INTO public.hookline_announcements VALUES ('evt_01a2b43e0b4c3490d18686e664', 'acme', 'webhook.failing', 1798320294732, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2b43e0b4c3490d18686e64c","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2026-12-26T21:24:54.732Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2b43e0b4c3490d18686e666', 'acme', 'webhook.paused', 1798320294732, '{"health":"paused","workspace":"acme","webhookId":"wh_01a2b43e0b4c3490d18686e650","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2026-12-26T21:24:54.732Z","pausedReason":"gone"}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2b43e0b4c3490d18686e667', 'acme', 'delivery.dead_lettered', 1798320294732, '{"workspace":"acme","webhookId":"wh_01a2b43e0b4c3490d18686e64c","deliveryId":"dlv_01a2b43e0b4c3490d18686e65a","eventId":"evt_01a2b43e0b4c3490d18686e659","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2b43e0b4c3490d18686e668', 'acme', 'delivery.dead_lettered', 1798320294732, '{"workspace":"acme","webhookId":"wh_01a2b43e0b4c3490d18686e650","deliveryId":"dlv_01a2b43e0b4c3490d18686e65e","eventId":"evt_01a2b43e0b4c3490d18686e65d","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2b43e0b4c3490d18686e66a', 'acme', 'webhook.failing', 1798320294732, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2b43e0b4c3490d18686e64e","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2026-12-26T21:24:54.732Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2b43e0b4c3490d18686e66b', 'acme', 'delivery.dead_lettered', 1798320294732, '{"workspace":"acme","webhookId":"wh_01a2b43e0b4c3490d18686e64e","deliveryId":"dlv_01a2b43e0b4c3490d18686e65c","eventId":"evt_01a2b43e0b4c3490d18686e65b","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO public.hookline_answers VALUES ('04ac2cd332ae7ff558f57cac6fdf900b', 'globex', 1798320294732, 1798363494732, 'Jn03FUV1kiFICA0L/6CsurOkhQM3HDooRSL9U/yCFTegoTjbD8Jiukh+XclVG70vSR+ELHgEwovmeYfn5lFsrQ83FKf5RwCAl7ZPusi4hkQbxPudvTJNbmjprk+hv8oNyk3Lp0O3gNI5gBru2U4xrwlh0AROSTq1wcCzQWk3KF6xzhauZOS6PMNNZWn2jECMOuT1TW5ip40ySA2WkrEWwHDAsPRQmAG0vEmbvgnnatsU6BUzAil7rdzBVhPtVZjwxGFzOJuUd++usfmQUPJukhfTyKAtjjwKa+KcGTyRmdD5NtvfBkjZ4s0pVCwgysSbRhvM1nki+LBwMEpzEQ1z9MaZoG8=');
INSERT INTO public.hookline_answers VALUES ('dc0529dbe896758e73a7497541e59e4e', 'globex', 1798320294732, 1798363494732, 'DK/JM474B7OljcEjZ1LlSHolYYujD1/rE/YjDwkE6J6uQlb/98gVQxSG/+eP0RwfzthAo9NUOzvNGDNATo4iJg2maWWc/gk5TIVIuNdqbqLFdSCbuoy8rVxbOKKXxG1G8/ZklUbsv9A+CFMtfiA/lHBMtKVbEiMqhA3sZLr4okjk8Vw56JbOrF592W31U9VJADG8WzUYp0bB7Egi5ECoIaYEN16xKhdLBqrXGvKpZsguJU+Ix/Qb4uwspIgtA03yhomeUJ0yiKwZ+f4j6fDxIkv/0YsdUfr385PbKAiSNPUbgcF6H+Z4LnHqRZG6khrpG+ZT9z3mhhyYA4Xp6yKvaE5QZp0ttsx+qUj9BjKjADWcQ9XnqD0MqQXJ77VGJdRukeZ3vbwz1M8F6iSSkGy0ikh0VpcFQCwt1zqvf/hv9qo1sCaYHG+XiQ4trniWhUsR');
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e63a', 1, 1798320294732, 1798320294732, 137, 1798320294732, 21, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 21:25:24 UTC', '#sKXiU5NoPKO7
137
qp2+enf3ESCCy2kbb841UNoEl/A+qISBq5hTngeLa0Q=
application/vnd.acme+json
v1,yJuU8ZUFiqezaHWyAWI3tTOwdvjwBHOeIxjMvQ8p3lg=
v1,yJuU8ZUFiqezaHWyAWI3tTOwdvjwBHOeIxjMvQ8p3lg=
8d1119f6dbc9d5ffefe84d3ee73fc6d58d94a89992c72525dcd58eb2c4e0b543', '!cvZVbDCBaBF/tjIHflyT44lB9JeJSaYw8GfQDQYKa0guoRLBXEJdXLMyBMTgsG8wClSY7AUcYRaGTMwS3U4rtbna3Xh6iGhpZdd4Gg==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e636', 1, 1798320294732, 1798320294732, 139, 1798320294732, 20, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 21:25:24 UTC', '#XwP5CM7XTOjr
139
z0XTJvJIMC4cjpyk0GlpgSZNLKHG42/yXHnQ/eJ4K7c=
v1,yi3INMR2OnW5n8p4YBvdXWXyCuPwy2Cr5zxwNUO04pE=', '!cvZVbDCBaBF/tjIIOuJFJJ2jLwVXL/3igwKUPNd4KHAi37UHapnHaiyyP4H0oZ9GY0dRuM4DcXAA3wTowrKINYT1dnBjA5AfunP7Ag==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e638', 1, 1798320294732, 1798320294732, 141, 1798320294732, 22, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 21:25:24 UTC', '#OjC/UiWf6iNb
141
gy5sPnKrdL63ASKgEsRLRyKkOExvAEnh26/K/sIcGso=
v1,QHudPeQckjYDsoDXoAbA8GgDuClXqiE1YpGaiEGei/E=', '!cvZVbDCBaBF/tjIJgC2jXVLmz1D5Qc3kZkHTbS6zftTYu3FQdBS3+O0jE5+94u7H+CmlAnRapiBBu5R+w7JchoDCP9A4S2FvoUsZLw==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e63d', 1, 1798320294732, 1798320294732, 46, 1798320294732, 1, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 21:25:24 UTC', '#9Lud/5lUIC3w
46
I7Tho3nYyWVFYcn85VB5Gt9eiu/5CUUTD6112PDad08=
v1,Vjda7oAfhI8MsECykJ8zAFf2fCmHnBgm7w/QwVz1xrc=', '!N2hBx7q5RZENbI4grccu95kDYruJVCwqBObp8uMmvaCOnk8V3XFvJ4KpbXQiVTwxM6u9iWSVu7ptbvduwGY4UlZtAlzBz/3QmrmzJA==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e634', 1, 1798320294732, 1798320294732, 45, 1798320294732, 4, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 21:25:24 UTC', '#9Lud/5lUIC3w
45
hdM5m2nMVY0Nf2RRqkZ0P5A9kw0ilkKIXkG7n24fq2I=
v1,eiPsywd9ivTRyYlDc33nIHf+T3EdoZ2vlyRWBP2QJ8k=', '!N2hBx7q5RZENbI4hHlnNlEa3+mh4XXRGks6nvjZyQZqohWBOXtyDJqR7Hx9LoB8/EwElOS9Ojto4CFhG03MTba9KVCFErvXm1nRd/w==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e63e', 1, 1798320294732, 1798320294732, 45, 1798320294732, 4, 'http_error', 503, true, 'retry', 'the answer was erased along with the data of the event', '#9Lud/5lUIC3w
45
GKLWn6eNO8DutADP9ceu0AuB+EwkPdoxJJWVqekRW0o=
v1,Fm8Sjpa1NcFnFoIKkx3QUC3U5NyQ9Tk+mf/pMIFwAQc=', '[{},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e660', 1, 1798320294732, 1798320294732, 139, 1798320294732, 13, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 21:25:24 UTC', '#qBl588FlKUKl
139
4JPOHhQZtLaGpU7br6emL8FxL8EaJQPQjfNs34t538k=
v1,EzRTCvuwrTOTfNC1EqvM3K9KvD77PrWy4U1esDrWrT4=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e65a', 1, 1798320294732, 1798320294732, 137, 1798320294732, 12, 'http_error', 404, true, 'failed', '404; the retry policy takes this status as final', '#domr1y6ch8uE
137
7BnwvFOBp5ewWPT0PupF8HeH62tsFIs760K/pxa3qHI=
v1,FIc5bhJk3lRxmFf7eFIqc6ARB0M0oGZhd+0hCwN93KE=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e65e', 1, 1798320294732, 1798320294732, 137, 1798320294732, 13, 'http_error', 410, true, 'failed', '410; the endpoint says that it is gone for good', '#E7oxrL9uL93J
137
1aBMl5ogkdJpiAVfQCeNkT2zoHfHJX/ylGfbeN3/tLY=
v1,fy6o4u+JYjG/KqdibF2t75VpmdFSj8AsPZbluAf5WJA=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2b43e0b4c3490d18686e65c', 1, 1798320294732, 1798320294732, 140, 1798320294732, 13, 'http_error', 500, true, 'exhausted', '500; that was attempt 1 of 1', '#z55oDH49C4/i
140
Hrgy20xnuOy9TF0FTrV6IclNo2iNpgwzXv8fL8RKBu8=
v1,kYUdBOTFuC7+3PmAbAt78iuv2tAg4wFwEDZGTtOa9Gk=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e624', 'globex', 1798320294732, 'workspace.updated', 'admin', 'globex', '{"changed":["publishRatePerSecond","maxConcurrency","retention"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e625', '_operator', 1798320294732, 'event_type.saved', 'admin', 'filtered', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e627', 'globex', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e626', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e629', 'globex', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e628', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e62b', 'globex', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e62a', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e62d', 'globex', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e62c', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e62f', 'globex', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e62e', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e630', 'globex', 1798320294732, 'webhook.held', 'test', 'wh_01a2b43e0b4c3490d18686e62e', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e632', 'globex', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e631', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e63f', 'globex', 1798320294732, 'events.cancelled', 'admin', 'globex', '{"count":1,"ids":["cancelled"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e640', 'globex', 1798320294732, 'event.erased', 'admin', 'erased', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e641', 'globex', 1798320294732, 'workspace.updated', 'admin', 'globex', '{"changed":["metadata","webhook_rate"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e644', 'globex', 1798320294732, 'portal_link.created', 'admin', 'tok_01a2b43e0b4c3490d18686e643', '{"readOnly":true,"name":null}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e646', '_operator', 1798320294732, 'workspace.held', 'cli', 'globex', '{"reason":"exported"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e647', 'acme', 1798320294732, 'workspace.updated', 'test', 'acme', '{"changed":["members"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e649', 'acme', 1798320294732, 'token.created', 'test', 'tok_01a2b43e0b4c3490d18686e648', '{"scopes":["webhooks:read"],"name":null}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e64b', 'acme', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e64a', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e64d', 'acme', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e64c', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e64f', 'acme', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e64e', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e651', 'acme', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e650', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e653', 'acme', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e652', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e655', 'acme', 1798320294732, 'webhook.created', 'test', 'wh_01a2b43e0b4c3490d18686e654', '{"host":"127.0.0.1"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e656', 'acme', 1798320294732, 'webhook.secret_rotated', 'test', 'wh_01a2b43e0b4c3490d18686e64a', '{"overlapSeconds":86400}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e663', 'acme', 1798320294732, 'webhook.failing', 'hookline', 'wh_01a2b43e0b4c3490d18686e64c', '{"reason":"rejected"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e665', 'acme', 1798320294732, 'webhook.paused', 'hookline', 'wh_01a2b43e0b4c3490d18686e650', '{"reason":"gone"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2b43e0b4c3490d18686e669', 'acme', 1798320294732, 'webhook.failing', 'hookline', 'wh_01a2b43e0b4c3490d18686e64e', '{"reason":"retries_exhausted"}');
INSERT INTO public.hookline_constants VALUES ('#xjM9HKPxFY2Q', 'globex', 'wh_01a2b43e0b4c3490d18686e626', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#oB2Oy9Jxjqqu', 'globex', 'wh_01a2b43e0b4c3490d18686e628', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#zwZv9aZy+e8A', 'globex', 'wh_01a2b43e0b4c3490d18686e62a', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#DGtLKo4O1IJ+', 'globex', 'wh_01a2b43e0b4c3490d18686e62c', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#sndVRHAfgTJm', 'globex', 'wh_01a2b43e0b4c3490d18686e62e', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#OjC/UiWf6iNb', 'globex', 'wh_01a2b43e0b4c3490d18686e62a', '{"url":"http://127.0.0.1:8000/authorised","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#sKXiU5NoPKO7', 'globex', 'wh_01a2b43e0b4c3490d18686e62c', '{"url":"http://127.0.0.1:8000/********","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"X-Signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"PUT"}');
INSERT INTO public.hookline_constants VALUES ('#XwP5CM7XTOjr', 'globex', 'wh_01a2b43e0b4c3490d18686e628', '{"url":"http://127.0.0.1:8000/filtered","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#9Lud/5lUIC3w', 'globex', 'wh_01a2b43e0b4c3490d18686e626', '{"url":"http://127.0.0.1:8000/scripted","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#1FVTpHqWtSI/', 'acme', 'wh_01a2b43e0b4c3490d18686e64e', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#V1aaYer5m66j', 'acme', 'wh_01a2b43e0b4c3490d18686e652', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#qBl588FlKUKl', 'acme', 'wh_01a2b43e0b4c3490d18686e652', '{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#domr1y6ch8uE', 'acme', 'wh_01a2b43e0b4c3490d18686e64c', '{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#UcDCTBXOv72P', 'acme', 'wh_01a2b43e0b4c3490d18686e64a', '{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#E7oxrL9uL93J', 'acme', 'wh_01a2b43e0b4c3490d18686e650', '{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#z55oDH49C4/i', 'acme', 'wh_01a2b43e0b4c3490d18686e64e', '{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#hmK/l9l8nTfT', 'acme', 'wh_01a2b43e0b4c3490d18686e654', '{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.0.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e63c', 'globex', 'wh_01a2b43e0b4c3490d18686e62e', 'globex/evt_01a2b43e0b4c3490d18686e63b', 'held', 'event', NULL, '#sndVRHAfgTJm', 'envelope', 1798320294732, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e63a', 'globex', 'wh_01a2b43e0b4c3490d18686e62c', 'globex/evt_01a2b43e0b4c3490d18686e639', 'shaped', 'event', NULL, '#DGtLKo4O1IJ+', 'envelope', 1798320294732, 'retrying', NULL, 1, 503, 21, 1798323894732, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e636', 'globex', 'wh_01a2b43e0b4c3490d18686e628', 'globex/evt_01a2b43e0b4c3490d18686e635', 'filtered', 'event', NULL, '#oB2Oy9Jxjqqu', 'envelope', 1798320294732, 'retrying', NULL, 1, 503, 20, 1798323894732, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e638', 'globex', 'wh_01a2b43e0b4c3490d18686e62a', 'globex/evt_01a2b43e0b4c3490d18686e637', 'authorised', 'event', NULL, '#zwZv9aZy+e8A', 'envelope', 1798320294732, 'retrying', NULL, 1, 503, 22, 1798323894732, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e634', 'globex', 'wh_01a2b43e0b4c3490d18686e626', 'globex/evt_01a2b43e0b4c3490d18686e633', 'scripted', 'event', NULL, '#xjM9HKPxFY2Q', 'envelope', 1798320294732, 'retrying', NULL, 1, 503, 4, 1798323894732, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e63d', 'globex', 'wh_01a2b43e0b4c3490d18686e626', 'globex/cancelled', 'scripted', 'event', NULL, '#xjM9HKPxFY2Q', 'envelope', 1798320294732, 'failed', 'cancelled', 1, 503, 1, 1798323894732, 1798320294732, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e63e', 'globex', 'wh_01a2b43e0b4c3490d18686e626', 'globex/erased', 'scripted', 'event', NULL, '#xjM9HKPxFY2Q', 'envelope', 1798320294732, 'failed', 'cancelled', 1, 503, 4, 1798323894732, 1798320294732, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e662', 'acme', 'wh_01a2b43e0b4c3490d18686e652', 'acme/evt_01a2b43e0b4c3490d18686e661', 'retrying', 'event', NULL, '#V1aaYer5m66j', 'envelope', 1798320294732, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e658', 'acme', 'wh_01a2b43e0b4c3490d18686e64a', 'acme/evt_01a2b43e0b4c3490d18686e657', 'delivered', 'event', NULL, 'standard', 'envelope', 1798320294732, 'delivered', NULL, 1, 200, 13, 1798933914732, 1798320294732, NULL, NULL, 1798320294732, '#UcDCTBXOv72P
140
VEDmZan4xXOqYCggkHPXmLZx9m/rLKdIqiwfekpihY0=
v1,hs13bySVx14kmnl41oclcAS6LWm73LQVi2H0QkMnuTw= v1,btmxxROVxpzLpiNU3utqm1CChM7wJMKZR8mDTJE6G4k=', NULL, '[{"content-length":"0"},""]');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e660', 'acme', 'wh_01a2b43e0b4c3490d18686e652', 'acme/evt_01a2b43e0b4c3490d18686e65f', 'retrying', 'event', NULL, '#V1aaYer5m66j', 'envelope', 1798320294732, 'retrying', NULL, 1, 503, 13, 1798406784732, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e65a', 'acme', 'wh_01a2b43e0b4c3490d18686e64c', 'acme/evt_01a2b43e0b4c3490d18686e659', 'failed', 'event', NULL, 'standard', 'envelope', 1798320294732, 'failed', 'rejected', 1, 404, 12, 1798933914732, 1798320294732, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e65e', 'acme', 'wh_01a2b43e0b4c3490d18686e650', 'acme/evt_01a2b43e0b4c3490d18686e65d', 'paused', 'event', NULL, 'extended', 'envelope', 1798320294732, 'failed', 'rejected', 1, 410, 13, 1799106744732, 1798320294732, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e65c', 'acme', 'wh_01a2b43e0b4c3490d18686e64e', 'acme/evt_01a2b43e0b4c3490d18686e65b', 'exhausted', 'event', NULL, '#1FVTpHqWtSI/', 'envelope', 1798320294732, 'exhausted', 'retries_exhausted', 1, 500, 13, 1798320369732, 1798320294732, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e66d', 'acme', 'wh_01a2b43e0b4c3490d18686e654', 'acme/evt_01a2b43e0b4c3490d18686e66c', 'delivering', 'event', NULL, 'standard', 'envelope', 1798320294732, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e66f', 'acme', 'wh_01a2b43e0b4c3490d18686e64a', 'acme/evt_01a2b43e0b4c3490d18686e66e', 'delivered', 'event', NULL, 'standard', 'envelope', 1798320294732, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2b43e0b4c3490d18686e670', 'acme', NULL, 'acme/evt_01a2b43e0b4c3490d18686e66e', 'delivered', 'event', NULL, 'fixed', 'envelope', 1798320294732, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_event_types VALUES ('filtered', 'Kept', NULL, false, false, 1798320294732, 1798320294732, NULL, '{"z":1}', '{"type":"object"}');
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2b43e0b4c3490d18686e633', 'globex', 'evt_01a2b43e0b4c3490d18686e633', 'scripted', 1798320294732, 1798320294732, 1, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!mDkmfKlfCvuIF/lw4sgAjnTflwvpJRewLyueK0GIHGBhNyZiXjs+4Gzg0sGHCAykcL0tgQKp8J1IXvjCJmGE', NULL, 'blue', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2b43e0b4c3490d18686e635', 'globex', 'evt_01a2b43e0b4c3490d18686e635', 'filtered', 1798320294732, 1798320294732, 2, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!txhcoF+6M8UZjSonyLANIUfz1+Vv22W9mOpqLDJBqzW1hrV1pbg6t8lz1qEhcrv31SWxb0RB+TWAmwBItrsg', NULL, 'blue', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2b43e0b4c3490d18686e637', 'globex', 'evt_01a2b43e0b4c3490d18686e637', 'authorised', 1798320294732, 1798320294732, 3, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!sMTbYTpcTaTGwZ60oGq0bbJeXavCMgdIwZLGqb33gh7YISffTMXvva0SC7jEcpjoPGPJHM54z9lDg2MT1AC/', NULL, 'blue', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2b43e0b4c3490d18686e639', 'globex', 'evt_01a2b43e0b4c3490d18686e639', 'shaped', 1798320294732, 1798320294732, 4, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!YylPvU+o4EOjdp/FR67oQnpuuBAV4NryZ5O/XdHqb6M21xgl6piRhrIRyKAuoa4eUOA2lIVqwAPkrh5I14If', NULL, 'blue', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2b43e0b4c3490d18686e63b', 'globex', 'evt_01a2b43e0b4c3490d18686e63b', 'held', 1798320294732, 1798320294732, 5, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!iuB7gj1RfO1JQqojbKVsE00FltfgOaM6U8wigT2WoOuX0h3U8S4D9ISH/Bmp7ypJGS1PBroGG5/gAbbIaEAj', NULL, 'blue', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/cancelled', 'globex', 'cancelled', 'scripted', 1798320294732, 1798320294732, 6, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!jpmHuSBVLNv8Hy2KisblWCfnHVcEoZSP8hxyYt+G6uqrHastuFcfmSBmif03xU4OMCblxUP5YeF5Lbi34F2g', 1798320294732, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/erased', 'globex', 'erased', 'scripted', 1798320294732, 1798320294732, 7, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798320294732, NULL, 1798320294732, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2b43e0b4c3490d18686e642', 'globex', 'evt_01a2b43e0b4c3490d18686e642', 'unwanted', 1798320294732, 1798320294732, 8, 'live', 'globex/~b55bb40914a801149f8b623b97c65546', NULL, NULL, NULL, false, NULL, NULL, 8, '!5cHiI+vn2ygrJqyYEKMDogAxHcpOyrz8ms9uWy2PJVP9Cqn6', NULL, NULL, NULL, 'globex/theirs-1', 'tagged', NULL, 1800912294732);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2b43e0b4c3490d18686e657', 'acme', 'evt_01a2b43e0b4c3490d18686e657', 'delivered', 1798320294732, 1798320294732, 1, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2b43e0b4c3490d18686e659', 'acme', 'evt_01a2b43e0b4c3490d18686e659', 'failed', 1798320294732, 1798320294732, 2, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2b43e0b4c3490d18686e65b', 'acme', 'evt_01a2b43e0b4c3490d18686e65b', 'exhausted', 1798320294732, 1798320294732, 3, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2b43e0b4c3490d18686e65d', 'acme', 'evt_01a2b43e0b4c3490d18686e65d', 'paused', 1798320294732, 1798320294732, 4, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2b43e0b4c3490d18686e65f', 'acme', 'evt_01a2b43e0b4c3490d18686e65f', 'retrying', 1798320294732, 1798320294732, 5, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2b43e0b4c3490d18686e661', 'acme', 'evt_01a2b43e0b4c3490d18686e661', 'retrying', 1798320294732, 1798320294732, 6, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2b43e0b4c3490d18686e66c', 'acme', 'evt_01a2b43e0b4c3490d18686e66c', 'delivering', 1798320294732, 1798320294732, 7, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2b43e0b4c3490d18686e66e', 'acme', 'evt_01a2b43e0b4c3490d18686e66e', 'delivered', 1798320294732, 1798320294732, 8, 'live', NULL, NULL, NULL, 'job_1', true, 'dJ1mJwZgqYFRP/TBHObioc3dzvR3E9y6vXvPmVgxWBF1E7tdMCg7SDuZ6abFSRcggniLoTrxA7nBAAGv3A==', NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e626', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e628', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e62a', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e62c', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e62e', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e631', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e64a', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e64c', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e64e', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e650', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e652', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2b43e0b4c3490d18686e654', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_holds VALUES ('globex', 'wh_01a2b43e0b4c3490d18686e62e', 1798320294732, NULL, NULL, NULL);
INSERT INTO public.hookline_holds VALUES ('globex', '', 1798320294732, 'exported', '172588d7d7a1eba6', false);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e62e', 'globex', 'webhook', 'wh_01a2b43e0b4c3490d18686e62e', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e631', 'globex', 'webhook', 'wh_01a2b43e0b4c3490d18686e631', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e652', 'acme', 'webhook', 'wh_01a2b43e0b4c3490d18686e652', 1798320294732, '["wh_01a2b43e0b4c3490d18686e652",false,1798320294732,1,1798320294732,null,0.0,null,true,0,null,0,"#qBl588FlKUKl",0]', NULL, 0, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e64c', 'acme', 'webhook', 'wh_01a2b43e0b4c3490d18686e64c', 1798320294732, '["wh_01a2b43e0b4c3490d18686e64c",true,1798320294732,1,1798320294732,null,0.0,null,false,0,null,0,"#domr1y6ch8uE",0]', NULL, 2, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e64a', 'acme', 'webhook', 'wh_01a2b43e0b4c3490d18686e64a', NULL, '["wh_01a2b43e0b4c3490d18686e64a",false,null,0,1798320294732,1798320294732,0.0,null,false,0,null,0,"#UcDCTBXOv72P",0]', NULL, 1, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e650', 'acme', 'webhook', 'wh_01a2b43e0b4c3490d18686e650', 1798320294732, '["wh_01a2b43e0b4c3490d18686e650",false,1798320294732,1,1798320294732,null,0.0,null,false,0,null,0,"#E7oxrL9uL93J",0]', NULL, 4, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e62c', 'globex', 'webhook', 'wh_01a2b43e0b4c3490d18686e62c', 1798320294732, '["wh_01a2b43e0b4c3490d18686e62c",false,1798320294732,1,1798320294732,null,0.0,null,false,0,null,0,"#sKXiU5NoPKO7",0]', NULL, 4, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e628', 'globex', 'webhook', 'wh_01a2b43e0b4c3490d18686e628', 1798320294732, '["wh_01a2b43e0b4c3490d18686e628",false,1798320294732,1,1798320294732,null,0.0,null,false,0,null,0,"#XwP5CM7XTOjr",0]', NULL, 2, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e62a', 'globex', 'webhook', 'wh_01a2b43e0b4c3490d18686e62a', 1798320294732, '["wh_01a2b43e0b4c3490d18686e62a",false,1798320294732,1,1798320294732,null,0.0,null,false,0,null,0,"#OjC/UiWf6iNb",0]', NULL, 3, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e64e', 'acme', 'webhook', 'wh_01a2b43e0b4c3490d18686e64e', 1798320294732, '["wh_01a2b43e0b4c3490d18686e64e",true,1798320294732,1,1798320294732,null,0.0,null,false,0,null,0,"#z55oDH49C4/i",0]', NULL, 3, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e654', 'acme', 'webhook', 'wh_01a2b43e0b4c3490d18686e654', NULL, '["wh_01a2b43e0b4c3490d18686e654",false,null,0,null,null,0,null,false,0,null,0,"#hmK/l9l8nTfT",0]', NULL, 7, 1798320313732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2b43e0b4c3490d18686e626', 'globex', 'webhook', 'wh_01a2b43e0b4c3490d18686e626', 1798320294732, '["wh_01a2b43e0b4c3490d18686e626",false,1798320294732,3,1798320294732,null,0.0,null,false,0,null,0,"#9Lud/5lUIC3w",0]', NULL, 7, 1798320294732, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('acme/http://127.0.0.1:8000', 'acme', 'callback', NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_meta VALUES ('data_key', '0W050XA6ysgA5UMHNzAzaYkJgz4I1GROReWzjmqGpkDHOc1Xc3SqUlNbI6PHWekOhdFfqqBwO2l1+hbA3MQWmErGcH4NRpNUwvc=');
INSERT INTO public.hookline_meta VALUES ('catalog_revision', 'e3be901468ac7512');
INSERT INTO public.hookline_payload_keys VALUES ('globex', 'aasrwGkh5gwDM4Iu8XMewKpOMmmLV2IUPaqrimr2Zii2RtVHFNzkEJNNI1+XAyfZ9uebLHA65IeonwgAT3kfxrdX18kTNBlUq5U=');
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e63c', 'wh_01a2b43e0b4c3490d18686e62e', 'first', 0, 5, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e63a', 'wh_01a2b43e0b4c3490d18686e62c', 'retry', 1798320324732, 4, 35, '', NULL, 1, 0, 1798323894732, 1798323879732, NULL, 0, 1798320294732, 1798320294732, '#sKXiU5NoPKO7
137
qp2+enf3ESCCy2kbb841UNoEl/A+qISBq5hTngeLa0Q=
application/vnd.acme+json
v1,yJuU8ZUFiqezaHWyAWI3tTOwdvjwBHOeIxjMvQ8p3lg=
v1,yJuU8ZUFiqezaHWyAWI3tTOwdvjwBHOeIxjMvQ8p3lg=
8d1119f6dbc9d5ffefe84d3ee73fc6d58d94a89992c72525dcd58eb2c4e0b543', 137, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e636', 'wh_01a2b43e0b4c3490d18686e628', 'retry', 1798320324732, 2, 35, '', NULL, 1, 0, 1798323894732, 1798323879732, NULL, 0, 1798320294732, 1798320294732, '#XwP5CM7XTOjr
139
z0XTJvJIMC4cjpyk0GlpgSZNLKHG42/yXHnQ/eJ4K7c=
v1,yi3INMR2OnW5n8p4YBvdXWXyCuPwy2Cr5zxwNUO04pE=', 139, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e638', 'wh_01a2b43e0b4c3490d18686e62a', 'retry', 1798320324732, 3, 35, '', NULL, 1, 0, 1798323894732, 1798323879732, NULL, 0, 1798320294732, 1798320294732, '#OjC/UiWf6iNb
141
gy5sPnKrdL63ASKgEsRLRyKkOExvAEnh26/K/sIcGso=
v1,QHudPeQckjYDsoDXoAbA8GgDuClXqiE1YpGaiEGei/E=', 141, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e660', 'wh_01a2b43e0b4c3490d18686e652', 'retry', 1798320324732, 5, 35, '', 'wh_01a2b43e0b4c3490d18686e652/', 1, 0, 1798406784732, 1798406769732, NULL, 0, 1798320294732, 1798320294732, '#qBl588FlKUKl
139
4JPOHhQZtLaGpU7br6emL8FxL8EaJQPQjfNs34t538k=
v1,EzRTCvuwrTOTfNC1EqvM3K9KvD77PrWy4U1esDrWrT4=', 139, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e634', 'wh_01a2b43e0b4c3490d18686e626', 'retry', 1798320324732, 1, 45, '', NULL, 1, 0, 1798323894732, 1798323879732, NULL, 0, 1798320294732, 1798320294732, '#9Lud/5lUIC3w
45
hdM5m2nMVY0Nf2RRqkZ0P5A9kw0ilkKIXkG7n24fq2I=
v1,eiPsywd9ivTRyYlDc33nIHf+T3EdoZ2vlyRWBP2QJ8k=', 45, true);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e662', 'wh_01a2b43e0b4c3490d18686e652', 'behind', 0, 6, 35, '', 'wh_01a2b43e0b4c3490d18686e652/', 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e66d', 'wh_01a2b43e0b4c3490d18686e654', 'leased', 1798320313732, 7, 35, '', NULL, 1, 0, 1798933914732, NULL, NULL, 0, 1798320294732, 1798320294732, '#hmK/l9l8nTfT
141
GffmYCidFSEa+nf9gkGUHZJg65MU2S2gEFpE1h3ctMw=
v1,k3L7YKb0PgfKmZV55vjUhFik8Hwgmv7GWVzlJWDLQpQ=', 141, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e66f', 'wh_01a2b43e0b4c3490d18686e64a', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2b43e0b4c3490d18686e670', 'acme/http://127.0.0.1:8000', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_schema VALUES ('0014');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'scripted', 'wh_01a2b43e0b4c3490d18686e626');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'filtered', 'wh_01a2b43e0b4c3490d18686e628');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'authorised', 'wh_01a2b43e0b4c3490d18686e62a');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'shaped', 'wh_01a2b43e0b4c3490d18686e62c');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'held', 'wh_01a2b43e0b4c3490d18686e62e');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'queue', 'wh_01a2b43e0b4c3490d18686e631');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivered', 'wh_01a2b43e0b4c3490d18686e64a');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'failed', 'wh_01a2b43e0b4c3490d18686e64c');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'exhausted', 'wh_01a2b43e0b4c3490d18686e64e');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'paused', 'wh_01a2b43e0b4c3490d18686e650');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'retrying', 'wh_01a2b43e0b4c3490d18686e652');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivering', 'wh_01a2b43e0b4c3490d18686e654');
INSERT INTO public.hookline_tasks VALUES ('task_01a2b43e0b4c3490d18686e645', 'globex', 'wh_01a2b43e0b4c3490d18686e628', 'recover', '{"span":[1798320294732,140737488355328]}', 'admin', 'running', 0, NULL, 1798320294732, 1798320294732, 1798320294732);
INSERT INTO public.hookline_tokens VALUES ('tok_01a2b43e0b4c3490d18686e643', 'a56de79aa1af0b2584c8e92eac9bcec53a842d6abc8fa66d5ca3193e96a136c9', 'portal', 'globex', 'webhooks:read audit:read events:read', NULL, 'admin:42a7a0f3b49a2bc431f761c8235e51ff', 1798925094732, 1798320294732, '');
INSERT INTO public.hookline_tokens VALUES ('tok_01a2b43e0b4c3490d18686e648', '332e9bde8d718165cc156547c94bdfea7afa51b5acf5258c65fdccbb7f396223', 'bearer', 'acme', 'webhooks:read', NULL, NULL, NULL, 1798320294732, NULL);
INSERT INTO public.hookline_transformed VALUES ('dlv_01a2b43e0b4c3490d18686e634', '!ODVaYupBmSR09awjK/tRFqLDDhnMJUHzm418snSgBMgTZtJ6ugoL3gyntVYaO5DfDDVzhIMKpz6uHKOPATWjUnklmDjiRB8vf5MsbZMqUMoDCcD5+6Iyyx0jQUTvCgnm2XtACBUkjImUnD7hbuPQ');
INSERT INTO public.hookline_transformed VALUES ('dlv_01a2b43e0b4c3490d18686e63d', '!ODVaYupBmSR09awkueod5h1vp1GBeC4dGX1THcBgZkkZrFzgGift7OTs78mQ7LiMpx7g6rMQKxCoSHHLrn9rknK6ync7X4phfSj1IBSjNUn7nE5wOgHiSEIFn6h/znCosE3M3nDA8JIZgSzNYeR9JA==');
INSERT INTO public.hookline_usage VALUES ('globex', 1798318800000, 'wh_01a2b43e0b4c3490d18686e62c', 'shaped', 'wh_01a2b43e0b4c3490d18686e62c', 1, 0, 0, 0, 0, 0, 0, 137, 21, 1798320294732);
INSERT INTO public.hookline_usage VALUES ('globex', 1798318800000, 'wh_01a2b43e0b4c3490d18686e628', 'filtered', 'wh_01a2b43e0b4c3490d18686e628', 1, 0, 0, 0, 0, 0, 0, 139, 20, 1798320294732);
INSERT INTO public.hookline_usage VALUES ('globex', 1798318800000, 'wh_01a2b43e0b4c3490d18686e62a', 'authorised', 'wh_01a2b43e0b4c3490d18686e62a', 1, 0, 0, 0, 0, 0, 0, 141, 22, 1798320294732);
INSERT INTO public.hookline_usage VALUES ('globex', 1798318800000, 'wh_01a2b43e0b4c3490d18686e626', 'scripted', 'wh_01a2b43e0b4c3490d18686e626', 3, 0, 0, 0, 0, 2, 0, 136, 9, 1798320294732);
INSERT INTO public.hookline_usage VALUES ('acme', 1798318800000, 'wh_01a2b43e0b4c3490d18686e652', 'retrying', 'wh_01a2b43e0b4c3490d18686e652', 1, 0, 0, 0, 0, 0, 0, 139, 13, 1798320294732);
INSERT INTO public.hookline_usage VALUES ('acme', 1798318800000, 'wh_01a2b43e0b4c3490d18686e64c', 'failed', 'wh_01a2b43e0b4c3490d18686e64c', 1, 0, 0, 0, 0, 1, 0, 137, 12, 1798320294732);
INSERT INTO public.hookline_usage VALUES ('acme', 1798318800000, 'wh_01a2b43e0b4c3490d18686e64a', 'delivered', 'wh_01a2b43e0b4c3490d18686e64a', 1, 0, 0, 1, 1, 0, 0, 140, 13, 1798320294732);
INSERT INTO public.hookline_usage VALUES ('acme', 1798318800000, 'wh_01a2b43e0b4c3490d18686e650', 'paused', 'wh_01a2b43e0b4c3490d18686e650', 1, 0, 0, 0, 0, 1, 0, 137, 13, 1798320294732);
INSERT INTO public.hookline_usage VALUES ('acme', 1798318800000, 'wh_01a2b43e0b4c3490d18686e64e', 'exhausted', 'wh_01a2b43e0b4c3490d18686e64e', 1, 0, 0, 0, 0, 0, 1, 140, 13, 1798320294732);
INSERT INTO public.hookline_wakeups VALUES (32, 'wh_01a2b43e0b4c3490d18686e626', 'globex', 1798323879733, 0, 1798323879733);
INSERT INTO public.hookline_wakeups VALUES (33, 'wh_01a2b43e0b4c3490d18686e62a', 'globex', 1798323879733, 0, 1798323879733);
INSERT INTO public.hookline_wakeups VALUES (34, 'wh_01a2b43e0b4c3490d18686e62c', 'globex', 1798323879733, 0, 1798323879733);
INSERT INTO public.hookline_wakeups VALUES (35, 'wh_01a2b43e0b4c3490d18686e628', 'globex', 1798323879733, 0, 1798323879733);
INSERT INTO public.hookline_wakeups VALUES (36, 'wh_01a2b43e0b4c3490d18686e62e', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (42, 'wh_01a2b43e0b4c3490d18686e652', 'acme', 1798320324732, 1, 1798406769733);
INSERT INTO public.hookline_wakeups VALUES (44, 'wh_01a2b43e0b4c3490d18686e654', 'acme', 1798320313732, 0, 1798320313732);
INSERT INTO public.hookline_wakeups VALUES (45, 'wh_01a2b43e0b4c3490d18686e64a', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_wakeups VALUES (46, 'acme/http://127.0.0.1:8000', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e626', 'globex', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/scripted","secretUrl":false,"eventTypes":["scripted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }"}', '7kC6E5qbdhhfr7bE+J+tT4owGm4ORoMeF0kEwie7dFWXGWolwrYEkR5lMuK03hw/hE1ILDc8Wk09rqvx70a5b0XOyJ3jidxFWxkP8WA2xgDL+eQZ4JreVIepVm9ekMdm7pFZYFwmA7Wvu6tPyDGtWgl3/bN7QzGV6Ap4jbmaiDUeX0u5YFgsDsOYbJJmWBuupxzu0W5byghPT6h/YmLX2fkD+qKhdIJm6Em2M7WaUDqqRMpJZVN33lw=', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e628', 'globex', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/filtered","secretUrl":false,"eventTypes":["filtered"],"channels":["blue"],"filter":{"data":{"z":{"$gte":1}}},"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":"ours-1","metadata":{},"transformation":null}', '2z4Mlm+3GKuTgRM8TNp8Dui4tSVLHrs4de8Hq9qj0A8ME6K18t8kIbrzHNA65EUCUvmtbeF7LlzDgswmDoh22yz5OY4ic9ARccfoDAfOFhw5PCOdqmoj+lx1hM9AnsvqgEt7BJ/tcFIC7P71DdIo24fX9tr/pMOVHUH0XWT8XJy527jsgAv6j5rW0CEG53joZyUEFplBR0hlrjutQMujtPvVOj/f697KW2HSlktIWKBsv9l3HzJzLpQ=', NULL, 'ours-1', '{"event_types":[],"channels":["blue"],"filter":"{\"data\":{\"z\":{\"$gte\":1}}}"}', NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e62a', 'globex', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/authorised","secretUrl":false,"eventTypes":["authorised"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic"},"tls":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByTCCAW+gAwIBAgIUSPpMNI8RSM1k1rRSDCMwH2+CHl8wCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI2ZnMFBKbmdKc1BIalVOZV8wIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNmZzBQSm5nSnNQSGpVTmVfMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nGIiJD6u0gnmlfooV51t51MJRO3H7n5FRXVaxzb3JCnOUe1sbiF0BXrz5eds+92fN\noKrmvOTkFh9zh6bpTIWgD6NFMEMwHQYDVR0OBBYEFLyBVadesfahax0t9YhL75RL\nhUieMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0gAMEUCICxw1JctnVJYSyvnlPHDNYvHgLaqN0ePrYxS2ur3RtoPAiEAjmz+\nBilRetuZeTqz8BFKCiJpY+2JxZvfRHvSbGaJX/k=\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUVxDs7j9XYKAFJVpTGIGUN/GGrLEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI2ZnMFBKbmdKc1BIalVOZV8wIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgIzdjN0Z1Uk5Ua25kTXJERVYwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAARFJC/SRWQxyvus38NZy4ebacYSOTNfOOciyQYI5V3FZRjZMQE79PGzKtLnzhGx\nEMWn8mQxdxpH/5s4RXsGozryo4GoMIGlMB0GA1UdDgQWBBQ5G9sMptS+CheG9cDP\no5Ej0/Jt0jAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFLyBVadesfahax0t9YhL\n75RLhUieMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCIQCqzb/xEg/IdbdNTbPjfF5ut2cPevgK8Nrq2dlof7lO\nZgIgEiX1Z8LAC9BPlzUSrqoOF9Vdp2ZS3KMMiLbQLs5QoJs=\n-----END CERTIFICATE-----\n","clientKey":"********"},"destination":null,"externalId":null,"metadata":{},"transformation":null}', '1glqhTOe7lbeoRzZ6pUmrS1rhKwKPj5ZDXG5+g4OZ7qvdAbI7WpiAOdnE7PiHm9wTnNaUtp56e6hcnujbBG5P4T4U0do+T2uqiV7eTY23v+w/aHDyQLBbQ5BTg7PPivWWdi+eeFpvQVSZqx5cZOMNVg2p7OetTLRegQL76bEbkUQ6cFS0efqECER/rj1vYQP5jzCXk6pb6xY4mzzUc3ZGH/ZMQ61SjRLg6ZcfUOHURiO+gFVzuu64mL8iFWEBuQcAGzlOnJXFJgIv5nfS+f8301EbdMuF+XR2Dh839S4pq1X5kl+jkOX3u+phGcSADaGr54DAJwpwAxmNBeFVTqsAkZWRPVfSZVXKtYIrESETQ6Cm52DZVePymJ1Anoa25o9RsicQ0Gjo6yx6F3KJ1egU0XJL7TX0xzMDp2EBpAKqkjG0FkNyStUHuBnOSUM1oVBHcnK0N3yBPDl5NOp+ltSJUm3iq1UgQsaWaC8sO/iRiG8CH2NUaRaecFnptWuH2wBXH1aEBg/VoPPiNVxRQj8ukTIevg38aly4hwRB87F7pL/ihqqCat0H3Y1vYgwdYsgvvfOhGBp3UkZ3H2F61lOR+cLm/DrPitzSXfAT2qJtSFcF3yycYrcRP0TR37x0eifUVW/FSehBhiByFDMKACuMHZPlXmFeL8n7MFsmyge+Se47KXafHgTOP0fyFg0byGuTZGOvHEzlx8LOMGWzT0kGncq7IXg+j7tbs6kcMpoluamVI5EgZ2TVyTiRaWf1V+xFdmF+of8YI5fz78QmH60Apr3C57ixp/K+ksJ3J49nzrLFuDEtUQ3KY118uvHHQSC9wHdn4d4+ANRI9v463oiRg0aVVoGo7naxlnOUiDrIiryvuUPaw27ow9psdUZBU5Q/0p3Dhgy4b7GYRHFPJfEbL8hZO9QX+2W4vDmIiVGnKPcohl89h9udeg++kuLNtzKwV3CrMetJe3yeNXD8/kRsPPcC6Zxu9dPU7T0pY9ByCmQ3Xmi3TKmCYcXBWSjQbF+Lpdulk7rkGkZms1y+Qo+BhR2acKqCRU5hj4GR09fUMSgBuudHGpSQdpX8O35JUHx2yNT7yYn4H/fNw6mLxHhCZiYmeBKJe6kdvd0CUwl1WFc1U/6vf4nPVf8QZruDZuS2Zt7gnGY77+FjKMoBD8VizaIjmXtVBJVdEp63kgf3eetH3NLOFyNEb6R7vwOqCVg1/7ghmwzOoimx30omV0O+0SiKGe2rpA+2jqD8gvGGF6sK6viG38T7TLzCUQhJ6Qo0nCdkMylV62WxN+XZehoXtIytoDBWsgeExV+/3vnd6pIOyG0/J/vmyY0VaSbjVtO4oP00jjhCLvUrp96DRu/zUuYJJ8jHXIjzKvgTqx62JuCd96ciYvObARWJfzUH8yewtAwkKNMF6Owd02b/piJTifVn63lgCBoPFuSSFbRodXy4/OIJnpwBOMcQrc+QhsXtn4jlbfTPheiw4uBGlk2FepDDIgY+BrvtXkA3U09dcPlUMQ8DI01mopLMPE+MCMSA8c+3fywer0C76l9LvLJFaA2R/PDZvwNybc92qPkmZPoYd625/q5Jikje7ejCugGtuPCGGPLhx3CbvctTn4QEnf8pV2Ym25KICJlfCVlcx9ejOz2Q5+LJTBrWpi3smNYn1O/saT2AeWxfKXmXfAWDeqEN9A19rxcGuWOR80QTHHm75WztGnhZEJqKVosmqFKQQrgh8/WIcmLDcs6mUOgCtsy8d1YJhwAaj88rOXIhKyje8yM/Q/Bwxrm037xrJACsMCfrS2F05UiTZFK4p7pldjZUFQ3E//tGxIB64h43+n3qQC4wR+BmlUgTjYuxzljq0Z0SfIPAV2NAn1R0u/603ksvx884Yp70GbeIhia7riGNFd/kVp+WNUb/vbq86OTiQk9mZRCTCerr3rFhjelMLpQdKQcRXPxGz7bvUINjj6aRj5a59ZO4c+Irc1j7fQ+MW+8SjY5mpmr9EyCcEzjGj4OOpkCcNKUV9Kczp5/2Fw+zl9GhdENaqcACEZZbERGGc5wsfIqI6HddYZK9eUzy+wsqh9r+c/mFoSWOfJ7yPP1RzuP1RWM3r6RTUhIBpX49p/02Md9RzsA5Heck7pTeADMZZmByjJ4Lov2gnB4udzQkhYx90A1gDCnukdKf4hE5opJr1gU9lgWyErxLvvkVOsHle2+FTEImA/mFrIFagxo2gwkHHYUPYaIkVkmQ7IZ2OhzdTLSuFYNhXreRthbVlsNncXQcJg5/IkKuOqdZpzTfgTk/nzPSN+VHP/ZqoBM0dsUuShWZEMCajBYXxBnPJmGUaSBpGuKro1XvgCNbaCNABUc7rh0Q8zofsDDzUFY3tVx3ySg8EVGB/NpFdOk0JvSUmSacNufgPpChDdQLtxKW0p0fn5GVtV1bLR/OCB/zIt6c6QNJgJKZ+uz0Qlp9gkFSHr5PU/3OyfjG9ckaDEM5B6mnAcF+SqXXaRVzpAro4xqZaja7vjtKYk0mwonVGC4MdR5+si45GXK7eZ3d4CaWQPGwESiej4MB4UQ7jxMwTPxnyzjVmJj3B3IYYpae2AT7lHG1T5nwQPzeh9Jo3c0crx5K0or+4GjdcLKI5lF2OH5S38HdARnrVrbWthmmi7XhOIQt4CNjPqPoGPGiHuwXA700lw2wA3Tla8+AxJs56P/wljJ9Eea6ljyXOmsMOsrexMnkPYeeQCptylw7ftgucg7kcNNjj9aWesbFHUq0KZ9SYXNhHq70a04XFTb5pMk504OqwQa+EudkZqODrKirG7J4p+9xrTDhHLbYYjZeWsKuCwL/gnDU8NGWkhOGqsJV4PBtNo8WICqqyOmTBUplfhoej62', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e62c', 'globex', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/********","secretUrl":true,"eventTypes":["shaped"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard","svix","custom"],"payloadFormat":"envelope","customSignature":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}},"method":"PUT","contentType":"application/vnd.acme+json","successOn":["409"],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{"team":"billing"},"transformation":null}', '06wyUGrNPpUvgA2zy68i7ofQgXZK8+5gBfVVcuBPS9D5BKZNwhjulBCld7YP5NJP1vMYPSLLDFauauD5Pm9nqO7do9xDhxADGuuOq6p+NqRXMBjAYip7I+3Ga+mgtQiXl8OUu5J3j/G1yV3bpWdvyJWfWizTPZpMM/aXmgabMo4hohhRpjj5v+mlPqp60dRxoZ40tUcCYPYvKTUi9neDwkUWgDF4L6JN9wwZyrmsMRcAkcBU5ojU', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e62e', 'globex', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/held","secretUrl":false,"eventTypes":["held"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}', '/7AH8QiE65myIYxT0WyE2wPyPen6oaiunnTRplXkTixjH05dsWSHaodBMj4CqOYaPApM0wmLcKoL0Cgw6gr6K4OnjYnIPr6jWLrbICag6oR6RzsntOx2La5k8SCBmKu7aetp1aXAANQTlHTNvUDrNTHa0r7+tgGAuHjsW9nVkbw4jhLOY07ffod3l7ZpzN1ogjggUJObuGp87DfL5ET37LZ9Q+uPhzPAAAKlWgJbLvXyjEKK0w==', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e631', 'globex', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":3600000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/queue","secretUrl":false,"eventTypes":["queue"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0,"maxElapsedMs":3600000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"externalId":null,"metadata":{},"transformation":null}', 'X8dOJyRM6D2MI2qYEDl9oG3TXS67QLJHWELsV1cVQrDu5pVmAW9zrwu8VnApUYp07lssnSwlbt1lH1U5M6U3X15aIluqw9m3X62rc++Jt4CqoI4x/LetQm23V/DiGlymu+UCjFF09K/1eWb45r52oVKjh80qbhAuoFlD+t3z+dwZRi8Z2NC4+KG9gI19lkq/t4phjk9mvHczLMh+/SdvaXZzeeTY9smv9zotcUjv3Ns2QgsdKB1jaj6MGTAmEE02m0I3J9DTeTYiaJhJShPi0PnQlZbGYxc9iQ0qrA/LH/II106G2AR0hOkGj2BHJm7K8a16307UnsMVsHjNWou8utp7tBLOlpr78MfmfyZUSvLlDjHu', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e64c', 'acme', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/failed","secretUrl":false,"eventTypes":["failed"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}', 'Dk6sG63suzXGRksayNx8rrXlJcYZ1QdbP9f9S18H1bf7XGfcsf1orE5h2CRHesKvn+Mcxkp5lihwplOX/zU1eIjgSJPuZBKOZ7ddcAMC+bBChZl30MYop6dF18grskrgCK0AJjYv/5D0kril8+uchYEWeICDDdBwT76HWHP9yGf6PYS9f6V5ylZFj7hbzB+GZm1rWUAl0s0tlWr0SbNSgOQfdnVv/Q5KSLdaw1+t+vTZwyYM3JT5ESg5KlNQrebCjC9Uqns=', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e64e', 'acme', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', '{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}', 'o8v7NlPNDpHxilRQy/JGW9yC9jSiDE5D1Uc/u/CEcAFIoMeVOvS6xciZUzMeSTnVc5fiP5ERaCcNUipwxQcJ1f8VfIaiVhCnXcmYicEAUub34JGIUzQD9aAYE2dBgyIuy18wxh0Gyuh+fU+EgIdHap9yqm/OA4mv6d5E/5AA61xis3FlXNsH3B3S3eO8oVeS2WOqTrAnkWRtIRS9Zq79B87PM9setjxFYY05Qb8sK+jGKFV3ou8NM+yjg686S1iNC2QEmuY6Usw=', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e652', 'acme', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/retrying","secretUrl":false,"eventTypes":["retrying"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}', 'A6rYCMvtO4zlz85m+mHsK/kf1JcxknnZn/8GoS/14kAIsnx9PjsFyntjq5hUF32fC7GC93Nlg6Qx+b8mLl+gBo4H/rTc/eFk1wRAw/2uYd4i2Jxem7CUsZIjcZKNSRY5NGZO8dzVkhqwIIOhUGnmoayec97pTSevkJxQBtfI9IwDvORjaiQHZcng0zTbdL8BNd3F8fAUTFg341R3lkr0e8uhPECpI9hXcQgPB2S1wIfeidsP+zwVB0zzoQr+mdFE+8Z95BF3sA==', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e654', 'acme', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivering","secretUrl":false,"eventTypes":["delivering"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}', 'b8TqqBwsirRRhFpUsx9m/Un2y0Ce8j0CSjmpRQ6YdNxhcz3M8qFvb8el/NmOIIVpX0z3yto0QdbwZMHMhXO7j0WtzQlUn3I9rhF/hZzedppvHnFWo8gecgQc8Lzqgi0Pd7vROceJmf8l/CwmmJNpU+o6TD+lkXkHMkctnTkFpw/+jyuewuNxzxyIq5FjN3H5TPh2Edkj7x0JWaKE3xDnHB3/K/TXhqB9U4ZdQVDHDBwmYyVnnOxrDTS3PADMASiLKf+Np51Ta8fr', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e64a', 'acme', NULL, NULL, NULL, 1798320294732, 1798320294732, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivered","secretUrl":false,"eventTypes":["delivered"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}', 'XhU9bLbG/i6B7EQYXZwYAMBL5/hV9o5+W2vznQQTgXCVKVqPYlU/VD/GArw16ogPHnZfKSFmqbcZV6KQ3vw2r2jm0TaiEXjKygUgWTDqhRuCXASXTGwMbly49AJr1NAPRoW7ozjexmT/0A0UXWbSNPn8GsvpCe5jeOOAW08GFBuW5j9qx5n2ZORFcUNMS53FcQeoSjotQvhg76N3aWM4yYICUXxxGDG19nHIwJcavAWuCSr4z1g04XPRSWAktM3aezvKH9PYwQCiVleyQYwURj4z4HjbjdJo3snkwAGHzHgSqzIru2NOHV1Q7hIftBdnVXZH7zu1ltNOMmF8VTxGPykQnUC7H8D167MXsPR5vXSE1pZFVe4G415kW6PAj5UkxE2RV6LSy+ZvHZOGYaW/dTYxfRTZm0GSzQhwIg==', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2b43e0b4c3490d18686e650', 'acme', 'webhook_paused', 1798320294732, 'gone', 1798320294732, 1798320294732, '[]', 'extended', 'envelope', '{"url":"http://127.0.0.1:8000/paused","secretUrl":false,"eventTypes":["paused"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"externalId":null,"metadata":{},"transformation":null}', '3gMmhRaCs0q6dxltvEFlh5Bb/bFAdmQlsz+OaS7IR3V/wprOv2Ium0PvnEUMqzgJijhfMDF/EQRv2gIiJW2bQS/dYrvRY4LZwfZocYFl2fSW1YvO8Ll5GUVQpjO9bY52ZdefgRJmex/34vrTj3Ym7Al7I/IK4vwvpmURlhEUw39MN3oF9Nt5b3HOD6QJLzm4uCCgaI764C0DwI+tUju2NMT1lc0Wm5Mevh1pXfou/m2XZlR+dc/Z48wmOJJ2dV6imBWSJvo=', 6, NULL, NULL, NULL);
INSERT INTO public.hookline_workspaces VALUES ('acme', 8, 0, false, 1798320294732, NULL, '[]', 'bRBYdDhcuv71eIBYUve/1pGQebnuGw8INlf8oV0PR6kCkvY1JoumH93r+T8XKcMHmL9K8ZSNLLh3Lkppxim0vmWpx1kGv5BLQ/AqgDRISAgdzc7svLNzeA7BCxxP9U3fZA9hyCYR7NrUUhaHGKTizkGN1lbht/Z4aNFcRdE87x1QjWbmtC3iYw==', '[{"email":"a@example.com","role":"owner"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798320294732);
INSERT INTO public.hookline_workspaces VALUES ('globex', 8, 0, false, 1798320294732, NULL, '[]', 'LiSYG4dT+AEZEIIQsJzuKz4glQd2mRh45ltgWJrd6WYo1LRowN0P2MH0rSyTK4sfmkcbtlBx9Ghl241N4ydyO376m3sRQSXwMXDfHNBA2VeN+tmGENt2MPGoSIKvmwJ3dqWfw/OyJF/Puq2PYmGfOAtBniu/MqqvODh8PJgoRByiV7JbDIgV9A==', '[]', NULL, 50, 1000, 992, 1798320294732, '90d', 7776000000, 1795728294732, '{"plan":"large"}', 100, 1798320294732);
SELECT pg_catalog.setval('public.hookline_wakeups_id_seq', 46, true);
ALTER TABLE ONLY public.hookline_announcements
    ADD CONSTRAINT hookline_announcements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_answers
    ADD CONSTRAINT hookline_answers_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.hookline_attempts
    ADD CONSTRAINT hookline_attempts_pkey PRIMARY KEY (delivery_id, number);
ALTER TABLE ONLY public.hookline_audit
    ADD CONSTRAINT hookline_audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_constants
    ADD CONSTRAINT hookline_constants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_deliveries
    ADD CONSTRAINT hookline_deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_event_blocks
    ADD CONSTRAINT hookline_event_blocks_pkey PRIMARY KEY (workspace, number);
ALTER TABLE ONLY public.hookline_event_types
    ADD CONSTRAINT hookline_event_types_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.hookline_events
    ADD CONSTRAINT hookline_events_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.hookline_histories
    ADD CONSTRAINT hookline_histories_pkey PRIMARY KEY (webhook_id);
ALTER TABLE ONLY public.hookline_holds
    ADD CONSTRAINT hookline_holds_pkey PRIMARY KEY (workspace, webhook_id);
ALTER TABLE ONLY public.hookline_lanes
    ADD CONSTRAINT hookline_lanes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_mail
    ADD CONSTRAINT hookline_mail_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_meta
    ADD CONSTRAINT hookline_meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.hookline_payload_keys
    ADD CONSTRAINT hookline_payload_keys_pkey PRIMARY KEY (workspace);
ALTER TABLE ONLY public.hookline_queue
    ADD CONSTRAINT hookline_queue_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_samples
    ADD CONSTRAINT hookline_samples_pkey PRIMARY KEY (minute);
ALTER TABLE ONLY public.hookline_schema
    ADD CONSTRAINT hookline_schema_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.hookline_subscriptions
    ADD CONSTRAINT hookline_subscriptions_pkey PRIMARY KEY (workspace, pattern, webhook_id);
ALTER TABLE ONLY public.hookline_tasks
    ADD CONSTRAINT hookline_tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_tokens
    ADD CONSTRAINT hookline_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_transformed
    ADD CONSTRAINT hookline_transformed_pkey PRIMARY KEY (delivery_id);
ALTER TABLE ONLY public.hookline_usage
    ADD CONSTRAINT hookline_usage_pkey PRIMARY KEY (workspace, hour, lane_id, event_type);
ALTER TABLE ONLY public.hookline_wakeups
    ADD CONSTRAINT hookline_wakeups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_webhooks
    ADD CONSTRAINT hookline_webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_workspaces
    ADD CONSTRAINT hookline_workspaces_pkey PRIMARY KEY (id);
CREATE INDEX hookline_answers_by_expiry ON public.hookline_answers USING btree (expires_at);
CREATE INDEX hookline_answers_by_workspace ON public.hookline_answers USING btree (workspace, created_at);
CREATE INDEX hookline_audit_by_workspace ON public.hookline_audit USING btree (workspace, id);
CREATE INDEX hookline_callbacks_by_workspace ON public.hookline_deliveries USING btree (workspace, status, id) WHERE (webhook_id IS NULL);
CREATE INDEX hookline_callbacks_by_workspace_type ON public.hookline_deliveries USING btree (workspace, event_type, status, id) WHERE (webhook_id IS NULL);
CREATE INDEX hookline_constants_by_owner ON public.hookline_constants USING btree (workspace, webhook_id);
CREATE INDEX hookline_dead_by_webhook ON public.hookline_deliveries USING btree (webhook_id, completed_at, id) WHERE ((reason <> 'cancelled'::text) AND (resolved_at IS NULL));
CREATE INDEX hookline_dead_by_workspace ON public.hookline_deliveries USING btree (workspace, completed_at, id) WHERE ((reason <> 'cancelled'::text) AND (resolved_at IS NULL));
CREATE INDEX hookline_deliveries_by_event ON public.hookline_deliveries USING btree (event_key);
CREATE INDEX hookline_deliveries_by_webhook ON public.hookline_deliveries USING btree (webhook_id, status, id);
CREATE INDEX hookline_deliveries_by_webhook_type ON public.hookline_deliveries USING btree (webhook_id, event_type, status, id);
CREATE INDEX hookline_events_by_age ON public.hookline_events USING btree (created_at);
CREATE UNIQUE INDEX hookline_events_by_alias ON public.hookline_events USING btree (alias) WHERE (alias IS NOT NULL);
CREATE INDEX hookline_events_by_chosen_id ON public.hookline_events USING btree (id) WHERE (("position" IS NOT NULL) AND (substr(id, 1, 16) <> ('evt_'::text || lpad(to_hex(created_at), 12, '0'::text))));
CREATE INDEX hookline_events_by_correlation ON public.hookline_events USING btree (correlation_id, workspace, "timestamp", "position") WHERE (correlation_id IS NOT NULL);
CREATE UNIQUE INDEX hookline_events_by_external_key ON public.hookline_events USING btree (external_key) WHERE (external_key IS NOT NULL);
CREATE INDEX hookline_events_by_job ON public.hookline_events USING btree (job_id, workspace, terminal, "position") WHERE (job_id IS NOT NULL);
CREATE INDEX hookline_events_by_time ON public.hookline_events USING btree (workspace, "timestamp", "position") WHERE ("position" IS NOT NULL);
CREATE INDEX hookline_events_by_type ON public.hookline_events USING btree (workspace, type, "timestamp", "position") WHERE ("position" IS NOT NULL);
CREATE INDEX hookline_events_feed ON public.hookline_events USING btree (workspace, "position") WHERE ("position" IS NOT NULL);
CREATE INDEX hookline_events_swept ON public.hookline_events USING btree (workspace, "position") WHERE (source = 'sweep'::text);
CREATE INDEX hookline_events_to_erase ON public.hookline_events USING btree (erase_at) WHERE (erase_at IS NOT NULL);
CREATE INDEX hookline_histories_by_workspace ON public.hookline_histories USING btree (workspace);
CREATE INDEX hookline_lanes_by_workspace ON public.hookline_lanes USING btree (workspace);
CREATE INDEX hookline_lanes_failing ON public.hookline_lanes USING btree (failing_since) WHERE (failing_since IS NOT NULL);
CREATE INDEX hookline_lanes_faulty ON public.hookline_lanes USING btree (fault) WHERE (fault IS NOT NULL);
CREATE INDEX hookline_mail_by_time ON public.hookline_mail USING btree (due_at);
CREATE INDEX hookline_queue_by_expiry ON public.hookline_queue USING btree (lane_id, expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX hookline_queue_by_group ON public.hookline_queue USING btree (ordering_group, state, "position") WHERE (ordering_group IS NOT NULL);
CREATE INDEX hookline_queue_by_lane ON public.hookline_queue USING btree (lane_id, state, due_at, "position");
CREATE INDEX hookline_resolved_by_webhook ON public.hookline_deliveries USING btree (webhook_id, completed_at, id) WHERE ((reason <> 'cancelled'::text) AND (resolved_at IS NOT NULL));
CREATE INDEX hookline_resolved_by_workspace ON public.hookline_deliveries USING btree (workspace, completed_at, id) WHERE ((reason <> 'cancelled'::text) AND (resolved_at IS NOT NULL));
CREATE INDEX hookline_tasks_by_workspace ON public.hookline_tasks USING btree (workspace, id);
CREATE INDEX hookline_tasks_running ON public.hookline_tasks USING btree (leased_until) WHERE (leased_until IS NOT NULL);
CREATE UNIQUE INDEX hookline_tokens_by_digest ON public.hookline_tokens USING btree (digest);
CREATE INDEX hookline_tokens_by_expiry ON public.hookline_tokens USING btree (expires_at) WHERE (parent_id IS NOT NULL);
CREATE INDEX hookline_tokens_by_parent ON public.hookline_tokens USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX hookline_tokens_by_workspace ON public.hookline_tokens USING btree (workspace, id);
CREATE INDEX hookline_usage_by_hour ON public.hookline_usage USING btree (hour);
CREATE INDEX hookline_wakeups_by_lane ON public.hookline_wakeups USING btree (lane_id);
CREATE INDEX hookline_wakeups_by_time ON public.hookline_wakeups USING btree (at);
CREATE UNIQUE INDEX hookline_webhooks_by_external_id ON public.hookline_webhooks USING btree (external_id, workspace) WHERE (external_id IS NOT NULL);
CREATE INDEX hookline_webhooks_by_workspace ON public.hookline_webhooks USING btree (workspace, id);
CREATE INDEX hookline_webhooks_off ON public.hookline_webhooks USING btree (off_reason) WHERE (off_reason IS NOT NULL);
CREATE INDEX hookline_workspaces_by_age ON public.hookline_workspaces USING btree (created_at, id);
CREATE INDEX hookline_workspaces_by_retention ON public.hookline_workspaces USING btree (retention_ms) WHERE (retention_ms IS NOT NULL);
