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
    sealed_answer text,
    size integer DEFAULT 0 NOT NULL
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
CREATE TABLE public.hookline_challenges (
    id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    host text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL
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
    response text,
    api_version text COLLATE pg_catalog."C"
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
    erase_at bigint,
    versions text,
    waited_since bigint,
    deliver_at bigint,
    debounce text,
    superseded_by text COLLATE pg_catalog."C"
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
    held_before_move boolean,
    by_operator boolean DEFAULT true NOT NULL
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
    place_in_line bigint,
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
    attempts integer DEFAULT 0 NOT NULL,
    webhook_id text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    kind text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    contact text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    sealed_url text,
    error text,
    leased_until bigint,
    goes_alone boolean DEFAULT false NOT NULL
);
CREATE TABLE public.hookline_messages_sent (
    workspace text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    contact text NOT NULL COLLATE pg_catalog."C",
    by_chat boolean NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE public.hookline_meta (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);
CREATE TABLE public.hookline_payload_keys (
    workspace text NOT NULL COLLATE pg_catalog."C",
    sealed_key text NOT NULL
);
CREATE TABLE public.hookline_processes (
    id text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL,
    revision text NOT NULL COLLATE pg_catalog."C",
    host text NOT NULL,
    pid bigint NOT NULL,
    pid_space text,
    delivers boolean NOT NULL,
    started_at bigint NOT NULL,
    seen_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    key_names text,
    sealed_stated text NOT NULL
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
    prepared boolean,
    bytes_ahead integer,
    batch text COLLATE pg_catalog."C",
    halvings integer DEFAULT 0 NOT NULL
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
CREATE TABLE public.hookline_settings (
    name text NOT NULL COLLATE pg_catalog."C",
    sealed_value text NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C"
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
    error text,
    leased_until bigint,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    positions text DEFAULT '{}'::text NOT NULL,
    progress text DEFAULT '{}'::text NOT NULL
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
    capabilities text,
    feature_flags text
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
CREATE TABLE public.hookline_verifications (
    webhook_id text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    since bigint NOT NULL,
    due_at bigint,
    tries integer DEFAULT 0 NOT NULL,
    error text
);
CREATE TABLE public.hookline_waiting (
    key text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    due_at bigint NOT NULL,
    number bigint NOT NULL,
    size integer NOT NULL,
    debounce_key text COLLATE pg_catalog."C",
    first_at bigint
);
CREATE TABLE public.hookline_waiting_totals (
    workspace text NOT NULL COLLATE pg_catalog."C",
    events bigint NOT NULL,
    bytes bigint NOT NULL,
    last_number bigint NOT NULL,
    next_due_at bigint NOT NULL
);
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
    api_version text COLLATE pg_catalog."C",
    verified_at bigint,
    expires_at bigint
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
    updated_at bigint,
    webhook_rate double precision,
    alias text COLLATE pg_catalog."C"
)
WITH (fillfactor='50');
ALTER TABLE ONLY public.hookline_wakeups ALTER COLUMN id SET DEFAULT nextval('public.hookline_wakeups_id_seq'::regclass);
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7d8fa1a67a1bf2580d6', 'globex', 'webhook.failing', 1798917576954, '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7d7d8fa1a67a1bf2580bd","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"503","failingSince":"2027-01-02T19:19:36.954Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7d8fa1a67a1bf2580d7', 'globex', 'delivery.dead_lettered', 1798917576954, '{"workspace":"globex","webhookId":"wh_01a2d7d7d8fa1a67a1bf2580bd","deliveryId":"dlv_01a2d7d7d8fa1a67a1bf2580bf","eventId":"dead","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7d8fa1a67a1bf2580d8', 'globex', 'delivery.dead_lettered', 1798917576954, '{"workspace":"globex","webhookId":"wh_01a2d7d7d8fa1a67a1bf2580bd","deliveryId":"dlv_01a2d7d7d8fa1a67a1bf2580c0","eventId":"resolved","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7dce2483c00e0bc7995', 'globex', 'webhook.recovered', 1798917577954, '{"health":"healthy","workspace":"globex","webhookId":"wh_01a2d7d7d8fa1a67a1bf2580bd","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"200","failingSince":"2027-01-02T19:19:36.954Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7e0ca12a9050a1f1ba4', 'globex', 'webhook.failing', 1798917578954, '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7d7e0ca12a9050a1f1b9b","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:19:38.954Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7e0ca12a9050a1f1ba6', 'globex', 'delivery.dead_lettered', 1798917578954, '{"workspace":"globex","webhookId":"wh_01a2d7d7e0ca12a9050a1f1b9b","deliveryId":"dlv_01a2d7d7e0ca12a9050a1f1b9e","eventId":"evt_01a2d7d7e0ca12a9050a1f1b9d","eventType":"escalated","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7e89a0c1b637942ba0c', 'acme', 'webhook.paused', 1798917580954, '{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f8","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:19:40.954Z","pausedReason":"gone"}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7e89a0c1b637942ba0f', 'acme', 'webhook.failing', 1798917580954, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f6","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:19:40.954Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7e89a0c1b637942ba11', 'acme', 'delivery.dead_lettered', 1798917580954, '{"workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f8","deliveryId":"dlv_01a2d7d7e89a0c1b637942ba06","eventId":"evt_01a2d7d7e89a0c1b637942ba05","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7e89a0c1b637942ba12', 'acme', 'delivery.dead_lettered', 1798917580954, '{"workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f6","deliveryId":"dlv_01a2d7d7e89a0c1b637942ba04","eventId":"evt_01a2d7d7e89a0c1b637942ba03","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7e89a0c1b637942ba14', 'acme', 'webhook.failing', 1798917580954, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f4","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:19:40.954Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7d7e89a0c1b637942ba16', 'acme', 'delivery.dead_lettered', 1798917580954, '{"workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f4","deliveryId":"dlv_01a2d7d7e89a0c1b637942ba02","eventId":"evt_01a2d7d7e89a0c1b637942ba01","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO public.hookline_answers VALUES ('fa2536874004958bedbda632bf056951', '*', 1798917576954, 1798960776954, 'AZhXNBGt12TsFTe3gk7Utc8nExCn5i8bxSBt1qgHL+VFx2bqyD3l8mllc8brJ7fozMUP5V5hIgmkungBfdajic587eQil3F6e6t9hzOnjftzwZYKssvSJdnmzJw3tAZ/G9TBvJ2Opic1bSJrJMyh3ZO5DiSxmCfcMl0EcwPjCwd66kUeK/FNyQxPvrlXSEP1I51xL2kqF3z5Eygyd9F4hE3gr0AKPk1ObuZY3uErzLPmdY7enEqMFLykLFKt6kAkORDoP1XdtZyXzjycCy7KPGLLZpiv/ux0Re3YzbRiGzR00bwqfCi7p+Z2ZxfMGKUTj1MmurQFLGY92F+4u7X2MFYN3VqlKTrEdRhDpsBIiw25UauS4A+V4lY6/07uld0akKU/9UtbPXlPbTkvo9XBLOja1PGpVKmpTF+wvo8QLDtv00iGhmXJoi7MMV0zC7eqTMnQYMSO3bv9JHu/vgk0yFLoYISmGCkzedlo6nGbzEe4SBqDtoBSpggWxIIBF6QRSMO8VbmOO4fAkydrADtLpxe90kYTGRAUEtAB813UHJiKm9c=', 560);
INSERT INTO public.hookline_answers VALUES ('3fc9847de09ed777e07cb66be41434f5', '*', 1798917576954, 1798960776954, 'UAEYaCoArPuIKsOgOkT58vwYsHjbj8J5vzhUNedpHCxu1x0rY3GhcGv99fLaXoFVH2FwxAc/0rCJncKwc+GvHolZdcX9nijn5nDQOm2hpD3Fd1twvzVyzHwXp4cBPNY3eBKDBYrOgbwlsEPMZeIultWT87Kh40zbL2E5ep2RBF/dx+jFdCC6rlXkWZQP6aHeXOjTT32+xWAUcbRlYWxaU6P1jVlMWrv7MlzuP/z5rf+sifw/lvTTQrtkq+lneddVQ6ytTi44uJIyS1VBCH6TEzlZMTXYW4E4Vx5qnCl+YWL2KeKQJyGXGyszzzH3EfaOuWLzDFAYht3DpTj3l8a/i1tVnMsKWvnzRQlsd/GacNBZgW+Ql8ffHFDTpKMrgsPinPHP8OKhBFDFzgCxb3RAakxtEhTm9VJZCwPo7sTH83egR4Z/NYd694i4HLl039cGVi21', 452);
INSERT INTO public.hookline_answers VALUES ('8c29257c7a2375994d6c5f4de35cf2aa', 'app_01a2d7d7d8fa1a67a1bf2580c4', 1798917576954, 1798960776954, 'f9dr3Mea9rkK+w3o1ffnFTOOZTTbgG1gkunAXKT8l6n9ioAcCzgxo9XboMUhjuDMegjqavey+Mdq2Gsi2wZYJHx790ZsevOYbRWxl2Jc2BBTQ3kI6wc+fbEsFixQSSphIKVnPdDErsWMLzuELZg/RzvZhL8l7wJmscug3AoDRt+1K/+MB4R4WcIBjA9QfmZ5chHfcw6h/SomdKPV0KOc7IJ8qFpKt+LlzJ8NGBlKGkFdE6b3pHOuHsFBycKXt8ZsThMHgfnFqNBCJn9G4vsFi9zbIcJ+JfuuvvRGJl0cshOT2hmt7YJz1e1zBGJHihQtsnqOo8asZCwz4DDxwFAF2IZcNQn2SnnMki45JnSkNe2RKjbWK0JHGOUJCX08LxFAK4/JZOpBX2yq0ONKdMgfVK40xQ==', 412);
INSERT INTO public.hookline_answers VALUES ('22557b813fde60269ffe96301f04bce0', 'globex', 1798917576954, 1798960776954, 'UspI2n816/c0VfOZmL9zZETUrwER9E7kNkNZHqR75cNYiaIxniEnpT2exxDv1X11X5lNgo66pWcVDn8TJPC1qz0gXRgAsAa42H0NiVO/xAC2h/MCwSjM3tyMO7Mhfbmw6BC+HVR4oliJ0JJ1wGLX6kAQ9mjESiXWdf7qMjk/DJiDhCACPb54iqvj2BXaO8D3TmxQ56I/XTIYiNSh/xbRGkMlOeXzNcLCbuFwPbjhqXRq3rCAzPhO3RY/TnxXIZlGeXbSVSQRNhaH4JM3ASwGT7lqppVGnJJmfkNxRqHMKGFX/oG7GilsOXgc6KR7JjR0/Orb8MRglDqGsPZuyampRWSjPqmyVtYgRLtuCPhFHbCpVsRpAGm3rfjEHn98cXIMluK4bn8tdMcsvmJSh7axWEUewTYi8URYTq26ZYO1jJ1fsJIkshXeN3B9wTM3+mHDKkX0YriwBpKh6EE3o62BpELF5BR4Lommvo6Qc05MA6Y6HlfebCBk9ZJR3ueKiXcBYpk6yt6ENzGAcBVw3UeiVbp+iazVc8rZkPX1rnQBj6pR8tUOf21ITXa1sf5X1GIz1pTKbmgXSD9p68Jv91XDlJrW9cM7GgKo/ZK5WdFLeg==', 620);
INSERT INTO public.hookline_answers VALUES ('a4981ef77f42be5178356e64ee5562cd', 'globex', 1798917576954, 1798960776954, 'wooaNvF9mGDsqQvrVihU5JSqJWpLvs1fO7aYDKtpKMSoZAFzx6kmVekap3VITrrZFFwfsDa0a1ztFDyCdWljC0flSqqIi4bP42gAGOsP1IgN4w52Tvm6jtlwf2kZAEfZbI2ZVBr2AwNxBsftCx9YqDWb2jEX767zlUBokXs10nvb3XX7EKCRnkBYveoW30p9R5oiUasdXSJP8jK4kDXIEQd6U8C40YBJsgLBW+jnd73QHKhhVQAs0342hd1teTKkaqUu8ehTG+Qf1A0IBvqEnOYHWrRw2h7KObjj94kknNK8X5MvALoYNSWBXyKZk2UERWie8FnBZhA89K6Qz2x5MUoFpGHpKyQ27BFj+D5RloEi2w7yEd4zDOBWzB92LaL830sl6VaNQwe4ljtSWV+5x0jAKcM41nCLOUR1nYf5TQHldKSSKP5/dO9LT0+qdSnIv7iUzA5vH3prJhhdTTAoHLlQ90AaCZUR9jRb4y1OUmdWrckGxcMIbxMmK7alksopHVFfzJznHKEzJcLyNn+Alxf39+K5y7hy/1knMLCKDE+kbvZL1IxcgvnxviHA21yuNyDeNiqUusY0Aklgd7vF66KOB5/w5xZ/y5TRhp/X1St7R6Y6ohBozq93Kdic3oSyU9JSnAwQQ1B5Cgki6Z5adcc89MBZ3+0ApYHv', 676);
INSERT INTO public.hookline_answers VALUES ('093ff10ea973d9d7bda99a070b4241e1', 'globex', 1798917576954, 1798960776954, 'rwLkOYSWGGabC0sP4qMTE+P7KrxfREDir78+I2sU25TVcoqWDVMWE/R8u8gFfN4Gy8OQkIE4lGCH5JzSpmGKHqltjNcdaZpgC2ag3cWoRutyZ+IdoCSKCq6K9GHa9uPFEFu2jRXi2OrKLi/e1nyi3t7tD11ZZj0WQcRlkFI4LcOh+d8kmOla+QtmutMIzx9dS+BnbKbPa2bX/0/7ScYoCKTsjXgTfLuJsXYSOXaB+K/HCXeb3cYLUB9BA1vIXfqj/YCXA206QH52UJAdLbPl4yFosBUE6MAuD3JQc+epAM2FvCbpj3p5Iuo6ealBk7j2tZQOGqvpaHXZ80pzSlgByKZqQ1zuka0=', 352);
INSERT INTO public.hookline_answers VALUES ('eafb44b9e3372776cd3e7652756af4ea', 'app_01a2d7d7d8fa1a67a1bf2580c4', 1798917578954, 1798960778954, 'BgT7v8hozjBfMJHyWeGkglpK5jVDJe20y/g00m50Dgzlw0QX1w3FrbqFp2ZSeIdlsqo3CMtkI7XDX5xkRjnFNjwcxO6KxaX1DgeFudOwCWXgK82huwTClwfFDQXkTHtSuKXsSDw9RbeRsK73eZKmSJvdMZM0Uh0AEME4MO0ptNiYdXuK+A+2IDn8+Ob2rDC9BJQWAMXiSONJU6DHjfjZ3muYwD1ReARNdgugamSMCs1iBzyDKKs4GibRFtjdv8lGXjMlnwwbzvPGNTc06QqkUxG6GMce5rKpNe0cy4PfY6xhzjX8lsV/cIBdxYzrHPOH9lnkQfWyCjt7sYTYN7Ho/ih7GUOXYb+RGX9QuSzcIIFCesQrnUTntfU7eQBVGmcUq48yd4huTV/qznbRblzXr6fiC9prFvMmctSJS//UqUTyvi7jANqZl89C8BAZGnFQOMABDX018ovTkUGfcSUsSqynk3P/6Lhgc0ht5EkSAREZj6+nwa4Zn9khjSye+Xe66d+xMdqTTPDW+K+u84G3qDEyEGMAC5kXjeqpPxTb9A4vDR+NEbzkuvVSiqCrAxcXPQGKkQoXsWSsAQ4D0CmKSci17gGqodmVKTl/acin1vqzyvwx2JYuqcJuJMk+6Fo=', 640);
INSERT INTO public.hookline_answers VALUES ('029bf4a5be4e2b0aa5626c91c44324ab', 'globex', 1798917578954, 1798960778954, 'jpEXtLHPq8sorDS5Xp5jqAgFUp9ioeElGk9NGan1s++3XIqgLvVYo76gi8GRVhgoVPNCjYyk+pQaBu5JwERWdEBkQ1fm1tUvBTXbwnMe49h7aV0ISTCzr498zAZKT+WSjAbZrJfPhtlGxiQ6YhRd0weiCWPHdWhgH/bM3dFTWaQKbqkkp66u/fyIyoB8e3AAf+FFCzbSzxgnC9ZozthnTKVzcBSffwX7xVwWIIv1fA==', 236);
INSERT INTO public.hookline_answers VALUES ('0f8711ccb8029c5c239510f27ed93242', 'globex', 1798917579954, 1798960779954, 'OBTknxHps+VjQn23dAq/snICLNv4AvItyzhp/xd40G7Hy+TxMxCX/U7GXgaStNgXJUs35sQ3NWIlyNjhv3CWTRz8jcZR0N2Z8vQoz58o64nvygW6roB2aVVSknCO7x4XaUGPEXVBCY1V8GhijBXv4zEQv61mP11aJO88FFdMIMJN1Ip4SB/1p3H96MGvXDj3y+bblKe2ZjNeeNCQlOndiVR9+rXaaIoQG3qzMeogUUYy3gh6gymKXkeAGLuQzreliO4t3IMaox3GjW2L+Ypjh9+9T0nKs6XN411h89V8RhETdohjhUZJlXsbnJLN9T0s2qjtmUC858JUU4POkpZogOUUbI7k7Bn9O01Riq2RhgaR0lSiCQfSjwT+eRni6I0yDtNsB3i8RjD7W3c1GjraR7lCtGWjdxi41Clp2aB0cyLsFjEB5HN3oSmgxUqn3jkPa+vy', 452);
INSERT INTO public.hookline_answers VALUES ('fb7ab864877ac46d74b0746d11676a3f', 'globex', 1798917579954, 1798960779954, 'TtCsM74+bF0TvbLFxmSnZtIsM2Z2rrIKTS0u0oHiDdTmjPHpIjRRcJY20tA5bVE7oTFvvz99rSODUA3qgffmh6RQLFCb3ZqyD9y7aWOHWGNR/PZ/2ONRItNF84xePaQLC/DgCeShWwgwlmnV2CVK7Jd1jcazRQi+kJuImAPq0kCFHdXgMD25km9HeD+f2s/vQjF5fMbCZ2zSnT8ptGpBz40G64nUmvoZhvsTC+zFu0hDMJMZmOoBMgwB/r/HGoFQ4LpJrGur33YvCL6mShYcyUPeh2xxpKwvxQHMuJFszHpgumw39ZG8how1vDpl+6Ckj0go5Kzq82QHCyvKW3slPTyqsuT+UbpUDIZzWVnu9ZkjvdQkID17Oaz7yLkEoW38gE/P50ATiW99c8bGCke/np7qilsmjk6nPHcuNp2RV+TmQrNhC00m6lDAGunSVK7WbB9ul05GQNEtHV8=', 464);
INSERT INTO public.hookline_answers VALUES ('20ad2bf82395eb38338fd6389fa0f28b', 'globex', 1798917579954, 1798960779954, 'DHJfejXlQ4ei4DN1iV4g171+YVcoBYcmqVG5hmvkGecveGjzHnbYUntrXs2j0E7FSczrSMgDQcUG8g++xXGHsrIEzery6YMEjSSK0Hyc8AcpRS+uYo8DuSoDrfLZHsiXPJUFQ6w35lXfTSQGTXba2WdePlzb7Vt/iPj5RhssEdrQHD2CLIn+kC17cqhFauoX2EsJ7qXUy1n4RFzuxnfPmdi/VmbOlL5lNmwoO0UGksLzfGHPX0Vd7Qc/xRbs8NIb1sKCnU6dPUWTHXKhnpGC4xhutTlOWJEPHhOD2ti6vV7Ymk1bZJc/57r1Hsd3ZV+VDJFh4koCyp2LUjc+57JiTlFLvM9DA0kVIACSi/mju9B8Qh5mkEGe+O9onJLnlyUHQBooZSnlRms6PYr4p4j6W0SkKAP0xGf0V5b4iTl8jKVMj6TUy1xlhacF/3S3Ks8esAw1', 452);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580a3', 1, 1798917576954, 1798917576954, 139, 1798917576954, 9, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:19:36 UTC', '#.345SaB/7QDvFfdm
139
SDdet6Zac1/QLEVRjcL0bBiI5B2PpGr3jSnu78+npuU=
v1,sETNDqT6V6iP21hoClAGpIp9EqrkQgumK38b4TdGPtY=', '!BAXIYlZtXH0LF4E2wwM/DODRw7vIt4d6dmxzkQi5sOfDSc83IS3M2r8HjaMSTxyG+/ETBG4gAip+MGT/2yb5mmiRoSSIxsaIwLd3OA==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580ab', 1, 1798917576954, 1798917576954, 137, 1798917576954, 9, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:19:36 UTC', '#.345cQ97ma4znbGT
137
8ZBa+KYF7HTufLcSTovab7pdyK+/NRkYTGwOMD7/eOk=
application/vnd.acme+json
v1,YpuGpR7EoqSsX4OUSebqSgKlU5zbWZu6RAxOdHPFAiM=
v1,YpuGpR7EoqSsX4OUSebqSgKlU5zbWZu6RAxOdHPFAiM=
aa7478ab342ed0c427dc39ec4bb345f6236c921d7563e48979d63b6cea3626c8', '!BAXIYlZtXH0LF4E3wxp7s4uOrzstjkvtIA8ugk2FedtdWmGtJGmj4IVMkXJnimvTKOtoQ0eNf32cajeThi9TbMj3y8XaDMd+0hAUgg==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580bf', 1, 1798917576954, 1798917576954, 114, 1798917576954, 10, 'http_error', 503, true, 'exhausted', '503; that was attempt 1 of 1', '#.345Mq+MN0qvztrD
114
oW9HNhmwTO/AUd/mQwBWMKNhop50f/jG+SvXTFtzLNE=
v1,YJDAkT9GDfuuf5NiW48KmVYcWVsVGRRZjmz2dTRETa8=', '!BAXIYlZtXH0LF4E5GMXLSno0yenquylK4KIEQfKoWrXM1yTeCIIxq3RJd9TevicTJIlYV+m/41DOT1+N+yk6RIFlG4mEpg/mIGwcDQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580c0', 1, 1798917576954, 1798917576954, 118, 1798917576954, 10, 'http_error', 503, true, 'exhausted', '503; that was attempt 1 of 1', '#.345Mq+MN0qvztrD
118
cV9UccQsZqlelAXSISgvsR0mfQKPpZEyQ0JcCEXphpo=
v1,OUgikeNyKrc18Vv4W7nBK3PFoeHxRARzxW9TDESp45k=', '!ORyNc3ehXHn1I1dIRU7MiKZ1eL7JwCgxeAayf167NhFzntBEmKDbVixbTV60pjdD7cZ0ZMoVTZgFV1GDVdKg2BVjYHmOgVFhZGmNbg==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580b8', 1, 1798917576954, 1798917576954, 142, 1798917576954, 10, 'http_error', 503, true, 'retry', 'EventBridge answered 503; next attempt in 1 h, at 20:19:36 UTC', '#.345t/qOowMFys9h
142
4kz/JBJupltTeACGBUAPXPn7Vtx6omJ340++mV/bsE0=', '!ORyNc3ehXHn1I1dJI6x54U/sVzpUHO/G+kWp6yN1ecQmjYi3Yl+kCtufSmG5wCS44J2gqiEc0ZvCpwt+SN167nzZBeTaUJr8rRj2Qw==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580b4', 1, 1798917576954, 1798917576954, 134, 1798917576954, 11, 'http_error', 503, true, 'retry', 'SQS answered 503; next attempt in 1 h, at 20:19:36 UTC', '#.345cXiQYKg+7v1T
134
sb9/8IGazYhspShbLNEaUD7RnBFvGrpJzHdlOlJvr98=
v1,3LAOBqsHWdYrbxLh5CsaCsFnqhsfbL9AYuA2ueHcMug=', '!ORyNc3ehXHn1I1dKmuy26Jp+2GhQBjWoK7okAXzpHdcKteoX+EhHWhWs6pJq0HjlArddxVafNQLHnVztHVD+44iP1sOUJVz0FLYQiQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580a7', 1, 1798917576954, 1798917576954, 141, 1798917576954, 11, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:19:36 UTC', '#.3455k6nykLcel5b
141
A/QblLEvV+B3V2rAaKSev2y7A+CB/UG8HCENXQbtyhk=
v1,Y7IsfFzDshR2UjvW49x+0iw7pylNzr0apSODFzPeVlA=', '!ORyNc3ehXHn1I1dLLXybVWkYxF6p4eFMAfkF1V1Ac2XvHmcznMDlYfRfHP+ZzwjLJT3EjSChwMsAaS1GsbKgx+3kii0G+Wdryi/FVw==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf25809f', 1, 1798917576954, 1798917576954, 45, 1798917576954, 0, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:19:36 UTC', '#.345q/H8crNKtaAV
45
m92cvtOogdl+dfISD68Qp4eeuFth0rFohaGs8nMEhLA=
v1,SZsMQz9J3tQl8A77w6LMqPxJ5gD39f/AqUerdRDfpl4=', '!PNiuJFsArUnSMlomu8DddoUpX1N8y87I+kiA5L1ufLDyk42BhHk2kiqas2V32QL5cLIUBHrdwO9gAO6/hqgS12/oS5K+ETJ7ygtGOQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e89a0c1b637942ba06', 1, 1798917580954, 1798917580954, 137, 1798917580954, 1, 'http_error', 410, true, 'failed', '410; the endpoint says that it is gone for good', '#.345mSbAgwddNiZk
137
5S5LFY5e9shmhMNZhasr5DOtvbm3z0uub9j0oai0Sto=
v1,T8HLrKg5Q/nxRkT5CH7bVevJTqZjOFrlvMvajMQSzsU=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580bc', 1, 1798917576954, 1798917576954, 47, 1798917576954, 0, 'http_error', 503, true, 'retry', 'the answer was erased along with the data of the event', '#.345q/H8crNKtaAV
47
M3ZAalN9w5OyJf96LLw2dIcl+ZxLZYESr2QkQ5gfh9g=
v1,OaNrUUm5NLwIoo3tBKw2DjuIxi+2JJE5AyoVzMhAi7o=', '[{},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e89a0c1b637942ba04', 1, 1798917580954, 1798917580954, 140, 1798917580954, 1, 'http_error', 500, true, 'exhausted', '500; that was attempt 1 of 1', '#.345q3jtNhXOgtUN
140
KGdg1E6LaC7KGGtcHnq9TED19JNppbXW4AVDFPjNOb0=
v1,uJbQwzxl7kmeYufO+2GgzurmtA+rdZR2Dm1KBNzVisA=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580bb', 1, 1798917576954, 1798917576954, 45, 1798917576954, 0, 'http_error', 503, true, 'retry', 'the answer was erased along with the data of the event', '#.345q/H8crNKtaAV
45
ABQ8zlgj72/lei1V+UfwEp2ky0Y/oKmXtiL7wMYgRAs=
v1,0ZkL+mmmjDwto6rofC/3XHiYKnCck3+ZR9Q2IIntRik=', '[{},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b92', 1, 1798917578954, 1798917578954, 140, 1798917578954, 0, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:19:38 UTC', '#.3453sJuSVjTuQDh
418
2knf3w4S20ts6zS9QmgPeildM5MlAIaByapVozSZkEI=
batch_d7d424a73709bedb0c771a80e05c39eb
v1,cIqVexjygRx6+p5JK0gINVW6zu6bYCyZmT7qCyPOjLk=
3', '!kGU5FyW6UlcAck+JxO9n1X9btOl3Ox1IlJ6jNRLvwY/7VnUhtc+oeouBTukVmx6Amfg6Zhje5j2iuetLZ5bQcHlQCPc5meFX9tH6mw==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b94', 1, 1798917578954, 1798917578954, 139, 1798917578954, 0, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:19:38 UTC', '#.3453sJuSVjTuQDh
418
2knf3w4S20ts6zS9QmgPeildM5MlAIaByapVozSZkEI=
batch_d7d424a73709bedb0c771a80e05c39eb
v1,cIqVexjygRx6+p5JK0gINVW6zu6bYCyZmT7qCyPOjLk=
3', '!kGU5FyW6UlcAck+KkQWmby4FSndIMRvgMUvqSSk6B2z7CDvU7/iq+eJLWWJMqip5jBY0AfLISxEckrQ5cYDkGtKOICoLiS8WbKsLQw==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b96', 1, 1798917578954, 1798917578954, 139, 1798917578954, 0, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:19:38 UTC', '#.3453sJuSVjTuQDh
418
2knf3w4S20ts6zS9QmgPeildM5MlAIaByapVozSZkEI=
batch_d7d424a73709bedb0c771a80e05c39eb
v1,cIqVexjygRx6+p5JK0gINVW6zu6bYCyZmT7qCyPOjLk=
3', '!kGU5FyW6UlcAck+LqWoBWb89DcMk4eYVYWmwPbYHSqpVYD4fgYRESkIFXo/AwkVP1mSukL5DHyTjXO2RGpTLRMykHmq9H0xKAxXJLQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b8e', 1, 1798917578954, 1798917578954, 118, 1798917578954, 0, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:19:38 UTC', '#.345XKBd0983XUz/
118
9VlznwEvANfRlK7ysUkAcYw0x7O41yMXZu5C8DwhOXU=
v1,3Bj1UCUYjRdpnlJWWx1B3BeQfBY+tyT9aZ1Q25dW1Js=
2026-06', '!kGU5FyW6UlcAck+MXOZag3puyTUJ1fz4OOlGgRsa/z3Z2b8ZNuaPRd1GmZZmtKqUJD8un1pkhWMZIYl8Vi+9S6rYdD6aQo5c7atbqA==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b9e', 1, 1798917578954, 1798917578954, 140, 1798917578954, 1, 'http_error', 404, true, 'failed', '404; the retry policy takes this status as final', '#.345S9htZD6EBtcP
140
izEatn/0AZK+kZHJafHOvFs7u60/Nt8nNhGrJFUTghE=
v1,MW1VQzNm+5cvHfPxeAJsM6UN7aBhbPOdRVT6efw76A8=', '!kGU5FyW6UlcAck+NWI+38EEa1EJSNqCuvIfu69UapcIWWBWTnXDrThnJti966L+fpIiNb3ZDzQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e89a0c1b637942ba08', 1, 1798917580954, 1798917580954, 139, 1798917580954, 2, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 19:20:10 UTC', '#.345A5KK+vcbOVhr
139
yZR7XCsxxOtbr/wyg6EdpEh604pvYaAPIg5/oVIOsPc=
v1,i8xKtxHbFjQZ3Vd7AvJyrMkjC6WICaOWkDDvKboLVqQ=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7d7e89a0c1b637942ba02', 1, 1798917580954, 1798917580954, 137, 1798917580954, 2, 'http_error', 404, true, 'failed', '404; the retry policy takes this status as final', '#.345zQUilAbOjAeK
137
fVTNhrWLTh/Q74NfiZH3TR/cIHSBDh3faD6pvj7rdFk=
v1,1KHCfgNmeIZY2xAMF02LJ3TouF6sORuhsmc1yXUwnBg=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf258092', '_operator', 1798917576954, 'setting.changed', 'hookline', 'encrypt_payloads', '{"by":"server on vm","changes":{"encrypt_payloads":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf258093', '_operator', 1798917576954, 'setting.changed', 'hookline', 'allow_networks', '{"by":"server on vm","changes":{"allow_networks":{"old":[],"new":["127.0.0.0/8","::1/128"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf258094', '_operator', 1798917576954, 'setting.changed', 'hookline', 'proxy_url', '{"by":"server on vm","changes":{"proxy_url":{"old":null,"new":"http://127.0.0.1:34473"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf258095', '_operator', 1798917576954, 'setting.changed', 'hookline', 'smtp_url', '{"by":"server on vm","changes":{"smtp_url":{"old":null,"new":"smtp://********@127.0.0.1:8000"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf258096', '_operator', 1798917576954, 'setting.changed', 'hookline', 'mail_from', '{"by":"server on vm","changes":{"mail_from":{"old":null,"new":"a@example.com"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf258097', '_operator', 1798917576954, 'setting.changed', 'hookline', 'portal_name', '{"by":"server on vm","changes":{"portal_name":{"old":"Hookline","new":"Kept"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf258098', 'globex', 1798917576954, 'workspace.updated', 'admin', 'globex', '{"changed":["name","publishRatePerSecond","maxConcurrency","retention"],"changes":{"name":{"old":null,"new":"Globex"},"publishRatePerSecond":{"old":null,"new":1000.0},"maxConcurrency":{"old":null,"new":50},"retention":{"old":null,"new":"90d"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf25809a', 'globex', 1798917576954, 'token.created', 'admin', 'tok_01a2d7d7d8fa1a67a1bf258099', '{"scopes":["webhooks:manage"],"name":"Theirs","changes":{"workspace":{"old":null,"new":"globex"},"scopes":{"old":null,"new":["webhooks:manage"]},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00.000Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf25809b', '_operator', 1798917576954, 'event_type.saved', 'admin', 'filtered', '{"changes":{"name":{"old":null,"new":"filtered"},"description":{"old":null,"new":"Kept"},"schema":{"old":null,"new":{"type":"object"}},"example":{"old":null,"new":{"z":1}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf25809d', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf25809c', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/scripted"},"eventTypes":{"old":null,"new":["scripted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580a1', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580a0', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/filtered"},"eventTypes":{"old":null,"new":["filtered"]},"channels":{"old":null,"new":["blue"]},"filter":{"old":null,"new":{"data":{"z":{"$gte":1}}}},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"externalId":{"old":null,"new":"ours-1"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580a5', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580a4', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/authorised"},"eventTypes":{"old":null,"new":["authorised"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}}},"tls":{"old":null,"new":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByDCCAW+gAwIBAgIUMZpOZ3rkzLncDItasG03auntRxEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0FYc2lIamNnblBKcV84M2owIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNBWHNpSGpjZ25QSnFfODNqMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nLMWoHS7iXxMlAgUCPuLbb9t+dOBy81xe0CBOPetXaCHaWvEjuWd4VkSC+AHaJcOP\nqKo+axNLsrCjm4GPLQWvbqNFMEMwHQYDVR0OBBYEFMgJ84+LUqenCu3i3Hu2jL0y\nzkOPMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0cAMEQCIFjnQ3tqZuNA9GBXpbaDgoTBnvqkyt5piAPOB2ihJCc0AiBFKT4w\n9SCWbij2GFHrOIq0x02w5GTmhM1kARGh6jaCHQ==\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUdi11mi+7mRq9cxfImt9Nx5RcU9QwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0FYc2lIamNnblBKcV84M2owIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI2VZZXJaMUZPb04xeUxnWUcwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAAS7WEItOAz4YkGossPlUhLskHMWaT4czRbhgqo3sB/4/f/FVwyapGXazlpAhUuo\nrj0WSLXAmMVFzFeevQKLx9oPo4GoMIGlMB0GA1UdDgQWBBQzYbiy05bzL6F09ReC\nUuLG/vfLLDAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFMgJ84+LUqenCu3i3Hu2\njL0yzkOPMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCIQDYImPuzitDEdngrTIk8Xsz9/OE8ThpUVV+w+AB2H4V\nwAIgcLzygpRBOd2ZHWdLpYJrrwaPH32oGsMpi7v1GJSJidM=\n-----END CERTIFICATE-----\n","clientKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580a9', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580a8', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/********"},"secretUrl":{"old":null,"new":true},"eventTypes":{"old":null,"new":["shaped"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"signatureSchemes":{"old":null,"new":["standard","svix","custom"]},"customSignature":{"old":null,"new":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}}},"method":{"old":null,"new":"PUT"},"contentType":{"old":null,"new":"application/vnd.acme+json"},"successOn":{"old":null,"new":["409"]},"metadata":{"old":null,"new":{"team":"billing"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580ad', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580ac', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/held"},"eventTypes":{"old":null,"new":["held"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580ae', 'globex', 1798917576954, 'webhook.held', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580ac', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580b2', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580b1', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sqs"},"eventTypes":{"old":null,"new":["sqs"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580b6', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580b5', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000"},"eventTypes":{"old":null,"new":["eventbridge"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580ba', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580b9', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"amqp://user:********@127.0.0.1:8000/"},"eventTypes":{"old":null,"new":["rabbitmq"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"rabbitmq","exchange":"e"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580be', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580bd', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580c1', '_operator', 1798917576954, 'event_type.saved', 'admin', 'sent', '{"changes":{"name":{"old":null,"new":"sent"},"description":{"old":null,"new":"Sent"},"schema":{"old":null,"new":{"type":"object","required":["z"]}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"2"},"olderSchemas":{"old":null,"new":{"1":{"type":"object"}}},"featureFlags":{"old":null,"new":["beta"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580c2', '_operator', 1798917576954, 'event_type.saved', 'admin', 'archived', '{"changes":{"name":{"old":null,"new":"archived"},"description":{"old":null,"new":"Gone"},"versions":{"old":null,"new":{}},"group":{"old":null,"new":"Old"},"deprecated":{"old":null,"new":true},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580c3', '_operator', 1798917576954, 'event_type.archived', 'admin', 'archived', '{"changes":{"archived":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580c5', 'app_01a2d7d7d8fa1a67a1bf2580c4', 1798917576954, 'workspace.updated', 'admin', 'app_01a2d7d7d8fa1a67a1bf2580c4', '{"changed":["name","metadata","webhookRatePerSecond"],"changes":{"name":{"old":null,"new":"Has no uid"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580c6', 'globex', 1798917576954, 'workspace.updated', 'admin', 'globex', '{"changed":["metadata","webhookRatePerSecond"],"changes":{"metadata":{"old":{},"new":{"plan":"large"}},"webhookRatePerSecond":{"old":null,"new":100.0}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580c8', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580c7', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sent"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"sent"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580ca', 'globex', 1798917576954, 'webhook.created', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580c9', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/switched-off"},"eventTypes":{"old":null,"new":["switched-off"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"switched-off"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580cb', 'globex', 1798917576954, 'webhook.updated', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580c9', '{"changed":["transformation","transformationDisabled"],"changes":{"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"transformationDisabled":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580cc', 'globex', 1798917576954, 'webhook.secret_rotated', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580c7', '{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580d4', 'globex', 1798917576954, 'portal_link.created', 'token:tok_01a2d7d7d8fa1a67a1bf258099', 'tok_01a2d7d7d8fa1a67a1bf2580d3', '{"readOnly":true,"name":null,"changes":{"capabilities":{"old":null,"new":[]},"expiresAt":{"old":null,"new":"2027-01-09T19:19:36.954Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7d8fa1a67a1bf2580d5', 'globex', 1798917576954, 'webhook.failing', 'hookline', 'wh_01a2d7d7d8fa1a67a1bf2580bd', '{"reason":"retries_exhausted"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7dce2483c00e0bc7989', 'globex', 1798917577954, 'events.cancelled', 'admin', 'globex', '{"count":1,"ids":["cancelled"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7dce2483c00e0bc798a', 'globex', 1798917577954, 'event.erased', 'admin', 'erased', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7dce2483c00e0bc798c', 'globex', 1798917577954, 'delivery.replayed', 'admin', 'dlv_01a2d7d7d8fa1a67a1bf2580c0', '{"deliveryId":"dlv_01a2d7d7dce2483c00e0bc798b"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7dce2483c00e0bc798d', 'globex', 1798917577954, 'event.erased', 'admin', 'evt_01a2d7d7d8fa1a67a1bf2580cf', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7dce2483c00e0bc798e', 'globex', 1798917577954, 'response.erased', 'admin', 'dlv_01a2d7d7d8fa1a67a1bf2580ce', '{"attempt":1}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7dce2483c00e0bc7991', 'globex', 1798917577954, 'webhook.tested', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580c7', '{"deliveryId":"dlv_01a2d7d7dce2483c00e0bc7990"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7dce2483c00e0bc7994', 'globex', 1798917577954, 'webhook.replayed', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580c9', '{"background":true,"since":"2020-01-01T00:00:00Z","until":null,"count":1}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1b89', 'globex', 1798917578954, 'workspace.updated', 'admin', 'globex', '{"changed":["alias","webhookRatePerSecond"],"changes":{"alias":{"old":null,"new":"globex-inc"},"webhookRatePerSecond":{"old":100.0,"new":99.5}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1b8a', '_operator', 1798917578954, 'event_type.saved', 'admin', 'versioned', '{"changes":{"name":{"old":null,"new":"versioned"},"schema":{"old":null,"new":{"type":"object"}},"versions":{"old":null,"new":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1b8c', 'globex', 1798917578954, 'webhook.created', 'admin', 'wh_01a2d7d7e0ca12a9050a1f1b8b', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/versioned"},"eventTypes":{"old":null,"new":["versioned"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"apiVersion":{"old":null,"new":"2026-06"},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00Z"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1b90', 'globex', 1798917578954, 'webhook.created', 'admin', 'wh_01a2d7d7e0ca12a9050a1f1b8f', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/batched"},"eventTypes":{"old":null,"new":["batched"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"ordered":{"old":null,"new":true},"batch":{"old":null,"new":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1b98', 'globex', 1798917578954, 'webhook.created', 'admin', 'wh_01a2d7d7e0ca12a9050a1f1b97', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/bucket"},"eventTypes":{"old":null,"new":["s3"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1b9a', 'globex', 1798917578954, 'webhook.created', 'admin', 'wh_01a2d7d7e0ca12a9050a1f1b99', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/v1/projects/shop/topics/events"},"eventTypes":{"old":null,"new":["pubsub"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"pubsub","serviceAccountKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1b9c', 'globex', 1798917578954, 'webhook.created', 'admin', 'wh_01a2d7d7e0ca12a9050a1f1b9b', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/escalated"},"eventTypes":{"old":null,"new":["escalated"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"escalationUrl":{"old":null,"new":"http://127.0.0.1:8000/********"},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1ba0', 'app_01a2d7d7d8fa1a67a1bf2580c4', 1798917578954, 'portal_link.created', 'admin', 'tok_01a2d7d7e0ca12a9050a1f1b9f', '{"readOnly":false,"name":null,"changes":{"expiresAt":{"old":null,"new":"2027-01-03T19:19:38.954Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1ba2', 'globex', 1798917578954, 'events.erased', 'admin', 'globex', '{"count":1,"ids":["cancelled"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e0ca12a9050a1f1ba3', 'globex', 1798917578954, 'webhook.failing', 'hookline', 'wh_01a2d7d7e0ca12a9050a1f1b9b', '{"reason":"rejected"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d02287628', 'globex', 1798917579954, 'webhook.created', 'admin', 'wh_01a2d7d7e4b22f9e1d02287627', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/waiting"},"eventTypes":{"old":null,"new":["waiting"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d02287629', '_operator', 1798917579954, 'setting.changed', 'test', 'verify_endpoints', '{"by":"hand","changes":{"verify_endpoints":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d0228762c', 'globex', 1798917579954, 'webhook.created', 'admin', 'wh_01a2d7d7e4b22f9e1d0228762a', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/unverified"},"eventTypes":{"old":null,"new":["unverified"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d02287630', '_operator', 1798917579954, 'setting.changed', 'test', 'verify_endpoints', '{"by":"hand","changes":{"verify_endpoints":{"old":true,"new":false}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d02287632', 'globex', 1798917579954, 'webhook.held', 'token:tok_01a2d7d7d8fa1a67a1bf258099', 'wh_01a2d7d7d8fa1a67a1bf2580a0', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d02287634', 'globex', 1798917579954, 'webhook.created', 'admin', 'wh_01a2d7d7e4b22f9e1d02287633', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/late"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d02287638', 'globex', 1798917579954, 'workspace.held', 'admin', 'globex', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d02287639', 'globex', 1798917579954, 'webhook.secret_revealed', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580c7', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d0228763a', 'globex', 1798917579954, 'webhook.secret_revealed', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580c9', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d0228763b', 'globex', 1798917579954, 'webhook.secret_revealed', 'admin', 'wh_01a2d7d7d8fa1a67a1bf25809c', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e4b22f9e1d0228763c', 'globex', 1798917579954, 'webhook.secret_revealed', 'admin', 'wh_01a2d7d7d8fa1a67a1bf2580bd', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9ed', '_operator', 1798917580954, 'setting.changed', 'test', 'encrypt_payloads', '{"by":"hand","changes":{"encrypt_payloads":{"old":true,"new":false}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9ef', 'acme', 1798917580954, 'workspace.updated', 'test', 'acme', '{"changed":["members"],"changes":{"members":{"old":[],"new":[{"email":"a@example.com","role":"owner"}]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9f1', 'acme', 1798917580954, 'token.created', 'test', 'tok_01a2d7d7e89a0c1b637942b9f0', '{"scopes":["webhooks:read"],"name":null,"changes":{"workspace":{"old":null,"new":"acme"},"scopes":{"old":null,"new":["webhooks:read"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9f3', 'acme', 1798917580954, 'webhook.created', 'test', 'wh_01a2d7d7e89a0c1b637942b9f2', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivered"},"eventTypes":{"old":null,"new":["delivered"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9f5', 'acme', 1798917580954, 'webhook.created', 'test', 'wh_01a2d7d7e89a0c1b637942b9f4', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/failed"},"eventTypes":{"old":null,"new":["failed"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9f7', 'acme', 1798917580954, 'webhook.created', 'test', 'wh_01a2d7d7e89a0c1b637942b9f6', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9f9', 'acme', 1798917580954, 'webhook.created', 'test', 'wh_01a2d7d7e89a0c1b637942b9f8', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/paused"},"eventTypes":{"old":null,"new":["paused"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9fb', 'acme', 1798917580954, 'webhook.created', 'test', 'wh_01a2d7d7e89a0c1b637942b9fa', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/retrying"},"eventTypes":{"old":null,"new":["retrying"]},"retryPolicy":{"old":null,"new":{"waitsMs":[30000],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"ordered":{"old":null,"new":true},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9fd', 'acme', 1798917580954, 'webhook.created', 'test', 'wh_01a2d7d7e89a0c1b637942b9fc', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivering"},"eventTypes":{"old":null,"new":["delivering"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942b9fe', 'acme', 1798917580954, 'webhook.secret_rotated', 'test', 'wh_01a2d7d7e89a0c1b637942b9f2', '{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942ba0b', 'acme', 1798917580954, 'webhook.paused', 'hookline', 'wh_01a2d7d7e89a0c1b637942b9f8', '{"reason":"gone","changes":{"disabled":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942ba0e', 'acme', 1798917580954, 'webhook.failing', 'hookline', 'wh_01a2d7d7e89a0c1b637942b9f6', '{"reason":"retries_exhausted"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7d7e89a0c1b637942ba13', 'acme', 1798917580954, 'webhook.failing', 'hookline', 'wh_01a2d7d7e89a0c1b637942b9f4', '{"reason":"rejected"}');
INSERT INTO public.hookline_challenges VALUES ('chal_01a2d7d7e4b22f9e1d0228762f', 'globex', '127.0.0.1', 1798917579954);
INSERT INTO public.hookline_constants VALUES ('#.345XKXhT36KrQ2m', 'globex', 'wh_01a2d7d7d8fa1a67a1bf25809c', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345fwlzC97ksUBN', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a0', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345fAPyz43c/unK', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a4', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345pXVIkOWvItkq', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a8', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345fdGuDTTCIi6P', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580ac', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345KH5YcJcclnIu', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580b1', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345/uttev0WEmMV', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580b5', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3454O1y1P0DkblZ', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580bd', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.345vptmw8EyDgC2', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c9', '{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345nj/eYJgf6bDC', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c9', '{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345t/qOowMFys9h', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580b5', '{"url":"http://127.0.0.1:8000","headers":{},"method":"PutEvents"}');
INSERT INTO public.hookline_constants VALUES ('#.345cQ97ma4znbGT', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a8', '{"url":"http://127.0.0.1:8000/********","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"X-Signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"PUT"}');
INSERT INTO public.hookline_constants VALUES ('#.345cXiQYKg+7v1T', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580b1', '{"url":"http://127.0.0.1:8000/sqs","headers":{"Hookline-Event-Id":0,"Hookline-Event-Type":1,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Content-Type":5,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"SendMessage"}');
INSERT INTO public.hookline_constants VALUES ('#.345SaB/7QDvFfdm', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a0', '{"url":"http://127.0.0.1:8000/filtered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.3455k6nykLcel5b', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a4', '{"url":"http://127.0.0.1:8000/authorised","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.3454fLIk6dJUDgY', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c7', '{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345Mq+MN0qvztrD', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580bd', '{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345q/H8crNKtaAV', 'globex', 'wh_01a2d7d7d8fa1a67a1bf25809c', '{"url":"http://127.0.0.1:8000/scripted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345pU9PzT4H8ipV', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c7', '{"waitsMs":[],"maxAttempts":1,"jitter":0.1,"timeoutMs":15000,"retryOn":["3xx","4xx","5xx"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":16000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.3454I0Z1dbSnPnO', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b8b', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345SyML7WQS0FP9', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b8f', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345vNlN1FFWQyJe', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b9b', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345S9htZD6EBtcP', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b9b', '{"url":"http://127.0.0.1:8000/escalated","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.3453sJuSVjTuQDh', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b8f', '{"url":"http://127.0.0.1:8000/batched","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":0,"Hookline-Attempt":3,"Hookline-Batch-Size":null},"is_batch":true}');
INSERT INTO public.hookline_constants VALUES ('#.345XKBd0983XUz/', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b8b', '{"url":"http://127.0.0.1:8000/versioned","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3,"Hookline-Api-Version":null}}');
INSERT INTO public.hookline_constants VALUES ('#.345XmPuJ3R90fet', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b97', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345JLlJCzB97M5t', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b99', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345OJXKRXXM0Mj0', 'globex', 'wh_01a2d7d7e4b22f9e1d0228762a', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345iYgD+cqdVNuI', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f6', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.345/x8Do/XgyuOX', 'acme', 'wh_01a2d7d7e89a0c1b637942b9fa', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345mSbAgwddNiZk', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f8', '{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345q3jtNhXOgtUN', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f6', '{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345A5KK+vcbOVhr', 'acme', 'wh_01a2d7d7e89a0c1b637942b9fa', '{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345+Bhi8YA6jK+s', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f2', '{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345zQUilAbOjAeK', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f4', '{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345LRoX5B822kND', 'acme', 'wh_01a2d7d7e89a0c1b637942b9fc', '{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580b0', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580ac', 'globex/evt_01a2d7d7d8fa1a67a1bf2580af', 'held', 'event', NULL, '#.345fdGuDTTCIi6P', 'envelope', 1798917576954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580d2', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c9', 'globex/evt_01a2d7d7d8fa1a67a1bf2580d1', 'switched-off', 'event', NULL, 'extended', 'raw', 1798917576954, 'delivered', NULL, 1, 200, 7, 1799704026954, 1798917576954, NULL, NULL, 1798917576954, '#.345nj/eYJgf6bDC
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,kcatM2rPf1k7eYg2vcxn8Cq8NyDoLk37tzEdU6QVouI=
v1,kcatM2rPf1k7eYg2vcxn8Cq8NyDoLk37tzEdU6QVouI=', NULL, '!BAXIYlZtXH0LF4E0bpyhiyvot65R8kFgBheNoqbAy8hcOGhOMlW52+L/NeGfU+4qlmQw0kvSCNLfeV+KOA==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580a3', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a0', 'globex/evt_01a2d7d7d8fa1a67a1bf2580a2', 'filtered', 'event', NULL, '#.345fwlzC97ksUBN', 'envelope', 1798917576954, 'retrying', NULL, 1, 503, 9, 1798949976954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580ab', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a8', 'globex/evt_01a2d7d7d8fa1a67a1bf2580aa', 'shaped', 'event', NULL, '#.345pXVIkOWvItkq', 'envelope', 1798917576954, 'retrying', NULL, 1, 503, 9, 1798949976954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580bf', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580bd', 'globex/dead', 'exhausted', 'event', NULL, '#.3454O1y1P0DkblZ', 'envelope', 1798917576954, 'exhausted', 'retries_exhausted', 1, 503, 10, 1798917651954, 1798917576954, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580b8', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580b5', 'globex/evt_01a2d7d7d8fa1a67a1bf2580b7', 'eventbridge', 'event', NULL, '#.345/uttev0WEmMV', 'envelope', 1798917576954, 'retrying', NULL, 1, 503, 10, 1798949976954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580b4', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580b1', 'globex/evt_01a2d7d7d8fa1a67a1bf2580b3', 'sqs', 'event', NULL, '#.345KH5YcJcclnIu', 'envelope', 1798917576954, 'retrying', NULL, 1, 503, 11, 1798949976954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580a7', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580a4', 'globex/evt_01a2d7d7d8fa1a67a1bf2580a6', 'authorised', 'event', NULL, '#.345fAPyz43c/unK', 'envelope', 1798917576954, 'retrying', NULL, 1, 503, 11, 1798949976954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf25809f', 'globex', 'wh_01a2d7d7d8fa1a67a1bf25809c', 'globex/evt_01a2d7d7d8fa1a67a1bf25809e', 'scripted', 'event', NULL, '#.345XKXhT36KrQ2m', 'envelope', 1798917576954, 'retrying', NULL, 1, 503, 0, 1798949976954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580bb', 'globex', 'wh_01a2d7d7d8fa1a67a1bf25809c', 'globex/cancelled', 'scripted', 'event', NULL, '#.345XKXhT36KrQ2m', 'envelope', 1798917576954, 'failed', 'cancelled', 1, 503, 0, 1798949976954, 1798917577954, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580bc', 'globex', 'wh_01a2d7d7d8fa1a67a1bf25809c', 'globex/erased', 'scripted', 'event', NULL, '#.345XKXhT36KrQ2m', 'envelope', 1798917576954, 'failed', 'cancelled', 1, 503, 0, 1798949976954, 1798917577954, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580d0', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c9', 'globex/evt_01a2d7d7d8fa1a67a1bf2580cf', 'switched-off', 'event', NULL, 'extended', 'raw', 1798917576954, 'delivered', NULL, 1, 200, 8, 1799704026954, 1798917576954, NULL, NULL, 1798917576954, '#.345vptmw8EyDgC2
9
691Xjv1BaRBJEZlKaiNpAZZXwTpNNdJXJszeVwACHDI=
v1,wKcwvCRGuvXZozPDuVA0WwLige0pbkIsRjbO8YjAv5g=
v1,wKcwvCRGuvXZozPDuVA0WwLige0pbkIsRjbO8YjAv5g=', NULL, '[{},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580ce', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c7', 'globex/evt_01a2d7d7d8fa1a67a1bf2580cd', 'sent', 'event', NULL, 'extended', 'raw', 1798917576954, 'delivered', NULL, 1, 200, 9, 1799704026954, 1798917576954, NULL, NULL, 1798917576954, '#.3454fLIk6dJUDgY
9
rVWfTiIg7nMXMweH/gWgZfWiLkocqGa09IBVOTn1U+I=
v1,myoadm+Ze+rGPPvgD+X970Tr4ps/FmIczLLrh8muhV8= v1,96a8dAPow0W571fbT45ZbeMQ2Bt3zt4efsFMaJH34Hk=
v1,myoadm+Ze+rGPPvgD+X970Tr4ps/FmIczLLrh8muhV8= v1,96a8dAPow0W571fbT45ZbeMQ2Bt3zt4efsFMaJH34Hk=', NULL, '[{},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7dce2483c00e0bc7990', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c7', 'globex/test_01a2d7d7dce2483c00e0bc798f', 'sent', 'test', NULL, '#.345pU9PzT4H8ipV', 'raw', 1798917577954, 'delivered', NULL, 1, 200, 2, 1798917593954, 1798917577954, NULL, NULL, 1798917577954, '{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":"application/json","webhook-id":"test_01a2d7d7dce2483c00e0bc798f","webhook-timestamp":"1798917577","svix-id":"test_01a2d7d7dce2483c00e0bc798f","svix-timestamp":"1798917577","svix-signature":"v1,aC20CyLHmjEm3CY6qRjSLDq/4hP/Y9jmWgHUp3Fy1t0= v1,k4Sa6p1A3xECQOwemDGWDz8AMPU8gjIp1lb/H4CBy+A=","webhook-signature":"v1,aC20CyLHmjEm3CY6qRjSLDq/4hP/Y9jmWgHUp3Fy1t0= v1,k4Sa6p1A3xECQOwemDGWDz8AMPU8gjIp1lb/H4CBy+A=","Hookline-Event-Id":"test_01a2d7d7dce2483c00e0bc798f","Hookline-Event-Type":"sent","Hookline-Delivery-Id":"dlv_01a2d7d7dce2483c00e0bc7990","Hookline-Attempt":"1"},"bodyDigest":"sha256:158ff90dff620c2865a550808e608c25ced202bc435a0db55a4c9ead4398d3c4","bytes":7}', NULL, '!VDM6Eh4MA3vXYSgQs7SYOsKHVG/tfI1BPGxht6fMb6pfeK9jjGEa15ruH3ii0M2pkq7galskTqE7sjYCew==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7dce2483c00e0bc798b', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580bd', 'globex/resolved', 'exhausted', 'replay', 'dlv_01a2d7d7d8fa1a67a1bf2580c0', '#.3454O1y1P0DkblZ', 'envelope', 1798917577954, 'delivered', NULL, 1, 200, 0, 1798917652954, 1798917577954, NULL, NULL, 1798917577954, '#.345Mq+MN0qvztrD
118
cV9UccQsZqlelAXSISgvsR0mfQKPpZEyQ0JcCEXphpo=
v1,BbW+l6WD3ysego74H+gTqiGyC0N1vA2qb7oaz0JQG+o=', NULL, '!KeZCV/ZeyekIi27wElK8xhXD3r17NOGele1fNb1E9zWVbR5McgFDEMfl2pfx0TNLHqConA7yEw==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7dce2483c00e0bc7993', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c9', 'globex/evt_01a2d7d7d8fa1a67a1bf2580d1', 'switched-off', 'replay', 'dlv_01a2d7d7d8fa1a67a1bf2580d2', 'extended', 'raw', 1798917577954, 'delivered', NULL, 1, 200, 0, 1799704027954, 1798917577954, NULL, NULL, 1798917577954, '#.345nj/eYJgf6bDC
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,b/xX/OmuJhHJyerW34pKAGMokxX/2aq3fZhC0IKGc98=
v1,b/xX/OmuJhHJyerW34pKAGMokxX/2aq3fZhC0IKGc98=', NULL, '!KeZCV/ZeyekIi27xH7upO4o+CEszO/xy+73axxjoJyOPe+H0+co/31sAz0LKaYuOERkxqB7Uo3CsnPXeug==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580c0', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580bd', 'globex/resolved', 'exhausted', 'event', NULL, '#.3454O1y1P0DkblZ', 'envelope', 1798917576954, 'exhausted', 'retries_exhausted', 1, 503, 10, 1798917651954, 1798917576954, 1798917577954, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b88', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c9', 'globex/evt_01a2d7d7e0ca12a9050a1f1b87', 'switched-off', 'event', NULL, 'extended', 'raw', 1798917578954, 'delivered', NULL, 1, 200, 0, 1799704028954, 1798917578954, NULL, NULL, 1798917578954, '#.345nj/eYJgf6bDC
3
cHoYWTVIvLuwC1ZbRPzn/dVzgRqPXqnrUku3AryClNE=
text/csv
v1,GlACZbeP3SHZBR5mrNWu93S8T+JbvSrCBV5wS85XY54=
v1,GlACZbeP3SHZBR5mrNWu93S8T+JbvSrCBV5wS85XY54=', NULL, '!kGU5FyW6UlcAck+IUXj/bjTWVpCTRGREdi+zzYCoSXWVpWoXfhJwsNsbyshFpoGXRACJNaMo7b/DiZtcxg==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b92', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b8f', 'globex/evt_01a2d7d7e0ca12a9050a1f1b91', 'batched', 'event', NULL, '#.345SyML7WQS0FP9', 'envelope', 1798917578954, 'retrying', NULL, 1, 503, 0, 1798949978954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b94', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b8f', 'globex/evt_01a2d7d7e0ca12a9050a1f1b93', 'batched', 'event', NULL, '#.345SyML7WQS0FP9', 'envelope', 1798917578954, 'retrying', NULL, 1, 503, 0, 1798949978954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b96', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b8f', 'globex/evt_01a2d7d7e0ca12a9050a1f1b95', 'batched', 'event', NULL, '#.345SyML7WQS0FP9', 'envelope', 1798917578954, 'retrying', NULL, 1, 503, 0, 1798949978954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b8e', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b8b', 'globex/evt_01a2d7d7e0ca12a9050a1f1b8d', 'versioned', 'event', NULL, '#.3454I0Z1dbSnPnO', 'envelope', 1798917578954, 'retrying', NULL, 1, 503, 0, 1798949978954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-06');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b9e', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b9b', 'globex/evt_01a2d7d7e0ca12a9050a1f1b9d', 'escalated', 'event', NULL, '#.345vNlN1FFWQyJe', 'envelope', 1798917578954, 'failed', 'rejected', 1, 404, 1, 1798949978954, 1798917578954, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e4b22f9e1d02287624', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b97', 'globex/evt_01a2d7d7e4b22f9e1d02287623', 's3', 'event', NULL, '#.345XmPuJ3R90fet', 'envelope', 1798917579954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e4b22f9e1d02287626', 'globex', 'wh_01a2d7d7e0ca12a9050a1f1b99', 'globex/evt_01a2d7d7e4b22f9e1d02287625', 'pubsub', 'event', NULL, '#.345JLlJCzB97M5t', 'envelope', 1798917579954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e4b22f9e1d0228762e', 'globex', 'wh_01a2d7d7e4b22f9e1d0228762a', 'globex/evt_01a2d7d7e4b22f9e1d0228762d', 'unverified', 'event', NULL, '#.345OJXKRXXM0Mj0', 'envelope', 1798917579954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e4b22f9e1d02287631', 'globex', 'wh_01a2d7d7d8fa1a67a1bf25809c', 'globex/not-yet-scripted', 'scripted', 'event', NULL, '#.345XKXhT36KrQ2m', 'envelope', 1798917579954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba0a', 'acme', 'wh_01a2d7d7e89a0c1b637942b9fa', 'acme/evt_01a2d7d7e89a0c1b637942ba09', 'retrying', 'event', NULL, '#.345/x8Do/XgyuOX', 'envelope', 1798917580954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba00', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f2', 'acme/evt_01a2d7d7e89a0c1b637942b9ff', 'delivered', 'event', NULL, 'standard', 'envelope', 1798917580954, 'delivered', NULL, 1, 200, 2, 1799531200954, 1798917580954, NULL, NULL, 1798917580954, '#.345+Bhi8YA6jK+s
140
WJQc/t328Yi5fezzBsRYQUXN6caWeo8SgfZ2hBFJHcA=
v1,8fWFmq9peDwl+Z5HvDtdfCcGAk2UEgL41r189HJe89M= v1,NmUGyxYuIdouTHjqOHNn0JZwvIpXtmCmMPH4bSwuzMU=', NULL, '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba06', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f8', 'acme/evt_01a2d7d7e89a0c1b637942ba05', 'paused', 'event', NULL, 'extended', 'envelope', 1798917580954, 'failed', 'rejected', 1, 410, 1, 1799704030954, 1798917580954, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba04', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f6', 'acme/evt_01a2d7d7e89a0c1b637942ba03', 'exhausted', 'event', NULL, '#.345iYgD+cqdVNuI', 'envelope', 1798917580954, 'exhausted', 'retries_exhausted', 1, 500, 1, 1798917655954, 1798917580954, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba08', 'acme', 'wh_01a2d7d7e89a0c1b637942b9fa', 'acme/evt_01a2d7d7e89a0c1b637942ba07', 'retrying', 'event', NULL, '#.345/x8Do/XgyuOX', 'envelope', 1798917580954, 'retrying', NULL, 1, 503, 2, 1799004070954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba02', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f4', 'acme/evt_01a2d7d7e89a0c1b637942ba01', 'failed', 'event', NULL, 'standard', 'envelope', 1798917580954, 'failed', 'rejected', 1, 404, 2, 1799531200954, 1798917580954, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba18', 'acme', 'wh_01a2d7d7e89a0c1b637942b9fc', 'acme/evt_01a2d7d7e89a0c1b637942ba17', 'delivering', 'event', NULL, 'standard', 'envelope', 1798917580954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba1a', 'acme', 'wh_01a2d7d7e89a0c1b637942b9f2', 'acme/evt_01a2d7d7e89a0c1b637942ba19', 'delivered', 'event', NULL, 'standard', 'envelope', 1798917580954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7d7e89a0c1b637942ba1b', 'acme', NULL, 'acme/evt_01a2d7d7e89a0c1b637942ba19', 'delivered', 'event', NULL, 'fixed', 'envelope', 1798917580954, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_event_types VALUES ('filtered', 'Kept', NULL, false, false, 1798917576954, 1798917576954, NULL, '{"z":1}', '{"type":"object"}');
INSERT INTO public.hookline_event_types VALUES ('sent', 'Sent', NULL, false, false, 1798917576954, 1798917576954, '{"version":"2","other_schemas":{"1":{"type":"object"}},"feature_flags":["beta"]}', NULL, '{"type":"object","required":["z"]}');
INSERT INTO public.hookline_event_types VALUES ('archived', 'Gone', 'Old', true, true, 1798917576954, 1798917576954, NULL, NULL, NULL);
INSERT INTO public.hookline_event_types VALUES ('versioned', NULL, NULL, false, false, 1798917578954, 1798917578954, '{"versions":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}}', NULL, '{"type":"object"}');
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf25809e', 'globex', 'evt_01a2d7d7d8fa1a67a1bf25809e', 'scripted', 1798917576954, 1798917576954, 1, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!X0TmFBzYyHT6z2BGqE/oZReVCozG41rLTV5jD1L8NORz0/Q4rbw1++qbEay7+H2xBeXj9dPaFwGK3NeExFXs', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580a2', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580a2', 'filtered', 1798917576954, 1798917576954, 2, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!HzADmgmU4/c+E03n/qpWxjy7mnq7uHgPGHNLYddldym5WpZ2TZv0psFbdfact/XXhFNohOR7GrdHV8WjdU4c', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580a6', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580a6', 'authorised', 1798917576954, 1798917576954, 3, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!zgm+1otoX0KYeZsWWYUm1QuFS46Cmt6tvfVQw7KBFDymLU8bso4RfGCtfY3cB51A+7GlflS0Am7cEFw0Mopm', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580aa', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580aa', 'shaped', 1798917576954, 1798917576954, 4, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!IhW9Ku3VfuYc60vVc9/rv9sD7UX7r4lpo4C7B3h86pYIaUlMv8Nfp8+hNdNeIJjQQYc1eJq2dgUhi1IJ0C1O', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580af', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580af', 'held', 1798917576954, 1798917576954, 5, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!Xpl1GdHCbbo0dFco5F70teJBhLNWWEKJzMdvwZp41+QRY88TCN1/vJ6KfoN/zqYjOP5MQiDTfRKj7MC5Ujvs', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580b3', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580b3', 'sqs', 1798917576954, 1798917576954, 6, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!e0+0xT2nMFznoNvejm7p1zxYcPYji3cn5snZE9KQxiB1oowEheXYz/BpaIhLwJRYBFlJvywiipf7klq1Ta4j', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580b7', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580b7', 'eventbridge', 1798917576954, 1798917576954, 7, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!OPkaB8Fmiv5af1RbuOxF67N++nMCy7H8Su1LIs9geiLZZZUzEZ8qcE4V9X8bzpA/ZsEueFDMmfiLsEYNZdKr', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/dead', 'globex', 'dead', 'exhausted', 1798917576954, 1798917576954, 10, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!ry1Qe8EEf+/Vr9dPKLZjdu+oLsnaeAzxKbsTcVbLw4lAPoVDrbT3ouOZzkdHBp/uDoU3oz8b05N17RSx1frK', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/resolved', 'globex', 'resolved', 'exhausted', 1798917576954, 1798917576954, 11, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!9bheZYXRIXn/RTthbbe8lTZinzHBT1vb1VXR8lFD44UyuEuoDmlTrjncgpqEKp7DDye+a8nJFuzNL2SHOAP6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580cd', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580cd', 'sent', 1798917576954, 1798917576954, 12, 'live', 'globex/~4e7d1b75757a95ff7f2a66a62b38e472', NULL, NULL, NULL, false, NULL, NULL, 9, '!/BVjiSuy0a0f6RXO5qIAlWAqp2pH9cbtxywFyMYTTycO9O1iXQ==', NULL, 'blue', NULL, 'globex/theirs-1', 'tagged', NULL, 1801509576954, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580d1', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580d1', 'switched-off', 1798917576954, 1798917576954, 14, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 5, '!0fu5zfpKirGuvYVVDtXFioqWo9d/N28F8kIaipPlxNWV', NULL, NULL, NULL, NULL, NULL, 'text/csv', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/superseded', 'globex', 'superseded', 'waiting', 1798917579954, 1798917579954, 23, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!U6JVo6KYAgwg2iW+tfRJfNs/hpFhFwhTquPS5ECbMtnkdUDlcWjSkIhONWACl/C2C04xpwXXRw0gANxp1JtB', 1798917579954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798917579954, NULL, '{"key":"doc-7","waitMs":600000}', 'last');
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e4b22f9e1d0228762d', 'globex', 'evt_01a2d7d7e4b22f9e1d0228762d', 'unverified', 1798917579954, 1798917579954, 24, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!kC1a100IydrNkQry+GfrsvjMpWFhMmA8TWhEEDEbbrZQdGtu99jzi+ZbbwoCIqJCEVI946VBIZ3B18obPlvI', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/erased', 'globex', 'erased', 'scripted', 1798917576954, 1798917576954, 9, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798917577954, NULL, 1798917577954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/not-yet-scripted', 'globex', 'not-yet-scripted', 'scripted', 1798917579954, 1798917579954, 25, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!DpZGkmp/l1Ga900ZH18dADyf5dQbmdUjK00SlyH2gFm+fFRFJ+IKiKiBocU5gAVACehfvb3VuncMwqTzc7vO', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7d8fa1a67a1bf2580cf', 'globex', 'evt_01a2d7d7d8fa1a67a1bf2580cf', 'switched-off', 1798917576954, 1798917576954, 13, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798917577954, NULL, 1798917577954, 'globex/expunged', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/test_01a2d7d7dce2483c00e0bc798f', 'globex', 'test_01a2d7d7dce2483c00e0bc798f', 'sent', 1798917577954, 1798917577954, NULL, 'test', NULL, NULL, NULL, NULL, false, NULL, NULL, 7, '!s4v6jCH8SugR6jpsCZwzZTwAhFsHghofIeuQn1oGye/YP5A=', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e0ca12a9050a1f1b87', 'globex', 'evt_01a2d7d7e0ca12a9050a1f1b87', 'switched-off', 1798917578954, 1798917578954, 15, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 5, '!OxMYT6VdtsZ4sJjAP7H5pDY0nfFaIgSflqi7jzuu+oWd', NULL, NULL, NULL, NULL, NULL, 'text/csv', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e0ca12a9050a1f1b8d', 'globex', 'evt_01a2d7d7e0ca12a9050a1f1b8d', 'versioned', 1798917578954, 1798917578954, 16, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 48, '!xVBHTa/OEVt3y32DW3elBm3ynAeviqZZuwn7qrFhfv0v9Cuf3kwZN9QusUd9WCgs3P1sVs415xNuygcKYXWZ', NULL, NULL, NULL, 'globex/x', 'a', NULL, 1801509578954, '!xVBHTa/OEVt3y32EVsrhUyaUj/Fa6Mn+yxrNgSHP725d3Nfc29m5HcxpqSDjxzCu7lzwYIQ=', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e0ca12a9050a1f1b91', 'globex', 'evt_01a2d7d7e0ca12a9050a1f1b91', 'batched', 1798917578954, 1798917578954, 17, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!UBzKs/MPGzDcaMcNWZSb/m6gzjiHnlzVuORMhfRU5+EhLy2oTR7ZvEtJ7UaO6+5SE1VJLDuRNIo76zzMNAD9', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e0ca12a9050a1f1b93', 'globex', 'evt_01a2d7d7e0ca12a9050a1f1b93', 'batched', 1798917578954, 1798917578954, 18, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!snWCDZ0RoZdM3hsaF/PYI9hLSpoAYOPEf4doQWtob3B2XPufIZ4x/5A4CN6LgsVOQSmk8wmVcTK77xtvSWNK', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e0ca12a9050a1f1b95', 'globex', 'evt_01a2d7d7e0ca12a9050a1f1b95', 'batched', 1798917578954, 1798917578954, 19, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!xkdVpHF9E1LERcNinv1Aj2Bm0+yiWDZjhFfv33Vj09L9VM2tCdrNO9A2KlDryseZVhPiHacfWdAmuQ2b1qBQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e0ca12a9050a1f1b9d', 'globex', 'evt_01a2d7d7e0ca12a9050a1f1b9d', 'escalated', 1798917578954, 1798917578954, 20, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!oNXjk4/vMhtA0Qdiyxlqt8H5D7nRtZRMdFIG7Rdv8acsoVuOcszj4u+roLnV4Z9EjLiBy+wRsBDO3iYGMO+w', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/cancelled', 'globex', 'cancelled', 'scripted', 1798917576954, 1798917576954, 8, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798917577954, NULL, 1798917578954, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e4b22f9e1d02287623', 'globex', 'evt_01a2d7d7e4b22f9e1d02287623', 's3', 1798917579954, 1798917579954, 21, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!IvnfWGwbL2GgTfpB32Ur5FnVFu812X5zihNhA8h/OgBU9rhLCz3xM8XR+/buxJZItLLPxh6XHjj+6vfu1S2h', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7d7e4b22f9e1d02287625', 'globex', 'evt_01a2d7d7e4b22f9e1d02287625', 'pubsub', 1798917579954, 1798917579954, 22, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!il5PA+zmTeI6GMLc1ucD/P7FVZ8k3mH2mOTW2Nes+P841/H05hcvvnzftQfEKYkQ0RPh2FnRGsyiRoSun5sJ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/later', 'globex', 'later', 'waiting', 1798919378954, 1798919378954, NULL, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!Mt7rF6fp7eZLsCX+JVTIuRsZ0tTob3Lh6YQkJgmfrOfmlX6LLhVUUg88r95R4KcdtdS3Fx8pg4Ouulodu2FV', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798917579954, 1798919378954, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/last', 'globex', 'last', 'waiting', 1798917579954, 1798918179954, NULL, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!rdtoIpW+AfRJHxlZRFr0xVrZYnJDa+WOpLQuIA/xwXFVzJCezSirptjbaaqdY2uwjfRpmXlRbDgq4V3wrBI0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798917579954, NULL, '{"key":"doc-7","waitMs":600000}', NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7d7e89a0c1b637942b9ff', 'acme', 'evt_01a2d7d7e89a0c1b637942b9ff', 'delivered', 1798917580954, 1798917580954, 1, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7d7e89a0c1b637942ba01', 'acme', 'evt_01a2d7d7e89a0c1b637942ba01', 'failed', 1798917580954, 1798917580954, 2, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7d7e89a0c1b637942ba03', 'acme', 'evt_01a2d7d7e89a0c1b637942ba03', 'exhausted', 1798917580954, 1798917580954, 3, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7d7e89a0c1b637942ba05', 'acme', 'evt_01a2d7d7e89a0c1b637942ba05', 'paused', 1798917580954, 1798917580954, 4, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7d7e89a0c1b637942ba07', 'acme', 'evt_01a2d7d7e89a0c1b637942ba07', 'retrying', 1798917580954, 1798917580954, 5, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7d7e89a0c1b637942ba09', 'acme', 'evt_01a2d7d7e89a0c1b637942ba09', 'retrying', 1798917580954, 1798917580954, 6, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7d7e89a0c1b637942ba17', 'acme', 'evt_01a2d7d7e89a0c1b637942ba17', 'delivering', 1798917580954, 1798917580954, 7, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7d7e89a0c1b637942ba19', 'acme', 'evt_01a2d7d7e89a0c1b637942ba19', 'delivered', 1798917580954, 1798917580954, 8, 'live', NULL, NULL, NULL, 'job_1', true, 'NA0TkVfVTtbNY5DZMBggIs5VT/UpYKhIHBLG5n0XJIOQvifo9A6tf49CDFf/UaIv9h0aKKxQUIaAYCaxMg==', NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf25809c', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a0', 'globex', '{"recorded_after":1,"created_after":1}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a4', 'globex', '{"recorded_after":2,"created_after":2}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a8', 'globex', '{"recorded_after":3,"created_after":3}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580ac', 'globex', '{"recorded_after":4,"created_after":4}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b1', 'globex', '{"recorded_after":5,"created_after":5}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b5', 'globex', '{"recorded_after":6,"created_after":6}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b9', 'globex', '{"recorded_after":7,"created_after":7}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580bd', 'globex', '{"recorded_after":9,"created_after":9}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580c7', 'globex', '{"recorded_after":11,"created_after":11}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7d8fa1a67a1bf2580c9', 'globex', '{"recorded_after":11,"created_after":11}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e0ca12a9050a1f1b8b', 'globex', '{"recorded_after":15,"created_after":15}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e0ca12a9050a1f1b8f', 'globex', '{"recorded_after":16,"created_after":16}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e0ca12a9050a1f1b97', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e0ca12a9050a1f1b99', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e0ca12a9050a1f1b9b', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e4b22f9e1d02287627', 'globex', '{"recorded_after":22,"created_after":22}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e4b22f9e1d0228762a', 'globex', '{"recorded_after":23,"created_after":23}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e4b22f9e1d02287633', 'globex', '{"recorded_after":25,"created_after":25}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e89a0c1b637942b9f2', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e89a0c1b637942b9f4', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e89a0c1b637942b9f6', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e89a0c1b637942b9f8', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e89a0c1b637942b9fa', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7d7e89a0c1b637942b9fc', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_holds VALUES ('globex', 'wh_01a2d7d7d8fa1a67a1bf2580ac', 1798917576954, NULL, NULL, NULL, true);
INSERT INTO public.hookline_holds VALUES ('globex', 'wh_01a2d7d7d8fa1a67a1bf2580a0', 1798917579954, NULL, NULL, NULL, false);
INSERT INTO public.hookline_holds VALUES ('globex', '', 1798917579954, NULL, '77110bd1bfeea21e', true, true);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580ac', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580ac', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b9', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580b9', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580c9', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580c9', NULL, '{"id":"wh_01a2d7d7d8fa1a67a1bf2580c9","last_attempt_at":1798917578954,"last_success_at":1798917578954,"tokens":49.0,"tokens_at":1798917578954,"stored_template":"#.345nj/eYJgf6bDC"}', NULL, 15, 1798917578954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf25809c', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf25809c', 1798917576954, '{"id":"wh_01a2d7d7d8fa1a67a1bf25809c","failing_since":1798917576954,"failures":3,"last_attempt_at":1798917576954,"tokens":97.0,"tokens_at":1798917576954,"stored_template":"#.345q/H8crNKtaAV"}', NULL, 9, 1798917576954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a0', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580a0', 1798917576954, '{"id":"wh_01a2d7d7d8fa1a67a1bf2580a0","failing_since":1798917576954,"failures":1,"last_attempt_at":1798917576954,"tokens":99.0,"tokens_at":1798917576954,"stored_template":"#.345SaB/7QDvFfdm","kept":{"since":1798917579954,"until":4503599627370496}}', NULL, 2, 1798917579954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580bd', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580bd', NULL, '{"id":"wh_01a2d7d7d8fa1a67a1bf2580bd","last_attempt_at":1798917577954,"last_success_at":1798917577954,"tokens":99.0,"tokens_at":1798917577954,"stored_template":"#.345Mq+MN0qvztrD","episodes_paid_until":1798924776954}', NULL, 11, 1798917577954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b5', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580b5', 1798917576954, '{"id":"wh_01a2d7d7d8fa1a67a1bf2580b5","failing_since":1798917576954,"failures":1,"last_attempt_at":1798917576954,"tokens":99.0,"tokens_at":1798917576954,"stored_template":"#.345t/qOowMFys9h"}', NULL, 7, 1798917576954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b1', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580b1', 1798917576954, '{"id":"wh_01a2d7d7d8fa1a67a1bf2580b1","failing_since":1798917576954,"failures":1,"last_attempt_at":1798917576954,"tokens":99.0,"tokens_at":1798917576954,"stored_template":"#.345cXiQYKg+7v1T"}', NULL, 6, 1798917576954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a4', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580a4', 1798917576954, '{"id":"wh_01a2d7d7d8fa1a67a1bf2580a4","failing_since":1798917576954,"failures":1,"last_attempt_at":1798917576954,"tokens":99.0,"tokens_at":1798917576954,"stored_template":"#.3455k6nykLcel5b"}', NULL, 3, 1798917576954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a8', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580a8', 1798917576954, '{"id":"wh_01a2d7d7d8fa1a67a1bf2580a8","failing_since":1798917576954,"failures":1,"last_attempt_at":1798917576954,"tokens":99.0,"tokens_at":1798917576954,"stored_template":"#.345cQ97ma4znbGT"}', NULL, 4, 1798917576954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7d8fa1a67a1bf2580c7', 'globex', 'webhook', 'wh_01a2d7d7d8fa1a67a1bf2580c7', NULL, '{"id":"wh_01a2d7d7d8fa1a67a1bf2580c7","last_attempt_at":1798917576954,"last_success_at":1798917576954,"tokens":49.0,"tokens_at":1798917576954,"stored_template":"#.3454fLIk6dJUDgY"}', NULL, 12, 1798917576954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('globex/test/wh_01a2d7d7d8fa1a67a1bf2580c7', 'globex', 'test', 'wh_01a2d7d7d8fa1a67a1bf2580c7', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e0ca12a9050a1f1b97', 'globex', 'webhook', 'wh_01a2d7d7e0ca12a9050a1f1b97', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e0ca12a9050a1f1b99', 'globex', 'webhook', 'wh_01a2d7d7e0ca12a9050a1f1b99', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e89a0c1b637942b9f8', 'acme', 'webhook', 'wh_01a2d7d7e89a0c1b637942b9f8', 1798917580954, '{"id":"wh_01a2d7d7e89a0c1b637942b9f8","failing_since":1798917580954,"failures":1,"last_attempt_at":1798917580954,"stored_template":"#.345mSbAgwddNiZk","told":["paused"]}', NULL, 4, 1798917580954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e89a0c1b637942b9f6', 'acme', 'webhook', 'wh_01a2d7d7e89a0c1b637942b9f6', 1798917580954, '{"id":"wh_01a2d7d7e89a0c1b637942b9f6","failing":true,"failing_since":1798917580954,"failures":1,"last_attempt_at":1798917580954,"stored_template":"#.345q3jtNhXOgtUN","told":["failing"],"episodes_paid_until":1798924780954}', NULL, 3, 1798917580954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e89a0c1b637942b9fa', 'acme', 'webhook', 'wh_01a2d7d7e89a0c1b637942b9fa', 1798917580954, '{"id":"wh_01a2d7d7e89a0c1b637942b9fa","failing_since":1798917580954,"failures":1,"last_attempt_at":1798917580954,"ordered":true,"stored_template":"#.345A5KK+vcbOVhr","kept":{"since":1798917580954,"until":1798917610954}}', NULL, 0, 1798917580954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e0ca12a9050a1f1b8f', 'globex', 'webhook', 'wh_01a2d7d7e0ca12a9050a1f1b8f', 1798917578954, '{"id":"wh_01a2d7d7e0ca12a9050a1f1b8f","failing_since":1798917578954,"failures":1,"last_attempt_at":1798917578954,"tokens":98.5,"tokens_at":1798917578954,"ordered":true,"stored_template":"#.3453sJuSVjTuQDh","kept":{"since":1798917578954,"until":1798921178954}}', NULL, 0, 1798917578954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e0ca12a9050a1f1b8b', 'globex', 'webhook', 'wh_01a2d7d7e0ca12a9050a1f1b8b', 1798917578954, '{"id":"wh_01a2d7d7e0ca12a9050a1f1b8b","failing_since":1798917578954,"failures":1,"last_attempt_at":1798917578954,"tokens":98.5,"tokens_at":1798917578954,"stored_template":"#.345XKBd0983XUz/"}', NULL, 16, 1798917578954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e0ca12a9050a1f1b9b', 'globex', 'webhook', 'wh_01a2d7d7e0ca12a9050a1f1b9b', 1798917578954, '{"id":"wh_01a2d7d7e0ca12a9050a1f1b9b","failing":true,"failing_since":1798917578954,"failures":1,"last_attempt_at":1798917578954,"tokens":98.5,"tokens_at":1798917578954,"stored_template":"#.345S9htZD6EBtcP","told":["failing"],"episodes_paid_until":1798924778954}', NULL, 20, 1798917578954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e4b22f9e1d02287627', 'globex', 'webhook', 'wh_01a2d7d7e4b22f9e1d02287627', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e4b22f9e1d0228762a', 'globex', 'webhook', 'wh_01a2d7d7e4b22f9e1d0228762a', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e4b22f9e1d02287633', 'globex', 'webhook', 'wh_01a2d7d7e4b22f9e1d02287633', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e89a0c1b637942b9f4', 'acme', 'webhook', 'wh_01a2d7d7e89a0c1b637942b9f4', 1798917580954, '{"id":"wh_01a2d7d7e89a0c1b637942b9f4","failing":true,"failing_since":1798917580954,"failures":1,"last_attempt_at":1798917580954,"stored_template":"#.345zQUilAbOjAeK","told":["failing"],"episodes_paid_until":1798924780954}', NULL, 2, 1798917580954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e89a0c1b637942b9fc', 'acme', 'webhook', 'wh_01a2d7d7e89a0c1b637942b9fc', NULL, '{"id":"wh_01a2d7d7e89a0c1b637942b9fc","stored_template":"#.345LRoX5B822kND"}', NULL, 7, 1798917599954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7d7e89a0c1b637942b9f2', 'acme', 'webhook', 'wh_01a2d7d7e89a0c1b637942b9f2', NULL, '{"id":"wh_01a2d7d7e89a0c1b637942b9f2","last_attempt_at":1798917580954,"last_success_at":1798917580954,"stored_template":"#.345+Bhi8YA6jK+s"}', NULL, 1, 1798917580954, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('acme/http://127.0.0.1:8000', 'acme', 'callback', NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7d7e0ca12a9050a1f1ba5', 'globex', 'http://127.0.0.1:8000/********', '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7d7e0ca12a9050a1f1b9b","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:19:38.954Z","pausedReason":null}', 1798917578954, 1798917578954, 0, 'wh_01a2d7d7e0ca12a9050a1f1b9b', 'failing', 'f57004bdbd9679247d8c5832a0f5e41c08388980b0933af8f02e83ff4be656a6', 'hxGPZLJDaretzzssJKWysYXRPEnDKrmzfQIY+IzVZ0sxo93FwirrEHC2yAhFpNgf6lEL5IO0jqU=', NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7d7e89a0c1b637942ba0d', 'acme', 'a@example.com', '{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f8","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:19:40.954Z","pausedReason":"gone"}', 1798917580954, 1798917580954, 0, 'wh_01a2d7d7e89a0c1b637942b9f8', 'paused', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7d7e89a0c1b637942ba10', 'acme', 'a@example.com', '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f6","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:19:40.954Z","pausedReason":null}', 1798917580954, 1798917580954, 0, 'wh_01a2d7d7e89a0c1b637942b9f6', 'failing', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7d7e89a0c1b637942ba15', 'acme', 'a@example.com', '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7d7e89a0c1b637942b9f4","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:19:40.954Z","pausedReason":null}', 1798917580954, 1798917580954, 0, 'wh_01a2d7d7e89a0c1b637942b9f4', 'failing', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_meta VALUES ('data_key', 'skR0htWJmMuMCcoTWuNLDUr0Le0neDKICMgQB+//qAXN8XdrhN5f9gnsC1pm0dbgwFL6OxYVZOwvhF+TYD9rOhkcTHLFw0+FC2U=');
INSERT INTO public.hookline_meta VALUES ('server_has_run', 'yes');
INSERT INTO public.hookline_meta VALUES ('catalog_revision', 'be1f2067c510b1b3');
INSERT INTO public.hookline_meta VALUES ('settings_version', '1798917580954');
INSERT INTO public.hookline_payload_keys VALUES ('globex', 'MiCUzv2k4qp63uJXUIjZXd3ars7E3ji32UmVi0w5hSgJpz6CJPQFIR1jXurGAQRStp241WnpnGY+Lqqfs66itiyY891Pyqw8VVQ=');
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580b0', 'wh_01a2d7d7d8fa1a67a1bf2580ac', 'first', 0, 5, 35, 'one', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580a3', 'wh_01a2d7d7d8fa1a67a1bf2580a0', 'retry', 1798921176954, 2, 35, 'one', NULL, 1, 0, 1798949976954, 1798949961954, NULL, 0, 1798917576954, 1798917576954, '#.345SaB/7QDvFfdm
139
SDdet6Zac1/QLEVRjcL0bBiI5B2PpGr3jSnu78+npuU=
v1,sETNDqT6V6iP21hoClAGpIp9EqrkQgumK38b4TdGPtY=', 139, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580ab', 'wh_01a2d7d7d8fa1a67a1bf2580a8', 'retry', 1798921176954, 4, 35, 'one', NULL, 1, 0, 1798949976954, 1798949961954, NULL, 0, 1798917576954, 1798917576954, '#.345cQ97ma4znbGT
137
8ZBa+KYF7HTufLcSTovab7pdyK+/NRkYTGwOMD7/eOk=
application/vnd.acme+json
v1,YpuGpR7EoqSsX4OUSebqSgKlU5zbWZu6RAxOdHPFAiM=
v1,YpuGpR7EoqSsX4OUSebqSgKlU5zbWZu6RAxOdHPFAiM=
aa7478ab342ed0c427dc39ec4bb345f6236c921d7563e48979d63b6cea3626c8', 137, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580b8', 'wh_01a2d7d7d8fa1a67a1bf2580b5', 'retry', 1798921176954, 7, 35, 'one', NULL, 1, 0, 1798949976954, 1798949961954, NULL, 0, 1798917576954, 1798917576954, '#.345t/qOowMFys9h
142
4kz/JBJupltTeACGBUAPXPn7Vtx6omJ340++mV/bsE0=', 142, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580b4', 'wh_01a2d7d7d8fa1a67a1bf2580b1', 'retry', 1798921176954, 6, 35, 'one', NULL, 1, 0, 1798949976954, 1798949961954, NULL, 0, 1798917576954, 1798917576954, '#.345cXiQYKg+7v1T
134
sb9/8IGazYhspShbLNEaUD7RnBFvGrpJzHdlOlJvr98=
v1,3LAOBqsHWdYrbxLh5CsaCsFnqhsfbL9AYuA2ueHcMug=', 134, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7d8fa1a67a1bf2580a7', 'wh_01a2d7d7d8fa1a67a1bf2580a4', 'retry', 1798921176954, 3, 35, 'one', NULL, 1, 0, 1798949976954, 1798949961954, NULL, 0, 1798917576954, 1798917576954, '#.3455k6nykLcel5b
141
A/QblLEvV+B3V2rAaKSev2y7A+CB/UG8HCENXQbtyhk=
v1,Y7IsfFzDshR2UjvW49x+0iw7pylNzr0apSODFzPeVlA=', 141, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7d8fa1a67a1bf25809f', 'wh_01a2d7d7d8fa1a67a1bf25809c', 'retry', 1798921176954, 1, 45, 'one', NULL, 1, 0, 1798949976954, 1798949961954, NULL, 0, 1798917576954, 1798917576954, '#.345q/H8crNKtaAV
45
m92cvtOogdl+dfISD68Qp4eeuFth0rFohaGs8nMEhLA=
v1,SZsMQz9J3tQl8A77w6LMqPxJ5gD39f/AqUerdRDfpl4=', 45, true, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b92', 'wh_01a2d7d7e0ca12a9050a1f1b8f', 'retry', 1798921178954, 17, 35, '', 'wh_01a2d7d7e0ca12a9050a1f1b8f/', 1, 0, 1798949978954, 1798949963954, NULL, 0, 1798917578954, 1798917578954, '#.3453sJuSVjTuQDh
418
2knf3w4S20ts6zS9QmgPeildM5MlAIaByapVozSZkEI=
batch_d7d424a73709bedb0c771a80e05c39eb
v1,cIqVexjygRx6+p5JK0gINVW6zu6bYCyZmT7qCyPOjLk=
3', 140, NULL, NULL, 'dlv_01a2d7d7e0ca12a9050a1f1b92.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b94', 'wh_01a2d7d7e0ca12a9050a1f1b8f', 'retry', 1798921178954, 18, 35, '', 'wh_01a2d7d7e0ca12a9050a1f1b8f/', 1, 0, 1798949978954, 1798949963954, NULL, 0, 1798917578954, 1798917578954, '#.3453sJuSVjTuQDh
418
2knf3w4S20ts6zS9QmgPeildM5MlAIaByapVozSZkEI=
batch_d7d424a73709bedb0c771a80e05c39eb
v1,cIqVexjygRx6+p5JK0gINVW6zu6bYCyZmT7qCyPOjLk=
3', 139, NULL, NULL, 'dlv_01a2d7d7e0ca12a9050a1f1b92.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b96', 'wh_01a2d7d7e0ca12a9050a1f1b8f', 'retry', 1798921178954, 19, 35, '', 'wh_01a2d7d7e0ca12a9050a1f1b8f/', 1, 0, 1798949978954, 1798949963954, NULL, 0, 1798917578954, 1798917578954, '#.3453sJuSVjTuQDh
418
2knf3w4S20ts6zS9QmgPeildM5MlAIaByapVozSZkEI=
batch_d7d424a73709bedb0c771a80e05c39eb
v1,cIqVexjygRx6+p5JK0gINVW6zu6bYCyZmT7qCyPOjLk=
3', 139, NULL, NULL, 'dlv_01a2d7d7e0ca12a9050a1f1b92.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e0ca12a9050a1f1b8e', 'wh_01a2d7d7e0ca12a9050a1f1b8b', 'retry', 1798921178954, 16, 48, '', NULL, 1, 0, 1798949978954, 1798949963954, NULL, 0, 1798917578954, 1798917578954, '#.345XKBd0983XUz/
118
9VlznwEvANfRlK7ysUkAcYw0x7O41yMXZu5C8DwhOXU=
v1,3Bj1UCUYjRdpnlJWWx1B3BeQfBY+tyT9aZ1Q25dW1Js=
2026-06', 118, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e4b22f9e1d02287624', 'wh_01a2d7d7e0ca12a9050a1f1b97', 'first', 0, 21, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e4b22f9e1d02287626', 'wh_01a2d7d7e0ca12a9050a1f1b99', 'first', 0, 22, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e4b22f9e1d0228762e', 'wh_01a2d7d7e4b22f9e1d0228762a', 'first', 0, 24, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e4b22f9e1d02287631', 'wh_01a2d7d7d8fa1a67a1bf25809c', 'first', 0, 25, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e89a0c1b637942ba0a', 'wh_01a2d7d7e89a0c1b637942b9fa', 'behind', 0, 6, 35, '', 'wh_01a2d7d7e89a0c1b637942b9fa/', 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e89a0c1b637942ba08', 'wh_01a2d7d7e89a0c1b637942b9fa', 'retry', 1798917610954, 5, 35, '', 'wh_01a2d7d7e89a0c1b637942b9fa/', 1, 0, 1799004070954, 1799004055954, NULL, 0, 1798917580954, 1798917580954, '#.345A5KK+vcbOVhr
139
yZR7XCsxxOtbr/wyg6EdpEh604pvYaAPIg5/oVIOsPc=
v1,i8xKtxHbFjQZ3Vd7AvJyrMkjC6WICaOWkDDvKboLVqQ=', 139, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e89a0c1b637942ba18', 'wh_01a2d7d7e89a0c1b637942b9fc', 'leased', 1798917599954, 7, 35, '', NULL, 1, 0, 1799531200954, NULL, NULL, 0, 1798917580954, 1798917580954, '#.345LRoX5B822kND
141
Yio+uZaULNm5tof4LhP6XTJr8iSKHGbS9Q05JW0LRio=
v1,Wi5KBAgSnz/9LuZFjxIUsBWGvp/gR52/ezJwtjRWuf4=', 141, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e89a0c1b637942ba1a', 'wh_01a2d7d7e89a0c1b637942b9f2', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7d7e89a0c1b637942ba1b', 'acme/http://127.0.0.1:8000', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_schema VALUES ('0026');
INSERT INTO public.hookline_settings VALUES ('allow_networks', 'qM4KzU1crQZYUeNTw4CLKL8401BLGAggh5IADBI4sFwfJV0NxZ4Jm+I4v15YvAj7XQp7dqg=', 'server');
INSERT INTO public.hookline_settings VALUES ('proxy_url', '0PRZdpDxfs1IkcpLKwTxDo1KIV+pzyM8+IB+CW6ZxkzRAa50FvQkQs37wMUOfggrhphCow==', 'server');
INSERT INTO public.hookline_settings VALUES ('retention', '+c3MBdCkmkdhqXjm7fFFwV+fkNjNRwLHgwmpeWxbAKR8r33Ryqc=', 'default');
INSERT INTO public.hookline_settings VALUES ('smtp_url', 't6ZTzPkh03BQeqJYhhVuPWBGl2EY954ReDFcxpVm7PkXktvSh2LZRV3+FLqrGVb7O6wdl/s/C/7mmvERFA==', 'server');
INSERT INTO public.hookline_settings VALUES ('mail_from', 'h9JtW2NSopny19Pil6qJOyTZELv5b+VgtcaAB3jI1BcNFYxcRDgUwPCKmA==', 'server');
INSERT INTO public.hookline_settings VALUES ('portal_name', 'mUkwNF6POOb98JrYIdTpPJOXbL2NChexx7L0f53VQVaCRg==', 'server');
INSERT INTO public.hookline_settings VALUES ('verify_endpoints', '7v7wLajEQiHNIbbls9eN82z2gZcd/CAoKns3raABaii5', 'settings set');
INSERT INTO public.hookline_settings VALUES ('encrypt_payloads', 'Lb0SlubfuVfCJ0HFM1TiCzJh4SdynebM1+4sPdQxt5Sz', 'settings set');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'scripted', 'wh_01a2d7d7d8fa1a67a1bf25809c');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'filtered', 'wh_01a2d7d7d8fa1a67a1bf2580a0');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'authorised', 'wh_01a2d7d7d8fa1a67a1bf2580a4');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'shaped', 'wh_01a2d7d7d8fa1a67a1bf2580a8');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'held', 'wh_01a2d7d7d8fa1a67a1bf2580ac');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sqs', 'wh_01a2d7d7d8fa1a67a1bf2580b1');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'eventbridge', 'wh_01a2d7d7d8fa1a67a1bf2580b5');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'rabbitmq', 'wh_01a2d7d7d8fa1a67a1bf2580b9');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'exhausted', 'wh_01a2d7d7d8fa1a67a1bf2580bd');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sent', 'wh_01a2d7d7d8fa1a67a1bf2580c7');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'switched-off', 'wh_01a2d7d7d8fa1a67a1bf2580c9');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'versioned', 'wh_01a2d7d7e0ca12a9050a1f1b8b');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'batched', 'wh_01a2d7d7e0ca12a9050a1f1b8f');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 's3', 'wh_01a2d7d7e0ca12a9050a1f1b97');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'pubsub', 'wh_01a2d7d7e0ca12a9050a1f1b99');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'escalated', 'wh_01a2d7d7e0ca12a9050a1f1b9b');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'waiting', 'wh_01a2d7d7e4b22f9e1d02287627');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'unverified', 'wh_01a2d7d7e4b22f9e1d0228762a');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sent', 'wh_01a2d7d7e4b22f9e1d02287633');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivered', 'wh_01a2d7d7e89a0c1b637942b9f2');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'failed', 'wh_01a2d7d7e89a0c1b637942b9f4');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'exhausted', 'wh_01a2d7d7e89a0c1b637942b9f6');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'paused', 'wh_01a2d7d7e89a0c1b637942b9f8');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'retrying', 'wh_01a2d7d7e89a0c1b637942b9fa');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivering', 'wh_01a2d7d7e89a0c1b637942b9fc');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7d7dce2483c00e0bc7992', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c9', 'replay', '{}', 'admin', 'finished', NULL, NULL, 1798917577954, 1798917577954, '{}', '{"count":1,"skipped":[],"workspace":"globex","last":[1798917576954,14],"audited":true,"entry":"aud_01a2d7d7dce2483c00e0bc7994"}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7d7e0ca12a9050a1f1ba1', 'globex', '', 'erase', '{}', 'admin', 'finished', NULL, NULL, 1798917578954, 1798917578954, '{}', '{"count":1,"skipped":[],"workspace":"globex","last":[1798917576954,8],"audited":true,"entry":null}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7d7e4b22f9e1d02287635', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580bd', 'recover', '{"background":true,"since":"2020-01-01T00:00:00.000Z","includeRetrying":true,"byFailureTime":true}', 'admin', 'running', NULL, 1798917579954, 1798917579954, 1798917579954, '{"globex":25}', '{}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7d7e4b22f9e1d02287636', 'globex', 'wh_01a2d7d7d8fa1a67a1bf2580c7', 'replay', '{"background":true,"since":"2020-01-01T00:00:00.000Z"}', 'admin', 'running', NULL, 1798917579954, 1798917579954, 1798917579954, '{"globex":25}', '{}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7d7e4b22f9e1d02287637', 'globex', 'wh_01a2d7d7e4b22f9e1d02287633', 'replay_unsent', '{"background":true,"since":"2020-01-01T00:00:00.000Z","unsent":true}', 'admin', 'running', NULL, 1798917579954, 1798917579954, 1798917579954, '{"globex":25}', '{}');
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7d7d8fa1a67a1bf258099', 'e78632e0a8636eccf66dc33fc13a181196c3daf813b94da4b4b97f4f728b9c04', 'bearer', 'globex', 'webhooks:manage', 'Theirs', NULL, 4070908800000, 1798917576954, NULL, NULL);
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7d7d8fa1a67a1bf2580d3', 'b71f8139616530b7f8f445e08ae3a3628b07d8ce89b6faa173d53fe6505fa51e', 'portal', 'globex', 'webhooks:read', NULL, 'tok_01a2d7d7d8fa1a67a1bf258099', 1799522376954, 1798917576954, '', NULL);
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7d7e0ca12a9050a1f1b9f', '412eea4250cddc8a9df44a021d85f8af0b667de585ca3f35433b3dfbd3d8c61a', 'portal', 'app_01a2d7d7d8fa1a67a1bf2580c4', 'webhooks:read audit:read jobs:write webhooks:manage events:read', NULL, 'admin:4a6aaf22b9a2be0c655d32391ec4d2e9', 1799003978954, 1798917578954, NULL, '["beta"]');
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7d7e89a0c1b637942b9f0', 'ba5556a6879187e73c21921de19646ddce6adda544c6c401fc0312c981aab165', 'bearer', 'acme', 'webhooks:read', NULL, NULL, NULL, 1798917580954, NULL, NULL);
INSERT INTO public.hookline_transformed VALUES ('dlv_01a2d7d7d8fa1a67a1bf25809f', '!pCr8PfebdhRWsdVclUZcixHhEn/mkCJywOZyQIM1p7pakSh9qIDy+EdqcJ669TY2AXE2s39nfnzxd3Z0tQrnJlvwSFgxSMonplE5pKcU2mWF6r4q4l4mIhUuhDUUGoh5Q7rtQJfLRtBvEJdgUbsx');
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf2580a0', 'filtered', 'wh_01a2d7d7d8fa1a67a1bf2580a0', 1, 0, 0, 0, 0, 0, 0, 139, 9, 1798917576954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf2580a8', 'shaped', 'wh_01a2d7d7d8fa1a67a1bf2580a8', 1, 0, 0, 0, 0, 0, 0, 137, 9, 1798917576954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf2580c7', 'sent', 'wh_01a2d7d7d8fa1a67a1bf2580c7', 1, 0, 0, 1, 1, 0, 0, 9, 9, 1798917576954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf2580b5', 'eventbridge', 'wh_01a2d7d7d8fa1a67a1bf2580b5', 1, 0, 0, 0, 0, 0, 0, 142, 10, 1798917576954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf2580b1', 'sqs', 'wh_01a2d7d7d8fa1a67a1bf2580b1', 1, 0, 0, 0, 0, 0, 0, 134, 11, 1798917576954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf2580a4', 'authorised', 'wh_01a2d7d7d8fa1a67a1bf2580a4', 1, 0, 0, 0, 0, 0, 0, 141, 11, 1798917576954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf25809c', 'scripted', 'wh_01a2d7d7d8fa1a67a1bf25809c', 3, 0, 0, 0, 0, 0, 0, 137, 0, 1798917576954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'globex/test/wh_01a2d7d7d8fa1a67a1bf2580c7', 'sent', 'wh_01a2d7d7d8fa1a67a1bf2580c7', 1, 0, 0, 1, 1, 0, 0, 7, 2, 1798917577954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf2580bd', 'exhausted', 'wh_01a2d7d7d8fa1a67a1bf2580bd', 3, 0, 0, 1, 1, 0, 2, 350, 20, 1798917577954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7d8fa1a67a1bf2580c9', 'switched-off', 'wh_01a2d7d7d8fa1a67a1bf2580c9', 4, 0, 0, 4, 4, 0, 0, 18, 15, 1798917578954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7e0ca12a9050a1f1b8f', 'batched', 'wh_01a2d7d7e0ca12a9050a1f1b8f', 3, 0, 0, 0, 0, 0, 0, 418, 0, 1798917578954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7e0ca12a9050a1f1b8b', 'versioned', 'wh_01a2d7d7e0ca12a9050a1f1b8b', 1, 0, 0, 0, 0, 0, 0, 118, 0, 1798917578954);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7d7e0ca12a9050a1f1b9b', 'escalated', 'wh_01a2d7d7e0ca12a9050a1f1b9b', 1, 0, 0, 0, 0, 1, 0, 140, 1, 1798917578954);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7d7e89a0c1b637942b9f8', 'paused', 'wh_01a2d7d7e89a0c1b637942b9f8', 1, 0, 0, 0, 0, 1, 0, 137, 1, 1798917580954);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7d7e89a0c1b637942b9f6', 'exhausted', 'wh_01a2d7d7e89a0c1b637942b9f6', 1, 0, 0, 0, 0, 0, 1, 140, 1, 1798917580954);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7d7e89a0c1b637942b9fa', 'retrying', 'wh_01a2d7d7e89a0c1b637942b9fa', 1, 0, 0, 0, 0, 0, 0, 139, 2, 1798917580954);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7d7e89a0c1b637942b9f2', 'delivered', 'wh_01a2d7d7e89a0c1b637942b9f2', 1, 0, 0, 1, 1, 0, 0, 140, 2, 1798917580954);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7d7e89a0c1b637942b9f4', 'failed', 'wh_01a2d7d7e89a0c1b637942b9f4', 1, 0, 0, 0, 0, 1, 0, 137, 2, 1798917580954);
INSERT INTO public.hookline_verifications VALUES ('wh_01a2d7d7e4b22f9e1d0228762a', 'globex', 'ver_01a2d7d7e4b22f9e1d0228762b', 1798917579954, 1798917594954, 1, 'the answer has the status 503');
INSERT INTO public.hookline_waiting VALUES ('globex/later', 'globex', 1798919378954, 1, 35, NULL, NULL);
INSERT INTO public.hookline_waiting VALUES ('globex/last', 'globex', 1798918179954, 3, 35, 'globex/waiting doc-7', 1798917579954);
INSERT INTO public.hookline_waiting_totals VALUES ('globex', 2, 70, 3, 1798918179954);
INSERT INTO public.hookline_wakeups VALUES (73, 'wh_01a2d7d7d8fa1a67a1bf2580a0', 'globex', 1798949961955, 0, 1798949961955);
INSERT INTO public.hookline_wakeups VALUES (57, 'wh_01a2d7d7d8fa1a67a1bf2580b5', 'globex', 1798921176954, 1, 1798949961955);
INSERT INTO public.hookline_wakeups VALUES (59, 'wh_01a2d7d7d8fa1a67a1bf2580ac', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (61, 'wh_01a2d7d7d8fa1a67a1bf2580a8', 'globex', 1798921176954, 1, 1798949961955);
INSERT INTO public.hookline_wakeups VALUES (63, 'wh_01a2d7d7d8fa1a67a1bf2580b1', 'globex', 1798921176954, 1, 1798949961955);
INSERT INTO public.hookline_wakeups VALUES (65, 'wh_01a2d7d7d8fa1a67a1bf2580a4', 'globex', 1798921176954, 1, 1798949961955);
INSERT INTO public.hookline_wakeups VALUES (67, 'wh_01a2d7d7e0ca12a9050a1f1b8f', 'globex', 1798921178954, 3, 1798949963955);
INSERT INTO public.hookline_wakeups VALUES (68, 'wh_01a2d7d7e0ca12a9050a1f1b8b', 'globex', 1798921178954, 1, 1798949963955);
INSERT INTO public.hookline_wakeups VALUES (84, 'wh_01a2d7d7e0ca12a9050a1f1b97', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (85, 'wh_01a2d7d7e0ca12a9050a1f1b99', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (86, 'wh_01a2d7d7e4b22f9e1d0228762a', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (87, 'wh_01a2d7d7d8fa1a67a1bf25809c', 'globex', 1798949961955, 0, 1798949961955);
INSERT INTO public.hookline_wakeups VALUES (88, 'wh_01a2d7d7e89a0c1b637942b9fa', 'acme', 1798917610954, 1, 1799003980954);
INSERT INTO public.hookline_wakeups VALUES (90, 'wh_01a2d7d7e89a0c1b637942b9fc', 'acme', 1798917599954, 0, 1798917599954);
INSERT INTO public.hookline_wakeups VALUES (91, 'wh_01a2d7d7e89a0c1b637942b9f2', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_wakeups VALUES (92, 'acme/http://127.0.0.1:8000', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf25809c', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/scripted","secretUrl":false,"eventTypes":["scripted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}', 'g1ZcBVvwaXZH1iLLZRNTO6lncXHHbUNcF0zLFRd6HxA7dbaN2ZXmDhFM6p7qVVsP+uqOt7m1kaSRj7BcQqYzl9kSBsU9sPZJl3+fO9L8DwaoRYqK3JaS8FIwPEN6GB8W+tVOoBSYgKxmgObJ+c1tPv0tQLqy41TqWj4qO3HKDraWjiWuk6OqZvN34YXf9c+czZjCFz3VpIJ00suGIRhN+wXKZA8A8y6DdFuHNh170YgPhgaQo6YZYC/2zXkxNQNQd+1GrkdtTv3RcDYrbj4=', NULL, NULL, NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a0', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/filtered","secretUrl":false,"eventTypes":["filtered"],"channels":["blue"],"filter":{"data":{"z":{"$gte":1}}},"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"ours-1","metadata":{},"transformation":null,"transformationDisabled":false}', 'eKbdUHFlVowWrX2+/2838VFLqn3l0KJ3zO07sClWzobYoniFqlc1/Ku6dQ3j0b++oIopJvmN85J5YAH3srWOEh0O4zdZ3R8Sljc65l01w7UHbRHdZDlNCGqHQoWLKyfZVBSsYy1ADO7tCdx6Rv6Z7JAhhsXhJw/4wzt4Hyaf7ChJ8DNanypmyueKWnJbFV6qC5GFv7xl6BMk+nBzHaGQjmM8qiUB+XixvrPelj91e/NoMI5yu3kkmfF4yZLekepogj/rP/8UybYUHwN2Q8E=', NULL, 'ours-1', '{"event_types":[],"channels":["blue"],"filter":"{\"data\":{\"z\":{\"$gte\":1}}}"}', NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a4', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/authorised","secretUrl":false,"eventTypes":["authorised"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}},"tls":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByDCCAW+gAwIBAgIUMZpOZ3rkzLncDItasG03auntRxEwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0FYc2lIamNnblBKcV84M2owIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNBWHNpSGpjZ25QSnFfODNqMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nLMWoHS7iXxMlAgUCPuLbb9t+dOBy81xe0CBOPetXaCHaWvEjuWd4VkSC+AHaJcOP\nqKo+axNLsrCjm4GPLQWvbqNFMEMwHQYDVR0OBBYEFMgJ84+LUqenCu3i3Hu2jL0y\nzkOPMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0cAMEQCIFjnQ3tqZuNA9GBXpbaDgoTBnvqkyt5piAPOB2ihJCc0AiBFKT4w\n9SCWbij2GFHrOIq0x02w5GTmhM1kARGh6jaCHQ==\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUdi11mi+7mRq9cxfImt9Nx5RcU9QwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0FYc2lIamNnblBKcV84M2owIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI2VZZXJaMUZPb04xeUxnWUcwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAAS7WEItOAz4YkGossPlUhLskHMWaT4czRbhgqo3sB/4/f/FVwyapGXazlpAhUuo\nrj0WSLXAmMVFzFeevQKLx9oPo4GoMIGlMB0GA1UdDgQWBBQzYbiy05bzL6F09ReC\nUuLG/vfLLDAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFMgJ84+LUqenCu3i3Hu2\njL0yzkOPMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCIQDYImPuzitDEdngrTIk8Xsz9/OE8ThpUVV+w+AB2H4V\nwAIgcLzygpRBOd2ZHWdLpYJrrwaPH32oGsMpi7v1GJSJidM=\n-----END CERTIFICATE-----\n","clientKey":"********"},"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'kdJh/B7p9HtC3eeEQUyecfDevwgRI/cPCN5wIubxjyqAKpoM5HsamVl3QaixEYkbK1b24vYAGOzgaogjQGPCBWH9cQHCtL38SoADMVnv+z4R62B5l68fJa1YCk0Dl4/J07jv6XPgWU1UP06ZClF64yyrd3mgOrPs23WZomtNuCGjERMpwFdw/XRgRhV+3Hcq0BUe7WQR+68fJkQuPXyZrf/Fltnh13yX4lpu5UllTE+PbV8Cz+OMllEcK3aYGLA6vyHEDt+33cMOVowrlrFDKl022Ldf+0vrKwFMlMNMCBKX+I0AVTyCP6htpsNxRgJygCPKmeWM9R3bs3Lv/ETiEcoga5dce5N9Vyd2HRgE60f8qYhzsYl9JyfNDuR6tTCXBt4/WsQTmB4oFb/dSAkQLyafQr8f5xpl0RV95ARjCQXRTqJHxjwRrNWoOVUov9vJk87WfK5YgoC6kWz0GBaP/adVZnczwZxT8iI+MW4G7et/EcCzxOcr0YilObD5DrCuOkx1NZBuID2mehUR5BjUx11DzwLQBBBrHdfXVOFi2Qh8lRZzvJdIFG5UBwrqSm19SYYEpas7J8uOOO0JJfv8rI5Bem/OeYSIwWZQs6AjYTp+q4SdKvnh8o8wH9HEWYIjIVOKJk9NAsEBm9Kj4ttom+aMZeHj0PiCNlzr4YNv8R2FsgtUXtk4IsmsndbyO6wixS6K5LsS1teQmIIznUZ8CCc0hb72XLRkdTiXjytADHNJMNokkmdHg1fd4mtXddptb3KC++P1e0DSy+XgPK6WYKaUiqJlaKTi0tAf8+9MbmMIkg39K1H7u3jILwY8Nbbd7glQrSHU1opHCF/ndW60sFyCzeW/lF3HayC/ZGQzWXYz3402VVYDwzQW4aBjuPGGnF0GDCndllN8YsPvgMMYBT/5KpBUEMivgIqRPuPKhVIwxIu1zkcFz/XALsh6kzC0ZqVbu9OKV7eOuI+QIEcP946pLYkIp+iP8QjoUorX8bm8nFS40VcObHJzAnFWgh8H2lRo1602+bv9+h8fDtcDSWqdd+tJ58a7uVy4nRp/mxl7I8b2KKzbxc+ex0Q/npHCjvEIJekQhPyqxZzpEJY3dj1AvIlddDVPFN3s59t2URnqhNHcB7hyNpCFS87zPhh1yorm4n0KNUybwAknwp5iqNsoi0BLl0ptWLg8HqSiWH5eD30efnJaYmwvQOZk4P0bN3FYV0l9mkjmoxOoLHc4GA/iJSvOF9RyS5Z9pPYzHhvZpuJaJE6698aws/xKdkYGI9L4adK8zpdQBkamTXUBjdTdcrlc8YCTtW/HMV8dCxmCRd60MN/0mUNJcFj0ADNnQbVUvIzAaClRZZa6r6O2f1mKDycYxA9VSxDHFxss0HYGmaFbSvO0nBOOQfhOKhPomN2YARcL0R98NpSqc/luqSjWxxQFu8n2/Fi7pIK/CvbZVem9uxyROXR4tfPLyuMBSVFHvrR4to8KMAFjnWhYML8OIISE8bfbpJqQwhHW8IoEBRCHXsDendPum7j9oGEl7X6Yu3Ve0MQmDB5gkGfcT4VpdlkXYkHiMnn5zqYOuRKLK/uizpn3dgjAklAYpGKVamm4Y3DEwRYWSblqTDo+yqPe1WfPIjpbyhUpVHfjg5ER7XPRh45LWA/RBu7t7dWXbrAbkZ0XLYgcc2bHBUajYBDNIMY1Mv4QA82rPPfLr+54lJ3Rqg5vW2FJOpchuFtRifzn7LFlhHOFLt5cQryygZ8MmgYU14NEltNGAR714oznF+iQCHOgcv/lxTVXm8oFzMfeLwUv9I7jB3/0Hx7Lm8IVq/5m+gTpJITBJ78pketdeOODEQIOWb9FMoXn1Jn+75ikFM/QQnKQkhYJh6olYD17zoeRdDh90HUfaPIKj/G9fl766bFyAoza8HP+6LtliB9x8i0oAOD1ElEp3HaGvbAd0RGUnigVztrTSnaHwbkOFIXKd/4W3H/+OJRU0/M8JwEJiNoV1rSkhphaQqprMomtsfpYdvaF4zr5UmV7G4DZuA4Ra134N4xuyaJUpSOqEAj/ZJ+HR4M9x2GTUDY5PbblMgTUF9x+9Q4uAQisAufvSzPqM9x46x7LF9XGDA3baXeuNC78gxYRjWYq0pAqTh+IGgqjLW+S2obMZaviIj6Ib4u/Nla0n63gqd0jcZIcoIiboLgJUiLw5ZGzy/useJ9uzk0IhBN5zJSPjGxi69c3r+WdbONiuFiPsUzrMHWYPpeuzOKgNkyzx6KT/bVb4vEcI/ir8eYqoG+tMCeyJJTHWqLrviXBbeAGfO8fb1m8qgpVr1W3fR5bAZ7oy9Fjt3Dg2/yjTCY8OcP9oWUPPkYJbs/B8C7oFkISH7ZQj12u6Jw0UMSl9a415wTjonYGEIfyWR8wpV3NlBZnXj3RtlG0QaB5eGtevLAb2uyREp3JQSNVQ9jCp0TOvnIBi/t/4D3YVlQww2MDab/SOESRMyCtiZ24JY3suKQZTmAXH5I03Bm3rFK1zlaYP6mT0LL2VdyeIt0uBAvyR/hL1F08tfD6+Ky9XyE9Q9VEqv3qJrZkMkyA/b7l2fqXBeGL3KQhUGUsq2xHaWQbME78UKLt7RPv9Yew246cVEnJPJpMkDCQ5KvgSfnlYs9hKxvppisG0sYYU9Cack9F1URNX62PNprEzsq4qobMvRWrFHaA2KUKTgAa1lGAek0vV91CmjyPpukeAlkpi3g7olx93k1jVu/Fb2B9F7IrxaQV6TZH5UDeCDKdDwyl2Z3Z0du1A2s7lcxCbwaKAylaMTgDVmRzqjNLlLWMlLLcYMHF2sC077ZwtfSun1Y/dJHXJtRCcuxf/hfuvgX4rXHJRvL2xL4kKSCrP8nAiJLQ1IBKCrAIGvYCipyG3I+Aj0O1oOwI39UnZsi0JufvTvfgD3Mv+jM=', NULL, NULL, NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580a8', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/********","secretUrl":true,"eventTypes":["shaped"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard","svix","custom"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}},"method":"PUT","contentType":"application/vnd.acme+json","successOn":["409"],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{"team":"billing"},"transformation":null,"transformationDisabled":false}', 'nXD3RDLMLWn83r4ah3+PZZ0xuoViyIPkNaNPYHG8kIgIJpMuBdBwA/bo39uI7O2tWIF3DcWsaR96gXaps12VK99SYlgxkJaV/057pNHCyNiBZpJdc2tX+4fT+84xcmH7RmDgiA3R5Tmfug3K5xSKqc8wesIYnW9fQ5GvVtRviqVKrkFogva0WJZIvcJCjyZJC8kktmxbECn41p/h8R9RaUsA5Svpagzf++b+pKanDg2Fu/UOHoZsDN0nbkCsJ9kSnX36cbQUA2saAqv+', NULL, NULL, NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580ac', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/held","secretUrl":false,"eventTypes":["held"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}', 'gsNTy78s7W7AOqCPvUn25NWXLYGJlG9bNILM/6B352rIz8brpD7X2DBfX2IBZu/tn4eIpycQstVStsf7+LYqn+yp3SDPbbisBtxnjWr8z1H5oEs2dr7qPpsYeQIkKn/yqOxuUg1MRs1E1CotcOgas96vuslnZqjFvkPcLS5pNtQIy0vPYYzwTOMvR/kNbYPbSr57WU2do8Mhg0aMhLqiYCkcIMuz3ja7C+KGTRDkX1XHIAQHVyPEKuscSP7tplN6vh22dgmJWNH9MA==', NULL, NULL, NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b1', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/sqs","secretUrl":false,"eventTypes":["sqs"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '8mWSnuRbclKeIYGI5zwGUiEbQ5zs+XlLvCJ0Fikh+2L19cF2XjNPlAJM7IyKtOqCnoRn0zYiF/92ubfG/ugxRG7LFP2Qw7l+PdT2PiD5zG0dU9qnWWb+xT6iB9rwdyt+xokybOUrRK3FJK+koN5HVMKWuR+Kz1NCFBV2zYF/FU6fVrHV+g2fvytxgWP8h6+9KZCHrxsuHZrXGd9pPbS67iCs1J0mWrU8O0Jg7fo0QTuz3Qcr+9vHARLXrGDwXabZvxuFWE8IsJoNCmVEOl9qtCz9NunVpXYAZIHKPCwBCaS/sE4o1Xh1/gr8tCz9ozMR6iadapVtyhY/ACdDbL0IVGWj3uRZG/5MFPlCaJ3imkRdRXkcWCMQenDwrt7scQt5eBlW1v3hrg==', NULL, NULL, NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b5', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000","secretUrl":false,"eventTypes":["eventbridge"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'w2T3d3gE4XptU7WusT1GyYBFxIqRstp6+LqzjXbW52/4aiBY3+J0d0OM3IsYJ4m0QM+rzdlrLky9oSvhwbuC/MMdUBnN0VZDQeFHyRcvuW0eT5uzjL0q+Vkpz29VoZ3DITSKMBVpA64XWwUY/SBU58Mzj7emwJgXhHS0AiX9PzlPCdnTEgdOOISmGFN8v++3pWu6dUfOBomKLEHHsdtaHWvHtGsLHCZGuvcNkCH45hPiZAFepVLZxpa/OhQuck5Ikvxlxz/INr7AD0dJRU5jB8VOD6Z7f6La1KpwO8yoGeMc3QxxmtqoyqYflIQ3yzhLAmX4XvZzWvJWkd9yhrByhv/qGLQwzTYXIzdY5Gx664Su96oHpXPPrFmAQp8gu/EDjqt0r0oxVKhT9Ah5Qd8nQhsvn3vX8rE9Ga3ivGc0Qjk1gvpBFM7R', NULL, NULL, NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580b9', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"amqp://user:********@127.0.0.1:8000/","secretUrl":false,"eventTypes":["rabbitmq"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"rabbitmq","exchange":"e"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'RO8EFKRev2VgjFPHGyzvS88IJHABHrZ8bW2d6Oe62oMjyT+sxQUa2X0Z/R3TDWeEzJ8gI275n5K7mPYnqTSdGiQJx0ofSQVs2NwUIYVd02ZJUboUGvPwiCiqPhexwtlR+pxCGi+Vjn+bTWDZSh1RNk+ZFY5MaoKJB78Hy2q0ML/AwBgTw/xaOT08vAA4vSYm9fwGa5YnxYfHjIWMZvlPJwq+uj5EZ8Ik6bbq/ByFAfKDT2tB9nxJBG1xvLRYVdD1Pel53Y3hMi5FyHgRbGRgCQ==', NULL, NULL, NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580bd', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', '{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'q47J9gb220bUGs/nbKG9BhEkGN/H3T+8BFBYH1/kfAqysC37+iEXYur2V9AXS4JJR8rFjDT8AYdX7oe5fi9AQASod8kF8wSlsf/IJbCGJ3OEvdcFDziERRbnFS1FtTHCos+cYz5koC+PelNfah4mGaHqqMfeVFMGFCNVShFUOsnNPRSNUhAikeeL0EsLWzpbjIbdbVXFk3IRy452vTdFPTiDfUzpx6jnN510iQ+f/wtRtdl8SS9gyrw2igutzyBYTtuF+7mHsQfDmI8WZR29', NULL, NULL, NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580c9', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', 'extended', 'raw', '{"url":"http://127.0.0.1:8000/switched-off","secretUrl":false,"eventTypes":["switched-off"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"switched-off","metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":true}', 'ZM5aYyIQaqlgsaDdcBW4C/dIt2kMy42LfRh5T8/xuMAyWbTJ8CF9iIFzJBs1aatQTyRky9hyRhPn2iJknNSRtfLD3yeAv4Qf6lDf7tUhTQlQnx8oy6KJVrL/h9Qg1S9Owv05FH6ISfoHWU1Y0TJ/HJIf2BBSagw3YG8okntbOnUBZ8Mibk7xNgF2ZgYMhkucnUqjmSN1Fkqcq1MjOpAZ9zD+X67kD8ji+FxuVxSY2BhdUpsevZJEoBEcENF7BxQxp0yNvpsboszmez+OLLbA2Jx4Q864dIt5xovjxzPnsG4=', NULL, 'switched-off', NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7d8fa1a67a1bf2580c7', 'globex', NULL, NULL, NULL, 1798917576954, 1798917576954, '[]', 'extended', 'raw', '{"url":"http://127.0.0.1:8000/sent","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"sent","metadata":{},"transformation":null,"transformationDisabled":false}', 'yVKmln0doJHIWdTlDQ7DDu2ZFdJLItAPeBMUa/0PjBzXG0iIWVc9x8mIFv1zvKY9uCZopvgcBxP2tiwT4stRVleMgr7kvWyCMw5PE2ueeqpHjrAT5ISnJZDORbr/nSl/r4nVxhUzeC5hxXMYlo2NktwNlAsCl8XAuSPE4Vnx5/tmJIQO/CXlC2CunGyaaSEL9d5z1d52ejG90bQybZyh8CCgpOT4HyUqhPqgC8U0tlUu0gRlLCxbZ3Rq6SSTY+tbad+nEl6PUqBe9UZzvQVtgB9v9wK8uEqTPVSY99NgHWWKFvr0PySmzhH7B07EKor6Hv3jxgeOhYxMgm3AK8S2OwyXkry33ZrwOy27xnLfGdnLJEaZVwuBPwtqPcQ+Xxlm40Qw8Z8GSt84/z6UaXG3XS+vQq7/Pretx0cUHH0je88=', NULL, 'sent', NULL, NULL, 1798917576954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e0ca12a9050a1f1b8b', 'globex', NULL, NULL, NULL, 1798917578954, 1798917578954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/versioned","secretUrl":false,"eventTypes":["versioned"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":"2026-06","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":"2099-01-01T00:00:00Z","externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'eMOg+g1+Zg6ZZqKSlE72/j9VSaQMDnn/afo/zGsgBcCFc4Gs+FfdJE8K5yGqc9xAq4lFfd/PiyXY2RbAY05XNPE7iH3U0ICr/gnpiROhL9FbLZYjVmqX9kwjQQlcHB5ekSmOM6I2seji1tmzYmJZa7QCx0Oztez4dNkJKN8iJXgGpa7X2a1i+0UBrbIzzBIPulEB16HYcoQaMVZsAuflBMo2pyKw9cX8wRwIjiNbBsir1no7++bH+BjX4tlpy8Lk4jq6N0Vx+yr+86Ah0ZNk', NULL, NULL, NULL, '2026-06', 1798917578954, 4070908800000);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e0ca12a9050a1f1b8f', 'globex', NULL, NULL, NULL, 1798917578954, 1798917578954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/batched","secretUrl":false,"eventTypes":["batched"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576},"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'qSgKE5n29NBoBh95A2lSbidt1eqbBlr+Tn5LMKwzcwPtToLJNiyISevARNiOzNmY56JfzctBCNyFVkmnJrYjDruGnlXbS+RWtc/sduIVyFfp9ZpK1jTZUB6JNc3VRn9UUxBDyXcT+tsZXLgENjMu0PZA9VsZvkqC5mD7PSydJELNOUwS0ihNmNJqSnLNEzISA8brIfyo1woFbBFddHPz4Ohy3DhVLdxMpijHCNcsWPJsLKShe56L8D1B2bjIxaPyPBLIgmlHVibHVrR4sQ==', NULL, NULL, NULL, NULL, 1798917578954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e0ca12a9050a1f1b97', 'globex', NULL, NULL, NULL, 1798917578954, 1798917578954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/bucket","secretUrl":false,"eventTypes":["s3"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'h631dIZ2wyc9AUICD1QU/O+oAER2Sn9sxcMcHt7ysQM9a6PDCTNEuG4cxO6CQw8nmVSeGeGd3qG1Z6SoxKVjJmhHWSsbUCUTYUjWtU9Zoinpj8VP4NBJMQVaRrsr1+cLPug4Fpt4Pq2dDK3UAaf+UKiIBYx+w5xjRACddzB7MXSAekxwKkX1edJ7ehcmHQSqWkx5KpAxVMrttesApmqkZhhMxexsYqG1LE7/rJ/pfUBlJaG6Ozfg6tNGWpUbTL69ylLkpKFp3t7phYPjMpYtayP3pg66ms1t1R/GLcwErDmrAoonEUFg3VOGg269pW02lOxEzN4A+FbiNueazwsvMD2q6ouD9mHdmuhU4EQoP+hB02ftJJqyCVe8rGTZvElKuk6blgblRZ6r', NULL, NULL, NULL, NULL, 1798917578954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e0ca12a9050a1f1b99', 'globex', NULL, NULL, NULL, 1798917578954, 1798917578954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/v1/projects/shop/topics/events","secretUrl":false,"eventTypes":["pubsub"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"pubsub","serviceAccountKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '5G+QxquKb6niFdBUBbqcFx+/CF+mJ3NIuSjnM/EdkF2qiE5KS9Lqi/u+63HGC/GroM9JUvmxSui+mlGjrsI/eh4sfu2PJFVnSF709JWV5zmC2wXF3NuOI2COZSHtZ3aza/Mnhf1OI3RprVJknGFCl0UnJanqKYPsSwE0bgX+r+wzZyk1xyOvKJCmc/Mgx/aUJyjCfQxZvhf0OWumgqr5UiP2ZwQfSuAEBiHmI/F8KC4LSNKll8+9DzQCkDK0fbXehBjQpq2UJI64OJvjoAqUL57ar58UjG7qFJtH/bi0VhfeQ8Y/SmPhEF+m+6rO3BOqSuPEGy3b6r3LYhYIp62Du032fdhX63laQxFbu20AuZw7uo97GKJ/IdypxtiZ88U8Y/nWhJ3p6L7Zbqfh11XTrHMN0UDRbqzJc5nZ3FkH9Ni8qPhtuD9HsTjbcA3qC1K77iX8XHw6k8WN9ZLSaDYVgJU63kr1Hwz4LszZcjpVX3gChIZ1w6oYqV0Ii6ku7f0Xr8aXCWf4o9NKJOm2vdM/rdc9lpeV7O6Phh2W1LcndJfHTMFCQqzc9YBG6SKw95Q9guVbRhKI8fycE+0ob7wxlYRs8P3LvWOA+8SnYoXr+oxw3CIKBA0bRlAzniWuJ/IrWNhiNtkiGgcEOFQbvU7FyRq1KPDaNsL6pFAIJithheFukjgOIB5eW5BHkzPRKRhnRbiVIPIVhz6RJWz2PZZecpRKSY8yGL+2LQoAz2tipXJkoKYWP5DT/QZ48l9vOGcbo00IQmhW0+t4fsGTSjLSKkyI73G8y4S4DHDknt2KG6EgbIWkRUaUkVsDyFZEJkaNmr6aC5xhPHhLhzjQ0OWGV+udCP3m9gcklNT8m4bjdhQ6B0U1lNcA0kLAliLehxmZLCPvvOsLkGb5RhZBIzvRIivBhP/1g6swUMqlnBVwqVSClH1P4PxkI22rBv0xdy68SjgWFKKKObzwQQieXrsbby43StQ8oFjkcIFdeAV1a5aULHYSLBULj1ISdXmmq+rA8HtOCwK7ZoVY0Um1LtR7lY6Xmyc1ZjiXivaW23OVmDaz4+I3+MnUx3EwQNh5ZNvxnmdn7ekNJ14TFY+YXm4HHwqVG6KSwCzHtJ6tZw9kBG6o1Vqq++Y9PZvc7fxSLkfnWBLK2x/Cat7VVQ8bDLNObDylCIYZZCXM1o8N/eG0c0LALRzbx+kmSyz2G0uU9gjTMyjBTpPuwl+/2hSTGDRdxB2w/ixhR9DqOZvTqrdRudIctW7n40GFbncgM+WyPppA7Ul6oDvRllkGOwWcczC1AybzBO6P7Y4sgY5uW1r1K8iQpgKMrQirUveKpKB+WaXXEMa1i/7M90FslT59SDuSq//X0VpDjOAkanper05opyceAIbRbz9CdEHvyVDD4ZtkL1lJxjCzQOwn8SCRi2Fl3jrpz25QCatbHDdFGZqkRBM/F/pPoESVQe8vQ1TXJqn5GYQgtnxRXJSg9CJqzu5Las1Bsmeftx2qbI/LXIUUv9dfOoi4qjzodfb+v8bkoFaQIaFWRclOx0l22yxksaV+TW33RAodurQtzEZpPu3EC1EIH3v+jCxzj9DCMorkjVAudkaIQ2TC6N28a6jlltRcd3Q0iggWezAU5D6iqrU5kGuGry0R3vN+8+25a1GY/eBQI/+7LGcH9+thvbOIhxpU8p1B2EpOCjjKZyP/xdBRqswA4DPG7Vo3+9qYnfK5h7/AoyQCOYgwNJzezh5rAHIrlw5Zy9GJ3uqhsJ85SCKDJC27meHbRKedETFP1fS2Ub2JxJMdrFfe9K5bMvj52r/r6xhuXf4mPZqchFgDxE5+tTHIfeyi8c9nse89+AjQXrYA4SxDc1yzbSepaf4Lt8i/0Y36VXDt28LIzifCOcEcb3mMinSGcnnY+XdKSUaYmK2s8T/TJnH2FtvWoyC/pVN0OmN5njLn3Ko0g2Hqr1/I8BK8cKPKIKl01ic9VdgvkCL69aGSxnoG297FyE1Os1BIEELQHWR+RHE0rLTZ/NUG9Up0fWEqXqOKdj6YNoXyUWc970sB8wknM0GftEpSXxTN3KlQMD9J4NFZbhLB1f5vpOG6mhIU5Ok+YgeJSfxP2Yzf05Uh16NU2niwRenNI32L2OOh3d50Quxc3qSIuZ5qdc+gSoV8DBWW2kLnVScTlaVpS85FvyqQrAnAzvCjoyZr2C0ouRWf4M36DcyNwVUpVkFnJjzJiyJsv97XmQXH5QkVMQLNhqrRHdDDI+5O1QiONQt+JRMG4wImvOhP3Pmni5P3tOTThPVuU72FkkCkVqxQhM7SkfAVC74qzvSlfnb9R0jtZo8FBe/LJm4qTM2M+M4RpKKdARgsw1L6ahjG3wS98sdTGbOCCJYbTzjPI7NGwAP+way9NdUAdrBckG8TW/quY1ZJ5acaLl12fDap0FGaUFl7lgcKmZV5P1Ho/xGaxO6Mb6F1LMwvX3jscZog6oWGg8zzmZ9SZT3h1Yl0m8tXxD2TDenJXSd72K8nLFelr3BER8lWC0UhyCYh7YcG02mfJ+OywHTNDP3B0nWsPs8t/IuwTUfy8Tzezy0udXqfGFuVJqx04uVlpZFP2ArP0RrdfezIGcW1ZjourgYF53F3eEUlaHG5H7CWnScoDIlSh79/THg/fyyJMzOIOKdC3sbirnWVwwpcFKtw0NXdQpkis5u75K9efgCbOzyrNnveRaZvy4EZnS6Ai0dIUCARIN1ZTYZRjKrw91rgdzTLJe2tNTDdIkaJIz+/75k4JHFzBhAWbRLBoHt+1/s+KgY21SvwXVsFjrK/auUFqbilkPkI1xetyoftX/niQg9nhawpssxFeQerbrtSlli2hNcyO1fuuRXD8HjKp26Vg4uxQ52qfQb+uIfML+8Lid/GRj+iaopwGTrbC8Mu8pv9na0AWuFFJBXvHv3nveKVxm0TRPZXBg3Na1DHI1vy', NULL, NULL, NULL, NULL, 1798917578954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e0ca12a9050a1f1b9b', 'globex', NULL, NULL, NULL, 1798917578954, 1798917578954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/escalated","secretUrl":false,"eventTypes":["escalated"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":"http://127.0.0.1:8000/********","escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}},"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'vslSspKlyv2fXib77CVREpqmNID+HXnwqmJSxXhVwNKMa6jBZdTbMOC+juu7TyATBRGXIaGW1A5MhphF9lM2hajlhaBsGhF5wbpKPuwAEFxYaon9MbNqStpMOOmchFEXiI348GDkP3E4KzogxFEbsw88e+kPPj+frQGlLXZ6VlX4p3Wo14WQa/cRprCUVUTn6ErQa/yWcq7ptxUgboDvcmqpw9Q+8lE63JXdpy88pKwaI2mcru2dKAxA/PwnZw/Ajc6fQlbESqYxuXbfe5ECS3loQbAH1HOz4zeaIDJMhfZ8WljG4zLfPC2atC17Sb+CtESPLW/8V8qmstzpAe4dMgousr5PKcplJlWnj/ntSZFDPP+Xd9eN/3cttibGZBMqCs5Xhra451tCtACealWOhRlCAatNTPl72DuIwNg2eDOt8oTkLr32z6Z0uwUgJmyyYPZuPg3al+R+9QMXj2BHhdgdI4mmaj+kNcUGqOP/ZJMaT/X3D24c+fHzQqCygDqxtVli41BcdUTkbHrCgSZ7tsRjrtvNTR0vrsu9DXasSOf2xw==', NULL, NULL, NULL, NULL, 1798917578954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e4b22f9e1d02287627', 'globex', NULL, NULL, NULL, 1798917579954, 1798917579954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/waiting","secretUrl":false,"eventTypes":["waiting"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'qfDJ2KVRhZcjQq9Iawfl8vIAQHWEeZt0ftlBI8flo29Cpz3gQrnjrcyLxZ5CMC2Hvv8MWppUik3etRZ35b8rP+DPp2gUf4MD1pJYDDzem0WqEBXXevksmK1nUu53YxwYHHoWrp6RkES1AqVZzyO892UKdhz7YnHti0exnAcNYiZKWAjSLiecNu3yt6py5ReM0a8EjLy5vZospy42F9jqwmw/mb2nXQ77HUKiGAf/p2AKxpV3mtRr/XwFds5Oy50rjHh0VjQ9W8SKJANoig==', NULL, NULL, NULL, NULL, 1798917579954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e4b22f9e1d0228762a', 'globex', NULL, NULL, NULL, 1798917579954, 1798917579954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/unverified","secretUrl":false,"eventTypes":["unverified"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'ZYJJT+5EHBHFQMPl0eIIepm62WWyZorqrnAkxaVO49CD+KltXzGue9dQwvROVj9CkQVpJaEkLKCMnkRJusUnBuxI+X5dCqVLn0eOxpQH4CfGb7aU2Y3rAboRgLOkc+m2U5d4iga/1ndw4H5uEihuavMrpYnNGkASpb1Q5MLvaEpEEOO7SxC2pWHlKq3SyEj3hQgnA/NV8fJwQcO63oOl0UeA4O2B2RpRkms3rW7qvrtYW1fYmFg0uKCEIpWUX1vSzGDAQT/+RhUrg7akicm9Kw==', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e4b22f9e1d02287633', 'globex', NULL, NULL, NULL, 1798917579954, 1798917579954, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/late","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'zcUFOhAsp7WSzeY9MOPM5+8mwXj6LUysNmMLgWkoXllZUNqCuAa7jFKdPPmS4OFZDT4RMBelsRxF5qnBXsUf9e928rDwNDpN3cTBgMWuUoB30CpANIZVsW/H90mCOTq4lgTP/u+X2NTC/maJw5p13/MjLVR2ao2++4BMJ49RHERGRdUdzbZwXp8Z9ayERFxSc5kLEtPNfoWrgb1TYy2bnVOb1JeH8sa+Re4iLqEbmha7A75wC77jQximuD8YZRq/2qZXWYgxzhPoiA==', NULL, NULL, NULL, NULL, 1798917579954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e89a0c1b637942b9f4', 'acme', NULL, NULL, NULL, 1798917580954, 1798917580954, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/failed","secretUrl":false,"eventTypes":["failed"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'apNzgu+GXBP0z2CWaettgbq4aQj7su9H9XULM5O+Op6YnYedbm0bWOe4vFdH50FVO2fLJLOMQs8KWPQ49ZLYaHro2315dfK3FLU9ry4rE1D3R+wE5eT6tK9njXP8OSZI2S+29Y5ZTY1rhz2tt6McEAVdMs5Ty+Q70KWppkdRtIaA1sFVxFnBPH5FMasOxMAskL9eOnzO7cb8c8U3XcUO+wHNrynWEe2Eq0x0g1xIWmUv7mH3H0eqn7G7FSyPl9YbMJrQOB+wiUHaBcw61Nv6pLmmnzb+MTdisiE=', NULL, NULL, NULL, NULL, 1798917580954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e89a0c1b637942b9f6', 'acme', NULL, NULL, NULL, 1798917580954, 1798917580954, '[]', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', '{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'o4lLWHW8aa4NAXPFu6X7rKJEIwAr5hnv8RAv2/7hSALarvIE84J1jTNeWEuRpfgJOSIW0iNwR2iO3lnyHKGPbpGoTWoOPbp5I54N/+O9XzuEmP7wnTmlnDxJqFRrTPWufu+CYhtyp8yPxlSl3UkVXiuAWPRiFrsDEADGgpgogeSlIZGK3tLmz50LAp+Gl9N2C4q9LSpmvjqQMEKT+lqVpjaIN36g/BySpaMACkyF9ZuyHJ3vEwS1fdXuWgTwYx6u9y+MTFmCSXG8iMyqEv8vm0tJrcjsIFWkLvQjYDU=', NULL, NULL, NULL, NULL, 1798917580954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e89a0c1b637942b9f8', 'acme', 'webhook_paused', 1798917580954, 'gone', 1798917580954, 1798917580954, '[]', 'extended', 'envelope', '{"url":"http://127.0.0.1:8000/paused","secretUrl":false,"eventTypes":["paused"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'azXoYc0BGnzCrUG6Qb/VrQvN/1ZMNk1HKlAl+XLwNMJbm2Z3t9DjVxpOF49I60XZbR7W1LNkScaX/gg1E6R5wjvl3E5FwmC9NcRjI9f6XEcIdoWak6EIJgqIyZ6Pk7cma+glxOXmSNoxIdr3g0+uE/CqNLsdTctpBn8pzGbBJRTaHXPc/YHxLBMFTn3XKxewF8zV54dpd0A04tbD9sLs3YaK/zjRolTlPWJn7Dgn5tIhYrevD/AHxxwzMru1mV94V7EMvwFH9gU6Slap7xi8kEFXe+mOyW2fcJc=', 6, NULL, NULL, NULL, 1798917580954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e89a0c1b637942b9fa', 'acme', NULL, NULL, NULL, 1798917580954, 1798917580954, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/retrying","secretUrl":false,"eventTypes":["retrying"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'gB1vgBupjHmqVnJmGAOkB31qsrgX8YdoWimyMEDLgMwitqHomVDWZxbU066SmluGJDtiechlEq/QzsBNAS+ockl9QKJ8P/Ew/yKiYXc1/kBrAiV6849pTUx8Y6IYWhJoiIHFgzMR0jXWGR4qsD6/ObUzSSxFbK7M9qg3JMg4dLN5eXkkCHvcxmMQeV7XC/nxIW1elNVWHW9mA2s6TTrzAtGEDYQ+4XWuI1CJfwI/oIFAoKcj5880V7mHs7V2RDwuRQstQjqlus7QLkED6mdIYAtNxr1eKsuVZ8rNaA==', NULL, NULL, NULL, NULL, 1798917580954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e89a0c1b637942b9fc', 'acme', NULL, NULL, NULL, 1798917580954, 1798917580954, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivering","secretUrl":false,"eventTypes":["delivering"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'TlB9cj26XdbaC4NcvtlL3bcVzhRlyVgCaEHYI/Zo5ifqtEOKjJUff8rilKUkbmFqlfJdci6vojjk7UIm10zI7Z4HVC51XCTkpA28jbP/tIwJsk7PcZzBpWIB01gWD3HMm7NCYgxFZ/AavojIp0w/8PoKWB1dWTecvzqzXMXpfrK3Z8ZQDgaDmhu0I1RCIaRASuMBX4IUWjVXuNvkUc2FIypxMTqsX4+APt8VC8dcQuahT0I4Ot5rpZZ8jk19vlBJdofU2meMkbe/kypgwyIpbESkVePVU1qtpX2zslmK', NULL, NULL, NULL, NULL, 1798917580954, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7d7e89a0c1b637942b9f2', 'acme', NULL, NULL, NULL, 1798917580954, 1798917580954, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivered","secretUrl":false,"eventTypes":["delivered"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'MhBP3Bp5bIaiLklO+ynh5s0k5f5WASFZaQZper5jvVdFJpP+VycMdfHGMkpHfBpcRL5/+9i9SjveU0zbKHBYp+ECR0ska1baEdI2JM78nwp+eoKmtNcZAirFLh+7bkUk7owPCcShzSw14FpWNCzATSbiPuPE63dNOVGVlCEHuF6fT0xFnL1Duempo6JBGa3nfkXciklod5KwWReRYo3AuxNgn4WurACdcyYRv4QN3Gm2a4LDioZf4+i8TcovTjRokkswCGmDcq3yhBpeV8jiDMzUWq7bU1oPCRxuESp7H8Dj5YhIJn64Gq3wHOKTCsKwIjzbZoTELJA2LuRjOjYPrMFBMqDVdk26I7E4OVuuRTiTPLyYtSAFNV6mLq91hZ7iKNDiT9LBdqmCs33Y5kmr3N/Bv8Nv5nPCwphCmtBj+AFWpHieDjNkG6aOVWp0aAA/JQ==', NULL, NULL, NULL, NULL, 1798917580954, NULL);
INSERT INTO public.hookline_workspaces VALUES ('globex', 25, 0, false, 1798917576954, 'Globex', '[]', 'We3tPZWZidk1xX7QpM4thsGIxn850dJJRSoJ9CZvCrpmYfVfmkOIUxJMSMO1JXW48MuJgDsaDswxasWdd2BoTgfn61/IT0HXZ3gw7JxZU6iIg8duXBzEOlenJLC8+3maQc/JdzfJRKYElZviGB1QgrpbByFc59TsT8Nu/loiHuhwq5wDRFcb7Q==', '[]', NULL, 50, 1000, 993, 1798917579954, '90d', 7776000000, 1796325576954, '{"plan":"large"}', 1798917578954, 99.5, 'globex-inc');
INSERT INTO public.hookline_workspaces VALUES ('acme', 8, 0, false, 1798917580954, NULL, '[]', '7oYYso59XzpRYCINgEH4irGL9cu1N3qbba2elnBcgqbMe4ph5TqucqYMAiM1J8UmPEyGDDXxHzRXmfmBVayGK26lEAfZIU7WF6Wc8jRWMcjLFgJadhlQYwR2w0MdafpJmpLkf7vGBgqDRKn3zAnMDlPOK72llcCJnHBbbL2rjEYrda59ZVlimA==', '[{"email":"a@example.com","role":"owner"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_workspaces VALUES ('app_01a2d7d7d8fa1a67a1bf2580c4', 0, 0, false, 1798917576954, 'Has no uid', '[]', 'MRntUrZs4YTbUA1l9/kqww+j0MrGl3z1cUMzZKC8HnaB4u/QtJIn7jZVeIWzuPhu0iQFWRG3a9iD5G9EgzeHl0bm8l0vCsmnOL5dbj6UtYEpUlPhyXXxBqYhb05GS/HwiGRk2lkmKtPJwCVKrzcWMU/ZDVcT059H7e8F/x5wtEf6jtGq/KUS+w==', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
SELECT pg_catalog.setval('public.hookline_wakeups_id_seq', 92, true);
ALTER TABLE ONLY public.hookline_announcements
    ADD CONSTRAINT hookline_announcements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_answers
    ADD CONSTRAINT hookline_answers_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.hookline_attempts
    ADD CONSTRAINT hookline_attempts_pkey PRIMARY KEY (delivery_id, number);
ALTER TABLE ONLY public.hookline_audit
    ADD CONSTRAINT hookline_audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_challenges
    ADD CONSTRAINT hookline_challenges_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.hookline_messages_sent
    ADD CONSTRAINT hookline_messages_sent_pkey PRIMARY KEY (workspace, id);
ALTER TABLE ONLY public.hookline_meta
    ADD CONSTRAINT hookline_meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.hookline_payload_keys
    ADD CONSTRAINT hookline_payload_keys_pkey PRIMARY KEY (workspace);
ALTER TABLE ONLY public.hookline_processes
    ADD CONSTRAINT hookline_processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_queue
    ADD CONSTRAINT hookline_queue_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hookline_samples
    ADD CONSTRAINT hookline_samples_pkey PRIMARY KEY (minute);
ALTER TABLE ONLY public.hookline_schema
    ADD CONSTRAINT hookline_schema_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.hookline_settings
    ADD CONSTRAINT hookline_settings_pkey PRIMARY KEY (name);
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
ALTER TABLE ONLY public.hookline_verifications
    ADD CONSTRAINT hookline_verifications_pkey PRIMARY KEY (webhook_id);
ALTER TABLE ONLY public.hookline_waiting
    ADD CONSTRAINT hookline_waiting_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.hookline_waiting_totals
    ADD CONSTRAINT hookline_waiting_totals_pkey PRIMARY KEY (workspace);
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
CREATE INDEX hookline_deliveries_by_webhook ON public.hookline_deliveries USING btree (status, webhook_id, id);
CREATE INDEX hookline_deliveries_by_webhook_type ON public.hookline_deliveries USING btree (status, webhook_id, event_type, id);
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
CREATE INDEX hookline_mail_by_contact ON public.hookline_mail USING btree (contact);
CREATE INDEX hookline_mail_by_time ON public.hookline_mail USING btree (due_at);
CREATE INDEX hookline_mail_by_webhook ON public.hookline_mail USING btree (workspace, webhook_id);
CREATE INDEX hookline_messages_sent_by_time ON public.hookline_messages_sent USING btree (at);
CREATE INDEX hookline_queue_by_batch ON public.hookline_queue USING btree (batch) WHERE ((batch IS NOT NULL) AND (state = 'retry'::text));
CREATE INDEX hookline_queue_by_expiry ON public.hookline_queue USING btree (lane_id, expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX hookline_queue_by_group ON public.hookline_queue USING btree (ordering_group, state, "position") WHERE (ordering_group IS NOT NULL);
CREATE INDEX hookline_queue_by_lane ON public.hookline_queue USING btree (lane_id, state, due_at, "position");
CREATE INDEX hookline_queue_prepared_ahead ON public.hookline_queue USING btree (lane_id, bytes_ahead) WHERE (bytes_ahead IS NOT NULL);
CREATE INDEX hookline_resolved_by_webhook ON public.hookline_deliveries USING btree (webhook_id, completed_at, id) WHERE ((reason <> 'cancelled'::text) AND (resolved_at IS NOT NULL));
CREATE INDEX hookline_resolved_by_workspace ON public.hookline_deliveries USING btree (workspace, completed_at, id) WHERE ((reason <> 'cancelled'::text) AND (resolved_at IS NOT NULL));
CREATE INDEX hookline_tasks_by_workspace ON public.hookline_tasks USING btree (workspace, id);
CREATE INDEX hookline_tasks_running ON public.hookline_tasks USING btree (leased_until) WHERE (leased_until IS NOT NULL);
CREATE UNIQUE INDEX hookline_tokens_by_digest ON public.hookline_tokens USING btree (digest);
CREATE INDEX hookline_tokens_by_expiry ON public.hookline_tokens USING btree (expires_at) WHERE (parent_id IS NOT NULL);
CREATE INDEX hookline_tokens_by_parent ON public.hookline_tokens USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX hookline_tokens_by_workspace ON public.hookline_tokens USING btree (workspace, id);
CREATE INDEX hookline_usage_by_hour ON public.hookline_usage USING btree (hour);
CREATE INDEX hookline_verifications_by_time ON public.hookline_verifications USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX hookline_verifications_by_workspace ON public.hookline_verifications USING btree (workspace);
CREATE UNIQUE INDEX hookline_waiting_by_debounce_key ON public.hookline_waiting USING btree (debounce_key) WHERE (debounce_key IS NOT NULL);
CREATE INDEX hookline_waiting_in_order ON public.hookline_waiting USING btree (workspace, due_at, number);
CREATE INDEX hookline_waiting_totals_by_time ON public.hookline_waiting_totals USING btree (next_due_at);
CREATE INDEX hookline_wakeups_by_lane ON public.hookline_wakeups USING btree (lane_id);
CREATE INDEX hookline_wakeups_by_time ON public.hookline_wakeups USING btree (at);
CREATE UNIQUE INDEX hookline_webhooks_by_external_id ON public.hookline_webhooks USING btree (external_id, workspace) WHERE (external_id IS NOT NULL);
CREATE INDEX hookline_webhooks_by_workspace ON public.hookline_webhooks USING btree (workspace, id);
CREATE INDEX hookline_webhooks_expiring ON public.hookline_webhooks USING btree (expires_at) WHERE ((expires_at IS NOT NULL) AND (off_reason IS NULL));
CREATE INDEX hookline_webhooks_off ON public.hookline_webhooks USING btree (off_reason) WHERE (off_reason IS NOT NULL);
CREATE INDEX hookline_workspaces_by_age ON public.hookline_workspaces USING btree (created_at, id);
CREATE UNIQUE INDEX hookline_workspaces_by_alias ON public.hookline_workspaces USING btree (alias) WHERE (alias IS NOT NULL);
CREATE INDEX hookline_workspaces_by_retention ON public.hookline_workspaces USING btree (retention_ms) WHERE (retention_ms IS NOT NULL);
