--
-- PostgreSQL database dump
--

\restrict Xee7PEbsWjqTV22uhPYZryWzmXshcsZlxnpolvlYEOu475KmrFFxl32PLmHaJwC

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: mood; Type: TYPE; Schema: public; Owner: postgres
--

CREATE TYPE public.mood AS ENUM (
    'it''s ok',
    'C:\'
);


ALTER TYPE public.mood OWNER TO postgres;

--
-- Name: one(); Type: FUNCTION; Schema: public; Owner: postgres
--

CREATE FUNCTION public.one() RETURNS integer
    LANGUAGE sql
    BEGIN ATOMIC
 SELECT 1;
END;


ALTER FUNCTION public.one() OWNER TO postgres;

--
-- Name: rebuild(); Type: FUNCTION; Schema: public; Owner: postgres
--

CREATE FUNCTION public.rebuild() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  -- it's not run
  DROP TABLE users;
END $$;


ALTER FUNCTION public.rebuild() OWNER TO postgres;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: Clicks; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public."Clicks" (
    id bigint NOT NULL,
    user_id bigint,
    url text,
    shard smallint NOT NULL
);


ALTER TABLE public."Clicks" OWNER TO postgres;

--
-- Name: Clicks_id_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

ALTER TABLE public."Clicks" ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public."Clicks_id_seq"
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: Clicks_shard_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

CREATE SEQUENCE public."Clicks_shard_seq"
    AS smallint
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE public."Clicks_shard_seq" OWNER TO postgres;

--
-- Name: Clicks_shard_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: postgres
--

ALTER SEQUENCE public."Clicks_shard_seq" OWNED BY public."Clicks".shard;


--
-- Name: bare_copy; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.bare_copy (
    id bigint NOT NULL,
    user_id bigint,
    url text,
    shard smallint NOT NULL,
    note text
);


ALTER TABLE public.bare_copy OWNER TO postgres;

--
-- Name: events; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.events (
    id bigint,
    day date
)
PARTITION BY RANGE (day);


ALTER TABLE public.events OWNER TO postgres;

--
-- Name: events_2026; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.events_2026 (
    id bigint,
    day date
);


ALTER TABLE public.events_2026 OWNER TO postgres;

--
-- Name: final; Type: TABLE; Schema: public; Owner: postgres
--

CREATE UNLOGGED TABLE public.final (
    x integer
);


ALTER TABLE public.final OWNER TO postgres;

--
-- Name: full_copy; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.full_copy (
    id bigint NOT NULL,
    user_id bigint,
    url text,
    shard smallint DEFAULT nextval('public."Clicks_shard_seq"'::regclass) NOT NULL
);


ALTER TABLE public.full_copy OWNER TO postgres;

--
-- Name: full_copy_id_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

ALTER TABLE public.full_copy ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.full_copy_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: notes; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.notes (
    body text
);


ALTER TABLE public.notes OWNER TO postgres;

--
-- Name: long_notes; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.long_notes (
    pages integer
)
INHERITS (public.notes);


ALTER TABLE public.long_notes OWNER TO postgres;

--
-- Name: odd "name; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public."odd ""name" (
    "a b" integer NOT NULL,
    "größe" smallint,
    "it's" integer NOT NULL
);


ALTER TABLE public."odd ""name" OWNER TO postgres;

--
-- Name: odd "name_a b_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

CREATE SEQUENCE public."odd ""name_a b_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE public."odd ""name_a b_seq" OWNER TO postgres;

--
-- Name: odd "name_a b_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: postgres
--

ALTER SEQUENCE public."odd ""name_a b_seq" OWNED BY public."odd ""name"."a b";


--
-- Name: odd "name_it's_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

CREATE SEQUENCE public."odd ""name_it's_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE public."odd ""name_it's_seq" OWNER TO postgres;

--
-- Name: odd "name_it's_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: postgres
--

ALTER SEQUENCE public."odd ""name_it's_seq" OWNED BY public."odd ""name"."it's";


--
-- Name: recent; Type: VIEW; Schema: public; Owner: postgres
--

CREATE VIEW public.recent AS
 SELECT "Clicks".id
   FROM public."Clicks";


ALTER TABLE public.recent OWNER TO postgres;

--
-- Name: urls; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.urls (
    click bigint,
    url text,
    hits integer
);


ALTER TABLE public.urls OWNER TO postgres;

--
-- Name: users; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.users (
    id bigint NOT NULL,
    key character varying(40) DEFAULT 'C:\'::character varying NOT NULL,
    index integer,
    score double precision,
    ratio real,
    price numeric(20,0),
    tags text[] DEFAULT ARRAY['a'::text, 'b'::text],
    feeling public.mood,
    doc jsonb DEFAULT '{}'::jsonb,
    CONSTRAINT users_index_check CHECK (((index # 1) > 0))
);


ALTER TABLE public.users OWNER TO postgres;

--
-- Name: users_id_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

CREATE SEQUENCE public.users_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE public.users_id_seq OWNER TO postgres;

--
-- Name: users_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: postgres
--

ALTER SEQUENCE public.users_id_seq OWNED BY public.users.id;


--
-- Name: events_2026; Type: TABLE ATTACH; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.events ATTACH PARTITION public.events_2026 FOR VALUES FROM ('2026-01-01') TO ('2027-01-01');


--
-- Name: Clicks shard; Type: DEFAULT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public."Clicks" ALTER COLUMN shard SET DEFAULT nextval('public."Clicks_shard_seq"'::regclass);


--
-- Name: odd "name a b; Type: DEFAULT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public."odd ""name" ALTER COLUMN "a b" SET DEFAULT nextval('public."odd ""name_a b_seq"'::regclass);


--
-- Name: users id; Type: DEFAULT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.users ALTER COLUMN id SET DEFAULT nextval('public.users_id_seq'::regclass);


--
-- Data for Name: Clicks; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public."Clicks" (id, user_id, url, shard) FROM stdin;
1	\N	C:\\	1
2	\N	it's;\nDROP TABLE users; -- /* $$	2
3	\N	\\.	3
\.


--
-- Data for Name: bare_copy; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.bare_copy (id, user_id, url, shard, note) FROM stdin;
\.


--
-- Data for Name: events_2026; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.events_2026 (id, day) FROM stdin;
\.


--
-- Data for Name: final; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.final (x) FROM stdin;
\.


--
-- Data for Name: full_copy; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.full_copy (id, user_id, url, shard) FROM stdin;
\.


--
-- Data for Name: long_notes; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.long_notes (body, pages) FROM stdin;
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.notes (body) FROM stdin;
\.


--
-- Data for Name: odd "name; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public."odd ""name" ("a b", "größe", "it's") FROM stdin;
\.


--
-- Data for Name: urls; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.urls (click, url, hits) FROM stdin;
\.


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.users (id, key, index, score, ratio, price, tags, feeling, doc) FROM stdin;
\.


--
-- Name: Clicks_id_seq; Type: SEQUENCE SET; Schema: public; Owner: postgres
--

SELECT pg_catalog.setval('public."Clicks_id_seq"', 3, true);


--
-- Name: Clicks_shard_seq; Type: SEQUENCE SET; Schema: public; Owner: postgres
--

SELECT pg_catalog.setval('public."Clicks_shard_seq"', 3, true);


--
-- Name: full_copy_id_seq; Type: SEQUENCE SET; Schema: public; Owner: postgres
--

SELECT pg_catalog.setval('public.full_copy_id_seq', 1, false);


--
-- Name: odd "name_a b_seq; Type: SEQUENCE SET; Schema: public; Owner: postgres
--

SELECT pg_catalog.setval('public."odd ""name_a b_seq"', 1, false);


--
-- Name: odd "name_it's_seq; Type: SEQUENCE SET; Schema: public; Owner: postgres
--

SELECT pg_catalog.setval('public."odd ""name_it''s_seq"', 1, false);


--
-- Name: users_id_seq; Type: SEQUENCE SET; Schema: public; Owner: postgres
--

SELECT pg_catalog.setval('public.users_id_seq', 1, false);


--
-- Name: users one_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT one_key UNIQUE (key);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: Clicks Clicks_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public."Clicks"
    ADD CONSTRAINT "Clicks_user_id_fkey" FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- PostgreSQL database dump complete
--

\unrestrict Xee7PEbsWjqTV22uhPYZryWzmXshcsZlxnpolvlYEOu475KmrFFxl32PLmHaJwC

