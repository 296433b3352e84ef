-- Prisma's schema cannot say CHECK, so the limits of src/domain/limits.ts are repeated only here.

CREATE TYPE "species_line_order" AS ENUM ('NAME_FIRST', 'NUMBER_FIRST');

CREATE TYPE "history_list" AS ENUM ('SIGHTINGS', 'CAPTURES');

CREATE TYPE "gender" AS ENUM ('MALE', 'FEMALE', 'GENDERLESS');

CREATE TYPE "pokemon_type" AS ENUM (
    'NORMAL', 'FIRE', 'WATER', 'ELECTRIC', 'GRASS', 'ICE', 'FIGHTING', 'POISON', 'GROUND',
    'FLYING', 'PSYCHIC', 'BUG', 'ROCK', 'GHOST', 'DRAGON', 'DARK', 'STEEL', 'FAIRY'
);

CREATE TYPE "region" AS ENUM (
    'KANTO', 'JOHTO', 'HOENN', 'SINNOH', 'UNOVA', 'KALOS', 'ALOLA', 'GALAR', 'HISUI', 'PALDEA'
);

CREATE TABLE "trainer" (
    "id" UUID NOT NULL,
    "handle" TEXT NOT NULL CHECK ("handle" COLLATE "C" ~ '^[a-z0-9_-]{1,64}$'),
    "revision" INTEGER NOT NULL CHECK ("revision" >= 0),
    "name" TEXT NOT NULL CHECK (char_length("name") BETWEEN 1 AND 100),
    "powered_on" BOOLEAN NOT NULL,
    "species_line_order" "species_line_order" NOT NULL,
    "last_pokemon_id" INTEGER NOT NULL CHECK ("last_pokemon_id" >= 0),
    "last_position" INTEGER NOT NULL CHECK ("last_position" >= 0),
    "token_hash" TEXT,

    CONSTRAINT "trainer_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "trainer_handle_key" ON "trainer"("handle");

CREATE UNIQUE INDEX "trainer_token_hash_key" ON "trainer"("token_hash");

CREATE TABLE "species" (
    "trainer_id" UUID NOT NULL,
    "number" INTEGER NOT NULL CHECK ("number" BETWEEN 1 AND 99999),
    "name" TEXT NOT NULL CHECK (char_length("name") BETWEEN 1 AND 100),
    "description" TEXT CHECK (char_length("description") <= 2000),
    "official" BOOLEAN NOT NULL,
    "caught" BOOLEAN NOT NULL,
    "types" "pokemon_type"[] CHECK (cardinality("types") <= 2),
    "region" "region",
    "position" INTEGER NOT NULL,

    CONSTRAINT "species_pkey" PRIMARY KEY ("trainer_id", "number"),
    CONSTRAINT "species_trainer_id_fkey" FOREIGN KEY ("trainer_id")
        REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "pokemon" (
    "trainer_id" UUID NOT NULL,
    "id" INTEGER NOT NULL,
    "species" INTEGER NOT NULL,
    "nickname" TEXT CHECK (char_length("nickname") BETWEEN 1 AND 100),
    "level" INTEGER CHECK ("level" BETWEEN 1 AND 1000000),
    "captured" BOOLEAN NOT NULL,
    "form" TEXT,
    "gender" "gender",
    "shiny" BOOLEAN NOT NULL,
    "game" TEXT CHECK (char_length("game") BETWEEN 1 AND 100),
    "notes" TEXT CHECK (char_length("notes") BETWEEN 1 AND 2000),
    "sighted_at" TIMESTAMPTZ(3),
    "captured_at" TIMESTAMPTZ(3) CHECK ("captured" OR "captured_at" IS NULL),
    "position" INTEGER NOT NULL,
    "evolved_from" INTEGER[],

    CONSTRAINT "pokemon_pkey" PRIMARY KEY ("trainer_id", "id"),
    CONSTRAINT "pokemon_trainer_id_species_fkey" FOREIGN KEY ("trainer_id", "species")
        REFERENCES "species"("trainer_id", "number") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "pokemon_trainer_id_species_idx" ON "pokemon"("trainer_id", "species");

CREATE TABLE "history_entry" (
    "trainer_id" UUID NOT NULL,
    "list" "history_list" NOT NULL,
    "position" INTEGER NOT NULL,
    "species" INTEGER NOT NULL CHECK ("species" BETWEEN 1 AND 99999),
    "species_name" TEXT NOT NULL CHECK (char_length("species_name") BETWEEN 1 AND 100),
    "official" BOOLEAN NOT NULL,
    "nickname" TEXT NOT NULL CHECK (char_length("nickname") BETWEEN 1 AND 100),
    "level" INTEGER CHECK ("level" BETWEEN 1 AND 1000000),
    "captured" BOOLEAN NOT NULL,

    CONSTRAINT "history_entry_pkey" PRIMARY KEY ("trainer_id", "list", "position"),
    CONSTRAINT "history_entry_trainer_id_fkey" FOREIGN KEY ("trainer_id")
        REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "journal_entry" (
    "trainer_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL CHECK ("revision" >= 1),
    "commit_id" UUID NOT NULL,
    "action" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "added" INTEGER NOT NULL,
    "changed" INTEGER NOT NULL,
    "removed" INTEGER NOT NULL,
    "undoable" BOOLEAN NOT NULL,
    "undone" BOOLEAN NOT NULL,
    "committed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "journal_entry_pkey" PRIMARY KEY ("trainer_id", "revision"),
    CONSTRAINT "journal_entry_trainer_id_fkey" FOREIGN KEY ("trainer_id")
        REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "journal_part" (
    "trainer_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "part" INTEGER NOT NULL,
    "changes" TEXT NOT NULL,

    CONSTRAINT "journal_part_pkey" PRIMARY KEY ("trainer_id", "revision", "part"),
    CONSTRAINT "journal_part_trainer_id_revision_fkey" FOREIGN KEY ("trainer_id", "revision")
        REFERENCES "journal_entry"("trainer_id", "revision") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "answer" (
    "trainer_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "result" TEXT NOT NULL,
    "given_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "answer_pkey" PRIMARY KEY ("trainer_id", "key"),
    CONSTRAINT "answer_trainer_id_fkey" FOREIGN KEY ("trainer_id")
        REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "answer_given_at_trainer_id_idx" ON "answer"("given_at", "trainer_id");
