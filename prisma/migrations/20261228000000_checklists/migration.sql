CREATE TYPE "slot_kind" AS ENUM ('SPECIES', 'FORMS', 'FORMS_AND_GENDERS');

ALTER TABLE "trainer" ADD COLUMN "share_key_hash" TEXT;

CREATE UNIQUE INDEX "trainer_share_key_hash_key" ON "trainer"("share_key_hash");

ALTER TABLE "pokemon"
    ADD COLUMN "ball" TEXT CHECK (char_length("ball") BETWEEN 1 AND 100),
    ADD COLUMN "nature" TEXT CHECK (char_length("nature") BETWEEN 1 AND 100),
    ADD COLUMN "ability" TEXT CHECK (char_length("ability") BETWEEN 1 AND 100),
    ADD COLUMN "original_trainer" TEXT CHECK (char_length("original_trainer") BETWEEN 1 AND 100),
    ADD COLUMN "tags" TEXT[] DEFAULT ARRAY[]::TEXT[] CHECK (cardinality("tags") <= 20),
    ADD COLUMN "for_trade" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "checklist" (
    "trainer_id" UUID NOT NULL,
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL CHECK (char_length("name") BETWEEN 1 AND 100),
    "dex" TEXT NOT NULL CHECK (char_length("dex") BETWEEN 1 AND 100),
    "slots" "slot_kind" NOT NULL,
    "shiny" BOOLEAN NOT NULL,
    "game" TEXT CHECK (char_length("game") BETWEEN 1 AND 100),

    CONSTRAINT "checklist_pkey" PRIMARY KEY ("trainer_id","id")
);

CREATE TABLE "wish" (
    "trainer_id" UUID NOT NULL,
    "species" INTEGER NOT NULL CHECK ("species" BETWEEN 1 AND 99999),
    "form" TEXT NOT NULL,
    "shiny" BOOLEAN NOT NULL,

    CONSTRAINT "wish_pkey" PRIMARY KEY ("trainer_id","species","form","shiny")
);

ALTER TABLE "checklist" ADD CONSTRAINT "checklist_trainer_id_fkey" FOREIGN KEY ("trainer_id") REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "wish" ADD CONSTRAINT "wish_trainer_id_fkey" FOREIGN KEY ("trainer_id") REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE;
