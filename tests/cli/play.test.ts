import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN, expectError, FOLDER } from './westward';

it('serves the game at the URL that it prints, and says when the port is taken', async () => {
  const child = spawn(process.execPath, [BIN, 'play', '--port', '0', '--json'], { cwd: FOLDER });
  try {
    const [line] = await once(child.stdout, 'data');
    const url = new URL(JSON.parse(String(line)).url);
    expect(url.hostname).toBe('127.0.0.1');
    expect(await (await fetch(url)).text()).toContain('<!doctype html>');
    expectError(`play --port ${url.port}`, 1, `Port ${url.port} is already in use`);
  } finally {
    child.kill();
    await once(child, 'close');
  }
});
