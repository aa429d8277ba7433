import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { CanvasPainter } from '../../../render/canvas-painter.ts';
import { Composer } from '../../../render/composer.ts';
import { loadImages } from '../../../render/images.ts';
import type { Video } from '../../../scene/show.ts';
import { SAMPLE_RATE } from '../sound/voices.ts';
import { Film } from './film.ts';
import { frameCount, RESOLUTION, VIDEO_PIXELS } from './framing.ts';
import type { Container, Format, Order } from './protocol.ts';

/** For each container, those that play in the most places come first. */
const CODECS = {
  mp4: { video: ['avc'], audio: ['aac', 'opus'] },
  webm: { video: ['vp9', 'vp8', 'av1'], audio: ['opus'] },
} as const;

const BITS_PER_PIXEL = 0.1;
const AUDIO = { numberOfChannels: 1, sampleRate: SAMPLE_RATE };
const AUDIO_QUALITY = new Quality({ bitrate: 128_000 });

function qualityOf({ shape, fps }: Video): Quality {
  const [width, height] = VIDEO_PIXELS[shape];
  return new Quality({ bitrate: Math.round(BITS_PER_PIXEL * width * height * fps) });
}

async function firstThat<T>(
  options: readonly T[],
  works: (option: T) => Promise<boolean>,
): Promise<T | null> {
  for (const option of options) if (await works(option).catch(() => false)) return option;
  return null;
}

/** What this browser can make such a video in, the best first. */
export async function findFormats(settings: Video): Promise<Format[]> {
  const [width, height] = VIDEO_PIXELS[settings.shape];
  const formats: Format[] = [];
  for (const container of Object.keys(CODECS) as Container[]) {
    const video = await firstThat(CODECS[container].video, (codec) =>
      canEncodeVideo(codec, { width, height, quality: qualityOf(settings) }),
    );
    const audio = await firstThat(CODECS[container].audio, (codec) =>
      canEncodeAudio(codec, { ...AUDIO, quality: AUDIO_QUALITY }),
    );
    if (video) formats.push({ container, video, audio });
  }
  return formats.sort((a, b) => Number(!a.audio) - Number(!b.audio));
}

/** Frame n shows the run at n / fps, however long it takes to draw. */
export async function encode(order: Order, onProgress: (frames: number) => void): Promise<Blob> {
  const { doc, video, camera, theme, format } = order;
  const canvas = new OffscreenCanvas(...VIDEO_PIXELS[video.shape]);
  const [composer, painter] = [new Composer(), new CanvasPainter(canvas)];
  const film = new Film(doc, order.trailSeconds, format.audio !== null);
  await loadImages(doc.balls);

  const target = new BufferTarget();
  const output = new Output({
    target,
    format: format.container === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat(),
  });
  const pictures = new CanvasSource(canvas, { codec: format.video, quality: qualityOf(video) });
  const sounds =
    format.audio && new AudioSampleSource({ codec: format.audio, quality: AUDIO_QUALITY });
  output.addVideoTrack(pictures, { frameRate: video.fps });
  if (sounds) output.addAudioTrack(sounds);
  await output.start();

  for (let n = 0; n < frameCount(video); n++) {
    const [time, next] = [n / video.fps, (n + 1) / video.fps];
    const picture = {
      camera,
      theme,
      doc,
      frame: film.frame(),
      grid: false,
      scaleHint: null,
      marks: true,
    };
    composer.paint(painter, picture, RESOLUTION);
    await pictures.add(time, next - time);
    film.runTo(next);
    if (sounds) {
      const data = film.mixer.takeUntil(next);
      const sample = new AudioSample({ ...AUDIO, data, format: 'f32', timestamp: time });
      await sounds.add(sample);
      sample.close();
    }
    onProgress(n + 1);
  }
  await output.finalize();
  return new Blob([target.buffer as ArrayBuffer], { type: `video/${format.container}` });
}
