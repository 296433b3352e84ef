CREATE TABLE "trainer_change" (
    "handle" TEXT NOT NULL,
    "xid" BIGINT NOT NULL,

    CONSTRAINT "trainer_change_pkey" PRIMARY KEY ("handle")
);

CREATE INDEX "trainer_change_xid_idx" ON "trainer_change"("xid");

-- A trigger, so that instances also hear of a token that an operator revokes with SQL.
CREATE FUNCTION "note_trainer_change"() RETURNS trigger
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO "trainer_change"
    SELECT DISTINCT given, pg_current_xact_id()::text::bigint
    FROM unnest(ARRAY[OLD."handle", NEW."handle"]) AS given WHERE given IS NOT NULL
    ON CONFLICT ("handle") DO UPDATE SET "xid" = excluded."xid";
    RETURN NULL;
END
$$;

CREATE TRIGGER "note_trainer_change" AFTER INSERT OR UPDATE OR DELETE ON "trainer"
FOR EACH ROW EXECUTE FUNCTION "note_trainer_change"();
