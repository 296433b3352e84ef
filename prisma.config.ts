// Only Prisma's own commands read this, such as `prisma migrate deploy` and `prisma studio`.
import { defineConfig } from 'prisma/config';

export default defineConfig({ datasource: { url: process.env.DATABASE_URL } });
