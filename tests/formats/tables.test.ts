import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatCsv } from '../../src/formats/csv-write.ts';
import { readFile } from '../../src/formats/read.ts';
import { checkBall } from '../../src/scene/check.ts';
import { anyBall, mangled, refusal } from '../support/arbitrary-scene.ts';
import { lowerLimit } from '../support/limits.ts';
import { seeded } from '../support/rounds.ts';

const CLEAN = 'x,y,vx,vy,radius,mass\n1.5,-2,0,3,0.35,1250.5\n4,5,0.25,0,0.1,1\n';
const BALLS = [
  checkBall({ position: [1.5, -2], velocity: [0, 3], radius: 0.35, mass: 1250.5 }),
  checkBall({ position: [4, 5], velocity: [0.25, 0], radius: 0.1 }),
];
const PARTICLES = '2\n.5 .25 0.01 -.02 0.05 2.0E-10 255 0 16\n0.2 0.7 0 0 0.01 1 0 128 255\n';
const someBalls = fc.array(anyBall.map(checkBall), { minLength: 1 });
const numbersOf = (ball) =>
  [...ball.position, ...ball.velocity, ball.radius, ball.mass].map((n) => n + 0);

describe('CSV', () => {
  test.each(['#N/A', '#DIV/0!', '#NAME?', '#VALUE!'])(
    'a row that starts with %s is no comment',
    (error) => {
      expect(() => readFile(`x,y,r\n${error},1,0.1\n2,1,0.1\n`)).toThrow(/row 2/);
    },
  );

  test.each(['#why?', '#TODO! check these', '#NVIDIA run'])(
    '%s is a comment all the same',
    (comment) => {
      expect(readFile(`x,y,r\n1,1,0.1\n${comment}\n2,1,0.1\n`).scene.balls).toHaveLength(2);
    },
  );

  test('each table of a sheet may have a title', () => {
    const { scene } = readFile(`Balls\n${CLEAN}\nWalls,,,\nof the box\nx1,y1,x2,y2\n0,1,2,3\n`);
    expect(scene.balls).toEqual(BALLS);
    expect(scene.walls.map((wall) => 'points' in wall && wall.points.flat())).toEqual([
      [0, 1, 2, 3],
    ]);
  });

  test.each([
    ['at the end', 'oops\n'],
    ['between rows', 'oops\n1,2,0,0,1,1\n'],
    ['in several cells before a header', 'oops,n/a,,,n/a\nx1,y1,x2,y2\n0,1,2,3\n'],
  ])('text %s is no title', (_, rows) => {
    expect(() => readFile(CLEAN + rows)).toThrow('row 4, column 1 (x): "oops" is not a number');
  });

  test.each([
    ['clean', CLEAN],
    ['with CRLF and a byte-order mark', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['in a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['with full-width digits', CLEAN.replace('1.5,-2', '１．５,－２')],
    ['with a rule under its header', CLEAN.replace('\n', '\n-,-,--,-,-,-\n')],
    ['with a Markdown rule', CLEAN.replaceAll(',', '|').replace('\n', '\n:--|--:|:-:|-|-|-\n')],
    ['with CR alone', CLEAN.replaceAll('\n', '\r')],
    ['in UTF-16 with tabs', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
    ['in Windows-1252', Buffer.from(`Caf\xe9\n${CLEAN.replace('1250', '1\xa0250')}`, 'latin1')],
    ['aligned with spaces', `A gas of x and y\n\n${CLEAN.replaceAll(',', '   ')}`],
    ['aligned under a header behind #', `# run 7\n# ${CLEAN.replaceAll(',', ' ')}# end`],
    ['as NumPy saves it', `# ${CLEAN.replace(/(?<=\d),/g, ' ')}`],
    ['with a header behind #', `#${CLEAN}`],
    ['with a header behind # that has no commas', `# ${CLEAN.replace(/,(?=[a-z])/g, ' ')}`],
    ['with a header behind a # of its own', `#\t${CLEAN.replaceAll(',', '\t')}`],
    ['with a header behind "Columns:"', `# x and y are in metres\n# Columns: ${CLEAN}`],
    ['with a comment on its columns', CLEAN.replace('\n', '\n# x, y in metres\n')],
    [
      'with numbered headings',
      '# 1:x 2:y 3:vx 4:vy 5:r 6:m\n1.5 -2 0 3 .35 1250.5\n4 5 .25 0 .1 1 # last',
    ],
    [
      'with units behind #',
      '# x y vx vy r m\n# m m m/s m/s cm kg\n1.5 -2 0 3 35 1250.5\n4 5 .25 0 10 1',
    ],
    [
      'aligned with tabs',
      'x\t\ty\tvx\tvy\tr\t\tmass\n1.5\t\t-2\t0\t3\t0.35000\t1250.5\n4\t\t5\t.25\t0\t.1\t\t1',
    ],
    [
      'aligned, with spaces in its headings',
      'X position   Y position   v x   v y   Ball radius   Ball mass\n1.5   -2   0   3   35 cm   1 250.5\n4   5   .25   0   0.1 m   1',
    ],
    ['in a box', `+--+--+\n${CLEAN.replace(/^(.+)$/gm, '|$1|\n+--+--+').replaceAll(',', '|')}`],
    ['with numbered axes', CLEAN.replace('x,y,vx,vy', 'Points:0,Points:1,velocity[0],velocity[1]')],
    ['of starting values', CLEAN.replace('x,y,vx,vy', 'x0,y0,vx0,vy0')],
    ['with units in its cells', CLEAN.replace('0.35,', '35 cm,').replace('0.1,', '100mm,')],
    [
      'aligned, with units',
      'x (m)  y [m]  vx  vy  r  mass\n1.5 -2 0 3 35 cm 1250.5\n4 5 .25 0 0.1 m 1',
    ],
    [
      'with diameters',
      CLEAN.replace('x,y,vx,vy,radius', 'x_m,y_m,vx,vy,Diameter (mm)')
        .replace('0.35', '700')
        .replace('0.1,', '200,'),
    ],
    ['with semicolons and decimal commas', CLEAN.replaceAll(',', ';').replaceAll('.', ',')],
    ['with quoted decimal commas', CLEAN.replace(/(\d+)\.(\d+)/g, '"$1,$2"')],
    ['with grouped thousands', CLEAN.replace('1250.5', '"1,250.5"')],
    ['with spaces and a Unicode minus', CLEAN.replaceAll(',', ' , ').replace('-', '−')],
    [
      'under a title, with empty rows',
      `Lab 3; balls, 2\n,,,\n\n${CLEAN.replaceAll('\n', '\n,,,,,\n')}`,
    ],
    [
      'in another order and case, with gaps',
      'Mass,R,V_y,V_x,Y,X\n1250.5,0.35,3,,-2,1.5\n,0.1,,0.25,5,4',
    ],
    [
      'with units',
      'x (cm),y_m,vx [mm/s],vy / m s⁻¹,Radius in cm,mass g\n150,-2,0,3,35,1250500\n400,5,250,0,10,1000',
    ],
    [
      'with a row of units',
      'x,y,vx,vy,radius,mass\nm,m,-,,[cm],kg\n1.5,-2,0,3,35,1250.5\n4,5,.25,0,10,1',
    ],
  ])('a table %s is read', (_, content) => {
    expect(readFile(content)).toMatchObject({ kind: 'csv', scene: { balls: BALLS }, notices: [] });
  });

  test('walls and balls may share a sheet, and a width scales both', () => {
    const { scene } = readFile(`X1,Y1,X2,Y2\n0,0,4,1\n\n${CLEAN}`, '', { width: 8 });
    expect(scene.walls).toMatchObject([
      {
        points: [
          [0, 0],
          [8, 2],
        ],
      },
    ]);
    expect(scene.balls[0]).toMatchObject({ position: [3, -4], velocity: [0, 6], radius: 0.7 });
  });

  test('an unknown column is named', () => {
    expect(readFile('x,y,radius,mas\n1,2,3,4').notices).toEqual([
      'Skipped the column "mas", which balls do not have; did you mean "mass"?',
    ]);
  });

  test.each([
    ['color', 'Dark Red', '#8b0000'],
    ['colour', '"rgb(255, 10, 0)"', '#ff0a00'],
    ['color', '#0af', '#00aaff'],
    ['color', 'FF8800', '#ff8800'],
    ['color', '0xff8800', '#ff8800'],
    ['color', '"(255, 10, 0)"', '#ff0a00'],
    ['color_r,color_g,color_b', '255,10,0', '#ff0a00'],
    ['r,g,b', '255,10,0', '#ff0a00'],
    ['Red,Green,Blue', '1,0.2,0', '#ff3300'],
  ])('the colour %s = %s is read', (heading, cells, color) => {
    const { scene } = readFile(`x,y,radius,restitution,${heading}\n1,2,3,80%,${cells}`);
    expect(scene.balls).toMatchObject([{ radius: 3, restitution: 0.8, color }]);
  });

  test.each(['R,r,g,b\n1,2,3,255,10,0', 'r,g,b,R\n1,2,255,10,0,3'])(
    '%j has a radius too',
    (text) => {
      expect(readFile(`x,y,${text}`).scene.balls).toMatchObject([{ radius: 3, color: '#ff0a00' }]);
    },
  );

  test.each([
    ['frame,x,y,r\n0,1,0,1\n0,2,0,1\n1,3,0,1\n1,4,0,1', '"frame" is "0": 2 of 4 rows'],
    ['x,y,r,t (s)\n9,0,1,0.5\n1,0,1,0\n9,0,1,0.5\n2,0,1,0', '"t (s)" is "0": 2 of 4 rows'],
    ['Frame #,x,y,r\n1,9,0,1\n0,1,0,1\n0,2,0,1', '"Frame #" is "0": 2 of 3 rows'],
    ['sim_time,x,y,r\n1 s,9,0,1\n0 s,1,0,1\n0 s,2,0,1', '"sim_time" is "0 s": 2 of 3 rows'],
    [
      'Time,x,y,r\n9:00,1,0,1\n9:00,2,0,1\nTime,x,y,r\n9:01,NaN,0,1',
      '"Time" is "9:00": 2 of 3 rows',
    ],
  ])('of %j the first frame is read', (text, notice) => {
    const { scene, notices } = readFile(text);
    expect(scene.balls.map(({ position }) => position[0])).toEqual([1, 2]);
    expect(notices).toEqual([`Read only the first frame, where ${notice}.`]);
  });

  const dump = (step: number, x: number) =>
    `ITEM: TIMESTEP\n${step}\nITEM: NUMBER OF ATOMS\n2\nITEM: BOX BOUNDS pp pp pp\n0 9\n0 9\n-1 1\n` +
    `ITEM: ATOMS id type xu yu diameter\n1 1 ${x} 0 1\n2 1 ${x + 1} 0 1\n`;

  test.each([
    [dump(0, 1) + dump(100, 5) + dump(200, 7), 12],
    ['# x y r\n# t = 0\n1 0 1\n2 0 1\n\n# t = 1e-2 s\n3 0 1\n4 0 1', 6],
    ['# frame 0\n# x y r\n1 0 1\n2 0 1\n# frame 1\n# x y r\n3 0 1', 5],
    ['Step 1,,\nx,y,r\n1,0,1\n2,0,1\nStep 2,,\nx,y,r\n3,0,1', 5],
  ])('in %j a line parts the frames', (text, row) => {
    const { scene, notices } = readFile(text);
    expect(scene.balls.map(({ position }) => position[0])).toEqual([1, 2]);
    expect(notices[0]).toBe(`Read only the first frame; the next starts at row ${row}.`);
  });

  test('other comments part no frames, and a table below the frames is read', () => {
    const text = 'x,y,r\n1,0,1\n# step 2: a pair\n2,0,1\n# t=1\n3,0,1\nx1,y1,x2,y2\n0,0,1,1';
    const { balls, walls } = readFile(text).scene;
    expect([balls.length, walls.length]).toEqual([2, 1]);
  });

  test.each([
    'x,y,v_{x},v_{y},r',
    'Run 1: X (m),Run 1: Y (m),Run 1: X Velocity (m/s),Run 1: Y Velocity (m/s),r',
  ])("a video tracker's %s is read", (header) => {
    const { balls } = readFile(`${header}\n1,2,3,4,5`).scene;
    expect(balls).toMatchObject([{ position: [1, 2], velocity: [3, 4] }]);
  });

  test('two paths side by side are not taken for a wall in silence', () => {
    const { notices } = readFile('t,x1,y1,x2,y2\n0,1,1,2,2\n1,3,3,4,4');
    expect(notices[1]).toContain('were read as the ends of a wall');
  });

  test.each([
    ['x,y,r\n1,2,1\nx,y,r\n3,4,1', [1, 2], 'The table repeats'],
    ['x,y,diameter (mm)\n1,2,3', [1, 2], 'no unit for "x", "y", so it is the metre'],
    [
      'x,y,z,r,vz\n1,0,2,1,5\n3,0,4,1,6',
      [1, 2],
      'the same y, so x runs to the right and z upwards',
    ],
    ['x,y,z,r\n1,2,7,1\n3,4,8,1', [1, 2], 'Skipped the column "z"'],
    ['cx,cy,rx,ry,radius\n1,2,3,4,5', [1, 2], 'Skipped the columns "rx", "ry"'],
    ['     x    y    r\n0  1.0  2.0  0.1\n1  3.0  4.0  0.1', [1, 2], 'taken for row numbers'],
    ['k,id,x,y,r\n0,a,1,2,1\n1,a,3,4,1', [1, 2], 'The column "id" repeats'],
    ['x,y,r\n#7,8,9\n1,2,3', [1, 2], 'Rows of numbers behind a comment mark'],
    ['x (px),y (px),r (px)\n1,2,3', [1, 2], 'A pixel has no size'],
    [
      'Center X,Center Y,Radius\n1 cm,2,3\n4,5,6',
      [0.01, 2],
      'Only some cells of "Center X" have a unit',
    ],
  ])('what is assumed about %j is said', (text, position, notice) => {
    const { scene, notices } = readFile(text);
    expect(scene.balls[0].position).toEqual(position);
    expect(notices[0]).toContain(notice);
  });

  test.each(['x0,y0,x1,y1,bulge', 'Start X,Start Y,End X,End Y,Bulge'])(
    '%s is an arc',
    (header) => {
      const [wall] = readFile(`${header}\n1,2,3,4,-0.5`).scene.walls;
      expect([wall.points.flat(), wall.bulges]).toEqual([[1, 2, 3, 4], [-0.5]]);
    },
  );

  test('a row of totals is no ball', () => {
    const { scene, notices } = readFile(',x,y,diameter\na,1,2,2"\nb,3,4,1"\nTotal,4,6,3"');
    expect(scene.balls.map(({ radius }) => radius)).toEqual([0.0254, 0.0127]);
    expect(notices).toEqual([expect.stringContaining('Skipped the row "Total"')]);
  });

  test('the other cells settle what 1,250 means', () => {
    expect(readFile('x\ty\tradius\n1,250\t0\t0,5').scene.balls[0].position).toEqual([1.25, 0]);
  });

  test.each([
    ['Title\nx,y,radius\n\n1,two,3', 'row 4, column 2 (y): "two" is not a number'],
    ['x,y,radius\n"1,250",0,0.5', 'row 2, column 1 (x): "1,250" is ambiguous'],
    ['x;y;radius\n1.250;0;0,5', 'row 2, column 1 (x): "1.250" is ambiguous'],
    ['x,y,radius\n1,5,2,5,0,5', 'row 2, column 4: more cells than the header has'],
    ['x,y,radius\n1,,3', 'row 2, column 2 (y): is empty'],
    ['x,y,radius\n1,2,-3', 'row 2, column 3 (radius): must be from'],
    ['x1,y1,x2,y2\n0,0,1e7,0', 'row 2, column 3 (x2): must be from'],
    ['x,y,radius\n1,"2,3', 'row 2: a quotation mark is unmatched'],
    ['x,radius\n1,2', 'row 1: no "y" column'],
    ['x,y,r\n1,2,3 kg', 'row 2, column 3 (radius): "3 kg" is not a number with a unit for radius'],
    ['x,y,r,color\n1,2,3,rde', 'row 2, column 4 (color): "rde" is not a colour'],
    ['x,y,radius,r,g,b\n1,2,3,300,0,0', 'row 2, column 4 (red): must be from 0 to 255'],
    ['x,y,radius,diameter\n1,2,3,3', 'row 2, column 4 (diameter): is not twice the radius'],
    ['x y vx r\n1 2 3 4\n1 2 4', 'row 3: the header has 4 cells and this row 3'],
    ['x y r\n1 2 3 4\n5 6 7 8', 'row 2: the header has 3 cells and this row 4'],
    ['x,y,r,color\n1,2,3,"(1, 0, 0)"', '"(1, 0, 0)" is not a colour'],
    ['t,x,y,r\n0,1,2,3\n,1,2,3', 'row 3, column 1 (time): is empty'],
    ['x,y,r\n\uFFFD1,2,3', 'is not a number; save the file as UTF-8'],
    ['1\t2\t0.1\n3\t4\t0.1', 'no header row'],
    ['1 2 0.1', 'no header row'],
    ['0', 'expected the number of particles'],
    ['x,y,radius,r\n1,2,3,4', 'row 1, column 4: column 3 is already radius'],
    ['x,y,radius (kg)\n1,2,3', 'row 1, column 3: the unit in "radius (kg)"'],
    ['x,y,radius\n', 'no rows below the header'],
    ['1,2,3\n4,5,6', 'no header row'],
  ])('%j is refused', (text, message) => {
    expect(refusal(() => readFile(text))).toContain(message);
  });

  test('more balls than the limit are refused', () => {
    lowerLimit('balls', 2000);
    expect(refusal(() => readFile(`x,y,r\n${'1,2,3\n'.repeat(2001)}`))).toContain('2,000 balls');
  });

  test('written numbers are read back exactly', () => {
    const property = fc.property(someBalls, (balls) => {
      const text = formatCsv(['x', 'y', 'vx', 'vy', 'radius', 'mass'], balls.map(numbersOf));
      expect(readFile(text).scene.balls.map(numbersOf)).toEqual(balls.map(numbersOf));
    });
    fc.assert(property, seeded(50));
  });

  test('written text stays text in a spreadsheet', () => {
    expect(
      formatCsv(
        ['a, "b"', '=1+1'],
        [
          [-1, null],
          [NaN, '@c'],
        ],
      ),
    ).toBe(`"a, ""b""",'=1+1\n-1,\n,'@c\n`);
  });
});

describe('plain points', () => {
  const VALLEY = 'x,y\n0,2\n1,0.5\n2,0\n3,0.5\n4,2\n';
  const offerOf = (text: string) => {
    try {
      readFile(text);
    } catch (error) {
      return error.offer;
    }
  };
  const wallOf = (text: string, group?: string) => {
    const [wall, ...others] = readFile(text, '', { as: 'walls', group }).scene.walls;
    expect(others).toEqual([]);
    return wall.points.join(' ') + (wall.closed ? ' z' : '');
  };

  test.each([
    VALLEY,
    VALLEY.slice(4),
    `Valley 3\n${VALLEY.slice(4).replaceAll(',', '  ')}`.replace(' 3', ''),
    VALLEY.replaceAll(',', ';').replaceAll('.', ','),
  ])('%j is asked about, and is then balls or one wall', (text) => {
    expect(offerOf(text).previews).toMatchObject([{ balls: { count: 5 }, radius: 0.2 }]);
    expect(wallOf(text)).toBe('0,2 1,0.5 2,0 3,0.5 4,2');
    const { balls } = readFile(text, '', { as: 'balls', radius: 0.3 }).scene;
    expect(balls.map(({ position, radius }) => `${position},${radius}`).slice(3)).toEqual([
      '3,0.5,0.3',
      '4,2,0.3',
    ]);
  });

  test.each([
    ['x,y,size,r,g,b\n1,1,0.1,255,10,0', '"size" need not be a radius'],
    ['x,y,r,g,b\n1,1,255,10,0', 'no "radius" or "diameter" column'],
    ['x_mm,y_mm,d_mm\n1,2,3', '"d_mm" need not be a radius'],
    ['x,y,r,theta\n3,4,5,0.93', '"r" need not be a radius'],
  ])('%j has no radius', (text, reason) => {
    expect(offerOf(text).reason).toContain(reason);
  });

  test('a wall closes if it ends where it began, and follows one thing through time', () => {
    expect(wallOf('t,x,y\n0,0,0\n1,4,0\n2,4,3\n3,0,0')).toBe('0,0 4,0 4,3 z');
  });

  test('a point beyond the limits is named by its row', () => {
    expect(refusal(() => wallOf(`${VALLEY}5,1e7`))).toContain('row 7, column 2 (y): must be from');
  });

  test('one of several groups can be chosen', () => {
    const text = 'set,x,y\na,0,0\na,1,0\na,2,1\nb,5,5\nb,6,5\nb,7,6';
    expect(offerOf(text).previews.map(({ group }) => group)).toEqual([undefined, 'a', 'b']);
    expect(wallOf(text, 'b')).toBe('5,5 6,5 7,6');
    expect(readFile(text, '', { radius: 1 }).notices[0]).toContain('2 groups; all were read');
    expect(refusal(() => wallOf(text, 'c'))).toContain('"set" has no group "c"');
  });
});

describe('algs4', () => {
  test('a comment that names the numbers is no header', () => {
    const text = PARTICLES.replace('\n', '\n# x y vx vy radius mass r g b\n');
    expect(readFile(text)).toEqual(readFile(PARTICLES));
  });

  test('particles stand in a closed unit box, with their colours', () => {
    const { scene, kind } = readFile(PARTICLES);
    expect(kind).toBe('algs4');
    expect(scene.walls).toMatchObject([
      {
        points: [
          [0, 0],
          [1, 0],
          [1, 1],
          [0, 1],
        ],
        closed: true,
      },
    ]);
    expect(numbersOf(scene.balls[0])).toEqual([0.5, 0.25, 0.01, -0.02, 0.05, 2e-10]);
    expect(scene.balls.map((ball) => ball.color)).toEqual(['#ff0010', '#0080ff']);
  });

  test('any white space parts the numbers', () => {
    const space = fc.constantFrom(' ', '\t', '\n', '\r\n', '  \n\n ');
    const property = fc.property(someBalls, space, (balls, between) => {
      const words = [balls.length, ...balls.flatMap((ball) => [...numbersOf(ball), 0, 0, 0])];
      expect(readFile(words.join(between)).scene.balls.map(numbersOf)).toEqual(
        balls.map(numbersOf),
      );
    });
    fc.assert(property, seeded(50));
  });

  test.each([
    ['2\n', '3\n', 'the count is 3, but the file ends after 2 whole particles'],
    ['2\n', '1\n', 'line 3, column 1: the count is 1, but more numbers follow'],
    ['2\n', '99999999999\n', '200,000 balls'],
    ['0.7', 'O.7', 'line 3, column 5: y of particle 2: "O.7" is not a number'],
    ['128', '300', 'green of particle 2: must be a whole number from 0 to 255'],
    ['0.05', '0', 'radius of particle 1: must be from'],
  ])('with %j changed to %j it is refused', (good, bad, message) => {
    expect(refusal(() => readFile(PARTICLES.replace(good, bad)))).toContain(message);
  });
});

test.each([CLEAN, PARTICLES])('a mangled table is read or refused in a plain line', (text) => {
  const property = fc.property(mangled(text), (input) => void refusal(() => readFile(input)));
  fc.assert(property, seeded(200));
});

test.each([
  ['save the sheet as CSV', Buffer.from('PK\x03\x04')],
  ['a PNG picture', Buffer.from('\x89PNG\r\n', 'latin1')],
  ['a JPEG picture', Buffer.from('\xff\xd8\xff\xe0\0\x10JFIF', 'latin1')],
  ['an Office document', Buffer.from('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0', 'latin1')],
  ['a DXF drawing', Buffer.from('  0\r\nSECTION\r\n')],
  ['not a text file', Buffer.alloc(64)],
  ['compressed file is damaged', Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0, 255, 255])],
  ['not a scene, an SVG drawing', Buffer.from('Dear diary')],
  ['64 MB', Buffer.alloc(2 ** 26 + 1)],
])('another kind of file is told apart: %s', (message, bytes) => {
  expect(refusal(() => readFile(bytes))).toContain(message);
});
