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
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e96aa1571cf7edc8a417', 'globex', 'webhook.failing', 1798918728353, '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7e96aa1571cf7edc8a3fe","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"503","failingSince":"2027-01-02T19:38:48.353Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e96aa1571cf7edc8a418', 'globex', 'delivery.dead_lettered', 1798918728353, '{"workspace":"globex","webhookId":"wh_01a2d7e96aa1571cf7edc8a3fe","deliveryId":"dlv_01a2d7e96aa1571cf7edc8a400","eventId":"dead","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e96aa1571cf7edc8a419', 'globex', 'delivery.dead_lettered', 1798918728353, '{"workspace":"globex","webhookId":"wh_01a2d7e96aa1571cf7edc8a3fe","deliveryId":"dlv_01a2d7e96aa1571cf7edc8a401","eventId":"resolved","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e96e896b1546dd465d96', 'globex', 'webhook.recovered', 1798918729353, '{"health":"healthy","workspace":"globex","webhookId":"wh_01a2d7e96aa1571cf7edc8a3fe","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"200","failingSince":"2027-01-02T19:38:48.353Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e97271683fc8a07e7f3e', 'globex', 'webhook.failing', 1798918730353, '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7e97271683fc8a07e7f35","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:38:50.353Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e97271683fc8a07e7f40', 'globex', 'delivery.dead_lettered', 1798918730353, '{"workspace":"globex","webhookId":"wh_01a2d7e97271683fc8a07e7f35","deliveryId":"dlv_01a2d7e97271683fc8a07e7f38","eventId":"evt_01a2d7e97271683fc8a07e7f37","eventType":"escalated","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e97a4112e67cf789ebd6', 'acme', 'webhook.failing', 1798918732353, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebc0","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:38:52.353Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e97a4112e67cf789ebd9', 'acme', 'webhook.paused', 1798918732353, '{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebc2","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:38:52.353Z","pausedReason":"gone"}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e97a4112e67cf789ebdc', 'acme', 'webhook.failing', 1798918732353, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebbe","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:38:52.353Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e97a4112e67cf789ebde', 'acme', 'delivery.dead_lettered', 1798918732353, '{"workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebc0","deliveryId":"dlv_01a2d7e97a4112e67cf789ebce","eventId":"evt_01a2d7e97a4112e67cf789ebcd","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e97a4112e67cf789ebdf', 'acme', 'delivery.dead_lettered', 1798918732353, '{"workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebc2","deliveryId":"dlv_01a2d7e97a4112e67cf789ebd0","eventId":"evt_01a2d7e97a4112e67cf789ebcf","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7e97a4112e67cf789ebe0', 'acme', 'delivery.dead_lettered', 1798918732353, '{"workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebbe","deliveryId":"dlv_01a2d7e97a4112e67cf789ebcc","eventId":"evt_01a2d7e97a4112e67cf789ebcb","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO public.hookline_answers VALUES ('5fc82155d78834b89dcfd78d98a6e2fa', '*', 1798918728353, 1798961928353, 'W2ulCyYL8+ipDHPkOYvWGIIDIankQMtBveSlkKeSD1SygKEsUmm+eAd+2S3F5QFS1yUZEE2NYF6MIz8NczX5Vy9hQ40DwpLbNpfg6ks577o/vEtt93WSEBG8TAZrFALtD1xWnOqwReEpF+T+6By0lO4bnLyBIUzy2PxBrAlucU1wFa+dd7OSHN8mR92rj1RuLX5lbWMbntnbWOz1k0Zuj73inDtlnseM07CzftsNe3ce8f1O8WepVf4sGR8aRlqy7ZiPvqZTPs5g5POGcL3yS74+XdgjeB4Cdij1dVZ9sz+1ox4Kcq66M1NUTE4kZYjk6bXVx7vWnBVRsbJsWvc6qbwvJxSRzeQzqGmSA+T+PKcLgtH5ZZbOG5JmJ9gOjYh97bgtsSf1z7POvRB0V2x+6d63ZmArmJSQ5+h3cPgngkWAztmhtmzcLCZSsFNcEwPutdcMdGedlsrogbod8kQAAWd0KOqKTH5nt/c2Eonnv30OWyib5lIk2H4oZEc58pkLjLBinttWC0h7YL8a2CHCRoiOpIrlHIwfwmLh5T+EZyr0Gck=', 560);
INSERT INTO public.hookline_answers VALUES ('58aa25a3f4c8a100bbe71d1db7cbfd26', '*', 1798918728353, 1798961928353, 'k5FJt/j3SWnhLVh/FUWOHkw2s4nqGm1oAKBbQPMDKFZZziv4uJtO8+XAbE5mBExpJ22S0bMOWSRTjoq4b21SFZuLxDkosjidvLlt377L7YgUgng2NSdbNjLl0HsKK35fWQvKSf/tTr0DX8Sr/yXjZangSava4nIw+rLqB7zbWVDoyIR0GpKt6xGtFCLXPdlqdC0IfgwmKQK/HyVeq5+6L/z0KEJyJqwBbt0/NKMyrCtH6yFqgzpuZ3/uzD8XPF1wfhEEjw4KD67ZZ1xipKu2KgdX3hWpX6aDqWfHeRdDsemGL0CUm/xVSq8HeU4BZTtT9/krj5HUOu3dTkNpyamE7q+PE8Z5iMf+nNAClGjXna0qb/XVu4A5v0JomnvTE8+evBHskjcXkpYfbX/M8wPSIrm9rIMhzegUwyJgPzGFd33yHGeFKiyx7Ic9Jkac2AqVKM+e', 452);
INSERT INTO public.hookline_answers VALUES ('955120bb395141d1ab89e64ce8e10945', 'app_01a2d7e96aa1571cf7edc8a405', 1798918728353, 1798961928353, 'TV5mIvxX8N3nld7XNDYkc1VYon82x7u/c1sDG3Y0BXBJPVqwPsH33KsrHG+IgIzS1xAepptd6ECcYPxJMlaTUpxHmDCCC9ts86XFq9vCLCkd65/6JG6+n+jmrLCvZTN9kV82tx6eTFhbGKOWhPH7cNl6oBWKxeRDmt1sXdj/fl8AaxO9d08B2Df/WJHJdV4kEFD84t6Zxldl5GYGsn0C8s4BlNU5O4cg2oyEMDYg7vlTHm1s31yoq1gTILnjlC3+ahg5xxHKrV5A3SFG6COI/rkb6dvlNyDwtpR+EfD/RBGgwNmGysSrZrdR7ZTcVQked69mWxZkc+CHqYtNXRHmxrBYgoEc6v4uG7GGVgzidId5LpXlV29H/6RcIzS7qbtBM4v/f896Wc/KHTazeo8UtqIrew==', 412);
INSERT INTO public.hookline_answers VALUES ('08359e40ff75ecca1823e222ba54ade8', 'globex', 1798918728353, 1798961928353, 'ywfNwZjUYzRagdjKOrAoNVyRLRmueX+FhJmJFz/xN/raHwEgbQjHd0Kt0OxH1TmQdVpdtMA4azLoYLIGYupjkT2aW15chdf+3iUIgaf2abYWHE4bFdcRMB20Oz3n3Ed5oiuisrEigkHMs6V3mKevU5Y7NAeJ4avR3vgaQ+cCS5sCcTPW8JFGI4BAMjBvHSTupg3enk4mjCsMpzgPyicxG0klSTUOzxGl7WohZd6MYPGeCt6ftQWe2Y8YWAMMiIYO2duM7XMt2RP3e0STCUFFtKfACr1YxZe3IC2yuo3NJMaieNaNFoJqXWkg9JIGtAq4/K7U8BTo7ijeUzrrOnOvQ68x/JcvMgrqYxy8IVCJbzsKrKnewr1IsQhOvPdgknGI2RWU4tocJP/EYjnMK8NU1R0LoxgebRk+nyEnbZmonJrkL+TjfBzRaRGFeU57jU87YiW8DPx/Nl9paN6tRYboVTHcWJd0Pvfcs3A+t4ZmWxhdq6h6vj1oSAgWzUMJpqkROcvM98uqy2haARYJwRgg5hM+/OE7NH/XzmmSX+y5YntyJmgOAaFNHBJk9z+vio/6nWEGZgv0gmHswhOz9NEpjqjryDJPJ+wn3bG5vN5/eQ==', 620);
INSERT INTO public.hookline_answers VALUES ('b4a2a921d4b9cc4a02ce4106456c9e63', 'globex', 1798918728353, 1798961928353, 'L2RhD3820z1OTq464dQJ1qM49bOPhwxMO2vmQ75uhjVDyxOxt7OSpTUs16KrvfsQhaZdySJhRfbL0RPBUSUov4KTN1Pp6Bj9Ga191WiJ9U4UfuiuDtwGL+ydlcGqZB41tgVhiL4mIckNBjALB2L3v089XEk1BiI/fX7gt1m3yIqK4RzpHKHzwhkvgte1fGamozzzFdY/dcKDJMwfVBuA2Se8iM/Sazrz2oSNaLUJUsWVCfSOEV9g1aAWTQDEb4K3ZYxud93FA1awSTs5ZNPslT8XGZtWACS3m7k/esjseiIHRSapWOLghWZMjaDAeWlBkY2PKHHEBmC4aEffb/atFKB88lAm429FtaIgC/WUUbtzZNwU1HnB6RBKkS1i4bqTWk/LO/MTkC5nvuo7djXsjjyvmDCjFt+U5uYz4eGQYxxrFdsmBc8fZYSeHGQ30BxVjxUm1El3Fugn4+64HJzm+tXfzW2wS2j1W1mmsof7mcHntTFeNmSw1rLzK/cgly5//Pn1QnBfZCFygwVNDArdP1VQbTJEXLxjrjU3WjdlDT6h4MBIU/EOJgb5GxHORwzvqFl7Xj1dMo1rcA6J7we02GBb84BoC6rvtwSLXC8GYq7L1YegsJWGIDy3xt6SCk9zEgesu7eQMTdVPrOaXbmNgjng0/t1yW2f4FqH', 676);
INSERT INTO public.hookline_answers VALUES ('664601d397cb64226732fd8e8a544325', 'globex', 1798918728353, 1798961928353, '2WCPnrc/ZG8Xjgi1IjwT6iyo9b1m8mwl1LA8MrK7OIUkKnh91CGUEYxBS7kZSpCJzuJqOlmoEADPCd1/9izKQde50vUiDvlWDHNp/4xhx/H744gzqsPMIhVjll3b3lTudkHQZJPBWeUR/YYN3HuLrhWhSJgT2fy57iv/HzZifFfHbcCfew+kTjBKPMRN7w1YOUqjsJtuydNLdT7jv8m6SdZY87XGGCxKRL4IZ6pfNXrv9QntUGR+eqminKaodOdLv/dR6MeFZtgWSsUWHZ2mJH3gwaErcD1XJpkOrg4k/HUzIBfnrDltjsBzJwAYN98TI9q97dwrwIFSYGs5PIBaxoyuB1dwRJ4=', 352);
INSERT INTO public.hookline_answers VALUES ('449068feac064ef3af66c587f3fe90ce', 'app_01a2d7e96aa1571cf7edc8a405', 1798918730353, 1798961930353, '/33HRuoa+jvLlapbKxEHdSOUN3Px7671KaSvf+JwgYS/DSuhzOU/Awy+/nwLSeAOxPY6F1KMHlQGMv8dk2h0fj3eUJVsTENWGqShv6+6pI0szKYmHSH/Bhy422IJ4LSSj+UPsUVpE2kR/IoTyaKQvgGD0toOZZJVLuBYRLa0l0ljWFGb2vkZZgkJlENnTpf00WxEzMnDYosNupVfVCFop2pVvE6XR1Qm7eaEXx+Z/ApHUpIFavUkheloGSDYasW2bbv770Qyu4Ls/bLiRp4Ou7oKpDeOWdlWz8m6IjlFhYnZt9OUW1leGx0orMKwJ8RppcQIIHiI63rSOrep4hD3lkHq+2G1GjqVJAxd1ay+s+WA3QXjIKbXJ0WjlImpLnK74opjw0E5+T2IDlYTIJc82L3eWH7PL1jD7q1IpehJw70U1ze+NG/I5pRGhxbbV5+elkqsgFxkjQcKMf3rQ8FQFvRebBtPJwGwB12FOtUBQJMrKw2HF++xKQL3Gsh96WN5XX6qF1zEGajjxQAzMZYiE8yWlC41+qDhxlDOfBN1xCG+ohGhF1i7qnADmDWvzPMEwxYWlkFDxh1j3qXvzOUGNfCkrtvcggnDVeNL9TC+uEXqj4rl+LW5KSxl0XdU4o8=', 640);
INSERT INTO public.hookline_answers VALUES ('a3cc23d0af1a3ac87c8a38107f18834b', 'globex', 1798918730353, 1798961930353, 'zI5VSVkOYqIMZuMVHiIfrOfA6ChdCqTy/cuVBeDQmRq9mxGrrNehDlGJxkMP5p6NKatb7zdoQ1UAPeeMyScCbGwA5JFXOGeE36z3AmtTOm/FRz+z0UGJb8wk/S1KN7dd0hrnBeoKD7OJ4ONSB2N0TAV0YtGpy0cMReVanDIq7r1McMHsiZXm3aYaTJJkiUtbB/cakionZHO/TDGemhPz3h39GqKQaVibJC8RP21P6g==', 236);
INSERT INTO public.hookline_answers VALUES ('f1244f97d1ae2c166cae0c4d8d17c467', 'globex', 1798918731353, 1798961931353, 'hUeXKeD7MWI7pVACGo6fpkQnv6jhQsZDBdoGk1JzVdxbNTZGyFKCIHw4LhSXxQ7JI5qEHrWsz0p7rVRXNNrXG64QWXzwQxxJIVHL/Wj5oTdaNLoDi291JikvmjDGtqNg4uW7R0u7u2uDlDCAczlY3pHXWzQpeae59iUDrIP6Sjqsm9sqDMg5qtzTsgTk4zhuh4LZljB4vXl5/PRCpBuHet0FUFvyR+18wg0+MC6481TOAOr3dgI/g1NUPpqqDVf+Ju7j6nHDtQKkXZOCdCf+aRjFtGgbwgAnQN0HZPEsa0v9NDlYP9l4ibDvtvQqpZspU2EDEngXw22UOvsuIpf5ium1sWj3boC4vLz44GCXcwr76avv7PKIrVIrFquzv97e8XMx7Icio444zu8M/8a6V09P4x2JexspXgQ535ytc82qghhRJtswCpu1YbTFerlpudAt', 452);
INSERT INTO public.hookline_answers VALUES ('d9aa54f2ea75ac9935394d2d5f3616c8', 'globex', 1798918731353, 1798961931353, 'darxpxxS/qM25NlWu5nmS7VejOxSCIko8AQVtHgIwWyJmKhi6KKWxmn4pJgiM3xrqnGQdk1dlSd2cjnJjm9jcLk0zIUevSWoJ6UOfaymluGSykueO+m/2ROPpIZ5AAorQFhZ5E+GEjCHbOndKzIbNs7rD2S+C87q3gpQZBt4l/0PUu2vP7iXx3AZ7O9kPliz6B+Q6nYwupJOnAfLONls0QDdjq+eZ7IKwlamVOv35rvm18dunLlJptc/8y6Q6OQxHCyT0F+ezfnLaQEhHU0LMBxSY7krbQHeiufeS6un4whl78xXXhGZQO5hqs0Cz1QZvYq4mgQqvSb+orriq/rsC5/h1Bqg+LnHiBEkyIQQ/t0Je0VeImnA98SouggrEag0kuRE73fFacYULkT3UIFzgPgtGTkl2jjo17v5DqO4P8OXtHmgJVCoBRrrPuX7iS4mwzDb6F855UxOIkA=', 464);
INSERT INTO public.hookline_answers VALUES ('b8d82936de5e6940f31f41d821d7ded5', 'globex', 1798918731353, 1798961931353, 'eR7l7JguqqbyRW5KRzqTg5I7+pEMbVu9HyIuZprwWIqoyAY+By9s7THdajINYD75iOdBc9RWRv+BVczdo/o4MTnqoRBh78L76WPTI4nX0OMxXh+5vmb5AYXUeB0EDNTzXXgrKYb2SwgROBgu/Z+nnEQYuwPazQE4aOWhZrpX4QgsaPZ3loWb6WjjPBtwuewo/gdMM47s2enaif9UG4ZVbHw/Dy20XSon+YPdIltBAX6GS5UyQ2KcQnuU8meqk4ojSlZ/ICuRafhWs41b/cKcFzFiNmIpocOGKUruGK/2FDUYI4/wwj6i4f/VZSaSfvaiDD9r+xY4KVt/qPEpUODlwICFusmoeS54fwu95DfSAU0ewJzvCdAlePgjxxIkydCkqDI8A733DnEK7OzBRgQxI0zUP/7F6GBd94lbcAolzWzUr+EebIQ/GP2MwZ91m3OzIly4', 452);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a400', 1, 1798918728353, 1798918728353, 114, 1798918728353, 8, 'http_error', 503, true, 'exhausted', '503; that was attempt 1 of 1', '#.345q83e6dxYDnxJ
114
s04RWbPes2Nxxu0CTIwJDSUFVjY4BOYwptGKA8n5IbA=
v1,z3ghLi0d8CVBjYZJCdnpROjeP9lWAHbWWj2b+o5Kh6w=', '!NGW08K7LfFxTslBOZPwqyz5cVN3D0How+PEa2Ydc42vFCJQFLzXu0CoVgpC3k1J0DHMCnqkw4p5wIMDBFbffyxGlAe1SfX8sq++Ueg==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a401', 1, 1798918728353, 1798918728353, 118, 1798918728353, 8, 'http_error', 503, true, 'exhausted', '503; that was attempt 1 of 1', '#.345q83e6dxYDnxJ
118
I8JHbWIL5gL3vS1Ut77YUppAky0Rb8ZKyvV6396OlVE=
v1,PiNmGyCeeQjTOZMk44IvHyuJnRwYYwD5HcW4WLdww2w=', '!NGW08K7LfFxTslBPdATNgB7ZeD63oKwlosnqRPdyLN5ckYoKHYkr4scSiQPGOudycxnMabOnFE2AsOy7A4U2urJJPZI0st9EjfQA5Q==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a3ec', 1, 1798918728353, 1798918728353, 137, 1798918728353, 8, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:38:48 UTC', '#.3455uRA1xigC52B
137
jv59bPBEso4xNm8wNbeSf+dDrFvGTdtYm1BtAISmxps=
application/vnd.acme+json
v1,53yE2RC9BGZC0KkGK0fKv5iYyNOAAU8Vss7mWjUDlYA=
v1,53yE2RC9BGZC0KkGK0fKv5iYyNOAAU8Vss7mWjUDlYA=
e2c998990c3ac022982a8513aca9e3e875fa700d5a5dbf0b89f95f1ae77d6d9c', '!NGW08K7LfFxTslBQkncpQ6PlGh03X9lBudEwP/rRd35zsZjyeV2na1KTcC/YQ3LjogHMYwo19Dxd1beTwY8nShSwTGKg/yv4Oqfe2A==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e4', 1, 1798918728353, 1798918728353, 139, 1798918728353, 8, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:38:48 UTC', '#.345PxuGGjzKMZPH
139
idrMGO9PgksKVb6VMZeu+Qv4JxJ5w8ZTta7cn/yjY/8=
v1,iDYglUkeClZzk8b0XNIUzfud0Toc23180IrEFYzcXR4=', '!NGW08K7LfFxTslBRilU9JJOvmRR5hQR3bvJTm/kXuectBSzpt1Bj+L+ibK5Lm4ve/qeR6SyQ8uwYv6QKX22VXNuK2xPhQHtXcTKRqQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a3f5', 1, 1798918728353, 1798918728353, 134, 1798918728353, 8, 'http_error', 503, true, 'retry', 'SQS answered 503; next attempt in 1 h, at 20:38:48 UTC', '#.345p8KrFpOe6Obv
134
Mq3LCm0XEc+jmOk5uIagdG0x3V/Krhufs+3uaEVC8Sc=
v1,+gxY2qM4U3PBzoueIW7jhjItepKm8sKUmUeOs/7CSx4=', '!NGW08K7LfFxTslBUY92njSAOMewyf0RFGHVXRR+myBIqVpvqIlrj35hlG4Xno3BI1e02dCGSrAX5DpuQpDZfwCwHyqz2AaRWRr4V7A==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a3f9', 1, 1798918728353, 1798918728353, 142, 1798918728353, 8, 'http_error', 503, true, 'retry', 'EventBridge answered 503; next attempt in 1 h, at 20:38:48 UTC', '#.345tjFeRAcKg7NA
142
UWDpaBwW2aum9BGi4A5wUCD6QSNlK/u5JeGtWc8zOfg=', '!NGW08K7LfFxTslBVrGOp/Lk4hzx2IO4z00NsiW/6q7PTEWYRubgF+HpkIUcTf/Ti5MjtOHmwNWStQAzR9+lyO/JsDUjRhOClB6XAyA==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e8', 1, 1798918728353, 1798918728353, 141, 1798918728353, 9, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:38:48 UTC', '#.345Eb7YJspP1xP2
141
gukppR556TxpdnDG6RN+/TsKtU8Y4gRBHvj8Gs/tv9g=
v1,NjXv7tajHdl3vBbS0NCrg7PEydQ+RU1qsdvSX0PNugE=', '!NGW08K7LfFxTslBWPuUYceGch5BC28HXP/2/h3sB5ocXmOKMe8tIfAaj2IvwsUpeXimCTLUHxQG7Mo10jT3jcno3CDWzhDMs2oe8mQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e0', 1, 1798918728353, 1798918728353, 45, 1798918728353, 0, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:38:48 UTC', '#.345QM+DGgr4zgtW
45
Os4eRaB2PQq4mFHWwLPSbLoGNBpXFGjkhpzzWf+sucM=
v1,24YAQTkO9SyWy8eO/GBfCsllbTyHJvZ2R9ayK/ugnxI=', '!O13tga1p0UJchQ6Q1zOvWDphzJNxrg+hflJqYQIlBueX9AQIi1gv9eWLnaqPuisFZzQMrI9xR0E8zsSGF8FvQPUdPklEONV2rQYNlg==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97a4112e67cf789ebd2', 1, 1798918732353, 1798918732353, 139, 1798918732353, 2, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 19:39:22 UTC', '#.345I5DawbNtsmBV
139
bU+wHaChqp2HrrxtzmWJPf//yHjuBRBHdS3XqaXAZR4=
v1,6C4vUSB0X9btNHN5jJi0bsjI/iwphl4v5uEXbdQtYRs=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a3fd', 1, 1798918728353, 1798918728353, 45, 1798918728353, 0, 'http_error', 503, true, 'retry', 'the answer was erased along with the data of the event', '#.345QM+DGgr4zgtW
45
v/9fvtZfifxdyrW2TGjRmXGbmP8+4xO+B7kA4ffrB1Q=
v1,mZSkp1yRCWqNyatYLRdQYixCG7VfaGShQXxiTtter1c=', '[{},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97a4112e67cf789ebce', 1, 1798918732353, 1798918732353, 140, 1798918732353, 2, 'http_error', 500, true, 'exhausted', '500; that was attempt 1 of 1', '#.345O/zLPGAgM2VS
140
Mgg4vSMrEb9EkGXEsbYVYp1m/6cSubpI+JU3D2/l664=
v1,cLRzrHC+shm08UKTd8ztukSbV4AkILKSR34PO+DzDho=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e96aa1571cf7edc8a3fc', 1, 1798918728353, 1798918728353, 45, 1798918728353, 0, 'http_error', 503, true, 'retry', 'the answer was erased along with the data of the event', '#.345QM+DGgr4zgtW
45
UL4cq6qPP3tOQcCfKKxu+uQIDLJ7mnTnLDfTxHk5afY=
v1,TVB9TZy6ixnBO7LDJiaL0Vfh4hE1L3EXqquJsWGc4es=', '[{},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97271683fc8a07e7f28', 1, 1798918730353, 1798918730353, 118, 1798918730353, 1, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:38:50 UTC', '#.345eSba/7WTL7RX
118
xOgKnBBQS10NAX0mB2qQISop+FhD5ZiMoPvH+7+1ni0=
v1,TI760Q6wLdhfW3OpGfKdKS7HyGzLoNV4uunhkBDwSIE=
2026-06', '!5cORUNDY0icvGyVAc8I2YVNf+IJIDnFo1xdHs1bOuOe5blQB536AXqxgyL5hvdDyQbCaMSRM3GtqvyE2CvVp5YiMRrqCW3F3z+2a9g==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97271683fc8a07e7f2c', 1, 1798918730353, 1798918730353, 140, 1798918730353, 1, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:38:50 UTC', '#.345fMOxv/6AqvqL
418
3yspej7zZOdqphc35R5gS7C+5yaJyMxhmJJXJvuikBg=
batch_ec996a94fb6f3749c76c73c4f0b4f49a
v1,daSMv6o2yacPkFt1ctUUc/sOSnaeYznU2Z2npKeaICs=
3', '!5cORUNDY0icvGyVCplIvL4znwABN5Lhe7dDsYl7EqqL4mJuy1w3NsKoiDnI+8yDY2AZhikFg3+9doqDFplKI06bcJZrR+MnsvnmLIQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97271683fc8a07e7f2e', 1, 1798918730353, 1798918730353, 139, 1798918730353, 1, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:38:50 UTC', '#.345fMOxv/6AqvqL
418
3yspej7zZOdqphc35R5gS7C+5yaJyMxhmJJXJvuikBg=
batch_ec996a94fb6f3749c76c73c4f0b4f49a
v1,daSMv6o2yacPkFt1ctUUc/sOSnaeYznU2Z2npKeaICs=
3', '!5cORUNDY0icvGyVDkPStltTvRPDicb+jklCWBafLgd6WBKxunubEVAi3bQZluv+Msgrns2aW+3UsxFXl94qfEc7i7itcKtuO1zwGUg==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97271683fc8a07e7f30', 1, 1798918730353, 1798918730353, 139, 1798918730353, 1, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:38:50 UTC', '#.345fMOxv/6AqvqL
418
3yspej7zZOdqphc35R5gS7C+5yaJyMxhmJJXJvuikBg=
batch_ec996a94fb6f3749c76c73c4f0b4f49a
v1,daSMv6o2yacPkFt1ctUUc/sOSnaeYznU2Z2npKeaICs=
3', '!5cORUNDY0icvGyVE8BFp1fCHpcQiO5DMbK7GJ6qAVZniJoPRv4JLbrLXziBQuWXiEHfJCl0e/2vllRCAqF+WR7vRlM3Eiy8za8hmeQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97271683fc8a07e7f38', 1, 1798918730353, 1798918730353, 140, 1798918730353, 1, 'http_error', 404, true, 'failed', '404; the retry policy takes this status as final', '#.345YuQFKN4ypCTW
140
Hl8YNCmSPbcXGfShzps11NffKL1REQDP7LvILseD+7A=
v1,cNimTNSLR1ygi5bxR7PLYFNoO8cugePkWBb0L6/0UM0=', '!5cORUNDY0icvGyVFet6VSA3G9Xy0rGOHNglXSSlVNwAmkzs7JUz1qoD/WiFy9G9nBIwdEoOM8g==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97a4112e67cf789ebd0', 1, 1798918732353, 1798918732353, 137, 1798918732353, 2, 'http_error', 410, true, 'failed', '410; the endpoint says that it is gone for good', '#.345FmImWiAuHySs
137
W0hZGvq5y0js6gksNL2NqqdfotB+WNI1ZpctKj4dt0w=
v1,nRNpMYawaovgdCzKoMET2lNskDNmpOubYUxynUfWNLU=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7e97a4112e67cf789ebcc', 1, 1798918732353, 1798918732353, 137, 1798918732353, 3, 'http_error', 404, true, 'failed', '404; the retry policy takes this status as final', '#.345tm8fDv7SV4AK
137
Rwkk/64eZuXjRszlrlhsfQgTyNHR80B8ZIhni7hFSic=
v1,ladZpXZkapoz6iOvs+tFHCodovGqYhz+zJw8SuQt3XE=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3d3', '_operator', 1798918728353, 'setting.changed', 'hookline', 'encrypt_payloads', '{"by":"server on vm","changes":{"encrypt_payloads":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3d4', '_operator', 1798918728353, 'setting.changed', 'hookline', 'allow_networks', '{"by":"server on vm","changes":{"allow_networks":{"old":[],"new":["127.0.0.0/8","::1/128"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3d5', '_operator', 1798918728353, 'setting.changed', 'hookline', 'proxy_url', '{"by":"server on vm","changes":{"proxy_url":{"old":null,"new":"http://127.0.0.1:39661"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3d6', '_operator', 1798918728353, 'setting.changed', 'hookline', 'smtp_url', '{"by":"server on vm","changes":{"smtp_url":{"old":null,"new":"smtp://********@127.0.0.1:8000"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3d7', '_operator', 1798918728353, 'setting.changed', 'hookline', 'mail_from', '{"by":"server on vm","changes":{"mail_from":{"old":null,"new":"a@example.com"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3d8', '_operator', 1798918728353, 'setting.changed', 'hookline', 'portal_name', '{"by":"server on vm","changes":{"portal_name":{"old":"Hookline","new":"Kept"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3d9', 'globex', 1798918728353, 'workspace.updated', 'admin', 'globex', '{"changed":["name","publishRatePerSecond","maxConcurrency","retention"],"changes":{"name":{"old":null,"new":"Globex"},"publishRatePerSecond":{"old":null,"new":1000.0},"maxConcurrency":{"old":null,"new":50},"retention":{"old":null,"new":"90d"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3db', 'globex', 1798918728353, 'token.created', 'admin', 'tok_01a2d7e96aa1571cf7edc8a3da', '{"scopes":["webhooks:manage"],"name":"Theirs","changes":{"workspace":{"old":null,"new":"globex"},"scopes":{"old":null,"new":["webhooks:manage"]},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00.000Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3dc', '_operator', 1798918728353, 'event_type.saved', 'admin', 'filtered', '{"changes":{"name":{"old":null,"new":"filtered"},"description":{"old":null,"new":"Kept"},"schema":{"old":null,"new":{"type":"object"}},"example":{"old":null,"new":{"z":1}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3de', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3dd', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/scripted"},"eventTypes":{"old":null,"new":["scripted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3e2', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3e1', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/filtered"},"eventTypes":{"old":null,"new":["filtered"]},"channels":{"old":null,"new":["blue"]},"filter":{"old":null,"new":{"data":{"z":{"$gte":1}}}},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"externalId":{"old":null,"new":"ours-1"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3e6', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3e5', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/authorised"},"eventTypes":{"old":null,"new":["authorised"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}}},"tls":{"old":null,"new":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByjCCAW+gAwIBAgIUEnvyg4BEGqaHuwv4GuxhZgDc/yUwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0NIeEplMzZYTUpQMzdSRW4wIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNDSHhKZTM2WE1KUDM3UkVuMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\njjphRUENBx2A+FJ6S49k3hGq52dtJNbEEhvMeHk/5IN/ap115sZ76UCUxASq4aDm\nk5v/LWdXd2XuH686vvkbp6NFMEMwHQYDVR0OBBYEFEJ4XpxaiAUJ9y8U/getTZYl\nup7cMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0kAMEYCIQCnSoDRrP42WwHhYHt8OmrmVtK7HVabsr0jTyeavz0bRAIhAKS1\nF4qlz1DLizQvF12nRZjmKYUVrPteBB+g6pWzXE1T\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICMDCCAdWgAwIBAgIUaTSSpgSVvs9zmtEt0BNTTKicYgMwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0NIeEplMzZYTUpQMzdSRW4wIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI0ppSy1WYVpfRk9uM2VWVWswWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAASBxACsKFeKhTsIKoY1/Nur0+OijzUoTFHBWJchgpfxMLB0/VzibDPNOMPowXZv\n0RaoDxGRogrH9R5HDWEYjLwjo4GoMIGlMB0GA1UdDgQWBBQRagEzCwFi2Jw0v6Ij\ndiRdJJei4TAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFEJ4XpxaiAUJ9y8U/get\nTZYlup7cMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0kAMEYCIQCIZtuMs9EBGxwkztmEG5ejmzyeHO3QjRwzezz+WP/1\nkAIhALZYyd2QkABJvoGSXEO0YeMBL0v0A4Ci1sSSkY/jcJvC\n-----END CERTIFICATE-----\n","clientKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3ea', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3e9', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/********"},"secretUrl":{"old":null,"new":true},"eventTypes":{"old":null,"new":["shaped"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"signatureSchemes":{"old":null,"new":["standard","svix","custom"]},"customSignature":{"old":null,"new":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}}},"method":{"old":null,"new":"PUT"},"contentType":{"old":null,"new":"application/vnd.acme+json"},"successOn":{"old":null,"new":["409"]},"metadata":{"old":null,"new":{"team":"billing"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3ee', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3ed', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/held"},"eventTypes":{"old":null,"new":["held"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3ef', 'globex', 1798918728353, 'webhook.held', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3ed', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3f3', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3f2', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sqs"},"eventTypes":{"old":null,"new":["sqs"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3f7', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3f6', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000"},"eventTypes":{"old":null,"new":["eventbridge"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3fb', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3fa', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"amqp://user:********@127.0.0.1:8000/"},"eventTypes":{"old":null,"new":["rabbitmq"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"rabbitmq","exchange":"e"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a3ff', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3fe', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a402', '_operator', 1798918728353, 'event_type.saved', 'admin', 'sent', '{"changes":{"name":{"old":null,"new":"sent"},"description":{"old":null,"new":"Sent"},"schema":{"old":null,"new":{"type":"object","required":["z"]}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"2"},"olderSchemas":{"old":null,"new":{"1":{"type":"object"}}},"featureFlags":{"old":null,"new":["beta"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a403', '_operator', 1798918728353, 'event_type.saved', 'admin', 'archived', '{"changes":{"name":{"old":null,"new":"archived"},"description":{"old":null,"new":"Gone"},"versions":{"old":null,"new":{}},"group":{"old":null,"new":"Old"},"deprecated":{"old":null,"new":true},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a404', '_operator', 1798918728353, 'event_type.archived', 'admin', 'archived', '{"changes":{"archived":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a406', 'app_01a2d7e96aa1571cf7edc8a405', 1798918728353, 'workspace.updated', 'admin', 'app_01a2d7e96aa1571cf7edc8a405', '{"changed":["name","metadata","webhookRatePerSecond"],"changes":{"name":{"old":null,"new":"Has no uid"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a407', 'globex', 1798918728353, 'workspace.updated', 'admin', 'globex', '{"changed":["metadata","webhookRatePerSecond"],"changes":{"metadata":{"old":{},"new":{"plan":"large"}},"webhookRatePerSecond":{"old":null,"new":100.0}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a409', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a408', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sent"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"sent"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a40b', 'globex', 1798918728353, 'webhook.created', 'admin', 'wh_01a2d7e96aa1571cf7edc8a40a', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/switched-off"},"eventTypes":{"old":null,"new":["switched-off"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"switched-off"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a40c', 'globex', 1798918728353, 'webhook.updated', 'admin', 'wh_01a2d7e96aa1571cf7edc8a40a', '{"changed":["transformation","transformationDisabled"],"changes":{"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"transformationDisabled":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a40d', 'globex', 1798918728353, 'webhook.secret_rotated', 'admin', 'wh_01a2d7e96aa1571cf7edc8a408', '{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a415', 'globex', 1798918728353, 'portal_link.created', 'token:tok_01a2d7e96aa1571cf7edc8a3da', 'tok_01a2d7e96aa1571cf7edc8a414', '{"readOnly":true,"name":null,"changes":{"capabilities":{"old":null,"new":[]},"expiresAt":{"old":null,"new":"2027-01-09T19:38:48.353Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96aa1571cf7edc8a416', 'globex', 1798918728353, 'webhook.failing', 'hookline', 'wh_01a2d7e96aa1571cf7edc8a3fe', '{"reason":"retries_exhausted"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96e896b1546dd465d8a', 'globex', 1798918729353, 'events.cancelled', 'admin', 'globex', '{"count":1,"ids":["cancelled"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96e896b1546dd465d8b', 'globex', 1798918729353, 'event.erased', 'admin', 'erased', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96e896b1546dd465d8d', 'globex', 1798918729353, 'delivery.replayed', 'admin', 'dlv_01a2d7e96aa1571cf7edc8a401', '{"deliveryId":"dlv_01a2d7e96e896b1546dd465d8c"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96e896b1546dd465d8e', 'globex', 1798918729353, 'event.erased', 'admin', 'evt_01a2d7e96aa1571cf7edc8a410', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96e896b1546dd465d8f', 'globex', 1798918729353, 'response.erased', 'admin', 'dlv_01a2d7e96aa1571cf7edc8a40f', '{"attempt":1}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96e896b1546dd465d92', 'globex', 1798918729353, 'webhook.tested', 'admin', 'wh_01a2d7e96aa1571cf7edc8a408', '{"deliveryId":"dlv_01a2d7e96e896b1546dd465d91"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e96e896b1546dd465d95', 'globex', 1798918729353, 'webhook.replayed', 'admin', 'wh_01a2d7e96aa1571cf7edc8a40a', '{"background":true,"since":"2020-01-01T00:00:00Z","until":null,"count":1}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f23', 'globex', 1798918730353, 'workspace.updated', 'admin', 'globex', '{"changed":["alias","webhookRatePerSecond"],"changes":{"alias":{"old":null,"new":"globex-inc"},"webhookRatePerSecond":{"old":100.0,"new":99.5}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f24', '_operator', 1798918730353, 'event_type.saved', 'admin', 'versioned', '{"changes":{"name":{"old":null,"new":"versioned"},"schema":{"old":null,"new":{"type":"object"}},"versions":{"old":null,"new":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f26', 'globex', 1798918730353, 'webhook.created', 'admin', 'wh_01a2d7e97271683fc8a07e7f25', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/versioned"},"eventTypes":{"old":null,"new":["versioned"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"apiVersion":{"old":null,"new":"2026-06"},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00Z"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f2a', 'globex', 1798918730353, 'webhook.created', 'admin', 'wh_01a2d7e97271683fc8a07e7f29', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/batched"},"eventTypes":{"old":null,"new":["batched"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"ordered":{"old":null,"new":true},"batch":{"old":null,"new":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f32', 'globex', 1798918730353, 'webhook.created', 'admin', 'wh_01a2d7e97271683fc8a07e7f31', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/bucket"},"eventTypes":{"old":null,"new":["s3"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f34', 'globex', 1798918730353, 'webhook.created', 'admin', 'wh_01a2d7e97271683fc8a07e7f33', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/v1/projects/shop/topics/events"},"eventTypes":{"old":null,"new":["pubsub"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"pubsub","serviceAccountKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f36', 'globex', 1798918730353, 'webhook.created', 'admin', 'wh_01a2d7e97271683fc8a07e7f35', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/escalated"},"eventTypes":{"old":null,"new":["escalated"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"escalationUrl":{"old":null,"new":"http://127.0.0.1:8000/********"},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f3a', 'app_01a2d7e96aa1571cf7edc8a405', 1798918730353, 'portal_link.created', 'admin', 'tok_01a2d7e97271683fc8a07e7f39', '{"readOnly":false,"name":null,"changes":{"expiresAt":{"old":null,"new":"2027-01-03T19:38:50.353Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f3c', 'globex', 1798918730353, 'events.erased', 'admin', 'globex', '{"count":1,"ids":["cancelled"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97271683fc8a07e7f3d', 'globex', 1798918730353, 'webhook.failing', 'hookline', 'wh_01a2d7e97271683fc8a07e7f35', '{"reason":"rejected"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a487', 'globex', 1798918731353, 'webhook.created', 'admin', 'wh_01a2d7e976595809764935a486', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/waiting"},"eventTypes":{"old":null,"new":["waiting"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a488', '_operator', 1798918731353, 'setting.changed', 'test', 'verify_endpoints', '{"by":"hand","changes":{"verify_endpoints":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a48b', 'globex', 1798918731353, 'webhook.created', 'admin', 'wh_01a2d7e976595809764935a489', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/unverified"},"eventTypes":{"old":null,"new":["unverified"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a48f', '_operator', 1798918731353, 'setting.changed', 'test', 'verify_endpoints', '{"by":"hand","changes":{"verify_endpoints":{"old":true,"new":false}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a491', 'globex', 1798918731353, 'webhook.held', 'token:tok_01a2d7e96aa1571cf7edc8a3da', 'wh_01a2d7e96aa1571cf7edc8a3e1', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a493', 'globex', 1798918731353, 'webhook.created', 'admin', 'wh_01a2d7e976595809764935a492', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/late"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a497', 'globex', 1798918731353, 'workspace.held', 'admin', 'globex', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a498', 'globex', 1798918731353, 'webhook.secret_revealed', 'admin', 'wh_01a2d7e96aa1571cf7edc8a408', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a499', 'globex', 1798918731353, 'webhook.secret_revealed', 'admin', 'wh_01a2d7e96aa1571cf7edc8a40a', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a49a', 'globex', 1798918731353, 'webhook.secret_revealed', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3dd', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e976595809764935a49b', 'globex', 1798918731353, 'webhook.secret_revealed', 'admin', 'wh_01a2d7e96aa1571cf7edc8a3fe', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebb7', '_operator', 1798918732353, 'setting.changed', 'test', 'encrypt_payloads', '{"by":"hand","changes":{"encrypt_payloads":{"old":true,"new":false}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebb9', 'acme', 1798918732353, 'workspace.updated', 'test', 'acme', '{"changed":["members"],"changes":{"members":{"old":[],"new":[{"email":"a@example.com","role":"owner"}]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebbb', 'acme', 1798918732353, 'token.created', 'test', 'tok_01a2d7e97a4112e67cf789ebba', '{"scopes":["webhooks:read"],"name":null,"changes":{"workspace":{"old":null,"new":"acme"},"scopes":{"old":null,"new":["webhooks:read"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebbd', 'acme', 1798918732353, 'webhook.created', 'test', 'wh_01a2d7e97a4112e67cf789ebbc', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivered"},"eventTypes":{"old":null,"new":["delivered"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebbf', 'acme', 1798918732353, 'webhook.created', 'test', 'wh_01a2d7e97a4112e67cf789ebbe', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/failed"},"eventTypes":{"old":null,"new":["failed"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebc1', 'acme', 1798918732353, 'webhook.created', 'test', 'wh_01a2d7e97a4112e67cf789ebc0', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebc3', 'acme', 1798918732353, 'webhook.created', 'test', 'wh_01a2d7e97a4112e67cf789ebc2', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/paused"},"eventTypes":{"old":null,"new":["paused"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebc5', 'acme', 1798918732353, 'webhook.created', 'test', 'wh_01a2d7e97a4112e67cf789ebc4', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/retrying"},"eventTypes":{"old":null,"new":["retrying"]},"retryPolicy":{"old":null,"new":{"waitsMs":[30000],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"ordered":{"old":null,"new":true},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebc7', 'acme', 1798918732353, 'webhook.created', 'test', 'wh_01a2d7e97a4112e67cf789ebc6', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivering"},"eventTypes":{"old":null,"new":["delivering"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebc8', 'acme', 1798918732353, 'webhook.secret_rotated', 'test', 'wh_01a2d7e97a4112e67cf789ebbc', '{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebd5', 'acme', 1798918732353, 'webhook.failing', 'hookline', 'wh_01a2d7e97a4112e67cf789ebc0', '{"reason":"retries_exhausted"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebd8', 'acme', 1798918732353, 'webhook.paused', 'hookline', 'wh_01a2d7e97a4112e67cf789ebc2', '{"reason":"gone","changes":{"disabled":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7e97a4112e67cf789ebdb', 'acme', 1798918732353, 'webhook.failing', 'hookline', 'wh_01a2d7e97a4112e67cf789ebbe', '{"reason":"rejected"}');
INSERT INTO public.hookline_challenges VALUES ('chal_01a2d7e976595809764935a48e', 'globex', '127.0.0.1', 1798918731353);
INSERT INTO public.hookline_constants VALUES ('#.345GX7MVHwHO6pQ', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3dd', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345Jp36VAtkFN5W', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e1', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3452umBwgJ45Xy/', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e5', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345g4YN5xDIE6tC', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e9', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345HbnK+YW7223x', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3ed', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345iK0oWBGcGBNm', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3f2', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3453dOowrSEXQop', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3f6', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345hKrUuAFr37wA', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3fe', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.34581Pm9hG1G59q', 'globex', 'wh_01a2d7e96aa1571cf7edc8a408', '{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345p8KrFpOe6Obv', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3f2', '{"url":"http://127.0.0.1:8000/sqs","headers":{"Hookline-Event-Id":0,"Hookline-Event-Type":1,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Content-Type":5,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"SendMessage"}');
INSERT INTO public.hookline_constants VALUES ('#.3455uRA1xigC52B', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e9', '{"url":"http://127.0.0.1:8000/********","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"X-Signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"PUT"}');
INSERT INTO public.hookline_constants VALUES ('#.345PxuGGjzKMZPH', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e1', '{"url":"http://127.0.0.1:8000/filtered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345tjFeRAcKg7NA', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3f6', '{"url":"http://127.0.0.1:8000","headers":{},"method":"PutEvents"}');
INSERT INTO public.hookline_constants VALUES ('#.345q83e6dxYDnxJ', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3fe', '{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345Eb7YJspP1xP2', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e5', '{"url":"http://127.0.0.1:8000/authorised","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345+znND7CGnGbx', 'globex', 'wh_01a2d7e96aa1571cf7edc8a40a', '{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.3453j2uSfHih8DV', 'globex', 'wh_01a2d7e96aa1571cf7edc8a40a', '{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345QM+DGgr4zgtW', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3dd', '{"url":"http://127.0.0.1:8000/scripted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345CjWbSubwCPfL', 'globex', 'wh_01a2d7e96aa1571cf7edc8a408', '{"waitsMs":[],"maxAttempts":1,"jitter":0.1,"timeoutMs":15000,"retryOn":["3xx","4xx","5xx"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":16000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.345IfoThCf/Bhc9', 'globex', 'wh_01a2d7e97271683fc8a07e7f25', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345Zd9ZUSFw/0qx', 'globex', 'wh_01a2d7e97271683fc8a07e7f29', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345eNUOJ5ja4nGH', 'globex', 'wh_01a2d7e97271683fc8a07e7f35', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345fMOxv/6AqvqL', 'globex', 'wh_01a2d7e97271683fc8a07e7f29', '{"url":"http://127.0.0.1:8000/batched","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":0,"Hookline-Attempt":3,"Hookline-Batch-Size":null},"is_batch":true}');
INSERT INTO public.hookline_constants VALUES ('#.345eSba/7WTL7RX', 'globex', 'wh_01a2d7e97271683fc8a07e7f25', '{"url":"http://127.0.0.1:8000/versioned","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3,"Hookline-Api-Version":null}}');
INSERT INTO public.hookline_constants VALUES ('#.345YuQFKN4ypCTW', 'globex', 'wh_01a2d7e97271683fc8a07e7f35', '{"url":"http://127.0.0.1:8000/escalated","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345YD6kFZ2JU2jf', 'globex', 'wh_01a2d7e97271683fc8a07e7f31', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345eE5YrXeIxewJ', 'globex', 'wh_01a2d7e97271683fc8a07e7f33', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345A/VHz7fMenop', 'globex', 'wh_01a2d7e976595809764935a489', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345m1iB3el29twH', 'acme', 'wh_01a2d7e97a4112e67cf789ebc0', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.345XFB6F1sv+KWK', 'acme', 'wh_01a2d7e97a4112e67cf789ebc4', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345I5DawbNtsmBV', 'acme', 'wh_01a2d7e97a4112e67cf789ebc4', '{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.3454b6jcNtOjxkP', 'acme', 'wh_01a2d7e97a4112e67cf789ebbc', '{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345O/zLPGAgM2VS', 'acme', 'wh_01a2d7e97a4112e67cf789ebc0', '{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345FmImWiAuHySs', 'acme', 'wh_01a2d7e97a4112e67cf789ebc2', '{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345tm8fDv7SV4AK', 'acme', 'wh_01a2d7e97a4112e67cf789ebbe', '{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345HH5NsmgFx6Vi', 'acme', 'wh_01a2d7e97a4112e67cf789ebc6', '{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3f1', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3ed', 'globex/evt_01a2d7e96aa1571cf7edc8a3f0', 'held', 'event', NULL, '#.345HbnK+YW7223x', 'envelope', 1798918728353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a413', 'globex', 'wh_01a2d7e96aa1571cf7edc8a40a', 'globex/evt_01a2d7e96aa1571cf7edc8a412', 'switched-off', 'event', NULL, 'extended', 'raw', 1798918728353, 'delivered', NULL, 1, 200, 9, 1799705178353, 1798918728353, NULL, NULL, 1798918728353, '#.3453j2uSfHih8DV
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,WM4MVHHrtKenx35K1metnr6Z2xM5iMYAZMxGb2sXt7E=
v1,WM4MVHHrtKenx35K1metnr6Z2xM5iMYAZMxGb2sXt7E=', NULL, '!NGW08K7LfFxTslBTrh4g46z0WPErRETZbrMhbFLiHvi8XOdLPAHdFlj5ikh71Gn8V9wyf/P5AD91JPbwHw==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a400', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3fe', 'globex/dead', 'exhausted', 'event', NULL, '#.345hKrUuAFr37wA', 'envelope', 1798918728353, 'exhausted', 'retries_exhausted', 1, 503, 8, 1798918803353, 1798918728353, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3ec', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e9', 'globex/evt_01a2d7e96aa1571cf7edc8a3eb', 'shaped', 'event', NULL, '#.345g4YN5xDIE6tC', 'envelope', 1798918728353, 'retrying', NULL, 1, 503, 8, 1798951128353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e4', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e1', 'globex/evt_01a2d7e96aa1571cf7edc8a3e3', 'filtered', 'event', NULL, '#.345Jp36VAtkFN5W', 'envelope', 1798918728353, 'retrying', NULL, 1, 503, 8, 1798951128353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3f5', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3f2', 'globex/evt_01a2d7e96aa1571cf7edc8a3f4', 'sqs', 'event', NULL, '#.345iK0oWBGcGBNm', 'envelope', 1798918728353, 'retrying', NULL, 1, 503, 8, 1798951128353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3f9', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3f6', 'globex/evt_01a2d7e96aa1571cf7edc8a3f8', 'eventbridge', 'event', NULL, '#.3453dOowrSEXQop', 'envelope', 1798918728353, 'retrying', NULL, 1, 503, 8, 1798951128353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e8', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3e5', 'globex/evt_01a2d7e96aa1571cf7edc8a3e7', 'authorised', 'event', NULL, '#.3452umBwgJ45Xy/', 'envelope', 1798918728353, 'retrying', NULL, 1, 503, 9, 1798951128353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e0', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3dd', 'globex/evt_01a2d7e96aa1571cf7edc8a3df', 'scripted', 'event', NULL, '#.345GX7MVHwHO6pQ', 'envelope', 1798918728353, 'retrying', NULL, 1, 503, 0, 1798951128353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3fc', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3dd', 'globex/cancelled', 'scripted', 'event', NULL, '#.345GX7MVHwHO6pQ', 'envelope', 1798918728353, 'failed', 'cancelled', 1, 503, 0, 1798951128353, 1798918729353, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a3fd', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3dd', 'globex/erased', 'scripted', 'event', NULL, '#.345GX7MVHwHO6pQ', 'envelope', 1798918728353, 'failed', 'cancelled', 1, 503, 0, 1798951128353, 1798918729353, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a411', 'globex', 'wh_01a2d7e96aa1571cf7edc8a40a', 'globex/evt_01a2d7e96aa1571cf7edc8a410', 'switched-off', 'event', NULL, 'extended', 'raw', 1798918728353, 'delivered', NULL, 1, 200, 8, 1799705178353, 1798918728353, NULL, NULL, 1798918728353, '#.345+znND7CGnGbx
9
691Xjv1BaRBJEZlKaiNpAZZXwTpNNdJXJszeVwACHDI=
v1,Sdf8ModcbYEfSODk73azZL2d4CTk6oGmV3KyH+zThcA=
v1,Sdf8ModcbYEfSODk73azZL2d4CTk6oGmV3KyH+zThcA=', NULL, '[{},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a40f', 'globex', 'wh_01a2d7e96aa1571cf7edc8a408', 'globex/evt_01a2d7e96aa1571cf7edc8a40e', 'sent', 'event', NULL, 'extended', 'raw', 1798918728353, 'delivered', NULL, 1, 200, 8, 1799705178353, 1798918728353, NULL, NULL, 1798918728353, '#.34581Pm9hG1G59q
9
rVWfTiIg7nMXMweH/gWgZfWiLkocqGa09IBVOTn1U+I=
v1,ngznbMb9M1rhPfzXnrMjdL77RM9/ywyJOp9KiKq9wcI= v1,XUzZeIyIuo0u+xGXhzg+SvB0i8RoPQXAB6PrmUvyTa4=
v1,ngznbMb9M1rhPfzXnrMjdL77RM9/ywyJOp9KiKq9wcI= v1,XUzZeIyIuo0u+xGXhzg+SvB0i8RoPQXAB6PrmUvyTa4=', NULL, '[{},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96e896b1546dd465d91', 'globex', 'wh_01a2d7e96aa1571cf7edc8a408', 'globex/test_01a2d7e96e896b1546dd465d90', 'sent', 'test', NULL, '#.345CjWbSubwCPfL', 'raw', 1798918729353, 'delivered', NULL, 1, 200, 1, 1798918745353, 1798918729353, NULL, NULL, 1798918729353, '{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":"application/json","webhook-id":"test_01a2d7e96e896b1546dd465d90","webhook-timestamp":"1798918729","svix-id":"test_01a2d7e96e896b1546dd465d90","svix-timestamp":"1798918729","svix-signature":"v1,JzfxQU1LM18vQSlDDZlhCYDz9YRBt96rKUCWoGE3PR0= v1,FOk0xmmwM5dsig7wrWCGwhwLm6jpGUTLKMN3Elo990w=","webhook-signature":"v1,JzfxQU1LM18vQSlDDZlhCYDz9YRBt96rKUCWoGE3PR0= v1,FOk0xmmwM5dsig7wrWCGwhwLm6jpGUTLKMN3Elo990w=","Hookline-Event-Id":"test_01a2d7e96e896b1546dd465d90","Hookline-Event-Type":"sent","Hookline-Delivery-Id":"dlv_01a2d7e96e896b1546dd465d91","Hookline-Attempt":"1"},"bodyDigest":"sha256:158ff90dff620c2865a550808e608c25ced202bc435a0db55a4c9ead4398d3c4","bytes":7}', NULL, '!iufSHqn4Fa3dvAzXWfA8QApGgQt5pK3vKjZh7V+VVeFx1oMdRgTH4879LKt9HPSqoKaG/ZkHhRTKrfHjlA==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96e896b1546dd465d94', 'globex', 'wh_01a2d7e96aa1571cf7edc8a40a', 'globex/evt_01a2d7e96aa1571cf7edc8a412', 'switched-off', 'replay', 'dlv_01a2d7e96aa1571cf7edc8a413', 'extended', 'raw', 1798918729353, 'delivered', NULL, 1, 200, 0, 1799705179353, 1798918729353, NULL, NULL, 1798918729353, '#.3453j2uSfHih8DV
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,VsCAX+0yGc8lPqx9nEyFOglQLQiD3RZ6t8eCPaKuaf8=
v1,VsCAX+0yGc8lPqx9nEyFOglQLQiD3RZ6t8eCPaKuaf8=', NULL, '!gXcjudcje8GUGIX1ltfigC+lBoDRvnEPbo4TwHJiaL0zw6c4KIGzEOZqbi7yiun1JFfXXWKJmIyurK7/+g==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96e896b1546dd465d8c', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3fe', 'globex/resolved', 'exhausted', 'replay', 'dlv_01a2d7e96aa1571cf7edc8a401', '#.345hKrUuAFr37wA', 'envelope', 1798918729353, 'delivered', NULL, 1, 200, 0, 1798918804353, 1798918729353, NULL, NULL, 1798918729353, '#.345q83e6dxYDnxJ
118
I8JHbWIL5gL3vS1Ut77YUppAky0Rb8ZKyvV6396OlVE=
v1,QXDk6XAbI0YSfE4SvzYrqGNo8IKDfAlXpC5ulxpvx18=', NULL, '!gXcjudcje8GUGIX28mAB3Fy6WigrSEspk/zRpAvJU4R9odrXuInjlkpHzVkVGWzagehMHf3Fkw==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e96aa1571cf7edc8a401', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3fe', 'globex/resolved', 'exhausted', 'event', NULL, '#.345hKrUuAFr37wA', 'envelope', 1798918728353, 'exhausted', 'retries_exhausted', 1, 503, 8, 1798918803353, 1798918728353, 1798918729353, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97271683fc8a07e7f22', 'globex', 'wh_01a2d7e96aa1571cf7edc8a40a', 'globex/evt_01a2d7e97271683fc8a07e7f21', 'switched-off', 'event', NULL, 'extended', 'raw', 1798918730353, 'delivered', NULL, 1, 200, 1, 1799705180353, 1798918730353, NULL, NULL, 1798918730353, '#.3453j2uSfHih8DV
3
cHoYWTVIvLuwC1ZbRPzn/dVzgRqPXqnrUku3AryClNE=
text/csv
v1,4rTnBZXexxKeZEmsUnLBjfap5wI9MZKNU3zgNFaPi2Y=
v1,4rTnBZXexxKeZEmsUnLBjfap5wI9MZKNU3zgNFaPi2Y=', NULL, '!5cORUNDY0icvGyVBt6Zu4b5+tboRYE/vWnhCE5bVnjy3HT/y+MyfLq0SEdg6cPrgi3mVGNetee046NqQuQ==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97271683fc8a07e7f28', 'globex', 'wh_01a2d7e97271683fc8a07e7f25', 'globex/evt_01a2d7e97271683fc8a07e7f27', 'versioned', 'event', NULL, '#.345IfoThCf/Bhc9', 'envelope', 1798918730353, 'retrying', NULL, 1, 503, 1, 1798951130353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-06');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97271683fc8a07e7f2c', 'globex', 'wh_01a2d7e97271683fc8a07e7f29', 'globex/evt_01a2d7e97271683fc8a07e7f2b', 'batched', 'event', NULL, '#.345Zd9ZUSFw/0qx', 'envelope', 1798918730353, 'retrying', NULL, 1, 503, 1, 1798951130353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97271683fc8a07e7f2e', 'globex', 'wh_01a2d7e97271683fc8a07e7f29', 'globex/evt_01a2d7e97271683fc8a07e7f2d', 'batched', 'event', NULL, '#.345Zd9ZUSFw/0qx', 'envelope', 1798918730353, 'retrying', NULL, 1, 503, 1, 1798951130353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97271683fc8a07e7f30', 'globex', 'wh_01a2d7e97271683fc8a07e7f29', 'globex/evt_01a2d7e97271683fc8a07e7f2f', 'batched', 'event', NULL, '#.345Zd9ZUSFw/0qx', 'envelope', 1798918730353, 'retrying', NULL, 1, 503, 1, 1798951130353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97271683fc8a07e7f38', 'globex', 'wh_01a2d7e97271683fc8a07e7f35', 'globex/evt_01a2d7e97271683fc8a07e7f37', 'escalated', 'event', NULL, '#.345eNUOJ5ja4nGH', 'envelope', 1798918730353, 'failed', 'rejected', 1, 404, 1, 1798951130353, 1798918730353, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e976595809764935a483', 'globex', 'wh_01a2d7e97271683fc8a07e7f31', 'globex/evt_01a2d7e976595809764935a482', 's3', 'event', NULL, '#.345YD6kFZ2JU2jf', 'envelope', 1798918731353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e976595809764935a485', 'globex', 'wh_01a2d7e97271683fc8a07e7f33', 'globex/evt_01a2d7e976595809764935a484', 'pubsub', 'event', NULL, '#.345eE5YrXeIxewJ', 'envelope', 1798918731353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e976595809764935a48d', 'globex', 'wh_01a2d7e976595809764935a489', 'globex/evt_01a2d7e976595809764935a48c', 'unverified', 'event', NULL, '#.345A/VHz7fMenop', 'envelope', 1798918731353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e976595809764935a490', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3dd', 'globex/not-yet-scripted', 'scripted', 'event', NULL, '#.345GX7MVHwHO6pQ', 'envelope', 1798918731353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebd4', 'acme', 'wh_01a2d7e97a4112e67cf789ebc4', 'acme/evt_01a2d7e97a4112e67cf789ebd3', 'retrying', 'event', NULL, '#.345XFB6F1sv+KWK', 'envelope', 1798918732353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebca', 'acme', 'wh_01a2d7e97a4112e67cf789ebbc', 'acme/evt_01a2d7e97a4112e67cf789ebc9', 'delivered', 'event', NULL, 'standard', 'envelope', 1798918732353, 'delivered', NULL, 1, 200, 3, 1799532352353, 1798918732353, NULL, NULL, 1798918732353, '#.3454b6jcNtOjxkP
140
yS7C0+10gcSHweknumMxYcjzmmRrfvH8fBHGd0uzBY0=
v1,KB4UCn6kkeYTh01Mw+RygNitOKUNRF4WPpHkYmX4uGc= v1,SQHhKPF28fkxxcvvZ7xZ+sJr2o63jKEhfR1a8h8N5D4=', NULL, '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebd2', 'acme', 'wh_01a2d7e97a4112e67cf789ebc4', 'acme/evt_01a2d7e97a4112e67cf789ebd1', 'retrying', 'event', NULL, '#.345XFB6F1sv+KWK', 'envelope', 1798918732353, 'retrying', NULL, 1, 503, 2, 1799005222353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebce', 'acme', 'wh_01a2d7e97a4112e67cf789ebc0', 'acme/evt_01a2d7e97a4112e67cf789ebcd', 'exhausted', 'event', NULL, '#.345m1iB3el29twH', 'envelope', 1798918732353, 'exhausted', 'retries_exhausted', 1, 500, 2, 1798918807353, 1798918732353, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebd0', 'acme', 'wh_01a2d7e97a4112e67cf789ebc2', 'acme/evt_01a2d7e97a4112e67cf789ebcf', 'paused', 'event', NULL, 'extended', 'envelope', 1798918732353, 'failed', 'rejected', 1, 410, 2, 1799705182353, 1798918732353, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebcc', 'acme', 'wh_01a2d7e97a4112e67cf789ebbe', 'acme/evt_01a2d7e97a4112e67cf789ebcb', 'failed', 'event', NULL, 'standard', 'envelope', 1798918732353, 'failed', 'rejected', 1, 404, 3, 1799532352353, 1798918732353, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebe2', 'acme', 'wh_01a2d7e97a4112e67cf789ebc6', 'acme/evt_01a2d7e97a4112e67cf789ebe1', 'delivering', 'event', NULL, 'standard', 'envelope', 1798918732353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebe4', 'acme', 'wh_01a2d7e97a4112e67cf789ebbc', 'acme/evt_01a2d7e97a4112e67cf789ebe3', 'delivered', 'event', NULL, 'standard', 'envelope', 1798918732353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7e97a4112e67cf789ebe5', 'acme', NULL, 'acme/evt_01a2d7e97a4112e67cf789ebe3', 'delivered', 'event', NULL, 'fixed', 'envelope', 1798918732353, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_event_types VALUES ('filtered', 'Kept', NULL, false, false, 1798918728353, 1798918728353, NULL, '{"z":1}', '{"type":"object"}');
INSERT INTO public.hookline_event_types VALUES ('sent', 'Sent', NULL, false, false, 1798918728353, 1798918728353, '{"version":"2","other_schemas":{"1":{"type":"object"}},"feature_flags":["beta"]}', NULL, '{"type":"object","required":["z"]}');
INSERT INTO public.hookline_event_types VALUES ('archived', 'Gone', 'Old', true, true, 1798918728353, 1798918728353, NULL, NULL, NULL);
INSERT INTO public.hookline_event_types VALUES ('versioned', NULL, NULL, false, false, 1798918730353, 1798918730353, '{"versions":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}}', NULL, '{"type":"object"}');
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a3df', 'globex', 'evt_01a2d7e96aa1571cf7edc8a3df', 'scripted', 1798918728353, 1798918728353, 1, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!XfFwuw4fpa2B79PWBbo8BhnokDtOrwdNk4c3dtk0xLnDFRznN/qXkwXoG8WN/3EBB68kySP0xt8vM3sqFccG', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a3e3', 'globex', 'evt_01a2d7e96aa1571cf7edc8a3e3', 'filtered', 1798918728353, 1798918728353, 2, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!V/c38Z++RARDig3RRniq71uj8NhVEjgSEJc6yDCx7vxBobsdLYiNCBRigHZNJg98Cknx8Bd9rblc72YFVFDN', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a3e7', 'globex', 'evt_01a2d7e96aa1571cf7edc8a3e7', 'authorised', 1798918728353, 1798918728353, 3, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!m0RrfZ05aCYLUcTKqlnYZwKoFqKPDMDL1+lPEukDtb0kdciExIm8LhEXAGfx1ybiJwVkAm2n6orEX/9CWOaU', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a3eb', 'globex', 'evt_01a2d7e96aa1571cf7edc8a3eb', 'shaped', 1798918728353, 1798918728353, 4, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!ABE+gHnzm0RlIHhV2ogR/g493nqy/3z7mtV4LJbUpv96X+KizemnkNZFc5tcliNWvbeKrAUFNfCHe3+Q+ORV', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a3f0', 'globex', 'evt_01a2d7e96aa1571cf7edc8a3f0', 'held', 1798918728353, 1798918728353, 5, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!lhX0RrDzzlsALJc1k/Zv255VULUkbwVmOOgJtNU4K7zFUz2gFJMpreJOzpYIEWfbg38F8b9wrx6uzkvzjhjb', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a3f4', 'globex', 'evt_01a2d7e96aa1571cf7edc8a3f4', 'sqs', 1798918728353, 1798918728353, 6, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!fao/YpTT40Ep2VZKwsBinWy9Kcz7OGIiaXtWmYlbKyCF6JP3bwvk8NfysFYxCJVLaswO5Rq7qgGZ5lVyDyRK', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a3f8', 'globex', 'evt_01a2d7e96aa1571cf7edc8a3f8', 'eventbridge', 1798918728353, 1798918728353, 7, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!JFb22WTigtOKtBT4zH3EVlYAcPkEtgPFRk+DiNOS2bgfU0ZmJK1PQVUV9y+f6jWBYFgqKl44i4334lOzg/xG', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/dead', 'globex', 'dead', 'exhausted', 1798918728353, 1798918728353, 10, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!O3uo1knXkdmUOvRGfLACHSr8IXD3UXJF3CoOHhFYi5MRg3JQsClxwOmd/gR3QmrsU+tRxRG6OGVlRVQTS2gy', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/resolved', 'globex', 'resolved', 'exhausted', 1798918728353, 1798918728353, 11, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!ovTaRiVBLwSqoaBFE14N0ulGoHp70JKfpHCoUMZKJpW88M4SJHVkll0x0Hi1QlVxHTC+IgAGGQ71Swji/C19', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a40e', 'globex', 'evt_01a2d7e96aa1571cf7edc8a40e', 'sent', 1798918728353, 1798918728353, 12, 'live', 'globex/~d0983cbf842664827ef8e3350474ee0f', NULL, NULL, NULL, false, NULL, NULL, 9, '!0ybQ0YOqBjHHje1fEeWGv2hDXWLgRTl1ZDYJShFexyg74E9trA==', NULL, 'blue', NULL, 'globex/theirs-1', 'tagged', NULL, 1801510728353, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a412', 'globex', 'evt_01a2d7e96aa1571cf7edc8a412', 'switched-off', 1798918728353, 1798918728353, 14, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 5, '!LnXRZG2nbp4ngg8rgp7RV1lvFMGug6QctkKlL1bmhbla', NULL, NULL, NULL, NULL, NULL, 'text/csv', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/superseded', 'globex', 'superseded', 'waiting', 1798918731353, 1798918731353, 23, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!OWHSemCZs12jM71F0iO+1qi3zolZ47CHWDLJ3qAJqdFPlH2TGuvx5YPBixkvDTsem4vptZwp2Y6TihbMSRmk', 1798918731353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798918731353, NULL, '{"key":"doc-7","waitMs":600000}', 'last');
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e976595809764935a48c', 'globex', 'evt_01a2d7e976595809764935a48c', 'unverified', 1798918731353, 1798918731353, 24, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!dA5CRJWgM9vFwnKdS5+BIKA0Hu39nuc+zoEIaHW/M94nzLxfxjVkgXtI3E6w9oc45K5kTIZDvA/OCzeknB/d', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/erased', 'globex', 'erased', 'scripted', 1798918728353, 1798918728353, 9, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798918729353, NULL, 1798918729353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/not-yet-scripted', 'globex', 'not-yet-scripted', 'scripted', 1798918731353, 1798918731353, 25, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!YtxMZ9T/VWhJWeDnBq2nsuzBFUI+K86h30gHRK2qmfpoGMqOo1mE2PQMuvd0CZPsQ77hx1rL+nPs7c5eHo/N', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e96aa1571cf7edc8a410', 'globex', 'evt_01a2d7e96aa1571cf7edc8a410', 'switched-off', 1798918728353, 1798918728353, 13, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798918729353, NULL, 1798918729353, 'globex/expunged', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/test_01a2d7e96e896b1546dd465d90', 'globex', 'test_01a2d7e96e896b1546dd465d90', 'sent', 1798918729353, 1798918729353, NULL, 'test', NULL, NULL, NULL, NULL, false, NULL, NULL, 7, '!8QDKKXqfxLoNqjKvyZyOuDT8EYCR5ZVjgecxCmpSnlYWSnA=', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e97271683fc8a07e7f21', 'globex', 'evt_01a2d7e97271683fc8a07e7f21', 'switched-off', 1798918730353, 1798918730353, 15, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 5, '!pM9hHNUGH7J6APWTGwc1kxouGE1tanoeDF/XQbUxEjHk', NULL, NULL, NULL, NULL, NULL, 'text/csv', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e97271683fc8a07e7f27', 'globex', 'evt_01a2d7e97271683fc8a07e7f27', 'versioned', 1798918730353, 1798918730353, 16, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 48, '!QJPOMzeFopaf2kPp2622FZWhtFkl1Wkt5ibaCEHkaqatEDgTDeEycOtiHY3JNotihZkLMYfv7caUNLFdA5DG', NULL, NULL, NULL, 'globex/x', 'a', NULL, 1801510730353, '!QJPOMzeFopaf2kPqUyQxHGbcBgGxzpKGhXT2/XA8y2OwFqH7jmGgRWMYy7PzFlaUfkKbUlY=', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e97271683fc8a07e7f2b', 'globex', 'evt_01a2d7e97271683fc8a07e7f2b', 'batched', 1798918730353, 1798918730353, 17, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!vha2So8FZBTq9YFbqnEAq4wxEob5C1X4dBu5XRMofwXtfI4lbgWNpok7KyAdD0pCgoBzPaeRicaymZN2aDNY', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e97271683fc8a07e7f2d', 'globex', 'evt_01a2d7e97271683fc8a07e7f2d', 'batched', 1798918730353, 1798918730353, 18, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!w9Jc7HUXI811C6KnHjBDXtev4OlfBMG3+OjruUi3Rh/wUrRChMtPJVjbkwYKrt2E1HV7lIWLOMcxMW7rkiHG', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e97271683fc8a07e7f2f', 'globex', 'evt_01a2d7e97271683fc8a07e7f2f', 'batched', 1798918730353, 1798918730353, 19, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!KdINz9FzX0ieuHJ4O5cxSWbyhMQoe+WW/S4jd26uttP/sJQloIy0H0YK+50/4t+mIrhaCmwqD4WLALnffYV4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e97271683fc8a07e7f37', 'globex', 'evt_01a2d7e97271683fc8a07e7f37', 'escalated', 1798918730353, 1798918730353, 20, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!A7PRzq2KJJMbGn5PZSiSrdx0NIHHqGW/VoJc2FB7uDIE9FBC8Ll3wGELXh+drYUV5rq8IcCG0HAxpOavX4b/', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/cancelled', 'globex', 'cancelled', 'scripted', 1798918728353, 1798918728353, 8, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798918729353, NULL, 1798918730353, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e976595809764935a482', 'globex', 'evt_01a2d7e976595809764935a482', 's3', 1798918731353, 1798918731353, 21, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!L6mBYSmcC0QkIQJu7Xu+hoYW2SR6ppHoHiXxrIK4j+Cl1SIUq2kETCRd0XnlHlCd3gHcGtl9L7SWL4Y+lMuS', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7e976595809764935a484', 'globex', 'evt_01a2d7e976595809764935a484', 'pubsub', 1798918731353, 1798918731353, 22, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!3aD6wp0vQQC8gdeTqHhvd9ceW4aLqZKeDwTCXeZVGiNuoTQ2RNbF5OL/CCrSF1vTd8DT9wxVDMbpgUwKaD4v', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/later', 'globex', 'later', 'waiting', 1798920530353, 1798920530353, NULL, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!A9xwUknAgaYk2k3hhYyfgZA4DhaKDGTKcHbDh4PukJTeYVIGnidfb7jgk/bI1OOm/4fZ12NtOeCWCk1eTxuA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798918731353, 1798920530353, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/last', 'globex', 'last', 'waiting', 1798918731353, 1798919331353, NULL, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!9ndYqF9AUwwFwxblkjV9+hEytOXL5YdvHK1e9W3BeKfFENTuCHTb0yKdSlsTFhTLoAGsnwHPIT+kcNApNwKt', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798918731353, NULL, '{"key":"doc-7","waitMs":600000}', NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7e97a4112e67cf789ebc9', 'acme', 'evt_01a2d7e97a4112e67cf789ebc9', 'delivered', 1798918732353, 1798918732353, 1, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7e97a4112e67cf789ebcb', 'acme', 'evt_01a2d7e97a4112e67cf789ebcb', 'failed', 1798918732353, 1798918732353, 2, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7e97a4112e67cf789ebcd', 'acme', 'evt_01a2d7e97a4112e67cf789ebcd', 'exhausted', 1798918732353, 1798918732353, 3, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7e97a4112e67cf789ebcf', 'acme', 'evt_01a2d7e97a4112e67cf789ebcf', 'paused', 1798918732353, 1798918732353, 4, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7e97a4112e67cf789ebd1', 'acme', 'evt_01a2d7e97a4112e67cf789ebd1', 'retrying', 1798918732353, 1798918732353, 5, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7e97a4112e67cf789ebd3', 'acme', 'evt_01a2d7e97a4112e67cf789ebd3', 'retrying', 1798918732353, 1798918732353, 6, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7e97a4112e67cf789ebe1', 'acme', 'evt_01a2d7e97a4112e67cf789ebe1', 'delivering', 1798918732353, 1798918732353, 7, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7e97a4112e67cf789ebe3', 'acme', 'evt_01a2d7e97a4112e67cf789ebe3', 'delivered', 1798918732353, 1798918732353, 8, 'live', NULL, NULL, NULL, 'job_1', true, 'KiJMoaq4f+XcPG8Xjiz0Ii1yHhiXULzSQFv+SpjvDsGRscFgoYWZN18kYG1o1s4PVJ78Rts9q4iaiIi5OA==', NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3dd', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3e1', 'globex', '{"recorded_after":1,"created_after":1}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3e5', 'globex', '{"recorded_after":2,"created_after":2}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3e9', 'globex', '{"recorded_after":3,"created_after":3}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3ed', 'globex', '{"recorded_after":4,"created_after":4}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3f2', 'globex', '{"recorded_after":5,"created_after":5}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3f6', 'globex', '{"recorded_after":6,"created_after":6}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3fa', 'globex', '{"recorded_after":7,"created_after":7}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a3fe', 'globex', '{"recorded_after":9,"created_after":9}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a408', 'globex', '{"recorded_after":11,"created_after":11}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e96aa1571cf7edc8a40a', 'globex', '{"recorded_after":11,"created_after":11}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97271683fc8a07e7f25', 'globex', '{"recorded_after":15,"created_after":15}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97271683fc8a07e7f29', 'globex', '{"recorded_after":16,"created_after":16}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97271683fc8a07e7f31', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97271683fc8a07e7f33', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97271683fc8a07e7f35', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e976595809764935a486', 'globex', '{"recorded_after":22,"created_after":22}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e976595809764935a489', 'globex', '{"recorded_after":23,"created_after":23}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e976595809764935a492', 'globex', '{"recorded_after":25,"created_after":25}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97a4112e67cf789ebbc', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97a4112e67cf789ebbe', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97a4112e67cf789ebc0', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97a4112e67cf789ebc2', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97a4112e67cf789ebc4', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7e97a4112e67cf789ebc6', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_holds VALUES ('globex', 'wh_01a2d7e96aa1571cf7edc8a3ed', 1798918728353, NULL, NULL, NULL, true);
INSERT INTO public.hookline_holds VALUES ('globex', 'wh_01a2d7e96aa1571cf7edc8a3e1', 1798918731353, NULL, NULL, NULL, false);
INSERT INTO public.hookline_holds VALUES ('globex', '', 1798918731353, NULL, '8a2b952b05ab7ab0', true, true);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3ed', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3ed', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3fa', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3fa', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3dd', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3dd', 1798918728353, '{"id":"wh_01a2d7e96aa1571cf7edc8a3dd","failing_since":1798918728353,"failures":3,"last_attempt_at":1798918728353,"tokens":97.0,"tokens_at":1798918728353,"stored_template":"#.345QM+DGgr4zgtW"}', NULL, 9, 1798918728353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3e1', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3e1', 1798918728353, '{"id":"wh_01a2d7e96aa1571cf7edc8a3e1","failing_since":1798918728353,"failures":1,"last_attempt_at":1798918728353,"tokens":99.0,"tokens_at":1798918728353,"stored_template":"#.345PxuGGjzKMZPH","kept":{"since":1798918731353,"until":4503599627370496}}', NULL, 2, 1798918731353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('globex/test/wh_01a2d7e96aa1571cf7edc8a408', 'globex', 'test', 'wh_01a2d7e96aa1571cf7edc8a408', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3fe', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3fe', NULL, '{"id":"wh_01a2d7e96aa1571cf7edc8a3fe","last_attempt_at":1798918729353,"last_success_at":1798918729353,"tokens":99.0,"tokens_at":1798918729353,"stored_template":"#.345q83e6dxYDnxJ","episodes_paid_until":1798925928353}', NULL, 11, 1798918729353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a40a', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a40a', NULL, '{"id":"wh_01a2d7e96aa1571cf7edc8a40a","last_attempt_at":1798918730353,"last_success_at":1798918730353,"tokens":49.0,"tokens_at":1798918730353,"stored_template":"#.3453j2uSfHih8DV"}', NULL, 15, 1798918730353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a408', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a408', NULL, '{"id":"wh_01a2d7e96aa1571cf7edc8a408","last_attempt_at":1798918728353,"last_success_at":1798918728353,"tokens":49.0,"tokens_at":1798918728353,"stored_template":"#.34581Pm9hG1G59q"}', NULL, 12, 1798918728353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3e9', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3e9', 1798918728353, '{"id":"wh_01a2d7e96aa1571cf7edc8a3e9","failing_since":1798918728353,"failures":1,"last_attempt_at":1798918728353,"tokens":99.0,"tokens_at":1798918728353,"stored_template":"#.3455uRA1xigC52B"}', NULL, 4, 1798918728353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3f2', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3f2', 1798918728353, '{"id":"wh_01a2d7e96aa1571cf7edc8a3f2","failing_since":1798918728353,"failures":1,"last_attempt_at":1798918728353,"tokens":99.0,"tokens_at":1798918728353,"stored_template":"#.345p8KrFpOe6Obv"}', NULL, 6, 1798918728353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3f6', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3f6', 1798918728353, '{"id":"wh_01a2d7e96aa1571cf7edc8a3f6","failing_since":1798918728353,"failures":1,"last_attempt_at":1798918728353,"tokens":99.0,"tokens_at":1798918728353,"stored_template":"#.345tjFeRAcKg7NA"}', NULL, 7, 1798918728353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e96aa1571cf7edc8a3e5', 'globex', 'webhook', 'wh_01a2d7e96aa1571cf7edc8a3e5', 1798918728353, '{"id":"wh_01a2d7e96aa1571cf7edc8a3e5","failing_since":1798918728353,"failures":1,"last_attempt_at":1798918728353,"tokens":99.0,"tokens_at":1798918728353,"stored_template":"#.345Eb7YJspP1xP2"}', NULL, 3, 1798918728353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97271683fc8a07e7f31', 'globex', 'webhook', 'wh_01a2d7e97271683fc8a07e7f31', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97271683fc8a07e7f33', 'globex', 'webhook', 'wh_01a2d7e97271683fc8a07e7f33', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97a4112e67cf789ebc4', 'acme', 'webhook', 'wh_01a2d7e97a4112e67cf789ebc4', 1798918732353, '{"id":"wh_01a2d7e97a4112e67cf789ebc4","failing_since":1798918732353,"failures":1,"last_attempt_at":1798918732353,"ordered":true,"stored_template":"#.345I5DawbNtsmBV","kept":{"since":1798918732353,"until":1798918762353}}', NULL, 0, 1798918732353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97a4112e67cf789ebc0', 'acme', 'webhook', 'wh_01a2d7e97a4112e67cf789ebc0', 1798918732353, '{"id":"wh_01a2d7e97a4112e67cf789ebc0","failing":true,"failing_since":1798918732353,"failures":1,"last_attempt_at":1798918732353,"stored_template":"#.345O/zLPGAgM2VS","told":["failing"],"episodes_paid_until":1798925932353}', NULL, 3, 1798918732353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97a4112e67cf789ebc2', 'acme', 'webhook', 'wh_01a2d7e97a4112e67cf789ebc2', 1798918732353, '{"id":"wh_01a2d7e97a4112e67cf789ebc2","failing_since":1798918732353,"failures":1,"last_attempt_at":1798918732353,"stored_template":"#.345FmImWiAuHySs","told":["paused"]}', NULL, 4, 1798918732353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97271683fc8a07e7f25', 'globex', 'webhook', 'wh_01a2d7e97271683fc8a07e7f25', 1798918730353, '{"id":"wh_01a2d7e97271683fc8a07e7f25","failing_since":1798918730353,"failures":1,"last_attempt_at":1798918730353,"tokens":98.5,"tokens_at":1798918730353,"stored_template":"#.345eSba/7WTL7RX"}', NULL, 16, 1798918730353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97271683fc8a07e7f29', 'globex', 'webhook', 'wh_01a2d7e97271683fc8a07e7f29', 1798918730353, '{"id":"wh_01a2d7e97271683fc8a07e7f29","failing_since":1798918730353,"failures":1,"last_attempt_at":1798918730353,"tokens":98.5,"tokens_at":1798918730353,"ordered":true,"stored_template":"#.345fMOxv/6AqvqL","kept":{"since":1798918730353,"until":1798922330353}}', NULL, 0, 1798918730353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97271683fc8a07e7f35', 'globex', 'webhook', 'wh_01a2d7e97271683fc8a07e7f35', 1798918730353, '{"id":"wh_01a2d7e97271683fc8a07e7f35","failing":true,"failing_since":1798918730353,"failures":1,"last_attempt_at":1798918730353,"tokens":98.5,"tokens_at":1798918730353,"stored_template":"#.345YuQFKN4ypCTW","told":["failing"],"episodes_paid_until":1798925930353}', NULL, 20, 1798918730353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e976595809764935a486', 'globex', 'webhook', 'wh_01a2d7e976595809764935a486', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e976595809764935a489', 'globex', 'webhook', 'wh_01a2d7e976595809764935a489', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e976595809764935a492', 'globex', 'webhook', 'wh_01a2d7e976595809764935a492', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97a4112e67cf789ebc6', 'acme', 'webhook', 'wh_01a2d7e97a4112e67cf789ebc6', NULL, '{"id":"wh_01a2d7e97a4112e67cf789ebc6","stored_template":"#.345HH5NsmgFx6Vi"}', NULL, 7, 1798918751353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('acme/http://127.0.0.1:8000', 'acme', 'callback', NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97a4112e67cf789ebbe', 'acme', 'webhook', 'wh_01a2d7e97a4112e67cf789ebbe', 1798918732353, '{"id":"wh_01a2d7e97a4112e67cf789ebbe","failing":true,"failing_since":1798918732353,"failures":1,"last_attempt_at":1798918732353,"stored_template":"#.345tm8fDv7SV4AK","told":["failing"],"episodes_paid_until":1798925932353}', NULL, 2, 1798918732353, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7e97a4112e67cf789ebbc', 'acme', 'webhook', 'wh_01a2d7e97a4112e67cf789ebbc', NULL, '{"id":"wh_01a2d7e97a4112e67cf789ebbc","last_attempt_at":1798918732353,"last_success_at":1798918732353,"stored_template":"#.3454b6jcNtOjxkP"}', NULL, 1, 1798918732353, NULL, NULL);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7e97271683fc8a07e7f3f', 'globex', 'http://127.0.0.1:8000/********', '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7e97271683fc8a07e7f35","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:38:50.353Z","pausedReason":null}', 1798918730353, 1798918730353, 0, 'wh_01a2d7e97271683fc8a07e7f35', 'failing', 'f57004bdbd9679247d8c5832a0f5e41c08388980b0933af8f02e83ff4be656a6', 'IPotnQqWKoHlPl+thNYZohYItYt+g0eEdf/qnkMJnOiAmA7AmDpe2GIyccHVbKI04WPzN5l6WbQ=', NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7e97a4112e67cf789ebd7', 'acme', 'a@example.com', '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebc0","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:38:52.353Z","pausedReason":null}', 1798918732353, 1798918732353, 0, 'wh_01a2d7e97a4112e67cf789ebc0', 'failing', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7e97a4112e67cf789ebda', 'acme', 'a@example.com', '{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebc2","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:38:52.353Z","pausedReason":"gone"}', 1798918732353, 1798918732353, 0, 'wh_01a2d7e97a4112e67cf789ebc2', 'paused', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7e97a4112e67cf789ebdd', 'acme', 'a@example.com', '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7e97a4112e67cf789ebbe","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:38:52.353Z","pausedReason":null}', 1798918732353, 1798918732353, 0, 'wh_01a2d7e97a4112e67cf789ebbe', 'failing', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_meta VALUES ('data_key', 'IhC1ySG8QtXdo/urNDXGhq2J7QTVwWGx5DT9s6aOgOJgKxzAiUUsd/iBsYaz4CX2V/m4R/VXtO//L4z/GQ5a7s1J1zy2nzL8Phw=');
INSERT INTO public.hookline_meta VALUES ('server_has_run', 'yes');
INSERT INTO public.hookline_meta VALUES ('catalog_revision', '7c0c4f371d235db1');
INSERT INTO public.hookline_meta VALUES ('settings_version', '1798918732353');
INSERT INTO public.hookline_payload_keys VALUES ('globex', '+cTMunN4aSXnMl2nSV5CmreNFSZRGeWQEd7oPjBuassWrTs8ojIG4f9dAVgjXnX/yME6JWN0KkXNCNIHE1TDdeF5ykVCwSgQHjg=');
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e96aa1571cf7edc8a3f1', 'wh_01a2d7e96aa1571cf7edc8a3ed', 'first', 0, 5, 35, 'one', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e96aa1571cf7edc8a3ec', 'wh_01a2d7e96aa1571cf7edc8a3e9', 'retry', 1798922328353, 4, 35, 'one', NULL, 1, 0, 1798951128353, 1798951113353, NULL, 0, 1798918728353, 1798918728353, '#.3455uRA1xigC52B
137
jv59bPBEso4xNm8wNbeSf+dDrFvGTdtYm1BtAISmxps=
application/vnd.acme+json
v1,53yE2RC9BGZC0KkGK0fKv5iYyNOAAU8Vss7mWjUDlYA=
v1,53yE2RC9BGZC0KkGK0fKv5iYyNOAAU8Vss7mWjUDlYA=
e2c998990c3ac022982a8513aca9e3e875fa700d5a5dbf0b89f95f1ae77d6d9c', 137, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e4', 'wh_01a2d7e96aa1571cf7edc8a3e1', 'retry', 1798922328353, 2, 35, 'one', NULL, 1, 0, 1798951128353, 1798951113353, NULL, 0, 1798918728353, 1798918728353, '#.345PxuGGjzKMZPH
139
idrMGO9PgksKVb6VMZeu+Qv4JxJ5w8ZTta7cn/yjY/8=
v1,iDYglUkeClZzk8b0XNIUzfud0Toc23180IrEFYzcXR4=', 139, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e96aa1571cf7edc8a3f5', 'wh_01a2d7e96aa1571cf7edc8a3f2', 'retry', 1798922328353, 6, 35, 'one', NULL, 1, 0, 1798951128353, 1798951113353, NULL, 0, 1798918728353, 1798918728353, '#.345p8KrFpOe6Obv
134
Mq3LCm0XEc+jmOk5uIagdG0x3V/Krhufs+3uaEVC8Sc=
v1,+gxY2qM4U3PBzoueIW7jhjItepKm8sKUmUeOs/7CSx4=', 134, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e96aa1571cf7edc8a3f9', 'wh_01a2d7e96aa1571cf7edc8a3f6', 'retry', 1798922328353, 7, 35, 'one', NULL, 1, 0, 1798951128353, 1798951113353, NULL, 0, 1798918728353, 1798918728353, '#.345tjFeRAcKg7NA
142
UWDpaBwW2aum9BGi4A5wUCD6QSNlK/u5JeGtWc8zOfg=', 142, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e8', 'wh_01a2d7e96aa1571cf7edc8a3e5', 'retry', 1798922328353, 3, 35, 'one', NULL, 1, 0, 1798951128353, 1798951113353, NULL, 0, 1798918728353, 1798918728353, '#.345Eb7YJspP1xP2
141
gukppR556TxpdnDG6RN+/TsKtU8Y4gRBHvj8Gs/tv9g=
v1,NjXv7tajHdl3vBbS0NCrg7PEydQ+RU1qsdvSX0PNugE=', 141, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e0', 'wh_01a2d7e96aa1571cf7edc8a3dd', 'retry', 1798922328353, 1, 45, 'one', NULL, 1, 0, 1798951128353, 1798951113353, NULL, 0, 1798918728353, 1798918728353, '#.345QM+DGgr4zgtW
45
Os4eRaB2PQq4mFHWwLPSbLoGNBpXFGjkhpzzWf+sucM=
v1,24YAQTkO9SyWy8eO/GBfCsllbTyHJvZ2R9ayK/ugnxI=', 45, true, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97271683fc8a07e7f2c', 'wh_01a2d7e97271683fc8a07e7f29', 'retry', 1798922330353, 17, 35, '', 'wh_01a2d7e97271683fc8a07e7f29/', 1, 0, 1798951130353, 1798951115353, NULL, 0, 1798918730353, 1798918730353, '#.345fMOxv/6AqvqL
418
3yspej7zZOdqphc35R5gS7C+5yaJyMxhmJJXJvuikBg=
batch_ec996a94fb6f3749c76c73c4f0b4f49a
v1,daSMv6o2yacPkFt1ctUUc/sOSnaeYznU2Z2npKeaICs=
3', 140, NULL, NULL, 'dlv_01a2d7e97271683fc8a07e7f2c.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97271683fc8a07e7f2e', 'wh_01a2d7e97271683fc8a07e7f29', 'retry', 1798922330353, 18, 35, '', 'wh_01a2d7e97271683fc8a07e7f29/', 1, 0, 1798951130353, 1798951115353, NULL, 0, 1798918730353, 1798918730353, '#.345fMOxv/6AqvqL
418
3yspej7zZOdqphc35R5gS7C+5yaJyMxhmJJXJvuikBg=
batch_ec996a94fb6f3749c76c73c4f0b4f49a
v1,daSMv6o2yacPkFt1ctUUc/sOSnaeYznU2Z2npKeaICs=
3', 139, NULL, NULL, 'dlv_01a2d7e97271683fc8a07e7f2c.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97271683fc8a07e7f28', 'wh_01a2d7e97271683fc8a07e7f25', 'retry', 1798922330353, 16, 48, '', NULL, 1, 0, 1798951130353, 1798951115353, NULL, 0, 1798918730353, 1798918730353, '#.345eSba/7WTL7RX
118
xOgKnBBQS10NAX0mB2qQISop+FhD5ZiMoPvH+7+1ni0=
v1,TI760Q6wLdhfW3OpGfKdKS7HyGzLoNV4uunhkBDwSIE=
2026-06', 118, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97271683fc8a07e7f30', 'wh_01a2d7e97271683fc8a07e7f29', 'retry', 1798922330353, 19, 35, '', 'wh_01a2d7e97271683fc8a07e7f29/', 1, 0, 1798951130353, 1798951115353, NULL, 0, 1798918730353, 1798918730353, '#.345fMOxv/6AqvqL
418
3yspej7zZOdqphc35R5gS7C+5yaJyMxhmJJXJvuikBg=
batch_ec996a94fb6f3749c76c73c4f0b4f49a
v1,daSMv6o2yacPkFt1ctUUc/sOSnaeYznU2Z2npKeaICs=
3', 139, NULL, NULL, 'dlv_01a2d7e97271683fc8a07e7f2c.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e976595809764935a483', 'wh_01a2d7e97271683fc8a07e7f31', 'first', 0, 21, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e976595809764935a485', 'wh_01a2d7e97271683fc8a07e7f33', 'first', 0, 22, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e976595809764935a48d', 'wh_01a2d7e976595809764935a489', 'first', 0, 24, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e976595809764935a490', 'wh_01a2d7e96aa1571cf7edc8a3dd', 'first', 0, 25, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97a4112e67cf789ebd4', 'wh_01a2d7e97a4112e67cf789ebc4', 'behind', 0, 6, 35, '', 'wh_01a2d7e97a4112e67cf789ebc4/', 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97a4112e67cf789ebd2', 'wh_01a2d7e97a4112e67cf789ebc4', 'retry', 1798918762353, 5, 35, '', 'wh_01a2d7e97a4112e67cf789ebc4/', 1, 0, 1799005222353, 1799005207353, NULL, 0, 1798918732353, 1798918732353, '#.345I5DawbNtsmBV
139
bU+wHaChqp2HrrxtzmWJPf//yHjuBRBHdS3XqaXAZR4=
v1,6C4vUSB0X9btNHN5jJi0bsjI/iwphl4v5uEXbdQtYRs=', 139, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97a4112e67cf789ebe2', 'wh_01a2d7e97a4112e67cf789ebc6', 'leased', 1798918751353, 7, 35, '', NULL, 1, 0, 1799532352353, NULL, NULL, 0, 1798918732353, 1798918732353, '#.345HH5NsmgFx6Vi
141
QZ3bWpc7DCHpRnpqEzTBMtlT3QF0H8n9WSKWBM5KhJI=
v1,DTaOK6sl8rAyCjAvKNB765dAbw1n+fULLlJdgBjxWy0=', 141, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97a4112e67cf789ebe4', 'wh_01a2d7e97a4112e67cf789ebbc', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7e97a4112e67cf789ebe5', 'acme/http://127.0.0.1:8000', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_schema VALUES ('0026');
INSERT INTO public.hookline_settings VALUES ('allow_networks', 'NJ5yPvMGzESgArlk4zMK8Y7+0KBR8Sybiuwalmieq3jnaC5hRAwfqoueXzZHEWkM5WaxKI0=', 'server');
INSERT INTO public.hookline_settings VALUES ('proxy_url', 'UE5dFrqr48i2du7rKb7svO/7NPRdTAhFGhbR9kEDgRDxTbXKfDU5sx9C7FCsRHg+6xGeYw==', 'server');
INSERT INTO public.hookline_settings VALUES ('retention', '5+jOkoT/CFm7aiL/LUpReiUC5wcBOylTfPEHOzKghTwn1nU96nc=', 'default');
INSERT INTO public.hookline_settings VALUES ('smtp_url', 'ajZ7xSGeCUS2D6LqnbOhNVet3V+N8cLSmzSZ8DIj/VhnV5pcX1PBUhNAjcha34Uhb2n7QQ3/4eWe3pKE9g==', 'server');
INSERT INTO public.hookline_settings VALUES ('mail_from', 'C7Db72DSDwviKb56fCKpF2wCrVuG2N7BILmT+AT3KPkAHqnTDWmScnvCeA==', 'server');
INSERT INTO public.hookline_settings VALUES ('portal_name', 'OEJ/kpJHJpucuQ1iPJJ2Gquuc2PRUf4itFcw4cBhj7zOCg==', 'server');
INSERT INTO public.hookline_settings VALUES ('verify_endpoints', 'ZQ0YImxXNOKA1i118JOc9hQsBUanFaaVYnndNCVE6B8R', 'settings set');
INSERT INTO public.hookline_settings VALUES ('encrypt_payloads', 'mc1KuKzZ1h8ODIEcOqv1rrgvA1WCTL5Qrak6CtXmIHaq', 'settings set');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'scripted', 'wh_01a2d7e96aa1571cf7edc8a3dd');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'filtered', 'wh_01a2d7e96aa1571cf7edc8a3e1');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'authorised', 'wh_01a2d7e96aa1571cf7edc8a3e5');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'shaped', 'wh_01a2d7e96aa1571cf7edc8a3e9');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'held', 'wh_01a2d7e96aa1571cf7edc8a3ed');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sqs', 'wh_01a2d7e96aa1571cf7edc8a3f2');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'eventbridge', 'wh_01a2d7e96aa1571cf7edc8a3f6');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'rabbitmq', 'wh_01a2d7e96aa1571cf7edc8a3fa');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'exhausted', 'wh_01a2d7e96aa1571cf7edc8a3fe');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sent', 'wh_01a2d7e96aa1571cf7edc8a408');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'switched-off', 'wh_01a2d7e96aa1571cf7edc8a40a');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'versioned', 'wh_01a2d7e97271683fc8a07e7f25');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'batched', 'wh_01a2d7e97271683fc8a07e7f29');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 's3', 'wh_01a2d7e97271683fc8a07e7f31');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'pubsub', 'wh_01a2d7e97271683fc8a07e7f33');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'escalated', 'wh_01a2d7e97271683fc8a07e7f35');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'waiting', 'wh_01a2d7e976595809764935a486');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'unverified', 'wh_01a2d7e976595809764935a489');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sent', 'wh_01a2d7e976595809764935a492');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivered', 'wh_01a2d7e97a4112e67cf789ebbc');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'failed', 'wh_01a2d7e97a4112e67cf789ebbe');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'exhausted', 'wh_01a2d7e97a4112e67cf789ebc0');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'paused', 'wh_01a2d7e97a4112e67cf789ebc2');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'retrying', 'wh_01a2d7e97a4112e67cf789ebc4');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivering', 'wh_01a2d7e97a4112e67cf789ebc6');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7e96e896b1546dd465d93', 'globex', 'wh_01a2d7e96aa1571cf7edc8a40a', 'replay', '{}', 'admin', 'finished', NULL, NULL, 1798918729353, 1798918729353, '{}', '{"count":1,"skipped":[],"workspace":"globex","last":[1798918728353,14],"audited":true,"entry":"aud_01a2d7e96e896b1546dd465d95"}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7e97271683fc8a07e7f3b', 'globex', '', 'erase', '{}', 'admin', 'finished', NULL, NULL, 1798918730353, 1798918730353, '{}', '{"count":1,"skipped":[],"workspace":"globex","last":[1798918728353,8],"audited":true,"entry":null}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7e976595809764935a494', 'globex', 'wh_01a2d7e96aa1571cf7edc8a3fe', 'recover', '{"background":true,"since":"2020-01-01T00:00:00.000Z","includeRetrying":true,"byFailureTime":true}', 'admin', 'running', NULL, 1798918731353, 1798918731353, 1798918731353, '{"globex":25}', '{}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7e976595809764935a495', 'globex', 'wh_01a2d7e96aa1571cf7edc8a408', 'replay', '{"background":true,"since":"2020-01-01T00:00:00.000Z"}', 'admin', 'running', NULL, 1798918731353, 1798918731353, 1798918731353, '{"globex":25}', '{}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7e976595809764935a496', 'globex', 'wh_01a2d7e976595809764935a492', 'replay_unsent', '{"background":true,"since":"2020-01-01T00:00:00.000Z","unsent":true}', 'admin', 'running', NULL, 1798918731353, 1798918731353, 1798918731353, '{"globex":25}', '{}');
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7e96aa1571cf7edc8a3da', 'f9b08c7f474f799678cf8651722e2eee6d0a7af17efcee28270399c22c6627f4', 'bearer', 'globex', 'webhooks:manage', 'Theirs', NULL, 4070908800000, 1798918728353, NULL, NULL);
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7e96aa1571cf7edc8a414', 'ddab6f77676efc18cd85498549076f6d935a1d5b5d48d62dec4c4cb7e32529c1', 'portal', 'globex', 'webhooks:read', NULL, 'tok_01a2d7e96aa1571cf7edc8a3da', 1799523528353, 1798918728353, '', NULL);
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7e97271683fc8a07e7f39', 'd0f8c5eed86475e086326cfe9f5eed40b4195fa82c11caea395b0874d9bae111', 'portal', 'app_01a2d7e96aa1571cf7edc8a405', 'webhooks:manage audit:read webhooks:read events:read jobs:write', NULL, 'admin:3947e65707363332832e030653b23700', 1799005130353, 1798918730353, NULL, '["beta"]');
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7e97a4112e67cf789ebba', '65faf83fe12517a64ceb5a4077e58136f95a95a75dee478e4e8cd0b446d5e155', 'bearer', 'acme', 'webhooks:read', NULL, NULL, NULL, 1798918732353, NULL, NULL);
INSERT INTO public.hookline_transformed VALUES ('dlv_01a2d7e96aa1571cf7edc8a3e0', '!TmSi0WE+rtPkx105xd5pKnJh/XWIfX0mgg7m4SSzE/j9ZCJMU2GX1F5CEkNmbkbKiKFQJyxZw9djbfZEVQ9Wvs/PHbJA8aYk5WpzcIfE0eSOV6Z1qx7/xBuM8stpE6cNoII1K8rIwkVdvaN5hVmO');
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a408', 'sent', 'wh_01a2d7e96aa1571cf7edc8a408', 1, 0, 0, 1, 1, 0, 0, 9, 8, 1798918728353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a3e9', 'shaped', 'wh_01a2d7e96aa1571cf7edc8a3e9', 1, 0, 0, 0, 0, 0, 0, 137, 8, 1798918728353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a3e1', 'filtered', 'wh_01a2d7e96aa1571cf7edc8a3e1', 1, 0, 0, 0, 0, 0, 0, 139, 8, 1798918728353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a3f2', 'sqs', 'wh_01a2d7e96aa1571cf7edc8a3f2', 1, 0, 0, 0, 0, 0, 0, 134, 8, 1798918728353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a3f6', 'eventbridge', 'wh_01a2d7e96aa1571cf7edc8a3f6', 1, 0, 0, 0, 0, 0, 0, 142, 8, 1798918728353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a3e5', 'authorised', 'wh_01a2d7e96aa1571cf7edc8a3e5', 1, 0, 0, 0, 0, 0, 0, 141, 9, 1798918728353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a3dd', 'scripted', 'wh_01a2d7e96aa1571cf7edc8a3dd', 3, 0, 0, 0, 0, 0, 0, 135, 0, 1798918728353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'globex/test/wh_01a2d7e96aa1571cf7edc8a408', 'sent', 'wh_01a2d7e96aa1571cf7edc8a408', 1, 0, 0, 1, 1, 0, 0, 7, 1, 1798918729353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a3fe', 'exhausted', 'wh_01a2d7e96aa1571cf7edc8a3fe', 3, 0, 0, 1, 1, 0, 2, 350, 16, 1798918729353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e97271683fc8a07e7f25', 'versioned', 'wh_01a2d7e97271683fc8a07e7f25', 1, 0, 0, 0, 0, 0, 0, 118, 1, 1798918730353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e96aa1571cf7edc8a40a', 'switched-off', 'wh_01a2d7e96aa1571cf7edc8a40a', 4, 0, 0, 4, 4, 0, 0, 18, 18, 1798918730353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e97271683fc8a07e7f29', 'batched', 'wh_01a2d7e97271683fc8a07e7f29', 3, 0, 0, 0, 0, 0, 0, 418, 3, 1798918730353);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7e97271683fc8a07e7f35', 'escalated', 'wh_01a2d7e97271683fc8a07e7f35', 1, 0, 0, 0, 0, 1, 0, 140, 1, 1798918730353);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7e97a4112e67cf789ebc4', 'retrying', 'wh_01a2d7e97a4112e67cf789ebc4', 1, 0, 0, 0, 0, 0, 0, 139, 2, 1798918732353);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7e97a4112e67cf789ebc0', 'exhausted', 'wh_01a2d7e97a4112e67cf789ebc0', 1, 0, 0, 0, 0, 0, 1, 140, 2, 1798918732353);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7e97a4112e67cf789ebc2', 'paused', 'wh_01a2d7e97a4112e67cf789ebc2', 1, 0, 0, 0, 0, 1, 0, 137, 2, 1798918732353);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7e97a4112e67cf789ebbe', 'failed', 'wh_01a2d7e97a4112e67cf789ebbe', 1, 0, 0, 0, 0, 1, 0, 137, 3, 1798918732353);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7e97a4112e67cf789ebbc', 'delivered', 'wh_01a2d7e97a4112e67cf789ebbc', 1, 0, 0, 1, 1, 0, 0, 140, 3, 1798918732353);
INSERT INTO public.hookline_verifications VALUES ('wh_01a2d7e976595809764935a489', 'globex', 'ver_01a2d7e976595809764935a48a', 1798918731353, 1798918746353, 1, 'the answer has the status 503');
INSERT INTO public.hookline_waiting VALUES ('globex/later', 'globex', 1798920530353, 1, 35, NULL, NULL);
INSERT INTO public.hookline_waiting VALUES ('globex/last', 'globex', 1798919331353, 3, 35, 'globex/waiting doc-7', 1798918731353);
INSERT INTO public.hookline_waiting_totals VALUES ('globex', 2, 70, 3, 1798919331353);
INSERT INTO public.hookline_wakeups VALUES (72, 'wh_01a2d7e96aa1571cf7edc8a3e1', 'globex', 1798951113354, 0, 1798951113354);
INSERT INTO public.hookline_wakeups VALUES (55, 'wh_01a2d7e96aa1571cf7edc8a3f2', 'globex', 1798922328353, 1, 1798951113354);
INSERT INTO public.hookline_wakeups VALUES (56, 'wh_01a2d7e96aa1571cf7edc8a3e9', 'globex', 1798922328353, 1, 1798951113354);
INSERT INTO public.hookline_wakeups VALUES (59, 'wh_01a2d7e96aa1571cf7edc8a3f6', 'globex', 1798922328353, 1, 1798951113354);
INSERT INTO public.hookline_wakeups VALUES (61, 'wh_01a2d7e96aa1571cf7edc8a3e5', 'globex', 1798922328353, 1, 1798951113354);
INSERT INTO public.hookline_wakeups VALUES (62, 'wh_01a2d7e96aa1571cf7edc8a3ed', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (66, 'wh_01a2d7e97271683fc8a07e7f25', 'globex', 1798922330353, 1, 1798951115354);
INSERT INTO public.hookline_wakeups VALUES (67, 'wh_01a2d7e97271683fc8a07e7f29', 'globex', 1798922330353, 3, 1798951115354);
INSERT INTO public.hookline_wakeups VALUES (78, 'wh_01a2d7e976595809764935a489', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (79, 'wh_01a2d7e97271683fc8a07e7f33', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (80, 'wh_01a2d7e96aa1571cf7edc8a3dd', 'globex', 1798951113354, 0, 1798951113354);
INSERT INTO public.hookline_wakeups VALUES (81, 'wh_01a2d7e97271683fc8a07e7f31', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (87, 'wh_01a2d7e97a4112e67cf789ebc4', 'acme', 1798918762353, 1, 1799005132353);
INSERT INTO public.hookline_wakeups VALUES (89, 'wh_01a2d7e97a4112e67cf789ebc6', 'acme', 1798918751353, 0, 1798918751353);
INSERT INTO public.hookline_wakeups VALUES (90, 'wh_01a2d7e97a4112e67cf789ebbc', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_wakeups VALUES (91, 'acme/http://127.0.0.1:8000', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3dd', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/scripted","secretUrl":false,"eventTypes":["scripted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}', '7bkzz5CmeEFwhwO5riXSsmENh+4OMbSg+1jdUNXkZNaPLmhpIGKxgwHHzFumCawI66+cC7rDvUhYja92a2BxeTOhkQmVkbt2BXDwff/D6pLb1kEKg1dqog2py8JcMqcgB/12HI8RQSE7QUS/MyFmEOtaM1MygbbzHK2g6rhlv0p6XILq72d7UqW4izM98oHYZqy1ZaLoerhkyv1xrwwVPPjpUqtnFa/WDYsFyd2a+TUF6uXJoEJFjDk906kfCdOOxkSahVXUZc2RqtjsTSE=', NULL, NULL, NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3e1', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/filtered","secretUrl":false,"eventTypes":["filtered"],"channels":["blue"],"filter":{"data":{"z":{"$gte":1}}},"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"ours-1","metadata":{},"transformation":null,"transformationDisabled":false}', 'fozAftvSr4QX50Erwdyr5nK8YZmkzdLOQcY5Vy+hJgQfHt0zFALPYuLoRSstDBbteeQpXTnT0PyKb7NmhRaCNWyRR1Nh/HFaINVcTDMmmHZ6kfeQWWcG71kOaXpCO3q4JNETdcJmMhZZ5hbunMblGCO7CXHEfStveQWbVQR3su4CNooxMR9Q8dqQfwGXYj3MMTwsuHhoTIgRYCT3wxld/f0Rg0hxYkTa8f8eQ3SRBbW1uiJFGkYZpdWN8HIT6iJXRL6QshZiS+ZozSne1DE=', NULL, 'ours-1', '{"event_types":[],"channels":["blue"],"filter":"{\"data\":{\"z\":{\"$gte\":1}}}"}', NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3e5', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/authorised","secretUrl":false,"eventTypes":["authorised"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}},"tls":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByjCCAW+gAwIBAgIUEnvyg4BEGqaHuwv4GuxhZgDc/yUwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0NIeEplMzZYTUpQMzdSRW4wIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNDSHhKZTM2WE1KUDM3UkVuMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\njjphRUENBx2A+FJ6S49k3hGq52dtJNbEEhvMeHk/5IN/ap115sZ76UCUxASq4aDm\nk5v/LWdXd2XuH686vvkbp6NFMEMwHQYDVR0OBBYEFEJ4XpxaiAUJ9y8U/getTZYl\nup7cMBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0kAMEYCIQCnSoDRrP42WwHhYHt8OmrmVtK7HVabsr0jTyeavz0bRAIhAKS1\nF4qlz1DLizQvF12nRZjmKYUVrPteBB+g6pWzXE1T\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICMDCCAdWgAwIBAgIUaTSSpgSVvs9zmtEt0BNTTKicYgMwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0NIeEplMzZYTUpQMzdSRW4wIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI0ppSy1WYVpfRk9uM2VWVWswWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAASBxACsKFeKhTsIKoY1/Nur0+OijzUoTFHBWJchgpfxMLB0/VzibDPNOMPowXZv\n0RaoDxGRogrH9R5HDWEYjLwjo4GoMIGlMB0GA1UdDgQWBBQRagEzCwFi2Jw0v6Ij\ndiRdJJei4TAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFEJ4XpxaiAUJ9y8U/get\nTZYlup7cMBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0kAMEYCIQCIZtuMs9EBGxwkztmEG5ejmzyeHO3QjRwzezz+WP/1\nkAIhALZYyd2QkABJvoGSXEO0YeMBL0v0A4Ci1sSSkY/jcJvC\n-----END CERTIFICATE-----\n","clientKey":"********"},"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'zPPtiPI81R/VybtJjPAO8lt5kFyQfJ7MTsOHuWOJukgT0H37OYiIImAWS8jCTTQNa7DZctTXEk2ajiBVWT3ni1d4dOby3/XAvpQ+yVYkuD1ey4tP7QZGiqoDBieN70ncCnRYU6bYIpfGkewfZXBAMsOOd1Z+e6JVn5QEPuvJJRpLPWj52lgTuFFZX8aN0bS4TWtFLiabTHoAMQsLs9u4QWp8OCtulN2c8UWFxZuEJPzRjanjj3eJfAGphNkoKWFj+2WaDM5uYz/aawASMJlD51cEVtutm1fhbWfYPlVm4fEqd7LSMyo34hsS7O7q/CUxv623gVZt31wjZC1DffG6Al5NdVkk4NAX94JMKILe1CMM9HdG87WSdDeJiVGsGJyPj4X0KnXRPpaeqOBS+JKpac3zBy8k/pmaFKF6Iwb8o9Y5f2TH7zAboLNiKfPdJ27ND9LbSTcs/R20+t0lMzS9IclZlKKR5qY9BI2TRQmzyI2D/4ShsNpSrTkKkCfxfCqylCAaZzVdZYgb6XgPwncB2+wZqHtWjU6kkbLq6WKC6wKn9S4F2ia4GrUN5NJVuHQ1zjcbi4nDo6skzWd0+WPF8wHcZCs70Ab1LoBDVYEtXOOj/w7RaM1Lih6fF5asoakV0lHrMQHFA8jF+lkL1gugf9b2B8g2PXjJSCX2u/a9Lrqe+q/WlqyPI8qxDHf+We3EG6dIj+gpgIgnwLz+bqreQdCB5CFwH8k4cD6ajzHM1MEUSRMQtFv9AtQUnRQ1qd6qsw+AnlWJzCnW13fbUJ5KZsZXguSeVBchyFZgQaC6uDxUkRpE8JlHzdWLGPRjPmyo28JgrzETpGV8JluHn676KWQfcD6zwwby3i+jzspT6Cv3nkb6o2kX7VQv1OCJVzIhAj+qpGhC6j9tOwY2nrPAlBOHEnZPyFjB2b9HgGXcGIKq2F7R6M0tDLpMrhKWUd4lZJbWyzgQ1m+2sjxKvPTcMfBoCsU0gH8Vv+wb+2oyubYSe5WDN8Y9e3V1+5BduhPfU1xaP+7AvzTBJd7sFHlEmX1Q2IAhykaGvjnpapWI87Z2CJDKYUB31PT5xynBYyNgMW4Nmw3Hw26xY8yPjycADCEkkHL0tkE+8BIfgU+ThYNcYkCCQvIXdaGGgjg5aus72a56exo4DTpqt+rjy3fgP1r04uic6P5u2RWsushbLJt4jFAo2s32YSlzsWurDNV4x+pKGxpCeBxdZ5A+AGi32cK4e8+8O8MdKRmZaTNLD60vatwvVM43ys/9WnSSNN/WMkcfICGGeCIgoNEwY27h0a7RhLTKgDvXg/mDq9yhC26Y1/AvU4IllRIcWCvvpclW9tHKWSJltE2KnBWEgG757JW3IuGR7ycza+arfDlldZ8roiwzSLrju/I+TxBymAGROTXxNae7gZ/H6w5/VYElWVl4WLMHkpCVpyGgQ8EMk+7W96Fl/DBGqLtsb3rOnaBp0fWMKQkBN0SDLEpke6zyjUJC7wUeMhYYHeSjzzIcbluVMhHOlF3XFAOFrTu6IFDl0PqdT7nsXgbUxzj4NvKUKOJWzUpyVpZ818Dz5m0ma5Vuth4wcmt284GzFiQGAQ85nhs8hwSCB/RvEU6D/OlPC5VhKAiqoCG/SsJRETvrWhUvFYRpVtCvVAVkNlxzz4ivniGLIBHZeoTw1eY00O92nKTnbmMVtVfKzuzPSHDioowGZrpOGMfxyo5xK2XCs8KGCDltn4xRuTJi8UiP7eRzFM8Id1O8Bb9Pu8s+L6fmxSvUypmsU9oogt386uVd3ue1G8+zwprhS2d4nQ3MpjPMfg8CyW3nyV/rXYd5jGfQxO43oFi5T/dsf1qtJUXYXD/VWMDNISqoPRii9IGYBCmvLbMXzqO4kYJr2xnAJ28OzwRX6N4xz3mnfycmoEpTTcSDr1hXae4pdsdYTUujE6BOFsRAQ85DvQaZ6lhlMf/g1zxEId5LzyQyvHLvVT7EiO0Hd8pd91Is9y5H3w2Oc1t6LvgmBCAbOZIH+4aQhn2Npv2N7/Cac9AwnZOuKyEGevsNU1PFhFvHCmCUvXGWt5/1uKk3gwFkOj3d77LxdmHOsuCi9AsA/DyGe5f08CyMnt3KhCpKnk+/ST8XvU8Axf81MKVgjZL9I6TYt50IXGVxnuSRKl91sFYq/iceUJYCpv7SFCtD68g9JuLtQ9TAVxIgM/wPcOQkcCu6nsVO3/FqPPCUI+i+lDLMK7N1xytIN4iCkZtRoJEWeqOb8nlhxTllcPyTna4m4NeFpl/48Qa9fkr2WWlqNbHCsf1/Bv7oh6TZzkSWY5yAaHcSrSa1ja0DbAmiKVFO56ItANER3WF6mifJQ5nX8gOYQOY0U4eM+y5m4BNyfXQbtgPrOperva86dd07wOffbzujdcUyjiE5csDTn6pGFiYHmszo1hj5rHPTpzz7iudUu/ITJvjRuMTCFUXz6ahdsYfsF2Qy9HPFR9luyB7uzbTduZ1z97xNvNhraOi5eC/Tws8Zy+Hm8fXoyn8DVxe3mlYB/9HMYk57q98aXS12pfTnSM31L23Azj3L2oSZbyoQuKY6tFyIX23dGruxvp0LTlkBTHMpXo4P8js/U52H/FvDjH/7UBbhRvQLDiHYdHmfJMZTAAj1MXYdv1gBNIE1LGXk69/Swj0z9alAWLkgHDVS/nYtOaCfXhaC4m43MDW4z9qtKXHBCRGflXMdbqxQ4yzOOcqUOelVNIReM2NeNhstmGa3iLfx6uCVHgbhQC3oW2+02XPgk6de0zlUbIGXMgsEpHl+80lip5qOvn3b5U/cCMXnxDbT1HIemfa+egzoRuUEcT+kVmWrrruG7PU8QIRJNBtwG5sTafCnk6lvCzxr6++IMJrHFG9mvR1lc2GXRpeEFoxb0YXbPkqYsP0s6Dpy5Sb9/SI=', NULL, NULL, NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3e9', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/********","secretUrl":true,"eventTypes":["shaped"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard","svix","custom"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}},"method":"PUT","contentType":"application/vnd.acme+json","successOn":["409"],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{"team":"billing"},"transformation":null,"transformationDisabled":false}', 'E5l2/atBdF7IWCcvAM/kk056f7Q5hu8W97H8tDjJGuner30hbZXTFvluZ/vOv7Q+fLzRQO8BmBUxqltHR+OiCTGB9BbUaEU1OsPN1HV0kNRY9qrisYSyqJwix1+PCanc5gKUMGERv1g+IXBFCGsgnPG7aqfOjre3Z4OHgmFdbX3hx+YerShqo5D+0tb+JQdNaAAohOGmO52LLSo8uJ87CQ+nh2w+K6WgIHl/YxSZFpGq7thSuDnoMQ4+G0wgui5QfLxskd9NnhJIv+0g', NULL, NULL, NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3ed', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/held","secretUrl":false,"eventTypes":["held"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}', 'Ub93Kq/7NNADarl91pEzLr0MnW0cS9TWJg/ql1R3lqSWQkiLnesEXCz+j0Tlsk7yx5+3b1oiNdY6OnFRG0d0jGSj6ms3SNxHC0gLvxTtXYO2a0WANr3KMKfW4C2c1QkHy29ua2/tVS7JDdIXpI6CAhpPBvxUCmITKGKmzMCivXt6f8NjfjrmH6Qh8zbG2m9N/UAewlcUGNIuR0ubofbtR9kTXOr5M0kvLkKXaM3sXdY9taEH19TBew8DxUpC188ILMP6dKv0pHtnhA==', NULL, NULL, NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3f2', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/sqs","secretUrl":false,"eventTypes":["sqs"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'kh9gvCmyqm/ANz23hC5FDdv7jPz5q1oZwoNquCQ1hkaF7TZ4JbWqB8H4xk2gD4QVVufQB5BL0a2TJ17w37nLdxaus+ZaPXVmuhl2mt3nukG51Ys1nNJFpWr7uf5wPapPdfSSI25FXvCc5d3lvkPemdNYMMZRUzCqu9F0m3Kh9q/FgMQN5Ilpa0ndz/r+2xoXQGW0aYIWxZp3gHna4XyIQjVOlNIHIvN7haLAuLDb795Rr+EosRBsIHtNHYqIdWiuRnwvaZIlKzN+KBfSsmfS6y1Sp9YuegLVGY2076Dt2ji7CjWqek0BqpXKAMNL+2nCKZP4X5nsaHmvUbvP+iRBAIj3QJc8gLf8gOrRJ9JGUG/cuMAPx6SR7s9RDzIcHg+BPgsAEpyVmQ==', NULL, NULL, NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3f6', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000","secretUrl":false,"eventTypes":["eventbridge"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'bAuVx0G3NCwTl5o2ViFb9n0661D/8OiORKzx1TWd+LUOSenvf19Q4hO5vK6WUY2ogXcNDAis0IGKDdPOIzgwgmM1AZaWptQSoe9Y+hqfc2tUTh5mgS78MUPh6tktFfnxClMMVQEjnrHrEIFrONmzO7BjLFdc3r2qI55QfJtu+qSFEGsDY3qkd2bB5TAASr+ZPMayvKpLHh6LvT8ooMshyviafb5dt921NbizkdosjdjRo2LZf56hqB9b7M1+BtFbdwPvz1Y7QcWk3Lxeit2lDEb043GPhelZd/KeoIMi6+mt6EgT+6wCT4TYXph/GxbtN6BPKO+3VDORAM2fC1QLMVZPxlfc6d9N5jOHu7oMMFPcgIAVtmx06Nxp/YSQehtIYVPjI8qk50Hbc6YF4ByXYks/KlFr9gML7FLhkmQtsy5PsoyhyJEY', NULL, NULL, NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3fa', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"amqp://user:********@127.0.0.1:8000/","secretUrl":false,"eventTypes":["rabbitmq"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"rabbitmq","exchange":"e"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'vxmcmywfEDNpMb9VcUjsTx0fmfgix7TngEr++M7XvsGR9FtoHvSpuJhwmM4jhwwbrGdK+VfQSeOtaGmQCYF+1n9Iln4CHKA5RwgcOlHIrdbU3m3qDhCLaQMzCKOkV5D5OxWHRQHM+41F579Gy8AmzQOVcCHllStK3ibYiSTSkVQRJ6Z1mfKVmgZRRFITvyrDHJ3QpKUUw6IwBw/z1/9EqGDP1IA7uye1vI64CJcVRxo4VucFIHSQT7QYi3y1r0ZnK60IG92ZO88mILr0FRUpAQ==', NULL, NULL, NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a3fe', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', '{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'wj+azaS6pQSPZ8ul+4kOVvuWfalxnK8ehJlbGd5s8aKvgQfW4KckZbkVqLcjBLlzRgkswr4U1ldZcgUYFp9V73ff5bH0HgijtnSOKqa+yDh7o6gWfxpk7AfgaiKb4SbIWuPPVFSaauQfHxtkwGieRxStWWDMkgKiAvhT8kMhqQQX/vxHZ/Y889EK77gbSKI2lGj3+J/9EcE54Sw8w7hRWXGj6v2i0j3vNjFVgdBF4NiFzZt50k/8P6oXamd0/L+IwDw6N3I4tcU2T+hyZVns', NULL, NULL, NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a40a', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', 'extended', 'raw', '{"url":"http://127.0.0.1:8000/switched-off","secretUrl":false,"eventTypes":["switched-off"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"switched-off","metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":true}', '116pMUdsl0M/3SWQNuAIoI4nVjzCcYEmBGM3P8NlyaHqISmy+N+Hrv+4+vO515QguoNihu0ZQXGdMtLUzeBKSXpUT/MyaqOkq10MaDAnhOdgDOIn1pqjhETyY8NV+PDc/UrNxS63JheBv8Jpdmu4ZRYpOgHjV0kuidDRkLYvXdzK7D4+9fwknzywKRWxeI6NM8PlYXH1P3ADXX3OFtsbVWdKMVQbA0ES5V2dyhMO0n0LnLnvfIEHOtNI/RCjim4NXwulAn2hnO05btepftVcbtiEmTD3ZSOPAx5qkpBAHq8=', NULL, 'switched-off', NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e96aa1571cf7edc8a408', 'globex', NULL, NULL, NULL, 1798918728353, 1798918728353, '[]', 'extended', 'raw', '{"url":"http://127.0.0.1:8000/sent","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"sent","metadata":{},"transformation":null,"transformationDisabled":false}', 'Ien90NYicbnsyArI0/JufcgksJUGuUn2db4UjEoN/eBUeS8giQq0PuzCR/cu6DWmmjEOnCF4A5zDdkfFvtdUyV/vCGv07fJfxJ6ecgyrtxSs1iNdW7vjcL/BEknJ3UISGMGDptsxrjfzG6rP0yCpzFxR8zOGi/vpw2FexP8A9eWR0wxBcjfi7odZ4PWujIlgFDrza0AXQ5WaqdNJtf9b4t8DoYohqp564E/LP7vYUR9JKboEsAoGiJGclG1HJSpTgzyAxk3HLrq3AHybTm0DblghaBfTW+FYTA9mQJFF3gb/3/8is7qFh7lUQNktgY3noHNOYZTSZ2/KfY+lMctvQcHj2CwCFWf/ix1QMW5/djnBHdRbmmKSFBkHPCDlTh7z0kHXvpdqD+TttyiH0rWT2UdMuGe7IzWNj3ECGJG+ZOk=', NULL, 'sent', NULL, NULL, 1798918728353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97271683fc8a07e7f25', 'globex', NULL, NULL, NULL, 1798918730353, 1798918730353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/versioned","secretUrl":false,"eventTypes":["versioned"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":"2026-06","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":"2099-01-01T00:00:00Z","externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '5ozJSnH5wPLrybXKWw73DekLg80N5uya+ZzY7bsxVtr2OWm2gVgG6MSq+LJLpGtybLSYcie3ka+BxSIeQvNWIpa6n7uPTY2jh/HJ5bQ+rf4lQQvKHhxSfuSzSzKbHsyhwi/HGDahL3r9nrnJQrLdw/2X0HQg5ucsXTVGhXEDzBBj/wBGzewiJErUsNYXOR9ct2LEJbGPmqXuhj/4RpXFYjmzgx5ewo4fzKNGTTXQ/ss8CAvLQ8wVViruip2S5ZzdLmQDLSNqTNDI7u+EKMg6', NULL, NULL, NULL, '2026-06', 1798918730353, 4070908800000);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97271683fc8a07e7f29', 'globex', NULL, NULL, NULL, 1798918730353, 1798918730353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/batched","secretUrl":false,"eventTypes":["batched"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576},"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '3ofL2at2k0I63WIuUuRny83rnOcO0sawU+YcmdiER/fIu+2DNuYg9CKOW/smHtEV59zxQxDnYkTPOb0pdndepmvX1SCa/g1UrcaHm7ww13C0BkkjIyRiNy2PSG5HhU5WpVG9EE6wNyY5NRE61pmbTjKrJ5quPFLIaY00fzFFqYNPs3QJVCZUtsHr11lPJ7HB8s8y1a4+mtqcAUxteUKOjGpSxUJpuG3sNS2m1G01vqthWj4YnYOwLnpBct+DGe7nsA6o18Muo7aruYWOwQ==', NULL, NULL, NULL, NULL, 1798918730353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97271683fc8a07e7f31', 'globex', NULL, NULL, NULL, 1798918730353, 1798918730353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/bucket","secretUrl":false,"eventTypes":["s3"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'LbdJnkuqnbStTZAButYuhXwVeistJfv+m+3eINpki71uaAtbf+if9SEEKNFHEbl9MIbiZ5AsgEEyf08bw6q/9Z4rbnJdroHNePJ/pViaOz0TkBie0eSW80RCthSnzbk3FkJhzRJgr6yDwDYL/1osFF6xC2dpgWEYjvj3zRD+7Oy1ySkZ4ARy3rAbIfQaJKX8OFNuGpqfMJOf5NFDWSqRs/w58zNm0rFL2EJYC/yNunN7F2E78bJBCDIbCbEIjI0vDBr5Lax911Mtmia/BWSmLeXRj9rkNPk0XD+SBoeRI1vsrh4Tma0J87yA9e8uX8o2fI00BoE2yXh3KsnMuNvIUzRDG22mD+iEsOhxEPsIqwPUM+f3EUmbnomhf94mzd02VYryoKldwCUV', NULL, NULL, NULL, NULL, 1798918730353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97271683fc8a07e7f33', 'globex', NULL, NULL, NULL, 1798918730353, 1798918730353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/v1/projects/shop/topics/events","secretUrl":false,"eventTypes":["pubsub"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"pubsub","serviceAccountKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'DYDU+SVfCjSVBeFkQ6YGOr97zbcCkp4W5qaIGgECNgMI0womChDwuZEM7PCQ0ewzpm8FiQ1UGweDHmc5HlIFX0Z5fx92wtxR7z3k9BExcpx9A0bGKMa5QG4k0Osa1uYP+uXWoB6682S4u/5T2v9nlp92yw/+XYVhzuFSBWCXEpAGtgrRACe3vS46n+MJyosA1VCHNJxETW+La0aeZg0PuZ1FoPptUQZCFS0EQ3uhhPr8KRCPdlgzZaXh6DRauTT+h8wGf1vLUNf0rqXHYtEiwzgg+951aPU2xJjDy03n9ugkBHO+IYqdn2Z4vFLIQpaHnhLQpmYbxwQtlMpLSiwqXcXUUZTQ2+obnS26E5ANfVZ9WY5LqH7W3DFrrXSZrmfUjr/uz0NpnreDEe/mL+lPhJQSCuxZ4eimI/Nvx5uPyqyrC435JrdWXtbuJBIsAd8sFhONAtbViWJdDAx8LOg+KvvAoEz0YO+XiEg8rEVDyegDE9uXS3xBB2qjJ7noz1RvLSDk7EBENWiUSFUsEiofyzNoCJ0QMPgeQcHXM+V4rFD8E0xznDtsEnjmYpNOKLhuJFqtFAF1RiySD9PI9gUnUx7/hxdLZvB1vfSjLJYaXG8Dq+2UicaW3qO4u5YWAnXl5lP3Hj6YFERc4qph5HXZBeSs3lsesXt1WdxNynkBZJd5FsAYSZ+5CgcuOjwy69W6Tg9n+3jFZFJjT0Z/A4kOT+pMjLAgPblvY17CiiuP12VjzlGZUdUOYAGPNdyNxV8WdBtS4hE0GbOl4aDJL20Bd34NIkJ4Ld/keeshehpyIEkf2nPMLPueTPA8/q+xUsLsGnnLw8lUB/aCtD4SE8wCYYBV9+zDUvk1/dWCKH0QX9qfpOunn85TskElgNwSSZVXAFwiY5dxdKnc2HXUR36JYGcHxYf3ya6ANnSpEc6aGCaBV1wvxVWv77g6IcfYHgwObaSpz+bRZ90Jug72u03nMZ1r9CjcJ6dav5jau1ojm9NU1/gVmju7tOXNHDkSDXAnp6PQVcE/dWLTWRLOcFJPxnz5EHz1GqyDjOgP2gdliTzxDfx3GyxDdPqXtMCjHz4iCjuO4Pi+bvPyTS6EphR3V2MBrbwM+FiTtz0valS8i2+PczSZux+ZEiwtwK+TI7MnWJhS0BcFd8BZKUJ662t4pr0rKLz2sT64mknTDPnWAJ8lTC9qDWE0k2gytBAcs9X2OJFaNOH/6LW/AQ0QIkoy+r99kgYw+hc6SzAYojuW+TBBNvV/BLsBtzwchIEhZXHwuzZHr+/JLr0FxyCydt3g5uIu5xbBCPxIgXmPk+nXe5E1VCSw0INV/huQKc3NHc69rJJ4NyzwVQ/E71kW4LsiuxnNhe5xx+RZKPiW0hAVQJ586trbDNi2YqFUXy1eCqmxwiOOzDQIWX6olq7U3E9ISKCheedR7M3nsxSgwtsbnkq2hAcgun40ITH7O6cevEjwifP+XgHWElrf/HeMKgRsXwfujqhbuZNZ4PUnd0zIsPkIvgR4UOpmG59Gn3uX40C4rP2pTwgRrBR52jhufFXIFNtJ09gAYw96CQxTDJeB9pLQQARbVpdMaoQEOzJ34MfFRJwsx1qAal8s2+7T2xW+MkFwAeK89mrQHPt6xv3WbqZ46+1W6mPsGVF7OATC8ghNqcZbc+6Z3zpyDQbK9VTevpsaQvZsI1+Iz67hNhc5idtjs3FO6rkEIQVXHSBAa1MBO5lAQUIJEnXiPINU/P/DoxzJE4SUiX9hy0Um5RQB47m67MxEwdXjQJ0rvify6UwGvH/ykBlDeE/il9r1L7k52jFCR20DFe9JaL+aEwLh4xA0BzkL2N6l64xZQGS395SDLMbz8Lk4rp2YXyrC4PvzY+afKbRyFj6nkYrrYXNbXVa3ErwkzsQQ3ofwsvRCSQxscxa08zIWibPYKTsICOdZO2ba/wuFwnTr/4jtvjdWzf/0TxajbX09lUPQWnW+Ns1o/JJm9FqsCMpBnm4jueRdkXxGAxnRGZdkMl2IudhPbgJxd/Zut2hYlIvGQTTroMiaek35D7TNFHx6+gM1I2XZta8U/3DM70P7N7A/EFJNYmmcARcMfEEXgDyPpmuhqkM7/ifvJCQGKz4puwdDKaQYGTWDASEkjoZt6Wwf/ajo75mPf4c36y8RFu/9PeHvs7DfaXYO6Kz8423Qh3iCn9amJl4XFtxBIIwrQVDp/UzwZ7AAkyohl1Yi2dU31yzo8xe+Ur8hboTFRyeuLBJ4jafVFUcjIusY6D1PuIxjjeWLVrx7byDo91XpyrJRDAHD5A3a3eVMcBYQVcDoIyoWxcKa99zpss+f7Go7Gczdcyou3TsgJGvklnOMgmnxbVYmTkGyMfhSq6PyRWvDUabVdiBccpKvZ4S2NuyZ9+LJVruJi5k58VRHfEOIfhroEHF8NHXgOz+gqWf1gzJA/uRfZJdGR0UPFCxi7JogdzY6wuROjKjLZeUO/LPi9sDTtRPzWxyOR2GNaJA2D89Wu4+vcPEQ8UmFUwGpQzKXq1Hzc9k3i0c22RGOWeN40bTWL5DBEahGxtreujgD5W75oWIYt+BqsUwEKNxxrk9d/8u/Lvmhxo9cRtAHfm3ibS2POzU04oaYe8FH0wdEijkz+10boY4AwWsHZYWhqvGPikJYCBldo6tGzmqwYAPQ0ezlKzSMo5pA+vCgym0UVIyT9xBn7USYe/Tr9zi6Ng339z7vrz61NtBqKCmbtAfeWRkmG3wbngKVObThnag9YN01j0skE1B11sAaGu+K5DtJ2ksm6amN3ZaJ1fdl/IAZm8i6IvgNEFjnKQlb/j8rCv4LabR0884oaYiuVUpWw6uRfZB2QCFC9LpiK9P7rI95UEfg/+Z8mznatIj09CLur1oRwpnIftEehTcT+LcBIljHgGzszhaef1W1un4MWYy7yVg3ECgt9nwgxvKaLRc=', NULL, NULL, NULL, NULL, 1798918730353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97271683fc8a07e7f35', 'globex', NULL, NULL, NULL, 1798918730353, 1798918730353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/escalated","secretUrl":false,"eventTypes":["escalated"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":"http://127.0.0.1:8000/********","escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}},"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '30je65bL0g3fat4jR+Vg66co5zGmQgAvZ8bS/5+i57WMgoyhX94ODxQZdbzLcbI8dXCOaqsV0eZcDB16uz0WV107ijPJ5IdAk+IkkQu7x6nNPVpb68swQQC3dEGSsWaQ7d5Y39gteAJ7Loo4H0TiKYS8Hywqy1d+Z6U/wXD3quYsPEFbviyCmi/q55PzUe1BLKAZSRet68cX7d7zvZmHhMv4GqZjx8D+dVpxSRT1DeIupnLQIwXz3TrWW71pqZ/ewjm3t4c6d0XMJnzFcze3rPwoh40AQ3Vb+LUMfljoXAvL7RHgOHUfsQJW0huOhn1GJp1i/rP/Rj/bwztytjXaREp6qCto2fdRMu/jFhG7gLdyc/pRy7TKTaptNdWBmXLQNSOlUxUV8FcwEpUwfCnAG/7KfxSY0FA/8euvcsLxjlufFWVlG6HqqfrvrF9slprSUFXWHdHIGcpe7hmga8vzs2WIjGy0OY1x8b4/wSwtQ1cU1oifbaLM/WHf4q9nNMJSy9J8sLyrWJj2U1i6+Z28xfHd/iWB9XhYTZHJXKwKGYjiBg==', NULL, NULL, NULL, NULL, 1798918730353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e976595809764935a486', 'globex', NULL, NULL, NULL, 1798918731353, 1798918731353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/waiting","secretUrl":false,"eventTypes":["waiting"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'OUdFoAdOZWkBbVDCSNw6BLzEGlX3uYeNpCEGkXENBqfpoI0VRw+NEHcN7ht5n5Trvxg6UwXlkZsHCTxQsePzewS5y1MZmJNQ/WKxmemyCoxthnU363Oy62LCf3KiyLDcAJ5S5i+Z5AMK/15x1O4gTfd7Iqb0iioIUaF4+FC9nj3zs6O+o0XBT3ASp7uMt8EaxufuHghgTMKRySgW/Z9VhDcCqeUdtt89bsI2PAhl3NtzJJU+nhIrYrCslo/OD8k28C2X5UxUihxobk+b1A==', NULL, NULL, NULL, NULL, 1798918731353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e976595809764935a489', 'globex', NULL, NULL, NULL, 1798918731353, 1798918731353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/unverified","secretUrl":false,"eventTypes":["unverified"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'wXRM8HUK5XwCD1tZiTmXMOXXoFp8pjZ2o7fHbfdWkjQ6PLMhK19aIGDBkBWlEO3OfI6mxmuD/te8Dt5BZrZRccZCJoBdYTuSgAaZZeNEJUFYxEec7yyf1VEb0I2aRY5umz61J3sQQIyiJmfeQcvXOuXnedzqdUZyWyRyAtrBRyfmX8UsWn4vjBz/HrxnvnxIgJH19AKNoqtHA0Tms9f3+CnEi0lBGvy7dzLz1C+WLt260EMH6G6YnFeXJGD6mP+JptFCV6nL0QxaEwQiTAd92Q==', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e976595809764935a492', 'globex', NULL, NULL, NULL, 1798918731353, 1798918731353, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/late","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'niMITdNHH+qIi/twfKjwB0wc1PwlAGx824oz5H8dcRjymo+yNud9ezTFwzLP++n14VRPI5MuYEzPI3bIJAifj1YNPTStjlFMnwEFkL3gCp2zwG3Uyb4WFBuruafKsqagrAfCx8SQOnuuFPdIz5KC0kcruQnPlTayY605/wmszZtZ0p0sr8jHZn5EyUQSr3mjivUH0/TkpP0IEOBzQg+iSc/MyZmuZZv6Av8UU1/1j1H5+tXzFq187FIefnm+esTuMfoXi3afXeTXyQ==', NULL, NULL, NULL, NULL, 1798918731353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97a4112e67cf789ebbe', 'acme', NULL, NULL, NULL, 1798918732353, 1798918732353, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/failed","secretUrl":false,"eventTypes":["failed"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'v/wcD0v5jqZK9d7b5R+zZ89JU2jl7IiI3SbexwQ++lvwjPIHfVKoHA0nnw+NLln3CXoitmKWOznZqTPmIqHpjuEC8BMKN66dJWyKOaXD7tUSOqlCao/coUUHW7nS42IQ21ZKPOXSSP47Axpkd53JkzaHrPZ/V5zlMx90CIpwqMnr+sv1h6FZ1nmwDO6MaElCGmBP+BkLlw4NS5izexS0AmwdZxU0xipGVOlqYKnq+rg3JjbRddD1yiH1yzSi/nz8B1QdJy9xSAeXzF6+jnLppxMHvINpuReOO4g=', NULL, NULL, NULL, NULL, 1798918732353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97a4112e67cf789ebc0', 'acme', NULL, NULL, NULL, 1798918732353, 1798918732353, '[]', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', '{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'r7S78Xs1mGZk+VjUgkutHuQFFLAZAWjoicSNkMCp/MEAzUUpPggJif+ms4Tn2dUOhiK1DMeHM/uM2NJ3JeHVU1q5MXOG2wEoYcc/z/V5GLcW+ifBkBpHcMlMvZe55tXo8yybI/29vXSUWRwIMdf1c6ZrcXJ8nTS+x4iEQ0H+S4lIshed5BFIebV4V8MbHQ+cXjDj/ReQY63JsjidBP4BkV/he2XbnlbvScYXRQ4keAPx6WEIRpYmzos8zeTUOangiKbueslkiEOWiNhDDwVl695y3Y1iZMtFjNL8odQ=', NULL, NULL, NULL, NULL, 1798918732353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97a4112e67cf789ebc2', 'acme', 'webhook_paused', 1798918732353, 'gone', 1798918732353, 1798918732353, '[]', 'extended', 'envelope', '{"url":"http://127.0.0.1:8000/paused","secretUrl":false,"eventTypes":["paused"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '1jKP6c7Ay6Uf3j8jQP6nhfm2M7lS7+rTYatBA76Ja4ete45I3UTTc5mbAQnYWcSG4rhD0QvcXmLJL4CBtC7Gkxp/UmBCZRKLGtlW4O2Kqu33KFAYA6JQ4VjFS68uxMaIiSrbJlrFrygb8v90sJ5uBFXrGbJwmtAVm6oWsqQDeWKVAbFZGRlzYEugUtmpnEEAe3Gz/LqwNiXfxXt1w5l7gFFdk6OvSc8EM8tRr0zN0hqXbg5diLzIaDXh2Ay81/Q3qJl+2KfIfQU0ESxT+tM0n8ooK28IvIaxQHo=', 6, NULL, NULL, NULL, 1798918732353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97a4112e67cf789ebc4', 'acme', NULL, NULL, NULL, 1798918732353, 1798918732353, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/retrying","secretUrl":false,"eventTypes":["retrying"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'dzUKoq0qR+lPMTUT9o6UEpjrMxHkcqafmdQHJzpwo5S1N9F02wgR7gMLdZhPPrz2hvC9eSwT7P17Cz+v7Vt6czNfC4PxbFAW9vNsT0hzVIROAGE6QL24/RZTspQVCsJKMucVUso4c77mRiMPB0+TjKyYuKqP7Sa+NypuCqAXfQnkbxWu568qKWM9Tluvy7K2cUtcLbaE0k5Y3x8Vb+1CxSk176II52YwvdUW7FT8gg/DcVaIOSm1QY/bUrC6V1fbOa8aRrmGBkQWGIvV4qvY97s8eVjXVFBE5XT13Q==', NULL, NULL, NULL, NULL, 1798918732353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97a4112e67cf789ebc6', 'acme', NULL, NULL, NULL, 1798918732353, 1798918732353, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivering","secretUrl":false,"eventTypes":["delivering"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '8PoZvdwBSatubikYBpnbQYr206RqShPMuXRsVkFBde7wFHnlDn0xSqRPxULF0d82z28MQhXBuR5AUNE/D63FS4hloJOwM3qYvh5fvjXO4e90gU3i/c+J36e+X6XEnK+kbTGZFuGE1vOfPWJMiU/gVNOWEM5A+wgnE+p980v9SEkdV5dFC0SNAjRPFDQnK5i6vphdmNYfT0iaOIv3kHPWWLV0bA+X+7y7/8LGRRHyLlkE/k8kHgxvM3x60ozOgpfWX//UXl0bpDlorj/7hRQeVtCKmI7i97qyyeUz06gI', NULL, NULL, NULL, NULL, 1798918732353, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7e97a4112e67cf789ebbc', 'acme', NULL, NULL, NULL, 1798918732353, 1798918732353, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivered","secretUrl":false,"eventTypes":["delivered"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '/ihiIGfaIB4szN1+rGfIpef5V9m8C9MXV/mTmsdw2EyhwKqSeU5EX6VirYU74wccMxugoxMyi9ChERJL+HGCnBLvsu6s5Jy/9J5Rjq9bs+/xG62pv+Yknt0/O/XgPXBU+uXMwsejOgoF/gTd24Q9pyITk3OfnPMUWYwOVQFiN97fQfSbUxWySe0SiIEn3kkeokKeoU+ya/VlyZvcDKjWSf2Zuds71OSu3ZNaNKSbGD97hAzflf8BTIbPeBCFcDo8+trUMfKZd7SNjMcDCyPgeRxK+QrAkII3l+gazz1SabfuFP5CmrYhjnAYZ5P6AeuCXma8I72nWlA/NieEYGy1u3PQxu24icZwweV0ekMmmHvw7q8EKSwQRhhZESZ7CX5evOk5EvVkxYKiwDa6th6ANAXh+VT3WVthNhNhK1uI57D9bH8ZSWI9dFoVVk1zY60+dg==', NULL, NULL, NULL, NULL, 1798918732353, NULL);
INSERT INTO public.hookline_workspaces VALUES ('globex', 25, 0, false, 1798918728353, 'Globex', '[]', '38HzUVTZYigppnC0CUlSw2aMHDv8ofjp0jwUwt+XKyOqK38S5sqA70eLnlgCm1gwOdWA7MdVIQnC3tXoxTAdEBfGl1SSH8gPOG+DTZRbS9MX4T8qZyl8jdt0wFFYih1ws/1onCx6+BDDRVkJAnuJBIqVJWwSJsdGPexemZGDF3FgGabSGK0sTg==', '[]', NULL, 50, 1000, 993, 1798918731353, '90d', 7776000000, 1796326728353, '{"plan":"large"}', 1798918730353, 99.5, 'globex-inc');
INSERT INTO public.hookline_workspaces VALUES ('acme', 8, 0, false, 1798918732353, NULL, '[]', 'nAUUBC3B1Fb5EtlsR3sa61FkX1ig3H6Iv6bDQKvb/+0S8GwJvbifk+jPxuFhsGCe9SXMkdFEdKjIdc10aLBHFXOFwLUIz87KuuPGgVHbazjOwuzei5ZV4oqQ26bEUMqqMAIAZSyoisrCG9CjQp1/wjYIWv7dpXuLwsH3lHkzu0o3sWFayMtP7w==', '[{"email":"a@example.com","role":"owner"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_workspaces VALUES ('app_01a2d7e96aa1571cf7edc8a405', 0, 0, false, 1798918728353, 'Has no uid', '[]', '2GmpiYEMZLmYnWYkpx4w3jkOkg/sTnp/NRny4lSmAW13GSXpFr1r+iP0eLL170O11uao5rhjWlWA8SUs3cT9qtiVFZFXC2OPE3W5FKYTTMzTCFIzLag+91/nOokwYcr+ju6deq/3iVWG+kCOLCgmV437U4cq8+RaDDH7OiW6yVWEDbWMJ8552w==', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
SELECT pg_catalog.setval('public.hookline_wakeups_id_seq', 91, true);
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
CREATE INDEX hookline_deliveries_by_webhook ON public.hookline_deliveries USING btree (status, webhook_id, id) WHERE (webhook_id IS NOT NULL);
CREATE INDEX hookline_deliveries_by_webhook_type ON public.hookline_deliveries USING btree (status, webhook_id, event_type, id) WHERE (webhook_id IS NOT NULL);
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
