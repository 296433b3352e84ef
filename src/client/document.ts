import { print, type DocumentNode } from '@0no-co/graphql.web';
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';

/** A TypedDocumentNode, a TypedDocumentString, or plain text. */
export type TypedDocument<Data, Variables> = DocumentTypeDecoration<Data, Variables> | string;

export function textOf(document: object | string): string {
  if (typeof document === 'string' || document instanceof String) return document.toString();
  return print(document as DocumentNode);
}
