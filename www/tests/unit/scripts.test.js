import { expect, test, vi } from 'vitest';
import { retryLaunch } from '../../../scripts/browsers.mjs';
import { isSupportedNode } from '../../../scripts/setup.mjs';

test('the versions of Node that Vite cannot run on are refused', () => {
  const good = ['20.19.0', '22.12.0', '23.0.0', '24.1.0'];
  const bad = ['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'];
  expect([...good, ...bad].filter(isSupportedNode)).toEqual(good);
});

test('a launch that stalls is tried again, but not for ever', async () => {
  const launch = vi.fn().mockRejectedValue(new Error('stalled'));
  await expect(retryLaunch(launch)).rejects.toThrow('stalled');
  launch.mockRejectedValueOnce(new Error('stalled')).mockResolvedValueOnce('browser');
  expect(await retryLaunch(launch)).toBe('browser');
});
