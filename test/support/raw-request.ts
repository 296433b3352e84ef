import { request, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';

interface RawOptions {
  method?: string;
  headers?: OutgoingHttpHeaders;
  body?: string | Buffer;
}

export interface RawResponse {
  status: number | undefined;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** Unlike `fetch`, sends any header, and neither follows redirects nor decompresses. */
export function rawRequest(url: string, { body, ...options }: RawOptions = {}) {
  return new Promise<RawResponse>((resolve, reject) => {
    request(url, { agent: false, ...options }, (response) => {
      const { statusCode: status, headers } = response;
      buffer(response).then((body) => resolve({ status, headers, body }), reject);
    })
      .on('error', reject)
      .end(body);
  });
}

export function refusalOf({ status, body }: Pick<RawResponse, 'status' | 'body'>) {
  const [{ message, extensions }] = JSON.parse(body.toString()).errors;
  return { status, code: extensions.code, message };
}
