import { execFileSync } from 'node:child_process';
import { findOnPath } from '../scripts/browser.mjs';
import { Picture } from './picture.ts';

export const HAS_FFMPEG = Boolean(findOnPath('ffmpeg') && findOnPath('ffprobe'));
const SAMPLE_RATE = 48_000;

function run(program: string, ...args: string[]) {
  return execFileSync(program, ['-v', 'error', ...args], { maxBuffer: 1 << 28 });
}

/** A video file as ffmpeg reads it. */
export class Film {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  streams() {
    const fields = 'stream=codec_type,width,height,nb_read_frames';
    const json = run('ffprobe', '-count_frames', '-show_entries', fields, '-of', 'json', this.path);
    return JSON.parse(json.toString()).streams;
  }

  /** When each frame is shown, in seconds. */
  frameTimes() {
    const only = ['-select_streams', 'v', '-show_entries', 'packet=pts_time', '-of', 'csv=p=0'];
    const lines = run('ffprobe', ...only, this.path)
      .toString()
      .trim()
      .split('\n');
    return lines.map((line) => Number.parseFloat(line)).sort((a, b) => a - b);
  }

  frame(n: number) {
    const one = ['-vf', `select=eq(n\\,${n})`, '-frames:v', '1', '-c:v', 'png', '-f', 'image2pipe'];
    return new Picture(run('ffmpeg', '-i', this.path, ...one, '-'));
  }

  /** On the file's own clock, so that a track which starts late or early shows it. */
  samples() {
    const filter = `aresample=${SAMPLE_RATE}:async=1:min_hard_comp=0.001:first_pts=0`;
    const bytes = run('ffmpeg', '-copyts', '-i', this.path, '-af', filter, '-f', 'f32le', '-');
    return new Float32Array(new Uint8Array(bytes).buffer);
  }

  /** The times at which a sound breaks a silence. */
  onsets() {
    const times: number[] = [];
    let last = -Infinity;
    this.samples().forEach((value, i) => {
      if (Math.abs(value) < 0.05) return;
      if (i - last > 0.1 * SAMPLE_RATE) times.push(i / SAMPLE_RATE);
      last = i;
    });
    return times;
  }
}
