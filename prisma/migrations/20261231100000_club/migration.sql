CREATE TYPE "trade_state" AS ENUM ('OPEN', 'ACCEPTED', 'WITHDRAWN', 'DECLINED');

ALTER TABLE "trainer"
    ADD COLUMN "caught" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "shiny" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "visible" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "device" (
    "hash" TEXT NOT NULL,
    "trainer_id" UUID NOT NULL,
    "name" TEXT CHECK (char_length("name") BETWEEN 1 AND 100),
    "added_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "device_pkey" PRIMARY KEY ("hash")
);

CREATE TABLE "sign_in_link" (
    "hash" TEXT NOT NULL,
    "trainer_id" UUID NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sign_in_link_pkey" PRIMARY KEY ("hash")
);

CREATE TABLE "invite" (
    "hash" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "uses" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "invite_pkey" PRIMARY KEY ("hash")
);

CREATE TABLE "trade" (
    "id" UUID NOT NULL,
    "from_id" UUID NOT NULL,
    "to_id" UUID NOT NULL,
    "state" "trade_state" NOT NULL,
    "terms" TEXT NOT NULL,
    "json_version" INTEGER NOT NULL,
    "offered_at" TIMESTAMPTZ(3) NOT NULL,
    "closed_at" TIMESTAMPTZ(3),

    CONSTRAINT "trade_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "device_trainer_id_idx" ON "device"("trainer_id");

CREATE INDEX "sign_in_link_trainer_id_idx" ON "sign_in_link"("trainer_id");

CREATE INDEX "trade_from_id_idx" ON "trade"("from_id");

CREATE INDEX "trade_to_id_idx" ON "trade"("to_id");

CREATE INDEX "pokemon_species_shiny_trainer_id_id_idx" ON "pokemon"("species", "shiny", "trainer_id", "id") WHERE (for_trade);

CREATE INDEX "trainer_caught_shiny_handle_idx" ON "trainer"("caught" DESC, "shiny" DESC, "handle") WHERE (visible);

ALTER TABLE "device" ADD CONSTRAINT "device_trainer_id_fkey"
    FOREIGN KEY ("trainer_id") REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "sign_in_link" ADD CONSTRAINT "sign_in_link_trainer_id_fkey"
    FOREIGN KEY ("trainer_id") REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "trade" ADD CONSTRAINT "trade_from_id_fkey"
    FOREIGN KEY ("from_id") REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "trade" ADD CONSTRAINT "trade_to_id_fkey"
    FOREIGN KEY ("to_id") REFERENCES "trainer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

UPDATE "trainer" SET "caught" = counted."caught", "shiny" = counted."shiny"
FROM (
    SELECT "trainer_id", count(*) FILTER (WHERE "caught") AS "caught",
        count(*) FILTER (WHERE EXISTS (
            SELECT FROM "pokemon"
            WHERE "pokemon"."trainer_id" = "species"."trainer_id" AND "pokemon"."species" = "species"."number"
                AND "captured" AND "shiny"
        )) AS "shiny"
    FROM "species" WHERE "official" GROUP BY "trainer_id"
) AS counted
WHERE "id" = counted."trainer_id";

-- Instances poll for changed trainers, so this tells them of an ended device, even one ended with SQL.
CREATE FUNCTION "touch_trainer"() RETURNS trigger
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    UPDATE "trainer" SET "revision" = "revision" WHERE "id" = OLD."trainer_id";
    RETURN NULL;
END
$$;

CREATE TRIGGER "touch_trainer" AFTER DELETE ON "device"
FOR EACH ROW EXECUTE FUNCTION "touch_trainer"();
