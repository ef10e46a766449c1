import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';

/** What is typed is echoed to nowhere. It has fewer answers than questions if the input ends. */
export async function askSecretly(questions: string[]): Promise<string[]> {
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const prompt = createInterface({ input: process.stdin, output, terminal: process.stdin.isTTY });
  const lines = prompt[Symbol.asyncIterator]();
  const answers = [];
  for (const question of questions) {
    process.stderr.write(`${question} `);
    const line = await lines.next();
    process.stderr.write('\n');
    if (line.done) break;
    answers.push(line.value);
  }
  prompt.close();
  return answers;
}
