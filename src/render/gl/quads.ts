import {
  BufferImageSource,
  Geometry,
  GlProgram,
  Shader,
  State,
  Texture,
  type TextureSource,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import type { Batch } from '../batch.ts';
import { FrameCache } from '../frame-cache.ts';
import type { Placement } from '../painter.ts';
import type { ShaderSource } from './shaders.ts';

/** Every WebGL 2 device has textures this wide and high, which is room for two million records. */
const TEXTURE_WIDTH = 2048;

interface Upload {
  source?: BufferImageSource;
  version?: number;
}

function numberedQuads(count: number): Geometry {
  const vertices = Float32Array.from({ length: count * 4 }, (_, vertex) => vertex);
  const indices = new Uint32Array(count * 6);
  const corners = [0, 1, 2, 2, 1, 3];
  for (let i = 0; i < indices.length; i++) indices[i] = Math.floor(i / 6) * 4 + corners[i % 6];
  return new Geometry({
    attributes: { aVertex: { buffer: vertices, format: 'float32' } },
    indexBuffer: indices,
  });
}

/** Draws runs of quads whose shader reads them from a texture. */
export class Quads {
  private readonly renderer: WebGLRenderer;
  private readonly state = State.for2d();
  private readonly sheet = new Float32Array(3);
  private readonly place = new Float32Array(4);
  private readonly uniforms = new UniformGroup({
    uSheet: { value: this.sheet, type: 'vec3<f32>' },
    uPlace: { value: this.place, type: 'vec4<f32>' },
    uGlow: { value: 0, type: 'f32' },
  });
  private readonly shaders = new Map<ShaderSource, Shader>();
  private readonly uploads = new FrameCache<Batch, Upload>(({ source }) => source?.destroy());
  private capacity = 1024;
  private geometry = numberedQuads(this.capacity);

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  beginFrame(width: number, height: number, resolution: number): void {
    this.sheet.set([width, height, resolution]);
  }

  /** A batch goes to the GPU only when it has changed. */
  draw(program: ShaderSource, batch: Batch, { x, y, zoom }: Placement, glow: number): void {
    const upload = this.uploads.get(batch, () => ({}));
    if (upload.source?.resource !== batch.data) {
      const texels = batch.data.length / 4;
      const width = Math.min(texels, TEXTURE_WIDTH);
      upload.source?.destroy();
      upload.source = new BufferImageSource({
        resource: batch.data,
        width,
        height: texels / width,
        scaleMode: 'nearest',
        alphaMode: 'no-premultiply-alpha',
      });
    } else if (upload.version !== batch.version) {
      upload.source.update(0, Math.ceil(batch.length / 4));
    }
    upload.version = batch.version;
    this.place.set([x, y, zoom, batch.count]);
    this.uniforms.uniforms.uGlow = glow;
    this.run(program, upload.source, batch.count);
  }

  private run(program: ShaderSource, texture: TextureSource, count: number): void {
    if (count > this.capacity) {
      while (count > this.capacity) this.capacity *= 2;
      this.geometry.destroy(true);
      this.geometry = numberedQuads(this.capacity);
    }
    const shader = this.shaderFor(program);
    this.uniforms.update();
    shader.resources.uTexture = texture;
    const { geometry, state } = this;
    this.renderer.encoder.draw({ geometry, shader, state, size: count * 6 });
    // A shader dies with the texture that it holds, and textures here come and go.
    shader.resources.uTexture = Texture.EMPTY.source;
  }

  endFrame(): void {
    this.uploads.endFrame();
  }

  private shaderFor(program: ShaderSource): Shader {
    const shader =
      this.shaders.get(program) ??
      new Shader({
        glProgram: GlProgram.from({ ...program, preferredFragmentPrecision: 'highp' }),
        resources: { uniforms: this.uniforms, uTexture: Texture.EMPTY.source },
      });
    this.shaders.set(program, shader);
    return shader;
  }
}
