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
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c962fc08ac1b98110d80', 'globex', 'webhook.failing', 1798916629244, '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7c962fc08ac1b98110d67","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"503","failingSince":"2027-01-02T19:03:49.244Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c962fc08ac1b98110d81', 'globex', 'delivery.dead_lettered', 1798916629244, '{"workspace":"globex","webhookId":"wh_01a2d7c962fc08ac1b98110d67","deliveryId":"dlv_01a2d7c962fc08ac1b98110d6a","eventId":"resolved","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c962fc08ac1b98110d82', 'globex', 'delivery.dead_lettered', 1798916629244, '{"workspace":"globex","webhookId":"wh_01a2d7c962fc08ac1b98110d67","deliveryId":"dlv_01a2d7c962fc08ac1b98110d69","eventId":"dead","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":503}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c966e407dbb1f02245e0', 'globex', 'webhook.recovered', 1798916630244, '{"health":"healthy","workspace":"globex","webhookId":"wh_01a2d7c962fc08ac1b98110d67","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"200","failingSince":"2027-01-02T19:03:49.244Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c96acc28d424a21c9701', 'globex', 'webhook.failing', 1798916631244, '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7c96acc28d424a21c96f8","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:03:51.244Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c96acc28d424a21c9703', 'globex', 'delivery.dead_lettered', 1798916631244, '{"workspace":"globex","webhookId":"wh_01a2d7c96acc28d424a21c96f8","deliveryId":"dlv_01a2d7c96acc28d424a21c96fb","eventId":"evt_01a2d7c96acc28d424a21c96fa","eventType":"escalated","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c9729c737d6233707bf5', 'acme', 'webhook.failing', 1798916633244, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707bdf","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:03:53.244Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c9729c737d6233707bf8', 'acme', 'webhook.failing', 1798916633244, '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707bdd","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:03:53.244Z","pausedReason":null}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c9729c737d6233707bfb', 'acme', 'webhook.paused', 1798916633244, '{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707be1","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:03:53.244Z","pausedReason":"gone"}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c9729c737d6233707bfd', 'acme', 'delivery.dead_lettered', 1798916633244, '{"workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707bdf","deliveryId":"dlv_01a2d7c9729c737d6233707bed","eventId":"evt_01a2d7c9729c737d6233707bec","eventType":"exhausted","status":"exhausted","reason":"retries_exhausted","attempts":1,"lastStatus":500}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c9729c737d6233707bfe', 'acme', 'delivery.dead_lettered', 1798916633244, '{"workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707bdd","deliveryId":"dlv_01a2d7c9729c737d6233707beb","eventId":"evt_01a2d7c9729c737d6233707bea","eventType":"failed","status":"failed","reason":"rejected","attempts":1,"lastStatus":404}');
INSERT INTO public.hookline_announcements VALUES ('evt_01a2d7c9729c737d6233707bff', 'acme', 'delivery.dead_lettered', 1798916633244, '{"workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707be1","deliveryId":"dlv_01a2d7c9729c737d6233707bef","eventId":"evt_01a2d7c9729c737d6233707bee","eventType":"paused","status":"failed","reason":"rejected","attempts":1,"lastStatus":410}');
INSERT INTO public.hookline_answers VALUES ('38fcdfa0a620e994476cd1ed5f8417e0', '*', 1798916629244, 1798959829244, 'Sj3qIEFlkPLaQRKbWFwgxpPDbwp8SClzzf/tHKDHaDyLOk/8KJSavaFBTO+Noi5O2FKWZO63CVHFw6c0mTl5Ala8wtp1G4lHjCrXw2U5AsVl13b6wdDYpfTE3drSGk9ZdwBGDAAlodzdkIYhj/qC7k2KXe29busWNgr4jnIjfKPhwZrvhxjyrCWiGb8R7PRfkcHhAonya4YhaFmJMhDHX0YMbSZzrpqCCKdaxwbdznc7j8x0p6yYt8XXDXEsmIMCyQ3ZNtIEz7gKT8P4J9A7R/gjMpnTKy5BXeSaUiLRflQW2H5eFVOCuAEvOrwNdgDasq+hGSrrjpnvM50Ubk/PJz3vgOoOETS45az9ltpTCGL59CSWRvA8ufXIVS8CAW9OEI3LP1WM7gKmH4wXu8xNL8RiDmZf+1nFTMMRKpDku+IB0vl2hyYpzJgy0KVzMwuHHlGQ/X0hGbk0tAut9cKXeOZWss2SNi7R/zLFJp4u9St5JJDP3lrVlnyjm2mQzt0Xf/hIeyOlQ0xFH2fZUmnAJvm1jPhMbSr+IZSSO/8w5f1KwPs=', 560);
INSERT INTO public.hookline_answers VALUES ('43e7909c317f2fabab59af9cc756fa1b', '*', 1798916629244, 1798959829244, 'jMI6MzhlkuAYLN2Q5MPsZhNhaMn2gcfdLl20EKjHNXcjb1hYwPQVH7QIb6xJKAvtjdtdcVC5fKJ63VoUP7iAQAMiucG1mCht4zxrKpNDkEKtSjVZ73FeFVrxUBDvxRx82SZFpCUW15D/7v5yESK4ejVSEspPM0lCVaYHILN9RwDHe/ElStVFFxq19y1ys60zUpltyAS4iBd9rLMSH3ZY/0DVt3+qz0YJO2jpfI7pFJMmu2gvreju6A5WP96xeEvcrnPmJzyBzDtRJ8BC6ghUn+xPWSpgxKmQzmQcCL2hiFUnk0M3wIa8OdQM4OcG6eGcwdoiBC6dDT6zfDxqaw1eskmSmWd5R5G3PtTd3XVzNXcwfBdpjv7beTgcjfrQtSdSdah27KzbT2YWfrS/QU5PwEOJM3xNiXawO7+9o/v6/iduEMdLxzYbHEkcMzpJqvbJgwgj', 452);
INSERT INTO public.hookline_answers VALUES ('f95663273e41d2b0fa66cc70eaaa6f0c', 'app_01a2d7c962fc08ac1b98110d6e', 1798916629244, 1798959829244, 'LNFp6FubOC5rdzx1xKD4nLMHybe7QcrVIxmviRZ1D0rNUCveuhKUvokMEcVYkJGjvpNasSBkVN7tHzTpJus1Sm5z9LgrUmNfhNO3B8iJsZug2H8JcyeN6pJj3qzR9lGKvFf5Tel+r9gBzu8bHhbAu+gBMCTvS3L66Is9zgJmpkymhV2Xm0KcFslCPIqUH44JTc1hYi7KoFEI9h7bU2nAEb1M8J4bZQybJd9MbKwo2Q4Knbk8o0ybNSsNpGuNNialGafxErKGc9NUNJSbIdk3oI/IFGtAkP8Q+i+0cMsWXdIvS4rqu6NWPT2t48M8cUB3ygaOF8y7N8hzaPXgmpmKlCtGVW7r+n6NnMJQqYZ7D33rlxXZWTO1sotYai59uxW1Z1VJtaEhMma9FVRr3wUtJP4bzw==', 412);
INSERT INTO public.hookline_answers VALUES ('df4141f51e33963416583235b801eedb', 'globex', 1798916629244, 1798959829244, 'pWrtUpdGlzr0ObXcb8Cn5ostEc03W7R0V1Ub05Ynk/BGSPYQ92YqSSlWWVNmvtPV/F6efoqYwPPku+RfxB8GuHB/aA4GI10DaP8fCzRmY/Niyf8nOE09m0VX0IoDuhX6HHnIpQLpvz1WZLPV/XvL/5Rp2Q80XyomGcK/jrO8lZo90QjyrP1u15zLphSBI23Qe8TOQGBJrHFGlac/Q86Wfion404QZack9f+uITpBgr1S6ENdFf8Qmypel7ajnn9ud3m7vjuKLXUqx6e/GMTE+g85LmFDMEFJFquYh1V4RzZtE2zg96JjozX9DBRcEnZwJstTpxBnKW+EnPFJxnuxdiovgdkp5MvtEtb0PpzO+A1vOps+9A4Kbnf+iqKYtgvSv18fqOupaMk90eWyUCY4tOpNvyWSMmHIlWHXqIAkPGoPDTxkS0bHILRz/5kRHRd0gJNQ/CXOl5hYjg9yJq5W65IkPTYNckrlJuR38DmZuwuJOhctGeBtqyYpTGbzUqNkId57x/HejMXxKb0k9gfoLa266K9/trDXOIAed612q2hcx2/1lEphIIGJ9QbDQ16vRfGIbbD0DdMJAYzIaVs+SNr9QPNhnaSwN/cS0AWv6A==', 620);
INSERT INTO public.hookline_answers VALUES ('2ce79ed37755473c174a307af380d662', 'globex', 1798916629244, 1798959829244, '0LvG8/7kxAc9TklYB/UPoCAwoh3NVOa2ZtEuAKmrt63qg0vlaCmuXLG7AIr2u/vG3NnHD+QWXbUsld/J9LO3bhp9Z9JCk/K42gsQr3+T4qsJx+wc/QdJY5WJpmg7sjdUgCZRw2mJF0FcxQzfQElhjuriXLionyhGd+nIpnZ6/ollTInBXe0dRZucuy1fVD4VPVcs74asG7rbnTUhw45MzNzkuId0bsM5/626DfgqJMyhcd3J0GuDpLJ0v1BpmakQIOAlZKvKDVuO2CmM691Lxhw1ihoEq/zdJ/Vhqfk++RjW/EgFgGNsPGnlZFVCdbc4CKfiwUIG8sQF2sCprhgWz59/mH14lwsZvNogA5i9rT7W1hqnn0UJ4LO6ciZi+D0O1EU3HovtVKxUomSdf/5jaqiZoICgavLjHz6YvxCIh3hQHcM60KFgXpFRLXXqqWz9gE2R6ZNKv52uyMPYd5MF+ht0EERURJ7vnecstIKk8nfwJqTFYybbAvuYfm7+MQzLxcIBCTehnpCj9AKHJOe2rDVwfZwSRcMtwO27VnJpq8X9joiOsOQ//rr730j+cXE67cRotr5g61L9GA/D3TimSdQHdy+3+gY5d6icPuYkXSwXE8yy5Y/qHO0ZrEI5NVff+rubv+9uPMLMgo5Jpz/uPDJt9svlcsSB9idv', 676);
INSERT INTO public.hookline_answers VALUES ('50ee6033febd3941de0b41ab99d57b44', 'globex', 1798916629244, 1798959829244, 'tKBxU8PYXWs8EtcaBclWSz6RmXG1VSzqv4F1/AyfOuGAeoFc0g3TcCEgAxntIiBNW5nkawRwi4RIcyLWWrmtM6wPcb+rOxvggzaM8uejumC7MbesqXtJayjyb4QKVNvkM7hhmtG4wvm33cMhGOzwjcoQolF/EIUS4kgKXPCTD+JL0sH/Lgy6U17ZYummfZvNeloYvfGJxbWioCn4VnrHqMrjamPo6+HKUngSEK+JVcOVn4kAHya8g26hsmibEz9OmF7CtW7QM5DyBfUwT2WBdflRxYIGkjPpf3mBbYT+JELur1LR+mnH+S7Z05ZZJjXQux05l4oTYT5giEwPJ+IieLlQk+Pv+SM=', 352);
INSERT INTO public.hookline_answers VALUES ('cc3b43f139eb1eb9aca90fa8834a7c54', 'app_01a2d7c962fc08ac1b98110d6e', 1798916631244, 1798959831244, 'o+OD5bgxnCFkFFx1b2yJbxFFyD4yIZyxnkyJKRXt+iC3yuYbx4jYHE+jMfCwjro9Xjtu4lFHxdvDj8mJQse8NCbFUqBFVVSJfuj4oNWDTHV4bgOn2kUwbbzH7naBHseM2NjVBNtIlkDKONOZcZi45G7ESJSMot/fCOLlWpdGVF7fMH0IcMQoZIXUS4PjtkSJAKIhH+/CoUg69zp914pc2O+AkmdT6p/w/qLKUz9C6P69CyQIkbnKtvbTL0+b8WHlsbSA8v3regY+IBd2Yi1SK2olZUxe/yovVMT0KC8pR9ajx7QEkTiET+lSN4kNIWeMS1fyYoPvUHQ5yDAVJivv/GPl/Z+mPs/DStM+gW+7UcMHuAab1SSBnAlXzGE5N33FvBpUu2nkGHFaRKa3+rjztR/+HBFPwuIcNmkmRHhg7tqd6KJM28Hs1gfyJ7/qhRkBeaOwW/hNEmuSjyPbUod3UM9skcj6ZSnFTw4bh7hxok5cQ+m4rAokc3DnkmK7lKqSYhjs5uxQoJ1PD4Sael9F4xwcw6TEfOe8d9mlbP69OC/Wj1ycjzSO08h3PpIIU75SosRrYFuBJURhT/by9+ly/RWwLVNyc6DyVfCi+SjoUpYB0opSzL5//2oWIHIqcFU=', 640);
INSERT INTO public.hookline_answers VALUES ('a4f81909d4e494e59b0d23af55829dd8', 'globex', 1798916631244, 1798959831244, '7pgcharH7u8kpSJFh/qkXHtdcG20Lt3HxgjPV7cmOIk+QYmRiXesHRciSda3lrTZzwgrJGnuI9hM3Q+xOTn/82WqxZhoMtJMOP2qizp0kP2IlmGnxCRxxWvZC8crL4G438IODHjouYxq28mPPLqylZXmH3vJNa3TDLgnUT9yxIQZ71mBmX7wlB3+TxAz66+xfOcI6mnlCrVBg1usULVBVV8zwJy3aeA/owOAWqpMRQ==', 236);
INSERT INTO public.hookline_answers VALUES ('2faa1f725a09f34f6b402340ce46c818', 'globex', 1798916632244, 1798959832244, 'VN5MsQjqwQCNcf+e616f05zOxa9ynNJrNzNr31ZVDOxpEKAwjV7xe/DWZJf4JJ8hEXpijg607OoLPFYTVOUNwSIUHs8L+tDCeA1PShBdU08QZKBcdxraShtd6hSURZZ2V7i2XWYOOLCrI/A3F3g8E8jWpfOFlxontlwwWRkeTHaQMcXbv/9A5ebOZCFM5xbq5iOhwlhn6UCuAVCVDTb1gPIaETHazSSrktOOWZfDs2aXDmjiLDGIzBobdZyZZj0K7G35Y68PWO5TyJXrPP1oaW/mRUT546mDfIr98VhBrJA0FxcsRYW70o87u+A7gSll46yVsqvieVQF6VBxKk9M92Qr+m4/1JrakxXD+CsnzlX/nNnaA9+P/0lPAJUUx/xG+lAyw8omNp4lj9A7pxr2yhuLHP2HKHBK2DpKNY9GgDpdV1s07Ae296v6UcdsIjUIYpOf', 452);
INSERT INTO public.hookline_answers VALUES ('8538baf4cc1871787c9c9d008110a73b', 'globex', 1798916632244, 1798959832244, 'mo686qczn5Y2qiBCMYIDUtJ6dAeuchjMxXTR0KbtyifIQcjEeLXmDHTKEi/XANLkj9mehUCXTMKcN1zvWvQzTSRPARfOR0qCps/H0qXs3wg5V+YoKB1ZS6cW+Wqm+DGipSFJwOt9sISBYeuYPgA/gvgj2JBSNvj+xNyh0wQhWHDgmvGdUlzTKqfs5py3yPeifvC8RduwJ3hXB5qznid2b8+JeDJYLmqqmxkdZSb2+fRoHWysI7mT79+3MmrmJDRb0d5WL5O3rvRR+wZdXIt0hvZB/Serc2Qktykj2O2uHZiu2oPwCa8M35lL+pGfGXSIiA/J0FO0llxeYLK02MWtK5lxzrft0NYRJPyxg7BdNYWW8CSo7NwnlDYDGCyo1dRc4Coyy2RCeUpQ5x/F/2fqxqBDQeAWQ+YJN1xdySlnzh/OlRnoy09rUCcd0aCvzTLVh6Il2yIhOVwpjxA=', 464);
INSERT INTO public.hookline_answers VALUES ('afbbb2dfb65f478e5d596cd7d5c6df66', 'globex', 1798916632244, 1798959832244, 'wk/RIxfTBNlb0ybrw6P83SE7RiNO68el0ofwJkNTft28f4AXswEi2/z7ffo2XZVTWZMBVzWXJU9lOKOrvNmMGRR5BJ8p7kLT1ZUtMPmmi/ocVPMLoYkmY8IKqHJ0npy97yvycwjpLs0gt7rKwFBHLtJy4O37yto/yeTlZ+6fUHQMqNRLWCltqvDwQn9MQQFMgWjatcYxicEy/ema2IoxKtPEaMEL4UgY6kzaLZymy5eEZSdpS97ttn7r2+DLyt87AahhJ0dN0y9S7fLiurV1UMWDTFuXlzv3VXzOrqE+FRMq0mkl2sgNCjFOhcfDVRMZY8WO07BfzucmZeKigQCex1icrx7LR2n/EaqoX4PUvsqObVgKaQoRf8AWV/Dm/Of1r57j3EoGa80q4ZGjmktycjUbhR19lWS4nlEqNtocbC65SWFbu47Qh4NNAozlBHg/31+f', 452);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d55', 1, 1798916629244, 1798916629244, 137, 1798916629244, 16, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:03:49 UTC', '#.345J2DA92AQvBEx
137
4y94cRxXStNDRV61cNPeYIE5NqGTgwfH5HStLb33Bzs=
application/vnd.acme+json
v1,30B9N2WTryjAL0ORWs55fYeVaqMKRGYd8W2LWI/fKF8=
v1,30B9N2WTryjAL0ORWs55fYeVaqMKRGYd8W2LWI/fKF8=
bc434c5de128fe3922febef87e9a342d9dbf0fc60c91327e75cd66e6929595c8', '!A6mlVs5V2nsbnjeMMrgrfNUxEWfVoLwfV1UJFLm81IavOdibE1TOxzMUNTX5u7dBLXiltVMGqI+O6t4zFZkoSWY3ho1/FYqVK0g9RQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d6a', 1, 1798916629244, 1798916629244, 118, 1798916629244, 16, 'http_error', 503, true, 'exhausted', '503; that was attempt 1 of 1', '#.3453zY/7aiTytIx
118
sCCgXhAcgmDdUj9jW33W9q3WmXxWkTkt+Z7L5x9Zs0s=
v1,W2PaeLovQtiTaXTNk6RsYkY/Om3lQrPQwHOjsFUirDE=', '!A6mlVs5V2nsbnjeNoZzzJYW1bJ+aho889KI1sqfMKVXovIPpJftyFPDgy4i6BBe0odyMkMzAyEpTULbNzIgfPklreAtzxWZ1A91Lwg==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d69', 1, 1798916629244, 1798916629244, 114, 1798916629244, 17, 'http_error', 503, true, 'exhausted', '503; that was attempt 1 of 1', '#.3453zY/7aiTytIx
114
65b9Rx5iSza7FW91d1PAZ6sDq7ddDKDZlUS1ZZiYr+k=
v1,6ccSUJqo7Utamvd/KU/DOnZcmad6m2T5nmXjHiIZuxM=', '!A6mlVs5V2nsbnjeO9TsJlZs7EBACJrj/QLfFRKZTupa2/rFLi/P67EjQ1TXc773rHkLAe7IHA+2eMoOq/P44i/9lA7Z7n3XUL+CAmA==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d4d', 1, 1798916629244, 1798916629244, 139, 1798916629244, 17, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:03:49 UTC', '#.345jvltx3tnLWG2
139
9MpcZZ9gOVVA112AV7a+h1hKzmdv6NlK3UKWcEUuQxw=
v1,w1y0h46K5TpFrfgjjvh89IoPMiVhZl1RFRTBlGrWyXU=', '!A6mlVs5V2nsbnjePJ/QQjHf6SLRAHflok56EQW7uqAUo106903srEI0oWpxB7qRPEIjBBW3LPrBFVs0DzN07rRHznSHxLsQqEM6jEw==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d5e', 1, 1798916629244, 1798916629244, 134, 1798916629244, 18, 'http_error', 503, true, 'retry', 'SQS answered 503; next attempt in 1 h, at 20:03:49 UTC', '#.345CT6c2KNIQUU/
134
gDauvT0UW0PGxrS7Ft71cpIlrafr+/S6W6k9EVErOEU=
v1,B9Qsjr3kd1B0nwGl/jjqbXCjf80vcATC8+ijI32mNuE=', '!A6mlVs5V2nsbnjeTjXEYsKjgepnP1y/jRQZ0D9dxPHuzxCU59rZX8IyA4Qc64zw3PqgqBniOYvInrnyOr1vi9WF7sjPep83wax5/4A==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d62', 1, 1798916629244, 1798916629244, 142, 1798916629244, 18, 'http_error', 503, true, 'retry', 'EventBridge answered 503; next attempt in 1 h, at 20:03:49 UTC', '#.345yOTv2YrwBI0Y
142
Ie0Sz1vwZrJjdbOtnqLrIQi7CBDbXmiqf69f+oGqbk4=', '!A6mlVs5V2nsbnjeUrI6ei90b4BbLoc6ZmgVdIqL3d97npS+MHXgopMH+QrildfmAPUFFvOKce1qsINt1W80sK4/1cG4yiZmZsa2HYw==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d51', 1, 1798916629244, 1798916629244, 141, 1798916629244, 18, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:03:49 UTC', '#.345Vc3/7dd6N37w
141
wyghCU5sEI9C1u5UGjhQc/z82ciA8CSS3apPBlNNJsk=
v1,zaVfEzOCyeBc+ekyYHFSttDJLVe5Qxyz9XJIeD5RjF4=', '!A6mlVs5V2nsbnjeVwd4gKyNsKrOsTE/5WN41Zn9AEXxny0xGmgZVZSLoCvmw2WhuO1giqyMf2P9Cdx5dW06AszRg2NYZ4DWqmCJ8WQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d49', 1, 1798916629244, 1798916629244, 45, 1798916629244, 0, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:03:49 UTC', '#.345m3GmfeWDRQII
45
5Ylbua4Wq3MsCHXn2ODRagQcw4cpy269psDzZ/ZcGhg=
v1,yP6whdJ2hl+oqcHWe+DS6FTA2yEABPPzhBGn23fh9fA=', '!ZHdIpM3kjGvbFU1Kl0UcuEe7g2lolhLkmJZB2KlEwZgXIbJhVMlaXe0QG+nFepCq7+3sPpf3DFdULH9+ZCQdaYuNVyqZvyL5ySP4aA==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c9729c737d6233707bed', 1, 1798916633244, 1798916633244, 140, 1798916633244, 7, 'http_error', 500, true, 'exhausted', '500; that was attempt 1 of 1', '#.3450egT2Z5K1W68
140
rrhSaeLMMZxDO0EEneYNVtafvcjyf6lncoV1XM1zSoc=
v1,81e09WE8chfHyGz76JyDZtLbOi8ydIObA9qZDGBrNbY=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d66', 1, 1798916629244, 1798916629244, 45, 1798916629244, 0, 'http_error', 503, true, 'retry', 'the answer was erased along with the data of the event', '#.345m3GmfeWDRQII
45
y7SgIs1rpoLLU6DDGv4doW70KZQ4Isj4eexQsWGWDfk=
v1,kP9mRLP1Zlrz6iwcVwAosznYPEJ2ItnfbBSUDJQ0iIg=', '[{},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c9729c737d6233707beb', 1, 1798916633244, 1798916633244, 137, 1798916633244, 9, 'http_error', 404, true, 'failed', '404; the retry policy takes this status as final', '#.345UBrI1QnVuXtb
137
No51Tx8caEWglanYBAaBYALsM8O2b8zIj8ybpIvBtoc=
v1,iXJrNsXbVQGVfTOvb+EJe7DwQNJrH0h2MNTmMcld3U4=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c962fc08ac1b98110d65', 1, 1798916629244, 1798916629244, 45, 1798916629244, 0, 'http_error', 503, true, 'retry', 'the answer was erased along with the data of the event', '#.345m3GmfeWDRQII
45
UG9KCPTY4OAs5Wp75taQwnxf5zyXnGMghuK8zwFYZKE=
v1,c97FTyu5QMoIu7atRogJfPabvmgzjTGSaIsK2kUwlXE=', '[{},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c96acc28d424a21c96ef', 1, 1798916631244, 1798916631244, 140, 1798916631244, 1, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:03:51 UTC', '#.345Ax+/9y09uyuF
418
U6BR3N0xZXU5slofY9s9S/H9flw+PiPZt/P4xy3EBpg=
batch_da492e547f3588a884ff3de6df199eae
v1,yoqOpmjsHGQgHCPXCiF+gTjlm+n2Nl9DyYetE7SYols=
3', '!SUlnRnZxAmQiI+KouEOtaoCY7JW+33j270y4hvfET4qlBasymfxB3sfBWE1IbzXcIZUivAbgKMqTYg9iqn3oWr53RmyvXGzYMyrHRw==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c96acc28d424a21c96f1', 1, 1798916631244, 1798916631244, 139, 1798916631244, 1, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:03:51 UTC', '#.345Ax+/9y09uyuF
418
U6BR3N0xZXU5slofY9s9S/H9flw+PiPZt/P4xy3EBpg=
batch_da492e547f3588a884ff3de6df199eae
v1,yoqOpmjsHGQgHCPXCiF+gTjlm+n2Nl9DyYetE7SYols=
3', '!SUlnRnZxAmQiI+Kpuo3MLgRSDHvXgWV/W0Q2WqhVmIIZteV/UlSXHDi30gHlkbJb8IkJNNDhs2AJ0m0r1dXwW0km1tRIqXnNYe1y8Q==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c96acc28d424a21c96f3', 1, 1798916631244, 1798916631244, 139, 1798916631244, 1, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:03:51 UTC', '#.345Ax+/9y09uyuF
418
U6BR3N0xZXU5slofY9s9S/H9flw+PiPZt/P4xy3EBpg=
batch_da492e547f3588a884ff3de6df199eae
v1,yoqOpmjsHGQgHCPXCiF+gTjlm+n2Nl9DyYetE7SYols=
3', '!SUlnRnZxAmQiI+KqSiNCROPdJEgl8Gq26RxD/B2fPSARTB1fM749xyd4WegXcYgOh9uBM90SNkM0streqwD3vvaC+wAWXx7K82T0mQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c96acc28d424a21c96eb', 1, 1798916631244, 1798916631244, 118, 1798916631244, 1, 'http_error', 503, true, 'retry', '503; next attempt in 1 h, at 20:03:51 UTC', '#.345Kn99Pob2TTdH
118
vKtMlHijwGga+vm48bFZbZ80L3WVOBLYWKv1Uyh8eNg=
v1,/vN/xG9gk/As/1rdKJHsF4OvTL06aEYkJK7PJDMiQ58=
2026-06', '!SUlnRnZxAmQiI+KrSE3tBzrLjbGJPNlJO3vDZ8m2hhZZifgKfDrBW7iFskcPtnR0/OY5UOztjpDNs4itHo1xN6QJaAUPLLO57fWpBQ==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c96acc28d424a21c96fb', 1, 1798916631244, 1798916631244, 140, 1798916631244, 1, 'http_error', 404, true, 'failed', '404; the retry policy takes this status as final', '#.3455+r3r0wa6vMZ
140
tmFOASdrBtECHxgnvOdfE86m3+x29nYpMXwQP/terHY=
v1,rkFwYIpaD7THUp1NlX4ZS9ZS+C7kaIcSdbj9Jb/dcQk=', '!SUlnRnZxAmQiI+KsHTOeLInSa+U8SK3weWOl2cUC1sao3k1X4/+vRdX7PocPKIM+zKkujqQNUA==', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c9729c737d6233707bef', 1, 1798916633244, 1798916633244, 137, 1798916633244, 9, 'http_error', 410, true, 'failed', '410; the endpoint says that it is gone for good', '#.3452fxLwLizNV0z
137
8J5xcNwpwubrFVrngMTzX2NnzExvHfTjaauCImIFfCc=
v1,w2098zF3YIem6LTAkj7e9OiyEHoScKXHIrWXsRLYDdg=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_attempts VALUES ('dlv_01a2d7c9729c737d6233707bf1', 1, 1798916633244, 1798916633244, 139, 1798916633244, 9, 'http_error', 503, true, 'retry', '503; next attempt in 30 s, at 19:04:23 UTC', '#.345vhpQLwus50VY
139
ZdGZ++907o7TWNv4pNobZljDnGL3D6jCuNB2cCDPK0I=
v1,RPAFEC9jCHf0IwbGJyP/ialHmSL4bjNNxWQklgiX+Lg=', '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d3c', '_operator', 1798916629244, 'setting.changed', 'hookline', 'encrypt_payloads', '{"by":"server on vm","changes":{"encrypt_payloads":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d3d', '_operator', 1798916629244, 'setting.changed', 'hookline', 'allow_networks', '{"by":"server on vm","changes":{"allow_networks":{"old":[],"new":["127.0.0.0/8","::1/128"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d3e', '_operator', 1798916629244, 'setting.changed', 'hookline', 'proxy_url', '{"by":"server on vm","changes":{"proxy_url":{"old":null,"new":"http://127.0.0.1:36619"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d3f', '_operator', 1798916629244, 'setting.changed', 'hookline', 'smtp_url', '{"by":"server on vm","changes":{"smtp_url":{"old":null,"new":"smtp://********@127.0.0.1:8000"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d40', '_operator', 1798916629244, 'setting.changed', 'hookline', 'mail_from', '{"by":"server on vm","changes":{"mail_from":{"old":null,"new":"a@example.com"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d41', '_operator', 1798916629244, 'setting.changed', 'hookline', 'portal_name', '{"by":"server on vm","changes":{"portal_name":{"old":"Hookline","new":"Kept"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d42', 'globex', 1798916629244, 'workspace.updated', 'admin', 'globex', '{"changed":["name","publishRatePerSecond","maxConcurrency","retention"],"changes":{"name":{"old":null,"new":"Globex"},"publishRatePerSecond":{"old":null,"new":1000.0},"maxConcurrency":{"old":null,"new":50},"retention":{"old":null,"new":"90d"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d44', 'globex', 1798916629244, 'token.created', 'admin', 'tok_01a2d7c962fc08ac1b98110d43', '{"scopes":["webhooks:manage"],"name":"Theirs","changes":{"workspace":{"old":null,"new":"globex"},"scopes":{"old":null,"new":["webhooks:manage"]},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00.000Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d45', '_operator', 1798916629244, 'event_type.saved', 'admin', 'filtered', '{"changes":{"name":{"old":null,"new":"filtered"},"description":{"old":null,"new":"Kept"},"schema":{"old":null,"new":{"type":"object"}},"example":{"old":null,"new":{"z":1}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d47', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d46', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/scripted"},"eventTypes":{"old":null,"new":["scripted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d4b', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d4a', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/filtered"},"eventTypes":{"old":null,"new":["filtered"]},"channels":{"old":null,"new":["blue"]},"filter":{"old":null,"new":{"data":{"z":{"$gte":1}}}},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"externalId":{"old":null,"new":"ours-1"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d4f', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d4e', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/authorised"},"eventTypes":{"old":null,"new":["authorised"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}}},"tls":{"old":null,"new":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByjCCAW+gAwIBAgIUSnb41gAskC8xgeUS5W1UHe+o5ZUwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0k5RUZIcmE4RWVLd3hLM2EwIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNJOUVGSHJhOEVlS3d4SzNhMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nVLoq9A1J6SWH5ybEOcOjXzSrzm6fH6jC+ZzkhaEnS6xaOVbINJU82ZO5/2HbHqkk\n1x9iNvV/dge/DknnS4Vlm6NFMEMwHQYDVR0OBBYEFNR4o02dOptm48wL9IHIobXm\nv/I1MBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0kAMEYCIQC5REduGqg8fgDfGnOt7i42fK6C4iH1HePXGzy1ZOe3KAIhAK4Z\ncfwqHBycjXAkqdPwYliF1jENOQ4Js2j6EJWys/zx\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUJ0LhfCMjW5zMDf6QLnxerOTxMSgwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0k5RUZIcmE4RWVLd3hLM2EwIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI0lYVHBFVGowRjJVR1RXUkkwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAAShDB8SUZpxpQWT3FAoPMl9xKszMort80ououiKhNyeajfwldshx1y0cVDPBDA0\nfhnPuY77Oj2acOgC5H8l/eZco4GoMIGlMB0GA1UdDgQWBBT+Rk+TRZniflXjD+vQ\n4LTIgptVdjAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFNR4o02dOptm48wL9IHI\nobXmv/I1MBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCIBDIeQWBG+u6pH7CzsqscjkDzDanSvOOZnf4wyYifKQL\nAiEA0rofeYlLNJbRWudv62Q4V/2XvBTE3vA0SbBD2Anm5/I=\n-----END CERTIFICATE-----\n","clientKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d53', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d52', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/********"},"secretUrl":{"old":null,"new":true},"eventTypes":{"old":null,"new":["shaped"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"signatureSchemes":{"old":null,"new":["standard","svix","custom"]},"customSignature":{"old":null,"new":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}}},"method":{"old":null,"new":"PUT"},"contentType":{"old":null,"new":"application/vnd.acme+json"},"successOn":{"old":null,"new":["409"]},"metadata":{"old":null,"new":{"team":"billing"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d57', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d56', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/held"},"eventTypes":{"old":null,"new":["held"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d58', 'globex', 1798916629244, 'webhook.held', 'admin', 'wh_01a2d7c962fc08ac1b98110d56', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d5c', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d5b', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sqs"},"eventTypes":{"old":null,"new":["sqs"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d60', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d5f', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000"},"eventTypes":{"old":null,"new":["eventbridge"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d64', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d63', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"amqp://user:********@127.0.0.1:8000/"},"eventTypes":{"old":null,"new":["rabbitmq"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"rabbitmq","exchange":"e"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d68', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d67', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d6b', '_operator', 1798916629244, 'event_type.saved', 'admin', 'sent', '{"changes":{"name":{"old":null,"new":"sent"},"description":{"old":null,"new":"Sent"},"schema":{"old":null,"new":{"type":"object","required":["z"]}},"versions":{"old":null,"new":{}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"2"},"olderSchemas":{"old":null,"new":{"1":{"type":"object"}}},"featureFlags":{"old":null,"new":["beta"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d6c', '_operator', 1798916629244, 'event_type.saved', 'admin', 'archived', '{"changes":{"name":{"old":null,"new":"archived"},"description":{"old":null,"new":"Gone"},"versions":{"old":null,"new":{}},"group":{"old":null,"new":"Old"},"deprecated":{"old":null,"new":true},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d6d', '_operator', 1798916629244, 'event_type.archived', 'admin', 'archived', '{"changes":{"archived":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d6f', 'app_01a2d7c962fc08ac1b98110d6e', 1798916629244, 'workspace.updated', 'admin', 'app_01a2d7c962fc08ac1b98110d6e', '{"changed":["name","metadata","webhookRatePerSecond"],"changes":{"name":{"old":null,"new":"Has no uid"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d70', 'globex', 1798916629244, 'workspace.updated', 'admin', 'globex', '{"changed":["metadata","webhookRatePerSecond"],"changes":{"metadata":{"old":{},"new":{"plan":"large"}},"webhookRatePerSecond":{"old":null,"new":100.0}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d72', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d71', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/sent"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"sent"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d74', 'globex', 1798916629244, 'webhook.created', 'admin', 'wh_01a2d7c962fc08ac1b98110d73', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/switched-off"},"eventTypes":{"old":null,"new":["switched-off"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"rateLimitPerSecond":{"old":null,"new":50.0},"signatureSchemes":{"old":null,"new":["svix","standard"]},"payloadFormat":{"old":null,"new":"raw"},"externalId":{"old":null,"new":"switched-off"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d75', 'globex', 1798916629244, 'webhook.updated', 'admin', 'wh_01a2d7c962fc08ac1b98110d73', '{"changed":["transformation","transformationDisabled"],"changes":{"transformation":{"old":null,"new":"(108 bytes, SHA-256 f007afaab065)"},"transformationDisabled":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d76', 'globex', 1798916629244, 'webhook.secret_rotated', 'admin', 'wh_01a2d7c962fc08ac1b98110d71', '{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d7e', 'globex', 1798916629244, 'portal_link.created', 'token:tok_01a2d7c962fc08ac1b98110d43', 'tok_01a2d7c962fc08ac1b98110d7d', '{"readOnly":true,"name":null,"changes":{"capabilities":{"old":null,"new":[]},"expiresAt":{"old":null,"new":"2027-01-09T19:03:49.244Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c962fc08ac1b98110d7f', 'globex', 1798916629244, 'webhook.failing', 'hookline', 'wh_01a2d7c962fc08ac1b98110d67', '{"reason":"retries_exhausted"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c966e407dbb1f02245d4', 'globex', 1798916630244, 'events.cancelled', 'admin', 'globex', '{"count":1,"ids":["cancelled"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c966e407dbb1f02245d5', 'globex', 1798916630244, 'event.erased', 'admin', 'erased', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c966e407dbb1f02245d7', 'globex', 1798916630244, 'delivery.replayed', 'admin', 'dlv_01a2d7c962fc08ac1b98110d6a', '{"deliveryId":"dlv_01a2d7c966e407dbb1f02245d6"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c966e407dbb1f02245d8', 'globex', 1798916630244, 'event.erased', 'admin', 'evt_01a2d7c962fc08ac1b98110d79', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c966e407dbb1f02245d9', 'globex', 1798916630244, 'response.erased', 'admin', 'dlv_01a2d7c962fc08ac1b98110d78', '{"attempt":1}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c966e407dbb1f02245dc', 'globex', 1798916630244, 'webhook.tested', 'admin', 'wh_01a2d7c962fc08ac1b98110d71', '{"deliveryId":"dlv_01a2d7c966e407dbb1f02245db"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c966e407dbb1f02245df', 'globex', 1798916630244, 'webhook.replayed', 'admin', 'wh_01a2d7c962fc08ac1b98110d73', '{"background":true,"since":"2020-01-01T00:00:00Z","until":null,"count":1}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96e6', 'globex', 1798916631244, 'workspace.updated', 'admin', 'globex', '{"changed":["alias","webhookRatePerSecond"],"changes":{"alias":{"old":null,"new":"globex-inc"},"webhookRatePerSecond":{"old":100.0,"new":99.5}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96e7', '_operator', 1798916631244, 'event_type.saved', 'admin', 'versioned', '{"changes":{"name":{"old":null,"new":"versioned"},"schema":{"old":null,"new":{"type":"object"}},"versions":{"old":null,"new":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}},"deprecated":{"old":null,"new":false},"archived":{"old":null,"new":false},"schemaVersion":{"old":null,"new":"1"},"olderSchemas":{"old":null,"new":{}}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96e9', 'globex', 1798916631244, 'webhook.created', 'admin', 'wh_01a2d7c96acc28d424a21c96e8', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/versioned"},"eventTypes":{"old":null,"new":["versioned"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"apiVersion":{"old":null,"new":"2026-06"},"expiresAt":{"old":null,"new":"2099-01-01T00:00:00Z"},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96ed', 'globex', 1798916631244, 'webhook.created', 'admin', 'wh_01a2d7c96acc28d424a21c96ec', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/batched"},"eventTypes":{"old":null,"new":["batched"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"ordered":{"old":null,"new":true},"batch":{"old":null,"new":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96f5', 'globex', 1798916631244, 'webhook.created', 'admin', 'wh_01a2d7c96acc28d424a21c96f4', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/bucket"},"eventTypes":{"old":null,"new":["s3"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96f7', 'globex', 1798916631244, 'webhook.created', 'admin', 'wh_01a2d7c96acc28d424a21c96f6', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/v1/projects/shop/topics/events"},"eventTypes":{"old":null,"new":["pubsub"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"destination":{"old":null,"new":{"type":"pubsub","serviceAccountKey":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96f9', 'globex', 1798916631244, 'webhook.created', 'admin', 'wh_01a2d7c96acc28d424a21c96f8', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/escalated"},"eventTypes":{"old":null,"new":["escalated"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"escalationUrl":{"old":null,"new":"http://127.0.0.1:8000/********"},"auth":{"old":null,"new":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96fd', 'app_01a2d7c962fc08ac1b98110d6e', 1798916631244, 'portal_link.created', 'admin', 'tok_01a2d7c96acc28d424a21c96fc', '{"readOnly":false,"name":null,"changes":{"expiresAt":{"old":null,"new":"2027-01-03T19:03:51.244Z"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c96ff', 'globex', 1798916631244, 'events.erased', 'admin', 'globex', '{"count":1,"ids":["cancelled"]}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96acc28d424a21c9700', 'globex', 1798916631244, 'webhook.failing', 'hookline', 'wh_01a2d7c96acc28d424a21c96f8', '{"reason":"rejected"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62741', 'globex', 1798916632244, 'webhook.created', 'admin', 'wh_01a2d7c96eb401bc0b33d62740', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/waiting"},"eventTypes":{"old":null,"new":["waiting"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62742', '_operator', 1798916632244, 'setting.changed', 'test', 'verify_endpoints', '{"by":"hand","changes":{"verify_endpoints":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62745', 'globex', 1798916632244, 'webhook.created', 'admin', 'wh_01a2d7c96eb401bc0b33d62743', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/unverified"},"eventTypes":{"old":null,"new":["unverified"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62749', '_operator', 1798916632244, 'setting.changed', 'test', 'verify_endpoints', '{"by":"hand","changes":{"verify_endpoints":{"old":true,"new":false}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d6274b', 'globex', 1798916632244, 'webhook.held', 'token:tok_01a2d7c962fc08ac1b98110d43', 'wh_01a2d7c962fc08ac1b98110d4a', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d6274d', 'globex', 1798916632244, 'webhook.created', 'admin', 'wh_01a2d7c96eb401bc0b33d6274c', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/late"},"eventTypes":{"old":null,"new":["sent"]},"retryPolicy":{"old":null,"new":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62751', 'globex', 1798916632244, 'workspace.held', 'admin', 'globex', '{"changes":{"held":{"old":false,"new":true}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62752', 'globex', 1798916632244, 'webhook.secret_revealed', 'admin', 'wh_01a2d7c962fc08ac1b98110d71', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62753', 'globex', 1798916632244, 'webhook.secret_revealed', 'admin', 'wh_01a2d7c962fc08ac1b98110d73', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62754', 'globex', 1798916632244, 'webhook.secret_revealed', 'admin', 'wh_01a2d7c962fc08ac1b98110d46', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c96eb401bc0b33d62755', 'globex', 1798916632244, 'webhook.secret_revealed', 'admin', 'wh_01a2d7c962fc08ac1b98110d67', '{}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707bd6', '_operator', 1798916633244, 'setting.changed', 'test', 'encrypt_payloads', '{"by":"hand","changes":{"encrypt_payloads":{"old":true,"new":false}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707bd8', 'acme', 1798916633244, 'workspace.updated', 'test', 'acme', '{"changed":["members"],"changes":{"members":{"old":[],"new":[{"email":"a@example.com","role":"owner"}]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707bda', 'acme', 1798916633244, 'token.created', 'test', 'tok_01a2d7c9729c737d6233707bd9', '{"scopes":["webhooks:read"],"name":null,"changes":{"workspace":{"old":null,"new":"acme"},"scopes":{"old":null,"new":["webhooks:read"]}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707bdc', 'acme', 1798916633244, 'webhook.created', 'test', 'wh_01a2d7c9729c737d6233707bdb', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivered"},"eventTypes":{"old":null,"new":["delivered"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707bde', 'acme', 1798916633244, 'webhook.created', 'test', 'wh_01a2d7c9729c737d6233707bdd', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/failed"},"eventTypes":{"old":null,"new":["failed"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707be0', 'acme', 1798916633244, 'webhook.created', 'test', 'wh_01a2d7c9729c737d6233707bdf', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/exhausted"},"eventTypes":{"old":null,"new":["exhausted"]},"retryPolicy":{"old":null,"new":{"waitsMs":[],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707be2', 'acme', 1798916633244, 'webhook.created', 'test', 'wh_01a2d7c9729c737d6233707be1', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/paused"},"eventTypes":{"old":null,"new":["paused"]},"retryPolicy":{"old":null,"new":"extended"},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707be4', 'acme', 1798916633244, 'webhook.created', 'test', 'wh_01a2d7c9729c737d6233707be3', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/retrying"},"eventTypes":{"old":null,"new":["retrying"]},"retryPolicy":{"old":null,"new":{"waitsMs":[30000],"jitter":0}},"headers":{"old":null,"new":{"X-Key":"********"}},"ordered":{"old":null,"new":true},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707be6', 'acme', 1798916633244, 'webhook.created', 'test', 'wh_01a2d7c9729c737d6233707be5', '{"host":"127.0.0.1","changes":{"url":{"old":null,"new":"http://127.0.0.1:8000/delivering"},"eventTypes":{"old":null,"new":["delivering"]},"headers":{"old":null,"new":{"X-Key":"********"}},"secret":{"old":null,"new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707be7', 'acme', 1798916633244, 'webhook.secret_rotated', 'test', 'wh_01a2d7c9729c737d6233707bdb', '{"overlapSeconds":86400,"changes":{"secret":{"old":"********","new":"********"}}}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707bf4', 'acme', 1798916633244, 'webhook.failing', 'hookline', 'wh_01a2d7c9729c737d6233707bdf', '{"reason":"retries_exhausted"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707bf7', 'acme', 1798916633244, 'webhook.failing', 'hookline', 'wh_01a2d7c9729c737d6233707bdd', '{"reason":"rejected"}');
INSERT INTO public.hookline_audit VALUES ('aud_01a2d7c9729c737d6233707bfa', 'acme', 1798916633244, 'webhook.paused', 'hookline', 'wh_01a2d7c9729c737d6233707be1', '{"reason":"gone","changes":{"disabled":{"old":false,"new":true}}}');
INSERT INTO public.hookline_challenges VALUES ('chal_01a2d7c96eb401bc0b33d62748', 'globex', '127.0.0.1', 1798916632244);
INSERT INTO public.hookline_constants VALUES ('#.345c7ABxpLLJkvu', 'globex', 'wh_01a2d7c962fc08ac1b98110d46', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345pKJC0VzN1ydq', 'globex', 'wh_01a2d7c962fc08ac1b98110d4a', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3452itkWeXNgs/9', 'globex', 'wh_01a2d7c962fc08ac1b98110d4e', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345FRuJhL2jjEXf', 'globex', 'wh_01a2d7c962fc08ac1b98110d52', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345UR4UDbMF0Bxa', 'globex', 'wh_01a2d7c962fc08ac1b98110d56', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345Yxmg7IylCc7+', 'globex', 'wh_01a2d7c962fc08ac1b98110d5b', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345foBdthMJttRN', 'globex', 'wh_01a2d7c962fc08ac1b98110d5f', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3454RuD0ehB3du6', 'globex', 'wh_01a2d7c962fc08ac1b98110d67', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.345jvltx3tnLWG2', 'globex', 'wh_01a2d7c962fc08ac1b98110d4a', '{"url":"http://127.0.0.1:8000/filtered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.3453zY/7aiTytIx', 'globex', 'wh_01a2d7c962fc08ac1b98110d67', '{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345CT6c2KNIQUU/', 'globex', 'wh_01a2d7c962fc08ac1b98110d5b', '{"url":"http://127.0.0.1:8000/sqs","headers":{"Hookline-Event-Id":0,"Hookline-Event-Type":1,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Content-Type":5,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"SendMessage"}');
INSERT INTO public.hookline_constants VALUES ('#.345J2DA92AQvBEx', 'globex', 'wh_01a2d7c962fc08ac1b98110d52', '{"url":"http://127.0.0.1:8000/********","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"X-Signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3},"method":"PUT"}');
INSERT INTO public.hookline_constants VALUES ('#.345VnV5yMZm00FE', 'globex', 'wh_01a2d7c962fc08ac1b98110d71', '{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345yOTv2YrwBI0Y', 'globex', 'wh_01a2d7c962fc08ac1b98110d5f', '{"url":"http://127.0.0.1:8000","headers":{},"method":"PutEvents"}');
INSERT INTO public.hookline_constants VALUES ('#.345Vc3/7dd6N37w', 'globex', 'wh_01a2d7c962fc08ac1b98110d4e', '{"url":"http://127.0.0.1:8000/authorised","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345t2ttZOtr8WUV', 'globex', 'wh_01a2d7c962fc08ac1b98110d73', '{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345CmpffHlkk0EH', 'globex', 'wh_01a2d7c962fc08ac1b98110d73', '{"url":"http://127.0.0.1:8000/switched-off","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":null,"webhook-id":0,"webhook-timestamp":4,"svix-id":0,"svix-timestamp":4,"svix-signature":null,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345m3GmfeWDRQII', 'globex', 'wh_01a2d7c962fc08ac1b98110d46', '{"url":"http://127.0.0.1:8000/scripted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345kwoA0YMaNA20', 'globex', 'wh_01a2d7c962fc08ac1b98110d71', '{"waitsMs":[],"maxAttempts":1,"jitter":0.1,"timeoutMs":15000,"retryOn":["3xx","4xx","5xx"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":16000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.345OvuHLmsRB17B', 'globex', 'wh_01a2d7c96acc28d424a21c96e8', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345SmbyRXS6Mw/J', 'globex', 'wh_01a2d7c96acc28d424a21c96ec', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345ixku4qRmjiy8', 'globex', 'wh_01a2d7c96acc28d424a21c96f8', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3455+r3r0wa6vMZ', 'globex', 'wh_01a2d7c96acc28d424a21c96f8', '{"url":"http://127.0.0.1:8000/escalated","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Authorization":"Bearer ********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345Ax+/9y09uyuF', 'globex', 'wh_01a2d7c96acc28d424a21c96ec', '{"url":"http://127.0.0.1:8000/batched","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":0,"Hookline-Attempt":3,"Hookline-Batch-Size":null},"is_batch":true}');
INSERT INTO public.hookline_constants VALUES ('#.345Kn99Pob2TTdH', 'globex', 'wh_01a2d7c96acc28d424a21c96e8', '{"url":"http://127.0.0.1:8000/versioned","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3,"Hookline-Api-Version":null}}');
INSERT INTO public.hookline_constants VALUES ('#.345yC+1MlESSU02', 'globex', 'wh_01a2d7c96acc28d424a21c96f4', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3457ivOLFd3heSy', 'globex', 'wh_01a2d7c96acc28d424a21c96f6', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.345iVLMlQf56r5m', 'globex', 'wh_01a2d7c96eb401bc0b33d62743', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3459KQefPPsvnBS', 'acme', 'wh_01a2d7c9729c737d6233707bdf', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}');
INSERT INTO public.hookline_constants VALUES ('#.345b/A0WAQSg9RH', 'acme', 'wh_01a2d7c9729c737d6233707be3', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}');
INSERT INTO public.hookline_constants VALUES ('#.3450egT2Z5K1W68', 'acme', 'wh_01a2d7c9729c737d6233707bdf', '{"url":"http://127.0.0.1:8000/exhausted","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345vhpQLwus50VY', 'acme', 'wh_01a2d7c9729c737d6233707be3', '{"url":"http://127.0.0.1:8000/retrying","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345a+QZTTtiu+UD', 'acme', 'wh_01a2d7c9729c737d6233707bdb', '{"url":"http://127.0.0.1:8000/delivered","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.3452fxLwLizNV0z', 'acme', 'wh_01a2d7c9729c737d6233707be1', '{"url":"http://127.0.0.1:8000/paused","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345UBrI1QnVuXtb', 'acme', 'wh_01a2d7c9729c737d6233707bdd', '{"url":"http://127.0.0.1:8000/failed","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_constants VALUES ('#.345I6lTsnlFsQPN', 'acme', 'wh_01a2d7c9729c737d6233707be5', '{"url":"http://127.0.0.1:8000/delivering","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":5,"webhook-id":0,"webhook-timestamp":4,"webhook-signature":null,"Hookline-Event-Id":0,"Hookline-Event-Type":1,"Hookline-Delivery-Id":2,"Hookline-Attempt":3}}');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d5a', 'globex', 'wh_01a2d7c962fc08ac1b98110d56', 'globex/evt_01a2d7c962fc08ac1b98110d59', 'held', 'event', NULL, '#.345UR4UDbMF0Bxa', 'envelope', 1798916629244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d7c', 'globex', 'wh_01a2d7c962fc08ac1b98110d73', 'globex/evt_01a2d7c962fc08ac1b98110d7b', 'switched-off', 'event', NULL, 'extended', 'raw', 1798916629244, 'delivered', NULL, 1, 200, 17, 1799703079244, 1798916629244, NULL, NULL, 1798916629244, '#.345CmpffHlkk0EH
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,O/OvASLX+wP1OkDJ/1jvzWEfG/I2HfylzAb49+UYvOw=
v1,O/OvASLX+wP1OkDJ/1jvzWEfG/I2HfylzAb49+UYvOw=', NULL, '!A6mlVs5V2nsbnjeRBp1m2/vRzJpZtYpnQMSxEUCD6pp+U6iBJSDvNfvwCF4s/xcjn+vOiT9PELAMGYqP8w==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d55', 'globex', 'wh_01a2d7c962fc08ac1b98110d52', 'globex/evt_01a2d7c962fc08ac1b98110d54', 'shaped', 'event', NULL, '#.345FRuJhL2jjEXf', 'envelope', 1798916629244, 'retrying', NULL, 1, 503, 16, 1798949029244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d69', 'globex', 'wh_01a2d7c962fc08ac1b98110d67', 'globex/dead', 'exhausted', 'event', NULL, '#.3454RuD0ehB3du6', 'envelope', 1798916629244, 'exhausted', 'retries_exhausted', 1, 503, 17, 1798916704244, 1798916629244, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d4d', 'globex', 'wh_01a2d7c962fc08ac1b98110d4a', 'globex/evt_01a2d7c962fc08ac1b98110d4c', 'filtered', 'event', NULL, '#.345pKJC0VzN1ydq', 'envelope', 1798916629244, 'retrying', NULL, 1, 503, 17, 1798949029244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d5e', 'globex', 'wh_01a2d7c962fc08ac1b98110d5b', 'globex/evt_01a2d7c962fc08ac1b98110d5d', 'sqs', 'event', NULL, '#.345Yxmg7IylCc7+', 'envelope', 1798916629244, 'retrying', NULL, 1, 503, 18, 1798949029244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d62', 'globex', 'wh_01a2d7c962fc08ac1b98110d5f', 'globex/evt_01a2d7c962fc08ac1b98110d61', 'eventbridge', 'event', NULL, '#.345foBdthMJttRN', 'envelope', 1798916629244, 'retrying', NULL, 1, 503, 18, 1798949029244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d51', 'globex', 'wh_01a2d7c962fc08ac1b98110d4e', 'globex/evt_01a2d7c962fc08ac1b98110d50', 'authorised', 'event', NULL, '#.3452itkWeXNgs/9', 'envelope', 1798916629244, 'retrying', NULL, 1, 503, 18, 1798949029244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d49', 'globex', 'wh_01a2d7c962fc08ac1b98110d46', 'globex/evt_01a2d7c962fc08ac1b98110d48', 'scripted', 'event', NULL, '#.345c7ABxpLLJkvu', 'envelope', 1798916629244, 'retrying', NULL, 1, 503, 0, 1798949029244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d65', 'globex', 'wh_01a2d7c962fc08ac1b98110d46', 'globex/cancelled', 'scripted', 'event', NULL, '#.345c7ABxpLLJkvu', 'envelope', 1798916629244, 'failed', 'cancelled', 1, 503, 0, 1798949029244, 1798916630244, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d66', 'globex', 'wh_01a2d7c962fc08ac1b98110d46', 'globex/erased', 'scripted', 'event', NULL, '#.345c7ABxpLLJkvu', 'envelope', 1798916629244, 'failed', 'cancelled', 1, 503, 0, 1798949029244, 1798916630244, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d7a', 'globex', 'wh_01a2d7c962fc08ac1b98110d73', 'globex/evt_01a2d7c962fc08ac1b98110d79', 'switched-off', 'event', NULL, 'extended', 'raw', 1798916629244, 'delivered', NULL, 1, 200, 17, 1799703079244, 1798916629244, NULL, NULL, 1798916629244, '#.345t2ttZOtr8WUV
9
691Xjv1BaRBJEZlKaiNpAZZXwTpNNdJXJszeVwACHDI=
v1,BH1cDd+X+LmkmmixmlvyhXYgNGIc8LACSjGRzWeRlqs=
v1,BH1cDd+X+LmkmmixmlvyhXYgNGIc8LACSjGRzWeRlqs=', NULL, '[{},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d78', 'globex', 'wh_01a2d7c962fc08ac1b98110d71', 'globex/evt_01a2d7c962fc08ac1b98110d77', 'sent', 'event', NULL, 'extended', 'raw', 1798916629244, 'delivered', NULL, 1, 200, 17, 1799703079244, 1798916629244, NULL, NULL, 1798916629244, '#.345VnV5yMZm00FE
8
o8kOO3RI0j2erOvQ6/FcrhAOIfmyxojz+dI47c0m1n8=
v1,XU5dNHnkSi6CKRJ5QDqzGDNY6enBNgXy+KtnFl3Jc20= v1,EWCJCXlv1wkKNoOH8GbQTRRIjxSDGZUlR/5YMdtomlM=
v1,XU5dNHnkSi6CKRJ5QDqzGDNY6enBNgXy+KtnFl3Jc20= v1,EWCJCXlv1wkKNoOH8GbQTRRIjxSDGZUlR/5YMdtomlM=', NULL, '[{},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c966e407dbb1f02245db', 'globex', 'wh_01a2d7c962fc08ac1b98110d71', 'globex/test_01a2d7c966e407dbb1f02245da', 'sent', 'test', NULL, '#.345kwoA0YMaNA20', 'raw', 1798916630244, 'delivered', NULL, 1, 200, 8, 1798916646244, 1798916630244, NULL, NULL, 1798916630244, '{"url":"http://127.0.0.1:8000/sent","headers":{"User-Agent":"Hookline/1.2.0","Accept-Encoding":"identity","X-Key":"********","Content-Type":"application/json","webhook-id":"test_01a2d7c966e407dbb1f02245da","webhook-timestamp":"1798916630","svix-id":"test_01a2d7c966e407dbb1f02245da","svix-timestamp":"1798916630","svix-signature":"v1,iD3wZa3KxJCOgegDQ/sakg/a2XdckiJsrCHroJKzSJU= v1,x+P5bpQXyE2YvcA3O3+BjOZ3v4TTT28h/NWcHW+i52g=","webhook-signature":"v1,iD3wZa3KxJCOgegDQ/sakg/a2XdckiJsrCHroJKzSJU= v1,x+P5bpQXyE2YvcA3O3+BjOZ3v4TTT28h/NWcHW+i52g=","Hookline-Event-Id":"test_01a2d7c966e407dbb1f02245da","Hookline-Event-Type":"sent","Hookline-Delivery-Id":"dlv_01a2d7c966e407dbb1f02245db","Hookline-Attempt":"1"},"bodyDigest":"sha256:158ff90dff620c2865a550808e608c25ced202bc435a0db55a4c9ead4398d3c4","bytes":7}', NULL, '!H9vAX8hJBFmSGr6EfOx/u2WYqwVkCCI3D4lnLSYCGV8eHxP1t0yPrjcHmb7hfvbGun2k4HxN//iAViNaPw==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c966e407dbb1f02245d6', 'globex', 'wh_01a2d7c962fc08ac1b98110d67', 'globex/resolved', 'exhausted', 'replay', 'dlv_01a2d7c962fc08ac1b98110d6a', '#.3454RuD0ehB3du6', 'envelope', 1798916630244, 'delivered', NULL, 1, 200, 1, 1798916705244, 1798916630244, NULL, NULL, 1798916630244, '#.3453zY/7aiTytIx
118
sCCgXhAcgmDdUj9jW33W9q3WmXxWkTkt+Z7L5x9Zs0s=
v1,dirAYROytxsxCDAZjcOxFA5UbX3VAVuc70FpWToq97I=', NULL, '!WTm2Rx7UeMnlHUXwNecN/57sApdt2WpTkFJ/7QnLWWPm0E299iqaBTmaczIiUYVIyI3HJ6hQFA==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c966e407dbb1f02245de', 'globex', 'wh_01a2d7c962fc08ac1b98110d73', 'globex/evt_01a2d7c962fc08ac1b98110d7b', 'switched-off', 'replay', 'dlv_01a2d7c962fc08ac1b98110d7c', 'extended', 'raw', 1798916630244, 'delivered', NULL, 1, 200, 1, 1799703080244, 1798916630244, NULL, NULL, 1798916630244, '#.345CmpffHlkk0EH
3
HrfFTVKDG7/olCrwscVrdAlSOlntbKmcEXT+9+sywbU=
text/csv
v1,A/CZ/Q0qC3Ox8+4pMPXDhvxKD2q1oN7zV32ljcK6REo=
v1,A/CZ/Q0qC3Ox8+4pMPXDhvxKD2q1oN7zV32ljcK6REo=', NULL, '!WTm2Rx7UeMnlHUXxwzKV1bzbD2xT4XKm7ZanhJdi+c/JQfxxVFWpuL+LK9pijfJmHJM769Fs9Ih40IkQDw==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c962fc08ac1b98110d6a', 'globex', 'wh_01a2d7c962fc08ac1b98110d67', 'globex/resolved', 'exhausted', 'event', NULL, '#.3454RuD0ehB3du6', 'envelope', 1798916629244, 'exhausted', 'retries_exhausted', 1, 503, 16, 1798916704244, 1798916629244, 1798916630244, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96acc28d424a21c96e5', 'globex', 'wh_01a2d7c962fc08ac1b98110d73', 'globex/evt_01a2d7c96acc28d424a21c96e4', 'switched-off', 'event', NULL, 'extended', 'raw', 1798916631244, 'delivered', NULL, 1, 200, 0, 1799703081244, 1798916631244, NULL, NULL, 1798916631244, '#.345CmpffHlkk0EH
3
cHoYWTVIvLuwC1ZbRPzn/dVzgRqPXqnrUku3AryClNE=
text/csv
v1,kyS81ak44z6dobNAQqVVj2RC/OSskgo0+kF3AtYid6I=
v1,kyS81ak44z6dobNAQqVVj2RC/OSskgo0+kF3AtYid6I=', NULL, '!SUlnRnZxAmQiI+Kn/aX9L8PYzWDaNMmp1P+P7Wt5HffbPGgCs8Zhffbh8Z7N/LpRHd3p8CiSK2xvXwuD8w==', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96acc28d424a21c96ef', 'globex', 'wh_01a2d7c96acc28d424a21c96ec', 'globex/evt_01a2d7c96acc28d424a21c96ee', 'batched', 'event', NULL, '#.345SmbyRXS6Mw/J', 'envelope', 1798916631244, 'retrying', NULL, 1, 503, 1, 1798949031244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96acc28d424a21c96f1', 'globex', 'wh_01a2d7c96acc28d424a21c96ec', 'globex/evt_01a2d7c96acc28d424a21c96f0', 'batched', 'event', NULL, '#.345SmbyRXS6Mw/J', 'envelope', 1798916631244, 'retrying', NULL, 1, 503, 1, 1798949031244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96acc28d424a21c96f3', 'globex', 'wh_01a2d7c96acc28d424a21c96ec', 'globex/evt_01a2d7c96acc28d424a21c96f2', 'batched', 'event', NULL, '#.345SmbyRXS6Mw/J', 'envelope', 1798916631244, 'retrying', NULL, 1, 503, 1, 1798949031244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96acc28d424a21c96eb', 'globex', 'wh_01a2d7c96acc28d424a21c96e8', 'globex/evt_01a2d7c96acc28d424a21c96ea', 'versioned', 'event', NULL, '#.345OvuHLmsRB17B', 'envelope', 1798916631244, 'retrying', NULL, 1, 503, 1, 1798949031244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-06');
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96acc28d424a21c96fb', 'globex', 'wh_01a2d7c96acc28d424a21c96f8', 'globex/evt_01a2d7c96acc28d424a21c96fa', 'escalated', 'event', NULL, '#.345ixku4qRmjiy8', 'envelope', 1798916631244, 'failed', 'rejected', 1, 404, 1, 1798949031244, 1798916631244, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96eb401bc0b33d6273d', 'globex', 'wh_01a2d7c96acc28d424a21c96f4', 'globex/evt_01a2d7c96eb401bc0b33d6273c', 's3', 'event', NULL, '#.345yC+1MlESSU02', 'envelope', 1798916632244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96eb401bc0b33d6273f', 'globex', 'wh_01a2d7c96acc28d424a21c96f6', 'globex/evt_01a2d7c96eb401bc0b33d6273e', 'pubsub', 'event', NULL, '#.3457ivOLFd3heSy', 'envelope', 1798916632244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96eb401bc0b33d62747', 'globex', 'wh_01a2d7c96eb401bc0b33d62743', 'globex/evt_01a2d7c96eb401bc0b33d62746', 'unverified', 'event', NULL, '#.345iVLMlQf56r5m', 'envelope', 1798916632244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c96eb401bc0b33d6274a', 'globex', 'wh_01a2d7c962fc08ac1b98110d46', 'globex/not-yet-scripted', 'scripted', 'event', NULL, '#.345c7ABxpLLJkvu', 'envelope', 1798916632244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707bf3', 'acme', 'wh_01a2d7c9729c737d6233707be3', 'acme/evt_01a2d7c9729c737d6233707bf2', 'retrying', 'event', NULL, '#.345b/A0WAQSg9RH', 'envelope', 1798916633244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707be9', 'acme', 'wh_01a2d7c9729c737d6233707bdb', 'acme/evt_01a2d7c9729c737d6233707be8', 'delivered', 'event', NULL, 'standard', 'envelope', 1798916633244, 'delivered', NULL, 1, 200, 9, 1799530253244, 1798916633244, NULL, NULL, 1798916633244, '#.345a+QZTTtiu+UD
140
sqR9ZkA8Pg1aH2k9JWRBYVq++YNHN4l8wr47We5cR9M=
v1,MtjuHd+XanD5kUhhTuFXAlspPZNHEs9ty4C4b1ZxQxU= v1,4qtZzwrqZ3/prN+UFBc5k8aZ35OPCbYUk4xEpExfu7A=', NULL, '[{"content-length":"0"},""]', NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707bed', 'acme', 'wh_01a2d7c9729c737d6233707bdf', 'acme/evt_01a2d7c9729c737d6233707bec', 'exhausted', 'event', NULL, '#.3459KQefPPsvnBS', 'envelope', 1798916633244, 'exhausted', 'retries_exhausted', 1, 500, 7, 1798916708244, 1798916633244, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707beb', 'acme', 'wh_01a2d7c9729c737d6233707bdd', 'acme/evt_01a2d7c9729c737d6233707bea', 'failed', 'event', NULL, 'standard', 'envelope', 1798916633244, 'failed', 'rejected', 1, 404, 9, 1799530253244, 1798916633244, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707bef', 'acme', 'wh_01a2d7c9729c737d6233707be1', 'acme/evt_01a2d7c9729c737d6233707bee', 'paused', 'event', NULL, 'extended', 'envelope', 1798916633244, 'failed', 'rejected', 1, 410, 9, 1799703083244, 1798916633244, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707bf1', 'acme', 'wh_01a2d7c9729c737d6233707be3', 'acme/evt_01a2d7c9729c737d6233707bf0', 'retrying', 'event', NULL, '#.345b/A0WAQSg9RH', 'envelope', 1798916633244, 'retrying', NULL, 1, 503, 9, 1799003123244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707c01', 'acme', 'wh_01a2d7c9729c737d6233707be5', 'acme/evt_01a2d7c9729c737d6233707c00', 'delivering', 'event', NULL, 'standard', 'envelope', 1798916633244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707c03', 'acme', 'wh_01a2d7c9729c737d6233707bdb', 'acme/evt_01a2d7c9729c737d6233707c02', 'delivered', 'event', NULL, 'standard', 'envelope', 1798916633244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_deliveries VALUES ('dlv_01a2d7c9729c737d6233707c04', 'acme', NULL, 'acme/evt_01a2d7c9729c737d6233707c02', 'delivered', 'event', NULL, 'fixed', 'envelope', 1798916633244, 'pending', NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_event_types VALUES ('filtered', 'Kept', NULL, false, false, 1798916629244, 1798916629244, NULL, '{"z":1}', '{"type":"object"}');
INSERT INTO public.hookline_event_types VALUES ('sent', 'Sent', NULL, false, false, 1798916629244, 1798916629244, '{"version":"2","other_schemas":{"1":{"type":"object"}},"feature_flags":["beta"]}', NULL, '{"type":"object","required":["z"]}');
INSERT INTO public.hookline_event_types VALUES ('archived', 'Gone', 'Old', true, true, 1798916629244, 1798916629244, NULL, NULL, NULL);
INSERT INTO public.hookline_event_types VALUES ('versioned', NULL, NULL, false, false, 1798916631244, 1798916631244, '{"versions":{"2026-06":{"schema":{"type":"object"},"example":{"old":true}}}}', NULL, '{"type":"object"}');
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d48', 'globex', 'evt_01a2d7c962fc08ac1b98110d48', 'scripted', 1798916629244, 1798916629244, 1, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!kI1a3cjqOut98j8DFARFtyK33PKSlAzmkUfLwHIm2VWdPj8PhwW2YXbntYcjko2aCriq1LEDRFORK/I2smsJ', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d4c', 'globex', 'evt_01a2d7c962fc08ac1b98110d4c', 'filtered', 1798916629244, 1798916629244, 2, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!j8SFyeuGD3P0wOlpoPNplWQNjYOaOEl/6hVYs5D8O49FJbWA68DLyLMCYkARuUG03CdBMKcBWHNPrwYqmJVY', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d50', 'globex', 'evt_01a2d7c962fc08ac1b98110d50', 'authorised', 1798916629244, 1798916629244, 3, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!0xyhtWfr/5t0uGCh6HjzE8HEYzpZuYoAhGaAwUbiGqUTY5ldyVFbxxEh4XzllVx2Tf21ZlLJ1/MJlzA2yrxe', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d54', 'globex', 'evt_01a2d7c962fc08ac1b98110d54', 'shaped', 1798916629244, 1798916629244, 4, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!0IORsPAyQlBHemqhUVFn3YFENjOO3DgkB7/FO0EcIOqybwQ2vRQU2wPG4HoT4ZuEzl+pB05lZNR/yVZmB413', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d59', 'globex', 'evt_01a2d7c962fc08ac1b98110d59', 'held', 1798916629244, 1798916629244, 5, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!p7H1N6Ug7UQukP0Vh2bj8dzRqP3t43bTIcWGMjRp0yBIW/73ueYmh5sqolVedvQTdLfa1IkLwvtldOyu8zpO', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d5d', 'globex', 'evt_01a2d7c962fc08ac1b98110d5d', 'sqs', 1798916629244, 1798916629244, 6, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!Agb13hEasHpthxthyNpuLes8BksdPydb6kwjKs80lsfm1ASzicELMIvK12dir1cnw6DD1IF4iFfpY/k5V0+K', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d61', 'globex', 'evt_01a2d7c962fc08ac1b98110d61', 'eventbridge', 1798916629244, 1798916629244, 7, 'live', NULL, 'order-7', 'one', NULL, false, NULL, NULL, 35, '!b8dOjuVBTGQ4uGJKqw7vNuOV5qb5vWERPDQDzRmAyNGcXE5jKDxOQnFlAn1JHsTWTpgYInE/A5zB9c/A0Q1q', NULL, 'blue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/dead', 'globex', 'dead', 'exhausted', 1798916629244, 1798916629244, 10, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!txLcF+0zXaEUa4IBED0rezJtHFU090rZXDrQ8apvVv/yxVy+cdE1ohFc0GmE8PIcnweqb44Ctn5ZlJuBrys8', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/resolved', 'globex', 'resolved', 'exhausted', 1798916629244, 1798916629244, 11, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!JjMgncgkP2TJxXelZnTYOqzrz+DEoDffwqIivT8BbPjUPtA+29YtMiIPl1G1h4QORnYEN3OmGEbKFqTIZDMZ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d77', 'globex', 'evt_01a2d7c962fc08ac1b98110d77', 'sent', 1798916629244, 1798916629244, 12, 'live', 'globex/~0e1da99f8a297a3a9a12e9a9371e382d', NULL, NULL, NULL, false, NULL, NULL, 8, '!hh9KqOxhRSdamtgGfIEBoGBVmS7DCFwRKoZDEZoXKVOP3ifl', NULL, 'blue', NULL, 'globex/theirs-1', 'tagged', NULL, 1801508629244, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d7b', 'globex', 'evt_01a2d7c962fc08ac1b98110d7b', 'switched-off', 1798916629244, 1798916629244, 14, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 5, '!pg5IlHF6RMGtIQp616N5hKZoC+KhVKppoyroMi3yKSgZ', NULL, NULL, NULL, NULL, NULL, 'text/csv', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/superseded', 'globex', 'superseded', 'waiting', 1798916632244, 1798916632244, 23, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!Tt0UKSpsS5xWH0m5GCGiQJyb3uEwDUx2ZfsSsPzyoIeIbUkVLSQO+KBWm5TAS/dgKdShl3WozOys86wrKsmM', 1798916632244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798916632244, NULL, '{"key":"doc-7","waitMs":600000}', 'last');
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96eb401bc0b33d62746', 'globex', 'evt_01a2d7c96eb401bc0b33d62746', 'unverified', 1798916632244, 1798916632244, 24, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!IwlfmzslFs92YVv+k5mMFGLW2TgFHi7KPZswGbZLvDd9mbc2CAGav5bN0Jqs/InK4hyYaaSDFRkDAhUtHsil', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/erased', 'globex', 'erased', 'scripted', 1798916629244, 1798916629244, 9, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798916630244, NULL, 1798916630244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/not-yet-scripted', 'globex', 'not-yet-scripted', 'scripted', 1798916632244, 1798916632244, 25, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!538KvVgyjolY1TjZY0uPh+K76HOEU4dqQzcWMgBSKzRINpVJS+DsiL5VA0naV5gg/eJXtlEUnsgrequyp6Ku', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c962fc08ac1b98110d79', 'globex', 'evt_01a2d7c962fc08ac1b98110d79', 'switched-off', 1798916629244, 1798916629244, 13, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798916630244, NULL, 1798916630244, 'globex/expunged', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/test_01a2d7c966e407dbb1f02245da', 'globex', 'test_01a2d7c966e407dbb1f02245da', 'sent', 1798916630244, 1798916630244, NULL, 'test', NULL, NULL, NULL, NULL, false, NULL, NULL, 7, '!VtGgGxy9fc3siv0fF/NPPzsNCKWShSA+vgWRKQ8u4P80PU8=', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96acc28d424a21c96e4', 'globex', 'evt_01a2d7c96acc28d424a21c96e4', 'switched-off', 1798916631244, 1798916631244, 15, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 5, '!nyisjpzkTij//MqlR6HIwWh+SRJax90n1fqTLqRq384U', NULL, NULL, NULL, NULL, NULL, 'text/csv', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96acc28d424a21c96ea', 'globex', 'evt_01a2d7c96acc28d424a21c96ea', 'versioned', 1798916631244, 1798916631244, 16, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 48, '!bPV4JARecmEjknm96gDyObzyRMh/D8DLb6CreojQo/NmXJBH84CBHYlYGoP7u153AcHqmTHsc1aasVogUYlK', NULL, NULL, NULL, 'globex/x', 'a', NULL, 1801508631244, '!bPV4JARecmEjknm+VFJziRxtGJNCZjbWdwchzHBAoXEzxlvnSRUIED/vBi7Wot89BwCfpic=', NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96acc28d424a21c96ee', 'globex', 'evt_01a2d7c96acc28d424a21c96ee', 'batched', 1798916631244, 1798916631244, 17, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!hi29gZR+42cbKtVc8kWKHIdqvV1Pc2OHVFcpNpOEr0OQP/qjuAFR7uEHs8foOAkAHPnToKm8LCDCDa0htp0B', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96acc28d424a21c96f0', 'globex', 'evt_01a2d7c96acc28d424a21c96f0', 'batched', 1798916631244, 1798916631244, 18, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!29xzDpARGK2UNJPKEf1Lbn5X0NlOxNhxm36nAicN2soyY+vBSxyPnwXgNkCKR8CQ7bR15YbxdnXh9IGn+6dG', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96acc28d424a21c96f2', 'globex', 'evt_01a2d7c96acc28d424a21c96f2', 'batched', 1798916631244, 1798916631244, 19, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!ExVF9/7bBfJCQa4Yo2Su1JiN+dTb9AL5bLsvljJfeGWZu93Vv0FWdPxB/CrbEvAY2WjmHcTPvxNPl/Bjfguj', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96acc28d424a21c96fa', 'globex', 'evt_01a2d7c96acc28d424a21c96fa', 'escalated', 1798916631244, 1798916631244, 20, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!WwUjzrjqUOE3esTe9iMhts0BHiSbpmI3aGIMlNNcnqC8S7xtBnOK6qXr/6o9YzyRZ+r762jd2AIZU+PfM+5O', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/cancelled', 'globex', 'cancelled', 'scripted', 1798916629244, 1798916629244, 8, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 4, 'null', 1798916630244, NULL, 1798916631244, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96eb401bc0b33d6273c', 'globex', 'evt_01a2d7c96eb401bc0b33d6273c', 's3', 1798916632244, 1798916632244, 21, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!JJqT7LoXhXT4+0v4OCj8eSG1NQQDZUgI2ZDWI1lIvglG2qP/Etp0ecMcqYAIxBhTxu0WrMudSfEhB0G0FGDr', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/evt_01a2d7c96eb401bc0b33d6273e', 'globex', 'evt_01a2d7c96eb401bc0b33d6273e', 'pubsub', 1798916632244, 1798916632244, 22, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!21c2QtPPCbb/SHvo2Qa0GUdEIU55IP0RWnCBT69sye4cVwBqsYWsPStSA2CbQ9Nx+M9ATahtwaG0mBBHSx5g', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/later', 'globex', 'later', 'waiting', 1798918431244, 1798918431244, NULL, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!ap8tXgbxG2eQvzzlk0aAszgGkZi/ED6todAIE4wNDNu3LFmTymEFwFHjT7m4kgcNt4ZcFUjnzyX4Mb3vfOo6', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798916632244, 1798918431244, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('globex/last', 'globex', 'last', 'waiting', 1798916632244, 1798917232244, NULL, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '!5IuHqv5oCXnU4TLKowkQiaa9cmAmOUhEGHCRMCKyNBq+Q9PrSkK2PU1VsVyFpZs4AkDXS8HbbbFtsdow95CI', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798916632244, NULL, '{"key":"doc-7","waitMs":600000}', NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7c9729c737d6233707be8', 'acme', 'evt_01a2d7c9729c737d6233707be8', 'delivered', 1798916633244, 1798916633244, 1, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7c9729c737d6233707bea', 'acme', 'evt_01a2d7c9729c737d6233707bea', 'failed', 1798916633244, 1798916633244, 2, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7c9729c737d6233707bec', 'acme', 'evt_01a2d7c9729c737d6233707bec', 'exhausted', 1798916633244, 1798916633244, 3, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7c9729c737d6233707bee', 'acme', 'evt_01a2d7c9729c737d6233707bee', 'paused', 1798916633244, 1798916633244, 4, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7c9729c737d6233707bf0', 'acme', 'evt_01a2d7c9729c737d6233707bf0', 'retrying', 1798916633244, 1798916633244, 5, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7c9729c737d6233707bf2', 'acme', 'evt_01a2d7c9729c737d6233707bf2', 'retrying', 1798916633244, 1798916633244, 6, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7c9729c737d6233707c00', 'acme', 'evt_01a2d7c9729c737d6233707c00', 'delivering', 1798916633244, 1798916633244, 7, 'live', NULL, NULL, NULL, NULL, false, NULL, NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_events VALUES ('acme/evt_01a2d7c9729c737d6233707c02', 'acme', 'evt_01a2d7c9729c737d6233707c02', 'delivered', 1798916633244, 1798916633244, 8, 'live', NULL, NULL, NULL, 'job_1', true, 'dEc8jxc/v53Xqc2mv2GhrmabtVrilAwCWpRA6uNILNfU54NYnfIRh1THtyt+xSwXrUvZTlfrvfB9P6+B+A==', NULL, 35, '{"z":1, "a":1.10,"s":"Жук 😀"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d46', 'globex', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d4a', 'globex', '{"recorded_after":1,"created_after":1}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d4e', 'globex', '{"recorded_after":2,"created_after":2}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d52', 'globex', '{"recorded_after":3,"created_after":3}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d56', 'globex', '{"recorded_after":4,"created_after":4}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d5b', 'globex', '{"recorded_after":5,"created_after":5}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d5f', 'globex', '{"recorded_after":6,"created_after":6}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d63', 'globex', '{"recorded_after":7,"created_after":7}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d67', 'globex', '{"recorded_after":9,"created_after":9}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d71', 'globex', '{"recorded_after":11,"created_after":11}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c962fc08ac1b98110d73', 'globex', '{"recorded_after":11,"created_after":11}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c96acc28d424a21c96e8', 'globex', '{"recorded_after":15,"created_after":15}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c96acc28d424a21c96ec', 'globex', '{"recorded_after":16,"created_after":16}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c96acc28d424a21c96f4', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c96acc28d424a21c96f6', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c96acc28d424a21c96f8', 'globex', '{"recorded_after":19,"created_after":19}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c96eb401bc0b33d62740', 'globex', '{"recorded_after":22,"created_after":22}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c96eb401bc0b33d62743', 'globex', '{"recorded_after":23,"created_after":23}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c96eb401bc0b33d6274c', 'globex', '{"recorded_after":25,"created_after":25}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c9729c737d6233707bdb', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c9729c737d6233707bdd', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c9729c737d6233707bdf', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c9729c737d6233707be1', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c9729c737d6233707be3', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_histories VALUES ('wh_01a2d7c9729c737d6233707be5', 'acme', '{"recorded_after":0}');
INSERT INTO public.hookline_holds VALUES ('globex', 'wh_01a2d7c962fc08ac1b98110d56', 1798916629244, NULL, NULL, NULL, true);
INSERT INTO public.hookline_holds VALUES ('globex', 'wh_01a2d7c962fc08ac1b98110d4a', 1798916632244, NULL, NULL, NULL, false);
INSERT INTO public.hookline_holds VALUES ('globex', '', 1798916632244, NULL, '44dff22d888e931d', true, true);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d56', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d56', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d63', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d63', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d46', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d46', 1798916629244, '{"id":"wh_01a2d7c962fc08ac1b98110d46","failing_since":1798916629244,"failures":3,"last_attempt_at":1798916629244,"tokens":97.0,"tokens_at":1798916629244,"stored_template":"#.345m3GmfeWDRQII"}', NULL, 9, 1798916629244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d67', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d67', NULL, '{"id":"wh_01a2d7c962fc08ac1b98110d67","last_attempt_at":1798916630244,"last_success_at":1798916630244,"tokens":99.0,"tokens_at":1798916630244,"stored_template":"#.3453zY/7aiTytIx","episodes_paid_until":1798923829244}', NULL, 11, 1798916630244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('globex/test/wh_01a2d7c962fc08ac1b98110d71', 'globex', 'test', 'wh_01a2d7c962fc08ac1b98110d71', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d4a', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d4a', 1798916629244, '{"id":"wh_01a2d7c962fc08ac1b98110d4a","failing_since":1798916629244,"failures":1,"last_attempt_at":1798916629244,"tokens":99.0,"tokens_at":1798916629244,"stored_template":"#.345jvltx3tnLWG2","kept":{"since":1798916632244,"until":4503599627370496}}', NULL, 2, 1798916632244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d73', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d73', NULL, '{"id":"wh_01a2d7c962fc08ac1b98110d73","last_attempt_at":1798916631244,"last_success_at":1798916631244,"tokens":49.0,"tokens_at":1798916631244,"stored_template":"#.345CmpffHlkk0EH"}', NULL, 15, 1798916631244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d52', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d52', 1798916629244, '{"id":"wh_01a2d7c962fc08ac1b98110d52","failing_since":1798916629244,"failures":1,"last_attempt_at":1798916629244,"tokens":99.0,"tokens_at":1798916629244,"stored_template":"#.345J2DA92AQvBEx"}', NULL, 4, 1798916629244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d71', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d71', NULL, '{"id":"wh_01a2d7c962fc08ac1b98110d71","last_attempt_at":1798916629244,"last_success_at":1798916629244,"tokens":49.0,"tokens_at":1798916629244,"stored_template":"#.345VnV5yMZm00FE"}', NULL, 12, 1798916629244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d5b', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d5b', 1798916629244, '{"id":"wh_01a2d7c962fc08ac1b98110d5b","failing_since":1798916629244,"failures":1,"last_attempt_at":1798916629244,"tokens":99.0,"tokens_at":1798916629244,"stored_template":"#.345CT6c2KNIQUU/"}', NULL, 6, 1798916629244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d5f', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d5f', 1798916629244, '{"id":"wh_01a2d7c962fc08ac1b98110d5f","failing_since":1798916629244,"failures":1,"last_attempt_at":1798916629244,"tokens":99.0,"tokens_at":1798916629244,"stored_template":"#.345yOTv2YrwBI0Y"}', NULL, 7, 1798916629244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c962fc08ac1b98110d4e', 'globex', 'webhook', 'wh_01a2d7c962fc08ac1b98110d4e', 1798916629244, '{"id":"wh_01a2d7c962fc08ac1b98110d4e","failing_since":1798916629244,"failures":1,"last_attempt_at":1798916629244,"tokens":99.0,"tokens_at":1798916629244,"stored_template":"#.345Vc3/7dd6N37w"}', NULL, 3, 1798916629244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c96acc28d424a21c96f4', 'globex', 'webhook', 'wh_01a2d7c96acc28d424a21c96f4', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c96acc28d424a21c96f6', 'globex', 'webhook', 'wh_01a2d7c96acc28d424a21c96f6', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c9729c737d6233707bdf', 'acme', 'webhook', 'wh_01a2d7c9729c737d6233707bdf', 1798916633244, '{"id":"wh_01a2d7c9729c737d6233707bdf","failing":true,"failing_since":1798916633244,"failures":1,"last_attempt_at":1798916633244,"stored_template":"#.3450egT2Z5K1W68","told":["failing"],"episodes_paid_until":1798923833244}', NULL, 3, 1798916633244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c9729c737d6233707bdd', 'acme', 'webhook', 'wh_01a2d7c9729c737d6233707bdd', 1798916633244, '{"id":"wh_01a2d7c9729c737d6233707bdd","failing":true,"failing_since":1798916633244,"failures":1,"last_attempt_at":1798916633244,"stored_template":"#.345UBrI1QnVuXtb","told":["failing"],"episodes_paid_until":1798923833244}', NULL, 2, 1798916633244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c9729c737d6233707be1', 'acme', 'webhook', 'wh_01a2d7c9729c737d6233707be1', 1798916633244, '{"id":"wh_01a2d7c9729c737d6233707be1","failing_since":1798916633244,"failures":1,"last_attempt_at":1798916633244,"stored_template":"#.3452fxLwLizNV0z","told":["paused"]}', NULL, 4, 1798916633244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c96acc28d424a21c96ec', 'globex', 'webhook', 'wh_01a2d7c96acc28d424a21c96ec', 1798916631244, '{"id":"wh_01a2d7c96acc28d424a21c96ec","failing_since":1798916631244,"failures":1,"last_attempt_at":1798916631244,"tokens":98.5,"tokens_at":1798916631244,"ordered":true,"stored_template":"#.345Ax+/9y09uyuF","kept":{"since":1798916631244,"until":1798920231244}}', NULL, 0, 1798916631244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c96acc28d424a21c96e8', 'globex', 'webhook', 'wh_01a2d7c96acc28d424a21c96e8', 1798916631244, '{"id":"wh_01a2d7c96acc28d424a21c96e8","failing_since":1798916631244,"failures":1,"last_attempt_at":1798916631244,"tokens":98.5,"tokens_at":1798916631244,"stored_template":"#.345Kn99Pob2TTdH"}', NULL, 16, 1798916631244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c96acc28d424a21c96f8', 'globex', 'webhook', 'wh_01a2d7c96acc28d424a21c96f8', 1798916631244, '{"id":"wh_01a2d7c96acc28d424a21c96f8","failing":true,"failing_since":1798916631244,"failures":1,"last_attempt_at":1798916631244,"tokens":98.5,"tokens_at":1798916631244,"stored_template":"#.3455+r3r0wa6vMZ","told":["failing"],"episodes_paid_until":1798923831244}', NULL, 20, 1798916631244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c96eb401bc0b33d62740', 'globex', 'webhook', 'wh_01a2d7c96eb401bc0b33d62740', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c96eb401bc0b33d62743', 'globex', 'webhook', 'wh_01a2d7c96eb401bc0b33d62743', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c96eb401bc0b33d6274c', 'globex', 'webhook', 'wh_01a2d7c96eb401bc0b33d6274c', NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c9729c737d6233707be5', 'acme', 'webhook', 'wh_01a2d7c9729c737d6233707be5', NULL, '{"id":"wh_01a2d7c9729c737d6233707be5","stored_template":"#.345I6lTsnlFsQPN"}', NULL, 7, 1798916652244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('acme/http://127.0.0.1:8000', 'acme', 'callback', NULL, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c9729c737d6233707be3', 'acme', 'webhook', 'wh_01a2d7c9729c737d6233707be3', 1798916633244, '{"id":"wh_01a2d7c9729c737d6233707be3","failing_since":1798916633244,"failures":1,"last_attempt_at":1798916633244,"ordered":true,"stored_template":"#.345vhpQLwus50VY","kept":{"since":1798916633244,"until":1798916663244}}', NULL, 0, 1798916633244, NULL, NULL);
INSERT INTO public.hookline_lanes VALUES ('wh_01a2d7c9729c737d6233707bdb', 'acme', 'webhook', 'wh_01a2d7c9729c737d6233707bdb', NULL, '{"id":"wh_01a2d7c9729c737d6233707bdb","last_attempt_at":1798916633244,"last_success_at":1798916633244,"stored_template":"#.345a+QZTTtiu+UD"}', NULL, 1, 1798916633244, NULL, NULL);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7c96acc28d424a21c9702', 'globex', 'http://127.0.0.1:8000/********', '{"health":"failing","workspace":"globex","webhookId":"wh_01a2d7c96acc28d424a21c96f8","url":"http://127.0.0.1:8000/escalated","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:03:51.244Z","pausedReason":null}', 1798916631244, 1798916631244, 0, 'wh_01a2d7c96acc28d424a21c96f8', 'failing', 'f57004bdbd9679247d8c5832a0f5e41c08388980b0933af8f02e83ff4be656a6', 'kXhk2En+XYotR8iUTw8WLgFj5JWl1WXIz2Fr07fJqSg/85MzWmSEl75yv0eBSInQ1zl7YWcl8EM=', NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7c9729c737d6233707bf6', 'acme', 'a@example.com', '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707bdf","url":"http://127.0.0.1:8000/exhausted","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"500","failingSince":"2027-01-02T19:03:53.244Z","pausedReason":null}', 1798916633244, 1798916633244, 0, 'wh_01a2d7c9729c737d6233707bdf', 'failing', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7c9729c737d6233707bf9', 'acme', 'a@example.com', '{"health":"failing","workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707bdd","url":"http://127.0.0.1:8000/failed","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"404","failingSince":"2027-01-02T19:03:53.244Z","pausedReason":null}', 1798916633244, 1798916633244, 0, 'wh_01a2d7c9729c737d6233707bdd', 'failing', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_mail VALUES ('msg_01a2d7c9729c737d6233707bfc', 'acme', 'a@example.com', '{"health":"paused","workspace":"acme","webhookId":"wh_01a2d7c9729c737d6233707be1","url":"http://127.0.0.1:8000/paused","description":null,"ownerLabel":null,"escalationEmail":null,"escalationNote":null,"lastAnswer":"410","failingSince":"2027-01-02T19:03:53.244Z","pausedReason":"gone"}', 1798916633244, 1798916633244, 0, 'wh_01a2d7c9729c737d6233707be1', 'paused', 'a@example.com', NULL, NULL, NULL, false);
INSERT INTO public.hookline_meta VALUES ('data_key', 'C6hTDwoX17gpuZHJO9cB38jOWIX0sbGc5cy5qiOZcQyPtZw6OXI4/inuqCHQ48ZsMYtlhYsxPGUKCLD26M4pbObP9NXqDxueMDY=');
INSERT INTO public.hookline_meta VALUES ('server_has_run', 'yes');
INSERT INTO public.hookline_meta VALUES ('catalog_revision', '99f55b953ab002ef');
INSERT INTO public.hookline_meta VALUES ('settings_version', '1798916633244');
INSERT INTO public.hookline_payload_keys VALUES ('globex', 'E+U3O1pomFKd+J63GjxDZfk1WnVIYcM9zMJSiah4r/26dN8Q+GKElXp2D2+UUKwGZ2Zn662l5B0jvM4iXQIxyENURupEqn5Ybxs=');
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c962fc08ac1b98110d5a', 'wh_01a2d7c962fc08ac1b98110d56', 'first', 0, 5, 35, 'one', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c962fc08ac1b98110d55', 'wh_01a2d7c962fc08ac1b98110d52', 'retry', 1798920229244, 4, 35, 'one', NULL, 1, 0, 1798949029244, 1798949014244, NULL, 0, 1798916629244, 1798916629244, '#.345J2DA92AQvBEx
137
4y94cRxXStNDRV61cNPeYIE5NqGTgwfH5HStLb33Bzs=
application/vnd.acme+json
v1,30B9N2WTryjAL0ORWs55fYeVaqMKRGYd8W2LWI/fKF8=
v1,30B9N2WTryjAL0ORWs55fYeVaqMKRGYd8W2LWI/fKF8=
bc434c5de128fe3922febef87e9a342d9dbf0fc60c91327e75cd66e6929595c8', 137, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c962fc08ac1b98110d4d', 'wh_01a2d7c962fc08ac1b98110d4a', 'retry', 1798920229244, 2, 35, 'one', NULL, 1, 0, 1798949029244, 1798949014244, NULL, 0, 1798916629244, 1798916629244, '#.345jvltx3tnLWG2
139
9MpcZZ9gOVVA112AV7a+h1hKzmdv6NlK3UKWcEUuQxw=
v1,w1y0h46K5TpFrfgjjvh89IoPMiVhZl1RFRTBlGrWyXU=', 139, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c962fc08ac1b98110d5e', 'wh_01a2d7c962fc08ac1b98110d5b', 'retry', 1798920229244, 6, 35, 'one', NULL, 1, 0, 1798949029244, 1798949014244, NULL, 0, 1798916629244, 1798916629244, '#.345CT6c2KNIQUU/
134
gDauvT0UW0PGxrS7Ft71cpIlrafr+/S6W6k9EVErOEU=
v1,B9Qsjr3kd1B0nwGl/jjqbXCjf80vcATC8+ijI32mNuE=', 134, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c962fc08ac1b98110d62', 'wh_01a2d7c962fc08ac1b98110d5f', 'retry', 1798920229244, 7, 35, 'one', NULL, 1, 0, 1798949029244, 1798949014244, NULL, 0, 1798916629244, 1798916629244, '#.345yOTv2YrwBI0Y
142
Ie0Sz1vwZrJjdbOtnqLrIQi7CBDbXmiqf69f+oGqbk4=', 142, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c962fc08ac1b98110d51', 'wh_01a2d7c962fc08ac1b98110d4e', 'retry', 1798920229244, 3, 35, 'one', NULL, 1, 0, 1798949029244, 1798949014244, NULL, 0, 1798916629244, 1798916629244, '#.345Vc3/7dd6N37w
141
wyghCU5sEI9C1u5UGjhQc/z82ciA8CSS3apPBlNNJsk=
v1,zaVfEzOCyeBc+ekyYHFSttDJLVe5Qxyz9XJIeD5RjF4=', 141, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c962fc08ac1b98110d49', 'wh_01a2d7c962fc08ac1b98110d46', 'retry', 1798920229244, 1, 45, 'one', NULL, 1, 0, 1798949029244, 1798949014244, NULL, 0, 1798916629244, 1798916629244, '#.345m3GmfeWDRQII
45
5Ylbua4Wq3MsCHXn2ODRagQcw4cpy269psDzZ/ZcGhg=
v1,yP6whdJ2hl+oqcHWe+DS6FTA2yEABPPzhBGn23fh9fA=', 45, true, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c96acc28d424a21c96ef', 'wh_01a2d7c96acc28d424a21c96ec', 'retry', 1798920231244, 17, 35, '', 'wh_01a2d7c96acc28d424a21c96ec/', 1, 0, 1798949031244, 1798949016244, NULL, 0, 1798916631244, 1798916631244, '#.345Ax+/9y09uyuF
418
U6BR3N0xZXU5slofY9s9S/H9flw+PiPZt/P4xy3EBpg=
batch_da492e547f3588a884ff3de6df199eae
v1,yoqOpmjsHGQgHCPXCiF+gTjlm+n2Nl9DyYetE7SYols=
3', 140, NULL, NULL, 'dlv_01a2d7c96acc28d424a21c96ef.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c96acc28d424a21c96eb', 'wh_01a2d7c96acc28d424a21c96e8', 'retry', 1798920231244, 16, 48, '', NULL, 1, 0, 1798949031244, 1798949016244, NULL, 0, 1798916631244, 1798916631244, '#.345Kn99Pob2TTdH
118
vKtMlHijwGga+vm48bFZbZ80L3WVOBLYWKv1Uyh8eNg=
v1,/vN/xG9gk/As/1rdKJHsF4OvTL06aEYkJK7PJDMiQ58=
2026-06', 118, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c96acc28d424a21c96f1', 'wh_01a2d7c96acc28d424a21c96ec', 'retry', 1798920231244, 18, 35, '', 'wh_01a2d7c96acc28d424a21c96ec/', 1, 0, 1798949031244, 1798949016244, NULL, 0, 1798916631244, 1798916631244, '#.345Ax+/9y09uyuF
418
U6BR3N0xZXU5slofY9s9S/H9flw+PiPZt/P4xy3EBpg=
batch_da492e547f3588a884ff3de6df199eae
v1,yoqOpmjsHGQgHCPXCiF+gTjlm+n2Nl9DyYetE7SYols=
3', 139, NULL, NULL, 'dlv_01a2d7c96acc28d424a21c96ef.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c96acc28d424a21c96f3', 'wh_01a2d7c96acc28d424a21c96ec', 'retry', 1798920231244, 19, 35, '', 'wh_01a2d7c96acc28d424a21c96ec/', 1, 0, 1798949031244, 1798949016244, NULL, 0, 1798916631244, 1798916631244, '#.345Ax+/9y09uyuF
418
U6BR3N0xZXU5slofY9s9S/H9flw+PiPZt/P4xy3EBpg=
batch_da492e547f3588a884ff3de6df199eae
v1,yoqOpmjsHGQgHCPXCiF+gTjlm+n2Nl9DyYetE7SYols=
3', 139, NULL, NULL, 'dlv_01a2d7c96acc28d424a21c96ef.1', 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c96eb401bc0b33d6273d', 'wh_01a2d7c96acc28d424a21c96f4', 'first', 0, 21, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c96eb401bc0b33d6273f', 'wh_01a2d7c96acc28d424a21c96f6', 'first', 0, 22, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c96eb401bc0b33d62747', 'wh_01a2d7c96eb401bc0b33d62743', 'first', 0, 24, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c96eb401bc0b33d6274a', 'wh_01a2d7c962fc08ac1b98110d46', 'first', 0, 25, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c9729c737d6233707bf3', 'wh_01a2d7c9729c737d6233707be3', 'behind', 0, 6, 35, '', 'wh_01a2d7c9729c737d6233707be3/', 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c9729c737d6233707bf1', 'wh_01a2d7c9729c737d6233707be3', 'retry', 1798916663244, 5, 35, '', 'wh_01a2d7c9729c737d6233707be3/', 1, 0, 1799003123244, 1799003108244, NULL, 0, 1798916633244, 1798916633244, '#.345vhpQLwus50VY
139
ZdGZ++907o7TWNv4pNobZljDnGL3D6jCuNB2cCDPK0I=
v1,RPAFEC9jCHf0IwbGJyP/ialHmSL4bjNNxWQklgiX+Lg=', 139, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c9729c737d6233707c01', 'wh_01a2d7c9729c737d6233707be5', 'leased', 1798916652244, 7, 35, '', NULL, 1, 0, 1799530253244, NULL, NULL, 0, 1798916633244, 1798916633244, '#.345I6lTsnlFsQPN
141
P7pjgJRIrBhZtL+EkhoO4CwMb9/UGP699m6JQThQTvk=
v1,3tHtIWuyNEP8a9RLAtzHiIyMlAT/7ZUPmxkKIhuEYNs=', 141, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c9729c737d6233707c03', 'wh_01a2d7c9729c737d6233707bdb', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_queue VALUES ('dlv_01a2d7c9729c737d6233707c04', 'acme/http://127.0.0.1:8000', 'first', 0, 8, 35, '', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.hookline_schema VALUES ('0025');
INSERT INTO public.hookline_settings VALUES ('allow_networks', '56kNoM6FSD/evUtZYWfdZtViJuJR/DP2Lhubsxc4ADh8EvO/cyi7or8OYbi35XzurD9+/Qc=', 'server');
INSERT INTO public.hookline_settings VALUES ('proxy_url', 'zx27J+uFSSg3o7VPYR05/Ccw/74X9WUUO5dIcLMJmsDbvGAhRTALA9XTNvfQPXrXvcvnSQ==', 'server');
INSERT INTO public.hookline_settings VALUES ('retention', '99AYsDTQhBXMdZn4cW4V1/Wbgj0/JHKhvPtNZUFVw3zsulU355g=', 'default');
INSERT INTO public.hookline_settings VALUES ('smtp_url', '4DZggDQoOju/RpMMQayOF/vl0dBL3geMW+1cu+YXgsUPs9vgLfI8iaBZb0/syq3RPFQaoY4lhywc8FuAJg==', 'server');
INSERT INTO public.hookline_settings VALUES ('mail_from', 'YxqQtJd9+snInne9rQwUM5uA+VGaw61X8IN9aJsN2E9RVQ5ZiD2cdbHY7w==', 'server');
INSERT INTO public.hookline_settings VALUES ('portal_name', 'i4uaivYsT4L10M9JHKPJRVYQMikCTEOknIYeXJvLw4LLTA==', 'server');
INSERT INTO public.hookline_settings VALUES ('verify_endpoints', 'WwpU4wkBIMGqPFGsY1JVoHmTsTuZ4IrsobY3eSzPgYP2', 'settings set');
INSERT INTO public.hookline_settings VALUES ('encrypt_payloads', 'qn4razBNQu9VxbvUya8xNXgeIfE/Ume3Q7ye7z34yLyc', 'settings set');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'scripted', 'wh_01a2d7c962fc08ac1b98110d46');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'filtered', 'wh_01a2d7c962fc08ac1b98110d4a');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'authorised', 'wh_01a2d7c962fc08ac1b98110d4e');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'shaped', 'wh_01a2d7c962fc08ac1b98110d52');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'held', 'wh_01a2d7c962fc08ac1b98110d56');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sqs', 'wh_01a2d7c962fc08ac1b98110d5b');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'eventbridge', 'wh_01a2d7c962fc08ac1b98110d5f');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'rabbitmq', 'wh_01a2d7c962fc08ac1b98110d63');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'exhausted', 'wh_01a2d7c962fc08ac1b98110d67');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sent', 'wh_01a2d7c962fc08ac1b98110d71');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'switched-off', 'wh_01a2d7c962fc08ac1b98110d73');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'versioned', 'wh_01a2d7c96acc28d424a21c96e8');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'batched', 'wh_01a2d7c96acc28d424a21c96ec');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 's3', 'wh_01a2d7c96acc28d424a21c96f4');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'pubsub', 'wh_01a2d7c96acc28d424a21c96f6');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'escalated', 'wh_01a2d7c96acc28d424a21c96f8');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'waiting', 'wh_01a2d7c96eb401bc0b33d62740');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'unverified', 'wh_01a2d7c96eb401bc0b33d62743');
INSERT INTO public.hookline_subscriptions VALUES ('globex', 'sent', 'wh_01a2d7c96eb401bc0b33d6274c');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivered', 'wh_01a2d7c9729c737d6233707bdb');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'failed', 'wh_01a2d7c9729c737d6233707bdd');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'exhausted', 'wh_01a2d7c9729c737d6233707bdf');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'paused', 'wh_01a2d7c9729c737d6233707be1');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'retrying', 'wh_01a2d7c9729c737d6233707be3');
INSERT INTO public.hookline_subscriptions VALUES ('acme', 'delivering', 'wh_01a2d7c9729c737d6233707be5');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7c966e407dbb1f02245dd', 'globex', 'wh_01a2d7c962fc08ac1b98110d73', 'replay', '{}', 'admin', 'finished', NULL, NULL, 1798916630244, 1798916630244, '{}', '{"count":1,"skipped":[],"workspace":"globex","last":[1798916629244,14],"audited":true,"entry":"aud_01a2d7c966e407dbb1f02245df"}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7c96acc28d424a21c96fe', 'globex', '', 'erase', '{}', 'admin', 'finished', NULL, NULL, 1798916631244, 1798916631244, '{}', '{"count":1,"skipped":[],"workspace":"globex","last":[1798916629244,8],"audited":true,"entry":null}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7c96eb401bc0b33d6274e', 'globex', 'wh_01a2d7c962fc08ac1b98110d67', 'recover', '{"background":true,"since":"2020-01-01T00:00:00.000Z","includeRetrying":true,"byFailureTime":true}', 'admin', 'running', NULL, 1798916632244, 1798916632244, 1798916632244, '{"globex":25}', '{}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7c96eb401bc0b33d6274f', 'globex', 'wh_01a2d7c962fc08ac1b98110d71', 'replay', '{"background":true,"since":"2020-01-01T00:00:00.000Z"}', 'admin', 'running', NULL, 1798916632244, 1798916632244, 1798916632244, '{"globex":25}', '{}');
INSERT INTO public.hookline_tasks VALUES ('task_01a2d7c96eb401bc0b33d62750', 'globex', 'wh_01a2d7c96eb401bc0b33d6274c', 'replay_unsent', '{"background":true,"since":"2020-01-01T00:00:00.000Z","unsent":true}', 'admin', 'running', NULL, 1798916632244, 1798916632244, 1798916632244, '{"globex":25}', '{}');
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7c962fc08ac1b98110d43', 'e597f45fd00cbaf7aa92541a863c215c3a85c6f74a8e459da809831b82d420a3', 'bearer', 'globex', 'webhooks:manage', 'Theirs', NULL, 4070908800000, 1798916629244, NULL, NULL);
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7c962fc08ac1b98110d7d', '4a3dc1c990222531d640a245a457e374b05a8b708c153c298b6896fcf8276b4c', 'portal', 'globex', 'webhooks:read', NULL, 'tok_01a2d7c962fc08ac1b98110d43', 1799521429244, 1798916629244, '', NULL);
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7c96acc28d424a21c96fc', 'bbbad1b0d4acbf98ccfb49e9da70ab91478175b697a85a2d344f42235df6e6d5', 'portal', 'app_01a2d7c962fc08ac1b98110d6e', 'jobs:write webhooks:manage audit:read webhooks:read events:read', NULL, 'admin:8acf3f1ec99fa4affbef99393f76676d', 1799003031244, 1798916631244, NULL, '["beta"]');
INSERT INTO public.hookline_tokens VALUES ('tok_01a2d7c9729c737d6233707bd9', '0af0e327b48e3dad67cc8b6f2673ee850b0a63ebefff6a8975e85c030f352ec5', 'bearer', 'acme', 'webhooks:read', NULL, NULL, NULL, 1798916633244, NULL, NULL);
INSERT INTO public.hookline_transformed VALUES ('dlv_01a2d7c962fc08ac1b98110d49', '!+XBQoXytWYm0WchlKFzXj+MHX5HY3Tfn3efEfk+0d1qoUYBDVdfCGeSnaDsTYMRxcZjNvcrmatQgdvRrgH0SE4Gi3ovLAHnNNhsQkWghdyjiutB0rcstLHLs5KSbHSuF1dQIWKTmFb9i/Ugh4hSF');
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d52', 'shaped', 'wh_01a2d7c962fc08ac1b98110d52', 1, 0, 0, 0, 0, 0, 0, 137, 16, 1798916629244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d4a', 'filtered', 'wh_01a2d7c962fc08ac1b98110d4a', 1, 0, 0, 0, 0, 0, 0, 139, 17, 1798916629244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d71', 'sent', 'wh_01a2d7c962fc08ac1b98110d71', 1, 0, 0, 1, 1, 0, 0, 8, 17, 1798916629244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d5b', 'sqs', 'wh_01a2d7c962fc08ac1b98110d5b', 1, 0, 0, 0, 0, 0, 0, 134, 18, 1798916629244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d5f', 'eventbridge', 'wh_01a2d7c962fc08ac1b98110d5f', 1, 0, 0, 0, 0, 0, 0, 142, 18, 1798916629244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d4e', 'authorised', 'wh_01a2d7c962fc08ac1b98110d4e', 1, 0, 0, 0, 0, 0, 0, 141, 18, 1798916629244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d46', 'scripted', 'wh_01a2d7c962fc08ac1b98110d46', 3, 0, 0, 0, 0, 0, 0, 135, 0, 1798916629244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'globex/test/wh_01a2d7c962fc08ac1b98110d71', 'sent', 'wh_01a2d7c962fc08ac1b98110d71', 1, 0, 0, 1, 1, 0, 0, 7, 8, 1798916630244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d67', 'exhausted', 'wh_01a2d7c962fc08ac1b98110d67', 3, 0, 0, 1, 1, 0, 2, 350, 34, 1798916630244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c962fc08ac1b98110d73', 'switched-off', 'wh_01a2d7c962fc08ac1b98110d73', 4, 0, 0, 4, 4, 0, 0, 18, 35, 1798916631244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c96acc28d424a21c96ec', 'batched', 'wh_01a2d7c96acc28d424a21c96ec', 3, 0, 0, 0, 0, 0, 0, 418, 3, 1798916631244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c96acc28d424a21c96e8', 'versioned', 'wh_01a2d7c96acc28d424a21c96e8', 1, 0, 0, 0, 0, 0, 0, 118, 1, 1798916631244);
INSERT INTO public.hookline_usage VALUES ('globex', 1798916400000, 'wh_01a2d7c96acc28d424a21c96f8', 'escalated', 'wh_01a2d7c96acc28d424a21c96f8', 1, 0, 0, 0, 0, 1, 0, 140, 1, 1798916631244);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7c9729c737d6233707bdf', 'exhausted', 'wh_01a2d7c9729c737d6233707bdf', 1, 0, 0, 0, 0, 0, 1, 140, 7, 1798916633244);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7c9729c737d6233707bdd', 'failed', 'wh_01a2d7c9729c737d6233707bdd', 1, 0, 0, 0, 0, 1, 0, 137, 9, 1798916633244);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7c9729c737d6233707be1', 'paused', 'wh_01a2d7c9729c737d6233707be1', 1, 0, 0, 0, 0, 1, 0, 137, 9, 1798916633244);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7c9729c737d6233707be3', 'retrying', 'wh_01a2d7c9729c737d6233707be3', 1, 0, 0, 0, 0, 0, 0, 139, 9, 1798916633244);
INSERT INTO public.hookline_usage VALUES ('acme', 1798916400000, 'wh_01a2d7c9729c737d6233707bdb', 'delivered', 'wh_01a2d7c9729c737d6233707bdb', 1, 0, 0, 1, 1, 0, 0, 140, 9, 1798916633244);
INSERT INTO public.hookline_verifications VALUES ('wh_01a2d7c96eb401bc0b33d62743', 'globex', 'ver_01a2d7c96eb401bc0b33d62744', 1798916632244, 1798916647244, 1, 'the answer has the status 503');
INSERT INTO public.hookline_waiting VALUES ('globex/later', 'globex', 1798918431244, 1, 35, NULL, NULL);
INSERT INTO public.hookline_waiting VALUES ('globex/last', 'globex', 1798917232244, 3, 35, 'globex/waiting doc-7', 1798916632244);
INSERT INTO public.hookline_waiting_totals VALUES ('globex', 2, 70, 3, 1798917232244);
INSERT INTO public.hookline_wakeups VALUES (72, 'wh_01a2d7c962fc08ac1b98110d4a', 'globex', 1798949014245, 0, 1798949014245);
INSERT INTO public.hookline_wakeups VALUES (56, 'wh_01a2d7c962fc08ac1b98110d5b', 'globex', 1798920229244, 1, 1798949014245);
INSERT INTO public.hookline_wakeups VALUES (58, 'wh_01a2d7c962fc08ac1b98110d52', 'globex', 1798920229244, 1, 1798949014245);
INSERT INTO public.hookline_wakeups VALUES (62, 'wh_01a2d7c962fc08ac1b98110d56', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (63, 'wh_01a2d7c962fc08ac1b98110d5f', 'globex', 1798920229244, 1, 1798949014245);
INSERT INTO public.hookline_wakeups VALUES (64, 'wh_01a2d7c962fc08ac1b98110d4e', 'globex', 1798920229244, 1, 1798949014245);
INSERT INTO public.hookline_wakeups VALUES (66, 'wh_01a2d7c96acc28d424a21c96ec', 'globex', 1798920231244, 3, 1798949016245);
INSERT INTO public.hookline_wakeups VALUES (67, 'wh_01a2d7c96acc28d424a21c96e8', 'globex', 1798920231244, 1, 1798949016245);
INSERT INTO public.hookline_wakeups VALUES (83, 'wh_01a2d7c96acc28d424a21c96f4', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (84, 'wh_01a2d7c962fc08ac1b98110d46', 'globex', 1798949014245, 0, 1798949014245);
INSERT INTO public.hookline_wakeups VALUES (85, 'wh_01a2d7c96acc28d424a21c96f6', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (86, 'wh_01a2d7c96eb401bc0b33d62743', 'globex', 4503599627370496, 0, NULL);
INSERT INTO public.hookline_wakeups VALUES (87, 'wh_01a2d7c9729c737d6233707be3', 'acme', 1798916663244, 1, 1799003033244);
INSERT INTO public.hookline_wakeups VALUES (89, 'wh_01a2d7c9729c737d6233707be5', 'acme', 1798916652244, 0, 1798916652244);
INSERT INTO public.hookline_wakeups VALUES (90, 'wh_01a2d7c9729c737d6233707bdb', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_wakeups VALUES (91, 'acme/http://127.0.0.1:8000', 'acme', 0, 1, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d46', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/scripted","secretUrl":false,"eventTypes":["scripted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}', 'D9klLFR7vpwtoUdNXkUeHwRZzld6ti6jy49E1B6QeZ/0dFiyxPNTDAvt9YBIAHFp+4jIfEBIsZnopMevJxTBdq+EOMWixUjNEzwfFVy5NJGuPcb3XqVGfStuq3MB7yO8xsB+sMqZxJRjmltBCrMs4a1W7B9/aVOsaE0X2+eHnb2n4lWgLjDjyhl0G0S0B4GKDUYNZH/3zLO/BjJvx4nbl1bZS5SKBtph55m5/V+vfoM29ajJtbtjrdpZrWgMSZ/Lt8pOMhmsWk8EGY3SVe8=', NULL, NULL, NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d4a', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/filtered","secretUrl":false,"eventTypes":["filtered"],"channels":["blue"],"filter":{"data":{"z":{"$gte":1}}},"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"ours-1","metadata":{},"transformation":null,"transformationDisabled":false}', '2aWgLw2VrmYVNFAH0Vz/GB3y9T3bCj30/XKjNlrOezwFwQokIPixG3SHo8zZJh6BMElAogVk/8wxYQXDSDkj7i0jou0HC80L1dAC+oh07ONQfCC6TE3dwjsD0LjPfZ1hKdcmWcrvO1bpC+9GqvRRixxw1uCrXKoOcswK6C3Y18p9K8FGZZiHVDr+f9Azzhi+mJKDqZ5ru4sJgSoUiZF8Wqx3Tj4y3fZwpnxnf0dv9FhLAeyfbVGcjiv1MU7IUxdVaMruuroDVRwPQAcupCs=', NULL, 'ours-1', '{"event_types":[],"channels":["blue"],"filter":"{\"data\":{\"z\":{\"$gte\":1}}}"}', NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d4e', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/authorised","secretUrl":false,"eventTypes":["authorised"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{}},"tls":{"ca":"-----BEGIN CERTIFICATE-----\nMIIByjCCAW+gAwIBAgIUSnb41gAskC8xgeUS5W1UHe+o5ZUwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0k5RUZIcmE4RWVLd3hLM2EwIBcNMDAwMTAxMDAwMDAwWhgPMzAwMDAxMDEwMDAw\nMDBaMEAxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMSUwIwYDVQQLDBxUZXN0aW5n\nIENBICNJOUVGSHJhOEVlS3d4SzNhMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE\nVLoq9A1J6SWH5ybEOcOjXzSrzm6fH6jC+ZzkhaEnS6xaOVbINJU82ZO5/2HbHqkk\n1x9iNvV/dge/DknnS4Vlm6NFMEMwHQYDVR0OBBYEFNR4o02dOptm48wL9IHIobXm\nv/I1MBIGA1UdEwEB/wQIMAYBAf8CAQkwDgYDVR0PAQH/BAQDAgGGMAoGCCqGSM49\nBAMCA0kAMEYCIQC5REduGqg8fgDfGnOt7i42fK6C4iH1HePXGzy1ZOe3KAIhAK4Z\ncfwqHBycjXAkqdPwYliF1jENOQ4Js2j6EJWys/zx\n-----END CERTIFICATE-----\n","clientCertificate":"-----BEGIN CERTIFICATE-----\nMIICLzCCAdWgAwIBAgIUJ0LhfCMjW5zMDf6QLnxerOTxMSgwCgYIKoZIzj0EAwIw\nQDEXMBUGA1UECgwOdHJ1c3RtZSB2MS4yLjExJTAjBgNVBAsMHFRlc3RpbmcgQ0Eg\nI0k5RUZIcmE4RWVLd3hLM2EwIBcNMDAwMTAxMDAwMDAwWhgPMjA5OTAxMDEwMDAw\nMDBaMEIxFzAVBgNVBAoMDnRydXN0bWUgdjEuMi4xMScwJQYDVQQLDB5UZXN0aW5n\nIGNlcnQgI0lYVHBFVGowRjJVR1RXUkkwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\nAAShDB8SUZpxpQWT3FAoPMl9xKszMort80ououiKhNyeajfwldshx1y0cVDPBDA0\nfhnPuY77Oj2acOgC5H8l/eZco4GoMIGlMB0GA1UdDgQWBBT+Rk+TRZniflXjD+vQ\n4LTIgptVdjAMBgNVHRMBAf8EAjAAMB8GA1UdIwQYMBaAFNR4o02dOptm48wL9IHI\nobXmv/I1MBkGA1UdEQEB/wQPMA2CC3NlbmRlci50ZXN0MA4GA1UdDwEB/wQEAwIF\noDAqBgNVHSUBAf8EIDAeBggrBgEFBQcDAgYIKwYBBQUHAwEGCCsGAQUFBwMDMAoG\nCCqGSM49BAMCA0gAMEUCIBDIeQWBG+u6pH7CzsqscjkDzDanSvOOZnf4wyYifKQL\nAiEA0rofeYlLNJbRWudv62Q4V/2XvBTE3vA0SbBD2Anm5/I=\n-----END CERTIFICATE-----\n","clientKey":"********"},"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'EmEQqLlLl9zCi0UcE4qNiRrCEy9ajkU8RboGDFOvj/pvMdn6gwV+AJjcHk90kXa2sr4be7UWRtL3U93ks6pTwcjYxYBADkHLIx+33KiK3fT2hlHlMQyLnVG2T2BBbzjWFwE1JhMmE6e0k9oR9VZ/9X6Jpazp/jD0kwu9xASCXhelZI09SeFgEXRjsAWK+OswUYt8AL4k3UCH+2QCWUbEoi6rCJiXmJEePyHOMTzod71tDpB56a9WwG5uuBW2v5Ek4+3ft8hubcos6rU/uM7a5KeaUErhgb2rbFOfsCkbKmwBu6km/gkjx/CNfjF+1nOp9uNUpfPk+8hwCUNz7pQm0GTLIAWa0+w8Rq6ZKfYcoGIvycRvobuRe/uqvpL8c8GljW8Y51XdWr6BZ1y7apKYlbE1CpwDxgS9lXiP37AIAjYb7ba9Ua2gfhzK02qYEFeTtN6Hp8U3Ic9uvf9HBOFRA96l953xS7wIQFuoA3aCMHGW7ZAGd6V1sMiYSwdNaHmVzxcO8rMk2yZoXWjnYBVLroSB8ZhSXjv1ZsBAlDf84M3UOy0UIp08rRw5q4cUGf5a4ReaF5YGHKYED0C+RYDzTcZJKG4O4C2pr2MEtLJGrN6gTZ1ZAA0XdYiuSKqL9gdGRNy98UWC0EGsiUoUknrb6hWrMNDzci1N3NCJb56SCZOwhvbJ2Jl6J3jdCFlWcc/8S+urrnnNnp5RIKmVjirIbcdY5wZK4dTtOMMbYB/JDp1Cppwp2LRneP0gzGh7ceFAQh9IWpqZsLvcbIBTjyE2MR1exvaiwNr85bzPxMt1vcfCWiu4KI9tehj9qTArraUNCXUJIBeWiArBGZy3CDY2ZGKrWxqhK2dDIbgplhtnSOdClRfmxUGYhQu4irDcyvAwysoKT7hfm2JNyxVVw0XdGd/rfMFXTJCgKidzuAOyVHsphkMoPeqarNkotfD0R6iJvgZSHc5Tmknp9Hfs9Z91iS2+lgsZAvORFLYe3Ix4Brnzw2/0SmS62Qmx89N20dOLY2gAKCSoFPdiiwn9fX0YxXCTRno7b2K6GVqByhkksQTIgBxJ8owkx1NeW8w/X11Y/WJVH7+Y7540jJG15BcE5BgYnxqn4rkFNB7YYUGeltUvaQW/K+cx+qrc5fl/Pmkqfbds9XJ05ahKicVk/SJLq5KBa+/4z7r4UoUD+PyAsOZZBailE1QN14XEKZNfz1rrBFQevlK9H9dkI23CXsVVOJknpT4jKw1e5TRvq3ty+el3jy2TGV9/ClZVDNVbpKZTQHN1exdZKHI2o5APccjO9xO+S8oIxfdlPI+X6EJrppl2w9rGfkgWKG/dOLMOwPgdeUF1bKqN8+DqXYQYClOSl/kPo46zUd7LDEH81G/hlTGsy5YoiD/O0gMvE8dpGcbz/sk/YpuGqBOhecRLU0JDXXC4S+ivJJ87HYfbO5gW9HrGPFT351rx62Ou4lfcxqOt/N7SR0IAXbqybXHnwOKTqB1/HVKzP5OIqkZxvcroYlnz8LGtURTG4yFCPm2AmcUWYoQWA0s23wNizMOkNymAjI3zPdTPmOHL4If0r2w9f75kT6jTpvGO7KSshtNBWVssisF7w6dckyfRBUJy2ql6/1ZU+sKf88fE6reYJTGiHA83HJL6yxJWR/HCJWFugvxlMjqqq3K6XG2Jx2YT0z96ZXlPfj2zNb141fAb20Q7tVIHlwGozY/Dp5VCvx8vZ0SSUpyQcnvvfGRVMy5ojdr92yvKo+1iHyUabmzSv+wMIPMqvRB93MOvwgK4VO0uNj94uWiYtdE31iB1SxdmA+Dh0WMfF6wH4k3cCITw/80Mh3VHnWt/LQ20IWMbzGjVV5/e5F2idAEsDxgPnNHY+hvfSAIWR1WTdcuekz5pv1UFaz9ho2zP7nwfm1dLyHHfK+E5tYAFjdCSUULtSIbZUlS0gCBrfWBd9CiB5V/gEo0IFRrZ4W8kK9zfOpNa5QZ0nBMvYWVM62CEjwY20BZoFjU9IcLlso8Dp511cY5RXD72+zElhnwasazx3Nt1GfYY8zmTDEO3JY7GseTDq7ji5FHVxYx6kCPavUrpwuqWf0yUwUIjc2nsWA+bK1gZRoeQ7aSSE2Uvn+90f2YvRigpnxHhQPqtXAfonNiwKPwO1JHbewoQidwriZ7K+bv0oQzV+1pnnh5rSqRlyNaqIVfO9QQpYLgu99CB9/KK9Y0Xmn9n67fy9wnOu0wEngkRLER/DL4B8PrWx53ckV9lS3ZHGEgPqv/ARKfruXfVcfdMuflNYD8xjpRHMnofGsCTqQjLN9liU2RhZQV8lgaUy8BS+q6xCKSQBq/CtS3tP6OturEKIXAjdymAxunNl76ZjAo3nYjRfRvS5jPVgzL3+KxZPItGR7BkvQ8U+jcH/0114Ymzo/HrDW1+jene4SOfRDd7kzvQYpCn3RLR1RnuoyI2CKrpJc61uC6NS9C/1venF9IW54tf0CLT+AKWSkcMQ2SGyZ1W62DLir6DHeu4+TBKwp3Qcphfc23XI1NAG7D5jkWue1Df4ZepX3k4bNC1HL9R97IQYV9qYeQ1uf/T8jyY6NyhOMul0/BQE/3WNq/ZzIY6yH0oQPPuLkgiZ7EFE+Q3baGnqZH0O1ItiiYBTC62U/ooTcrhGu0po07V9UXBCWHLDU7QcH3ToZgTZ+xV5ZwbGzX1eA0W/hluV+6/YNpJD7gXw0ezyKgruL8UNdiAG/mcxvq4hNVCWoldqJNgbS0HHl4N9z5vKzI7l6KYFWIjlMbF6lGapB3XbVNujGaa7UDrjoA4t062Fo/vJfRHHrqzc/dUzLiWIQcCgYMns5KQ24LFh33WZvt5jSS5QzUN5A2WKX2pshK80jmt9aguRsEQAJiqHK7qztD1PXzVd6Yf4AVAJXOQgWa2uX0o7tLNZto=', NULL, NULL, NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d52', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/********","secretUrl":true,"eventTypes":["shaped"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard","svix","custom"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":{"algorithm":"sha256","signs":"{id}.{body}","encoding":"hex","key":"text","headers":{"X-Signature":"{signature}"}},"method":"PUT","contentType":"application/vnd.acme+json","successOn":["409"],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{"team":"billing"},"transformation":null,"transformationDisabled":false}', 'TV6Nrvcsr0EnbWR1DNzSUpRWrMSk9c2WJmfDnwGKjUCAhxsl+ujce3/2zw/SGMmyikmVV1JFnVzVEO3y49d6Rcq37cPczcWshlkQtfHyF8abGKpBdM6jTc7DVV/3cVCt5qm6QeZgEOb6Z9Zy6X5kOp8zLq1mOrEuxZmAsK7r3Kwaa8i59n7PoIwq8VqAMvKQhU3pTGVDHAzPtYBU67ScBQ/yl6Nc/d+3zhGYQ92VkBRJ4qNCK3SnXAI/3onG+vnXIZyW+fAjkoWkqJHU', NULL, NULL, NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d56', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/held","secretUrl":false,"eventTypes":["held"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":false}', 'a/4bSapTw+XSzYfg5A3tYYK9YE3F8wwmJMFl4WaPEhvPvTD9a0BInnX9B7gfJ/OsR8CvSs5orTIG3/kby2R7sVQN/ql3hLKPG0ahFuBUqMny6pHHUZQqJ/vlsV55CIydS4JVoldfKY0A20DIIw6TBKaZ0yXhifdXlfAoeF7ZC6NFD3JH7lhipmlauqOQySlMF7iqWIr/eNRL5YzeaC1xhyYojw6PwSB3s+SXlI9lDcyQS6cFlC4e89iXg388VNKkrXK+NFZ8G7eJvg==', NULL, NULL, NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d5b', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/sqs","secretUrl":false,"eventTypes":["sqs"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"sqs","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'J2UNTqwFNKwPebI+dhlQ7Gx06JfNCZj2/zSjIh3tmQfwqiQqBRTXpvimUTns8UuSYVmeD7c8TXdSfi7Lw/s1ADLtqF6ZsXm6btqEgX6acDd3G86NOJ6TgVvfAQgZJIHQW2dL5OOUmdIoGHoLGMoPD/Mh/hfNOKpPY8lj7gSrjibo2Nyl05COQcc8UwIzJ72JNT7AxTig3TRRKWRm/fjhKeJEkiO2K3cA+dXKKvcO7N8juppPT2VMbGindRMCa2XmY217xQZnOERd2zQRGapwsBK/DDJdFMwi2CzBqYiRV7AGe0dklNVD0pFkxx2eDEbX/GqnjcKOW3HIcYMqCeeWamagdJHI+MF2jeh+kvNf2sQHpuKmhxTNDQRkgIdiTJ7UpWzJf7FakQ==', NULL, NULL, NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d5f', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000","secretUrl":false,"eventTypes":["eventbridge"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"eventbridge","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********","eventBus":"b","source":"s"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '66m4I6bqENr5V54GsBPGodzcGvuzP3QRPVv1jkvbVN6m6KJdbhtLF/WcfayCohtllwUBHARMTJ7kmpVcITFIHKKoLzAgUsc84gYf08cTnEZSMmIH1XYXWZ1iSnwsYgZFR7jsX4Frv+OH2p7DTnFBDCF5UMvreaLVF9p4mbU0A4WlIm4xgTR1mtAjGaUUY6b23ieHxm0I1yFcUbvmJWCMtnh8EjdswEWJ9rw6Tg17oCUbgMw0rYy7i+yFiNm8i/LbfKYdoz6ghTfQ1sSIP5a/26/ThY0JePht6nHTIGC8/Kb+yG2QcFd9LxlG2QO/r9MPncofUJ88VsvLKwXx7ZOJ99Nsv2A0l3SwjyTqpgI/CZyGA9xa1vpbmdCNqdSNH5ITh3HSt/mesL+nyOt6P+Owyg1TATR+jhdZJJPfHOSgAZyJw2C/PBON', NULL, NULL, NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d63', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"amqp://user:********@127.0.0.1:8000/","secretUrl":false,"eventTypes":["rabbitmq"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"rabbitmq","exchange":"e"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'Cc3JS+TvcvKqI45x7A5GAO5G/SyzHUhSvlVvWlje/UrzzoZyNXPHC7e4i1IKwIOeSM1JO/XqyHYSdFlcujEjp+Jnh0S7ETTYD81tXhkYSSIIwKXIf6qdubjTTCIXfttDYGn9T5A3btTP+WXrGNdevBGF418foxcbSpxBgv3YrWy8rmwkH99k1h+wTkh0dqeV1LdN1a0zPzXI5yXZSMXNh0d2pVbn5cXX04NwENwmj2KnWFVQBIi+Pv36koYrGqNVfJqn+B4iWZh5ELL1pc/zfQ==', NULL, NULL, NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d67', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', '{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '2TFQVT74k686Gqv1gmiabFdqb2WP9HPS8V/0OyqACYRCynSMIGZCThPJ9LAi3qoXyK0TS3RiZ7F22vl8Ik1jvKJjMv5odFMwvED1LfAYQ8vIS+9Jx52RFyyutUMpUU1ArMaNZRUZoEu9elOIG1N7E2ZevE8WwJYy8PpNfca1b3chmgZRHzjDBGJx6eWiarfUFbqYkR5mWfIsoIikyTt+pT11BYA6ZPBWJRjjGVEX0g0iG2IKU12Iipxmvax91b5oDVv8VI9D3aGW0M2Z9D1W', NULL, NULL, NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d73', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', 'extended', 'raw', '{"url":"http://127.0.0.1:8000/switched-off","secretUrl":false,"eventTypes":["switched-off"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"switched-off","metadata":{},"transformation":"function handler(webhook) { webhook.payload = {text: webhook.payload.s, n: Math.random()}; return webhook; }","transformationDisabled":true}', 'rbBvCVn9HjAi9IoXDWyB6vu9unNvnYKr1f/+fV1qMpPnhUq9aunSLocTxQyRYxE+xmmdsGlOyUyBimolKbjmplk+rS+qYRjtOET7epvD4rOeAvK74Wrd0tzjarTI0x9eUNiI52ykAX3plJKPiSNTdiEipZMJynJXHKtyjLy6Lo3ttq8YINhm6ng/SAUWEgbegxQsz5b3rs9/xJo3inRS1KSm3vQJh5O0FsjTGogvhJrvboc0OcZyvCwLU2hHkbeoHo6y/n+YI8pF8O6qmkJb5u2spzuPVbfYW15aAtf7eGM=', NULL, 'switched-off', NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c962fc08ac1b98110d71', 'globex', NULL, NULL, NULL, 1798916629244, 1798916629244, '[]', 'extended', 'raw', '{"url":"http://127.0.0.1:8000/sent","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":50.0,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["svix","standard"],"payloadFormat":"raw","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":"sent","metadata":{},"transformation":null,"transformationDisabled":false}', 'uTyzHm2UrjJLGqyKFvFbwOusA8S5y70hxLHQtvGS9LtYEwIrNCVBQWQ9VjQ1+REFoq7Wn8oto/hJ2pfvdo5CbcST0kAikW7O9jeybLWo4p9fnGt4V7nuprKvZ1jV2XO2qEbAoHrJP6iuJ4mQLUtyLq5hGiyzhnB/LbibS8DzHisWfb0DdfCXwmBqhLVBSgS0vF67gCWTDUiWGavML5kaFb7hlaNSsPcZmdEuqPaRe+1MbXfwJ1sp4RMYQu9ZsRxyZPlRZH/a/48Z7wDuFU8AdKU87MPh4UIkNcPExT8273QixvzA1XwCARZWdFsUu7ZRuakWo4MN+p3o+8NFY+TOXBO5m62PK1pNsl2Fv+ng2fnYEob/Pfgoswp98/2Y+Rz6LyMQNyVj7lV3L+IJhWvU1iQCM/Mw7/ac8phpjLyrds0=', NULL, 'sent', NULL, NULL, 1798916629244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c96acc28d424a21c96e8', 'globex', NULL, NULL, NULL, 1798916631244, 1798916631244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/versioned","secretUrl":false,"eventTypes":["versioned"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":"2026-06","customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":"2099-01-01T00:00:00Z","externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'GJl936Ihqntuel+1CUvQM4xNXiqgq+HDiK3S3fcEXBa1AklPAidEUpZOdbA1ZjZYbq4HSrgsloqrtvnqwKzitx8eXjvLM0vTJjbLt22jrfAT1wmkSHBIAzDMdhAbnEi5RXD3OtdS/bqjkL9dHCENB9ZKRE96uyAHB+u1+gWDnxJfA2pgVbaAAUqDnXFK0dALe3+wyLB9PXNAAL41gCqRVrpqFpGfRRIIiWfyCtKrNFTIubSUsC/TYdySxyU3jD+GNLziNY2LwC4qa8vpnNo4', NULL, NULL, NULL, '2026-06', 1798916631244, 4070908800000);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c96acc28d424a21c96ec', 'globex', NULL, NULL, NULL, 1798916631244, 1798916631244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/batched","secretUrl":false,"eventTypes":["batched"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":{"maxEvents":10,"maxWaitMs":0,"maxBytes":1048576},"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'yYG3GaVucwssahNZvwMMz3IHS5uiffKcLglwejVwj45Av73zMQI/RVszey96/7OPO2d2NYdGhFbBwp9Y0brWiJotr7H8ORzJJQKXsRgwi7KlYWrl65pIcnAYV0rmDSqA9klr31CU81gBlRi7lmLOyFBQJB41ClD9QhGnVR6C8Gu8HMFK2qOQRPLiWtxygcVDHRDTpms6jm4MKXxgHxqujz6DFVN6QhZAyvrz9eWqQBA/bJwRsb9Xd/UmrSDZeJA2Qbt7R1VVOOxW7wpsDw==', NULL, NULL, NULL, NULL, 1798916631244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c96acc28d424a21c96f4', 'globex', NULL, NULL, NULL, 1798916631244, 1798916631244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/bucket","secretUrl":false,"eventTypes":["s3"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"s3","region":"eu-west-1","accessKeyId":"id","secretAccessKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'gwlqEAiiAf5cRN2qM/KozdVPsLB6D01QwjcZ2AjMN/yH4ipL33s1vEgMX2nf9DbCrlWLtmbfsqKHR9nMG7kxaDrJ74/LbjWm+Wx1/v3lE1Vz5cc1LVEBfi9CV7jCpxi1K/mQ4EBWyuZqLu5JOSlg/AKuln/3hZodFnr6kq9Gd+MecDCGKfhN6S64QnrLSEcBwlJdEv4KRPs3JiUSZ8Dh8PCbQwNxHVo3iDLUthIz/+306Iv76wuGOWhp+jngGdwmXrnSMnajI58UYCORU8SkEEGO4sdQRZYIqzfptVffX6WXQ24ohT2+7O7nhC2c3qI2VIn+ENcFpt4/Kx59AbaNuxcXFY6dp48XoFLrTvQiMEXk3Tj9mtwkxCkHvsj4H+nQFsP1Pm6Mdd3E', NULL, NULL, NULL, NULL, 1798916631244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c96acc28d424a21c96f6', 'globex', NULL, NULL, NULL, 1798916631244, 1798916631244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/v1/projects/shop/topics/events","secretUrl":false,"eventTypes":["pubsub"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":{"type":"pubsub","serviceAccountKey":"********"},"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '2Sx0fqYirtHCb3j/cF3ym2+tnDoY3RJO4pJ8mHd/uHfKoVrFs0OOfryzce1MMcKRZ978xaO5s9C2hFH83TApBwSlq0HrlZ7Z1Hf2rSRQReM6p1w2LXCiAlhIfMg0IDKv0eG/GdyHSVzHJkJHbOoOHv6NYxEUqquYH53lK83XM6MPLgI1aywW9xRTF/0n3ncl9wYnF7afgDtxORKYkoH5I24oGI8SB8dQqahZyiNnwvPMwk11ChcaFulXQ8qhU6ymRT2FtxfFVw+23ZzvmGF88YaaqF1ZN7FpPvriXrYvjcbR05nsmWmL9kdLPfi8+YNwT3xI6e4QeN2mikX+nasLfMuaysfKXPkE/PH9MGbWECuBw5i0PCo6IVWyc960zy+T+or10UvmfPRn6pbq9OYafy+kcI0Hy5Y4XoxHdGUnRfUMVtkxNJIY2rZJ2SsJdBCgf9GUBOQTRonrd696ZjycIeaKs7sP+9XFSuoW0+RQKNO4Q+gw6QsLE6ZunjG/Ec6d/4WMrYWqhX9+JoSOaXTdjFkUURkRGlkztiod5YBQ2Beq+lDvC1M7rFvKaf3WXZUeYZuDnexz/agchZIwXyOYJ/Mfhre3tf02tHLp//MbMzOui09sCOMz2YbwWxsfPZtL3bwA895wEvRMQ3poBLRlx++Usz/xZJ6a2TgqTDPUaSVWu8IEulRh7InZrv9RmhvktgBr2GFIKQrCCMGzW3muFN2mjEgPdKilzZ9wvPofOeDgCRlL3ix3+gwNWHXy67mHHg486IcbEO9OuN/MvGI7G7JkvTd0/TBUH72HBFDl1wgKx9StOjqFl01Tu/aGvLesqtSdmTjAGXdeHvRuUsxb8GkjSt1TKOcumgT8jLi7uxPdXRy1vMAHPz4jGaWTwI6FBY0mVMy4eHQ4jcsSWCzp9REJNzXyosPKkGN39nj7L7EsVS9O1yMbM3UT2ab4k6oJQLHKZUQTCb6Rcz3kk6FpFRpljDdoEiIsmoVhJQ+5rCct8YH9HTFIi9g1h+2pZPc8h3l17tdIi6uJZ3iv5z/KPociZ2aRK7rdBx0hvM07jNzgkZwCBcSYGq10gp2INGsg66zDA79H4SjLZdMrOargm99wITHDZSLp5vqRZmoXUol+STxanPyItpfZrFInQkE53UQmvk2qWD0xGK4gJ66DJNFBFBlSJLUXVYrQb9mT4LEoZjrNeMR1F+/y+V0s1QFaBJvBruByUXu8qvQ+BK3Ij5jMfxN8cX4BAw7e1de9mQP2pb3a8hPffii281V2SwXVkNtEmcaDegU/yv3/20oE0jXzoSQ3+hLYySrNwGASz1MkB8WT5skrH1enf/00wn708hCGgemxz7Map+AYnbB5aGLr5lUxa04hbZvn5o4qzE3riZmQF+O/jiTR8RFTK+WX+nIUncU2tEYvLAJv44HBo+EZQSCdNdv67yWZnQ5maMJwc5aWJ/zrWNvQzWNwcS1AYo05nsmE/s8+NCF8nX7GpiQymIr98f0lclA+vgeUappzeWtXjDu8jmprFWeV/t9ljeQ0CUnVqGTs3xeN8LOiEsYGR0GZcvob1GaFUZ2dqVctokgC4l5bsHgXYSp3ucieXpQYf8U8IFI1Sz1R9g1wV9poJAO1pz5/J5a2QeUsygWH2HqclnV5oBHcGkCJZeSIYTwHY8jYiCKWVKUQ/jNWfFWmXnl7G7QaMQNteb+kWgIaMilQKjoYh4Iy+fwuM3/odejWHdCLK1T8TfmXqEAX38y8Y339r34Re35uvgV1pbDp8sJNYbrLD4fAO4koHl7zMrMBCV+YNldE1G6v1ZzuPaGxDhJLzwntoGODCUzxX3hnZEf5fLpYtXJ2lwHPdtdDT6WZW4na8nkii5mtPGqO57PBtCi7+NgMPA5MCIH37irnyj/wUKYsQLD8IfeLsM2zQS1JSkQTjGyNIzJHrvvcupfnXraEzfbxn9J0EpSjsN5G21/sRPWvf6QaWGzH5rCFQPjC+TXgvRrBX5HdpH0vIkwohRyBjvApoPiBSE2SzUl3XuTGm67+E8E8kUNksOi8Jdclxsa8lgZ+R3/SE2xShpFCiubjH8JnTpPmtyK3PMNSLhLoYwRsj6CNSH5k5w2Gb8nPb8LEJdjOFNw7U2Tmy85sAQtaLgM/WZNLcw5Y9mKIbqH9Lp18mXBSzwpQMhWyfdhqdrnVEazW+R82OlvULlxmflv7IhW3JZS8vJ+x9rAgchs1PbjeV5XIlSYH9HenefCJ2W+rEQTQYSOdpPvIj/IJ4lRToPLcMlWiiLwCtAP6mSfhw7AlO7vYwcrhevpMnvAMfuP3731ky8XPLahszxVbPwgB002TfKFR53G8I+/UMilbx3BTWKbSFcfvr+4JO8O3XwxzRf4RYEmtwEjMORq+TU//DxjCKiSpz/aY+LFKi8IjrF+JMJbDKpoAX3ZVQuqqgDkNSuSKiW2TmOejeChQEscbeTE+RhlITwU1Oai5zcV1TCn3CX8bYQE/8wrlRgaxghwDtn0vgp1ooIv862+isz2YztI8/Y7kmzL24FM2BvNMV9zqDGA9B09bgS1iW41tiOdCAikzaiwPGcZLZFB3HABmdah00aXwRcMEl7/XG6CCh/b7mu8vB0VM4GXjlMs5Y+cW2qbMDdM6TaZxIoezF7T3R9xu3nQDEH388ZvvpXC1FivK4aB2klIiX8oj/57fv8BIr7r/eWn6n7nW1GqOqxue/lTB58/CZM9BL5xl/1pxWUxjhQjzcrWPnyWkVouTzJiGYh5dljfXUeTWm9l4p9fCDm4cVa874SktJMOod8qMMcw9va74HAL5haYoXFQ5hqDvgN8d+8qCBGn/9Ww+ud5UubxVC1hD9NJ62YrH52bwvqd4fDxuHoj7320ob2QO9LM37IYzqYYlkYuxBvco9vjU2lohR1lmPd7l7qNH/kbW2yQyCw1+ZIkSJgE+K56QEeE=', NULL, NULL, NULL, NULL, 1798916631244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c96acc28d424a21c96f8', 'globex', NULL, NULL, NULL, 1798916631244, 1798916631244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/escalated","secretUrl":false,"eventTypes":["escalated"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":"http://127.0.0.1:8000/********","escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":{"type":"oauth2","tokenUrl":"http://127.0.0.1:8000/token","clientId":"app","clientSecret":"********","scopes":[],"audience":null,"clientAuth":"basic","extraParams":{"resource":"erp"}},"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'oJetPb/1tUbUssMC0+HUcqS//KWq2rIj9T3883s3hFsTHyvtVOw5ApxWgMWNoBJD9O4L9sJuIHJvn7xhsUcsrl9ntABHTVz9g0x8QJUeimUOw7fSEX8zf412oUADsXRZxnmCAAKEcjaTQ9iDDHm8LEG6ZrckKU93M9DR1uYzuvhi4wM7OO1hp7qWifuyuxx1fejjt1uxsMEgnHJ1bEJ+PaHlmCWLlJtZ0kAFbHragHqDEVCs3cqesv9EgIult92hGZDtXSaq3dVTELHhztuqVKJphCNIkuJA4+AuubQdPEQFTz1Z8zgBx3LhA8KOQhNQ2nbW1JZR/gE+2Ya0r8BIA/PpK8fjUl+KdGkQZWRqxIugP4y0fWMXPfmQ4QBLSf0MtJCb47xwkGpB6PPEkljMJUC5IQ6hQI1dk8YYZ0TuR5WgV8pqjIEHfpnFVfDb8L1v73OhtwAL/Hgq6XWKJHKQajpq8/X4lr6caBj1JjERrwCT7AN2Tj5jkX6FlDVdcQVTnE+SH+gkUkpL4F4I3T1RrKEGJKjAH9qXidSSq4Yg0gMP5Q==', NULL, NULL, NULL, NULL, 1798916631244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c96eb401bc0b33d62740', 'globex', NULL, NULL, NULL, 1798916632244, 1798916632244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/waiting","secretUrl":false,"eventTypes":["waiting"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', '8Or0pAtBY7xEizDnNI6Qoqbc0fWkevHLtQxhKOFJk1gpdDQGOWcnUvtTk7xnfyZUL3JqXEFEpJS5lIN+u/l3M2BrreBT1hzK+YHU4q3elKGEJm1jUZ3vZgR/1LiU0IVGTJP0zXWJoaDayeHvurvjjA/Xz0+PqjpIsEKZLCDpqtEYpbmAV+hZvQDTWr3PZY6VYec+qCXRixVY9rsgQXRoeTxlEDUfJeaMtXq+tuHf/ym9q2aabJefe0X+d4UWb3Ei6YhiN2JDYsUN1JrhtA==', NULL, NULL, NULL, NULL, 1798916632244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c96eb401bc0b33d62743', 'globex', NULL, NULL, NULL, 1798916632244, 1798916632244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/unverified","secretUrl":false,"eventTypes":["unverified"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'mSJ/thchBCAJrgZspk4I+RJsL5RTo0cBcsZwn+F0+FuYgvTqhVfhPaOnfKXhZsPFUHY+W2G4Bmi4AV3EzRBSPJ6eaSChH55EOq6LkB+GEo4AeT/uFnd2HJ0hOuORGrlqoOF7XBPn0DDn/dAIfB0Gort02WFFMxgNMvG7h2sNtd3bHVatmax06jO0v6ltq894ZyF40cdYBRd8CNq8scTzvT3U8H3BxO+bXGBq02j+4agOXaaMqKwQdtGJlwhrDS9dZYh3toI/Pk2wSauzZa/s7A==', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c96eb401bc0b33d6274c', 'globex', NULL, NULL, NULL, 1798916632244, 1798916632244, '[]', '{"waitsMs":[3600000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":32400000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/late","secretUrl":false,"eventTypes":["sent"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[3600000],"jitter":0,"maxElapsedMs":32400000},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'uYQjTCJR3NgK/HbBBXdsD5lELZS+fvXh/EamNZhY6+RATPj9FdomfT3a3Da56L7mrpt5qLnZtlLiCsENqbHpXXtOiMUNVZt+hx3UlkkoNxhqP9yPDgrqyZxXUdyuaXQG0W67UP+wpx7Kio6oCTD9CxHeTYxNSjm83EyFxKII9dbeOHBAQ1oPV0wUjiZeZaRvA9cImNMZvEWP4m4S7Zi5bGiP/1XiCg8S3VlQkPuBdfQvfiHRec/bhjqpCJTYZihj5EwwNI9HxZyLDg==', NULL, NULL, NULL, NULL, 1798916632244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c9729c737d6233707bdd', 'acme', NULL, NULL, NULL, 1798916633244, 1798916633244, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/failed","secretUrl":false,"eventTypes":["failed"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'kdbQXwGgEzkn6VaUQrGv+Pd0nkgTcx2K+ydc14EA8eKxtb7iipsXVPAAjGheLPicKu9SImTFbb4y/5K3aV/h8vssAHr7jZ043V872lm6gm+lrnwDUNRNQfaURjFBbUDHRZjsG2TuJ5lFZ1+JUCsXxlELFmgbwBVVucYoyojQb9/QTghwbRgWRebadco2IkCbCTqAYnwV2VRK40q6QKYMyxWS1VVNEsRVZRynZMRuz6eBcsKCWGH+BtA/5w+d+9Z29SlgCAJB5FZkq+zT/abfwDw9oMzRG+6tX/k=', NULL, NULL, NULL, NULL, 1798916633244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c9729c737d6233707bdf', 'acme', NULL, NULL, NULL, 1798916633244, 1798916633244, '[]', '{"waitsMs":[],"maxAttempts":1,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":75000,"backoff":"none"}', 'envelope', '{"url":"http://127.0.0.1:8000/exhausted","secretUrl":false,"eventTypes":["exhausted"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'q1GkRVNOPYpA+r4TJGNzgPRnzwgS7yDkFycaltRf7bBKDD3ZUC9LYTXUh/NNzRL68p8vud7CRL+G8IEejfCtsZj+UEzMaXmaHqf98jr8FOhgK10dSyx85sie6cLrp8qwE7Mod+6irZj3PeudEVuRee74K0nlb1OORPaS4OLpbkkb3qlLBbigAH5VI0d0kkGqiWXkHkN3KnylVnTzcueC7IEQZDBDDaVhoNIyHwYmT7oqUScCoR2P9ZK+MHL5MZsX6LTMsZhb5ZoJxVxEBU7byDikeCy4SxrJUi3IU50=', NULL, NULL, NULL, NULL, 1798916633244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c9729c737d6233707be1', 'acme', 'webhook_paused', 1798916633244, 'gone', 1798916633244, 1798916633244, '[]', 'extended', 'envelope', '{"url":"http://127.0.0.1:8000/paused","secretUrl":false,"eventTypes":["paused"],"channels":[],"filter":null,"retryPolicy":"extended","description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'looE1tW3Sy5onzJNC/d7xALPI8ND3OHqgS6pnxnluee6eFOf5HIpMn+lfDIkA8j+X5nzEQ8cvHDjFuVxXngSQO1rGOHjCHtVHmtZ8l21y2dnvwb0J3Ic4gUE11+3YROJychxYGCVF4Djic/hy1cVyBll4NdtZcqe+58uNOEiZBiQq/Lu7zCtutd9zCgLlgsk7dpXlithzLBZ3my/6jRBBuwmVXBBbvjniMPqUNyAGgzvU8fx+7LnKBjv++KSiLXUeoN0GCiLQaMW+WhSOv1qqJ7F5u7VXHDQbm8=', 6, NULL, NULL, NULL, 1798916633244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c9729c737d6233707be3', 'acme', NULL, NULL, NULL, 1798916633244, 1798916633244, '[]', '{"waitsMs":[30000],"maxAttempts":2,"jitter":0.0,"timeoutMs":15000,"retryOn":["5xx","408","429"],"maxRetryAfterMs":86400000,"pauseOnGone":false,"maxElapsedMs":86490000,"backoff":"fixed"}', 'envelope', '{"url":"http://127.0.0.1:8000/retrying","secretUrl":false,"eventTypes":["retrying"],"channels":[],"filter":null,"retryPolicy":{"waitsMs":[30000],"jitter":0},"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":true,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'oXc4es6tfkgsYUP6ZFQYRDzK1C0yFUFBYal5/WH5ixjuDG8qhcGPefVgdQ8JgrCDAjWTgPViTXPI6H4HdmwJ4XO72DAhjAVTtIBzuO3ApIDznrXkWj8a2n9S1yDNdTTCqRIn19hHUxOYS361Di+RZD7F7FUqe0TqqJWSl25U5HjU6604Fw05nnmqoTu/AykoAmPMRQhXRpXlqzDaEBDqu5q/DDPQ3l0NHOQ4mWowy/+dtjuaGYzLM4rnUJAnZuSEWwuDZaAX9BnD7ISOFi7BaR3ob9CHOz7pSxOeyA==', NULL, NULL, NULL, NULL, 1798916633244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c9729c737d6233707be5', 'acme', NULL, NULL, NULL, 1798916633244, 1798916633244, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivering","secretUrl":false,"eventTypes":["delivering"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'GJkEwgD0mUcV1qX/JzNO91YdusMApQOdkAEK1b2VhMJVLnxqk064yAizejH6MOC0rLLVqmfna9vW0PP6rthqkmIaCDwPJCy9fD/PHBfEjCXBl1UUAQu0s/A7+3n23t1/r/UTU0lnSqgiO/p34TvbK5kf1CFiIimHg6o+xKXLFX3cpVqt7cUVVWb+mem/7lBZ1E8wwrcRPu0hInpLZGO+Qzaro4heKVwOYx+Mr5AKNtrQPc7zJsLmonI1WEDzfdQsR0S2hojFhdmRk1WXQuEwbbGwUguTDes115vyLoq7', NULL, NULL, NULL, NULL, 1798916633244, NULL);
INSERT INTO public.hookline_webhooks VALUES ('wh_01a2d7c9729c737d6233707bdb', 'acme', NULL, NULL, NULL, 1798916633244, 1798916633244, '[]', NULL, 'envelope', '{"url":"http://127.0.0.1:8000/delivered","secretUrl":false,"eventTypes":["delivered"],"channels":[],"filter":null,"retryPolicy":null,"description":null,"ownerLabel":null,"escalationEmail":null,"escalationUrl":null,"escalationNote":null,"headers":{"X-Key":"********"},"maxConcurrency":20,"rateLimitPerSecond":null,"confirmReplay":false,"ordered":false,"circuitBreaker":false,"signatureSchemes":["standard"],"payloadFormat":"envelope","batch":null,"apiVersion":null,"customSignature":null,"method":"POST","contentType":null,"successOn":[],"auth":null,"tls":null,"destination":null,"expiresAt":null,"externalId":null,"metadata":{},"transformation":null,"transformationDisabled":false}', 'aVQHPBcYjwluLyL0zihBgNPzdWqeHCVLRB66fKUc3cc+B3M7zlAWYIt8nSAOxBeq4F2crHlGBdiw1tMo5/VP+mZCzUwmSURvWn1EnmZOo3XTIonJ2pfv+eq2XAN3FzE1CdR8HHkYOacak3BS0aDe/Ab8AzLeq+ifCDNONbrj1IRDLtIotBcdg43wnSue1EMeOBqHs2r+/b3/hhUjH4cMuotqk5BcgSj049j36ZPd7CcL3uz+5k4ibXgHTa2SU0l6wKREhDG4EQL8J/6hdQHLnsJyy/f7uC+Xrf6bpSRiYs/kkOH/8VpmpnCYhuLJebTpiM1BRzhZAf5aAETjQk72FMmAjpvIfhwOBxmKGgjMzCASd4QVh7tjrkc4z51JJN0ry2+h7OrJMa3nwB2cUfPRYb2TSK5S1bLWkn4mCHUjU6Lbd2RvNtkVpWEtMti35LxQhA==', NULL, NULL, NULL, NULL, 1798916633244, NULL);
INSERT INTO public.hookline_workspaces VALUES ('globex', 25, 0, false, 1798916629244, 'Globex', '[]', '/9Kg5mYAoFBLhLQ1xS7YFSk5BqUM0b5WQC1lB3WpHWWZm6h1oN6pRmDH4HnDCEo20t2vq7QQ0i+D/we4tw46tdDF2k9fbWBzk14Nfw2Nup1bAtghuFdwV5/U+pOeegeqm4haUAYlVCSjdbXVNy3UvcPIKZca+5+fGFNJNGFTGC9GKvgoIndIJg==', '[]', NULL, 50, 1000, 993, 1798916632244, '90d', 7776000000, 1796324629244, '{"plan":"large"}', 1798916631244, 99.5, 'globex-inc');
INSERT INTO public.hookline_workspaces VALUES ('acme', 8, 0, false, 1798916633244, NULL, '[]', 'afnU5U2q8cDjqfE3HbAjh/f3cIQZs8+x3s+lNryvk5mNNb1CBKALvUmogg5FCll2y73iKIqDqArUm7PRX+29EnWHVGs1TzrBYsR1MAkUImFgfYgKTYE8A7vKQGaAhggd+6mGZjn1AhQVK1Wh+oBBES/dMD8kj3XEjM2/w5aqS7TQRojLA8dr0g==', '[{"email":"a@example.com","role":"owner"}]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.hookline_workspaces VALUES ('app_01a2d7c962fc08ac1b98110d6e', 0, 0, false, 1798916629244, 'Has no uid', '[]', '/wsdArDiQBkE1ViVPMIXjMMnDHEkDD0G0JUf6qIw4EVtT/0F3A6jICUkfdSiJse+vRoObFy9y2a9mO6hNduTj/GKhkNT6NtXloxEv55H0PA0BwfYX4ouVczjfwhKQjSyZb3kHQSh3ZKqFWyy7B/Bwft/qvq8cWlCvLzMyhMDD4S6mIh/XkkzUw==', '[]', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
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
