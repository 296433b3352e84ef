-- Rows written before this migration are of version 1.

ALTER TABLE "journal_part" ADD COLUMN "json_version" INTEGER NOT NULL DEFAULT 1;

ALTER TABLE "answer" ADD COLUMN "json_version" INTEGER NOT NULL DEFAULT 1;
