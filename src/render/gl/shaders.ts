/*
 * Each primitive is one quad. Its vertices carry only their own number and fetch the record from
 * a texture, which is a quarter of the upload that four filled-in vertices would be. Edges come
 * from the distance to the true shape, so they are smooth at any size without multisampling.
 */
import { BALL_LOOK } from '../batch.ts';
import { LINE_GLOW } from '../painter.ts';

export interface ShaderSource {
  readonly vertex: string;
  readonly fragment: string;
}

const COMMON = `#version 300 es
precision highp float;
uniform vec3 uSheet; // The width and height in device pixels, and the resolution.
uniform vec4 uPlace; // A placement's x, y and zoom and the count of records.
uniform float uGlow; // Above 0, strokes are drawn as the light around them, of this strength.
`;

const VERTEX = `${COMMON}
in float aVertex;
uniform highp sampler2D uTexture;
flat out vec4 vColor;

vec4 field(int record, int part) {
  int texel = record * 2 + part;
  int width = textureSize(uTexture, 0).x;
  return texelFetch(uTexture, ivec2(texel % width, texel / width), 0);
}
int record() { return int(aVertex) >> 2; }
vec2 corner() { return vec2(int(aVertex) & 1, (int(aVertex) >> 1) & 1) * 2.0 - 1.0; }
vec4 unpack(vec4 look) {
  int rgb = int(look.x);
  return vec4(vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0, look.y);
}
void place(vec2 pixel) {
  gl_Position = vec4((pixel * uSheet.z / uSheet.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
`;

const FRAGMENT = `${COMMON}
flat in vec4 vColor;
out vec4 finalColor;

vec2 pixel() { return vec2(gl_FragCoord.x, uSheet.y - gl_FragCoord.y) / uSheet.z; }
float cover(float depth) { return clamp(depth * uSheet.z + 0.5, 0.0, 1.0); }
float glow(float share) { return pow(clamp(1.0 - share, 0.0, 1.0), 3.0); }
void paint(vec3 color, float coverage) { finalColor = vec4(color, 1.0) * vColor.a * coverage; }
`;

export const STROKES: ShaderSource = {
  vertex: `${VERTEX}
flat out vec4 vEnds;
flat out vec4 vNeighbours;
flat out vec3 vShape; // Half the width, and whether there is a segment before and after.

vec2 placed(vec4 point) { return point.xy * uPlace.z + uPlace.xy; }

void main() {
  int i = record();
  vec4 end = field(i, 0);
  if (end.w == 0.0) {
    gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
    return;
  }
  vec4 start = field(i - 1, 0);
  vec4 next = float(i + 1) < uPlace.w ? field(i + 1, 0) : vec4(0.0);
  vec4 look = field(i, 1);
  vec2 a = placed(start);
  vec2 b = placed(end);
  vColor = unpack(look);
  vEnds = vec4(a, b);
  vNeighbours = vec4(placed(field(max(i - 2, 0), 0)), placed(next));
  vShape = vec3(max(end.z * uPlace.z, look.z) / 2.0 + look.w, start.w, next.w);

  vec2 along = a == b ? vec2(1.0, 0.0) : normalize(b - a);
  vec2 side = corner();
  vec2 outwards = along * side.x + vec2(-along.y, along.x) * side.y;
  float margin = uGlow > 0.0 ? float(${LINE_GLOW}) : 0.6 / uSheet.z;
  place((side.x < 0.0 ? a : b) + outwards * (vShape.x + margin));
}`,
  fragment: `${FRAGMENT}
flat in vec4 vEnds;
flat in vec4 vNeighbours;
flat in vec3 vShape;

float gap(vec2 p, vec2 a, vec2 b) {
  vec2 edge = b - a;
  return length(p - a - edge * clamp(dot(p - a, edge) / max(dot(edge, edge), 1e-12), 0.0, 1.0));
}

void main() {
  vec2 p = pixel();
  float own = gap(p, vEnds.xy, vEnds.zw);
  // Only the nearest segment paints a pixel, the earlier one in a tie, or joints would be darker.
  float tie = 1e-3 + own * 1e-6;
  bool ceded = vShape.y > 0.0 && gap(p, vNeighbours.xy, vEnds.xy) <= own + tie
    || vShape.z > 0.0 && gap(p, vEnds.zw, vNeighbours.zw) < own - tie;
  float light = uGlow * glow((own - vShape.x) / float(${LINE_GLOW}));
  paint(vColor.rgb, ceded ? 0.0 : uGlow > 0.0 ? light : cover(vShape.x - own));
}`,
};

export const DISCS: ShaderSource = {
  vertex: `${VERTEX}
flat out vec4 vDisc;
flat out vec3 vSpot;

void main() {
  vec4 look = field(record(), 1);
  vDisc = field(record(), 0);
  vColor = unpack(look);
  vSpot = vec3(vec2(cos(look.w), -sin(look.w)) * vDisc.z * ${BALL_LOOK.spotDistance}, look.z);
  place(vDisc.xy + corner() * (vDisc.z + 0.6 / uSheet.z));
}`,
  fragment: `${FRAGMENT}
flat in vec4 vDisc;
flat in vec3 vSpot;

void main() {
  vec2 offset = pixel() - vDisc.xy;
  float depth = vDisc.z - length(offset);
  float hole = vDisc.w > 0.0 ? cover(depth - vDisc.w) : 0.0;
  float spot = vSpot.z * cover(vDisc.z * ${BALL_LOOK.spotRadius} - distance(offset, vSpot.xy));
  paint(mix(vColor.rgb, vec3(1.0), spot), cover(depth) - hole);
}`,
};

export const DOTS: ShaderSource = {
  vertex: `${VERTEX}
flat out vec4 vDisc;

void main() {
  vDisc = field(0, record());
  vColor = unpack(vec4(vDisc.w, 1.0, 0.0, 0.0));
  place(vDisc.xy + corner() * (vDisc.z + 0.6 / uSheet.z));
}`,
  fragment: `${FRAGMENT}
flat in vec4 vDisc;

void main() { paint(vColor.rgb, cover(vDisc.z - distance(pixel(), vDisc.xy))); }`,
};

export const DISC_GLOW: ShaderSource = {
  vertex: DISCS.vertex,
  fragment: `${FRAGMENT}
flat in vec4 vDisc;
flat in vec3 vSpot;

void main() { paint(vColor.rgb, glow(distance(pixel(), vDisc.xy) / vDisc.z)); }`,
};
