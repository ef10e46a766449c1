// As much of the Internet Printing Protocol's encoding (RFC 8010) as a request to CUPS needs.

const GROUP = { operation: 0x01, job: 0x02, end: 0x03 };
const LAST_GROUP_TAG = 0x0f;
const TAGS = {
  integer: 0x21,
  boolean: 0x22,
  enum: 0x23,
  name: 0x42,
  keyword: 0x44,
  uri: 0x45,
  charset: 0x47,
  language: 0x48,
  mimeType: 0x49,
};

type Value = string | number;
export type Attribute = [type: keyof typeof TAGS, name: string, ...values: Value[]];
/** The attributes of one printer or one job. A boolean is 0 or 1. */
export type Group = Map<string, Value[]>;

function counted(value: Value): Buffer {
  const bytes = typeof value === 'string' ? Buffer.from(value) : Buffer.alloc(4);
  if (typeof value === 'number') bytes.writeInt32BE(value);
  const length = Buffer.alloc(2);
  length.writeUInt16BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

const encodeGroup = (tag: number, attributes: Attribute[]): Buffer[] => [
  Buffer.of(tag),
  ...attributes.flatMap(([type, name, ...values]) =>
    values.flatMap((value, index) => [
      Buffer.of(TAGS[type]),
      counted(index === 0 ? name : ''),
      counted(value),
    ]),
  ),
];

export function encodeRequest(operation: number, about: Attribute[], job: Attribute[]): Buffer {
  // Version 2.0, the operation, and request number 1.
  const header = Buffer.of(2, 0, operation >> 8, operation & 0xff, 0, 0, 0, 1);
  return Buffer.concat([
    header,
    ...encodeGroup(GROUP.operation, [
      ['charset', 'attributes-charset', 'utf-8'],
      ['language', 'attributes-natural-language', 'en'],
      ...about,
    ]),
    ...(job.length > 0 ? encodeGroup(GROUP.job, job) : []),
    Buffer.of(GROUP.end),
  ]);
}

/** The status, and each printer or job. It throws if the response is cut short. */
export function decodeResponse(response: Buffer): { status: number; groups: Group[] } {
  let at = 8;
  function take(): Buffer {
    const start = at + 2;
    at = start + response.readUInt16BE(at);
    return response.subarray(start, at);
  }

  const groups: Group[] = [];
  let values: Value[] = [];
  for (let tag; (tag = response.readUInt8(at++)) !== GROUP.end;) {
    if (tag <= LAST_GROUP_TAG) {
      groups.push(new Map());
      continue;
    }
    const [name, value] = [take().toString(), take()];
    if (name !== '') groups.at(-1)?.set(name, (values = []));
    const isNumber = tag >= TAGS.integer && tag <= TAGS.enum;
    values.push(isNumber ? value.readIntBE(0, value.length) : value.toString());
  }
  return { status: response.readUInt16BE(2), groups: groups.slice(1) };
}
