CREATE TYPE public.gender AS ENUM (
    'MALE',
    'FEMALE',
    'GENDERLESS'
);
CREATE TYPE public.history_list AS ENUM (
    'SIGHTINGS',
    'CAPTURES'
);
CREATE TYPE public.pokemon_type AS ENUM (
    'NORMAL',
    'FIRE',
    'WATER',
    'ELECTRIC',
    'GRASS',
    'ICE',
    'FIGHTING',
    'POISON',
    'GROUND',
    'FLYING',
    'PSYCHIC',
    'BUG',
    'ROCK',
    'GHOST',
    'DRAGON',
    'DARK',
    'STEEL',
    'FAIRY'
);
CREATE TYPE public.region AS ENUM (
    'KANTO',
    'JOHTO',
    'HOENN',
    'SINNOH',
    'UNOVA',
    'KALOS',
    'ALOLA',
    'GALAR',
    'HISUI',
    'PALDEA'
);
CREATE TYPE public.species_line_order AS ENUM (
    'NAME_FIRST',
    'NUMBER_FIRST'
);
CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.answer (
    trainer_id uuid NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    revision integer NOT NULL,
    result text NOT NULL,
    given_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.history_entry (
    trainer_id uuid NOT NULL,
    list public.history_list NOT NULL,
    "position" integer NOT NULL,
    species integer NOT NULL,
    species_name text NOT NULL,
    official boolean NOT NULL,
    nickname text NOT NULL,
    level integer,
    captured boolean NOT NULL,
    CONSTRAINT history_entry_level_check CHECK (((level >= 1) AND (level <= 1000000))),
    CONSTRAINT history_entry_nickname_check CHECK (((char_length(nickname) >= 1) AND (char_length(nickname) <= 100))),
    CONSTRAINT history_entry_species_check CHECK (((species >= 1) AND (species <= 99999))),
    CONSTRAINT history_entry_species_name_check CHECK (((char_length(species_name) >= 1) AND (char_length(species_name) <= 100)))
);
CREATE TABLE public.journal_entry (
    trainer_id uuid NOT NULL,
    revision integer NOT NULL,
    commit_id uuid NOT NULL,
    action text NOT NULL,
    summary text NOT NULL,
    added integer NOT NULL,
    changed integer NOT NULL,
    removed integer NOT NULL,
    undoable boolean NOT NULL,
    undone boolean NOT NULL,
    committed_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT journal_entry_revision_check CHECK ((revision >= 1))
);
CREATE TABLE public.journal_part (
    trainer_id uuid NOT NULL,
    revision integer NOT NULL,
    part integer NOT NULL,
    changes text NOT NULL
);
CREATE TABLE public.pokemon (
    trainer_id uuid NOT NULL,
    id integer NOT NULL,
    species integer NOT NULL,
    nickname text,
    level integer,
    captured boolean NOT NULL,
    form text,
    gender public.gender,
    shiny boolean NOT NULL,
    game text,
    notes text,
    sighted_at timestamp(3) with time zone,
    captured_at timestamp(3) with time zone,
    "position" integer NOT NULL,
    evolved_from integer[],
    CONSTRAINT pokemon_check CHECK ((captured OR (captured_at IS NULL))),
    CONSTRAINT pokemon_game_check CHECK (((char_length(game) >= 1) AND (char_length(game) <= 100))),
    CONSTRAINT pokemon_level_check CHECK (((level >= 1) AND (level <= 1000000))),
    CONSTRAINT pokemon_nickname_check CHECK (((char_length(nickname) >= 1) AND (char_length(nickname) <= 100))),
    CONSTRAINT pokemon_notes_check CHECK (((char_length(notes) >= 1) AND (char_length(notes) <= 2000)))
);
CREATE TABLE public.species (
    trainer_id uuid NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    description text,
    official boolean NOT NULL,
    caught boolean NOT NULL,
    types public.pokemon_type[],
    region public.region,
    "position" integer NOT NULL,
    CONSTRAINT species_description_check CHECK ((char_length(description) <= 2000)),
    CONSTRAINT species_name_check CHECK (((char_length(name) >= 1) AND (char_length(name) <= 100))),
    CONSTRAINT species_number_check CHECK (((number >= 1) AND (number <= 99999))),
    CONSTRAINT species_types_check CHECK ((cardinality(types) <= 2))
);
CREATE TABLE public.trainer (
    id uuid NOT NULL,
    handle text NOT NULL,
    revision integer NOT NULL,
    name text NOT NULL,
    powered_on boolean NOT NULL,
    species_line_order public.species_line_order NOT NULL,
    last_pokemon_id integer NOT NULL,
    last_position integer NOT NULL,
    token_hash text,
    CONSTRAINT trainer_handle_check CHECK (((handle COLLATE "C") ~ '^[a-z0-9_-]{1,64}$'::text)),
    CONSTRAINT trainer_last_pokemon_id_check CHECK ((last_pokemon_id >= 0)),
    CONSTRAINT trainer_last_position_check CHECK ((last_position >= 0)),
    CONSTRAINT trainer_name_check CHECK (((char_length(name) >= 1) AND (char_length(name) <= 100))),
    CONSTRAINT trainer_revision_check CHECK ((revision >= 0))
);
INSERT INTO public._prisma_migrations VALUES ('7d079600-7199-4cc2-b4f8-66267a576b35', 'a1cfd813230d829e92455034141c9f39fc2b9ee91c5259c3a317e80d1606158b', '2026-12-25 11:06:45.523855+00', '20261225000000_initial', NULL, NULL, '2026-12-25 11:06:44.370815+00', 1);
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-1', 'rdYZy1TweGM811KJihHo8voPRqItJmKv1Rs5DX0qQSc', 1, '{"pokemon":{"id":1,"species":25,"nickname":"Sparky","level":12,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":null,"position":2,"evolvedFrom":[]},"newSpecies":true,"madeRevision":true}', '2026-12-25 11:07:15.599+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-2', 'giPf6FKAzWqOPQV_Tb-t9R0tRk_FP87HjXz3j0R0NbM', 2, '{"pokemon":{"id":2,"species":37,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true,"form":"vulpix-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":"It''s on two\nlines, with a \\.","sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":5,"evolvedFrom":[]},"newSpecies":true,"madeRevision":true}', '2026-12-25 11:07:15.955+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-3', 'WqkMDtsnuvreQmXOIuYwVcxt_P0N6MoZdsLcpH31ueg', 3, '{"pokemon":{"id":3,"species":5000,"nickname":"Rocky","level":3,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.020Z","capturedAt":"2026-12-25T11:07:16.020Z","position":9,"evolvedFrom":[]},"newSpecies":true,"madeRevision":true}', '2026-12-25 11:07:16.021+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-4', 'i1n53XU2JfGz3pT6Yaf4JBR98PgSqBAyHjc4LD1XUtA', 4, '{"pokemon":[{"id":4,"species":133,"nickname":"Evie","level":null,"captured":true,"form":null,"gender":"MALE","shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":"2026-12-25T11:07:16.086Z","position":13,"evolvedFrom":[]},{"id":5,"species":16,"nickname":null,"level":4,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":"Route 1","sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":"2026-12-25T11:07:16.086Z","position":17,"evolvedFrom":[]},{"id":6,"species":19,"nickname":"Nibbles","level":2,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":null,"position":21,"evolvedFrom":[]},{"id":7,"species":129,"nickname":"Splash","level":5,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":null,"position":24,"evolvedFrom":[]}],"newSpecies":4,"madeRevision":true}', '2026-12-25 11:07:16.088+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-5', 'YMEpSb4j4n6RgqnrpyGfQWfBfLURPL1batdHhuUTq4c', 5, '{"pokemon":{"id":1,"species":25,"nickname":"Sparky","level":12,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":"2026-12-25T11:07:16.140Z","position":2,"evolvedFrom":[]},"madeRevision":true}', '2026-12-25 11:07:16.142+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-6', 'MLiNvdsjOOPo_qcgpyTAoclk9fkyMy70pijcPR4WnIw', 6, '{"pokemon":{"id":2,"species":38,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true,"form":"ninetales-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":"It''s on two\nlines, with a \\.","sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":28,"evolvedFrom":[37]},"from":37,"newSpecies":true,"madeRevision":true}', '2026-12-25 11:07:16.196+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-7', 'QE_uUTExKzAiJsdJav0tAcfR-LJzG_EdO9hLc4XIccE', 7, '{"pokemon":{"id":3,"species":5001,"nickname":"Rocky","level":3,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.020Z","capturedAt":"2026-12-25T11:07:16.020Z","position":30,"evolvedFrom":[5000]},"from":5000,"newSpecies":true,"madeRevision":true}', '2026-12-25 11:07:16.25+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-8', 'KguSNWQH2c32jC8IXxsig83Si4CUlpkCSjHQr5uiD7o', 8, '{"pokemon":{"id":1,"species":25,"nickname":"Volt","level":30,"captured":true,"form":null,"gender":null,"shiny":false,"game":"Yellow","notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":"2026-12-25T11:07:16.140Z","position":2,"evolvedFrom":[]},"madeRevision":true}', '2026-12-25 11:07:16.285+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-9', '67I6nENz67l9cC0-IH8bbu787IGlh2FDTfBCdVGx4QA', 9, '{"pokemon":{"id":2,"species":38,"nickname":"=Copo, \"ñ\" ❄","level":21,"captured":true,"form":"ninetales-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":null,"sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":28,"evolvedFrom":[37]},"madeRevision":true}', '2026-12-25 11:07:16.321+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-10', 'gxd2MzRc3Se0YnXuddqaYRJHccKSJ6Oy6jQ-SzBqWFI', 10, '{"pokemon":{"id":2,"species":38,"nickname":"=Copo, \"ñ\" ❄","level":21,"captured":true,"form":"ninetales-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":"Two\nlines, \"quoted\"","sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":28,"evolvedFrom":[37]},"madeRevision":true}', '2026-12-25 11:07:16.357+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-11', 'YMEpSb4j4n6RgqnrpyGfQWfBfLURPL1batdHhuUTq4c', 10, '{"pokemon":{"id":1,"species":25,"nickname":"Volt","level":30,"captured":true,"form":null,"gender":null,"shiny":false,"game":"Yellow","notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":"2026-12-25T11:07:16.140Z","position":2,"evolvedFrom":[]},"madeRevision":false}', '2026-12-25 11:07:16.399+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-12', '3896BuohgnnClkhIVevAHTuMbBrvSc-SgaRAY5trrXg', 11, '{"entries":[{"list":"CAPTURES","position":26,"species":25,"speciesName":"Pikachu","official":true,"nickname":"Sparky","level":12,"captured":true}],"remaining":4,"madeRevision":true}', '2026-12-25 11:07:16.452+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-13', '2fHaVOyYLwjLIajJY-lrY2JFUDHtCbvnqeK-ASBsDZo', 12, '{"pokemon":{"id":5,"species":16,"nickname":null,"level":4,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":"Route 1","sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":"2026-12-25T11:07:16.086Z","position":17,"evolvedFrom":[]},"madeRevision":true}', '2026-12-25 11:07:16.608+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-14', 'NsUvSYLN4_rZ3eNnerXWgFnmxUSU8SkLv-TYbTh7Qc0', 14, '{"number":6001,"madeRevision":true}', '2026-12-25 11:07:16.849+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-15', 'edTtXzRUFCOwtM8SIXug9ihCwZh-0NKusZJgG7mwDq0', 15, '{"number":25,"madeRevision":true}', '2026-12-25 11:07:17.077+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-16', 'kpcDVrWYawfw9ZCjTN8uMypCl4bN969QPsvtVcXFtVg', 16, '{"released":1,"madeRevision":true}', '2026-12-25 11:07:17.169+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-17', 'ybwIU2Q9rzyXp4XMQMLB4Jt55NxM9a7xMm7SeFoybxE', 17, '{"madeRevision":true}', '2026-12-25 11:07:17.407+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-18', 'jpY9GSHsl2rYFK0cJpcTcPPndmvNno20q0QFkvI6SIA', 18, '{"entries":[{"list":"SIGHTINGS","position":3,"species":25,"speciesName":"Pikachu","official":true,"nickname":"Sparky","level":12,"captured":false},{"list":"SIGHTINGS","position":6,"species":37,"speciesName":"Vulpix","official":true,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true}],"remaining":5,"madeRevision":true}', '2026-12-25 11:07:17.479+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-19', 'rQGEfrFXpbm-cicnnjBkUkGf6eX8UnxJ4ECXkNVClKE', 19, '{"format":"CSV","committed":true,"applied":1,"added":1,"changed":0,"removed":0,"columns":[{"field":"SPECIES","column":"A","heading":"Species"},{"field":"NICKNAME","column":"B","heading":"Nickname"},{"field":"LEVEL","column":"C","heading":"Level"},{"field":"CAUGHT","column":"D","heading":"Caught"}],"errors":[{"line":3,"code":"UNKNOWN_SPECIES","message":"Expected a species'' name or national number, but got \"No such thing\"."}],"warnings":[],"madeRevision":true}', '2026-12-25 11:07:18.201+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-20', 'xfOFrLLufwlpC5NTi3dF6KCuaJCJ3n41_T6I_buW0UU', 20, '{"pokemon":{"id":10,"species":150,"nickname":"Mistake","level":null,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:18.293Z","capturedAt":null,"position":37,"evolvedFrom":[]},"newSpecies":true,"madeRevision":true}', '2026-12-25 11:07:18.293+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'key-21', 'zdfhfWLCb7-2sJtCx9tR-UKS-Gf2ArqXeYkXi-nboUk', 21, '{"undone":{"revision":20,"summary":"Sighted Mistake the Mewtwo","added":1,"changed":0,"removed":0,"undoable":true,"undone":true,"action":"SIGHT","at":"2026-12-25T11:07:18.293Z"},"madeRevision":true}', '2026-12-25 11:07:18.44+00');
INSERT INTO public.answer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'nightly/0', 'TwRz6vhj8_MdpKpD0_9JqAL18LTv-R-m-8pbmJ17QxA', 22, '{"format":"CSV","committed":true,"applied":1,"added":1,"changed":0,"removed":0,"columns":[{"field":"SPECIES","column":"A","heading":"Species"},{"field":"NICKNAME","column":"B","heading":"Nickname"},{"field":"LEVEL","column":"C","heading":"Level"},{"field":"CAUGHT","column":"D","heading":"Caught"}],"errors":[],"warnings":[],"madeRevision":true}', '2026-12-25 11:07:19.688+00');
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'CAPTURES', 7, 37, 'Vulpix', true, '=Copo, "ñ" ❄', 20, true);
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'SIGHTINGS', 10, 5000, 'Pebblit', false, 'Rocky', 3, true);
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'CAPTURES', 11, 5000, 'Pebblit', false, 'Rocky', 3, true);
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'SIGHTINGS', 14, 133, 'Eevee', true, 'Evie', NULL, true);
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'CAPTURES', 15, 133, 'Eevee', true, 'Evie', NULL, true);
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'SIGHTINGS', 18, 16, 'Pidgey', true, 'Pidgey', 4, true);
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'CAPTURES', 19, 16, 'Pidgey', true, 'Pidgey', 4, true);
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'SIGHTINGS', 25, 129, 'Magikarp', true, 'Splash', 5, false);
INSERT INTO public.history_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'SIGHTINGS', 33, 6001, 'Cragit', false, 'Cragit', NULL, false);
INSERT INTO public.history_entry VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 'SIGHTINGS', 3, 120, 'Staryu', true, 'Star', 18, true);
INSERT INTO public.history_entry VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 'CAPTURES', 4, 120, 'Staryu', true, 'Star', 18, true);
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 1, 'be4f9418-818a-430f-adb6-7460f01b67ce', 'SIGHT', 'Sighted Sparky the Pikachu', 1, 0, 0, true, false, '2026-12-25 11:07:15.599+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 2, '985f88d3-1f59-4d6c-be93-f2c8e0703d4b', 'SIGHT', 'Captured =Copo, "ñ" ❄ the Vulpix', 1, 0, 0, true, false, '2026-12-25 11:07:15.955+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 3, '07a97da8-adb0-46c1-95f4-82f6df61ab22', 'SIGHT', 'Captured Rocky the Pebblit', 1, 0, 0, true, false, '2026-12-25 11:07:16.021+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 4, 'b9cc1b8f-3f21-4289-b734-9ed9f96dcd18', 'SIGHT_MANY', 'Sighted 4 Pokémon', 4, 0, 0, true, false, '2026-12-25 11:07:16.088+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 5, '1d4f52e9-2115-4ce5-9c0f-633012c23cda', 'CAPTURE', 'Captured Sparky the Pikachu', 0, 1, 0, true, false, '2026-12-25 11:07:16.142+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 6, 'b66a4ff9-d403-444a-90a6-d98290106440', 'EVOLVE', 'Evolved =Copo, "ñ" ❄ the Vulpix into Ninetales', 0, 1, 0, true, false, '2026-12-25 11:07:16.196+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 7, 'baed484e-495c-41b9-ad8d-4407d46bbf89', 'EVOLVE', 'Evolved Rocky the Pebblit into Bouldit', 0, 1, 0, true, false, '2026-12-25 11:07:16.25+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 8, '96f0802d-ddf5-4ca8-bc24-30b19e14f8e5', 'EDIT_POKEMON', 'Edited Volt the Pikachu', 0, 1, 0, true, false, '2026-12-25 11:07:16.285+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 9, '1f21a55e-393e-453c-bf4e-af15f6b6279b', 'EDIT_POKEMON', 'Edited =Copo, "ñ" ❄ the Ninetales', 0, 1, 0, true, false, '2026-12-25 11:07:16.321+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 10, 'e98bfe93-b0de-4f6a-a17b-832441d904dc', 'EDIT_POKEMON', 'Edited =Copo, "ñ" ❄ the Ninetales', 0, 1, 0, true, false, '2026-12-25 11:07:16.357+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 11, '8e803f2c-b240-4813-880e-e1dd297ab97e', 'TAKE_HISTORY', 'Took 1 from the history', 0, 0, 0, false, false, '2026-12-25 11:07:16.452+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 12, 'e48f0696-1868-4828-9f1a-62021985a9a1', 'RELEASE', 'Released Pidgey', 0, 0, 1, true, false, '2026-12-25 11:07:16.608+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 13, 'd5ab9791-cef3-4e58-bd71-8a312590987d', 'SIGHT', 'Sighted Mossit', 1, 0, 0, true, false, '2026-12-25 11:07:16.744+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 14, 'a9705773-7b0e-4e5a-98e9-e9c578f49e96', 'EDIT_SPECIES', 'Corrected Cragit', 0, 1, 0, true, false, '2026-12-25 11:07:16.849+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 15, 'ef41d2a3-aab4-49e6-b3f8-5c6f1eb10975', 'EDIT_SPECIES', 'Corrected Pikachu', 0, 0, 0, true, false, '2026-12-25 11:07:17.077+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 16, '0b478db0-7b10-416e-9a2a-d90fde6313a0', 'FORGET_SPECIES', 'Forgot Rattata', 0, 0, 1, true, false, '2026-12-25 11:07:17.169+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 17, '6130c5a9-5bf9-4f24-9c34-18e3bc7909b6', 'RENAME_TRAINER', 'Renamed the trainer to Ash Ketchum', 0, 0, 0, true, false, '2026-12-25 11:07:17.407+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 18, 'ca4bb9a6-467f-4ea5-a3bc-471d52cb63af', 'TAKE_HISTORY', 'Took 2 from the history', 0, 0, 0, false, false, '2026-12-25 11:07:17.479+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 19, '5c1839f1-e8aa-44e1-bc63-b02b77c7183c', 'IMPORT', 'Imported a file: 1 Pokémon added, 0 changed, 0 removed', 1, 0, 0, true, false, '2026-12-25 11:07:18.201+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 21, '2356892e-e5a4-492a-acdd-ce5b2d13db4e', 'UNDO', 'Undid a step: 0 Pokémon added, 0 changed, 1 removed', 0, 0, 1, false, false, '2026-12-25 11:07:18.44+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 20, '355d231e-de07-49a9-96ab-acc4429d4325', 'SIGHT', 'Sighted Mistake the Mewtwo', 1, 0, 0, true, true, '2026-12-25 11:07:18.293+00');
INSERT INTO public.journal_entry VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 22, 'c5931f3f-93ac-439c-9a0f-a068613f4675', 'IMPORT', 'Imported a file: 1 Pokémon added, 0 changed, 0 removed', 1, 0, 0, true, false, '2026-12-25 11:07:19.688+00');
INSERT INTO public.journal_entry VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 1, '1050d34e-7a7f-4be6-9fd5-4c8dd55d81c7', 'SIGHT', 'Captured Star the Staryu', 1, 0, 0, true, false, '2026-12-25 11:07:19.981+00');
INSERT INTO public.journal_entry VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 2, 'b10711bb-5ddf-47c2-847b-94fdcbc15e57', 'POWER_OFF', 'Powered off', 0, 0, 0, false, false, '2026-12-25 11:07:20.06+00');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 1, 0, '[{"of":"species","before":null,"after":{"number":25,"name":"Pikachu","description":null,"official":true,"caught":false,"types":[],"region":null,"position":1}},{"of":"pokemon","before":null,"after":{"id":1,"species":25,"nickname":"Sparky","level":12,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":null,"position":2,"evolvedFrom":[]}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":3,"species":25,"speciesName":"Pikachu","official":true,"nickname":"Sparky","level":12,"captured":false}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 2, 0, '[{"of":"species","before":null,"after":{"number":37,"name":"Vulpix","description":null,"official":true,"caught":true,"types":[],"region":null,"position":4}},{"of":"pokemon","before":null,"after":{"id":2,"species":37,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true,"form":"vulpix-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":"It''s on two\nlines, with a \\.","sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":5,"evolvedFrom":[]}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":6,"species":37,"speciesName":"Vulpix","official":true,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true}},{"of":"history","before":null,"after":{"list":"CAPTURES","position":7,"species":37,"speciesName":"Vulpix","official":true,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 3, 0, '[{"of":"species","before":null,"after":{"number":5000,"name":"Pebblit","description":"A small stone.","official":false,"caught":true,"types":[],"region":null,"position":8}},{"of":"pokemon","before":null,"after":{"id":3,"species":5000,"nickname":"Rocky","level":3,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.020Z","capturedAt":"2026-12-25T11:07:16.020Z","position":9,"evolvedFrom":[]}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":10,"species":5000,"speciesName":"Pebblit","official":false,"nickname":"Rocky","level":3,"captured":true}},{"of":"history","before":null,"after":{"list":"CAPTURES","position":11,"species":5000,"speciesName":"Pebblit","official":false,"nickname":"Rocky","level":3,"captured":true}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 4, 0, '[{"of":"species","before":null,"after":{"number":133,"name":"Eevee","description":null,"official":true,"caught":true,"types":[],"region":null,"position":12}},{"of":"species","before":null,"after":{"number":16,"name":"Pidgey","description":null,"official":true,"caught":true,"types":[],"region":null,"position":16}},{"of":"species","before":null,"after":{"number":19,"name":"Rattata","description":null,"official":true,"caught":false,"types":[],"region":null,"position":20}},{"of":"species","before":null,"after":{"number":129,"name":"Magikarp","description":null,"official":true,"caught":false,"types":[],"region":null,"position":23}},{"of":"pokemon","before":null,"after":{"id":4,"species":133,"nickname":"Evie","level":null,"captured":true,"form":null,"gender":"MALE","shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":"2026-12-25T11:07:16.086Z","position":13,"evolvedFrom":[]}},{"of":"pokemon","before":null,"after":{"id":5,"species":16,"nickname":null,"level":4,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":"Route 1","sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":"2026-12-25T11:07:16.086Z","position":17,"evolvedFrom":[]}},{"of":"pokemon","before":null,"after":{"id":6,"species":19,"nickname":"Nibbles","level":2,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":null,"position":21,"evolvedFrom":[]}},{"of":"pokemon","before":null,"after":{"id":7,"species":129,"nickname":"Splash","level":5,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":null,"position":24,"evolvedFrom":[]}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":14,"species":133,"speciesName":"Eevee","official":true,"nickname":"Evie","level":null,"captured":true}},{"of":"history","before":null,"after":{"list":"CAPTURES","position":15,"species":133,"speciesName":"Eevee","official":true,"nickname":"Evie","level":null,"captured":true}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":18,"species":16,"speciesName":"Pidgey","official":true,"nickname":"Pidgey","level":4,"captured":true}},{"of":"history","before":null,"after":{"list":"CAPTURES","position":19,"species":16,"speciesName":"Pidgey","official":true,"nickname":"Pidgey","level":4,"captured":true}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":22,"species":19,"speciesName":"Rattata","official":true,"nickname":"Nibbles","level":2,"captured":false}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":25,"species":129,"speciesName":"Magikarp","official":true,"nickname":"Splash","level":5,"captured":false}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 5, 0, '[{"of":"species","before":{"number":25,"name":"Pikachu","description":null,"official":true,"caught":false,"types":[],"region":null,"position":1},"after":{"number":25,"name":"Pikachu","description":null,"official":true,"caught":true,"types":[],"region":null,"position":1}},{"of":"pokemon","before":{"id":1,"species":25,"nickname":"Sparky","level":12,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":null,"position":2,"evolvedFrom":[]},"after":{"id":1,"species":25,"nickname":"Sparky","level":12,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":"2026-12-25T11:07:16.140Z","position":2,"evolvedFrom":[]}},{"of":"history","before":null,"after":{"list":"CAPTURES","position":26,"species":25,"speciesName":"Pikachu","official":true,"nickname":"Sparky","level":12,"captured":true}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 6, 0, '[{"of":"species","before":null,"after":{"number":38,"name":"Ninetales","description":null,"official":true,"caught":true,"types":[],"region":null,"position":27}},{"of":"pokemon","before":{"id":2,"species":37,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true,"form":"vulpix-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":"It''s on two\nlines, with a \\.","sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":5,"evolvedFrom":[]},"after":{"id":2,"species":38,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true,"form":"ninetales-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":"It''s on two\nlines, with a \\.","sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":28,"evolvedFrom":[37]}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 7, 0, '[{"of":"species","before":null,"after":{"number":5001,"name":"Bouldit","description":"A large stone.","official":false,"caught":true,"types":[],"region":null,"position":29}},{"of":"pokemon","before":{"id":3,"species":5000,"nickname":"Rocky","level":3,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.020Z","capturedAt":"2026-12-25T11:07:16.020Z","position":9,"evolvedFrom":[]},"after":{"id":3,"species":5001,"nickname":"Rocky","level":3,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.020Z","capturedAt":"2026-12-25T11:07:16.020Z","position":30,"evolvedFrom":[5000]}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 8, 0, '[{"of":"pokemon","before":{"id":1,"species":25,"nickname":"Sparky","level":12,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":"2026-12-25T11:07:16.140Z","position":2,"evolvedFrom":[]},"after":{"id":1,"species":25,"nickname":"Volt","level":30,"captured":true,"form":null,"gender":null,"shiny":false,"game":"Yellow","notes":null,"sightedAt":"2026-12-25T11:07:15.520Z","capturedAt":"2026-12-25T11:07:16.140Z","position":2,"evolvedFrom":[]}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 9, 0, '[{"of":"pokemon","before":{"id":2,"species":38,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true,"form":"ninetales-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":"It''s on two\nlines, with a \\.","sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":28,"evolvedFrom":[37]},"after":{"id":2,"species":38,"nickname":"=Copo, \"ñ\" ❄","level":21,"captured":true,"form":"ninetales-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":null,"sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":28,"evolvedFrom":[37]}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 10, 0, '[{"of":"pokemon","before":{"id":2,"species":38,"nickname":"=Copo, \"ñ\" ❄","level":21,"captured":true,"form":"ninetales-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":null,"sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":28,"evolvedFrom":[37]},"after":{"id":2,"species":38,"nickname":"=Copo, \"ñ\" ❄","level":21,"captured":true,"form":"ninetales-alola","gender":"FEMALE","shiny":true,"game":"Sun","notes":"Two\nlines, \"quoted\"","sightedAt":"2016-11-18T09:30:00.250Z","capturedAt":"2016-11-19T10:00:00.000Z","position":28,"evolvedFrom":[37]}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 11, 0, '[{"of":"history","before":{"list":"CAPTURES","position":26,"species":25,"speciesName":"Pikachu","official":true,"nickname":"Sparky","level":12,"captured":true},"after":null}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 12, 0, '[{"of":"pokemon","before":{"id":5,"species":16,"nickname":null,"level":4,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":"Route 1","sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":"2026-12-25T11:07:16.086Z","position":17,"evolvedFrom":[]},"after":null}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 13, 0, '[{"of":"species","before":null,"after":{"number":6000,"name":"Mossit","description":"A soft stone.","official":false,"caught":false,"types":[],"region":null,"position":31}},{"of":"pokemon","before":null,"after":{"id":8,"species":6000,"nickname":null,"level":null,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.740Z","capturedAt":null,"position":32,"evolvedFrom":[]}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":33,"species":6000,"speciesName":"Mossit","official":false,"nickname":"Mossit","level":null,"captured":false}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 14, 0, '[{"of":"species","before":null,"after":{"number":6001,"name":"Cragit","description":"A soft stone.","official":false,"caught":false,"types":["ROCK","FAIRY"],"region":"JOHTO","position":31}},{"of":"pokemon","before":{"id":8,"species":6000,"nickname":null,"level":null,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.740Z","capturedAt":null,"position":32,"evolvedFrom":[]},"after":{"id":8,"species":6001,"nickname":null,"level":null,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.740Z","capturedAt":null,"position":32,"evolvedFrom":[]}},{"of":"history","before":{"list":"SIGHTINGS","position":33,"species":6000,"speciesName":"Mossit","official":false,"nickname":"Mossit","level":null,"captured":false},"after":{"list":"SIGHTINGS","position":33,"species":6001,"speciesName":"Cragit","official":false,"nickname":"Cragit","level":null,"captured":false}},{"of":"species","before":{"number":6000,"name":"Mossit","description":"A soft stone.","official":false,"caught":false,"types":[],"region":null,"position":31},"after":null}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 15, 0, '[{"of":"species","before":{"number":25,"name":"Pikachu","description":null,"official":true,"caught":true,"types":[],"region":null,"position":1},"after":{"number":25,"name":"Pikachu","description":"Stores electricity.","official":true,"caught":true,"types":[],"region":null,"position":1}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 16, 0, '[{"of":"pokemon","before":{"id":6,"species":19,"nickname":"Nibbles","level":2,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:16.086Z","capturedAt":null,"position":21,"evolvedFrom":[]},"after":null},{"of":"history","before":{"list":"SIGHTINGS","position":22,"species":19,"speciesName":"Rattata","official":true,"nickname":"Nibbles","level":2,"captured":false},"after":null},{"of":"species","before":{"number":19,"name":"Rattata","description":null,"official":true,"caught":false,"types":[],"region":null,"position":20},"after":null}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 17, 0, '[{"of":"trainer","before":{"name":"Ash","poweredOn":true,"speciesLineOrder":"NAME_FIRST"},"after":{"name":"Ash Ketchum","poweredOn":true,"speciesLineOrder":"NAME_FIRST"}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 18, 0, '[{"of":"history","before":{"list":"SIGHTINGS","position":3,"species":25,"speciesName":"Pikachu","official":true,"nickname":"Sparky","level":12,"captured":false},"after":null},{"of":"history","before":{"list":"SIGHTINGS","position":6,"species":37,"speciesName":"Vulpix","official":true,"nickname":"=Copo, \"ñ\" ❄","level":20,"captured":true},"after":null}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 19, 0, '[{"of":"species","before":null,"after":{"number":7,"name":"Squirtle","description":null,"official":true,"caught":true,"types":[],"region":null,"position":34}},{"of":"pokemon","before":null,"after":{"id":9,"species":7,"nickname":"Shelly","level":9,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":null,"capturedAt":null,"position":35,"evolvedFrom":[]}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 20, 0, '[{"of":"species","before":null,"after":{"number":150,"name":"Mewtwo","description":null,"official":true,"caught":false,"types":[],"region":null,"position":36}},{"of":"pokemon","before":null,"after":{"id":10,"species":150,"nickname":"Mistake","level":null,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:18.293Z","capturedAt":null,"position":37,"evolvedFrom":[]}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":38,"species":150,"speciesName":"Mewtwo","official":true,"nickname":"Mistake","level":null,"captured":false}}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 21, 0, '[{"of":"pokemon","before":{"id":10,"species":150,"nickname":"Mistake","level":null,"captured":false,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:18.293Z","capturedAt":null,"position":37,"evolvedFrom":[]},"after":null},{"of":"history","before":{"list":"SIGHTINGS","position":38,"species":150,"speciesName":"Mewtwo","official":true,"nickname":"Mistake","level":null,"captured":false},"after":null},{"of":"species","before":{"number":150,"name":"Mewtwo","description":null,"official":true,"caught":false,"types":[],"region":null,"position":36},"after":null}]');
INSERT INTO public.journal_part VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 22, 0, '[{"of":"species","before":null,"after":{"number":95,"name":"Onix","description":null,"official":true,"caught":true,"types":[],"region":null,"position":39}},{"of":"pokemon","before":null,"after":{"id":11,"species":95,"nickname":"Tunnel","level":14,"captured":true,"form":null,"gender":null,"shiny":false,"game":null,"notes":null,"sightedAt":null,"capturedAt":null,"position":40,"evolvedFrom":[]}}]');
INSERT INTO public.journal_part VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 1, 0, '[{"of":"species","before":null,"after":{"number":120,"name":"Staryu","description":null,"official":true,"caught":true,"types":[],"region":null,"position":1}},{"of":"pokemon","before":null,"after":{"id":1,"species":120,"nickname":"Star","level":18,"captured":true,"form":null,"gender":null,"shiny":true,"game":null,"notes":null,"sightedAt":"2026-12-25T11:07:19.980Z","capturedAt":"2026-12-25T11:07:19.980Z","position":2,"evolvedFrom":[]}},{"of":"history","before":null,"after":{"list":"SIGHTINGS","position":3,"species":120,"speciesName":"Staryu","official":true,"nickname":"Star","level":18,"captured":true}},{"of":"history","before":null,"after":{"list":"CAPTURES","position":4,"species":120,"speciesName":"Staryu","official":true,"nickname":"Star","level":18,"captured":true}}]');
INSERT INTO public.journal_part VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 2, 0, '[{"of":"trainer","before":{"name":"Misty","poweredOn":true,"speciesLineOrder":"NAME_FIRST"},"after":{"name":"Misty","poweredOn":false,"speciesLineOrder":"NAME_FIRST"}}]');
INSERT INTO public.pokemon VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 4, 133, 'Evie', NULL, true, NULL, 'MALE', false, NULL, NULL, '2026-12-25 11:07:16.086+00', '2026-12-25 11:07:16.086+00', 13, '{}');
INSERT INTO public.pokemon VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 7, 129, 'Splash', 5, false, NULL, NULL, false, NULL, NULL, '2026-12-25 11:07:16.086+00', NULL, 24, '{}');
INSERT INTO public.pokemon VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 3, 5001, 'Rocky', 3, true, NULL, NULL, false, NULL, NULL, '2026-12-25 11:07:16.02+00', '2026-12-25 11:07:16.02+00', 30, '{5000}');
INSERT INTO public.pokemon VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 1, 25, 'Volt', 30, true, NULL, NULL, false, 'Yellow', NULL, '2026-12-25 11:07:15.52+00', '2026-12-25 11:07:16.14+00', 2, '{}');
INSERT INTO public.pokemon VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 2, 38, '=Copo, "ñ" ❄', 21, true, 'ninetales-alola', 'FEMALE', true, 'Sun', 'Two
lines, "quoted"', '2016-11-18 09:30:00.25+00', '2016-11-19 10:00:00+00', 28, '{37}');
INSERT INTO public.pokemon VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 8, 6001, NULL, NULL, false, NULL, NULL, false, NULL, NULL, '2026-12-25 11:07:16.74+00', NULL, 32, '{}');
INSERT INTO public.pokemon VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 9, 7, 'Shelly', 9, true, NULL, NULL, false, NULL, NULL, NULL, NULL, 35, '{}');
INSERT INTO public.pokemon VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 11, 95, 'Tunnel', 14, true, NULL, NULL, false, NULL, NULL, NULL, NULL, 40, '{}');
INSERT INTO public.pokemon VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 1, 120, 'Star', 18, true, NULL, NULL, true, NULL, NULL, '2026-12-25 11:07:19.98+00', '2026-12-25 11:07:19.98+00', 2, '{}');
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 37, 'Vulpix', NULL, true, true, '{}', NULL, 4);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 5000, 'Pebblit', 'A small stone.', false, true, '{}', NULL, 8);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 133, 'Eevee', NULL, true, true, '{}', NULL, 12);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 16, 'Pidgey', NULL, true, true, '{}', NULL, 16);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 129, 'Magikarp', NULL, true, false, '{}', NULL, 23);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 38, 'Ninetales', NULL, true, true, '{}', NULL, 27);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 5001, 'Bouldit', 'A large stone.', false, true, '{}', NULL, 29);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 6001, 'Cragit', 'A soft stone.', false, false, '{ROCK,FAIRY}', 'JOHTO', 31);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 25, 'Pikachu', 'Stores electricity.', true, true, '{}', NULL, 1);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 7, 'Squirtle', NULL, true, true, '{}', NULL, 34);
INSERT INTO public.species VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 95, 'Onix', NULL, true, true, '{}', NULL, 39);
INSERT INTO public.species VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 120, 'Staryu', NULL, true, true, '{}', NULL, 1);
INSERT INTO public.trainer VALUES ('6ce078fa-e345-4f8b-ae26-b8e93333f458', 'ash', 22, 'Ash Ketchum', true, 'NAME_FIRST', 11, 40, 'lhLYqsl0sfKiA4_-Jl3Hoy_6bFIzLqyPTOLwcIcdSGY');
INSERT INTO public.trainer VALUES ('5363fb2a-c21d-4187-ae99-4a0f01b97dac', 'misty', 2, 'Misty', false, 'NAME_FIRST', 1, 4, 'L_1h_7bUL5UMo0EB8oRco6XqiJA98srouwb8hD1Hw50');
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.answer
    ADD CONSTRAINT answer_pkey PRIMARY KEY (trainer_id, key);
ALTER TABLE ONLY public.history_entry
    ADD CONSTRAINT history_entry_pkey PRIMARY KEY (trainer_id, list, "position");
ALTER TABLE ONLY public.journal_entry
    ADD CONSTRAINT journal_entry_pkey PRIMARY KEY (trainer_id, revision);
ALTER TABLE ONLY public.journal_part
    ADD CONSTRAINT journal_part_pkey PRIMARY KEY (trainer_id, revision, part);
ALTER TABLE ONLY public.pokemon
    ADD CONSTRAINT pokemon_pkey PRIMARY KEY (trainer_id, id);
ALTER TABLE ONLY public.species
    ADD CONSTRAINT species_pkey PRIMARY KEY (trainer_id, number);
ALTER TABLE ONLY public.trainer
    ADD CONSTRAINT trainer_pkey PRIMARY KEY (id);
CREATE INDEX answer_given_at_trainer_id_idx ON public.answer USING btree (given_at, trainer_id);
CREATE INDEX pokemon_trainer_id_species_idx ON public.pokemon USING btree (trainer_id, species);
CREATE UNIQUE INDEX trainer_handle_key ON public.trainer USING btree (handle);
CREATE UNIQUE INDEX trainer_token_hash_key ON public.trainer USING btree (token_hash);
ALTER TABLE ONLY public.answer
    ADD CONSTRAINT answer_trainer_id_fkey FOREIGN KEY (trainer_id) REFERENCES public.trainer(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.history_entry
    ADD CONSTRAINT history_entry_trainer_id_fkey FOREIGN KEY (trainer_id) REFERENCES public.trainer(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.journal_entry
    ADD CONSTRAINT journal_entry_trainer_id_fkey FOREIGN KEY (trainer_id) REFERENCES public.trainer(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.journal_part
    ADD CONSTRAINT journal_part_trainer_id_revision_fkey FOREIGN KEY (trainer_id, revision) REFERENCES public.journal_entry(trainer_id, revision) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.pokemon
    ADD CONSTRAINT pokemon_trainer_id_species_fkey FOREIGN KEY (trainer_id, species) REFERENCES public.species(trainer_id, number) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.species
    ADD CONSTRAINT species_trainer_id_fkey FOREIGN KEY (trainer_id) REFERENCES public.trainer(id) ON UPDATE CASCADE ON DELETE CASCADE;

-- Idempotency keys last 24 hours, so they are made new.
UPDATE public.answer SET given_at = now();
