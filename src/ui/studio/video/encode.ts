import {
  AudioSample,
  AudioSampleSource,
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
import { followingCamera } from '../../../replay/follower.ts';
import type { Video } from '../../../scene/show.ts';
import { SAMPLE_RATE } from '../sound/voices.ts';
import { destinationFor } from './destination.ts';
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
/** Twice what Opus and AAC make. */
const SOUND_PACKETS_PER_SECOND = 100;

function bitrateOf({ shape, fps }: Video): number {
  const [width, height] = VIDEO_PIXELS[shape];
  return Math.round(BITS_PER_PIXEL * width * height * fps);
}

function qualityOf(video: Video): Quality {
  return new Quality({ bitrate: bitrateOf(video) });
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

/** Frame n shows the run at start + rate × n / fps, however long it takes to draw. */
export async function encode(
  order: Order,
  spoolName: string,
  onProgress: (frames: number) => void,
): Promise<Blob> {
  const { doc, video, camera, theme, format } = order;
  const canvas = new OffscreenCanvas(...VIDEO_PIXELS[video.shape]);
  const [composer, painter] = [new Composer(), new CanvasPainter(canvas)];
  const film = new Film(doc, video, order.showing, format.audio !== null);
  await loadImages(doc.balls);

  const { target, isOnDisk, content } = await destinationFor(
    spoolName,
    (bitrateOf(video) / 8) * video.seconds,
  );
  // Either way an MP4's index comes first, so that it plays while it is being fetched.
  const fastStart = isOnDisk ? 'reserve' : 'in-memory';
  const output = new Output({
    target,
    format:
      format.container === 'mp4' ? new Mp4OutputFormat({ fastStart }) : new WebMOutputFormat(),
  });
  const pictures = new CanvasSource(canvas, { codec: format.video, quality: qualityOf(video) });
  const sounds =
    format.audio && new AudioSampleSource({ codec: format.audio, quality: AUDIO_QUALITY });
  output.addVideoTrack(pictures, { frameRate: video.fps, maximumPacketCount: frameCount(video) });
  const maximumPacketCount = SOUND_PACKETS_PER_SECOND * Math.ceil(video.seconds);
  if (sounds) output.addAudioTrack(sounds, { maximumPacketCount });
  await output.start();

  for (let n = 0; n < frameCount(video); n++) {
    const [time, next] = [n / video.fps, (n + 1) / video.fps];
    const frame = film.frame();
    const picture = {
      camera: followingCamera(camera, frame.focus, doc.follow),
      theme,
      doc,
      frame,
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
  return new Blob([await content()], { type: `video/${format.container}` });
}
